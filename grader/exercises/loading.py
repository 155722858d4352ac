"""Finding a problem file, and reading it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from os import PathLike
from pathlib import Path

from grader.exercises.documents import Document
from grader.exercises.errors import ProblemError, suggestion
from grader.exercises.problem import Problem
from grader.exercises.schema import ProblemFile, SelfTest
from grader.exercises.scope import Scope
from grader.files import shipped

BANK = "bank:"
_DRAWS_TRIED = 20


def load_problem(path: str | PathLike[str]) -> Problem:
    """Reads a problem file, or `bank:topic/name` from the shipped bank. Raises `ProblemError`."""
    return problem_from(Document(located(str(path), Path())))


def located(reference: str, folder: Path) -> Path:
    if reference.startswith(BANK):
        name = reference.removeprefix(BANK).strip().removesuffix(".yaml")
        return shipped("problems") / f"{name}.yaml"
    return folder / reference


def problem_from(
    document: Document, file: ProblemFile | None = None, *, any_draw: bool = False
) -> Problem:
    """As seed 0 draws it. If `any_draw` will do, one that has no key is passed over."""
    file = file or document.validated(ProblemFile)
    scope = Scope(document, file)
    problem = _first_with_keys(scope) if any_draw and scope.givens.drawn else Problem(scope)
    for error in parts_unknown_to_tests(document, file.tests):
        raise error
    return problem


def _first_with_keys(scope: Scope) -> Problem:
    try:
        return Problem(scope)
    except ProblemError:
        for seed in range(1, _DRAWS_TRIED):
            with suppress(ProblemError):
                return Problem(scope.redrawn(seed))
        raise


def parts_unknown_to_tests(document: Document, tests: list[SelfTest]) -> Iterator[ProblemError]:
    parts = document.content["parts"]
    for k, test in enumerate(tests):
        for section in ("answers", "expect", "line"):
            for name in (name for name in getattr(test, section) if name not in parts):
                fix = suggestion(name, parts, "Put an answer that has a comma in quotes.")
                yield document.error(("tests", k, section, name), f"there is no part ‘{name}’", fix)
