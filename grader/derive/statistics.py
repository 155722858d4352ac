"""Means, covariances and correlations of data with a row to an observation."""

from flint import fmpq

from grader.derive.sizes import check_dimension
from grader.exact.arrays import Matrix, Vector
from grader.exact.decide import is_zero
from grader.exact.elementary import sqrt
from grader.exact.errors import Undefined
from grader.exact.surds import ONE, ZERO


def mirrored(matrix: Matrix) -> Matrix:
    """A matrix that is symmetric by construction, made plainly so: proving it can be costly."""
    size = range(matrix.width)
    return matrix.with_entries(matrix[min(i, j), max(i, j)] for i in size for j in size)


def mean(data: Matrix) -> Vector:
    return Vector(sum(column.entries, ZERO) / data.height for column in data.columns)


def centered(data: Matrix) -> Matrix:
    middle = mean(data).entries
    return data.with_entries(x - middle[k % data.width] for k, x in enumerate(data.entries))


def scatter(data: Matrix) -> Matrix:
    check_dimension(data.width)
    if (rational := data.to_flint()) is not None:
        return Matrix.from_flint(rational.transpose() * rational)
    return mirrored(data.transposed() @ data)


def covariance(data: Matrix, ddof: int, *, about_mean: bool = True) -> Matrix:
    if data.height <= ddof:
        raise Undefined(f"a covariance with ddof={ddof} needs more than {ddof} observations")
    sums = scatter(data)
    if about_mean:
        middle = mean(data)
        sums -= middle.outer(middle).scaled(fmpq(data.height))
    return mirrored(sums.scaled(fmpq(1, data.height - ddof))).named("S")


def to_correlation(matrix: Matrix) -> Matrix:
    if any(map(is_zero, matrix.diagonal_entries)):
        raise Undefined("a variable with no variance has no correlations")
    scales = [ONE / sqrt(variance) for variance in matrix.diagonal_entries]
    size = range(matrix.width)
    entries = (ONE if i == j else matrix[i, j] * scales[i] * scales[j] for i in size for j in size)
    return mirrored(matrix.with_entries(entries)).named("R")
