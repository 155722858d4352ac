"""The answer functions that have one value. A subspace is given as rows that span it."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from grader.authoring.floating.arrays import Floats, transposed, vanishes

BY_NUMPY: dict[str, Callable[..., Floats]] = {
    "det": np.linalg.det,
    "trace": np.trace,
    "inverse": np.linalg.inv,
    "transpose": transposed,
    "identity": np.eye,
    "dot": np.dot,
    "norm": np.linalg.norm,
}
NO_ROWS = np.empty((0, 0))


def by_numpy(function: Callable[..., Floats]) -> Callable[..., Floats]:
    BY_NUMPY[function.__name__] = function
    return function


@by_numpy
def singular_values(A: Floats) -> Floats:
    return np.linalg.svd(A, compute_uv=False)


@by_numpy
def rank(A: Floats) -> int:
    return int(np.sum(~vanishes(singular_values(A), beside=A)))


BY_NUMPY["dim"] = rank


def row_space(A: Floats) -> Floats:
    return np.linalg.svd(A, full_matrices=False).Vh[: rank(A)]


def kernel(A: Floats) -> Floats:
    return np.linalg.svd(A, full_matrices=len(A) < len(A.T)).Vh[rank(A) :].conj()


@by_numpy
def projector(W: Floats) -> Floats:
    basis = row_space(W)
    return basis.T @ basis.conj()


@by_numpy
def project(x: Floats, W: Floats) -> Floats:
    return projector(W) @ x


@by_numpy
def spectral(values: Floats, basis: Floats) -> Floats:
    return basis.T * values @ basis


@by_numpy
def mean(X: Floats) -> Floats:
    return X.mean(axis=0)


@by_numpy
def center(X: Floats) -> Floats:
    return X - mean(X)


@by_numpy
def scatter(X: Floats) -> Floats:
    return X.T @ X


@by_numpy
def covariance(X: Floats, ddof: int = 1) -> Floats:
    return np.atleast_2d(np.cov(X.real, rowvar=False, ddof=ddof))


@by_numpy
def correlation(X: Floats) -> Floats:
    return np.atleast_2d(np.corrcoef(X.real, rowvar=False))


@by_numpy
def to_correlation(S: Floats) -> Floats:
    return S / np.sqrt(np.outer(np.diag(S), np.diag(S)))


@by_numpy
def scores(X: Floats, v: Floats) -> Floats:
    return center(X) @ v


@by_numpy
def principal_variances(S: Floats) -> Floats:
    return np.linalg.eigvalsh(S)[::-1]


@by_numpy
def eigenvalue(S: Floats, k: int) -> Floats:
    return np.sort(np.linalg.eigvals(S).real)[-k]


@by_numpy
def is_unique_direction(S: Floats, k: int) -> bool:
    return k == len(S) or not vanishes(eigenvalue(S, k) - eigenvalue(S, k + 1), beside=S)


@by_numpy
def variance_along(S: Floats, w: Floats) -> Floats:
    return w @ S @ w


@by_numpy
def score_covariance(S: Floats, u: Floats, w: Floats) -> Floats:
    return u @ S @ w


@by_numpy
def max_variance(S: Floats, after: Floats = NO_ROWS) -> Floats:
    allowed = kernel(after) if len(after) else np.eye(len(S))
    return principal_variances(allowed @ S @ allowed.T)[0]


@by_numpy
def explained_variance(S: Floats, k: int) -> Floats:
    return principal_variances(S)[k - 1] / np.trace(S)


@by_numpy
def cumulative_variance(S: Floats, k: int) -> Floats:
    return principal_variances(S)[:k].sum() / np.trace(S)


@by_numpy
def components_needed(S: Floats, share: Floats) -> int:
    surplus = principal_variances(S).cumsum() / np.trace(S) - share
    return int(np.argmax((surplus > 0) | vanishes(surplus, beside=1))) + 1


@by_numpy
def reconstruction_error(X: Floats, p: int) -> Floats:
    return np.sum(singular_values(X)[p:] ** 2)
