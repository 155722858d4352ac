"""Finding a problem file, and reading it."""

from __future__ import annotations

from os import PathLike
from pathlib import Path

from grader.exercises.documents import Document
from grader.exercises.errors import suggestion
from grader.exercises.problem import Problem
from grader.exercises.schema import ProblemFile
from grader.exercises.scope import Scope
from grader.files import shipped

BANK = "bank:"


def load_problem(path: str | PathLike[str]) -> Problem:
    """Reads a problem file, or `bank:topic/name` from the shipped bank. Raises `ProblemError`."""
    return problem_from(Document(located(str(path), Path())))


def located(reference: str, folder: Path) -> Path:
    if reference.startswith(BANK):
        name = reference.removeprefix(BANK).strip().removesuffix(".yaml")
        return shipped("problems") / f"{name}.yaml"
    return folder / reference


def problem_from(document: Document) -> Problem:
    file = document.validated(ProblemFile)
    problem = Problem(Scope(document, file))
    _check_tests(document, file)
    return problem


def _check_tests(document: Document, file: ProblemFile) -> None:
    for k, test in enumerate(file.tests):
        for section, entries in (("answers", test.answers), ("expect", test.expect)):
            for name in (name for name in entries if name not in file.parts):
                fix = suggestion(name, file.parts, "Put an answer that has a comma in quotes.")
                raise document.error(("tests", k, section, name), f"there is no part ‘{name}’", fix)
