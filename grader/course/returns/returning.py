"""Collecting each student's total and report, and writing them as the LMS takes them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from zipfile import ZipFile

from grader.course.intake.gathering import Intake
from grader.course.intake.gradebook import Gradebook
from grader.course.intake.uploads import FEEDBACK_FILE
from grader.course.outbox import FEEDBACK, GRADEBOOK, zip_entry
from grader.course.returns.grades import Blank, Filling
from grader.words import counted, first_of

_MOST_NAMED = 20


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
        self._empty = {each.student: each for each in intake.submissions if each.is_empty}

    def add(self, student: str, total: float | None, report: Path) -> None:
        """`total` is None while anything is pending. The report is not read until `write`."""
        self._totals[student] = total
        if student in self._intake.feedback:
            self._reports[student] = report

    def write(self, folder: Path) -> Returned:
        returned = Returned()
        if self._gradebook:
            self._write_grades(self._gradebook, folder, returned)
        if self._reports:
            self._write_feedback(folder, returned)
        return returned

    def _write_grades(self, gradebook: Gradebook, folder: Path, returned: Returned) -> None:
        filling, listed = Filling(gradebook, self._max_score), {*self._intake.rows.values()}
        for line, student in self._intake.rows.items():
            filling.fill(line, student, self._total_or_why_not(student))
        (folder / GRADEBOOK).write_bytes(filling.as_csv())
        returned.files.append(GRADEBOOK)
        returned.blank.extend(filling.blank)
        returned.without_a_row.extend(each for each in self._totals if each not in listed)
        returned.notices.extend(filling.notices())
        empty = (each for each, own in self._empty.items() if not own.is_a_bare_row)
        zeros = [each for each in empty if each in listed and self._totals.get(each) == 0]
        _tell(returned, f"{GRADEBOOK} changes an earlier mark of", filling.replaced)
        _tell(returned, "No answers at all were handed in by", zeros)

    def _total_or_why_not(self, student: str) -> float | str:
        if student not in self._totals:
            return "missing"
        if (total := self._totals[student]) is None:
            return "waiting for a person"
        if not total and student in self._empty and self._empty[student].is_a_bare_row:
            return "their row has no answers"
        return total if self._max_score else "no part counts"

    def _write_feedback(self, folder: Path, returned: Returned) -> None:
        """Marks settle a dispute, but a report of rival sheets still shows all of them."""
        due = [each for each in self._intake.submissions if each.student in self._reports]
        shared = [each.student for each in due if each.may_be_shared]
        disputed = (each.student for each in due if each.disputed and not each.may_be_shared)
        held = [each for each in disputed if self._totals[each] is None]
        sent = sorted(self._reports.keys() - held - {*shared})
        names = {each: self._intake.feedback[each] for each in sent}
        with ZipFile(folder / FEEDBACK, "w") as archive:
            for student, name in names.items():
                archive.writestr(zip_entry(name), self._reports[student].read_bytes())
        returned.files.append(FEEDBACK)
        typed = [each for each, name in names.items() if not name.endswith(FEEDBACK_FILE)]
        _tell(returned, f"Until you settle whose work it is, {FEEDBACK} has nothing for", held)
        _tell(returned, f"As it may show a classmate's work, {FEEDBACK} has no report for", shared)
        _tell(returned, "Canvas skips feedback on a text entry. Attach it by hand for", typed)


def _tell(returned: Returned, start: str, students: Sequence[str]) -> None:
    if students:
        named = first_of(students, _MOST_NAMED)
        returned.notices.append(f"{start} {counted(len(students), 'student')}: {named}")
