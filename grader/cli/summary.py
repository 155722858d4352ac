"""What a grading run prints."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import track

from grader.cli.terminal import say
from grader.course.outbox import INDEX
from grader.course.submissions import Submission
from grader.reports.overview import Overview
from grader.reports.plain import one_line
from grader.words import counted


def progress_bar(submissions: Sequence[Submission]) -> Iterable[Submission]:
    if not sys.stderr.isatty():
        return submissions
    return track(submissions, "Grading", console=Console(stderr=True), transient=True)


def summarize(overview: Overview, out: Path) -> None:
    say(one_line(f"{overview.title}: {counted(len(overview.standings), 'student')}"), "bold")
    say(", ".join(f"{count:,} {verdict}" for verdict, count in overview.verdicts.most_common()))
    if faults := overview.faults:
        say(f"{counted(len(faults), 'fault')} in the files:", "yellow")
        say("\n".join(f"  {one_line(str(fault))}" for fault in faults))
    if overview.pending:
        answers, students = counted(overview.pending, "answer"), len(overview.waiting)
        say(f"For a person to mark: {answers} from {counted(students, 'student')}.", "yellow")
    say(one_line(f"Open {out / INDEX}"))
