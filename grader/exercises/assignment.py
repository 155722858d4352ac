"""An assignment file: the problems that are graded together."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path

from grader.exercises.documents import Document
from grader.exercises.errors import suggestion
from grader.exercises.loading import BANK, located, problem_from
from grader.exercises.parts import Question
from grader.exercises.problem import Problem
from grader.exercises.results import PartResult, Result
from grader.exercises.schema import AssignmentFile
from grader.files import shipped


@dataclass(eq=False)
class Assignment:
    title: str
    problems: list[Problem]
    seed: str | None = None

    @cached_property
    def parts(self) -> dict[str, Question]:
        """Every part, by its label `problem.part`."""
        return {f"{p.id}.{name}": part for p in self.problems for name, part in p.parts.items()}

    def grade(
        self, answers: Mapping[str, str], withheld: Mapping[str, str] | None = None
    ) -> Result:
        """Like `Problem.grade`, with labels for names."""
        results: dict[str, PartResult] = {}
        for problem in self.problems:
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
    if document.content.keys() & {"parts", "given", "text"}:
        problem = problem_from(document)
        return Assignment(problem.title, [problem])
    file = document.validated(AssignmentFile)
    problems: dict[str, Problem] = {}
    for k, reference in enumerate(file.problems):
        source = located(reference, document.path.parent)
        if not source.is_file():
            fix = suggestion(reference, _references(document.path), "Paths start from this file.")
            raise document.error(("problems", k), f"there is no problem ‘{reference}’", fix)
        if source.stem.casefold() in problems:
            fix = "A problem's id is its file's name, so rename or remove one."
            raise document.error(("problems", k), f"two problems are called ‘{source.stem}’", fix)
        problems[source.stem.casefold()] = problem_from(Document(source))
    return Assignment(file.title or document.path.stem, list(problems.values()), file.seed)


def _references(assignment: Path) -> list[str]:
    bank = shipped("problems")
    shelved = (path.relative_to(bank).with_suffix("").as_posix() for path in bank.rglob("*.yaml"))
    beside = (path.name for path in assignment.parent.glob("*.y*ml") if path != assignment)
    return [*beside, *(BANK + name for name in shelved)]
