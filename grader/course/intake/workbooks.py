"""Spreadsheets in xlsx, ods and xls, as rows of text."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from io import BytesIO
from zipfile import ZipFile

from grader.course.errors import BadFile, Refused
from grader.course.intake.archives import Allowance, members_of
from grader.course.intake.received import Received
from grader.course.intake.rows import Grid, Number, Row, delimited
from grader.reports.plain import one_line

MAX_TABLE_MEGABYTES = 100
MAX_UNPACKED_MEGABYTES = 200
MAX_SECONDS = 60
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods", ".xls")

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_FAR_CELL = re.compile(rb'<c r="([D-X][A-Z]{2}\d+|[A-Z]+\d{7,})"[^>/]*>')
# Programs write a formula without its value, and it would be read as an empty cell.
_NO_VALUE = re.compile(rb'(<c r="\w+")[^>/]*><f[^>]*>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')


@dataclass(frozen=True)
class Worksheet:
    cells: Sequence[Sequence[str | float]]

    def rows(self, start: int = 0) -> Iterator[Row]:
        for k in range(start, len(self.cells)):
            if any(map(str.strip, texts := [*map(_as_text, self.cells[k])])):
                yield Row(k + 1, texts)

    def below(self, header: Row) -> Iterator[Row]:
        return self.rows(header.line)


def tables_in(received: Received) -> dict[str, Sequence[Grid]]:
    """The ways to read each table in a file, by its name. Raises `BadFile` or `OSError`."""
    if received.suffix not in TABLE_SUFFIXES or received.head(4) not in (_ZIP, _OLD_EXCEL):
        return {received.file: delimited(received.text(MAX_TABLE_MEGABYTES))}
    is_zip = received.head(4) == _ZIP
    sheets = _worksheets(_repacked(received) if is_zip else received.content(MAX_TABLE_MEGABYTES))
    if not sheets:
        raise BadFile("It is empty.")
    tabs = {name: f"[{one_line(name)}]" if len(sheets) > 1 else "" for name in sheets}
    return {received.file + tabs[name]: [Worksheet(cells)] for name, cells in sheets.items()}


def _repacked(received: Received) -> bytes:
    """With only what was checked in it, so that no header can lie to the reader."""
    allowance, packed = Allowance(10_000, MAX_UNPACKED_MEGABYTES), BytesIO()
    with members_of(received, allowance) as members, ZipFile(packed, "w") as copy:
        for name, member in {"/".join(each.parts): each for each in members}.items():
            content = member.content(MAX_UNPACKED_MEGABYTES)
            if far := _FAR_CELL.search(content):
                place = far[1][:20].decode()
                raise Refused(f"The cell {place} is past the limit on rows and columns. Clear it.")
            if b"</f>" in content:
                content = _NO_VALUE.sub(rb'\1 t="e"><v>#N/A</v></c>', content)
            copy.writestr(name, content)
    return packed.getvalue()


def _worksheets(content: bytes) -> dict[str, list[list[str | float]]]:
    from grader.course.intake import cells

    command = [sys.executable, "-P", cells.__file__]
    try:
        done = subprocess.run(command, input=content, capture_output=True, timeout=MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise Refused(f"It was not read within the limit of {MAX_SECONDS} seconds.") from None
    if done.returncode:
        raise Refused(cells.TOO_LARGE if b"memory" in done.stderr.lower() else cells.DAMAGED)
    found: dict[str, list[list[str | float]]] | str = json.loads(done.stdout)
    if isinstance(found, str):
        raise Refused(found)
    return found


def _as_text(cell: str | float) -> str:
    """A spreadsheet keeps 15 digits, so a longer whole number shows as rounded."""
    if isinstance(cell, str):
        return cell.replace("\r\n", "\n").replace("\r", "\n")
    digits = f"{cell + 0:.15g}"
    return Number(f"{Decimal(digits):f}" if "e-" in digits else digits)
