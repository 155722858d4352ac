"""A student's report."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from grader.exercises.assignment import Assignment
from grader.exercises.proof_parts import TheoremPart
from grader.reports.feedback import Feedback, Tutor
from grader.reports.pages import page
from grader.reports.questions import TypesetProblem, Typesetter
from grader.reports.records import Marked


@dataclass(slots=True)
class _Section:
    title: Markup
    text: str
    parts: Sequence[Feedback]


class Reporter:
    """Typesets what all students share once, and then writes any number of reports."""

    def __init__(self, assignment: Assignment, *, solutions: bool = False) -> None:
        self._title, self._solutions = assignment.title, solutions
        self._has_proofs = any(isinstance(x, TheoremPart) for x in assignment.parts.values())
        self._typesetter = Typesetter()
        self._problems = [*map(self._typesetter, assignment.problems)]

    def report(self, marked: Marked) -> str:
        problems = [self._section(problem, marked) for problem in self._problems]
        shared = {"title": self._title, "has_proofs": self._has_proofs}
        return page("report.html", marked=marked, problems=problems, **shared)

    def _section(self, shared: TypesetProblem, marked: Marked) -> _Section:
        results = marked.result.parts
        variant = marked.variants.get(shared.source.id, shared.source)
        if variant is None:  # any numbers that we showed would be somebody else's
            parts = [Feedback(part.label, results[part.label]) for part in shared.parts]
            return _Section(shared.title, "", parts)
        problem = shared if variant is shared.source else self._typesetter(variant)
        tutor = Tutor(problem.parts, results, solutions=self._solutions)
        return _Section(problem.title, problem.text, [*map(tutor.teach, problem.parts)])
