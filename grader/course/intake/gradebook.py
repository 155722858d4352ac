"""A Canvas gradebook or a Moodle grading worksheet, and the column of it that is to be filled."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

from grader.course.errors import WrongCall
from grader.course.intake.ids import LMS_KINDS, ROUNDED_ID, IdColumns, Kind
from grader.course.intake.labels import squeezed
from grader.course.intake.person import Person
from grader.course.intake.received import OnDisk
from grader.course.intake.roster import faults_in
from grader.course.intake.rows import Delimited, Row, above, possible_headers
from grader.course.intake.workbooks import tables_in
from grader.exercises.errors import ProblemError
from grader.reports.records import Source
from grader.words import first_of, folded

_ASSIGNMENT_ID = re.compile(r"\s*\(\d+\)\s*$")
_CANVAS_TOTAL = re.compile("(Current|Final) (Score|Points|Grade)|Override (Score|Grade|Status)")
_AGAIN = "Download it again."


@dataclass(frozen=True, slots=True)
class Slot:
    """One student's cell in the column."""

    person: Person
    earlier: str
    maximum: str
    is_locked: bool = False
    status: str = ""

    @property
    def is_late(self) -> bool:
        return bool(re.search(r"\blate\b", self.status))

    @property
    def is_a_draft(self) -> bool:
        return self.status.startswith("Draft")


@dataclass(frozen=True)
class Gradebook:
    rows: Sequence[Row]  # from the header on
    column: int
    slots: Mapping[int, Slot]  # by the line of their row
    delimiter: str
    has_titles: bool  # above the header, where the LMS takes none
    has_a_bom: bool


def read_gradebook(path: Path, column: str | None) -> Gradebook:
    """Raises `ProblemError` for a fault in the file, and `WrongCall` for one in `column`."""
    with faults_in(path, "gradebook"):
        grids = [grid for grids in tables_in(OnDisk(path)).values() for grid in grids]
        found = next((x for x in possible_headers(grids) if _is_a_header(x[1])), None)
    if not found:
        fix = (
            "Export the gradebook from Canvas, whose columns start Student, ID and have Section, "
            "or download the grading worksheet from Moodle in English, with Identifier and Grade."
        )
        raise ProblemError("this is neither Canvas's gradebook nor Moodle's", path, fix=fix)
    grid, header = found
    exact = replace(grid, keeps_padding=True) if isinstance(grid, Delimited) else grid
    rows, who = [*exact.below(header)], IdColumns(header.cells)
    place = _canvas_column(header, rows, column) if who.is_canvas else _grade(header, column, path)
    if not (slots := dict(_slots(path, header, rows, place, who))):
        raise ProblemError("there are no students in it", path, fix=_AGAIN)
    delimiter = grid.delimiter if isinstance(grid, Delimited) else ","
    has_titles, has_a_bom = any(above(grid, header)), OnDisk(path).head(3) == BOM_UTF8
    return Gradebook([header, *rows], place, slots, delimiter, has_titles, has_a_bom)


def _is_a_header(row: Row) -> bool:
    who, names = IdColumns(row.cells), [*map(squeezed, row.cells)]
    is_moodle = Kind.PARTICIPANT in who.columns and "grade" in names
    return is_moodle or (who.is_canvas and "sectionid" not in names)


def _grade(header: Row, wanted: str | None, path: Path) -> int:
    names = [*map(squeezed, header.cells)]
    if wanted is not None and squeezed(wanted) != "grade":
        raise WrongCall(f"A Moodle worksheet has no column ‘{wanted}’ to fill. Leave --column out.")
    if "scale" in names:
        fix = "Give the assignment points in Moodle, and download the worksheet again."
        raise ProblemError("the grades are on a scale, and not numbers", path, header.line, fix)
    return names.index("grade")


def _canvas_column(header: Row, rows: Sequence[Row], wanted: str | None) -> int:
    first = [*map(squeezed, header.cells)].index("section") + 1
    points = _points_row(rows)
    headings = {k: header.cell(k) for k in range(first, len(header.cells)) if header.cell(k)}
    open_ = {
        k: heading
        for k, heading in headings.items()
        if not _CANVAS_TOTAL.search(heading) and "read only" not in points.cell(k).lower()
    }
    if wanted is None:
        raise WrongCall(f"Say which column to fill, with --column. {_listing(open_.values())}")
    name = _plain(wanted)
    found = [k for k, heading in headings.items() if name in (_plain(heading), _title(heading))]
    if not found:
        titles = {_title(each): each for each in open_.values()}
        near = [titles[each] for each in get_close_matches(name, titles, n=5, cutoff=0.4)]
        others = _listing(near or titles.values())
        raise WrongCall(f"The gradebook has no column ‘{wanted}’. {others}")
    if len(found) > 1:
        both = _listing(headings[k] for k in found)
        raise WrongCall(f"More than one column is called ‘{wanted}’. {both} Give one in full.")
    if found[0] not in open_:
        raise WrongCall(f"The column ‘{headings[found[0]]}’ is read only in Canvas.")
    return found[0]


def _slots(
    path: Path, header: Row, rows: Sequence[Row], column: int, who: IdColumns
) -> Iterator[tuple[int, Slot]]:
    names, points = [*map(squeezed, header.cells)], _points_row(rows)
    for row in rows:
        ids, name = who.ids(row), who.name(row)
        if row is points or row.cells == header.cells or not (ids or name):
            continue
        own = next((ids[kind] for kind in LMS_KINDS if kind in ids), "")
        if row.has_open_quote or any(row.cells[len(names) :]) or len(row.cells) < column:
            raise ProblemError("this row's cells do not fit the header", path, row.line, _AGAIN)
        if ROUNDED_ID.fullmatch(own) or not re.search(r"\d$", own):
            raise ProblemError("this row has lost the LMS's own id", path, row.line, _AGAIN)
        cells = {} if who.is_canvas else dict(zip(names, map(str.strip, row.cells), strict=False))
        person = Person(ids, name, source=Source(str(path), row.line), lines=(row.line,))
        maximum = cells.get("maximumgrade", points.cell(column))
        is_locked = folded(cells.get("gradecanbechanged", "")) == "no"
        yield row.line, Slot(person, row.cell(column), maximum, is_locked, cells.get("status", ""))


def _points_row(rows: Sequence[Row]) -> Row:
    return next((row for row in rows if "points possible" in folded(row.cell(0))), Row(0, []))


def _plain(heading: str) -> str:
    return folded(" ".join(heading.split()))


def _title(heading: str) -> str:
    return _plain(_ASSIGNMENT_ID.sub("", heading))


def _listing(headings: Iterable[str]) -> str:
    quoted = [f"‘{each}’" for each in headings]
    return f"It has {first_of(quoted, 12)}" if quoted else ""
