"""One file or one row, with all that it says of whose it is and when it came."""

from dataclasses import dataclass
from enum import Enum, auto

from grader.course.intake.ids import Ids
from grader.course.intake.submissions import Submission
from grader.course.intake.times import Stamp
from grader.course.intake.uploads import Upload
from grader.reports.records import Source


class State(Enum):
    HANDED_IN = auto()
    UNFINISHED = auto()
    ABSENT = auto()  # a row that an export has for somebody who made no attempt
    REFUSED = auto()  # a zip or a workbook that was not opened
    ASIDE = auto()  # a worksheet that is no class table, beside one that is


@dataclass(slots=True, eq=False)
class Attempt:
    """Its submission's `student` is what to call them if no list knows them."""

    submission: Submission
    ids: Ids  # those that a service gave it
    says: str = ""  # the id that was typed in it, or that its file is named for
    upload: Upload | None = None
    stamp: Stamp | None = None
    number: int = 0  # among that student's attempts at a quiz
    state: State = State.HANDED_IN

    @property
    def source(self) -> Source:
        return self.submission.sources[0]
