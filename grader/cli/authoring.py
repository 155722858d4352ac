"""Commands for writing problems."""

import typer

app = typer.Typer()


@app.command()
def reference() -> None:
    """Print every answer function and named mistake, as Markdown."""
    from grader.reports.reference import reference_page

    typer.echo(reference_page())
