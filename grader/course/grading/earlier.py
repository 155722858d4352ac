"""The results.json of the run before, read a student at a time."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import pydantic

from grader.course.outbox import is_output
from grader.exercises.results import Verdict
from grader.words import folded

_STUDENT = re.compile(rb'\{"student": ("(?:[^"\\]|\\.)*")')


class StoredPart(pydantic.BaseModel):
    verdict: Verdict
    score: float
    max_score: float
    mistakes: list[str] = []
    answer: str = ""
    feedback: str = ""
    decision: str = ""


class Stored(pydantic.BaseModel):
    student: str
    score: float
    max_score: float
    pending: int
    report: str
    parts: dict[str, StoredPart]


class EarlierResults:
    """Empty if the file is missing, or is not laid out as we write it."""

    def __init__(self, path: Path) -> None:
        self._path, self._offsets = path, dict[str, int]()
        with suppress(OSError), path.open("rb") as file:
            offset = 0
            for line in file:
                with suppress(ValueError):
                    if student := _STUDENT.match(line):
                        self._offsets[folded(json.loads(student[1]))] = offset
                offset += len(line)

    def __bool__(self) -> bool:
        return bool(self._offsets)

    def __iter__(self) -> Iterator[Stored]:
        return filter(None, (parsed(self.line_of(student)) for student in self._offsets))

    def take(self, student: str) -> str:
        """Their line, after which they are no longer among these."""
        line = self.line_of(student)
        self._offsets.pop(folded(student), None)
        return line

    def line_of(self, student: str) -> str:
        if (offset := self._offsets.get(folded(student))) is None:
            return ""
        with self._path.open("rb") as file:
            file.seek(offset)
            return file.readline().decode(errors="replace").rstrip(",\r\n")

    def reports(self) -> list[str]:
        return [each.report for each in self if is_output(each.report)]


def parsed(line: str) -> Stored | None:
    with suppress(ValueError):
        return Stored.model_validate(json.loads(line))
    return None
