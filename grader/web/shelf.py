"""What is served, and at which address. No key is derived here."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from urllib.parse import quote

from grader.exercises.assignment import is_a_problem
from grader.exercises.documents import Document
from grader.exercises.errors import ProblemError
from grader.exercises.finding import kind_of, reference_to
from grader.exercises.schema import AssignmentFile, ProblemFile
from grader.files import DECISIONS, YAML, shipped, visible_files
from grader.reports.plain import one_line
from grader.web.secrecy import Secrets, is_handed_out_alone, lists_problems
from grader.words import counted

PRACTICE, HOMEWORK = "practice", "homework"


@dataclass(frozen=True)
class Entry:
    """A file that has a `fault` is listed only for its author."""

    path: Path
    address: str
    title: str
    topics: Sequence[str] = ()  # its folder, and then its tags
    proofs: frozenset[str] = frozenset()  # the parts that ask for one
    fault: ProblemError | None = None

    @property
    def url(self) -> str:
        return quote(self.address)


@dataclass
class Shelf:
    """`notices` are for whoever runs the server, and `folders` have the files that it rests on."""

    entries: dict[str, Entry] = field(default_factory=dict)  # by their addresses
    notices: list[str] = field(default_factory=list)
    folders: set[Path] = field(default_factory=set)

    def under(self, section: str) -> list[Entry]:
        return [x for address, x in self.entries.items() if address.startswith(f"/{section}/")]

    def add_problem(self, path: Path) -> None:
        topic = one_line(path.absolute().parent.resolve().name) or "problems"
        address = self._vacant(f"/{PRACTICE}/{topic}/{one_line(path.stem)}")
        try:
            file = Document(path).validated(ProblemFile)
        except ProblemError as fault:
            return self._add(Entry(path, address, path.stem, [topic], fault=fault))
        proofs = frozenset(k for k, part in file.parts.items() if part.prove and not part.flawed)
        topics = [*dict.fromkeys([topic, *file.tags])]
        return self._add(Entry(path, address, file.title or path.stem, topics, proofs))

    def add_assignment(self, path: Path) -> None:
        address = self._vacant(f"/{HOMEWORK}/{one_line(path.stem)}")
        try:
            title = _title(Document(path))
        except ProblemError as fault:
            return self._add(Entry(path, address, path.stem, fault=fault))
        return self._add(Entry(path, address, title or path.stem))

    def _add(self, entry: Entry) -> None:
        self.entries[entry.address] = entry
        self.notices += [str(entry.fault)] if entry.fault else []

    def _vacant(self, address: str) -> str:
        candidates = (address if k == 1 else f"{address}-{k}" for k in count(1))
        return next(each for each in candidates if each not in self.entries)


def _title(assignment: Document) -> str | None:
    if is_a_problem(assignment):
        return assignment.validated(ProblemFile).title
    return assignment.validated(AssignmentFile).title


def shelf_of(paths: Sequence[Path], secrets: Secrets, *, for_author: bool) -> Shelf:
    """An assignment is served only if it is named: one in a folder may be next month's exam."""
    shelf, named = Shelf(), [path for path in paths if not path.is_dir()]
    kinds = {path: kind_of(path) for path in _files(named, paths)}
    problems = [path for path, kind in kinds.items() if kind == "problem"]
    homework: list[Path] = []
    for path, kind in kinds.items():
        kind = "assignment" if is_handed_out_alone(path) else kind
        if kind != "problem" or lists_problems(path):  # a key of an assignment may be mistyped
            homework += secrets.add(path, problems)
        if kind == "assignment" and (path in named or for_author):
            shelf.add_assignment(path)
        elif kind == "assignment":
            shelf.notices.append(f"{path} is not served. To serve an assignment, name its file.")
        elif kind is None and path in named:
            shelf.add_problem(path)  # to have its fault told
    if for_author:
        problems, secrets = _once([*problems, *homework]), Secrets()
    _add_for_practice(shelf, problems, secrets)
    shelf.folders = {path.parent for path in [*named, *homework]}
    return shelf


def _files(named: Sequence[Path], paths: Sequence[Path]) -> list[Path]:
    """Without the instructor's marks, and without the bank's example of an assignment."""
    example = (shipped("problems") / "example").resolve()
    found = (each for path in paths for each in visible_files(path, YAML) if each.is_file())
    files = _once([*named, *(each for each in found if each.resolve().parent != example)])
    return [path for path in files if not path.name.casefold().endswith(DECISIONS)]


def _add_for_practice(shelf: Shelf, problems: Iterable[Path], secrets: Secrets) -> None:
    kept_out: dict[Path, list[str]] = {}
    for path in problems:
        if assignment := secrets.assignment_with(path):
            kept_out.setdefault(assignment, []).append(reference_to(path))
        else:
            shelf.add_problem(path)
    for assignment, names in kept_out.items():
        what = f"{counted(len(names), 'problem')} out of practice"
        shelf.notices.append(f"{assignment} keeps {what}: {', '.join(names)}.")


def _once(paths: Iterable[Path]) -> list[Path]:
    """Each file under the first of its names."""
    firsts: dict[Path, Path] = {}
    for path in paths:
        firsts.setdefault(path.resolve(), path)
    return [*firsts.values()]
