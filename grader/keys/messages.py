"""Feedback: sentences with values in them, which are typeset only when somebody looks."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from string import Formatter
from typing import Any, Self

from grader.exact.arrays import Array, Value
from grader.exact.balls import as_complex
from grader.exact.display import as_tree
from grader.meter import ARITHMETIC
from grader.notation.tree import Name, Node
from grader.notation.typeset import to_text

Piece = str | Node
_WORK_FOR_A_VALUE = 500_000


class Message:
    """`Message("{S}w = {image}.", S="Σ", image=vector)`. A value may be text, a tree or exact.

    One that is costly may be given as a function, to be called if it is ever shown.
    """

    __slots__ = ("_pieces", "decimal", "template", "values")

    def __init__(self, template: str, /, decimal: bool = False, **values: Any) -> None:
        self.template, self.decimal, self.values = template, decimal, values
        self._pieces: list[Piece] | None = None

    @classmethod
    def literal(cls, text: str) -> Message:
        return cls("{text}", text=text)

    @classmethod
    def of(cls, pieces: Sequence[Piece]) -> Self:
        values: dict[str, Any] = {f"piece{k}": piece for k, piece in enumerate(pieces)}
        return cls("".join(f"{{{name}}}" for name in values), **values)

    @property
    def has_values(self) -> bool:
        return not all(isinstance(value, (str, int)) for value in self.values.values())

    def pieces(self) -> list[Piece]:
        """Text, and trees to be typeset."""
        if self._pieces is None:
            self._pieces = list(self._filled())
        return self._pieces

    def _filled(self) -> Iterator[Piece]:
        for text, field, _, _ in Formatter().parse(self.template):
            yield text
            if field:
                yield self._shown(self.values[field])

    def _shown(self, value: Piece | Value | int | Callable[[], Value | Node]) -> Piece:
        if isinstance(value, (str, int)):
            return str(value)
        if isinstance(value, Node):
            return value
        try:
            return ARITHMETIC.run(_WORK_FOR_A_VALUE, self._tree, value)
        except Exception:  # too large to show, say; the sentence still has its use
            return Name("…")

    def _tree(self, value: Value | Callable[[], Value | Node]) -> Node:
        shown = value() if callable(value) else value
        return shown if isinstance(shown, Node) else as_tree(shown, decimal=self.decimal)

    def __str__(self) -> str:
        return "".join(p if isinstance(p, str) else to_text(p) for p in self.pieces())


@dataclass(frozen=True)
class Figure:
    """A direction in the plane beside the matrix that acts on it, in floating point."""

    name: str
    matrix: tuple[float, ...]  # by rows
    direction: tuple[float, ...]

    @staticmethod
    def floats(array: Array) -> tuple[float, ...]:
        return tuple(as_complex(entry).real for entry in array.entries)
