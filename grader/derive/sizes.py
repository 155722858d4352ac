"""How large a matrix may be for the work that grows fastest with its size."""

from grader.exact.arrays import Matrix
from grader.exact.errors import Undefined
from grader.exact.evaluate import MAX_SIZE
from grader.exact.terms import is_symbolic

MAX_DIMENSION = 500
MAX_SYMBOLIC_SIZE = 12


def check_dimension(dimension: int) -> None:
    """For a space that needs a whole basis, or a square matrix."""
    if dimension > MAX_DIMENSION:
        raise Undefined(f"the space has {dimension:,} dimensions, and the limit is {MAX_DIMENSION}")


def check_square(matrix: Matrix) -> None:
    """For eigenvalues, a determinant or an inverse."""
    if matrix.width > MAX_SIZE:
        raise Undefined(f"the matrix has more than {MAX_SIZE} columns")
    if matrix.width > MAX_SYMBOLIC_SIZE and any(map(is_symbolic, matrix.entries)):
        raise Undefined(f"a matrix in symbols may have at most {MAX_SYMBOLIC_SIZE} columns")
