"""Subspaces, with orthogonal projection."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property

from grader.exact.arrays import Matrix, Vector, Vectors
from grader.exact.balls import as_complex
from grader.exact.decide import is_zero
from grader.exact.elementary import conjugate
from grader.exact.elimination import null_space
from grader.exact.surds import ZERO
from grader.exact.terms import Scalar, is_symbolic


class Subspace:
    """The span of independent vectors. `zero` fixes the space that it lies in."""

    def __init__(self, basis: Sequence[Vector], zero: Vector) -> None:
        self.basis, self.zero = list(basis), zero

    @classmethod
    def spanned_by(cls, vectors: Vectors) -> Subspace:
        zero = Vector([ZERO] * vectors.width, vectors.basis)
        space = cls([], zero)
        for vector in vectors.rows:
            if not space.contains(vector):
                space = space.extended(vector)
        return space

    @classmethod
    def null_space_of(cls, matrix: Matrix) -> Subspace:
        return cls(null_space(matrix), Vector([ZERO] * matrix.width, matrix.basis))

    @property
    def dimension(self) -> int:
        return len(self.basis)

    def as_vectors(self) -> Vectors:
        listed = Vectors.from_rows(self.basis, len(self.zero))
        listed.basis = self.zero.basis
        return listed

    @cached_property
    def _orthogonal(self) -> list[tuple[Vector, Vector]]:
        """Gram-Schmidt without roots: each vector u, with conj(u)/‖u‖²."""
        pairs: list[tuple[Vector, Vector]] = []
        for vector in self.basis:
            pairs.append(_with_dual(vector - _projection(vector, pairs, self.zero)))
        return pairs

    @cached_property
    def orthonormal_basis(self) -> list[Vector]:
        return [vector.normalized() for vector, _ in self._orthogonal]

    def extended(self, vector: Vector) -> Subspace:
        """With one more vector, which lies outside."""
        larger = Subspace([*self.basis, vector], self.zero)
        larger._orthogonal = [*self._orthogonal, _with_dual(vector - self.project(vector))]
        return larger

    def project(self, vector: Vector) -> Vector:
        if self.dimension == len(self.zero):
            return vector
        return _projection(vector, self._orthogonal, self.zero)

    def contains(self, vector: Vector) -> bool:
        return (vector - self.project(vector)).is_zero()

    def combination(self, weights: Iterable[Scalar]) -> Vector:
        return sum((v.scaled(c) for v, c in zip(self.basis, weights, strict=True)), self.zero)

    def perpendicular_to(self, vectors: Sequence[Vector]) -> Subspace:
        """The part of this space that is perpendicular to all the vectors."""
        products = [[vector.inner(member) for member in self.basis] for vector in vectors]
        rows = [Vector(row) for row in products if not all(map(is_zero, row))]
        if not rows:
            return self
        weights = null_space(Matrix.from_rows(rows))
        return Subspace([self.combination(each.entries) for each in weights], self.zero)

    def complement(self) -> Subspace:
        return Subspace.null_space_of(self.as_vectors().map(conjugate))

    def projector(self) -> Matrix:
        units = Matrix.identity(len(self.zero), self.zero.basis).columns
        return Matrix.from_rows([self.project(unit) for unit in units]).transposed()

    def is_far_from(self, vector: Vector) -> bool:
        """A quick no, in floating point: the angle is far more than any rounding explains."""
        if self._floats is None or any(map(is_symbolic, vector.entries)):
            return False
        point = [as_complex(entry) for entry in vector.entries]
        size = max(map(abs, point))
        if not 1e-100 < size < 1e100:
            return False
        along = (sum(a * b for a, b in zip(unit, point, strict=True)) for unit in self._floats)
        return sum(abs(x) ** 2 for x in along) < 0.5 * sum(abs(x) ** 2 for x in point)

    @cached_property
    def _floats(self) -> list[list[complex]] | None:
        if any(is_symbolic(entry) for vector in self.basis for entry in vector.entries):
            return None
        return [[as_complex(x).conjugate() for x in v.entries] for v in self.orthonormal_basis]


def _with_dual(vector: Vector) -> tuple[Vector, Vector]:
    mirror = vector.map(conjugate)
    length_squared = mirror.dot(vector)
    return vector, mirror.with_entries(entry / length_squared for entry in mirror.entries)


def _projection(vector: Vector, pairs: list[tuple[Vector, Vector]], zero: Vector) -> Vector:
    return sum((unit.scaled(dual.dot(vector)) for unit, dual in pairs), zero)
