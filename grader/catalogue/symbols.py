"""Symbols and abstract bases: the givens that students may use."""

from __future__ import annotations

from flint import fmpq

from grader.catalogue.algebra import checked_size
from grader.catalogue.parameters import GivenName
from grader.catalogue.registry import answer_function
from grader.exact.arrays import Matrix, Vector, Vectors, same
from grader.exact.errors import Undefined
from grader.exact.leaves import Symbol
from grader.exact.surds import ZERO
from grader.exact.terms import Scalar


@answer_function
def real(*, name: GivenName) -> Symbol:
    """A real symbol.

    `t(t - 1)` accepts `t² - t`.
    """
    return Symbol(name)


@answer_function
def positive(*, name: GivenName) -> Symbol:
    """A positive symbol.

    `sqrt(s^2)` accepts `s`.
    """
    return Symbol(name, ZERO)


@answer_function
def between(low: Scalar, high: Scalar, *, name: GivenName) -> Symbol:
    """A symbol strictly between two rational numbers.

    `eigenvalue([[1, r], [r, 1]], 1)` accepts `1 + r`.
    """
    if not (isinstance(low, fmpq) and isinstance(high, fmpq) and low < high):
        raise Undefined("the ends must be rational numbers, the lower one first")
    return Symbol(name, low, high)


@answer_function
def orthonormal(n: int, *, name: GivenName) -> Vectors:
    """An abstract orthonormal basis. As the given `q` it defines `q_1`, `q_2` and so on.

    `q_1 + q[2]` accepts `q1 + q2`.
    """
    return Vectors.identity(checked_size(n), basis=name)


@answer_function
def spectral(values: Vector, basis: Vectors) -> Matrix:
    """The symmetric matrix with these eigenvalues on this orthonormal basis.

    `principal_direction(spectral([1, 4], q), 1)` accepts `-q_2`.
    """
    if len(values) != basis.height:
        raise Undefined(f"there are {len(values)} eigenvalues for {basis.height} vectors")
    if not same(basis @ basis.transposed(), Matrix.identity(basis.height)):
        raise Undefined("the vectors are not orthonormal")
    return basis.transposed() @ Matrix.diagonal(values.entries, basis.basis) @ basis
