"""How large a matrix may be for the work that grows fastest with its size."""

from math import prod

from grader.exact.arrays import Matrix
from grader.exact.elementary import height_bits
from grader.exact.errors import Undecided, Undefined
from grader.exact.evaluate import MAX_SIZE
from grader.exact.expansion import Expansion
from grader.exact.leaves import AtRoot
from grader.exact.surds import Surd
from grader.exact.terms import in_order, is_symbolic

MAX_DIMENSION = 500
MAX_SYMBOLIC_SIZE = 12
_MOST_TERMS, _HIGHEST_DEGREE = 30, 16  # of an entry, for sympy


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


def is_tractable(matrix: Matrix) -> bool:
    """Whether sympy can be trusted to finish with it. A student's matrix may come this way."""
    terms = in_order(matrix.entries)
    if matrix.width <= 2:
        return len(terms) <= 200
    scalars = [*matrix.entries, *(operand for term in terms for operand in term.operands)]
    radicands = {r for scalar in scalars if isinstance(scalar, Surd) for r in scalar.terms}
    opaque = [term for term in terms if term.operation in ("function", "root", "at root")]
    powers = [term.detail for term in terms if term.operation == "^" and term.detail > 2]
    return (
        len(radicands - {1}) <= (3 if matrix.width <= 4 else 1)
        and len(opaque) <= 2 * matrix.width
        and not any(
            isinstance(term, AtRoot) or (term.operation == "root" and not term.symbolic)
            for term in opaque
        )
        and len(terms) <= 40 * len(matrix.entries)
        and prod(powers) <= 4096
        and max(map(height_bits, scalars)) <= 200
        and _has_short_entries(matrix)
    )


def _has_short_entries(matrix: Matrix) -> bool:
    """Once they are multiplied out."""
    try:
        expansion = Expansion(*matrix.entries)
        parts = [part for entry in matrix.entries for part in expansion.quotient(entry)]
    except Undecided:
        return False
    return all(len(x) <= _MOST_TERMS and x.total_degree() <= _HIGHEST_DEGREE for x in parts)
