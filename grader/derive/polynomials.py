"""The eigenvalues of a matrix that is not rational, from sympy's factors of its polynomial.

`Matrix.eigenvals` would give Cardano's radicals, which cannot be sorted. Roots past degree 2 are
isolated instead.
"""

import sympy
from flint import fmpq, fmpq_poly
from sympy.polys.matrices import DomainMatrix

from grader.derive.bridge import Bridge, Expression
from grader.derive.characteristic import quadratic_roots, value_at
from grader.exact.arrays import Matrix
from grader.exact.decide import is_zero
from grader.exact.elementary import roots_of
from grader.exact.errors import Undecided
from grader.exact.terms import Scalar

_X = sympy.Dummy("x")


def _characteristic(matrix: Matrix, bridge: Bridge) -> Expression:
    rows = [[bridge.there(entry) for entry in row.entries] for row in matrix.rows]
    exact = DomainMatrix.from_list_sympy(matrix.height, matrix.width, rows, extension=True)
    return sympy.Poly.from_list(exact.to_dense().charpoly(), _X, domain=exact.domain)


def eigenvalues_of_any(matrix: Matrix) -> list[tuple[Scalar, int]]:
    """The eigenvalues with multiplicities, where entries are irrational or symbolic."""
    bridge = Bridge()
    polynomial = _characteristic(matrix, bridge)
    if polynomial.domain.is_EX:
        polynomial = sympy.Poly(polynomial.as_expr().expand(), _X)
    _, factors = polynomial.factor_list()
    return [(root, count) for factor, count in factors for root in _roots(factor, bridge)]


def _roots(factor: Expression, bridge: Bridge) -> list[Scalar]:
    coefficients = [bridge.back(c) for c in factor.all_coeffs()]
    match coefficients:
        case [a, b]:
            return [-b / a]
        case [a, b, c]:
            return quadratic_roots(b / a, c / a)
    if not (factor.domain.is_Algebraic or factor.domain.is_QQ or factor.domain.is_ZZ):
        raise Undecided("the eigenvalues of this matrix have no form that can be worked with")
    # The norm is rational, and its roots include this factor's.
    _, candidates = (factor.norm() if factor.domain.is_Algebraic else factor).factor_list()
    roots = (root for candidate, _ in candidates for root in roots_of(_to_flint(candidate)))
    return [root for root in roots if is_zero(value_at(coefficients, root))]


def _to_flint(polynomial: Expression) -> fmpq_poly:
    return fmpq_poly([fmpq(c.p, c.q) for c in reversed(polynomial.monic().all_coeffs())])
