"""What the command prints. Text from files is never markup, and never controls the terminal."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

import typer
from rich.console import Console
from rich.text import Text

from grader.course.errors import WrongCall
from grader.exercises.errors import ProblemError
from grader.reports.plain import one_line, visible

_T = TypeVar("_T")


@contextmanager
def exit_on_faults() -> Iterator[None]:
    try:
        yield
    except (ProblemError, WrongCall) as error:
        say(str(error), "red", stderr=True)
        raise typer.Exit(1 if isinstance(error, ProblemError) else 2) from None


def say(text: str, style: str = "", *, stderr: bool = False) -> None:
    console = Console(stderr=stderr, soft_wrap=True)
    printable = visible(text).encode(console.encoding, "backslashreplace").decode(console.encoding)
    console.print(Text(printable, style))


def progress_bar(students: Iterable[_T], total: int | None = None) -> Iterable[_T]:
    if not sys.stderr.isatty():
        return students
    from rich.progress import track

    # With no thread to refresh it, since workers are forked while it runs.
    console = Console(stderr=True)
    return track(students, "Students", total, auto_refresh=False, console=console, transient=True)


def tabulate(rows: Sequence[Sequence[str]]) -> None:
    """A row to a line, however narrow the terminal, so that it can be searched and copied."""
    cells = [[*map(one_line, row)] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        say("  ".join(map(str.ljust, row, widths)).rstrip())
