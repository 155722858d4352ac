"""Values to try for a symbol. In one model they share eigenvectors, so hypotheses often hold."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any

from flint import fmpq

from grader.chance.dice import Dice
from grader.exact.arrays import Matrix
from grader.exact.surds import ONE, ZERO
from grader.proofs.kernel.terms import OUTCOMES, SCALAR, Sort, Symbol
from grader.proofs.models.evaluating import Model, sizes_of, whole

MAX_DIMENSION = 4
_MIRRORS: dict[int, list[tuple[int, ...]]] = {
    1: [(1,)],
    2: [(1, 2), (2, -1)],
    3: [(1, 1, 1), (1, -1, 1), (1, 2, 0)],
    4: [(1, 1, 1, 1), (1, -1, 1, 1), (1, 1, 0, 1)],
}
_UNIT_WEIGHTS: list[tuple[int | fmpq, ...]] = [
    (1,),
    (-1,),
    (fmpq(3, 5), fmpq(4, 5)),
    (fmpq(-4, 5), fmpq(3, 5)),
    (fmpq(2, 3), fmpq(-1, 3), fmpq(2, 3)),
]
# Columns that are perpendicular to each other and sum to 0.
_CONTRASTS: dict[int, list[tuple[int, ...]]] = {
    2: [(1, -1)],
    3: [(1, 1, -2), (1, -1, 0)],
    4: [(1, 1, -1, -1), (1, -1, 1, -1), (1, -1, -1, 1)],
}


class Theme:
    """One model's frames and eigenvalues. The first few have the smallest numbers."""

    def __init__(self, number: int, *labels: str) -> None:
        dice, self.dice = Dice("theme", str(number)), Dice("model", str(number), *labels)
        self._number = number
        self.largest = (2, 2, 2, 2, 3, 2, 1, 3, 3, 2, 3, 4)[number % 12]
        self.is_plain = number < 4 or number % 5 == 0
        self.roots = sorted(
            (dice.choice((0, 1, 1, 2, 2, 3)) for _ in range(self.largest)), reverse=True
        )
        shift = dice.choice((0, 0, 0, 0, 1, -1, -2))
        self.spectrum = [root * root + shift for root in self.roots]
        self._frames: dict[tuple[int, int], Matrix] = {}

    def frame(self, size: int, which: int = 0) -> Matrix:
        """A rational orthogonal matrix."""
        if (size, which) not in self._frames:
            is_plain = size > MAX_DIMENSION or (self.is_plain and not which)
            self._frames[size, which] = (
                Matrix.identity(size)
                if is_plain
                else _reflection(Dice(str((self._number, size, which))).choice(_MIRRORS[size]))
            )
        return self._frames[size, which]

    def value(self, symbol: Symbol, model: Model) -> Any:
        dice = self.dice
        if symbol is OUTCOMES:
            return fmpq(4)
        if symbol.sort is Sort.INTEGER:
            return fmpq(
                dice.choice(
                    (0, -1, *[*range(1, self.largest + 1), self.largest] * 4, self.largest + 1)
                )
            )
        if symbol.span:
            indices = range(whole(symbol.span[0], model), whole(symbol.span[1], model) + 1)
            return dict(zip(indices, self.members(symbol, indices, model), strict=True))
        return self.single(symbol, model)

    def single(self, symbol: Symbol, model: Model) -> Any:
        height, width = sizes_of(symbol, model)
        if symbol.shape == SCALAR:
            return self.dice.choice([*map(fmpq, [0, 1, -1, 2, 3, -2, *self.spectrum * 2]), ONE / 2])
        if symbol.sort is Sort.SPACE:
            frame = self.frame(height, self.dice.choice((0, 0, 1, 2)))
            return (
                frame
                @ _diagonal([self.dice.choice((0, 1)) for _ in range(height)], height, height)
                @ frame.transposed()
            )
        return self.matrix(height, width) if symbol.shape.columns else self.vector(height)

    def small(self, height: int, width: int) -> Matrix:
        entries = self.dice.choice(((0, 0, 1), (-1, 0, 1, 1, 2), (-2, -1, 0, 1, 2, 3)))
        return Matrix(
            (fmpq(self.dice.choice(entries)) for _ in range(height * width)), height, width
        )

    def vector(self, size: int) -> Matrix:
        if self.dice.integer(0, 2) == 0:
            return self.small(size, 1)
        weights = self.dice.choice([each for each in _UNIT_WEIGHTS if len(each) <= size])
        spread = self.dice.shuffled([*map(fmpq, weights), *[ZERO] * (size - len(weights))])
        return (self.frame(size) @ Matrix(spread, size, 1)).scaled(
            fmpq(self.dice.choice((1, 1, 1, 1, 2)))
        )

    def matrix(self, height: int, width: int) -> Matrix:
        dice = self.dice
        if dice.integer(0, 2) == 0:
            return self.small(height, width)
        flags = [dice.choice((0, 1, 1)) for _ in range(width)]
        middle = dice.choice(
            [self.spectrum, self.spectrum, self.spectrum, self.roots, [1] * width, flags]
        )
        left = self.frame(height, 0 if middle is self.spectrum else dice.choice((0, 1)))
        return left @ _diagonal(middle, height, width) @ self.frame(width).transposed()

    def members(self, symbol: Symbol, indices: range, model: Model) -> Sequence[Any]:
        dice, count, size = self.dice, len(indices), sizes_of(symbol, model)[0]
        style = dice.integer(0, 5)
        if style == 0 or symbol.shape.columns or not count:
            return [self.single(symbol, model) for _ in indices]
        if symbol.shape == SCALAR:
            values = [fmpq(dice.integer(-2, 3)) for _ in indices]
            return values if style < 4 else sorted(values, reverse=True)
        if count <= size and style > 2:
            columns = self.frame(size).columns
            rows = columns if style > 3 else dice.shuffled(columns)
            return [Matrix(row.entries, size, 1) for row in rows[:count]]
        return [Matrix(row.entries, size, 1) for row in self.observations(count, size).rows]

    def observations(self, count: int, size: int) -> Matrix:
        """Rows whose scatter has this theme's eigenvectors. They may be centered."""
        if count in _CONTRASTS and self.dice.integer(0, 2):
            columns = [*_CONTRASTS[count], (0,) * count]
            scores = Matrix(
                (fmpq(column[k]) for k in range(count) for column in columns), count, count
            )
        else:
            scores = self.frame(count, self.dice.choice((0, 1)))
        return scores @ _diagonal(self.roots, count, size) @ self.frame(size).transposed()


def _diagonal(values: Sequence[int], height: int, width: int) -> Matrix:
    padded = [*values, *[min(0, *values)] * height]
    return Matrix(
        (fmpq(padded[i] * (i == j)) for i in range(height) for j in range(width)), height, width
    )


@cache
def _reflection(normal: tuple[int, ...]) -> Matrix:
    column = Matrix(map(fmpq, normal), len(normal), 1)
    scale = 2 * ONE / sum(x * x for x in normal)
    return Matrix.identity(len(normal)) - (column @ column.transposed()).scaled(scale)
