"""Commands that mark a class."""

from contextlib import chdir
from pathlib import Path
from typing import Annotated

import typer

from grader.cli.classes import AssignmentFile
from grader.files import shipped

app = typer.Typer()

# What cannot be read is reported with the other faults, rather than by typer as a wrong call.
Submissions = Annotated[
    list[Path],
    typer.Argument(help="LMS downloads, answer sheets, tables, folders.", readable=False),
]
Out = Annotated[Path, typer.Option(metavar="DIR", help="The folder for reports and grades.")]
Solutions = Annotated[
    bool, typer.Option("--solutions", help="Show the answers and solutions in every report.")
]
Jobs = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, max=1024, help="Workers. By default, as many as will help."),
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Mark on this Dask cluster instead.")
]


@app.command()
def grade(
    assignment: AssignmentFile,
    submissions: Submissions,
    out: Out,
    solutions: Solutions = False,
    gradebook: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A Canvas or Moodle sheet to fill in.")
    ] = None,
    column: Annotated[
        str | None, typer.Option(metavar="NAME", help="The gradebook's column for these marks.")
    ] = None,
    roster: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Who is in the class, with their ids.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show whose marks would change, and write nothing.")
    ] = False,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Mark a class, and write a report for each student.

    Exit status: 0 graded, even with answers left for a person; 1 a fault in the assignment or a
    problem file; 2 a wrong call.
    """
    from grader.cli.grades import summarize
    from grader.cli.terminal import exit_on_faults, progress_bar
    from grader.course.calls import Call
    from grader.course.run import Class

    if column is not None and gradebook is None:
        raise typer.BadParameter("it goes with --gradebook FILE.", param_hint="--column")
    if jobs and scheduler:
        raise typer.BadParameter("a cluster has its own workers.", param_hint="--jobs")
    call = Call(
        assignment=assignment,
        submissions=submissions,
        out=out,
        solutions=solutions,
        roster=roster,
        gradebook=gradebook,
        column=column,
    )
    with exit_on_faults():
        summary = Class(call).grade(
            dry_run=dry_run, jobs=jobs, scheduler=scheduler, progress=progress_bar
        )
    summarize(summary, None if dry_run else out)


@app.command()
def review(
    out: Annotated[Path, typer.Argument(metavar="DIR", help="The folder that `grade` wrote.")],
    only_list: Annotated[
        bool, typer.Option("--list", help="Show what is waiting, and decide nothing.")
    ] = False,
    student: Annotated[
        str | None, typer.Option(metavar="ID", help="Override one student's mark, on --part.")
    ] = None,
    part: Annotated[str | None, typer.Option(metavar="LABEL", help="Only this part.")] = None,
    score: Annotated[str | None, typer.Option(metavar="N", help="The mark to give.")] = None,
    read_as: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Mark the answer as if this was typed.")
    ] = None,
    why: Annotated[str, typer.Option(metavar="TEXT", help="The student sees this.")] = "",
    by: Annotated[
        str | None, typer.Option(metavar="NAME", help="Who decides. By default, your login.")
    ] = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Mark what was left for a person, and grade again.

    Equal answers come once. Each decision is saved as it is made, beside the assignment.
    """
    from getpass import getuser

    from grader.cli.reviewing import Sitting
    from grader.cli.terminal import exit_on_faults
    from grader.course.calls import last_call

    if student is None and (score, read_as, why) != (None, None, ""):
        raise typer.BadParameter("--score, --read-as and --why go with --student and --part.")
    if student is not None and (part is None or None not in (score, read_as) or only_list):
        needs = "it takes --part, and --score or --read-as."
        raise typer.BadParameter(needs, param_hint="--student")
    with exit_on_faults(), chdir((call := last_call(out)).start):
        sitting = Sitting(call, by or getuser(), part, jobs, scheduler)
        if student is not None:
            sitting.override(student, score if read_as is None else f"={read_as}", why)
        elif only_list:
            sitting.list()
        else:
            sitting.go_through()


@app.command()
def demo(out: Out, solutions: Solutions = False) -> None:
    """Grade the made-up class that comes with the package."""
    out = out.absolute()
    with chdir(shipped("problems") / "example"):
        grade("assignment.yaml", [Path("submissions")], out, solutions)
