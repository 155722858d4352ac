"""A problem's file and its data files, laid out so that the copy stands alone."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.exercises.errors import ProblemError
from grader.exercises.problem import Problem
from grader.files import read_text
from grader.words import uncurled

PROBLEMS = "problems"

_TABLE = re.compile(r'\btable\s*\([^()"]*(?:"[^"]*"[^()"]*)*\)')
_QUOTED = re.compile(r'"([^"]+)"')


@dataclass(frozen=True)
class Copy:
    path: str
    text: str
    data: dict[str, str]  # the text of each file, by its path

    @property
    def texts(self) -> dict[str, str]:
        return {self.path: self.text, **self.data}


def copy_of(problem: Problem, source: Path) -> Copy:
    """One that has data gets a folder to itself, as two data files may share a name."""
    names = [name for name in _data_of(problem, source) if not Path(name).anchor]
    folder = posixpath.join(PROBLEMS, *([problem.id, *_climbed(source, names)] if names else []))
    data = {posixpath.normpath(f"{folder}/{x}"): read_text(source.parent / x) for x in names}
    return Copy(f"{folder}/{problem.id}.yaml", read_text(source), data)


def refuse_full_paths(problem: Problem, source: Path) -> None:
    """For a copy that must do without this machine."""
    for name in (name for name in _data_of(problem, source) if Path(name).anchor):
        fix = "Give its path from the problem's own folder."
        raise ProblemError(f"‘{name}’ cannot go along with a copy", source, fix=fix)


def data_for_students(problem: Problem) -> dict[str, str]:
    """The text of each data file that the questions name. Any other may hold a key."""
    wording = " ".join([problem.text, *(part.ask for part in problem.parts.values())])
    return {
        Path(name).name: read_text(problem.path.parent / name)
        for name in _data_of(problem, problem.path)
        if re.search(rf"(?<![\w.-]){re.escape(Path(name).name)}\b", wording)
    }


def where_the_data_is(paths: Iterable[str]) -> str:
    return f"The data is in {listed}." if (listed := ", ".join(paths)) else ""


def _data_of(problem: Problem, source: Path) -> list[str]:
    """Their paths from the problem's folder."""
    return sorted({*_data_files(problem.scope.document.content, source)})


def _climbed(source: Path, data: Sequence[str]) -> Sequence[str]:
    """The folders that a path such as `../data.csv` leads out of. The copy needs them too."""
    levels = max(Path(name).parts.count("..") for name in data)
    return source.parent.resolve().parts[1:][-levels:] if levels else ()


def _data_files(content: object, source: Path) -> Iterator[str]:
    """From the text, since a `table` may stand in any expression, drawn this time or not."""
    if isinstance(content, dict | list):
        for each in content.values() if isinstance(content, dict) else content:
            yield from _data_files(each, source)
        return
    for name in _QUOTED.findall(" ".join(_TABLE.findall(uncurled(str(content))))):
        if (source.parent / name).is_file():
            yield posixpath.normpath(name)
