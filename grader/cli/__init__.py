"""The `grader` command. Each subcommand imports what it needs, so that `--help` is quick."""

import atexit
import gc
import os
from typing import Annotated

import typer

from grader.cli import authoring, classes, exporting, grading, serving

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

app.add_typer(authoring.app)
app.add_typer(classes.app)
app.add_typer(grading.app)
app.add_typer(serving.app)
app.add_typer(exporting.app, name="export")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import distributions

        versions = (each.version for each in distributions(name="grader"))
        typer.echo(f"grader {next(versions, '(a checkout that is not installed)')}")
        raise typer.Exit


@app.callback()
def main(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """An exact exercise grader for linear algebra and PCA courses."""
    # Nearly all that a command makes it keeps, so the collector would search again and again.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's idle threads spin on every core
