"""The class at a glance, gathered a student at a time so that no result need be kept."""

from collections import Counter
from dataclasses import dataclass, field

from grader.exercises.assignment import Assignment
from grader.exercises.results import PartResult, Verdict
from grader.reports.pages import page
from grader.reports.records import Fault, Marked


@dataclass(frozen=True, slots=True)
class Standing:
    student: str
    report: str
    score: float
    waiting: dict[str, dict[str, str]]  # for each cause, the pending answers by their labels

    @property
    def pending(self) -> int:
        return sum(map(len, self.waiting.values()))


@dataclass
class Tally:
    """How the class did on one part."""

    verdicts: Counter[Verdict] = field(default_factory=Counter)
    mistakes: Counter[str] = field(default_factory=Counter)

    def add(self, result: PartResult) -> None:
        self.verdicts[result.verdict] += 1
        for name in result.mistakes:
            self.mistakes[name] += 1

    @property
    def pending(self) -> int:
        return sum(count for verdict, count in self.verdicts.items() if verdict.is_pending)


class Overview:
    def __init__(self, assignment: Assignment, caveat: str = "") -> None:
        self.title, self.caveat = assignment.title, caveat
        self.max_score = float(sum(part.points for part in assignment.parts.values()))
        self.standings: list[Standing] = []
        self.tallies = {label: Tally() for label in assignment.parts}
        self._faults: dict[Fault, None] = {}  # a fault in a table's header comes with every row

    def add(self, marked: Marked) -> None:
        waiting: dict[str, dict[str, str]] = {}
        for label, result in marked.result.parts.items():
            self.tallies[label].add(result)
            if result.verdict.is_pending:
                waiting.setdefault(result.feedback, {})[label] = result.typed
        self.standings.append(Standing(marked.student, marked.report, marked.result.score, waiting))
        self._faults |= dict.fromkeys(marked.faults)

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

    def index(self) -> str:
        return page("index.html", title=self.title, overview=self)
