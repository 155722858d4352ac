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
AssignmentFile = Annotated[str, typer.Argument(help="An assignment file, or one problem file.")]
Pdf = Annotated[bool, typer.Option("--pdf", help="Write each page as a PDF too.")]


@app.command()
def practice(
    paths: Annotated[
        list[str] | None,
        typer.Argument(metavar="[PATH]...", help="Problems and folders. By default, the bank."),
    ] = None,
    tag: Annotated[
        list[str] | None, typer.Option(metavar="T", help="A tag that each must have. May repeat.")
    ] = None,
    count: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=500, help="How many. By default, up to 5.")
    ] = None,
    seed: Annotated[
        str | None, typer.Option(metavar="S", help="The same seed gives the same set.")
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The set's folder.")] = Path("practice"),
    pdf: Pdf = False,
    results: Annotated[
        Path | None,
        typer.Option("--from", metavar="FILE", help="Aim at the mistakes in this results.json."),
    ] = None,
    student: Annotated[
        str | None, typer.Option(metavar="ID", help="Whose mistakes, with --from.")
    ] = None,
) -> None:
    """Make a practice set, with worked solutions and an answer sheet that can be marked."""
    from secrets import randbelow

    from grader.cli.summary import summarize_practice
    from grader.cli.terminal import exit_on_faults
    from grader.course.practice.needs import read_weaknesses
    from grader.course.practice.sets import Request, make_practice

    if student is not None and results is None:
        raise typer.BadParameter("it goes with --from results.json.", param_hint="--student")
    if seed is not None and not (seed.strip() and seed.isprintable()):
        raise typer.BadParameter("it must be a number or a word.", param_hint="--seed")
    seed = seed or str(randbelow(10**6))
    with exit_on_faults():
        weaknesses = read_weaknesses(results, student) if results else None
        request = Request(seed, paths or (), tag or (), count, weaknesses)
        picks = make_practice(request, out, pdf=pdf)
    summarize_practice(picks, seed, out)


@app.command()
def handout(
    assignment: AssignmentFile,
    roster: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A list of ids, or a CSV or TSV table.")
    ] = None,
    student: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="One student. May repeat.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="By default, ASSIGNMENT-handout.")
    ] = None,
    pdf: Pdf = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Withdraw the sheets that they were handed before.")
    ] = False,
) -> None:
    """Write each student's problems and answer sheet, and their solutions apart.

    The givens that were handed out are recorded beside the assignment, for `grader grade`.
    """
    from grader.cli.summary import progress_bar, summarize_handout
    from grader.cli.terminal import exit_on_faults
    from grader.course.handout import hand_out
    from grader.course.intake.roster import Roster, read_roster

    with exit_on_faults():
        listed = read_roster(roster) if roster else Roster([])
        done = hand_out(
            assignment,
            student or (),
            out,
            roster=listed,
            pdf=pdf,
            replace=replace,
            progress=progress_bar,
        )
    summarize_handout(done, listed.column)


@app.command()
def grade(
    assignment: AssignmentFile,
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
