"""What a student needs to practise, going by their results."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, partial
from pathlib import Path

import pydantic

from grader.course.errors import WrongCall
from grader.course.grading.grades import FORMAT
from grader.course.practice.choosing import Need
from grader.course.practice.pitfalls import pitfalls
from grader.exercises.errors import suggestion
from grader.exercises.problem import Problem
from grader.exercises.results import Verdict
from grader.files import read_text
from grader.reports.plain import mistake_title
from grader.words import folded


class _Part(pydantic.BaseModel):
    verdict: Verdict
    mistakes: list[str] = []


class _Student(pydantic.BaseModel):
    student: str
    parts: dict[str, _Part]


class _Results(pydantic.BaseModel):
    format: int = pydantic.Field(le=FORMAT)
    tags: dict[str, list[str]] = {}
    students: list[_Student] = pydantic.Field(min_length=1)


@dataclass
class Weaknesses:
    student: str
    tags: Mapping[str, Sequence[str]]  # of each problem that they were set
    named: dict[str, list[str]] = field(default_factory=dict)  # the labels, for each mistake
    unnamed: list[str] = field(default_factory=list)

    def needs(self, pool: Sequence[Problem]) -> list[Need]:
        """The commonest mistake comes first. Tags serve where no problem is open to a mistake."""
        topics, open_to = _Topics(pool, self.tags), cache(pitfalls)
        needs, unmet = list[Need](), [*self.unnamed]
        for name, labels in sorted(self.named.items(), key=lambda item: -len(item[1])):
            reason = partial(_chance_to_avoid, name, labels, open_to)
            if any(map(reason, pool)):
                needs.append(Need(reason, partial(topics.likeness, _problems_of(labels))))
            else:
                unmet += labels
        return [*needs, *map(topics.more_like, _problems_of(unmet))]


def _chance_to_avoid(
    mistake: str, labels: Sequence[str], open_to: Callable[[Problem], set[str]], problem: Problem
) -> str | None:
    reason = f"A chance to avoid ‘{mistake_title(mistake)}’, the mistake in {', '.join(labels)}."
    return reason if mistake in open_to(problem) else None


def _problems_of(labels: Sequence[str]) -> list[str]:
    return [*dict.fromkeys(label.rpartition(".")[0] for label in labels)]


class _Topics:
    """How near a problem is to those where marks were lost, going by tags."""

    def __init__(self, pool: Sequence[Problem], tags: Mapping[str, Sequence[str]]) -> None:
        self._tags = {**{problem.id: problem.tags for problem in pool}, **tags}
        self._counts = Counter(tag for problem in pool for tag in {*map(folded, problem.tags)})

    def shared(self, missed: Sequence[str], problem: Problem) -> list[str]:
        theirs = {folded(tag) for name in missed for tag in self._tags.get(name, ())}
        return [tag for tag in problem.tags if folded(tag) in theirs]

    def likeness(self, missed: Sequence[str], problem: Problem) -> Fraction:
        """A rare tag says more of a problem than a common one."""
        if problem.id in missed and not problem.is_random:
            return Fraction()  # they have seen these very numbers
        counts = (self._counts[folded(tag)] for tag in self.shared(missed, problem))
        return sum((Fraction(1, count) for count in counts), Fraction())

    def more_like(self, missed: str) -> Need:
        def reason(problem: Problem) -> str | None:
            about = ", ".join(self.shared([missed], problem))
            return f"On {about}, like ‘{missed}’, where marks were lost." if about else None

        return Need(reason, partial(self.likeness, [missed]))


def read_weaknesses(path: Path, student: str | None) -> Weaknesses:
    """`student` may be left out of results that have only one. Raises `WrongCall`."""
    results = _read(path)
    chosen = _one_of(results.students, student, path)
    found = Weaknesses(chosen.student, results.tags)
    for label, part in chosen.parts.items():
        for name in part.mistakes:
            found.named.setdefault(name, []).append(label)
        if part.verdict.loses_marks and not part.mistakes:
            found.unnamed.append(label)
    if not found.named and not found.unnamed:
        raise WrongCall(f"‘{chosen.student}’ has lost no marks in ‘{path}’. Leave out --from.")
    return found


def _read(path: Path) -> _Results:
    try:
        return _Results.model_validate_json(read_text(path))
    except OSError as error:
        raise WrongCall(f"‘{path}’ cannot be opened ({error.strerror}).") from None
    except pydantic.ValidationError:
        raise WrongCall(f"‘{path}’ is not a results.json that this grader can read.") from None


def _one_of(students: Sequence[_Student], wanted: str | None, path: Path) -> _Student:
    if wanted is None and len(students) > 1:
        raise WrongCall(f"‘{path}’ has {len(students):,} students. Name one with --student.")
    for each in students:
        if wanted is None or folded(each.student) == folded(wanted):
            return each
    nearest = suggestion(wanted or "", (each.student for each in students))
    raise WrongCall(f"There is no student ‘{wanted}’ in ‘{path}’. {nearest}".strip())
