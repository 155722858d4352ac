"""Commands for writing problems."""

from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def check(
    paths: Annotated[list[str], typer.Argument(help="Problems, assignments, folders, or bank:.")],
    seeds: Annotated[
        int, typer.Option(min=1, metavar="N", help="How many variants of a random problem to try.")
    ] = 20,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
) -> None:
    """Find the faults in problems and assignments, before students do.

    Exit status: 0 no fault, even with warnings; 1 a fault; 2 a wrong call.
    """
    from grader.authoring.checking import Checker
    from grader.cli.terminal import say
    from grader.reports.plain import one_line
    from grader.words import counted

    checker, faults, warnings = Checker(seeds), 0, 0
    for finding in checker.findings(paths):
        say(one_line(str(finding)), "yellow" if finding.warning else "red")
        faults, warnings = faults + (not finding.warning), warnings + bool(finding.warning)
    found = f"{counted(faults, 'fault')}, {counted(warnings, 'warning')}"
    say(f"Checked {counted(len(checker.checked), 'file')}: {found}.", "bold")
    raise typer.Exit(1 if faults or (strict and warnings) else 0)


@app.command()
def reference() -> None:
    """Print every answer function and named mistake, as Markdown."""
    from grader.reports.reference import reference_page

    typer.echo(reference_page())
