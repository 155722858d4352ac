"""A checked proof as rows for a page or a terminal: a row to a step."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from grader.keys.messages import Piece
from grader.notation.tree import Node, Relation, continuation

if TYPE_CHECKING:
    from grader.proofs.steps import Step

# For each status, its mark and what a student is told.
_STATUSES = {
    "proved": ("✓", "Proved"),
    "assumed": ("·", "Assumed"),
    "refuted": ("✗", "False"),
    "ill-formed": ("✗", "Has no meaning as it stands"),
    "too-large": ("!", "Too large a step"),
    "unproved": ("?", "Neither proved nor refuted"),
    "unreadable": ("?", "Not understood"),
}
_IN_DOUBT = "?", "Fails as it was read, though text that was not understood may put it right"


@dataclass(frozen=True, slots=True)
class Row:
    step: Step
    number: str  # of its line, unless the row above is of the same one
    reading: Sequence[Piece]
    mark: str
    title: str
    has_new_values: bool  # whether its counterexample is other than that of the row above

    @property
    def tone(self) -> str:
        return "unproved" if self.step.is_in_doubt else self.step.status

    @property
    def is_as_typed(self) -> bool:
        """Whether there is no reading to show."""
        return not self.reading or self.step.is_a_remark

    @property
    def complaint(self) -> str:
        return "" if self.step.status.is_sound else f"{self.title}. {self.detail}".rstrip()

    @property
    def detail(self) -> str:
        note = self.step.note
        sentence = re.sub(r"^(the|this|an?|it|only|no)(?= [a-z])", lambda x: x[0].title(), note)
        return sentence if not note or note.endswith((".", ".’")) else f"{sentence}."


def rows_of(steps: Sequence[Step]) -> Iterator[Row]:
    for above, step in zip([None, *steps], steps, strict=False):
        number = "" if above and above.line == step.line else str(step.line)
        mark, title = _IN_DOUBT if step.is_in_doubt else _STATUSES[step.status]
        yield Row(step, number, _reading(step, above), mark, title, _values(step) != _values(above))


def _values(step: Step | None) -> list[Node]:
    return step.counterexample.values if step and step.counterexample else []


def _reading(step: Step, above: Step | None) -> Sequence[Piece]:
    """A link that holds is set as in a chain. One that does not shows both of its sides."""
    match above and above.reading, step.reading:
        case [*before, Relation([*_, last])], [*opening, Relation([left, right], [sign])]:
            if (opening, left) == (before, last) and step.status.is_sound:
                return [continuation(sign, right)]
    return step.reading
