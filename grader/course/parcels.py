"""An assignment with every file that it needs, to be opened on another machine."""

import tempfile
import weakref
from dataclasses import dataclass
from pathlib import Path
from shutil import rmtree
from typing import Self

import yaml

from grader.course.copies import copy_of
from grader.exercises.assignment import Assignment, is_a_problem, load_assignment
from grader.exercises.documents import Document

_ASSIGNMENT = "assignment.yaml"


@dataclass(frozen=True)
class Parcel:
    """Data that a problem names by its full path stays behind."""

    path: str  # of the assignment
    texts: dict[str, str]  # of each file, by its path

    @classmethod
    def of(cls, assignment: Assignment) -> Self:
        copies = [copy_of(problem, problem.path) for problem in assignment.problems]
        texts = {name: text for copy in copies for name, text in copy.texts.items()}
        if is_a_problem(document := Document(assignment.path)):
            return cls(copies[0].path, texts)
        content = {"title": assignment.title, **document.content}
        content["problems"] = [copy.path for copy in copies]
        texts[_ASSIGNMENT] = yaml.safe_dump(content, sort_keys=False, allow_unicode=True)
        return cls(_ASSIGNMENT, texts)

    def opened(self) -> Assignment:
        """Its files last as long as it does. Raises `ProblemError`."""
        folder = Path(tempfile.mkdtemp(prefix="grader-"))  # only we may read the keys there
        try:
            for name, text in self.texts.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(text.encode())
            assignment = load_assignment(folder / self.path)
        except BaseException:
            rmtree(folder)
            raise
        weakref.finalize(assignment, rmtree, folder, ignore_errors=True)
        return assignment
