"""Marks that people gave, in a plain file that is only ever added to."""

import re
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from textwrap import indent
from typing import Annotated, Self

import pydantic
import yaml
from filelock import FileLock

from grader.course.calls import read_run
from grader.course.outbox import write_whole, writing_to
from grader.exercises.documents import Document
from grader.exercises.errors import ProblemError
from grader.exercises.schema import Amount
from grader.files import DECISIONS, read_text, shipped
from grader.reports.plain import marks

FORMAT = 1

_HEADING = f"""\
# Marks that people gave. Every run of ‘grader grade’ applies them, a later one over an earlier.
# To withdraw one, delete its entry.
format: {FORMAT}
decisions:
"""
_NO_ENTRIES = re.compile(r"(?<=^decisions:) *\[\]", re.MULTILINE)
_FIRST_DASH = re.compile(r"^ *(?=- )", re.MULTILINE)


class Case(pydantic.BaseModel, extra="forbid"):
    """An answer, with all that its mark rests on. Without a `student`, it is anybody's."""

    part: str
    student: str = ""
    sender: str = ""  # the id that the work came with, as a roster may change `student`
    answer: str
    after: dict[str, str] = {}  # their earlier answers
    givens: str = ""  # a digest
    unread: str = ""  # a digest of the files or stray text that they handed in with it


class Decision(Case):
    """A `score`, or the answer as a person reads it, to be marked like any other."""

    score: Amount | None = None
    out_of: Amount | None = None
    read_as: str = ""
    key: str = ""  # the part's `answer` when the score was given
    by: Annotated[str, pydantic.Field(min_length=1)]
    why: str = ""
    when: str = ""

    @pydantic.model_validator(mode="after")
    def _is_complete(self) -> Self:
        if (self.score is None) != bool(self.read_as):
            raise ValueError("it have either ‘score’ or ‘read_as’ in each entry")
        if self.score is not None and (self.out_of is None or self.score > self.out_of):
            raise ValueError("it give each ‘score’ an ‘out_of’ that is no smaller")
        return self

    @property
    def credit(self) -> Fraction:
        """A share, so that it holds when the part's points change."""
        return (self.score or 0) / self.out_of if self.out_of else Fraction(1)

    def __str__(self) -> str:
        given = f"gave {marks(float(self.score or 0))} of {marks(float(self.out_of or 0))}"
        what = f"read it as ‘{self.read_as}’" if self.read_as else given
        return f"{self.by} {what}" + f" ({self.why})" * bool(self.why)


class _File(pydantic.BaseModel, extra="forbid"):
    format: int
    decisions: Annotated[list[Decision], pydantic.BeforeValidator(lambda given: given or [])] = []


def decisions_path(assignment: Path, out: Path) -> Path:
    """Raises `ProblemError` if they were left behind when the assignment was renamed."""
    path = _place(assignment, out)
    if not path.exists() and (run := read_run(out)):
        former = run.call.start / run.call.assignment
        if not former.exists() and (left := _place(former, out)).exists():
            cause = f"the last run into ‘{out}’ used these decisions, and their assignment is gone"
            raise ProblemError(cause, left, fix=f"Rename this to ‘{path}’, or use another --out.")
    return path


def _place(assignment: Path, out: Path) -> Path:
    """Beside the assignment, where clearing the output out cannot lose it."""
    is_ours = assignment.resolve().is_relative_to(shipped("problems").resolve())
    return (out if is_ours else assignment.parent) / f"{assignment.stem}{DECISIONS}"


def read_decisions(path: Path) -> list[Decision]:
    """Raises `ProblemError`, since to pass over a damaged entry would change a mark."""
    if not path.exists():
        return []
    if path.is_file() and not path.stat().st_size:
        fix = "Restore it, or delete it to have no decisions."
        raise ProblemError("it is empty", path, fix=fix)
    document = Document(path)
    if (found := document.content.get("format", str(FORMAT))) != str(FORMAT):
        cause = f"these decisions have format {found}, and this grader reads format {FORMAT}"
        raise document.error(("format",), cause, "Upgrade grader.")
    return document.validated(_File).decisions


def add_decision(path: Path, decision: Decision) -> None:
    """The rest of the file stays as it is, with any comments. Two people may review at once."""
    with writing_to(path), FileLock(path.with_name(f".{path.name}.lock")):
        earlier = read_decisions(path)
        text = _NO_ENTRIES.sub("", read_text(path)) if path.exists() else _HEADING
        margin = dash[0] if (dash := _FIRST_DASH.search(text)) else ""
        content = f"{text.rstrip()}\n\n{indent(_entry(decision), margin)}".encode()
        write_whole(path, content, check=lambda draft: _check(draft, [*earlier, decision], path))


def _check(draft: Path, expected: Sequence[Decision], path: Path) -> None:
    try:
        is_whole = read_decisions(draft) == expected
    except ProblemError:
        is_whole = False
    if not is_whole:
        fix = "End it with the line ‘decisions:’ and the entries, each under its own ‘- ’."
        raise ProblemError("the decision cannot be added to this file", path, fix=fix)


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)

    def represent_amount(self, amount: Fraction) -> yaml.ScalarNode:
        decimal = marks(float(amount))
        text = decimal if Fraction(decimal) == amount else str(amount)
        return self.represent_scalar(self.resolve(yaml.ScalarNode, text, (True, False)), text)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(Fraction, _Dumper.represent_amount)


def _entry(decision: Decision) -> str:
    fields = {k: v for k, v in decision if k == "answer" or v not in ("", None, {})}
    return yaml.dump([fields], Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10**6)
