"""Summaries of data with a row to an observation."""

from __future__ import annotations

from flint import fmpq

from grader.catalogue.parameters import Data, Folder, Names, Symmetric
from grader.catalogue.registry import answer_function, slip
from grader.catalogue.tables import read_table
from grader.derive import statistics
from grader.exact.arrays import Matrix, Vector
from grader.exact.errors import Undefined
from grader.exact.typed import Typed
from grader.keys.fixed import Fixed
from grader.keys.messages import Message

_NOT_CENTERED = "The raw data would give this. Subtract each column's mean first."
_COVARIANCE_USED = "The covariance matrix would give this. Standardize the variables first."


@answer_function
def table(file: str, columns: Names = (), *, folder: Folder) -> Matrix:
    """The numeric columns of a CSV file beside the problem, or the named ones, exactly.

    `mean(table("data.csv"))` accepts `(2, 1)`.
    """
    return read_table(folder / file, columns)


@answer_function
def mean(X: Data) -> Vector:
    """The column means.

    `mean(X)` accepts `(2, 1)`.
    """
    return statistics.mean(X)


@answer_function
def center(X: Data) -> Matrix:
    """The data with its column means subtracted.

    `center(X)` accepts `[2 0; -1 1; -1 -1]`.
    """
    return statistics.centered(X)


@slip(center, "not-centered", _NOT_CENTERED)
def _left_as_it_is(X: Data) -> Matrix:
    return X


@answer_function
def scatter(X: Data) -> Matrix:
    """The uncentered `X^T X`.

    `scatter(X)` accepts `[18 6; 6 5]`.
    """
    return statistics.scatter(X).named("S")


@answer_function
def covariance(X: Data, ddof: int = 1) -> Fixed:
    """The covariance matrix, with divisor n - ddof.

    `covariance(X, ddof=0)` accepts `diag(2, 2/3)`.
    """

    matrix, divisor = statistics.covariance(X, ddof), X.height - ddof
    words = "Centered, the data has sums of squares and products {sums}. The divisor is {n}."
    because = Message(words, sums=matrix.scaled(fmpq(divisor)), n=divisor)
    return Fixed(matrix, because=because, objection=_lopsided)


def _lopsided(typed: Typed) -> Message | None:
    symmetric = isinstance(typed.value, Matrix) and typed.value.is_symmetric()
    return None if symmetric else Message("Your matrix is not symmetric, as this one must be.")


@slip(
    covariance,
    "wrong-divisor",
    "The other divisor would give this. Check whether n or n − 1 is asked for.",
)
def _other_divisor(X: Data, ddof: int = 1) -> Matrix:
    return statistics.covariance(X, 0 if ddof else 1)


@slip(covariance, "not-centered", _NOT_CENTERED)
def _about_the_origin(X: Data, ddof: int = 1) -> Matrix:
    return statistics.covariance(X, ddof, about_mean=False)


@slip(
    covariance,
    "correlation-for-covariance",
    "The correlation matrix would give this. Do not standardize the variables here.",
)
def _standardized(X: Data, ddof: int = 1) -> Matrix:
    return statistics.to_correlation(statistics.covariance(X, ddof))


@answer_function
def correlation(X: Data) -> Fixed:
    """The correlation matrix of the data.

    `correlation(X)` accepts `I`.
    """
    return to_correlation(statistics.covariance(X, 1))


@slip(correlation, "covariance-for-correlation", _COVARIANCE_USED)
def _unstandardized(X: Data) -> Matrix:
    return statistics.covariance(X, 1)


@slip(correlation, "not-centered", _NOT_CENTERED)
def _cosines(X: Data) -> Matrix:
    return statistics.to_correlation(statistics.scatter(X))


@answer_function
def to_correlation(S: Symmetric) -> Fixed:
    """The correlation matrix that goes with a covariance matrix.

    `to_correlation(S)` accepts `[1 0.4; 0.4 1]`.
    """
    return Fixed(statistics.to_correlation(S), objection=_lopsided)


@slip(to_correlation, "covariance-for-correlation", _COVARIANCE_USED)
def _unscaled(S: Symmetric) -> Matrix:
    return S


@answer_function
def scores(X: Data, v: Vector) -> Fixed:
    """`center(X) v`: each observation's score along `v`.

    `scores(X, (0, 1))` accepts `0, 1, -1`.
    """
    if len(v) != X.width:
        raise Undefined(f"the data has {X.width} columns, and v has {len(v)} entries")
    because = Message("Each is a centered observation's inner product with {v}.", v=v)
    return Fixed(statistics.centered(X).times(v), because=because)


@slip(scores, "not-centered", _NOT_CENTERED)
def _raw_scores(X: Data, v: Vector) -> Vector:
    return X.times(v)
