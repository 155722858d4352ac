"""Checks that an answer about a matrix in symbols is the same for all their values."""

from grader.derive.characteristic import characteristic
from grader.derive.statistics import scatter
from grader.exact.arrays import Matrix
from grader.exact.balls import is_real, symbols_in
from grader.exact.elimination import rank
from grader.exact.errors import DependsOnSymbol
from grader.exact.ranges import is_never_zero, sign_everywhere
from grader.exact.terms import Scalar, in_order


def settled_rank(matrix: Matrix) -> int:
    generic = rank(matrix)
    names = [name for name, each in symbols_in(*matrix.entries).items() if not each.is_parameter]
    may_vary = generic and names and all(map(is_real, matrix.entries))
    # This coefficient is the sum of the squares of the largest minors that are not zero.
    if may_vary and not is_never_zero(characteristic(scatter(matrix))[generic]):
        raise DependsOnSymbol(f"the rank depends on {', '.join(names)}")
    return generic


def is_always_real(scalar: Scalar) -> bool:
    """Raises `DependsOnSymbol` if that is not settled."""
    roots = (term for term in in_order([scalar]) if term.operation == "root" and term.symbolic)
    return is_real(scalar) and all(sign_everywhere(root.operands[0]) >= 0 for root in roots)
