"""What the command prints. Text from files is never markup, and never controls the terminal."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer
from rich.console import Console
from rich.text import Text

from grader.course.errors import WrongCall
from grader.exercises.errors import ProblemError
from grader.reports.plain import visible


@contextmanager
def exit_on_faults() -> Iterator[None]:
    try:
        yield
    except (ProblemError, WrongCall) as error:
        say(visible(str(error)), "red", stderr=True)
        raise typer.Exit(1 if isinstance(error, ProblemError) else 2) from None


def say(text: str, style: str = "", *, stderr: bool = False) -> None:
    console = Console(stderr=stderr, soft_wrap=True)
    printable = text.encode(console.encoding, "backslashreplace").decode(console.encoding)
    console.print(Text(printable, style))
