"""What a grading run knows of a student."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from grader.exercises.problem import Problem
from grader.exercises.results import Result


@dataclass(frozen=True, slots=True)
class Source:
    file: str
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


@dataclass(frozen=True, slots=True)
class Fault:
    """Something amiss in a file that was handed in. `text` is what it kept from being marked."""

    source: Source
    cause: str
    text: str = ""

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}"


@dataclass(frozen=True, slots=True)
class Marked:
    student: str
    sources: Sequence[Source]
    faults: Sequence[Fault]
    result: Result
    report: str  # its path from the output folder
    # Their own draws, by the problems' ids. None where it is not known what they were asked.
    variants: Mapping[str, Problem | None] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Change:
    """How a student's marks differ from those of the run before."""

    student: str
    before: str
    after: str
    reasons: Sequence[str]

    def __str__(self) -> str:
        return f"{self.student}: {self.before} → {self.after}. {'; '.join(self.reasons)}"
