"""What grading prints."""

import shlex
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby, islice
from pathlib import Path

from grader.cli.terminal import say
from grader.course.grading.summary import Summary
from grader.course.intake.ledger import Entry, Status
from grader.course.outbox import GRADEBOOK, INDEX
from grader.exercises.results import Verdict
from grader.reports.plain import one_line
from grader.words import counted

_MOST_LINES = 40  # of one list, where index.html has them all
_MOST_ALIKE = 10


def summarize(summary: Summary, out: Path | None) -> None:
    """Without `out`, nothing was written."""
    overview, most = summary.overview, _MOST_LINES if out else None
    say(one_line(f"{overview.title}: {counted(len(overview.standings), 'student')}"), "bold")
    say(_counts(dict(overview.verdicts.most_common())))
    if exceptions := summary.exceptions:
        _list(f"Accounted for: {_counts(summary.statuses)}", _entries(exceptions), most)
    if faults := summary.further_faults:
        _list("Faults in the files:", map(str, faults), most)
    if alarms := overview.alarms:
        _list("Look at the key of:", (f"{label}: {alarm}" for label, alarm in alarms), most)
    if unanswered := summary.unanswered:
        _list("Nobody answered these, so see that the download has them:", unanswered, most)
    _summarize_changes(summary, most)
    _summarize_returns(summary, most)
    for notice in summary.notices:
        say(one_line(notice), "yellow")
    if overview.pending:
        answers, students = counted(overview.pending, "answer"), len(overview.waiting)
        say(f"For a person to mark: {answers} from {counted(students, 'student')}.", "yellow")
        if out:
            say(one_line(f"  grader review {shlex.quote(str(out))}"))
    say(one_line(f"Open {out / INDEX}" if out else "Nothing was written, as this is a dry run."))


def _summarize_changes(summary: Summary, most: int | None) -> None:
    if summary.applied:
        say(one_line(f"{counted(len(summary.applied), 'decision')} from {summary.decisions_file}"))
    if summary.flags:
        _list(f"Look again at these in {summary.decisions_file}:", summary.flags, most)
    if summary.kept:
        _list("Files that grader did not write as they stood are kept as:", summary.kept, None)
    if summary.changes:
        heading = f"Changes since the last run, for {counted(len(summary.changes), 'student')}:"
        _list(heading, map(str, summary.changes), most, "")
    elif summary.changes is not None:
        say("No mark has changed since the last run.")


def _summarize_returns(summary: Summary, most: int | None) -> None:
    if blank := summary.returned.blank:
        rows = (f"{_who(each.student, each.name)}: {each.cause}" for each in blank)
        _list(f"{GRADEBOOK} gives no mark to {counted(len(blank), 'student')}:", rows, most)
    if strangers := summary.returned.without_a_row:
        _list("Marked, but with no row in the gradebook:", strangers, most)


def _list(heading: str, items: Iterable[str], most: int | None, style: str = "yellow") -> None:
    rest = iter(items)
    lines = [*islice(rest, most)]
    if more := sum(1 for _ in rest):
        lines.append(f"and {more:,} more, in {INDEX}")
    say(one_line(heading), style)
    say("\n".join(f"  {one_line(line)}" for line in lines))


def _counts(counts: Mapping[Verdict, int] | Mapping[Status, int]) -> str:
    return ", ".join(f"{count:,} {what}" for what, count in counts.items())


def _entries(entries: Iterable[Entry]) -> Iterator[str]:
    """A fault in a table's header is told once, and not for each of its rows."""
    for (status, note), group in groupby(entries, key=lambda each: (each.status, each.note)):
        alike = [*group]
        if note and status == Status.UNREADABLE and len(alike) > _MOST_ALIKE:
            yield f"{status}: {len(alike):,} files or rows, from {alike[0].source} on. {note}"
        else:
            yield from map(_entry, alike)


def _entry(entry: Entry) -> str:
    details = _who(entry.student, entry.name), str(entry.source or ""), entry.note
    return f"{entry.status}: {', '.join(filter(None, details))}"


def _who(student: str, name: str) -> str:
    return f"{student} ({name})" if name else student
