"""A worked solution: titled steps of sentences and formulas, and the answer that they reach."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from grader.keys.messages import Message
from grader.notation.tree import Node


class Line(Message):
    """A sentence, with formulas in it."""

    is_displayed = False


class Formula(Line):
    """Formulas that are set on a line of their own."""

    is_displayed = True


@dataclass(frozen=True)
class Step:
    title: str
    lines: Sequence[Line]

    def __str__(self) -> str:
        indented = (" " * (7 if line.is_displayed else 3) + str(line) for line in self.lines)
        return "\n".join([self.title, *indented])


@dataclass(frozen=True)
class Solution:
    """`typed` is `answer` as a student could type it, and empty where there is no answer."""

    steps: Sequence[Step]
    answer: Node | None
    typed: str

    def __str__(self) -> str:
        steps = [f"{number}. {step}" for number, step in enumerate(self.steps, 1)]
        return "\n".join(steps + [f"Answer: {self.typed}"] * bool(self.typed))
