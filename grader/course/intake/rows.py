"""Tables as rows. In delimited text, a quote that is never closed spoils one row only."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import Protocol

from grader.course.errors import BadFile

MAX_TITLE_ROWS = 20
MAX_LINES = 1_000_000
MAX_COLUMNS = 2_000
DELIMITERS = ",;\t|"


class Number(str):
    """A cell that a spreadsheet holds as a number, so that what was typed into it is lost."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: Sequence[str]
    has_open_quote: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""

    def has_a_number(self, column: int) -> bool:
        return column < len(self.cells) and isinstance(self.cells[column], Number)


class Grid(Protocol):
    """One way to read a file as a table. Empty rows are left out."""

    def rows(self) -> Iterator[Row]: ...

    def below(self, header: Row) -> Iterator[Row]: ...


@dataclass(frozen=True)
class Delimited:
    lines: Sequence[str]
    delimiter: str
    keeps_padding: bool = False

    def rows(self, start: int = 0, width: int = 0) -> Iterator[Row]:
        """From `lines[start]` on. A whole row has `width` cells."""
        while start < len(self.lines):
            row, length = self._row_at(start, width)
            if any(map(str.strip, row.cells)):
                yield row
            start += length

    def below(self, header: Row) -> Iterator[Row]:
        start = header.line + sum(cell.count("\n") for cell in header.cells)
        return self.rows(start, len(header.cells))

    def _row_at(self, start: int, width: int) -> tuple[Row, int]:
        """The row, and the number of lines that it takes."""
        onward = (self.lines[k] + "\n" for k in range(start, len(self.lines)))
        trims = not self.keeps_padding
        reader = csv.reader(onward, delimiter=self.delimiter, skipinitialspace=trims, strict=True)
        try:
            cells = next(reader)
        except csv.Error:
            return self._lone_row(start), 1
        inner = self.lines[start + 1 : start + reader.line_num]
        if len(cells) != width and any(len(self._cells(line)) == width for line in inner):
            return self._lone_row(start), 1  # the quote ran over other rows
        return Row(start + 1, cells), reader.line_num

    def _lone_row(self, start: int) -> Row:
        line = self.lines[start]
        return Row(start + 1, self._cells(line), has_open_quote=line.count('"') % 2 == 1)

    def _cells(self, line: str) -> list[str]:
        try:
            return next(csv.reader([line], delimiter=self.delimiter, skipinitialspace=True))
        except csv.Error:  # a cell past the module's size limit
            return line.split(self.delimiter)


def delimited(text: str) -> list[Delimited]:
    """The text under each delimiter. Raises `BadFile` past a limit."""
    if text.count("\n") > MAX_LINES:
        raise BadFile(f"It is longer than the limit of {MAX_LINES:,} lines.")
    lines = text.split("\n")
    return [Delimited(lines, delimiter) for delimiter in DELIMITERS]


def possible_headers(grids: Iterable[Grid]) -> Iterator[tuple[Grid, Row]]:
    """The delimiter is the one that makes a header of some row, so `sep=;` is just a title."""
    for grid in grids:
        for row in islice(grid.rows(), MAX_TITLE_ROWS + 1):
            if sum(map(bool, row.cells)) > MAX_COLUMNS and row.line == 1:
                raise BadFile(f"It is wider than the limit of {MAX_COLUMNS:,} columns.")
            if not any(row.cells[MAX_COLUMNS:]):
                yield grid, row


def above(grid: Grid, header: Row) -> Iterator[Row]:
    return takewhile(lambda row: row.line < header.line, grid.rows())
