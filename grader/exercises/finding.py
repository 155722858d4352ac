"""The problem and assignment files that paths stand for. No key is derived here."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Literal

from grader.exercises.documents import Document
from grader.exercises.errors import ProblemError, suggestion
from grader.exercises.loading import BANK, located
from grader.exercises.schema import AssignmentFile, ProblemFile
from grader.files import DECISIONS, YAML, read_text, shipped, visible_files

Paths = Iterable[str | PathLike[str]]
Kind = Literal["problem", "assignment"]

_TOP_KEY = re.compile(r"^(\w+) *:", re.MULTILINE)


@dataclass(frozen=True)
class Listing:
    """What a problem file says of itself."""

    path: Path
    title: str
    tags: list[str]

    def has_tags(self, tags: Iterable[str]) -> bool:
        return {*map(str.casefold, tags)} <= {*map(str.casefold, self.tags)}


def listing(path: Path) -> Listing:
    """Raises `ProblemError`."""
    file = Document(path).validated(ProblemFile)
    return Listing(path, file.title or path.stem, file.tags)


def problem_files(paths: Paths = ()) -> list[Path]:
    """Each once and sorted; the bank's if there are no paths. Raises `ProblemError`.

    An assignment stands for its problems if it is named, and is passed over in a folder.
    """
    found: list[Path] = []
    for reference in [*paths] or [BANK]:
        path = existing(str(reference))
        if path.is_dir():
            found += [file for file, kind in files_under(path) if kind == "problem"]
        elif kind_of(path) == "assignment":
            listed = Document(path).validated(AssignmentFile).problems
            found += [located(each, path.parent) for each in listed]
        else:
            found.append(path)
    return sorted({path.resolve(): path for path in found}.values(), key=lambda path: path.parts)


def existing(reference: str) -> Path:
    """A file or a folder. `bank:` is the whole bank, and `bank:topic` one of its folders."""
    path = located(reference, Path())
    if reference.startswith(BANK):
        folder = shipped("problems") / reference.removeprefix(BANK).strip()
        path = folder if folder.is_dir() else path
    if path.exists():
        return path
    if reference.startswith(BANK):
        known = [reference_to(each) for each in problem_files()]
        fix = suggestion(reference, known, "‘grader list’ shows the bank.")
    else:
        siblings = (each.name for each in path.parent.glob("[!.]*"))
        fix = suggestion(path.name, siblings, "Check the path.")
    raise ProblemError("there is no such file or folder", Path(reference), fix=fix)


def reference_to(path: Path) -> str:
    """`bank:topic/name` for a problem of the bank, and otherwise the path."""
    bank, whole = shipped("problems").resolve(), path.resolve()
    if whole.is_relative_to(bank) and whole.suffix == ".yaml":
        return BANK + whole.relative_to(bank).with_suffix("").as_posix()
    return path.as_posix()


def files_under(folder: Path) -> Iterator[tuple[Path, Kind]]:
    """Its problems and assignments at any depth, without hidden files or other YAML."""
    for path in sorted(visible_files(folder, YAML), key=lambda path: path.parts):
        if path.is_file() and not path.name.lower().endswith(DECISIONS) and (kind := kind_of(path)):
            yield path, kind


def kind_of(path: Path) -> Kind | None:
    """A file with a fault keeps its kind, so that the fault is heard of."""
    try:
        content = Document(path).content
        # A Jupyter Book's table of contents has a list of `parts`.
        keys = content.keys() - {"parts"} if "root" in content else {*content}
    except ProblemError as error:
        if error.line is None:  # it cannot be opened
            return "problem"
        keys = {*_TOP_KEY.findall(read_text(path))}
    if keys & {"parts", "part", "given", "givens", "text"}:
        return "problem"
    return "assignment" if "problems" in keys or {"title", "problem"} <= keys else None
