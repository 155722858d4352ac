"""The class at a glance, gathered a student at a time so that no result need be kept."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple, Self

from grader.exercises.assignment import Assignment
from grader.exercises.results import Verdict
from grader.reports.records import Fault, Marked
from grader.reports.tallies import Alarm, Gist, Tally

_MOST_BARS = 12


class Wait(NamedTuple):
    """Answers that wait for a person for one cause, each with its label."""

    cause: str
    answers: tuple[tuple[str, str], ...]


class Standing(NamedTuple):
    student: str
    report: str
    score: float
    waiting: Sequence[Wait]

    @classmethod
    def of(cls, marked: Marked) -> Self:
        waiting: dict[str, list[tuple[str, str]]] = {}
        for label, result in marked.result.parts.items():
            if result.verdict.is_pending:
                waiting.setdefault(result.feedback, []).append((label, result.typed[:700]))
        waits = tuple(Wait(cause, tuple(answers)) for cause, answers in waiting.items())
        return cls(marked.student, marked.report, marked.result.score, waits)

    @property
    def pending(self) -> int:
        return sum(len(wait.answers) for wait in self.waiting)


@dataclass
class Bar:
    """The students whose marks are at least `low`, and short of the next bar's."""

    low: float
    final: int = 0
    so_far: int = 0

    @property
    def count(self) -> int:
        return self.final + self.so_far


class Overview:
    def __init__(self, assignment: Assignment) -> None:
        self.title, self.max_score = assignment.title, assignment.max_score
        self.standings: list[Standing] = []
        self.tallies = {label: Tally() for label in assignment.parts}
        self.waits: dict[Wait, list[Standing]] = {}
        self._faults: dict[Fault, None] = {}  # a fault in a table's header comes with every row

    def add(self, standing: Standing, gists: Sequence[Gist], faults: Iterable[Fault]) -> None:
        points = sum(gist.points for gist in gists if gist.counts)
        for tally, gist in zip(self.tallies.values(), gists, strict=True):
            tally.add(gist, standing.score, points)
        self.standings.append(standing)
        for wait in standing.waiting:
            self.waits.setdefault(wait, []).append(standing)
        self._faults |= dict.fromkeys(faults)

    @property
    def faults(self) -> list[Fault]:
        return sorted(self._faults, key=lambda fault: (fault.source.file, fault.source.line or 0))

    @property
    def waiting(self) -> list[Standing]:
        return [each for each in self.standings if each.waiting]

    @property
    def verdicts(self) -> Counter[Verdict]:
        return sum((tally.verdicts for tally in self.tallies.values()), Counter())

    @property
    def pending(self) -> int:
        return sum(tally.pending for tally in self.tallies.values())

    @property
    def alarms(self) -> list[tuple[str, Alarm]]:
        return [(label, alarm) for label, tally in self.tallies.items() for alarm in tally.alarms]

    @property
    def distribution(self) -> list[Bar]:
        width = max(1, ceil(self.max_score / _MOST_BARS)) if self.max_score > 2 else 0.25
        bars = [Bar(k * width) for k in range(int(self.max_score / width) + 1)]
        for standing in self.standings:
            bar = bars[int(standing.score / width)]
            bar.so_far += bool(standing.waiting)
            bar.final += not standing.waiting
        return bars
