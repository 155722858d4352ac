"""The files that a call names. One that is missing is a wrong call, and no author's fault."""

from collections.abc import Iterable
from pathlib import Path

from grader.course.errors import WrongCall
from grader.exercises.assignment import Assignment, load_assignment
from grader.exercises.errors import ProblemError
from grader.exercises.finding import existing
from grader.exercises.loading import located


def assignment_at(reference: str) -> Assignment:
    if not located(reference, Path()).is_file():
        raise WrongCall(f"There is no assignment or problem file ‘{reference}’.")
    return load_assignment(reference)


def paths_of(references: Iterable[str]) -> list[Path]:
    try:
        return [*map(existing, references)]
    except ProblemError as missing:
        raise WrongCall(str(missing)) from None
