"""Students' ids in tables: which columns have them, and what only looks like one."""

import re
from collections.abc import Sequence
from enum import StrEnum

from grader.course.intake.labels import ID_NAMES, squeezed
from grader.course.intake.rows import Row
from grader.reports.plain import one_line


class Kind(StrEnum):
    """Two people may have one number, as ids of different kinds. The surest kind is first."""

    CANVAS = "canvas"
    PARTICIPANT = "participant"  # Moodle's, which holds for one assignment only
    NUMBER = "number"
    LOGIN = "login"
    EMAIL = "email"
    ANY = "id"  # nothing says which


Ids = dict[Kind, str]

# By their headings, without spaces or punctuation. The first that a table has is its main one.
ID_COLUMNS = {
    **dict.fromkeys((*ID_NAMES, "id", "sid", "userid"), Kind.ANY),
    "idnumber": Kind.NUMBER,
    "username": Kind.LOGIN,
    "email": Kind.EMAIL,
    "emailaddress": Kind.EMAIL,
    **dict.fromkeys(("sisuserid", "sisid"), Kind.NUMBER),
    **dict.fromkeys(("sisloginid", "loginid", "login"), Kind.LOGIN),
    "identifier": Kind.PARTICIPANT,
}
SUMMARIES = {"total", "totals", "sum", "average", "mean", "median", "points possible"}
ROUNDED_ID = re.compile(r"\d([.,]\d+)?e\+\d+", re.IGNORECASE)

_PARTICIPANT = re.compile(r"\D+?(\d+)")
_NAMES = (("fullname",), ("name",), ("firstname", "lastname"), ("firstname", "surname"))


def participant(number: str) -> str:
    return f"Participant {number}"


def id_columns(headings: Sequence[str]) -> list[int]:
    """The columns under the surest heading for an id."""
    names = [*map(squeezed, headings)]
    best = next((name for name in ID_COLUMNS if name in names), None)
    return [column for column, name in enumerate(names) if name == best]


class IdColumns:
    """Where the rows of a table say whose they are."""

    def __init__(self, headings: Sequence[str]) -> None:
        names = [*map(squeezed, headings)]
        self.is_canvas = _is_canvas(names)
        self.names = _name_columns(names, self.is_canvas)
        # Beside ‘ID’, ‘Student’ has names. In Microsoft Forms, ‘ID’ numbers the responses.
        passed_over = "student" if self.is_canvas else "id" if "completiontime" in names else None
        self.headings = ["" if name == passed_over else name for name in names]
        self.columns: dict[Kind, int] = {}
        for name in (name for name in ID_COLUMNS if name in self.headings):
            kind = Kind.CANVAS if self.is_canvas and name == "id" else ID_COLUMNS[name]
            self.columns.setdefault(kind, names.index(name))

    def ids(self, row: Row) -> Ids:
        cells = ((kind, one_line(row.cell(column))) for kind, column in self.columns.items())
        return {kind: _as_id(kind, text) for kind, text in cells if text and text != "-"}

    def name(self, row: Row) -> str:
        return one_line(" ".join(map(row.cell, self.names)).strip())


def _as_id(kind: Kind, text: str) -> str:
    numbered = kind == Kind.PARTICIPANT and _PARTICIPANT.fullmatch(text)  # in any language
    return participant(numbered[1]) if numbered else text


def _is_canvas(names: Sequence[str]) -> bool:
    """A gradebook, or a quiz's student analysis."""
    is_gradebook = "section" in names and ("student" in names or names[0] == "lastname")
    return "id" in names and (is_gradebook or "sectionid" in names)


def _name_columns(names: Sequence[str], is_canvas: bool) -> list[int]:
    ways = [("student",), *_NAMES] if is_canvas else _NAMES
    return next(([*map(names.index, way)] for way in ways if {*way} <= {*names}), [])
