"""Commands that make an assignment ready for another service."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from grader.cli.classes import AssignmentFile

app = typer.Typer(help="Make an assignment ready for another service.", no_args_is_help=True)


class Shown(StrEnum):
    after_published = "after_published"
    after_due_date = "after_due_date"
    visible = "visible"
    hidden = "hidden"


@app.command()
def gradescope(
    assignment: AssignmentFile,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default, ASSIGNMENT-gradescope.zip.")
    ] = None,
    visibility: Annotated[
        Shown, typer.Option(help="When students see their marks and feedback.")
    ] = Shown.after_published,
) -> None:
    """Write an autograder zip for a Gradescope programming assignment."""
    from grader.cli.terminal import exit_on_faults, say
    from grader.course.gradescope.bundle import export
    from grader.reports.plain import one_line

    with exit_on_faults():
        done = export(assignment, out, visibility.value)
    say(one_line(f"{done.assignment.title}: wrote {done.out}"), "bold")
    say("\n".join(map(one_line, done.advice())))
