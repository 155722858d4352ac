"""What the command prints. Text from files is never markup, and never controls the terminal."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import typer
from rich.console import Console
from rich.progress import track
from rich.text import Text

from grader.course.errors import WrongCall
from grader.course.outbox import INDEX
from grader.course.submissions import Submission
from grader.exercises.errors import ProblemError
from grader.reports.overview import Overview
from grader.reports.plain import one_line, visible
from grader.words import counted


@contextmanager
def exit_on_faults() -> Iterator[None]:
    try:
        yield
    except (ProblemError, WrongCall) as error:
        _say(visible(str(error)), "red", stderr=True)
        raise typer.Exit(1 if isinstance(error, ProblemError) else 2) from None


def progress_bar(submissions: Sequence[Submission]) -> Iterable[Submission]:
    if not sys.stderr.isatty():
        return submissions
    return track(submissions, "Grading", console=Console(stderr=True), transient=True)


def summarize(overview: Overview, out: Path) -> None:
    _say(one_line(f"{overview.title}: {counted(len(overview.standings), 'student')}"), "bold")
    _say(", ".join(f"{count:,} {verdict}" for verdict, count in overview.verdicts.most_common()))
    if faults := overview.faults:
        _say(f"{counted(len(faults), 'fault')} in the files:", "yellow")
        _say("\n".join(f"  {one_line(str(fault))}" for fault in faults))
    if overview.pending:
        answers, students = counted(overview.pending, "answer"), len(overview.waiting)
        _say(f"For a person to mark: {answers} from {counted(students, 'student')}.", "yellow")
    _say(one_line(f"Open {out / INDEX}"))


def _say(text: str, style: str = "", *, stderr: bool = False) -> None:
    console = Console(stderr=stderr, soft_wrap=True)
    printable = text.encode(console.encoding, "backslashreplace").decode(console.encoding)
    console.print(Text(printable, style))
