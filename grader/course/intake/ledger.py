"""The account of a run: what became of every file, every row and every student on a list."""

from dataclasses import dataclass
from enum import StrEnum

from grader.reports.records import Source


class Status(StrEnum):
    GRADED = "graded"
    LATE = "late"  # and graded all the same
    DUPLICATE = "duplicate"
    UNREADABLE = "unreadable"
    MISSING = "missing"


@dataclass(frozen=True, slots=True)
class Entry:
    """`student` is empty for a file that is nobody's. A missing student may have no `source`."""

    status: Status
    student: str
    name: str = ""
    source: Source | None = None
    note: str = ""
