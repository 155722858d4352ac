"""What is handed out: a page of problems, its answer sheet, and its solutions."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence

from grader.exercises.problem import Problem
from grader.reports.pages import page
from grader.reports.plain import one_line
from grader.reports.questions import TypesetProblem

_NEEDS_NO_QUOTES = re.compile(r"\w[\w.,'@+ -]*")


class Paper:
    """`notes` go under the problems' titles, by their ids."""

    def __init__(
        self,
        title: str,
        problems: Sequence[Problem],
        student: str = "",
        notes: Mapping[str, str] | None = None,
        typeset: Callable[[Problem], TypesetProblem] = TypesetProblem,
    ) -> None:
        self.title, self.student, self.notes = title, student, notes or {}
        self.problems = [*map(typeset, problems)]

    def questions(self) -> str:
        return page("paper.html", title=self.title, paper=self, with_solutions=False)

    def solutions(self) -> str:
        return page("paper.html", title=f"{self.title}: solutions", paper=self, with_solutions=True)

    def answer_sheet(self) -> str:
        return page("answers.txt", paper=self, one_line=one_line, quoted=quoted)


def quoted(text: str) -> str:
    """As a sheet must have it to read it back: `a # b` would lose its end."""
    is_plain = not text or _NEEDS_NO_QUOTES.fullmatch(text)
    return text if is_plain else "'" + text.replace("'", "''") + "'"
