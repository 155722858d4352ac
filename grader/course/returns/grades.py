"""The LMS's own grade sheet, with one column filled in."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass

from grader.course.intake.gradebook import Gradebook, Slot
from grader.reports.plain import marks, one_line
from grader.words import folded

_NUMBER = re.compile(r"[0-9]{1,9}(?:[.,][0-9]{3})*?(?:(?P<mark>[.,])(?P<decimals>[0-9]+))?")
_EXEMPT = {"ex": "excused", "excused": "excused", "n/a": "not assigned this work"}


@dataclass(frozen=True, slots=True)
class Blank:
    """A row of the gradebook that was given no mark."""

    student: str
    name: str
    cause: str


class Filling:
    def __init__(self, gradebook: Gradebook, max_score: float) -> None:
        self._gradebook, self._max_score = gradebook, max_score
        self._decimal_mark = _decimal_mark(gradebook)
        self._cells: dict[int, str] = {}
        self.blank: list[Blank] = []
        self.replaced: list[str] = []  # each student whose earlier mark was another, with both

    def fill(self, line: int, student: str, total: float | str) -> None:
        """`total` is text where there is none, and says why."""
        slot = self._gradebook.slots[line]
        if cause := _why_not(slot, total):
            self.blank.append(Blank(student, slot.person.name, cause))
        elif not isinstance(total, str):
            scaled = total * (self._out_of(slot) / self._max_score)
            self._cells[line] = marks(scaled).replace(".", self._decimal_mark)
            if slot.earlier and abs(_number(slot.earlier, float("inf")) - scaled) > 0.00501:
                self.replaced.append(f"{student} ({one_line(slot.earlier)} to {self._cells[line]})")

    def notices(self) -> Iterator[str]:
        ours, filled = marks(self._max_score), (self._gradebook.slots[x] for x in self._cells)
        for theirs in sorted({marks(self._out_of(each)) for each in filled} - {ours}):
            yield f"Marks out of {ours} were scaled to the {theirs} that the gradebook gives."
        if any(not _number(each.maximum, 0) for each in self._gradebook.slots.values()):
            yield f"The gradebook gives no points for this work, so marks are out of {ours}."
        if self._gradebook.has_titles:
            yield "The rows above the gradebook's header were left out, as the LMS takes none."

    def as_csv(self) -> bytes:
        text, column = io.StringIO(), self._gradebook.column
        writer = csv.writer(text, delimiter=self._gradebook.delimiter)
        for row in self._gradebook.rows:
            cells = [*row.cells]
            if row.line in self._cells:
                cells[column : column + 1] = [self._cells[row.line]]
            writer.writerow(cells)
        return text.getvalue().encode("utf-8-sig" if self._gradebook.has_a_bom else "utf-8")

    def _out_of(self, slot: Slot) -> float:
        return _number(slot.maximum, 0) or self._max_score


def _why_not(slot: Slot, total: float | str) -> str:
    """Canvas deletes a mark whose cell comes back empty, so no cell is ever emptied."""
    earned = total if isinstance(total, str) else f"they earned {marks(total)}"
    if exempt := _EXEMPT.get(folded(slot.earlier)):
        return f"{exempt}, so ‘{slot.earlier}’ stays ({earned})"
    if slot.is_locked:
        return f"Moodle does not let this grade be changed ({earned})"
    if isinstance(total, str) and slot.earlier:
        return f"{total}, so the earlier mark ‘{one_line(slot.earlier)}’ stays"
    return total if isinstance(total, str) else ""


def _decimal_mark(gradebook: Gradebook) -> str:
    """That of the column's own numbers, or else of any, or else what goes with the delimiter."""
    own = (cell for slot in gradebook.slots.values() for cell in (slot.maximum, slot.earlier))
    others = (cell for row in gradebook.rows for cell in row.cells)
    numbers = (_NUMBER.fullmatch(cell) for cells in (own, others) for cell in cells)
    found = (number["mark"] for number in numbers if number and number["mark"])
    return next(found, "," if gradebook.delimiter == ";" else ".")


def _number(cell: str, otherwise: float) -> float:
    """As Canvas reads one: the last comma or point is the decimal mark."""
    if not (number := _NUMBER.fullmatch(cell)):
        return otherwise
    whole = cell[: number.start("mark")] if number["mark"] else cell
    return float(f"{re.sub('[.,]', '', whole)}.{number['decimals'] or 0}")
