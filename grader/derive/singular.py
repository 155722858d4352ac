"""Singular values and their spaces, from the spectrum of AᵀA."""

from __future__ import annotations

from functools import cached_property, lru_cache

from grader.derive.spectra import spectrum
from grader.derive.statistics import scatter
from grader.derive.subspaces import Grid, Subspace
from grader.exact.arrays import Matrix, Vector
from grader.exact.balls import is_real
from grader.exact.decide import is_zero
from grader.exact.elementary import sqrt
from grader.exact.errors import Undefined
from grader.exact.surds import ONE, ZERO, Surd


class SingularSystem:
    def __init__(self, matrix: Matrix) -> None:
        if not all(map(is_real, matrix.entries)):
            raise Undefined("the matrix must be real")
        self.matrix, self.gram = matrix, scatter(matrix)
        self._ranked = spectrum(self.gram).descending
        roots = {each: sqrt(each.value) for each in self._ranked}
        self.values = [roots[each] for each in self._ranked[: matrix.height]]
        self.rank = sum(not is_zero(value) for value in self.values)
        self.left_zero = Vector.zero(matrix.height, matrix.basis)
        self.right_zero = Vector.zero(matrix.width, matrix.basis)
        self.partner = lru_cache(maxsize=64)(self._partner)
        self.middle = lru_cache(maxsize=8)(self._middle)
        self.listed = lru_cache(maxsize=8)(self._listed)

    def _middle(self, height: int, width: int, squared: bool = False) -> Matrix:
        values = [each.value for each in self._ranked] if squared else self.values
        entries = (values[i] if i == j else ZERO for i in range(height) for j in range(width))
        return Matrix(entries, height, width)

    def _listed(self, count: int, squared: bool) -> Vector:
        return Vector(self.middle(count, count, squared).diagonal_entries)

    def _partner(self, k: int, right: Vector) -> Vector:
        """The left vector that goes with the k-th right one, counted from 0."""
        # Taking the root that makes it a unit vector out first leaves rational arithmetic.
        root = next((entry for entry in right.entries if isinstance(entry, Surd)), ONE)
        return self.matrix.times(right.scaled(ONE / root)).scaled(root / self.values[k])

    @cached_property
    def isometry(self) -> Grid | None:
        """UVᵀ in floating point. It takes each right vector to its partner, with no division."""
        left, right = (
            Subspace.orthogonal_sum([*dict.fromkeys(spaces[: self.rank])], spaces[0].zero).units
            for spaces in (self.left_spaces, self.right_spaces)
        )
        return None if left is None or right is None else left.T @ right

    @cached_property
    def right_spaces(self) -> list[Subspace]:
        """One for each column of the full V."""
        return [each.space for each in self._ranked]

    @cached_property
    def left_spaces(self) -> list[Subspace]:
        """One for each column of the full U."""
        images = {
            space: Subspace([self.matrix.times(v) for v in space.basis], self.left_zero)
            for space in self.right_spaces[: self.rank]
        }
        rest = Subspace.null_space_of(self.matrix.transposed())
        return [
            *(images[space] for space in self.right_spaces[: self.rank]),
            *[rest] * rest.dimension,
        ]


def singular_system(matrix: Matrix) -> SingularSystem:
    return matrix.derived(SingularSystem)
