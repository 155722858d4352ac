"""Keys for several principal components at once: in order, as a subspace, or as a matrix."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations
from math import hypot

import numpy as np

from grader.derive.spectra import spectrum
from grader.derive.subspaces import Subspace
from grader.exact.arrays import Matrix, Value, Vector, Vectors
from grader.exact.leaves import parameter
from grader.exact.rounding import Rule
from grader.exact.typed import Typed
from grader.keys.eigenvectors import eigenspace_of, not_an_eigenvector
from grader.keys.fitting import Floats
from grader.keys.fixed import TRANSPOSED
from grader.keys.frames import Demand, Frame
from grader.keys.independence import are_independent, most_independent
from grader.keys.key import Assessment, Key, faulted
from grader.keys.messages import Message
from grader.keys.mistakes import Mistake
from grader.keys.vector_lists import gathered, outside
from grader.reading.shapes import Shape
from grader.words import ordinal

WRONG_ORDER = Mistake("wrong-order", Message("They are right, but the largest goes first."))


def _zero(matrix: Matrix) -> Vector:
    return Vector.zero(matrix.width, matrix.basis)


class PrincipalDirections(Frame):
    count_is_given = True

    def __init__(self, matrix: Matrix, count: int) -> None:
        spectrum(matrix).kth(count)
        self.matrix, self.ranked = matrix, spectrum(matrix).descending
        spaces = [each.space for each in self.ranked[:count]]
        super().__init__(spaces, Demand.ORTHONORMAL, _zero(matrix))

    def diagnose(self, typed: Typed, rule: Rule) -> Assessment:
        rows = typed.rows()
        homes = [eigenspace_of(self.matrix, row) for row in rows]
        if len(rows) == len(self.spaces) and all(homes):
            places = [self.ranked.index(home) for home in homes if home]
            if places != sorted(places):
                by_place = sorted(zip(places, rows, strict=True), key=lambda pair: pair[0])
                ordered = self.assess(gathered([row for _, row in by_place]), rule)
                if ordered.meant is not None:
                    return faulted(WRONG_ORDER, *ordered.mistakes)
        return super().diagnose(typed, rule)

    def strays(self, rows: Sequence[Typed]) -> list[Mistake]:
        found = {}
        if len(rows) > len(self.spaces):
            found["wrong-shape"] = Message("Only {count} are asked for.", count=len(self.spaces))
        for k, (row, due) in enumerate(zip(rows, self.ranked, strict=False), 1):
            if isinstance(row.value, Vector) and row.value.is_zero():
                return []
            if (home := eigenspace_of(self.matrix, row)) is None:
                mistake = not_an_eigenvector(self.matrix, row, f"{ordinal(k)} vector w")
                found.setdefault(mistake.name, mistake.message)
            elif home is not due:
                words = (
                    "Your {place} vector is an eigenvector for {value}, which is not the one due."
                )
                found.setdefault(
                    "wrong-component", Message(words, place=ordinal(k), value=home.value)
                )
        if any(not are_independent(gathered(pair)) for pair in combinations(rows, 2)):
            found["repeated-direction"] = Message("Two of your vectors lie along one line.")
        return [Mistake(name, message) for name, message in found.items()]

    def reasons(self, typed: Typed, meant: Value) -> list[Message]:
        values = Vector(each.value for each in self.ranked[: len(self.spaces)])
        words = "Your vectors are orthonormal eigenvectors of {S}, for {values} in turn."
        return [Message(words, S=self.matrix.name, values=values)]


class BestSpaces:
    """The subspaces of one dimension that keep the most variance.

    Each is all of `core`, and `extra` dimensions out of `tie`.
    """

    def __init__(self, matrix: Matrix, dimension: int) -> None:
        last, ranked = spectrum(matrix).kth(dimension), spectrum(matrix).descending
        above = dict.fromkeys(ranked[: ranked.index(last)])
        self.core = Subspace.orthogonal_sum([each.space for each in above], _zero(matrix))
        self.tie, self.extra = last.space, dimension - self.core.dimension
        self.whole = Subspace.orthogonal_sum([self.core, self.tie], self.core.zero)
        self.is_unique = self.extra == self.tie.dimension
        self.example = self._with(self.tie.basis[: self.extra])

    def _with(self, tied: Sequence[Vector]) -> Subspace:
        return Subspace.orthogonal_sum([self.core, Subspace(tied, self.core.zero)], self.core.zero)

    def general(self) -> Subspace:
        """Any of them, in parameters."""
        tie = self.tie
        return self._with(
            [tie.combination(parameter() for _ in tie.basis) for _ in range(self.extra)]
        )

    def nearest(self, vectors: Sequence[Vector]) -> Subspace | None:
        """The one that comes closest to holding these vectors."""
        chosen = most_independent([self.tie.project(vector) for vector in vectors], self.extra)
        return self._with(chosen) if len(chosen) == self.extra else None


class BestSubspace(Frame):
    count_is_given = True

    def __init__(self, matrix: Matrix, dimension: int) -> None:
        self.best = BestSpaces(matrix, dimension)
        super().__init__([self.best.example] * dimension, Demand.INDEPENDENT, _zero(matrix))

    @property
    def has_one_span(self) -> bool:
        return self.best.is_unique

    def distance(self, value: Value) -> float:
        assert isinstance(value, Vectors)
        beyond = hypot(*map(self.best.whole.distance, value.rows))
        if self.best.is_unique or not all(map(self.best.core.residual, value.rows)):
            return beyond
        tied = np.array([self.best.core.residual(row) for row in value.rows])
        return max(beyond, hypot(*np.linalg.svd(tied, compute_uv=False)[self.best.extra :]))

    def estimate(self, point: Floats) -> Floats | None:
        return super().estimate(point) if self.best.is_unique else None

    def nearest(self, value: Value) -> Vectors | None:
        assert isinstance(value, Vectors)
        if self.best.is_unique:
            return super().nearest(value)
        space = self.best.nearest(value.rows)
        return None if space is None else self.listed([*map(space.project, value.rows)])

    def strays(self, rows: Sequence[Typed]) -> list[Mistake]:
        if found := outside(rows, self.best.whole):
            return found
        if len(rows) < len(self.spaces) or not are_independent(gathered(rows)):
            return []
        if len(rows) > len(self.spaces):
            words = "Your vectors span more than {size} dimensions."
            return [Mistake("wrong-shape", Message(words, size=len(self.spaces)))]
        words = "Your subspace misses a direction that has more variance than one it holds."
        return [Mistake("wrong-component", Message(words))]

    def reasons(self, typed: Typed, meant: Value) -> list[Message]:
        words = "Your vectors span eigenvectors of the {size} largest eigenvalues."
        tie = "" if self.best.is_unique else " Because of a tie, other subspaces are as good."
        return [Message(words + tie, size=len(self.spaces))]

    def possibilities(self) -> Sequence[Value]:
        if self.best.is_unique:
            return super().possibilities()
        return Frame.basis_of(self.best.general()).possibilities()


class BestRank(Key):
    """The matrix with its rows projected onto a best subspace, where a tie leaves a choice."""

    def __init__(self, matrix: Matrix, best: BestSpaces) -> None:
        self.matrix, self.best = matrix, best
        self.shape = Shape("matrix", matrix)

    @cached_property
    def example(self) -> Matrix:
        return rows_projected(self.matrix, self.best.example)

    def nearest(self, value: Value) -> Matrix | None:
        assert isinstance(value, Matrix)
        space = self.best.nearest(value.rows)
        return None if space is None else rows_projected(self.matrix, space)

    def misshapen(self, typed: Typed, rule: Rule) -> Assessment:
        if isinstance(typed.value, Matrix):
            turned = typed.transposed()
            if self.match(turned, rule).closeness.passes:
                return faulted(TRANSPOSED)
        return super().misshapen(typed, rule)

    def objections(self, typed: Typed, rule: Rule) -> list[Message]:
        return [Message("Your matrix has too high a rank, or another of that rank is nearer.")]

    def reasons(self, typed: Typed, meant: Value) -> list[Message]:
        return [Message("No matrix of that rank is nearer. Because of a tie, others are as near.")]


def rows_projected(matrix: Matrix, space: Subspace) -> Matrix:
    return Matrix.from_rows([space.project(row) for row in matrix.rows])
