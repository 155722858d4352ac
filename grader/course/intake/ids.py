"""Students' ids in tables: which columns have them, and what only looks like one."""

import re
from collections.abc import Iterable, Sequence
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
LMS_KINDS = (Kind.CANVAS, Kind.PARTICIPANT)

# By their headings, without spaces or punctuation. The first that a table has is its main one.
ID_COLUMNS = {
    **dict.fromkeys((*ID_NAMES, "id", "sid", "userid"), Kind.ANY),
    "idnumber": Kind.NUMBER,
    "username": Kind.LOGIN,
    "email": Kind.EMAIL,
    "emailaddress": Kind.EMAIL,
    **dict.fromkeys(("sisuserid", "sisid"), Kind.NUMBER),
    **dict.fromkeys(("sisloginid", "loginid", "login"), Kind.LOGIN),
    **dict.fromkeys(("emailadresse", "adresseemail", "mail"), Kind.EMAIL),
    **dict.fromkeys(("nutzername", "nomdutilisateur", "nombredeusuario"), Kind.LOGIN),
    **dict.fromkeys(("canvasid", "canvasuserid"), Kind.CANVAS),
    "identifier": Kind.PARTICIPANT,
}
SUMMARIES = {"total", "totals", "sum", "average", "mean", "median"}
SUMMARIES |= {"points possible", "overall average", "group average"}
ROUNDED_ID = re.compile(r"\d([.,]\d+)?e\+\d+", re.IGNORECASE)

_PARTICIPANT = re.compile(r"\D+ (\d+)")
_AS_A_FLOAT = re.compile(r"^(\d+)\.0$")
_ASKS_FOR_THE_ID = re.compile(r"(please)?(whatis|enter|type)?(your)?student(id|number|no|idnumber)")
_A_NAME = re.compile(r"[^\d@]+ [^\d@]+")
# Its number, when it was started and completed, and who sent it.
_A_RESPONSE = re.compile(r"[1-9]\d{0,3}(\n[\d./-]{6,10}[ T]\d\d?:\d\d.*){2}\n(.*@.*|an[oóô]n\w+)")
_NOBODY = ("", "-", "n/a", "anonymous")
_NAMES = (("fullname",), ("name",), ("firstname", "lastname"), ("firstname", "surname"))


def participant(number: str) -> str:
    return f"Participant {number}"


def plain_headings(headings: Iterable[str], rows: Sequence[Row]) -> list[str]:
    """Squeezed, and as what they stand for, where the rows show more than the words do."""
    names = [*map(squeezed, headings)]
    if _is_microsoft_forms(names, rows):
        has_addresses = any("@" in row.cell(3) for row in rows)
        names[1:4] = "starttime", "completiontime", "email" * has_addresses
    if not {*names} & {*ID_NAMES[:-1]}:
        names = [ID_NAMES[0] if _ASKS_FOR_THE_ID.fullmatch(name) else name for name in names]
    if "student" in names and len({*names} & ID_COLUMNS.keys()) > 1 and not _is_canvas(names):
        column = names.index("student")
        if 2 * sum(bool(_A_NAME.fullmatch(row.cell(column)[:200])) for row in rows) > len(rows):
            names[column] = "fullname"
    return names


def id_columns(headings: Sequence[str]) -> list[int]:
    """The columns under the surest heading for an id."""
    names = [*map(squeezed, headings)]
    best = next((name for name in ID_COLUMNS if name in names), None)
    return [column for column, name in enumerate(names) if name == best]


class IdColumns:
    """Where the rows of a table say whose they are."""

    def __init__(self, headings: Sequence[str], chosen: int | None = None) -> None:
        names = [*map(squeezed, headings)]
        self.is_canvas = _is_canvas(names)
        self.names = _name_columns(names, self.is_canvas)
        # Beside ‘ID’, ‘Student’ has names. In Microsoft Forms, ‘ID’ numbers the responses.
        passed_over = "student" if self.is_canvas else "id" if "completiontime" in names else None
        names = ["" if name == passed_over else name for name in names]
        found = [names.index(name) for name in ID_COLUMNS if name in names]
        self.columns: dict[Kind, int] = {}  # the main one first
        for column in found if chosen is None else [chosen, *found]:
            is_canvas_id = self.is_canvas and names[column] == "id"
            kind = Kind.CANVAS if is_canvas_id else ID_COLUMNS.get(names[column], Kind.ANY)
            self.columns.setdefault(kind, column)
        self.main = id_columns(names) if chosen is None else [chosen]

    def ids(self, row: Row) -> Ids:
        cells = ((kind, one_line(row.cell(column))) for kind, column in self.columns.items())
        return {kind: _as_id(kind, text) for kind, text in cells if text.lower() not in _NOBODY}

    def name(self, row: Row) -> str:
        return one_line(" ".join(map(row.cell, self.names)).strip())


def _as_id(kind: Kind, text: str) -> str:
    numbered = kind == Kind.PARTICIPANT and _PARTICIPANT.fullmatch(text)  # in any language
    return participant(numbered[1]) if numbered else _AS_A_FLOAT.sub(r"\1", text)


def _is_microsoft_forms(names: list[str], rows: Sequence[Row]) -> bool:
    """It translates every heading but ‘ID’, so it is known by how its rows start."""
    starts = ("\n".join(map(row.cell, range(4))) for row in rows)
    return names[:1] == ["id"] and bool(rows) and all(map(_A_RESPONSE.fullmatch, starts))


def _is_canvas(names: Sequence[str]) -> bool:
    """A gradebook, or a quiz's student analysis."""
    starts_so = [*names[:2]] == ["student", "id"] or [*names[:3]] == ["lastname", "firstname", "id"]
    is_gradebook = starts_so and "section" in names
    return "id" in names and (is_gradebook or "sectionid" in names)


def _name_columns(names: Sequence[str], is_canvas: bool) -> list[int]:
    ways = [("student",), *_NAMES] if is_canvas else _NAMES
    return next(([*map(names.index, way)] for way in ways if {*way} <= {*names}), [])
