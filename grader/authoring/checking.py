"""`grader check`: every fault and warning in some files and folders."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

from grader.authoring import SEEDS
from grader.authoring.assignments import check_assignment, listed_problems
from grader.authoring.findings import Finding
from grader.authoring.problems import check_problem
from grader.exercises.documents import Document
from grader.exercises.errors import ProblemError
from grader.exercises.finding import existing, files_under, kind_of


class Checker:
    """Checks each file once, however many paths and assignments lead to it."""

    def __init__(self, seeds: int = SEEDS) -> None:
        self.seeds = seeds
        self.checked: dict[Path, list[Finding]] = {}

    def findings(self, references: Iterable[str]) -> Iterator[Finding]:
        for reference in references:
            try:
                path = existing(reference)
            except ProblemError as error:
                yield Finding(error)
                continue
            files = [file for file, _ in files_under(path)] if path.is_dir() else [path]
            if not files:
                cause, fix = "holds no problem or assignment", "‘grader new’ starts one."
                yield Finding(ProblemError(cause, path, fix=fix))
            for file in files:
                yield from self._in_file(file, is_assignment=kind_of(file) == "assignment")

    def _in_file(self, path: Path, *, is_assignment: bool = False) -> Iterator[Finding]:
        if path.resolve() in self.checked:
            return
        own = self.checked[path.resolve()] = []
        try:
            document = Document(_shortened(path))
            if is_assignment:
                yield from self._in_assignment(document, own)
            else:
                own += check_problem(document, self.seeds)
        except ProblemError as error:
            own.append(Finding(error))
        once = {str(finding): finding for finding in own}
        yield from sorted(once.values(), key=lambda finding: finding.error.line or 0)

    def _in_assignment(self, document: Document, own: list[Finding]) -> Iterator[Finding]:
        """Yields those of its problems, and adds to its `own`."""
        are_sound = True
        for listed in listed_problems(document):
            if isinstance(listed, Finding):
                own.append(listed)
            else:
                yield from self._in_file(listed)
                are_sound &= all(each.warning for each in self.checked[listed.resolve()])
        own += check_assignment(document, problems_are_sound=are_sound)


def _shortened(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
