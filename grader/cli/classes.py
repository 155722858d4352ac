"""Commands that hand work out to a class."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()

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
    """Make a practice set, with worked solutions."""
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
        Path | None, typer.Option(metavar="FILE", help="A list of ids, or a table or gradebook.")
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
    """Write each student's problems and answer sheet.

    Solutions are kept apart. The givens are recorded beside the assignment, for `grader grade`.
    """
    from grader.cli.summary import summarize_handout
    from grader.cli.terminal import exit_on_faults, progress_bar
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
