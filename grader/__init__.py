"""An exact exercise grader for linear algebra and PCA courses."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from grader.exercises.assignment import Assignment, load_assignment
    from grader.exercises.comparing import compare
    from grader.exercises.errors import ProblemError
    from grader.exercises.loading import load_problem
    from grader.exercises.problem import Problem
    from grader.exercises.results import PartResult, Result, Verdict

__all__ = [
    "Assignment",
    "PartResult",
    "Problem",
    "ProblemError",
    "Result",
    "Verdict",
    "compare",
    "load_assignment",
    "load_problem",
]

_HOMES = {
    "Assignment": "assignment",
    "load_assignment": "assignment",
    "compare": "comparing",
    "ProblemError": "errors",
    "load_problem": "loading",
    "Problem": "problem",
    "PartResult": "results",
    "Result": "results",
    "Verdict": "results",
}


def __getattr__(name: str) -> object:
    """Imports on first use, so that `grader --help` does not wait for the mathematics."""
    if name not in _HOMES:
        raise AttributeError(f"module 'grader' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"grader.exercises.{_HOMES[name]}"), name)
    return value
