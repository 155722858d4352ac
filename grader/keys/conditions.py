"""A relation between two exact values."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from grader.exact.arithmetic import alike
from grader.exact.arrays import Array, Value, entries_of
from grader.exact.balls import symbols_in
from grader.exact.decide import is_zero
from grader.exact.errors import DependsOnSymbol, Undefined
from grader.exact.ranges import is_never_zero, sign_everywhere
from grader.exact.terms import Scalar
from grader.keys.messages import Message
from grader.notation.tree import Node, Number, Relation

_SIGNS_THAT_HOLD = {"<": (-1,), "<=": (-1, 0), ">": (1,), ">=": (0, 1)}


@dataclass(frozen=True)
class Condition:
    left: Value
    relation: str
    right: Value
    sides: tuple[Node, Node]  # as the author wrote them

    @property
    def gaps(self) -> Sequence[Scalar]:
        """Left minus right, entry by entry."""
        left, right = map(entries_of, alike(self.left, self.right))
        return [a - b for a, b in zip(left, right, strict=True)]

    def holds(self) -> bool:
        if self.relation in ("=", "!="):
            return all(map(is_zero, self.gaps)) == (self.relation == "=")
        if self.relation not in _SIGNS_THAT_HOLD or isinstance(self.left, Array):
            raise Undefined(f"‘{self.relation}’ cannot compare these; use = or !=")
        return sign_everywhere(self.gaps[0]) in _SIGNS_THAT_HOLD[self.relation]

    def holds_throughout(self) -> bool:
        """Raises `DependsOnSymbol` if it holds for some values of a symbol only."""
        gaps = self.gaps
        sometimes = not all(map(is_zero, gaps)) and not any(map(is_never_zero, gaps))
        if sometimes and self.relation in ("=", "!="):
            raise DependsOnSymbol(f"the condition depends on {', '.join(symbols_in(*gaps))}")
        return self.holds()

    def account(self, opening: str, decimal: bool = False) -> Message:
        """The condition in place of `{condition}`, and then what its sides come to."""
        left, right = alike(self.left, self.right)
        words = "the left side is {left}"
        words += "." if isinstance(self.sides[1], Number) else " and the right side is {right}."
        written = Relation(list(self.sides), [self.relation])
        return Message(f"{opening} {words}", decimal, condition=written, left=left, right=right)
