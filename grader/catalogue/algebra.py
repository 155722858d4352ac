"""Vectors and matrices."""

from __future__ import annotations

from flint import fmpq

from grader.catalogue.parameters import Square
from grader.catalogue.registry import answer_function, slip_after
from grader.derive.parameters import settled_rank
from grader.derive.sizes import check_square
from grader.exact import arithmetic, elimination
from grader.exact.arrays import Matrix, Value, Vector
from grader.exact.errors import Undefined
from grader.exact.evaluate import MAX_SIZE
from grader.exact.terms import Scalar


@answer_function
def det(A: Square) -> Scalar:
    """The determinant.

    `det(S)` accepts `21`.
    """
    check_square(A)
    return elimination.determinant(A)


@answer_function
def trace(A: Square) -> Scalar:
    """The sum of the diagonal.

    `trace(S)` accepts `10`.
    """
    return A.trace


@answer_function
def rank(A: Matrix) -> Scalar:
    """The rank.

    `rank(A)` accepts `1`.
    """
    return fmpq(settled_rank(A))


@answer_function
def inverse(A: Square) -> Matrix:
    """The inverse, also written `A^-1`.

    `inverse(S)` accepts `[5 -2; -2 5]/21`.
    """
    check_square(A)
    return elimination.inverse(A)


@answer_function
def transpose(A: Value) -> Value:
    """The transpose, also written `A^T`.

    `transpose(A)` accepts `[1 2 2; 2 4 4]`.
    """
    return arithmetic.transposed(A)


@answer_function
def identity(n: int) -> Matrix:
    """The n×n identity matrix. Beside another matrix, `I` will do.

    `S - 5identity(2)` accepts `[0 2; 2 0]`.
    """
    return Matrix.identity(checked_size(n))


@answer_function
def dot(u: Vector, v: Vector) -> Scalar:
    """`u^T v`.

    `dot(u, (1, 1))` accepts `7/5`.
    """
    return u.dot(v)


@answer_function
def norm(v: Matrix) -> Scalar:
    """The length of a vector, or the Frobenius norm of a matrix.

    `norm((3, 4))` accepts `5`.
    """
    return Vector(v.entries).norm()


slip_after([norm], "squared", "That is the squared length. Take the square root.", lambda x: x * x)


def checked_size(n: int) -> int:
    if not 1 <= n <= MAX_SIZE:
        raise Undefined(f"the size must be from 1 to {MAX_SIZE}")
    return n
