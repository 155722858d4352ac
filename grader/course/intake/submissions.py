"""What one student handed in, whatever kind of file it came in."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from grader.exercises.marking import is_blank
from grader.reports.plain import one_line
from grader.reports.records import Fault, Source

_PLACE = re.compile(r"(?:\A|(?<=\n\n))# .*")


@dataclass(slots=True)
class Submission:
    """`withheld` has the parts that a person must mark, each with the cause."""

    student: str
    sources: list[Source]
    answers: dict[str, str] = field(default_factory=dict)
    withheld: dict[str, str] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    handed_to: str = ""  # the id that their numbers were drawn for, if it is not `student`
    unread: str = ""  # a digest of what they handed in that could not be read
    sender: str = ""  # the id that it came with, after its kind, which no roster changes
    name: str = ""
    late: bool = False
    disputed: bool = False  # whose it is, or which attempt counts
    may_be_shared: bool = False  # whether some of these answers may be a classmate's
    is_a_bare_row: bool = False  # of a table without times, which may list absentees too
    numbers: tuple[str, ...] = ()  # the parts whose answers a spreadsheet held as numbers

    def __post_init__(self) -> None:
        self.student = one_line(self.student.strip())

    @property
    def drawn_for(self) -> str:
        return self.handed_to or self.student

    @property
    def is_empty(self) -> bool:
        return not self.withheld and all(map(is_blank, self.answers.values()))

    def add(self, label: str, text: str) -> None:
        """A second answer to one part is kept below the first."""
        self.answers[label] = "\n\n".join(filter(None, [self.answers.get(label), text]))

    def report(self, fault: Fault, withholding: Iterable[str] = ()) -> None:
        self.faults.append(fault)
        for label in withholding:
            self.withheld.setdefault(label, fault.cause)

    def dispute(self, cause: str, labels: Iterable[str]) -> None:
        self.disputed = True
        self.report(Fault(self.sources[0], cause), labels)

    def absorb(self, other: "Submission") -> None:
        """Takes in another file of the same student's. Where the two differ, a person chooses."""
        self.sources += (source for source in other.sources if source not in self.sources)
        self.faults += other.faults
        self.numbers += other.numbers
        self.unread = " ".join(filter(None, [self.unread, other.unread]))
        self.withheld = other._doubts_beside(self) | self._doubts_beside(other)
        for label, text in other.answers.items():
            if self.unanswered([label]):
                self.answers[label] = text
            elif not is_blank(text) and text != self.answers[label]:
                self.add(label, text)
                cause = f"‘{label}’ has different answers in two places."
                self.report(Fault(other.sources[0], cause), [label])

    def _doubts_beside(self, other: "Submission") -> dict[str, str]:
        """A scan may hold any part, but it casts no doubt on one that a sheet beside it has."""
        settled = {*self.unanswered(self.withheld)} - {*other.unanswered(self.withheld)}
        return {label: cause for label, cause in self.withheld.items() if label not in settled}

    def unanswered(self, labels: Iterable[str]) -> list[str]:
        return [label for label in labels if is_blank(self.answers.get(label, ""))]


def contested(rivals: Sequence[Submission], cause: str, labels: Sequence[str]) -> Submission:
    """All their answers side by side, for a person to choose from."""
    sources = [source for rival in rivals for source in rival.sources]
    unread = " ".join(rival.unread for rival in rivals).strip()
    merged = Submission(rivals[0].student, sources, unread=unread)
    merged.dispute(cause, labels)
    merged.faults += (fault for rival in rivals for fault in rival.faults)
    for label in labels:
        answers = (f"# {x.sources[0]}\n{x.answers[label]}" for x in rivals if label in x.answers)
        if text := "\n\n".join(answers):
            merged.answers[label] = text
    return merged


def without_places(answers: str) -> str:
    """Contested answers stay the same when their rows move, or their download is renamed."""
    return _PLACE.sub("#", answers)
