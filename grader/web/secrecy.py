"""Which problems are homework, and so must be kept out of practice. In doubt, a problem is."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from grader.course.record import record_path
from grader.exercises.documents import Document
from grader.exercises.errors import ProblemError
from grader.exercises.finding import kind_of
from grader.exercises.loading import BANK, located
from grader.exercises.schema import AssignmentFile
from grader.files import read_text
from grader.words import uncurled

_REFERENCE = re.compile(rf"{BANK} *[\w/-]+|[\w./~][^\n\[\],'\":]{{0,200}}\.ya?ml", re.IGNORECASE)
_OF_THE_KEY = "answer", "find", "such_that", "choices", "rubric", "assume", "prove", "flawed"
_TOKEN = re.compile(r"[^\W\d]\w*|\d+|[^\s\[\],;'\"]")  # so [[1, 2], [3, 4]] is [1 2; 3 4]
_LIKENESS = 0.8


def lists_problems(path: Path) -> bool:
    """As an assignment does, though a stray key may make it look like a problem."""
    with suppress(OSError):
        return "\nproblems:" in f"\n{read_text(path)}"
    return False


def is_handed_out_alone(path: Path) -> bool:
    """A lone problem serves as an assignment, and only the record of its handout shows that."""
    return _is_a_file(record_path(path)) and kind_of(path) == "problem" and not lists_problems(path)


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
        if not _is_a_file(path) or not _content(path):  # only its name tells what it may copy
            stems = [each.stem.casefold() for each in served]
            near = get_close_matches(path.stem.casefold(), {*stems}, cutoff=_LIKENESS)
            yield from (each for each in served if each.stem.casefold() in near)


def _is_a_file(path: Path) -> bool:
    with suppress(OSError):  # a name that is too long
        return path.is_file()
    return False


def _references(assignment: Path) -> list[str]:
    if is_handed_out_alone(assignment):
        return [assignment.name]
    with suppress(ProblemError):
        return Document(assignment).validated(AssignmentFile).problems
    with suppress(OSError):
        return _REFERENCE.findall(read_text(assignment))
    return []


def _content(problem: Path) -> dict[str, Any]:
    with suppress(ProblemError):
        return dict(Document(problem).content)
    return {}


def _traits(problem: Path) -> Iterator[object]:
    """A copy shares one with its original if any part asks the same of the same givens."""
    yield problem.resolve()
    content, meanings = _content(problem), dict[str, int]()
    for name, given in _items(content.get("given")):
        meanings[name] = _meaning(given, meanings)
    givens = frozenset(meanings.values())
    for name, part in _items(content.get("parts")):
        if not isinstance(part, dict):
            continue
        key = [part.get(field, "") for field in _OF_THE_KEY]
        if "prove" in part:
            yield _meaning(key, {})
            continue
        if meanings.keys().isdisjoint(_tokens(key)):  # one `answer: yes` is not another
            key.append(hash(givens) if givens else [content.get("text"), part.get("ask")])
        meanings[name] = _meaning(key, meanings)
        yield meanings[name]


def _meaning(written: object, meanings: Mapping[str, int]) -> int:
    """The same whatever the givens and the earlier parts are called."""
    return hash(tuple(meanings.get(token, token) for token in _tokens(written)))


def _tokens(written: object) -> Iterator[str]:
    if isinstance(written, dict | list):
        for each in written.values() if isinstance(written, dict) else written:
            yield from _tokens(each)
    else:
        yield from _TOKEN.findall(uncurled(str(written)))


def _items(written: object) -> Iterable[tuple[str, object]]:
    return written.items() if isinstance(written, dict) else ()
