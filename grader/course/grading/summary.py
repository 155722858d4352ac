"""What a run has to tell, in the terminal and in index.html."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from grader.course.grading.decisions import Decision
from grader.course.grading.rulings import key_of
from grader.course.intake.ledger import Entry, Status
from grader.course.returns.returning import Returned
from grader.exercises.assignment import Assignment
from grader.exercises.results import Verdict
from grader.reports.overview import Overview
from grader.reports.pages import page
from grader.reports.records import Change, Fault
from grader.words import folded


@dataclass
class Summary:
    overview: Overview
    ledger: Sequence[Entry]
    decisions_file: Path
    caveats: Sequence[str] = ()  # on how the work was taken in
    changes: list[Change] | None = None  # None if there was no run before
    applied: set[int] = field(default_factory=set)  # the numbers of the decisions that fit
    flags: list[str] = field(default_factory=list)  # on decisions
    returned: Returned = field(default_factory=Returned)
    kept: list[str] = field(default_factory=list)

    @property
    def notices(self) -> list[str]:
        return [*self.caveats, *self.returned.notices]

    @property
    def statuses(self) -> dict[Status, int]:
        counts = Counter(entry.status for entry in self.ledger)
        return {status: counts[status] for status in Status if counts[status]}

    @property
    def exceptions(self) -> list[Entry]:
        """In a class, also work that was graded with a note, such as a draft or an empty sheet."""
        is_a_class = len(self.ledger) > 1
        unusual = (x for x in self.ledger if x.status != Status.GRADED or (x.note and is_a_class))
        return sorted(unusual, key=lambda entry: [*Status].index(entry.status))

    @property
    def further_faults(self) -> list[Fault]:
        """Those that the exceptions do not tell already, with the same file and line."""
        notes = {entry.source: entry.note for entry in self.exceptions}
        return [x for x in self.overview.faults if x.cause not in notes.get(x.source, "")]

    @property
    def unanswered(self) -> list[str]:
        """The parts that a whole class left blank, as when an export has lost a column's cells."""
        size, tallies = len(self.overview.standings), self.overview.tallies
        return [k for k, x in tallies.items() if size > 1 and x.verdicts[Verdict.BLANK] == size]

    @property
    def names(self) -> dict[str, str]:
        return {entry.student: entry.name for entry in self.ledger if entry.name}

    def index(self) -> str:
        return page("index.html", title=self.overview.title, overview=self.overview, run=self)


def flags(
    decisions: Sequence[Decision],
    applied: Collection[int],
    assignment: Assignment,
    overview: Overview,
) -> Iterator[str]:
    """Decisions that fit no answer now, and scores that were given under another key."""
    students = {folded(each.student) for each in overview.standings}
    keys = {
        folded(f"{problem.id}.{name}"): key_of(problem, name)
        for problem in assignment.problems
        for name in problem.parts
    }
    last = {_subject(each): number for number, each in enumerate(decisions)}
    for number in sorted(last.values()):
        each = decisions[number]
        subject = f"{each.part} of {each.student}" if each.student else each.part
        what = f"{subject}, ‘{each.answer:.60}’: {each}."
        if number not in applied:
            yield f"{what} Not applied, as {_why_not(each, keys, students)}."
        elif each.key and each.key != keys[folded(each.part)]:
            yield f"{what} Applied, but the key was then ‘{each.key}’."


def _subject(decision: Decision) -> object:
    """A later decision on the same subject replaces this one."""
    case = decision.answer, decision.givens, tuple(decision.after.items())
    whose = folded(decision.sender.partition(" ")[2] or decision.student)
    return folded(decision.part), whose or case


def _why_not(decision: Decision, labels: Collection[str], students: Collection[str]) -> str:
    if folded(decision.part) not in labels:
        return f"there is no such part. Labels look like ‘{next(iter(labels))}’"
    if not decision.student:
        return "nobody now has that answer, with those givens and earlier answers"
    if folded(decision.student) not in students:
        return "there is no submission from them"
    return "their answer, their earlier answers or their givens have changed"
