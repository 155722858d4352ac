"""Eigenvalues and eigenspaces, exactly. Each eigenspace is worked out when it is first needed."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, cmp_to_key
from operator import mul

import numpy as np

from grader.derive.characteristic import rational_factors, small_eigenvalues
from grader.derive.enclosures import enclosed_eigenpairs
from grader.derive.rational import eigenvectors_at_root, similar_rational
from grader.derive.sizes import check_square, is_tractable
from grader.derive.subspaces import Grid, Subspace, removers
from grader.exact.arrays import SMALLEST_FLOATS, Array, Matrix, Vector
from grader.exact.balls import is_real
from grader.exact.decide import equal, is_zero
from grader.exact.display import as_tree
from grader.exact.elementary import roots_of
from grader.exact.elimination import square
from grader.exact.errors import Undecided, Undefined
from grader.exact.leaves import AtRoot
from grader.exact.ranges import sign_everywhere
from grader.exact.surds import ZERO
from grader.exact.terms import Scalar
from grader.notation.typeset import to_text


class Eigenspace:
    def __init__(
        self, matrix: Matrix, value: Scalar, multiplicity: int, solve: Callable[[Scalar], Subspace]
    ) -> None:
        self.matrix, self.value, self.multiplicity, self._solve = matrix, value, multiplicity, solve

    @cached_property
    def space(self) -> Subspace:
        space = self._solve(self.value)
        space.eigen = self.matrix, self.value
        return space


def known_eigenvalue(matrix: Matrix, vector: Vector) -> Scalar | None:
    """Its eigenvalue, if it was made as a unit eigenvector. Proving that anew can take seconds."""
    eigen = vector.home.eigen if isinstance(vector.home, Subspace) else None
    return eigen[1] if eigen and eigen[0] is matrix else None


def bilinear(matrix: Matrix, left: Vector, right: Vector) -> Scalar:
    """uᵀSw for symmetric S."""
    one, other = known_eigenvalue(matrix, left), known_eigenvalue(matrix, right)
    if one is not None and other is not None:
        if left.home is right.home:
            return one if left.entries is right.entries else -one
        if not equal(one, other):
            return ZERO
    return left.dot(matrix.times(right))


def sum_of_largest(matrix: Matrix, count: int) -> Scalar:
    """Through the trace where that takes fewer roots, so that the sum of all is rational."""
    values = [each.value for each in spectrum(matrix).descending]
    if 2 * count <= len(values):
        return sum(values[:count], ZERO)
    return matrix.trace - sum(values[count:], ZERO)


class Spectrum:
    def __init__(self, matrix: Matrix) -> None:
        self.matrix = square(matrix)
        check_square(matrix)
        self.eigenspaces = _eigenspaces(matrix)

    @cached_property
    def repeated(self) -> list[Eigenspace]:
        """Each repeated by its multiplicity, in no order that means anything."""
        return _by_multiplicity(self.eigenspaces)

    @cached_property
    def descending(self) -> list[Eigenspace]:
        """Largest first, each repeated by its multiplicity."""
        if not all(is_real(each.value) for each in self.eigenspaces):
            raise Undefined("the eigenvalues are not all real, so they have no order")
        return _by_multiplicity(sorted(self.eigenspaces, key=cmp_to_key(_compared), reverse=True))

    def kth(self, k: int) -> Eigenspace:
        if not 1 <= k <= self.matrix.width:
            raise Undefined(f"there are {self.matrix.width} eigenvalues, so no number {k}")
        return self.descending[k - 1]

    def of_value(self, value: Scalar) -> Eigenspace:
        for each in self.eigenspaces:
            if equal(each.value, value):
                return each
        known = ", ".join(to_text(as_tree(each.value)) for each in self.eigenspaces)
        raise Undefined(f"{to_text(as_tree(value))} is not one of the eigenvalues, {known}")

    def holding(self, vector: Vector) -> Eigenspace | None:
        """The eigenspace of a nonzero vector, if it is an eigenvector."""
        if (value := known_eigenvalue(self.matrix, vector)) is not None:
            return self.of_value(value)
        image = self.matrix.times(vector)
        place = next(k for k, entry in enumerate(vector.entries) if not is_zero(entry))
        for each in self.eigenspaces:
            if equal(image.entries[place], each.value * vector.entries[place]):
                return each if (image - vector.scaled(each.value)).is_zero() else None
        return None

    def nearest(self, vectors: Array) -> list[Eigenspace] | None:
        """The eigenspace nearest to a vector, or to each row, if floating point can tell."""
        if not self.matrix.floats() or not vectors.floats() or self._removers is None:
            return None
        rows = np.array(vectors.floats()).reshape(-1, self.matrix.width)
        if len(rows) > 1 and min(map(sum, abs(rows).tolist())) <= SMALLEST_FLOATS:
            return None
        residuals = self._removers @ rows.T
        squares = (residuals * residuals.conj()).real.sum(axis=1)
        return [self.eigenspaces[k] for k in squares.argmin(axis=0).tolist()]

    @cached_property
    def _removers(self) -> Grid | None:
        return removers([each.space for each in self.eigenspaces])


def _by_multiplicity(eigenspaces: list[Eigenspace]) -> list[Eigenspace]:
    return [each for each in eigenspaces for _ in range(each.multiplicity)]


def _compared(one: Eigenspace, other: Eigenspace) -> int:
    return sign_everywhere(one.value - other.value)


def spectrum(matrix: Matrix) -> Spectrum:
    """One for the life of the matrix, since keys know an eigenspace by its identity."""
    return matrix.derived(Spectrum)


def _eigenspaces(matrix: Matrix) -> list[Eigenspace]:
    def by_elimination(value: Scalar) -> Subspace:
        return Subspace.null_space_of(matrix - Matrix.identity(matrix.width).scaled(value))

    similar = similar_rational(matrix)
    if similar is None:
        if not is_tractable(matrix):
            return _by_enclosure(matrix)
        found = _eigenvalues_of_any(matrix)
        return [Eigenspace(matrix, x, count, by_elimination) for x, count in _merged(found)]
    rational, scales = similar

    def solve(value: Scalar) -> Subspace:
        if not isinstance(value, AtRoot):
            return by_elimination(value)
        basis = (map(mul, v, scales) for v in eigenvectors_at_root(rational, value))
        zero = Vector.zero(matrix.width, matrix.basis)
        return Subspace([zero.with_entries(entries) for entries in basis], zero)

    return [
        Eigenspace(matrix, x, count, solve)
        for factor, count in rational_factors(rational)
        for x in roots_of(factor)
    ]


def _eigenvalues_of_any(matrix: Matrix) -> list[tuple[Scalar, int]]:
    if matrix.width <= 2:
        return [(value, 1) for value in small_eigenvalues(matrix)]
    from grader.derive import polynomials  # sympy takes half a second to import

    return polynomials.eigenvalues_of_any(matrix)


def _by_enclosure(matrix: Matrix) -> list[Eigenspace]:
    if not (matrix.floats() and all(map(is_real, matrix.entries)) and matrix.is_symmetric()):
        raise Undecided("the eigenvalues of this matrix have no form that can be worked with")
    zero = Vector.zero(matrix.width, matrix.basis)
    lines = {
        value: Subspace([zero.with_entries(v)], zero) for value, v in enclosed_eigenpairs(matrix)
    }
    return [Eigenspace(matrix, value, 1, lines.__getitem__) for value in lines]


def _merged(roots: list[tuple[Scalar, int]]) -> list[tuple[Scalar, int]]:
    """Factors that sympy could not tell apart may share a root."""
    merged: list[tuple[Scalar, int]] = []
    for value, count in roots:
        place = next((k for k, (other, _) in enumerate(merged) if equal(value, other)), len(merged))
        merged[place : place + 1] = [(value, count + sum(n for _, n in merged[place : place + 1]))]
    return merged
