"""An assignment file: the problems that are graded together."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from grader.exercises.documents import Document, Place
from grader.exercises.drawing import Seed
from grader.exercises.errors import ProblemError, suggestion
from grader.exercises.loading import BANK, located, problem_from
from grader.exercises.parts import Part, Question
from grader.exercises.problem import Problem
from grader.exercises.results import PartResult, Result
from grader.exercises.schema import AssignmentFile
from grader.files import shipped
from grader.words import folded

STUDENT = "student"


@dataclass(eq=False)
class Assignment:
    """With a `seed`, each student has their own draw. `variant` is a practice set's seed."""

    path: Path
    title: str
    problems: list[Problem]
    seed: str | None = None
    variant: str | None = None
    due: datetime | None = None
    columns: Mapping[str, str] = field(default_factory=dict)

    @property
    def varies_by_student(self) -> bool:
        return self.seed is not None and any(problem.is_random for problem in self.problems)

    def seed_for(self, student: str) -> Seed:
        if self.variant is not None:
            return self.variant
        return ("assignment",) if self.seed is None else ("assignment", self.seed, folded(student))

    def for_student(self, student: str) -> Assignment:
        """The assignment as it is drawn for them. Raises `ProblemError` if a draw has no key."""
        if not self.varies_by_student:
            return self
        problems = [problem.variant(self.seed_for(student)) for problem in self.problems]
        return Assignment(self.path, self.title, problems)

    @cached_property
    def parts(self) -> dict[str, Question]:
        """Every part, by its label `problem.part`."""
        return {f"{p.id}.{name}": part for p in self.problems for name, part in p.parts.items()}

    @property
    def max_score(self) -> float:
        return float(sum(part.points for part in self.parts.values()))

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Each label by its folded spellings. With only one problem, a part's name is one too."""
        bare = {part.name: label for label, part in self.parts.items() if len(self.problems) == 1}
        return {folded(k): label for k, label in (bare | {x: x for x in self.parts}).items()}

    def amended(self, label: str, **changes: Any) -> Assignment:
        """With those changes to one part's `Amendment`."""
        problem_id, _, name = label.rpartition(".")

        def anew(problem: Problem) -> Problem:
            file, part = problem.scope.file, problem.scope.file.parts[name]
            parts = file.parts | {name: part.amended(part.amendment._replace(**changes))}
            file = file.model_copy(update={"parts": parts})
            return problem_from(problem.scope.document, file, any_draw=True)

        return replace(self, problems=[anew(p) if p.id == problem_id else p for p in self.problems])

    def grade(
        self,
        answers: Mapping[str, str],
        withheld: Mapping[str, str] | None = None,
        *,
        student: str = "",
    ) -> Result:
        """Like `Problem.grade`, with labels for names."""
        if self.varies_by_student and not student:
            raise ValueError("each student has their own draw, so say whose answers these are")
        results: dict[str, PartResult] = {}
        for problem in self.for_student(student).problems:
            labels = {name: f"{problem.id}.{name}" for name in problem.parts}
            own, held = (
                {name: source[label] for name, label in labels.items() if label in source}
                for source in (answers, withheld or {})
            )
            graded = problem.grade(own, withheld=held)
            results |= {labels[name]: part for name, part in graded.parts.items()}
        return Result(results, [label for label in answers if label not in self.parts])


def load_assignment(path: str | PathLike[str]) -> Assignment:
    """Reads an assignment file. A lone problem file serves as one. Raises `ProblemError`."""
    document = Document(located(str(path), Path()))
    if is_a_problem(document):
        problem = problem_from(document, any_draw=True)
        return _drawn(Assignment(document.path, problem.title, [problem]))
    file = document.validated(AssignmentFile)
    if file.seed is not None and not file.seed.strip():
        raise document.error(("seed",), "‘seed’ is empty", "Give one, or remove the line.")
    if file.seed is not None and file.variant is not None:
        raise document.error(("variant",), "‘variant’ cannot go with ‘seed’", "Remove one.")
    problems: dict[str, Problem] = {}
    for k, reference in enumerate(file.problems):
        source = source_of(document, k, reference)
        if source.stem.casefold() in problems:
            fix = "A problem's id is its file's name, so rename or remove one."
            raise document.error(("problems", k), f"two problems are called ‘{source.stem}’", fix)
        problems[source.stem.casefold()] = problem_from(Document(source), any_draw=True)
    title = file.title or document.path.stem
    assignment = Assignment(document.path, title, [*problems.values()], file.seed, file.variant)
    for written in file.drop:
        label = _label(document, ("drop",), written, assignment)
        assignment = assignment.amended(label, dropped=True)
    for written, answers in file.accept.items():
        assignment = _accepting(document, written, answers, assignment)
    due, columns = _due(document, file.due), _columns(document, file.columns, assignment)
    return _drawn(replace(assignment, due=due, columns=columns))


def _accepting(document: Document, written: str, answers: str, of: Assignment) -> Assignment:
    place = "accept", written
    label = _label(document, place, written, of)
    if not isinstance(of.parts[label], Part):
        cause = f"‘{label}’ has no key to add an answer to"
        raise document.error(place, cause, "Give such answers their marks with ‘grader review’.")
    try:
        return of.amended(label, accepted=tuple(re.split(r"\s+or\s+", answers)))
    except ProblemError as error:
        raise document.error(place, error.cause, error.fix) from None


def _due(document: Document, text: str | None) -> datetime | None:
    if text is None:
        return None
    try:
        return datetime.fromisoformat(f"{text} 23:59:59" if len(text) == 10 else text)
    except ValueError:
        fix = "Write it as 2027-03-05 17:00."
        raise document.error(("due",), f"‘{text}’ is not a date and time", fix) from None


def _columns(document: Document, headings: Mapping[str, str], of: Assignment) -> dict[str, str]:
    return {
        STUDENT if folded(name) == STUDENT else _label(document, ("columns", name), name, of): text
        for name, text in headings.items()
    }


def _label(document: Document, place: Place, written: str, of: Assignment) -> str:
    if label := of.spellings.get(folded(written)):
        return label
    fix = suggestion(written, of.parts, f"Labels look like ‘{next(iter(of.parts))}’.")
    raise document.error(place, f"there is no part ‘{written}’", fix)


def source_of(document: Document, k: int, reference: str) -> Path:
    """The file of an assignment's k-th problem."""
    if not (source := located(reference, document.path.parent)).is_file():
        fix = suggestion(reference, _references(document.path), "Paths start from this file.")
        raise document.error(("problems", k), f"there is no problem ‘{reference}’", fix)
    return source


def is_a_problem(document: Document) -> bool:
    return bool(document.content.keys() & {"parts", "given", "text"})


def _drawn(assignment: Assignment) -> Assignment:
    """With the draw that everybody gets. Where each has their own, any one stands in."""
    if assignment.varies_by_student:
        return assignment
    seed = assignment.seed_for("")
    return replace(assignment, problems=[each.variant(seed) for each in assignment.problems])


def _references(assignment: Path) -> list[str]:
    bank = shipped("problems")
    shelved = (path.relative_to(bank).with_suffix("").as_posix() for path in bank.rglob("*.yaml"))
    beside = (path.name for path in assignment.parent.glob("*.y*ml") if path != assignment)
    return [*beside, *(BANK + name for name in shelved)]
