"""Commands that hand work out to a class, and mark it."""

from contextlib import chdir
from pathlib import Path
from typing import Annotated

import typer

from grader.files import shipped

app = typer.Typer()

# What cannot be read is reported with the other faults, rather than by typer as a wrong call.
Submissions = Annotated[
    list[Path], typer.Argument(help="Answer sheets, CSV or TSV tables, folders.", readable=False)
]
Out = Annotated[Path, typer.Option(metavar="DIR", help="The folder for reports and grades.")]
Solutions = Annotated[
    bool, typer.Option("--solutions", help="Show the answers and solutions in every report.")
]


@app.command()
def grade(
    assignment: Annotated[str, typer.Argument(help="An assignment file, or one problem file.")],
    submissions: Submissions,
    out: Out,
    solutions: Solutions = False,
) -> None:
    """Mark a class's answers, and write a report for each student.

    Exit status: 0 graded, even with answers left for a person; 1 a fault in the assignment or a
    problem file; 2 a wrong call.
    """
    from grader.cli.summary import progress_bar, summarize
    from grader.cli.terminal import exit_on_faults
    from grader.course.run import grade_class

    with exit_on_faults():
        overview = grade_class(
            assignment, submissions, out, solutions=solutions, progress=progress_bar
        )
    summarize(overview, out)


@app.command()
def demo(out: Out, solutions: Solutions = False) -> None:
    """Grade the made-up class that comes with the package."""
    out = out.absolute()
    with chdir(shipped("problems") / "example"):
        grade("assignment.yaml", [Path("submissions")], out, solutions)
