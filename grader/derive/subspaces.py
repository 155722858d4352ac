"""Subspaces, with orthogonal projection."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from math import hypot
from operator import mul
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grader.derive.sizes import MAX_DIMENSION, check_dimension
from grader.exact.arrays import Matrix, Vector, Vectors
from grader.exact.balls import is_real
from grader.exact.decide import is_zero
from grader.exact.elementary import conjugate
from grader.exact.elimination import null_space
from grader.exact.surds import ONE
from grader.exact.terms import Scalar, is_symbolic

Grid = NDArray[Any]  # real or complex


class Subspace:
    """The span of independent vectors. `zero` fixes the space that it lies in."""

    eigen: tuple[Matrix, Scalar] | None = None  # if it is an eigenspace: of what, and for what

    def __init__(self, basis: Sequence[Vector], zero: Vector) -> None:
        self.basis, self.zero = list(basis), zero

    @classmethod
    def spanned_by(cls, vectors: Vectors) -> Subspace:
        zero = Vector.zero(vectors.width, vectors.basis)
        space = cls([], zero)
        for vector in vectors.rows:
            if not space.contains(vector):
                space = space.extended(vector)
        return space

    @classmethod
    def null_space_of(cls, matrix: Matrix) -> Subspace:
        check_dimension(matrix.width)
        return cls(null_space(matrix), Vector.zero(matrix.width, matrix.basis))

    @classmethod
    def orthogonal_sum(cls, spaces: Sequence[Subspace], zero: Vector) -> Subspace:
        """Of spaces that are perpendicular by construction, which is costly to prove again."""
        total = cls([vector for space in spaces for vector in space.basis], zero)
        total.orthogonal_pairs = [pair for space in spaces for pair in space.orthogonal_pairs]
        return total

    @property
    def dimension(self) -> int:
        return len(self.basis)

    def as_vectors(self) -> Vectors:
        listed = Vectors.from_rows(self.basis, len(self.zero))
        listed.basis = self.zero.basis
        return listed

    @cached_property
    def orthogonal_pairs(self) -> list[tuple[Vector, Vector]]:
        """Gram-Schmidt without roots: each vector u, with conj(u)/‖u‖²."""
        pairs: list[tuple[Vector, Vector]] = []
        for vector in self.basis:
            pairs.append(_with_dual(vector - _projection(vector, pairs, self.zero)))
        return pairs

    @cached_property
    def orthonormal_basis(self) -> list[Vector]:
        return [vector.normalized() for vector, _ in self.orthogonal_pairs]

    @cached_property
    def unit_vectors(self) -> tuple[Vector, Vector] | None:
        """The two that a real line has. Any other space has none, or infinitely many."""
        if self.dimension != 1 or not all(map(is_real, self.basis[0].entries)):
            return None
        plus, minus = self.orthonormal_basis[0], -self.orthonormal_basis[0]
        plus.home = minus.home = self
        return plus, minus

    def unit_towards(self, vector: Vector) -> Vector | None:
        """Of a real line's unit vectors, the nearer to this vector, if that can be told."""
        if self.unit_vectors is None or not (ours := self.unit_vectors[0].floats()):
            return None
        if not (theirs := vector.floats()):  # with symbols, the sign need not be one throughout
            return None
        return self.unit_vectors[sum(map(mul, ours, theirs)).real < 0]

    def extended(self, vector: Vector) -> Subspace:
        """With one more vector, which lies outside."""
        larger = Subspace([*self.basis, vector], self.zero)
        larger.orthogonal_pairs = [
            *self.orthogonal_pairs,
            _with_dual(vector - self.project(vector)),
        ]
        return larger

    def project(self, vector: Vector) -> Vector:
        if self.dimension == len(self.zero):
            return vector
        return _projection(vector, self.orthogonal_pairs, self.zero)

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
        check_dimension(len(self.zero))
        units = Matrix.identity(len(self.zero), self.zero.basis).columns
        return Matrix.from_rows([self.project(unit) for unit in units]).transposed()

    def residual(self, vector: Vector) -> Sequence[complex]:
        """What projection leaves, in floating point. Empty where that cannot be had."""
        if self.remover is None or not vector.floats():
            return ()
        rest: list[complex] = (self.remover @ vector.floats()).tolist()
        return rest

    def distance(self, vector: Vector) -> float:
        return hypot(*map(abs, self.residual(vector)))

    @cached_property
    def units(self) -> Grid | None:
        """The orthonormal basis in floating point, as rows. With symbols, there is none."""
        if any(is_symbolic(entry) for vector in self.basis for entry in vector.entries):
            return None
        units = [vector.floats() for vector in self.orthonormal_basis]
        return np.array(units).reshape(self.dimension, len(self.zero)) if all(units) else None

    @cached_property
    def remover(self) -> Grid | None:
        """The matrix that takes a vector to its residual."""
        if len(self.zero) > MAX_DIMENSION or self.units is None:
            return None
        remover: Grid = np.identity(len(self.zero)) - self.units.T @ self.units.conj()
        return remover


def removers(spaces: Sequence[Subspace]) -> Grid | None:
    """One for each space, stacked so that a single product finds many residuals."""
    found = [space.remover for space in spaces if space.remover is not None]
    return np.array(found) if found and len(found) == len(spaces) else None


def _with_dual(vector: Vector) -> tuple[Vector, Vector]:
    mirror = vector.conjugated()
    return vector, mirror.scaled(ONE / mirror.dot(vector))


def _projection(vector: Vector, pairs: list[tuple[Vector, Vector]], zero: Vector) -> Vector:
    parts = [unit.scaled(dual.dot(vector)) for unit, dual in pairs]
    return sum(parts[1:], parts[0]) if parts else zero
