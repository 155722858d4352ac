"""The answer functions that have many values, each as the equations that a right one meets.

The first argument is the value that the exact key chose. The others are the author's.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from grader.authoring.floating.arrays import Floats, size_of, vanishes
from grader.authoring.floating.values import (
    NO_ROWS,
    eigenvalue,
    kernel,
    principal_variances,
    projector,
    rank,
    row_space,
    scatter,
    singular_values,
)

Equations: TypeAlias = list[tuple[Floats, Floats]]
BY_PROPERTIES: dict[str, Callable[..., Equations]] = {}
_WELL_CONDITIONED = 1e3


def by_properties(function: Callable[..., Equations]) -> Callable[..., Equations]:
    BY_PROPERTIES[function.__name__] = function
    return function


def _orthonormal(rows: Floats) -> Equations:
    return [(rows @ rows.conj().T, np.eye(len(rows)))]


def _is_diagonal(matrix: Floats) -> Equations:
    return [(matrix, matrix * np.eye(*matrix.shape))]


@by_properties
def span(basis: Floats, *vectors: Floats) -> Equations:
    rows = np.vstack([each for each in vectors if each.size] or vectors)
    return [(len(basis), rank(rows)), (projector(basis), projector(rows))]


@by_properties
def column_space(basis: Floats, A: Floats) -> Equations:
    return span(basis, A.T)


@by_properties
def null_space(basis: Floats, A: Floats) -> Equations:
    return span(basis, kernel(A))


@by_properties
def complement(basis: Floats, W: Floats) -> Equations:
    return null_space(basis, W.conj())


@by_properties
def orthonormal_basis(basis: Floats, W: Floats) -> Equations:
    return span(basis, W) + _orthonormal(basis)


@by_properties
def up_to_sign(x: Floats, v: Floats) -> Equations:
    return [(x, v if size_of(x - v) < size_of(x + v) else -v)]


@by_properties
def up_to_scale(x: Floats, v: Floats) -> Equations:
    return span(np.array([x]), np.array([v]))


@by_properties
def least_squares(x: Floats, A: Floats, b: Floats) -> Equations:
    return [(A.conj().T @ A @ x, A.conj().T @ b)]


@by_properties
def charpoly(value: Floats, A: Floats, t: Floats) -> Equations:
    return up_to_sign(value, np.linalg.det(A - t * np.eye(len(A))))


@by_properties
def eigenvalues(values: Floats, A: Floats) -> Equations:
    """Through their polynomial, which has no order and is steady at a repeated root."""
    scale = max(1, size_of(A))
    return [(np.poly(values / scale), np.poly(A / scale))]


@by_properties
def eigenvector(v: Floats, A: Floats, value: Floats, unit: bool = False) -> Equations:
    return [(A @ v, value * v), (np.linalg.norm(v) if unit else v.any(), 1)]


@by_properties
def eigenspace(basis: Floats, A: Floats, value: Floats) -> Equations:
    return null_space(basis, A - value * np.eye(len(A)))


@by_properties
def principal_direction(v: Floats, S: Floats, k: int, after: Floats = NO_ROWS) -> Equations:
    return eigenvector(v, S, eigenvalue(S, k), unit=True) + [(row @ v, 0) for row in after]


@by_properties
def principal_directions(rows: Floats, S: Floats, p: int) -> Equations:
    values = np.diag(principal_variances(S)[:p])
    if len(rows) != p:
        return [(len(rows), p)]
    return [(rows @ S, values @ rows), *_orthonormal(rows)]


@by_properties
def principal_subspace(basis: Floats, S: Floats, p: int) -> Equations:
    rows = row_space(basis)
    within = rows @ S @ rows.T
    values = principal_variances(within), principal_variances(S)[:p]
    return [(len(basis), p), values, (rows @ S, within @ rows)]


@by_properties
def best_subspace(basis: Floats, X: Floats, p: int) -> Equations:
    return principal_subspace(basis, scatter(X), p)


@by_properties
def best_rank(B: Floats, A: Floats, k: int) -> Equations:
    largest = singular_values(A) * (np.arange(min(A.shape)) < k)
    return [(singular_values(B), largest), (A @ B.T, B @ B.T), (B.T @ A, B.T @ B)]


@by_properties
def svd(factors: Floats, A: Floats) -> Equations:
    U, S, V = factors.values()
    values = np.diag(S), singular_values(A)[: min(S.shape)]
    frames = _orthonormal(U.T) + _orthonormal(V.T)
    return [(U @ S @ V.conj().T, A), values, *_is_diagonal(S), *frames]


@by_properties
def modal_matrix(P: Floats, A: Floats) -> Equations:
    if isinstance(P, dict):  # not possible
        values, vectors = np.linalg.eig(A)
        is_plainly_possible = np.linalg.cond(vectors) < _WELL_CONDITIONED and np.isrealobj(A)
        return [(is_plainly_possible and vanishes(values.imag, beside=A).all(), False)]
    return _is_diagonal(np.linalg.solve(P, A @ P)) if rank(P) == len(A) else [(rank(P), len(A))]


@by_properties
def diagonalization(factors: Floats, A: Floats, orthogonal: bool = False) -> Equations:
    if not factors and orthogonal:
        return [(np.isrealobj(A) and vanishes(A - A.T, beside=A).all(), False)]
    if not factors:
        return modal_matrix(factors, A)
    P, D = factors.values()
    frame = _orthonormal(P.T) if orthogonal else [(rank(P), len(A))]
    return [(A @ P, P @ D), *_is_diagonal(D), *frame]
