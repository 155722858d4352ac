"""The characteristic polynomial. Coefficients run from the highest power down."""

from collections.abc import Sequence

from flint import fmpq_mat, fmpq_poly

from grader.derive.sizes import check_square
from grader.exact.arrays import Matrix
from grader.exact.decide import is_zero
from grader.exact.elementary import sqrt
from grader.exact.expansion import simplified
from grader.exact.ranges import either_sqrt
from grader.exact.surds import ONE, ZERO
from grader.exact.terms import Scalar, is_symbolic


def characteristic(matrix: Matrix) -> list[Scalar]:
    """The coefficients of det(xI - A)."""
    check_square(matrix)
    if (rational := matrix.to_flint()) is not None:
        return [*reversed(rational.charpoly().coeffs())]
    # Faddeev and LeVerrier's recurrence divides only by whole numbers.
    coefficients: list[Scalar] = [ONE]
    partial = identity = Matrix.identity(matrix.width, matrix.basis)
    for k in range(1, matrix.width + 1):
        product = matrix @ partial
        coefficients.append(simplified(-product.trace / k))
        partial = product + identity.scaled(coefficients[-1])
    return coefficients


def rational_factors(matrix: fmpq_mat) -> list[tuple[fmpq_poly, int]]:
    """The monic irreducible factors with their multiplicities, in an order that never varies."""
    _, found = matrix.charpoly().factor()
    found.sort(key=lambda pair: (pair[0].degree(), pair[1], pair[0].coeffs()[::-1]))
    return [(factor / factor.leading_coefficient(), count) for factor, count in found]


def small_eigenvalues(matrix: Matrix) -> list[Scalar]:
    """Of one or two rows, for which no field need be built."""
    if matrix.width == 1:
        return [matrix.trace]
    return quadratic_roots(-matrix.trace, matrix[0, 0] * matrix[1, 1] - matrix[0, 1] * matrix[1, 0])


def quadratic_roots(b: Scalar, c: Scalar) -> list[Scalar]:
    square = b * b - 4 * c
    gap = either_sqrt(square) if is_symbolic(square) and not is_zero(square) else sqrt(square)
    return [(gap - b) / 2, (-gap - b) / 2]


def value_at(coefficients: Sequence[Scalar], point: Scalar) -> Scalar:
    total: Scalar = ZERO
    for coefficient in coefficients:
        total = total * point + coefficient
    return total
