"""A Canvas gradebook or a Moodle grading worksheet, and the column of it that is to be filled."""

import codecs
import csv
import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.course.errors import BadFile, WrongCall
from grader.course.intake.ids import IdColumns, Kind
from grader.course.intake.inbox import MAX_TABLE_MEGABYTES, text_of
from grader.course.intake.labels import squeezed
from grader.course.intake.people import Person
from grader.course.intake.rows import Row, possible_headers, rows_below
from grader.exercises.errors import ProblemError
from grader.reports.records import Source
from grader.words import folded


@dataclass(frozen=True)
class Gradebook:
    path: Path
    header: Row
    rows: Sequence[Row]
    delimiter: str
    column: int
    people: Mapping[int, Person]  # by the line of their row

    def filled(self, cells: Mapping[int, str]) -> bytes:
        text = io.StringIO()
        writer = csv.writer(text, delimiter=self.delimiter)
        for row in [self.header, *self.rows]:
            own = [*row.cells]
            own[self.column] = cells.get(row.line, own[self.column])
            writer.writerow(own)
        return codecs.BOM_UTF8 + text.getvalue().encode()


def read_gradebook(path: Path, column: str | None) -> Gradebook:
    try:
        lines = text_of(path, MAX_TABLE_MEGABYTES).split("\n")
    except OSError as error:
        raise WrongCall(f"The gradebook ‘{path}’ cannot be opened ({error.strerror}).") from None
    except BadFile as error:
        raise ProblemError(error.cause, path) from None
    for delimiter, header in possible_headers(lines):
        known = IdColumns(header.cells)
        if known.is_canvas or (Kind.PARTICIPANT in known.columns and "Grade" in header.cells):
            rows = [*rows_below(header, lines, delimiter)]
            people = {
                row.line: Person(ids, known.name(row), source=Source(str(path), row.line))
                for row in rows
                if (ids := known.ids(row))
            }
            return Gradebook(path, header, rows, delimiter, _column(header, column), people)
    raise ProblemError("this is neither a Canvas gradebook nor a Moodle worksheet", path)


def _column(header: Row, wanted: str | None) -> int:
    name = folded(wanted or "Grade")
    found = [
        k
        for k, cell in enumerate(header.cells)
        if name in (folded(cell), folded(re.sub(r"\(\d+\)$", "", cell))) and squeezed(cell)
    ]
    if len(found) != 1:
        raise WrongCall(f"The gradebook has {len(found)} columns ‘{wanted}’.")
    return found[0]
