"""`grader new`: the text of a commented, working file to start from."""

from __future__ import annotations

import json
import os
import secrets
from collections.abc import Sequence
from pathlib import Path
from string import Template

from grader.exercises.finding import problem_files, reference_to
from grader.exercises.loading import BANK
from grader.files import read_text, shipped

ASSIGNMENT = "assignment"
_A_PROBLEM = "bank:lesson/insurer"


def kinds() -> dict[str, str]:
    """Each with what it is for, which is the first line of its file."""
    starts = sorted((shipped("templates") / "new").glob("*.yaml"))
    return {path.stem: read_text(path).split("\n")[0].removeprefix("# ") for path in starts}


def start_of(kind: str) -> str:
    return read_text(shipped("templates") / "new" / f"{kind}.yaml")


def assignment_of(path: Path, problems: Sequence[str]) -> str:
    """The problems keep the order in which they are named. Raises `ProblemError`."""
    files = [file for each in problems or [_A_PROBLEM] for file in problem_files([each])]
    references = dict.fromkeys(_as_seen_from(path.parent, file) for file in files)
    return Template(start_of(ASSIGNMENT)).substitute(
        title=_quoted(path.stem),
        problems="\n".join(f"  - {_quoted(reference)}" for reference in references),
        seed=secrets.token_hex(16),
    )


def _as_seen_from(folder: Path, file: Path) -> str:
    if (reference := reference_to(file)).startswith(BANK):
        return reference
    return Path(os.path.relpath(file.parent.resolve() / file.name, folder.resolve())).as_posix()


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
