"""A class table: a row to a student, a column to a label."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from grader.course.errors import BadFile
from grader.course.intake.ids import ID_COLUMNS, ROUNDED_ID, SUMMARIES, id_columns
from grader.course.intake.labels import Labels, squeezed
from grader.course.intake.rows import Row, possible_headers, rows, rows_below
from grader.course.intake.submissions import Submission
from grader.reports.records import Fault, Source
from grader.words import folded

_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(
    rf"\d{{4}}-\d\d-\d\d|\d\d?([/.])\d\d?\1\d\d(\d\d)?|\d\d?-{_MONTH}|{_MONTH}-\d\d", re.IGNORECASE
)


def read_table(text: str, file: str, labels: Labels) -> list[Submission]:
    """Raises `BadFile` if the text has no header, or nothing below it."""
    lines = text.split("\n")
    delimiter, header = _header_in(lines, labels)
    table = _Table(header, file, labels)
    above = rows(lines[: header.line - 1], delimiter)
    below = rows_below(header, lines, delimiter)
    if not (submissions := [*table.misplaced(above), *table.submissions(below)]):
        raise BadFile("The table has a header and no rows.")
    return submissions


def _header_in(lines: Sequence[str], labels: Labels) -> tuple[str, Row]:
    """The delimiter is the one that makes a header of some row, so `sep=;` is just a title."""
    headers = [
        (delimiter, row)
        for delimiter, row in possible_headers(lines)
        if _id_columns(row, labels) and any(_is_for_answers(cell, labels) for cell in row.cells)
    ]
    if not headers:
        raise BadFile(
            "The table has no header. It needs a column ‘student’, "
            f"and one for each label, such as ‘{labels.all[0]}’."
        )
    return max(headers, key=lambda found: sum(bool(labels.find(c)) for c in found[1].cells))


def _id_columns(header: Row, labels: Labels) -> list[int]:
    return id_columns(["" if labels.find(cell) else cell for cell in header.cells])


def _is_for_answers(heading: str, labels: Labels) -> bool:
    return len(heading) < 200 and squeezed(heading) not in ID_COLUMNS and labels.is_near(heading)


class _Table:
    def __init__(self, header: Row, file: str, labels: Labels) -> None:
        self.header, self.file, self.labels = header, file, labels
        self.id_columns = _id_columns(header, labels)
        self.named_width = max(k for k, cell in enumerate(header.cells, 1) if cell.strip())
        found = (labels.find(cell.strip().removesuffix(":")) for cell in header.cells)
        self.columns = {column: label for column, label in enumerate(found) if label}
        self.doubts: list[tuple[Fault, list[str]]] = []  # each with the parts that it withholds
        self.adopt_mistyped_columns()
        self.check_columns()

    def doubt(self, cause: str, *labels: str) -> None:
        self.doubts.append((Fault(Source(self.file, self.header.line), cause), list(labels)))

    def adopt_mistyped_columns(self) -> None:
        for column, heading in enumerate(map(str.strip, self.header.cells)):
            if column in self.columns or not _is_for_answers(heading, self.labels):
                continue
            missing = [label for label in self.labels.all if label not in self.columns.values()]
            meant = self.labels.meant(heading, missing)
            cause = f"The column ‘{heading}’ is not a label. {self.labels.advice(meant)}"
            if meant and (meant in missing or self.labels.respelled(heading)):
                self.columns[column] = meant
                self.doubt(cause, meant)
            else:
                self.doubt(cause, *filter(None, [meant]))  # it may hold corrections

    def check_columns(self) -> None:
        present = list(self.columns.values())
        if missing := [label for label in self.labels.all if label not in present]:
            self.doubt(f"The table has no column ‘{'’, ‘'.join(missing)}’.", *missing)
        for label in self.labels.all:
            if present.count(label) > 1:
                self.doubt(f"The table has more than one column for ‘{label}’.", label)

    def misplaced(self, above: Iterable[Row]) -> Iterator[Submission]:
        """Sorting a table with its header leaves students among the title rows."""
        for row in above:
            columns = [*self.id_columns, *self.columns]
            filled = sum(bool(row.cell(column)) for column in columns)
            if row.cell(self.id_columns[0]) and filled > 1 and len(row.cells) >= self.named_width:
                yield self.submission(row, "This row is above the header.")

    def submissions(self, below: Iterable[Row]) -> Iterator[Submission]:
        for row in below:
            if row.cells != self.header.cells:  # tables joined end to end repeat it
                yield self.submission(row, self.damage(row))

    def submission(self, row: Row, damage: str) -> Submission:
        source = Source(self.file, row.line)
        submission = Submission(row.cell(self.id_columns[0]) or f"no id ({source})", [source])
        if damage:
            submission.report(Fault(source, damage, " | ".join(row.cells)), self.labels.all)
        for fault, labels in self.doubts:
            submission.report(fault, labels)
        for column, label in self.columns.items():
            submission.add(label, text := row.cell(column))
            if _DATE.fullmatch(text):
                cause = f"A spreadsheet may have turned the answer to ‘{label}’ into a date."
                submission.report(Fault(source, cause, text), [label])
        return submission

    def damage(self, row: Row) -> str:
        """Why this row's cells may not be its student's answers, or not in their columns."""
        ids = {folded(row.cell(column)) for column in self.id_columns}
        count, width = len(row.cells), len(self.header.cells)
        if row.has_open_quote:
            return "A quote in this row is never closed."
        if count > width or any(map(str.strip, row.cells[self.named_width :])):
            return "This row has more cells than the header. Quote an answer that has a comma."
        if count < self.named_width:
            return f"This row has {count} of the header's {width} cells, so some may have shifted."
        if any(_depth(left) > 0 > _depth(right) for left, right in pairwise(row.cells)):
            return "A bracket opens in one cell and closes in the next, so cells may have shifted."
        if len(ids) > 1:
            return "This row names more than one student."
        if ids <= SUMMARIES:
            return "This row looks like a summary of the others, and not like a student."
        if any(map(ROUNDED_ID.fullmatch, ids)):
            return "A spreadsheet has rounded this row's id."
        return "" if any(ids) else "This row has no student id."


def _depth(cell: str) -> int:
    return cell.count("(") + cell.count("[") - cell.count(")") - cell.count("]")
