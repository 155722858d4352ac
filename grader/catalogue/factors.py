"""Diagonalizations, singular values and nearest subspaces."""

from __future__ import annotations

from grader.catalogue.parameters import Data, Square, Symmetric
from grader.catalogue.registry import answer_function, slip_after
from grader.derive.singular import singular_system
from grader.derive.spectra import sum_of_largest
from grader.exact.arrays import Matrix
from grader.exact.elementary import sqrt
from grader.exact.errors import Undefined
from grader.keys.components import BestRank, BestSpaces, BestSubspace, rows_projected
from grader.keys.diagonalizations import Diagonalization, ModalMatrix
from grader.keys.fixed import Fixed
from grader.keys.key import Key
from grader.keys.lists import ValueList
from grader.keys.messages import Message
from grader.keys.svd import Svd


@answer_function
def diagonalization(A: Square, orthogonal: bool = False) -> Diagonalization:
    """`P = ..., D = ...` (or `Q`, `Lambda`) in any matching order.

    Where there is none over the reals, `not possible`.

    `diagonalization(S)` accepts `P = [1 1; -1 1], D = diag(3, 7)`.
    """
    return Diagonalization(A, orthogonal=orthogonal)


@answer_function
def modal_matrix(A: Square) -> ModalMatrix:
    """The `P` of a diagonalization alone.

    `modal_matrix(S)` accepts `[2 1; 2 -1]`.
    """
    return ModalMatrix(A)


@answer_function
def singular_values(A: Matrix) -> ValueList:
    """The min(m, n) singular values, largest first.

    `singular_values(A)` accepts `3√5, 0`.
    """
    because = Message("They are the square roots of the eigenvalues of AᵀA.")
    tall = A if A.height >= A.width else A.transposed()
    return ValueList(singular_system(tall).values, ordered=True, because=because)


_SQUARED = "You gave eigenvalues of AᵀA. The singular values are their square roots."
slip_after([singular_values], "squared", _SQUARED, lambda value: value * value)


@answer_function
def svd(A: Matrix) -> Svd:
    """`U = ..., S = ..., V = ...` in any usual size, with `S` descending. `V^T` may be given.

    `svd(A)` accepts `U = (1, 2, 2)/3, S = 3√5, V = (1, 2)/√5`.
    """
    return Svd(singular_system(A))


@answer_function
def best_rank(A: Matrix, k: int) -> Key:
    """A best approximation whose rank is k or less, by summed squared error.

    `best_rank(T, 2)` accepts `[3 0 0; 0 1 1; 0 1 1]`.
    """
    system = singular_system(A)
    if k < 1:
        raise Undefined("the rank must be at least 1")
    if k >= system.rank:
        return Fixed(A)
    if not (best := BestSpaces(system.gram, k)).is_unique:
        return BestRank(A, best)
    because = Message("It keeps the {k} largest of the terms σuvᵀ.", k=k)
    return Fixed(rows_projected(A, best.whole), because=because)


@answer_function
def principal_subspace(S: Symmetric, p: int) -> BestSubspace:
    """Any basis of any p-dimensional subspace that keeps the most variance.

    `principal_subspace(T, 2)` accepts `(1, 0, 0), (1, 2, 3)`.
    """
    return BestSubspace(S, p)


@answer_function
def best_subspace(X: Data, p: int) -> BestSubspace:
    """Any basis of any p-dimensional subspace that is nearest to the rows, uncentered.

    `best_subspace(A, 1)` accepts `(1, 2)`.
    """
    return BestSubspace(singular_system(X).gram, p)


@answer_function
def reconstruction_error(X: Data, p: int) -> Fixed:
    """The squared error that is left when the rows are projected onto `best_subspace(X, p)`.

    `reconstruction_error(T, 1)` accepts `8`.
    """
    if not 0 <= p <= X.width:
        raise Undefined(f"p must be from 0 to {X.width}")
    gram = singular_system(X).gram
    because = Message("It is the sum of the eigenvalues of XᵀX after the first {p}.", p=p)
    return Fixed(gram.trace - sum_of_largest(gram, p), because=because)


slip_after([reconstruction_error], "square-root", "The squared distances are asked for.", sqrt)
