"""Which column of a class table holds the answers to which part. Position never says."""

import re
from collections.abc import Iterator, Sequence

from grader.course.intake.ids import ID_COLUMNS, IdColumns, plain_headings
from grader.course.intake.labels import Labels, mentions, squeezed
from grader.course.intake.rows import Row
from grader.exercises.assignment import STUDENT
from grader.words import folded, in_quotes

# The surest first: Microsoft Forms, Moodle, Canvas, Google Forms in its commoner languages.
_TIMES = ["completiontime", "completed", "submitted", "submittedat", "submissiontime", "timestamp"]
_TIMES += ["zeitstempel", "horodateur", "marcatemporal", "carimbodedatahora", "tijdstempel"]
_CANVAS_OWN = re.compile(r"[\d.,]*|name|section\w*|attempt|n (in)?correct|score")
_MOODLE_OWN = re.compile(
    r"(question|right answer) \d+|stat(e|us)|started.*|time taken|duration|grade/.*"
)
_FORMS_OWN = re.compile(
    r"(points|feedback) - .*|.*\[(score|feedback)\]|total (points|score)|(start|last modified) time"
)
_RESPONSE = re.compile(r"response (\d+)")
_QUESTION_ID = re.compile(r"\d+: ")
_OPENING = re.compile(r"[(\[]?(.+?)\s*(?:[:)\]=]|\.\s|\s[-–—]\s)")
_BRACKETED = re.compile(r"[(\[]([^()\[\]]+)[)\]]\W*$")


class Layout:
    """What a header says of its columns, but for the answers."""

    def __init__(self, header: Row, sample: Sequence[Row], labels: Labels) -> None:
        self.headings = [" ".join(heading.split()) for heading in header.cells]
        self.titles = [*map(folded, self.headings)]
        self.is_moodle = any(map(_RESPONSE.fullmatch, self.titles))
        unlabelled = ("" if labels.find(each) else each for each in self.headings)
        self._names = plain_headings(unlabelled, sample)
        named = self.called(labels.columns.get(STUDENT, ""))
        self.who = IdColumns(self._names, named[0] if len(named) == 1 else None)
        self.time, self.attempt = self._first(*_TIMES), self._first("attempt")
        self.state = self._first("state", "status") if self.is_moodle else None

    @property
    def is_an_export(self) -> bool:
        return self.time is not None or self.is_moodle

    def called(self, wanted: str) -> list[int]:
        """The columns with this heading, or else those whose heading starts so."""
        start = folded(" ".join(wanted.split()))
        ways = [(title, _QUESTION_ID.sub("", title, count=1)) for title in self.titles]
        whole = [k for k, texts in enumerate(ways) if start in texts]
        opens = re.compile(rf"{re.escape(start)}(?!(?<=\d)\d)").match
        opened = [k for k, x in enumerate(ways) if any(map(opens, x)) and self.is_a_question(k)]
        return (whole or opened) if start else []

    def is_a_question(self, column: int) -> bool:
        """Canvas's ‘score’ is its own, even if a part has that name."""
        title = self.titles[column]
        if self.is_moodle and _MOODLE_OWN.fullmatch(title):
            return False
        if "sectionid" in self._names and _CANVAS_OWN.fullmatch(title):
            return False
        return self._names[column] != "id" and not _FORMS_OWN.fullmatch(title)

    def question_beside(self, column: int) -> int | None:
        """Moodle can give the text of question n beside ‘Response n’."""
        response = _RESPONSE.fullmatch(self.titles[column])
        return self._first(f"question{response[1]}") if response else None

    def _first(self, *names: str) -> int | None:
        return next((self._names.index(name) for name in names if name in self._names), None)


