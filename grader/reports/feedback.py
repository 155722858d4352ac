"""What a student is told of each answer, and how much of the key that may give away."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from grader.exercises.parts import Part
from grader.exercises.results import PartResult
from grader.keys.directions import Direction
from grader.keys.messages import Piece
from grader.reports.drawing import Drawing, drawn
from grader.reports.prose import prose
from grader.reports.questions import TypesetPart, pieces_of


@dataclass(slots=True)
class Feedback:
    """On one part, for feedback.html. What the student may not see never reaches the template."""

    label: str
    result: PartResult
    question: str = ""
    drawing: Drawing | None = None
    hint: str = ""
    solution: str = ""

    @property
    def why(self) -> list[list[Piece]]:
        return [*map(pieces_of, self.result.account.messages)]


class Tutor:
    """For one student's work on one problem. `results` has every part's, by its label."""

    def __init__(
        self,
        parts: Sequence[TypesetPart],
        results: Mapping[str, PartResult],
        *,
        solutions: bool = False,
    ) -> None:
        self._results = results
        self._solved = {part.label for part in parts if solutions or results[part.label].solves}
        self._unsolved = [part for part in parts if part.label not in self._solved]

    def explain(self, part: TypesetPart) -> Feedback:
        """Why it got its mark, and no more."""
        result = self._results[part.label]
        return Feedback(part.label, result, drawing=self._drawing(result))

    def teach(self, part: TypesetPart) -> Feedback:
        """With the question, and the hint or the solution if the answer calls for one."""
        feedback = self.explain(part)
        feedback.question, feedback.solution = part.question, self._solution(part)
        if feedback.result.verdict.loses_marks:
            feedback.hint = prose(part.source.hint)
        return feedback

    def _drawing(self, result: PartResult) -> Drawing | None:
        if not (figure := result.account.figure):
            return None
        # The ellipse has every principal direction for an axis, so one right one does not earn it.
        return drawn(figure, with_ellipse=not any(map(_asks_for_a_direction, self._unsolved)))

    def _solution(self, part: TypesetPart) -> str:
        if not self._unsolved:
            return part.worked_solution
        return part.solution if self._solved.issuperset([part.label, *part.builds_on]) else ""


def _asks_for_a_direction(part: TypesetPart) -> bool:
    return isinstance(part.source, Part) and isinstance(part.source.key, Direction)
