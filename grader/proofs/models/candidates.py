"""Values to try for a symbol. In one model they share eigenvectors, so hypotheses often hold."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from flint import fmpq

from grader.chance.dice import Dice
from grader.exact.arrays import Matrix, Vector
from grader.exact.errors import Undecided, Undefined
from grader.exact.surds import ONE, ZERO
from grader.proofs.kernel.terms import OUTCOMES, SCALAR, Sort, Symbol, Term
from grader.proofs.models.costs import cost_of
from grader.proofs.models.evaluating import (
    Model,
    complement,
    projector_onto,
    sizes_of,
    whole,
    zero_like,
)
from grader.proofs.models.matrices import as_column, diagonal, filled, reflection

_LARGEST = (2, 2, 2, 2, 2, 2, 3, 1, 2, 3, 3, 2, 3, 2, 1, 3, 2, 3, 4, 2, 3, 3, 1, 4)
# Each has as many singular values as its theme's dimension, and then a shift of their squares.
_FIRST_SPECTRA = [
    (2, 1, 0),
    (1, 0, 0),
    (1, 1, 0),
    (1, 0, -2),
    (1, 0, 1),
    (2, 1, -2),
    (2, 1, 0, 0),
    (1, 0),
    (2, 1, 0),
    (2, 1, 1, 0),
]
FIRST_PLAIN = len(_FIRST_SPECTRA)
_MOST_MEMBERS = 16
_MIRRORS: dict[int, list[tuple[int, ...]]] = {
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


class Spent(Undecided):
    """A theme's allowance has run out."""


