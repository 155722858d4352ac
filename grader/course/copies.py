"""A problem's file and its data files, laid out so that the copy stands alone."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.exercises.errors import ProblemError
from grader.exercises.problem import Problem
from grader.files import read_text

PROBLEMS = "problems"

_TABLE = re.compile(r'\btable\s*\([^()"]*(?:"[^"]*"[^()"]*)*\)')
_QUOTED = re.compile(r'"([^"]+)"')


@dataclass(frozen=True)
class Copy:
    path: str
    text: str
    data: dict[str, str]  # the text of each file, by its path


def copy_of(problem: Problem, source: Path) -> Copy:
    """One that has data gets a folder to itself, as two data files may share a name."""
    names = sorted({*_data_files(problem.scope.document.content, source)})
    folder = posixpath.join(PROBLEMS, *([problem.id, *_climbed(source, names)] if names else []))
    data = {posixpath.normpath(f"{folder}/{x}"): read_text(source.parent / x) for x in names}
    return Copy(f"{folder}/{problem.id}.yaml", read_text(source), data)


def _climbed(source: Path, data: Sequence[str]) -> Sequence[str]:
    """The folders that a path such as `../data.csv` leads out of. The copy needs them too."""
    levels = max(name.split("/").count("..") for name in data)
    return source.parent.resolve().parts[1:][-levels:] if levels else ()


def _data_files(content: object, source: Path) -> Iterator[str]:
    """From the text, since a `table` may stand in any expression, drawn this time or not."""
    if isinstance(content, dict | list):
        for each in content.values() if isinstance(content, dict) else content:
            yield from _data_files(each, source)
        return
    for name in _QUOTED.findall(" ".join(_TABLE.findall(str(content)))):
        if Path(name).anchor:
            fix = "Give its path from the problem's own folder."
            raise ProblemError(f"‘{name}’ cannot go along with a copy", source, fix=fix)
        if (source.parent / name).is_file():
            yield posixpath.normpath(name)
