"""Which problems are homework, and so must be kept out of practice. In doubt, a problem is."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from grader.exercises.documents import Document
from grader.exercises.errors import ProblemError
from grader.exercises.loading import BANK, located
from grader.exercises.schema import AssignmentFile
from grader.files import read_text

_REFERENCE = re.compile(rf"{BANK} *[\w/-]+|[\w./~][^\n\[\],'\":]{{0,200}}\.ya?ml", re.IGNORECASE)
_OF_THE_KEY = "answer", "find", "such_that", "choices", "rubric", "assume", "prove", "flawed"
_SPELLING = re.compile(r"\\n|[\s'\"]")
_LIKENESS = 0.8


def lists_problems(path: Path) -> bool:
    """As an assignment does, though a stray key may make it look like a problem."""
    with suppress(OSError):
        return "\nproblems:" in f"\n{read_text(path)}"
    return False


class Secrets:
    """Nothing is forgotten, since an assignment may be missing or cut short while it is saved."""

    def __init__(self) -> None:
        self._assignments: dict[object, Path] = {}  # by the traits of their problems

    def add(self, assignment: Path, served: Sequence[Path]) -> list[Path]:
        """Gives the files of its problems, and those `served` that a faulty line of it may mean."""
        problems = [*_problems_of(assignment, served)]
        for trait in (trait for path in problems for trait in _traits(path)):
            self._assignments.setdefault(trait, assignment)
        return problems

    def assignment_with(self, problem: Path) -> Path | None:
        traits = _traits(problem) if self._assignments else ()
        return next(filter(None, map(self._assignments.get, traits)), None)


def _problems_of(assignment: Path, served: Sequence[Path]) -> Iterator[Path]:
    for reference in _references(assignment):
        if _is_a_file(path := located(reference, assignment.parent)):
            yield path
        else:
            stems = [each.stem.casefold() for each in served]
            near = get_close_matches(path.stem.casefold(), {*stems}, cutoff=_LIKENESS)
            yield from (each for each in served if each.stem.casefold() in near)


def _is_a_file(path: Path) -> bool:
    with suppress(OSError):  # a name that is too long
        return path.is_file()
    return False


def _references(assignment: Path) -> list[str]:
    with suppress(ProblemError):
        return Document(assignment).validated(AssignmentFile).problems
    with suppress(OSError):
        return _REFERENCE.findall(read_text(assignment))
    return []


def _traits(problem: Path) -> Iterator[object]:
    """A copy shares one with its original if any part has the same key, under whatever title."""
    yield problem.resolve()
    with suppress(ProblemError):
        content = Document(problem).content
        parts = content.get("parts")
        for part in parts.values() if isinstance(parts, dict) else ():
            if isinstance(part, dict):
                said = _setting(content, part), [part.get(key) for key in _OF_THE_KEY]
                yield _SPELLING.sub("", str(said))


def _setting(problem: dict[str, Any], part: dict[str, Any]) -> object:
    """With no givens, only the wording tells one `answer: yes` from another."""
    return "" if "prove" in part else problem.get("given") or (problem.get("text"), part.get("ask"))
