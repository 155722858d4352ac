"""Delimited text as rows. A quote that is never closed spoils one row, and not the rest."""

import csv
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

MAX_TITLE_ROWS = 20
DELIMITERS = ",;\t|"


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: Sequence[str]
    has_open_quote: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""


def rows(lines: Sequence[str], delimiter: str, start: int = 0, width: int = 0) -> Iterator[Row]:
    """The rows that are not empty, from `lines[start]` on. A whole row has `width` cells."""
    while start < len(lines):
        row, length = _row_at(lines, delimiter, start, width)
        if any(map(str.strip, row.cells)):
            yield row
        start += length


def possible_headers(lines: Sequence[str]) -> Iterator[tuple[str, Row]]:
    """The first rows under each delimiter, with that delimiter."""
    for delimiter in DELIMITERS:
        for row in islice(rows(lines, delimiter), MAX_TITLE_ROWS + 1):
            yield delimiter, row


def rows_below(header: Row, lines: Sequence[str], delimiter: str) -> Iterator[Row]:
    start = header.line + sum(cell.count("\n") for cell in header.cells)
    return rows(lines, delimiter, start, len(header.cells))


def _row_at(lines: Sequence[str], delimiter: str, start: int, width: int) -> tuple[Row, int]:
    """The row, and the number of lines that it takes."""
    onward = (lines[k] + "\n" for k in range(start, len(lines)))
    reader = csv.reader(onward, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return _lone_row(lines[start], delimiter, start), 1
    inner = lines[start + 1 : start + reader.line_num]
    if len(cells) != width and any(len(_cells(line, delimiter)) == width for line in inner):
        return _lone_row(lines[start], delimiter, start), 1  # the quote ran over other rows
    return Row(start + 1, cells), reader.line_num


def _lone_row(line: str, delimiter: str, start: int) -> Row:
    return Row(start + 1, _cells(line, delimiter), has_open_quote=line.count('"') % 2 == 1)


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:  # a cell past the module's size limit
        return line.split(delimiter)
