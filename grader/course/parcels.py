"""An assignment with every file that it needs, to be opened on another machine."""

import os
import tempfile
import weakref
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from shutil import rmtree
from typing import Self

from grader.course.copies import data_files
from grader.exercises.assignment import Assignment, load_assignment
from grader.exercises.errors import ProblemError
from grader.files import PACKAGE


@dataclass(frozen=True)
class Parcel:
    assignment: tuple[str, ...]  # the parts of its path, below the root
    files: dict[tuple[str, ...], bytes]
    contents: list[object]  # of our code and each problem; `bank:` and full paths stay behind

    @classmethod
    def of(cls, assignment: Assignment) -> Self:
        paths = [assignment.path]
        for problem in assignment.problems:
            paths += [problem.path, *(problem.path.parent / x for x in data_files(problem))]
        files = {_below_the_root(path): path.read_bytes() for path in paths}
        return cls(_below_the_root(assignment.path), files, _contents(assignment))

    def opened(self) -> Assignment:
        folder = Path(tempfile.mkdtemp(prefix="grader-"))  # only we may read the keys there
        for parts, content in self.files.items():
            folder.joinpath(*parts[:-1]).mkdir(parents=True, exist_ok=True)
            folder.joinpath(*parts).write_bytes(content)
        assignment = load_assignment(folder.joinpath(*self.assignment))
        weakref.finalize(assignment, rmtree, folder, ignore_errors=True)
        if _contents(assignment) != self.contents:
            raise ProblemError("a worker has another release of grader, or other problem files")
        return assignment


def _below_the_root(path: Path) -> tuple[str, ...]:
    return Path(os.path.abspath(path)).parts[1:]  # noqa: PTH100, as a link's own name is the id


def _contents(assignment: Assignment) -> list[object]:
    code = sorted(PACKAGE.rglob("*.py"), key=lambda path: path.parts)
    release = sha256(b"".join(path.read_bytes() for path in code)).digest()
    return [release, *(each.scope.document.content for each in assignment.problems)]
