"""Collecting each student's total and report, and writing them as the LMS takes them."""

from dataclasses import dataclass, field
from pathlib import Path

from grader.course.intake.gathering import Intake
from grader.course.intake.gradebook import Gradebook
from grader.reports.plain import marks

GRADEBOOK, FEEDBACK = "gradebook.csv", "feedback.zip"


@dataclass(frozen=True, slots=True)
class Blank:
    """A row of the gradebook that was given no mark."""

    student: str
    name: str
    cause: str


@dataclass(frozen=True)
class Returned:
    files: list[str] = field(default_factory=list)  # the names written
    blank: list[Blank] = field(default_factory=list)
    without_a_row: list[str] = field(default_factory=list)  # the ids of students who were marked
    notices: list[str] = field(default_factory=list)  # whole sentences, for the summary


class Returns:
    def __init__(self, intake: Intake, gradebook: Gradebook | None, max_score: float) -> None:
        self._intake, self._gradebook, self._max_score = intake, gradebook, max_score
        self._totals: dict[str, float | None] = {}
        self._reports: dict[str, Path] = {}

    def add(self, student: str, total: float | None, report: Path) -> None:
        """`total` is None while anything is pending. The report is not read until `write`."""
        self._totals[student], self._reports[student] = total, report

    def write(self, folder: Path) -> Returned:
        if not self._gradebook:
            return Returned()
        cells, blank = {}, []
        for line, student in self._intake.rows.items():
            if (total := self._totals.get(student)) is not None:
                cells[line] = marks(total)
            else:
                cause = "pending" if student in self._totals else "missing"
                blank.append(Blank(student, self._gradebook.people[line].name, cause))
        (folder / GRADEBOOK).write_bytes(self._gradebook.filled(cells))
        listed = {*self._intake.rows.values()}
        return Returned([GRADEBOOK], blank, [x for x in self._totals if x not in listed])
