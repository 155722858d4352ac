"""A class table: a row to an attempt, a column to a label."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise

from grader.course.errors import BadFile
from grader.course.intake.attempts import Attempt, State
from grader.course.intake.columns import Columns, Layout
from grader.course.intake.ids import ROUNDED_ID, SUMMARIES, Kind
from grader.course.intake.labels import Labels
from grader.course.intake.rows import Grid, Row, above, possible_headers
from grader.course.intake.sheets import read_sheet
from grader.course.intake.submissions import Submission
from grader.course.intake.times import Calendar
from grader.reports.records import Fault, Source
from grader.words import folded

_SAMPLE = 200  # rows that are looked at to tell what a column holds
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mär|mrz|mai|okt|dez)"
_CLOCK = r"\d\d?:\d\d:\d\d(\.\d+)?( [ap]m)?"
_DATE = re.compile(
    rf"(\d{{4}}[-/]\d\d?[-/]\d\d?|\d\d?([/.])\d\d?\2\d\d(\d\d)?)([ t]\d\d?:\d\d.*)?"
    rf"|\d\d?(-|\. ?){_MONTH}(-\d+)?|{_MONTH}[- ]\d\d|(-?\d+ days?, )?{_CLOCK}",
    re.IGNORECASE,
)
_ERROR = re.compile(r"#[A-ZÜ/0]+[!?]|#N/?[AV]|#{3,}|Err:\d+")
_GUARDED = re.compile(r"'[-+=@]")  # as exports keep a spreadsheet from running it


def read_table(grids: Sequence[Grid], file: str, labels: Labels) -> list[Attempt]:
    """Raises `BadFile` if the table has no header, or nothing below it."""
    headed = (_Table.under(header, grid, file, labels) for grid, header in possible_headers(grids))
    if not (table := max(filter(None, headed), key=lambda each: each.fit, default=None)):
        raise BadFile(
            "The table has no header. It needs a column ‘student’, "
            f"and one for each label, such as ‘{labels.all[0]}’. "
            "The assignment can give other headings, as ‘columns: {student: HEADING}’."
        )
    if not (attempts := [*table.misplaced(), *table.attempts()]):
        raise BadFile("The table has a header and no rows.")
    return attempts


class _Table:
    def __init__(self, header: Row, grid: Grid, file: str, labels: Labels) -> None:
        self.header, self.grid, self.file, self.labels = header, grid, file, labels
        sample = [*islice(grid.below(header), _SAMPLE)]
        self.layout, self.calendar = Layout(header, sample, labels), Calendar()
        self.named_width = max(k for k, cell in enumerate(header.cells, 1) if cell.strip())
        self.columns = Columns(self.layout, labels, sample)
        place = Source(file, header.line)
        self.doubts = [(Fault(place, cause), parts) for cause, parts in self.columns.doubts]

    @classmethod
    def under(cls, header: Row, grid: Grid, file: str, labels: Labels) -> "_Table | None":
        if not Layout(header, [], labels).who.main:  # as for most rows, so none below is read
            return None
        table = cls(header, grid, file, labels)
        return table if table.layout.who.main and any(table.fit) else None

    @property
    def fit(self) -> tuple[int, int, bool]:
        return len(self.columns.answers), len(self.columns.sheets), self.layout.is_an_export

    def misplaced(self) -> Iterator[Attempt]:
        """Sorting a table with its header leaves students among the title rows."""
        who = self.layout.who.main
        for row in above(self.grid, self.header):
            columns = [*who, *self.columns.answers, *self.columns.sheets]
            filled = sum(bool(row.cell(column)) for column in columns)
            if row.cell(who[0]) and filled > 1 and len(row.cells) >= self.named_width:
                yield self.attempt(row, "This row is above the header.")

    def attempts(self) -> Iterator[Attempt]:
        for row in self.grid.below(self.header):
            if row.cells != self.header.cells:  # tables joined end to end repeat it
                yield self.attempt(row, self.damage(row))

    def attempt(self, row: Row, damage: str) -> Attempt:
        layout, source = self.layout, Source(self.file, row.line)
        ids = layout.who.ids(row)
        student = next(iter(ids.values()), f"no id ({source})")
        submission = Submission(student, [source], name=layout.who.name(row))
        attempt = Attempt(submission, ids, ids.pop(Kind.ANY, ""), state=self.state(row))
        self.add_answers(submission, row)
        self.add_sheets(attempt, (self.answer(row, column) for column in self.columns.sheets))
        if damage:
            submission.withheld.clear()
            submission.report(Fault(source, damage, " | ".join(row.cells)), self.labels.all)
        for fault, labels in self.doubts:
            submission.report(fault, labels)
        submission.is_a_bare_row = not layout.is_an_export
        if layout.time is not None:
            attempt.stamp = self.calendar.stamp(row.cell(layout.time))
        if layout.attempt is not None and re.fullmatch("[0-9]{1,6}", row.cell(layout.attempt)):
            attempt.number = int(row.cell(layout.attempt))
        return attempt

    def state(self, row: Row) -> State:
        state = "finished" if self.layout.state is None else folded(row.cell(self.layout.state))
        if state in ("finished", "submitted"):
            return State.HANDED_IN
        columns = [*self.columns.answers, *self.columns.sheets]
        is_empty = not any(self.answer(row, column) for column in columns)
        return State.ABSENT if is_empty and state in ("", "-", "not started") else State.UNFINISHED

    def answer(self, row: Row, column: int) -> str:
        text = row.cell(column)
        text = text[1:] if _GUARDED.match(text) and not text.endswith("'") else text
        return "" if self.layout.is_moodle and text in ("-", "'-") else text

    def add_answers(self, submission: Submission, row: Row) -> None:
        answers = self.columns.answers_in(row)
        if sorted(answers.values()) != sorted(self.columns.answers.values()):
            cause = "This attempt has other questions than the first one has."
            submission.report(Fault(submission.sources[0], cause), self.labels.all)
        for column, label in answers.items():
            submission.add(label, text := self.answer(row, column))
            if row.has_a_number(column):
                submission.numbers += (label,)
            elif became := _mishap(text):
                cause = f"A spreadsheet may have turned the answer to ‘{label}’ into {became}."
                submission.report(Fault(submission.sources[0], cause, text), [label])

    def add_sheets(self, attempt: Attempt, texts: Iterable[str]) -> None:
        """An essay question may hold a whole answer sheet."""
        submission = attempt.submission
        for text in filter(None, texts):
            try:
                sheet = read_sheet(text, self.file, "", self.labels)
            except BadFile as error:
                fault = Fault(attempt.source, f"An answer was not marked. {error.cause}", text)
                submission.report(fault, submission.unanswered(self.labels.all))
                continue
            if sheet.student and attempt.says and folded(sheet.student) != folded(attempt.says):
                attempt.ids.setdefault(Kind.ANY, attempt.says)
            sheet.sources, attempt.says = [attempt.source], sheet.student or attempt.says
            sheet.faults = [Fault(attempt.source, each.cause, each.text) for each in sheet.faults]
            submission.absorb(sheet)

    def damage(self, row: Row) -> str:
        """Why this row's cells may not be its student's answers, or not in their columns."""
        ids = {folded(row.cell(column)) for column in self.layout.who.main}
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
        if ids <= SUMMARIES or (not any(ids) and folded(row.cell(0)) in SUMMARIES):
            return "This row looks like a summary of the others, and not like a student."
        if any(map(ROUNDED_ID.fullmatch, ids)):
            return "A spreadsheet has rounded this row's id."
        return "" if self.layout.who.ids(row) else "This row has no student id."


def _mishap(cell: str) -> str:
    return "a date" if _DATE.fullmatch(cell) else "an error" if _ERROR.fullmatch(cell) else ""


def _depth(cell: str) -> int:
    return cell.count("(") + cell.count("[") - cell.count(")") - cell.count("]")
