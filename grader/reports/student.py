"""A student's report, and how much of the answer it may give away."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from grader.exact.errors import Undecided, Undefined
from grader.exercises.assignment import Assignment
from grader.exercises.parts import Part, Question
from grader.exercises.problem import Problem
from grader.exercises.results import PartResult, Verdict
from grader.keys.directions import Direction
from grader.keys.messages import Message, Piece
from grader.notation.errors import TooLarge
from grader.notation.tree import Node
from grader.reports.drawing import Drawing, drawn
from grader.reports.pages import page
from grader.reports.prose import phrase, prose
from grader.reports.records import Marked

_NEEDS_A_HINT = (Verdict.INCORRECT, Verdict.PARTIAL, Verdict.BLANK)


class Reporter:
    """Typesets what the author wrote once, and then writes any number of reports."""

    def __init__(self, assignment: Assignment, *, solutions: bool = False) -> None:
        self._title, self._solutions = assignment.title, solutions
        self._problems = [_TypesetProblem(problem) for problem in assignment.problems]

    def report(self, marked: Marked) -> str:
        results = marked.result.parts
        problems = [(each, each.answered(results, self._solutions)) for each in self._problems]
        return page("report.html", title=self._title, marked=marked, problems=problems)


@dataclass(slots=True)
class _Answered:
    """One part of one report. What the student may not see never reaches the template."""

    label: str
    question: Markup
    result: PartResult
    why: Sequence[Sequence[Piece]]
    drawing: Drawing | None
    hint: Markup
    solution: Markup


class _TypesetProblem:
    def __init__(self, problem: Problem) -> None:
        self.title, self.text = phrase(problem.title), prose(problem.text)
        self._parts = [_TypesetPart(problem, part) for part in problem.parts.values()]
        self._directions = [each.label for each in self._parts if each.asks_for_a_direction]

    def answered(self, results: Mapping[str, PartResult], solutions: bool) -> list[_Answered]:
        solved = {each.label for each in self._parts if solutions or results[each.label].solves}
        # The ellipse has every principal direction for an axis, so one right one does not earn it.
        with_ellipse = solved.issuperset(self._directions)
        return [
            each.answered(results[each.label], solved.issuperset(each.disclosed), with_ellipse)
            for each in self._parts
        ]


class _TypesetPart:
    def __init__(self, problem: Problem, part: Question) -> None:
        self._part = part
        self.label = f"{problem.id}.{part.name}"
        self.asks_for_a_direction = isinstance(part, Part) and isinstance(part.key, Direction)
        # Its solution works from the right answers to the parts that it builds on.
        earlier = part.uses.values() if isinstance(part, Part) else ()
        self.disclosed = [f"{problem.id}.{each.name}" for each in (part, *earlier)]
        own = part.own_mistakes if isinstance(part, Part) else ()
        self._own_feedback = {each.message: phrase(str(each.message)) for each, _ in own}
        self._hint = prose(part.hint)

    def answered(self, result: PartResult, with_solution: bool, with_ellipse: bool) -> _Answered:
        figure = result.account.figure
        return _Answered(
            self.label,
            self._question,
            result,
            [self._pieces(message) for message in result.account.messages],
            drawn(figure, with_ellipse=with_ellipse) if figure else None,
            self._hint if result.verdict in _NEEDS_A_HINT else Markup(),
            self._solution if with_solution else Markup(),
        )

    def _pieces(self, message: Message) -> list[Piece]:
        own = self._own_feedback.get(message)
        return [own] if own else list(message.pieces())

    @cached_property
    def _question(self) -> Markup:
        part = self._part
        choices = {label: phrase(text) for label, text in part.choices.items()}
        ask = prose(part.ask)
        return Markup(page("question.html", ask=ask, choices=choices, accuracy=part.accuracy))

    @cached_property
    def _solution(self) -> Markup:
        wording = {"working": prose(self._part.solution), "rubric": prose(self._part.rubric)}
        follows = len(self.disclosed) > 1
        return Markup(page("solution.html", answer=self._answer(), follows=follows, **wording))

    def _answer(self) -> Node | None:
        try:
            return self._part.key.shown() if isinstance(self._part, Part) else None
        except (Undecided, Undefined, TooLarge):
            return None
