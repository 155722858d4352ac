"""A student's report, and how much of the answer it may give away."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from grader.exercises.assignment import Assignment
from grader.exercises.parts import Part
from grader.exercises.proof_parts import TheoremPart
from grader.exercises.results import PartResult, Verdict
from grader.keys.directions import Direction
from grader.keys.messages import Piece
from grader.reports.drawing import Drawing, drawn
from grader.reports.pages import page
from grader.reports.prose import prose
from grader.reports.questions import TypesetPart, TypesetProblem, Typesetter, pieces_of
from grader.reports.records import Marked

_NEEDS_A_HINT = (Verdict.INCORRECT, Verdict.PARTIAL, Verdict.BLANK)


@dataclass(slots=True)
class _Answered:
    """One part of one report. What the student may not see never reaches the template."""

    label: str
    result: PartResult
    question: str = ""
    drawing: Drawing | None = None
    hint: str = ""
    solution: str = ""

    @property
    def why(self) -> list[list[Piece]]:
        return [*map(pieces_of, self.result.account.messages)]


@dataclass(slots=True)
class _Section:
    title: Markup
    text: str
    parts: Sequence[_Answered]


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
            parts = [_Answered(part.label, results[part.label]) for part in shared.parts]
            return _Section(shared.title, "", parts)
        problem = shared if variant is shared.source else self._typesetter(variant)
        return _Section(problem.title, problem.text, self._answered(problem.parts, results))

    def _answered(
        self, parts: Sequence[TypesetPart], results: Mapping[str, PartResult]
    ) -> list[_Answered]:
        solved = {part.label for part in parts if self._solutions or results[part.label].solves}
        # The ellipse has every principal direction for an axis, so one right one does not earn it.
        with_ellipse = all(part.label in solved for part in parts if _asks_for_a_direction(part))

        def solution(part: TypesetPart) -> str:
            if len(solved) == len(parts):
                return part.worked_solution
            return part.solution if solved.issuperset([part.label, *part.builds_on]) else ""

        return [_answered(p, results[p.label], solution(p), with_ellipse) for p in parts]


def _answered(part: TypesetPart, result: PartResult, solution: str, ellipse: bool) -> _Answered:
    figure = result.account.figure
    drawing = drawn(figure, with_ellipse=ellipse) if figure else None
    hint = prose(part.source.hint) if result.verdict in _NEEDS_A_HINT else ""
    return _Answered(part.label, result, part.question, drawing, hint, solution)


def _asks_for_a_direction(part: TypesetPart) -> bool:
    return isinstance(part.source, Part) and isinstance(part.source.key, Direction)
