"""An answer sheet, filled in so that `grader grade` reads back what was typed."""

import re
from collections.abc import Mapping
from textwrap import indent

from grader.course.errors import BadFile
from grader.course.intake.labels import Labels
from grader.course.intake.sheets import read_sheet
from grader.exercises.assignment import Assignment
from grader.reports.pages import page
from grader.reports.papers import quoted
from grader.reports.plain import one_line


def filled_sheet(assignment: Assignment, student: str, answers: Mapping[str, str]) -> str:
    """Each answer is written plainly, unless the reader of sheets would then make more of it."""
    typed = {label: re.sub(r"\r\n?", "\n", answers.get(label, "")) for label in assignment.parts}
    labels, title = Labels(assignment), one_line(assignment.title)

    def sheet(entries: Mapping[str, str]) -> str:
        return page("web/sheet.txt", title=title, student=student, entries=entries, quoted=quoted)

    def as_read(entries: Mapping[str, str]) -> object:
        try:
            read = read_sheet(sheet(entries), "", student, labels)
        except BadFile:
            return None
        return read.student, read.answers, read.withheld, len(read.faults)

    entries = {label: _escaped(text) for label, text in typed.items()}
    meant = as_read(entries)
    for label, text in typed.items():
        if as_read(plainer := entries | {label: _plain(text)}) == meant:
            entries = plainer
    return sheet(entries)


def _plain(text: str) -> str:
    return f"|\n{indent(text.rstrip(), '  ')}" if "\n" in text.strip() else text.strip()


def _escaped(text: str) -> str:
    """On one line, in YAML's double quotes. There `\\n` could be taken for the start of `\\ne`."""
    return f'"{"".join(map(_escape, text))}"'


def _escape(character: str) -> str:
    if character.isprintable():
        return f"\\{character}" if character in '"\\' else character
    code = ord(character)
    return f"\\x{code:02x}" if code < 0x100 else f"\\U{code:08x}"
