"""A class list: an id to a line, or a table with a column of ids."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from grader.course.errors import BadFile, WrongCall
from grader.course.intake.ids import (
    ROUNDED_ID,
    SUMMARIES,
    IdColumns,
    Kind,
    id_columns,
    plain_headings,
)
from grader.course.intake.labels import squeezed
from grader.course.intake.person import Person
from grader.course.intake.received import OnDisk
from grader.course.intake.rows import DELIMITERS, Delimited, Grid, Row, above, possible_headers
from grader.course.intake.workbooks import tables_in
from grader.exercises.errors import ProblemError
from grader.reports.plain import one_line
from grader.reports.records import Source
from grader.words import folded

_NEEDS_A_HEADER = "Give one id to a line, or head the column of ids ‘student id’."


@dataclass(frozen=True)
class Roster:
    people: list[Person]
    column: str = ""  # the heading that their ids were under

    @property
    def ids(self) -> list[str]:
        return [person.id for person in self.people]

    @property
    def aliases(self) -> dict[str, dict[str, str]]:
        """By each folded id, those of that student's ids that hold beyond one assignment."""
        return {
            folded(person.id): {
                kind.value: each
                for kind, each in person.ids.items()
                if kind != Kind.PARTICIPANT and (kind, each) != (Kind.ANY, person.id)
            }
            for person in self.people
        }


def read_roster(path: Path) -> Roster:
    """Raises `WrongCall` if there is no such file, and `ProblemError` for a fault in it."""
    with faults_in(path, "roster"):
        tables = [[*map(_uncommented, grids)] for grids in tables_in(OnDisk(path)).values()]
        headed = [*filter(None, map(_header_among, tables))]
    if headed:
        if len(headed) > 1:
            fix = "Save the one that is the roster by itself."
            raise ProblemError("more than one worksheet has a column of ids", path, fix=fix)
        return _table(path, *headed[0])
    listed = [each for grids in tables for each in _listed(path, grids[0])]
    ids = zip(listed, _checked(path, listed), strict=True)
    return Roster([Person({Kind.ANY: x}, "", x, Source(str(path), line)) for (line, _), x in ids])


@contextmanager
def faults_in(path: Path, called: str) -> Iterator[None]:
    """A list of the class that cannot be read stops the run."""
    try:
        yield
    except OSError as error:
        raise WrongCall(f"The {called} ‘{path}’ cannot be opened ({error.strerror}).") from None
    except BadFile as error:
        raise ProblemError(error.cause, path) from None


def _header_among(grids: Iterable[Grid]) -> tuple[Grid, Row] | None:
    with_ids = ((grid, row) for grid, row in possible_headers(grids) if id_columns(row.cells))
    return max(with_ids, key=lambda each: len(each[1].cells), default=None)


def _uncommented(grid: Grid) -> Grid:
    if not isinstance(grid, Delimited):
        return grid
    return replace(grid, lines=["" if line.startswith("# ") else line for line in grid.lines])


def _listed(path: Path, grid: Grid) -> Iterator[tuple[int, str]]:
    if isinstance(grid, Delimited):
        grid = replace(grid, lines=[line.rstrip(DELIMITERS) for line in grid.lines])
    for row in grid.rows():
        if any(row.cells[1:]) or row.has_open_quote or set(row.cell(0)) & set(DELIMITERS + "\n"):
            raise ProblemError("this line is more than an id", path, row.line, _NEEDS_A_HEADER)
        yield row.line, row.cell(0)


def _table(path: Path, grid: Grid, header: Row) -> Roster:
    students = [
        row
        for row in grid.below(header)
        if row.cells != header.cells and folded(row.cell(0)) not in SUMMARIES
    ]
    names = [*map(squeezed, header.cells)]
    if {"student", "id"} <= {*names}:  # Canvas: ‘Student’ has names, and other rows have neither
        named, numbered = names.index("student"), names.index("id")
        students = [row for row in students if row.cell(named) or row.cell(numbered)]
    headings = plain_headings(header.cells, students)
    names = ["" if name == "student" and "id" in headings else name for name in headings]
    # Moodle exports ‘ID number’ even where nobody has one.
    filled = [name * any(row.cell(k) for row in students) for k, name in enumerate(names)]
    column, *twins = id_columns(filled) or id_columns(names)
    for row in [*above(grid, header), *students]:
        if cause := _damage(row, header, column, twins):
            raise ProblemError(cause, path, row.line, "Correct the row, or remove it.")
    ids = _checked(path, ((row.line, row.cell(column)) for row in students))
    known = IdColumns(headings, column)
    people = [
        Person(known.ids(row) or {Kind.ANY: x}, known.name(row), x, Source(str(path), row.line))
        for row, x in zip(students, ids, strict=True)
    ]
    return Roster(people, header.cell(column))


def _damage(row: Row, header: Row, column: int, twins: Sequence[int]) -> str:
    width = len(header.cells)
    if row.line < header.line:
        is_a_student = width > 1 and sum(map(bool, row.cells)) >= width
        return "this row is above the header" if is_a_student else ""
    if row.has_open_quote:
        return "a quote in this row is never closed"
    if any(map(str.strip, row.cells[width:])) or (column and len(row.cells) != width):
        return f"this row has {len(row.cells)} cells and the header {width}, so some have shifted"
    if any(folded(row.cell(twin)) != folded(row.cell(column)) for twin in twins):
        return "this row has two ids"
    return ""


def _checked(path: Path, numbered: Iterable[tuple[int, str]]) -> list[str]:
    ids, first_lines = [], dict[str, int]()
    for line, written in numbered:
        student = one_line(written)
        if not student:
            raise ProblemError("this row has no id", path, line, "Give it one, or remove it.")
        if ROUNDED_ID.fullmatch(folded(student)):
            fix = "Export the roster again, with that column as text."
            raise ProblemError(f"a spreadsheet has rounded the id ‘{student}’", path, line, fix)
        if (first := first_lines.setdefault(folded(student), line)) != line:
            cause = f"the id ‘{student}’ is already on line {first}"
            raise ProblemError(cause, path, line, "Each student needs an id of their own.")
        ids.append(student)
    if not ids:
        raise ProblemError("there are no students in it", path, fix=_NEEDS_A_HEADER)
    return ids