class Columns:
    """`doubts` has each cause that keeps parts from being marked, with those parts."""

    def __init__(self, layout: Layout, labels: Labels, sample: Sequence[Row]) -> None:
        self._layout, self._labels, self._sample = layout, labels, sample
        self.doubts: list[tuple[str, list[str]]] = []
        self.answers: dict[int, str] = {}
        self._take_those_mapped()
        self._titles = {k: self._title(k) for k in self._free()}
        self.answers |= {k: x for k, title in self._titles.items() if (x := labels.find(title))}
        self.sheets = [k for k in self._free() if self._missing() and self._holds_sheets(k)]
        for clue in (self._opened, self._named):
            missing, free = self._missing(), self._free(*self.sheets)
            self.answers |= {k: x for k in free if (x := clue(self._titles[k])) and x in missing}
        self._adopt_mistyped()
        self._check()
        besides = ((k, layout.question_beside(k)) for k in self.answers if k in self._titles)
        self._questions = {k: beside for k, beside in besides if beside is not None}

    def answers_in(self, row: Row) -> dict[int, str]:
        """A Moodle quiz with random questions has them in another order for each student."""
        return self.answers | {
            column: label
            for column, beside in self._questions.items()
            if (label := self._asked(" ".join(row.cell(beside).split()), column))
        }

    def _asked(self, title: str, column: int) -> str | None:
        if title == self._titles[column]:
            return None
        return self._labels.find(title) or self._opened(title) or self._named(title)

    def _take_those_mapped(self) -> None:
        for label, heading in self._labels.columns.items():
            for column in self._layout.called(heading) if label != STUDENT else ():
                if self._holds_sheets(column):
                    continue
                if (other := self.answers.setdefault(column, label)) != label:
                    cause = f"‘columns’ gives ‘{other}’ and ‘{label}’ the same column."
                    self.doubts.append((cause, [other, label]))

    def _free(self, *taken: int) -> Iterator[int]:
        layout = self._layout
        used = {*self.answers, *taken, *layout.who.columns.values(), layout.time}
        unused = (k for k, title in enumerate(layout.titles) if title and k not in used)
        return filter(layout.is_a_question, unused)

    def _missing(self) -> list[str]:
        return [label for label in self._labels.all if label not in self.answers.values()]

    def _title(self, column: int) -> str:
        """Without the number that Canvas gives a question."""
        if (beside := self._layout.question_beside(column)) is not None:
            texts = (row.cell(beside) for row in self._sample)
            return next((" ".join(text.split()) for text in texts if len(text) > 1), "")
        heading = self._layout.headings[column].removesuffix(":")
        numbered = self._layout.who.is_canvas and _QUESTION_ID.match(heading)
        return heading[numbered.end() :] if numbered else heading

    def _opened(self, title: str) -> str | None:
        """As in ‘first: Which vector …’ or ‘Which vector … [first]’, but not ‘First name’."""
        title = title[:2000]
        opening, word = _OPENING.match(title), title.partition(" ")[0]
        # Among words, ‘cov(first)’ and ‘the variance of (a)’ do not name their own part.
        closing = _BRACKETED.search(title)
        ends_a_sentence = closing and title[: closing.start()].endswith(("? ", ". "))
        is_a_tag = closing and ("." in closing[1] or ends_a_sentence)
        names = [opening and opening[1], "." in word and word, is_a_tag and closing and closing[1]]
        return next(filter(None, (self._labels.find(name) for name in names if name)), None)

    def _named(self, title: str) -> str | None:
        named = [label for label in self._labels.all if "." in title and mentions(title, label)]
        return named[0] if len(named) == 1 else None

    def _holds_sheets(self, column: int) -> bool:
        found = [*self._labels_in(column)]
        return 2 * sum(map(bool, found)) >= len(found) > 0

    def _labels_in(self, column: int) -> Iterator[set[str]]:
        """Those that start a line, for each of the first cells that are not empty."""
        for cell in (row.cell(column) for row in self._sample):
            if cell.strip(" -"):
                heads = (line.partition(":")[0] for line in cell.split("\n") if ":" in line)
                yield {*filter(None, map(self._labels.find, heads))}

    def _adopt_mistyped(self) -> None:
        for column in self._free(*self.sheets):
            if not is_for_answers(heading := self._titles[column], self._labels):
                continue
            missing = self._missing()
            meant = self._labels.meant(heading, missing)
            if meant and (meant in missing or self._labels.respelled(heading)):
                self.answers[column] = meant
            cause = f"The column ‘{heading}’ is not a label. {self._labels.advice(meant)}"
            self.doubts.append((cause, [meant] if meant else []))  # it may hold corrections

    def _check(self) -> None:
        missing = self._missing()
        if self.sheets:  # a part that none of them has may be in a column that was passed over
            seen = {x for k in self.sheets for labels in self._labels_in(k) for x in labels}
            others = [*self._free(*self.sheets, *self._layout.who.names)]
            missing = [label for label in missing if others and label not in seen]
        if missing:
            cause = f"The table has no column {in_quotes(missing)}."
            self.doubts.append((f"{cause} {self._advice(missing[0])}".strip(), missing))
        for label in self._labels.all:
            if [*self.answers.values()].count(label) > 1:
                self.doubts.append((f"The table has more than one column for ‘{label}’.", [label]))

    def _advice(self, label: str) -> str:
        if wanted := self._labels.columns.get(label):
            return f"No heading starts with ‘{wanted}’, which ‘columns’ gives for ‘{label}’."
        advice = f"Give each one's heading in the assignment, as ‘columns: {{{label}: HEADING}}’."
        return advice if self._layout.is_an_export else ""


def is_for_answers(heading: str, labels: Labels) -> bool:
    return len(heading) < 200 and squeezed(heading) not in ID_COLUMNS and labels.is_near(heading)