class Theme:
    """One model's frames and eigenvalues, and a count of the work that is done for it.

    A plain theme, as the first few are, has the axes as its frame and keeps to whole numbers.
    """

    def __init__(self, number: int, *labels: str, allowance: int = 20_000) -> None:
        self.number, self.dice = number, Dice("model", str(number), *labels)
        self.allowance, self.spent = allowance, 0
        self.largest = _LARGEST[number % len(_LARGEST)]
        self.is_plain = number < FIRST_PLAIN or number % 3 == 0
        self.roots, self.spectrum = _spectrum(number, self.largest)

    def spend(self, relation: Term, model: Model) -> None:
        """For evaluating it once."""
        self.spent += cost_of(relation, model)
        if self.spent > self.allowance:
            raise Spent("this takes too long")

    def frame(self, size: int, which: int = 0) -> Matrix:
        """A rational orthogonal matrix."""
        if size not in _MIRRORS or (self.is_plain and not which):
            return reflection((0,) * size)
        if self.is_plain:
            return reflection((1, self.dice.sign(), *[0] * (size - 2)))
        return reflection(_MIRRORS[size][(self.number // 3 + which) % len(_MIRRORS[size])])

    def value(self, symbol: Symbol, model: Model) -> Any:
        if symbol is OUTCOMES:
            return fmpq(4)
        if symbol.sort is Sort.INTEGER:
            usual = [*range(1, self.largest + 1), self.largest]
            return fmpq(self.dice.choice((0, -1, *usual * 4, self.largest + 1)))
        if symbol.span:
            indices = indices_of(symbol, model)
            return dict(zip(indices, self._members(symbol, len(indices), model), strict=True))
        return self._single(symbol, model)

    def extremes(self, symbol: Symbol, model: Model) -> Iterator[Any]:
        """One theme in six tries 0 first, and another a value that is at hand, or its negative."""
        if symbol.sort is Sort.INTEGER or self.number % 6 < 4:
            return
        is_drawn = self.number < FIRST_PLAIN or self.dice.integer(0, 1)
        if self.number % 6 == 5 and is_drawn:
            zero = zero_like(symbol, model)
            yield dict.fromkeys(indices_of(symbol, model), zero) if symbol.span else zero
        kind = symbol.sort, symbol.shape, symbol.span
        twins = [thing for x, thing in model.items() if (x.sort, x.shape, x.span) == kind]
        if self.number % 6 == 4 and twins and is_drawn:
            twin, can_turn = self.dice.choice(twins), symbol.sort is Sort.REAL and not symbol.span
            yield -twin if can_turn and self.number % 12 == 10 else twin

    def basis(self, symbol: Symbol, model: Model, *, in_order: bool) -> dict[int, Matrix]:
        """For a family of vectors: orthonormal ones, or as many as there is room for."""
        size, indices = sizes_of(symbol, model)[0], indices_of(symbol, model)
        columns = self.frame(size, 0 if in_order else self.dice.choice((0, 0, 1))).columns
        columns = columns if in_order else self.dice.shuffled(columns)
        return {j: as_column(columns[k % size]) for k, j in enumerate(indices)}

    def symmetric(self, size: int) -> Matrix:
        """The matrix that has this theme's eigenvalues and eigenvectors."""
        frame = self.frame(size)
        return frame @ diagonal(self.spectrum, size, size) @ frame.transposed()

    def _single(self, symbol: Symbol, model: Model) -> Any:
        if symbol.shape == SCALAR:
            usual = [*map(fmpq, [0, 1, -1, 2, 3, -2, *self.spectrum * 2])]
            return self.dice.choice(usual if self.is_plain else [*usual, ONE / 2, -ONE / 2])
        height, width = sizes_of(symbol, model)
        self.spent += height * width // 25 * 25  # nothing, in the usual sizes
        if symbol.sort is Sort.SPACE:
            return self._subspace(height, model)
        return self._matrix(height, width) if symbol.shape.columns else self._vector(height)

    def _small(self, height: int, width: int) -> Matrix:
        wide = (-1, 0, 1, 2) if self.is_plain else (-2, -1, 0, 1, 2, 3)
        entries = self.dice.choice(((0, 1), (-1, 0, 1, 1, 2), wide))
        return filled(height, width, lambda *_: self.dice.choice(entries))

    def _vector(self, size: int) -> Matrix:
        if self.dice.integer(0, 1) == 0:
            return self._small(size, 1)
        fitting = [each for each in _UNIT_WEIGHTS if len(each) <= (1 if self.is_plain else size)]
        weights = self.dice.choice(fitting)
        spread = self.dice.shuffled([*map(fmpq, weights), *[ZERO] * (size - len(weights))])
        length = fmpq(self.dice.choice((1, 1, 1, 1, 2)))
        return (self.frame(size) @ Matrix(spread, size, 1)).scaled(length)

    def _subspace(self, size: int, model: Model) -> Matrix:
        """It is spanned by, or perpendicular to, vectors and subspaces: some new, some at hand."""
        dice, things = self.dice, [*model.values()]
        things += (
            member for each in things[:] if isinstance(each, dict) for member in each.values()
        )
        at_hand = [x for x in things if isinstance(x, Matrix) and x.height == size]
        axes = [*map(as_column, self.frame(size).columns)]
        slanted = [self._small(size, 1) for _ in axes]
        pools = [axes, slanted, slanted, at_hand or axes, at_hand + axes]
        count = dice.choice((0, 1, 1, 1, 1, 2, 2, size - 1, size))
        is_leading = dice.integer(0, 3) == 0  # the span of the first eigenvectors
        chosen = (axes if is_leading else dice.shuffled(dice.choice(pools)))[:count]
        spanning = [Vector.zero(size), *(column for each in chosen for column in each.columns)]
        projector = projector_onto(Matrix.from_rows(spanning).transposed())
        return complement(projector) if dice.integer(0, 3) == 0 else projector

    def _matrix(self, height: int, width: int) -> Matrix:
        style = self.dice.integer(0, 9)
        if style < 3:
            return self._small(height, width)
        if style < 6:
            return self._patterned(height, width)
        flags = [self.dice.choice((0, 1, 1)) for _ in range(width)]
        middle = self.dice.choice([self.spectrum] * 4 + [self.roots, [1] * width, flags])
        left = self.frame(height, 0 if middle is self.spectrum else self.dice.choice((0, 1)))
        return left @ diagonal(middle, height, width) @ self.frame(width).transposed()

    def _patterned(self, height: int, width: int) -> Matrix:
        """Nilpotent, triangular, skew, an oblique projection, of rank 1, definite, or a cycle."""
        dice, step = self.dice, self.dice.choice((1, 1, -1, 2))
        u, v = ([dice.choice((0, 1, 1, -1, 2)) for _ in range(n)] for n in (height, width))
        patterns: list[Callable[[int, int], int]] = [
            lambda i, j: step * (j == i + 1),
            lambda i, j: u[i] if i == j else step * (i < j),
            lambda i, j: step * ((i < j) - (i > j)),
            lambda i, j: 0 if i else v[j] if j else 1,
            lambda i, j: u[i] * v[j],
            lambda i, j: 2 if i == j else step % 2 * step,
            lambda i, j: (i + 1) * (i == j),
            lambda i, j: (j == (i + 1) % width) * (-1 if step > 0 and not j else 1),
        ]
        return filled(height, width, dice.choice(patterns))

    def _members(self, symbol: Symbol, count: int, model: Model) -> Sequence[Any]:
        dice, size, style = self.dice, sizes_of(symbol, model)[0], self.dice.integer(0, 5)
        if style == 0 or symbol.shape.columns or not count:
            return [self._single(symbol, model) for _ in range(count)]
        if symbol.shape == SCALAR:
            values = [fmpq(dice.integer(-1, 2)) for _ in range(count)]
            return values if style < 4 else sorted(values, reverse=True)
        if count <= size and style > 3:
            return [*self.basis(symbol, model, in_order=style > 4).values()]
        rows = [*map(as_column, dice.shuffled(self._observations(count, size).rows))]
        if dice.integer(0, 1 if OUTCOMES in symbol.span else 7):
            return rows
        mean = filled(size, 1, lambda *_: 1)  # which leaves their covariance as it is
        return [row + mean for row in rows]

    def _observations(self, count: int, size: int) -> Matrix:
        """Rows whose scatter has this theme's eigenvectors. They may be centered."""
        if count in _CONTRASTS and self.dice.integer(0, 3) < (3 if count > size else 1):
            columns = [*_CONTRASTS[count], (0,) * count]
            if count == 4 and self.dice.integer(0, 1):  # or all such data would be alike
                columns[:3] = self.dice.shuffled(columns[:3])
            scores = filled(count, count, lambda i, j: columns[j][i])
        else:
            scores = self.frame(count, self.dice.choice((0, 1)))
        return scores @ diagonal(self.roots, count, size) @ self.frame(size).transposed()


def indices_of(family: Symbol, model: Model) -> range:
    """`v_1, …, v_p` may be empty, but takes it for granted that p is not negative."""
    first, last = (whole(end, model) for end in family.span)
    if not -1 <= last - first < _MOST_MEMBERS:
        raise Undefined("a family runs backwards, or is too long")
    return range(first, last + 1)


@lru_cache(maxsize=1024)
def _spectrum(number: int, size: int) -> tuple[list[int], list[int]]:
    """Singular values and eigenvalues, in falling order. Ties and zeros are common."""
    dice = Dice("theme", str(number))
    roots = sorted((dice.choice((0, 1, 1, 2, 2, 3)) for _ in range(size)), reverse=True)
    shift = dice.choice((0, 0, 0, 0, 1, -1, -2))
    if number < FIRST_PLAIN:
        *roots, shift = _FIRST_SPECTRA[number]
    return roots, [root * root + shift for root in roots]
