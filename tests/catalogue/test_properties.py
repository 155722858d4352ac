"""Every function on seeded draws: its example and NumPy's output pass, and mistakes are named."""

import random
import re

import numpy as np
import pytest
from flint import fmpq

from grader import catalogue
from grader.authoring.floating import values as by_numpy
from grader.catalogue import FUNCTIONS
from grader.exact.arrays import entries_of, refilled
from grader.exact.balls import as_complex
from grader.exact.rounding import Rule
from grader.exact.typed import Typed
from grader.notation.typeset import to_text
from tests.helpers import (
    DRAWS,
    covariance_of_kind,
    data_of_kind,
    floats,
    marked,
    problem,
    rounded,
    whole_matrix,
    written,
)


class Draw:
    """A covariance matrix S, a matrix A, data X and some vectors, exact and in floating point."""

    def __init__(self, kind, seed):
        self.kind, rng = kind, random.Random(seed)
        S, A = covariance_of_kind(kind, seed), data_of_kind(kind, seed)
        X = whole_matrix(rng, 7, 3, size=6) * [1, 2, 3] + [5, -8, 2]
        u, w = whole_matrix(rng, 2, len(S)) + np.eye(2, len(S), dtype=int) * 9
        b, v = whole_matrix(rng, 1, len(A))[0] + 5, np.array([1, -2, 2])
        exact = {"S": S, "A": A, "X": X, "u": u, "w": w, "b": b, "v": v}
        self.given = {name: written(value) for name, value in exact.items()} | {"t": "real()"}
        self.S, self.A, self.X, self.u, self.w, self.b, self.v = map(floats, exact.values())
        values, vectors = np.linalg.eigh(self.S)
        self.values, self.vectors = values[::-1], vectors[:, ::-1]
        self.U, self.s, self.Vh = np.linalg.svd(self.A)
        self.rank = by_numpy.rank(self.A)
        self.C, self.R = by_numpy.covariance(self.X), by_numpy.correlation(self.X)
        self.top = self.vectors[:, np.isclose(self.values, self.values[0])]
        self.range = self.U[:, : self.rank]
        self.centered = by_numpy.center(self.X)
        self.n = len(S)

    def truncated(self, k):
        return self.U[:, :k] * self.s[:k] @ self.Vh[:k]


def listed(columns):
    return ", ".join(repr(column) for column in columns.T) or "{}"


def polynomial(d):
    return " + ".join(f"({round(c)})*t^{k}" for k, c in enumerate(np.poly(d.S)[::-1]))


# An answer expression, and what NumPy makes of it.
NUMPY = {
    "det(S)": lambda d: np.linalg.det(d.S).round(6),
    "trace(S)": lambda d: np.trace(d.S),
    "rank(A)": lambda d: np.linalg.matrix_rank(d.A),
    "inverse(S + I)": lambda d: np.linalg.inv(d.S + np.eye(d.n)),
    "transpose(A)": lambda d: d.A.T,
    "dot(u, w)": lambda d: d.u @ d.w,
    "norm(u)": lambda d: np.linalg.norm(d.u),
    "identity(3)": lambda d: np.eye(3),
    "diag(u)": lambda d: np.diag(d.u),
    "dim(null_space(A))": lambda d: d.A.shape[1] - d.rank,
    "mean(X)": lambda d: by_numpy.mean(d.X),
    "center(X)": lambda d: by_numpy.center(d.X),
    "scatter(A)": lambda d: by_numpy.scatter(d.A),
    "covariance(X)": lambda d: by_numpy.covariance(d.X),
    "covariance(X, ddof=0)": lambda d: by_numpy.covariance(d.X, ddof=0),
    "correlation(X)": lambda d: by_numpy.correlation(d.X),
    "to_correlation(covariance(X))": lambda d: by_numpy.to_correlation(d.C),
    "scores(X, v/3)": lambda d: by_numpy.scores(d.X, d.v / 3),
    "charpoly(S, t)": polynomial,
    "eigenvalue(S, 1)": lambda d: d.values[0],
    "eigenvalue(correlation(X), 2)": lambda d: by_numpy.eigenvalue(d.R, 2),
    "eigenvalues(S)": lambda d: np.linalg.eigvals(d.S),
    "eigenvalues(scatter(X) + [[0, 90, 0], [-90, 0, 0], [0, 0, 0]])": lambda d: np.linalg.eigvals(
        d.X.T @ d.X + [[0, 90, 0], [-90, 0, 0], [0, 0, 0]]
    ),
    "principal_variances(S)": lambda d: d.values,
    "singular_values(A)": lambda d: d.s,
    "variance_along(S, u)": lambda d: by_numpy.variance_along(d.S, d.u),
    "score_covariance(S, u, w)": lambda d: by_numpy.score_covariance(d.S, d.u, d.w),
    "max_variance(S)": lambda d: d.values[0],
    "max_variance(S, after=[u])": lambda d: by_numpy.max_variance(d.S, np.array([d.u])),
    "max_variance(S, after=principal_subspace(S, 1))": lambda d: d.values[1].round(10),
    "is_unique_direction(S, 2)": lambda d: str(by_numpy.is_unique_direction(d.S, 2)),
    "explained_variance(S, 1)": lambda d: by_numpy.explained_variance(d.S, 1),
    "cumulative_variance(S, 2)": lambda d: by_numpy.cumulative_variance(d.S, 2),
    "components_needed(S, 0.801)": lambda d: by_numpy.components_needed(d.S, 0.801),
    "project(b, column_space(A))": lambda d: by_numpy.project(d.b, d.A.T),
    "projector(A)": lambda d: by_numpy.projector(d.A.T),
    "least_squares(A, b)": lambda d: np.linalg.lstsq(d.A, d.b, rcond=1e-9)[0],
    "reconstruction_error(A, 1)": lambda d: by_numpy.reconstruction_error(d.A, 1),
    "principal_direction(S, 1)": lambda d: d.vectors[:, 0],
    "principal_direction(S, 3)": lambda d: -d.vectors[:, 2],
    "principal_direction(correlation(X), 1)": lambda d: np.linalg.eigh(d.R)[1][:, -1],
    "principal_directions(S, 2)": lambda d: d.vectors[:, :2],
    "principal_directions(S, 3)": lambda d: d.vectors[:, :3],
    "eigenvector(S, eigenvalue(S, 2))": lambda d: 3.7 * d.vectors[:, 1],
    "eigenvector(S, eigenvalue(S, 2), unit=true)": lambda d: d.vectors[:, 1],
    "eigenspace(S, eigenvalue(S, 1))": lambda d: d.top,
    "null_space(A)": lambda d: listed(d.Vh[d.rank :].T),
    "column_space(A)": lambda d: d.range,
    "span(u, w)": lambda d: np.linalg.qr(np.array([d.u, d.w]).T)[0],
    "complement(span(u))": lambda d: np.linalg.svd([d.u])[2][1:],
    "orthonormal_basis(column_space(A))": lambda d: d.range,
    "principal_subspace(S, 2)": lambda d: d.vectors[:, :2] @ [[1, 2], [-3, 1]],
    "best_subspace(A, 2)": lambda d: d.Vh[:2],
    "best_subspace(A, 1)": lambda d: d.Vh[0],
    "diagonalization(S)": lambda d: f"P = {d.vectors * 3!r}\nD = {np.diag(d.values)!r}",
    "diagonalization(S, orthogonal=true)": lambda d: repr(np.linalg.eigh(d.S)),
    "modal_matrix(S)": lambda d: d.vectors,
    "svd(A)": lambda d: repr(np.linalg.svd(d.A)),
    "svd(A^T)": lambda d: "U = {}\nS = {}\nVh = {}".format(
        *np.linalg.svd(d.A.T, full_matrices=False)
    ),
    "best_rank(A, 1)": lambda d: d.truncated(1),
    "best_rank(A, 2)": lambda d: d.truncated(2),
    "up_to_sign(u)": lambda d: -d.u,
    "up_to_scale(u)": lambda d: d.u / -7,
}
ONLY_AS_GIVENS = {"real", "positive", "between", "orthonormal", "spectral", "table"}


def test_every_function_is_drawn():
    assert {
        f for f in FUNCTIONS if not any(f"{f}(" in answer for answer in NUMPY)
    } == ONLY_AS_GIVENS | catalogue.DRAWS


@pytest.mark.parametrize(("kind", "seed"), DRAWS)
def test_examples_and_numpy_output_are_correct(kind, seed):
    d = Draw(kind, seed)
    for answer, with_numpy in NUMPY.items():
        if "after=principal_subspace" in answer and d.top.shape[1] > 1:
            continue
        task = problem(d.given, x=answer)
        key = task.parts["x"].key
        assert key.match(Typed.exact(key.example), Rule(exact=True)).passes, answer
        if "…" not in (shown := to_text(key.shown())):
            assert marked(task, shown) == "correct", (answer, shown)
        result = with_numpy(d)
        for text in {result} if isinstance(result, str) else {str(result), repr(result)}:
            assert marked(task, text) == "correct", (answer, text)


@pytest.mark.parametrize(("kind", "seed"), DRAWS)
def test_keys_agree_with_eigh(kind, seed):
    d = Draw(kind, seed)
    task = problem(d.given, values="principal_variances(S)", all=f"principal_directions(S, {d.n})")
    values, rows = (
        np.real([*map(as_complex, entries_of(p.key.example))]) for p in task.parts.values()
    )
    vectors = rows.reshape(d.n, d.n).T
    assert np.allclose(values, d.values, atol=1e-10)
    assert np.allclose(vectors.T @ vectors, np.eye(d.n), atol=1e-10)
    assert np.allclose(d.S @ vectors, vectors * d.values, atol=1e-9)


@pytest.mark.parametrize(("kind", "seed"), DRAWS)
def test_no_small_exact_change_to_a_unique_answer_is_correct(kind, seed):
    d, rng = Draw(kind, seed), random.Random(seed)
    for answer in NUMPY:
        if "after=principal_subspace" in answer:
            continue
        key = problem(d.given, x=answer).parts["x"].key
        if key.is_finite and key.is_numeric and (entries := list(entries_of(key.example))):
            k = rng.randrange(len(entries))
            entries[k] += fmpq(rng.choice([-1, 1]), 7 ** rng.randint(2, 60))
            changed = refilled(key.example, entries)
            assert not key.match(Typed.exact(changed), Rule()).passes, answer


def to_figures(text, figures):
    """Each number in the text rounded on its own, as a person would. Whole ones stay whole."""

    def shorter(match):
        value = float(match[0])
        return str(round(value)) if abs(value - round(value)) < 1e-7 else f"{value:#.{figures}g}"

    return re.sub(r"\d+\.\d*(e[-+]\d+)?", shorter, text)


@pytest.mark.parametrize(("kind", "seed"), DRAWS)
def test_three_figures_pass_and_two_are_never_called_wrong(kind, seed):
    d = Draw(kind, seed)
    for answer, with_numpy in NUMPY.items():
        if "after=principal_subspace" in answer or "eigenvalues(scatter" in answer:
            continue
        task, text = problem(d.given, x=answer), str(with_numpy(d))
        three, two = (task.grade({"x": to_figures(text, n)}).parts["x"] for n in (3, 2))
        assert three.verdict == "correct", (answer, three.typed)
        assert two.verdict in ("correct", "partial"), (answer, two.typed)


def skewed(d):
    return d.vectors[:, 0] + 0.3 * d.vectors[:, -1]


def decoupled(d):
    return f"U = {d.U * np.r_[-1, np.ones(len(d.U) - 1)]}\nS = {d.s}\nVh = {d.Vh}"


ALWAYS = ("distinct", "tie", "singular", "tied zeros", "irreducible")
SIMPLE = ("distinct", "singular", "irreducible")
# A mistake, the part that it is made in, the answer, and the kinds of draw in which it is wrong.
MISTAKES = [
    ("not-unit", "principal_direction(S, 1)", lambda d: 2 * d.vectors[:, 0], ALWAYS),
    ("not-unit", "principal_directions(S, 2)", lambda d: d.vectors[:, :2] * [1, 3], ALWAYS),
    ("not-unit", "orthonormal_basis(column_space(A))", lambda d: 2 * d.range, ALWAYS),
    ("not-unit", "svd(A)", lambda d: f"U = {2 * d.U}\nS = {d.s}\nVh = {d.Vh}", ALWAYS),
    (
        "not-unit",
        "diagonalization(S, orthogonal=true)",
        lambda d: f"P = {2 * d.vectors}\nD = {d.values}",
        ALWAYS,
    ),
    (
        "not-orthogonal",
        "orthonormal_basis(span(u, w))",
        lambda d: np.array(
            [d.u / np.linalg.norm(d.u), (d.u + d.w / 9) / np.linalg.norm(d.u + d.w / 9)]
        ),
        ALWAYS,
    ),
    ("wrong-component", "principal_direction(S, 1)", lambda d: d.vectors[:, -1], ALWAYS),
    ("wrong-component", "eigenvalue(S, 1)", lambda d: d.values[-1].round(10), ALWAYS),
    ("wrong-component", "eigenvector(S, eigenvalue(S, 1))", lambda d: d.vectors[:, -1], ALWAYS),
    (
        "wrong-component",
        "diagonalization(S)",
        lambda d: f"P = {d.vectors}\nD = {d.values[::-1]}",
        ALWAYS,
    ),
    ("not-eigenvector", "principal_direction(S, 1)", skewed, ALWAYS),
    ("not-eigenvector", "modal_matrix(S)", lambda d: np.c_[skewed(d), d.vectors[:, 1:]], ALWAYS),
    ("coordinate-axis", "principal_direction(covariance(X), 1)", lambda d: np.eye(3)[0], ALWAYS),
    ("zero-vector", "eigenvector(S, eigenvalue(S, 1))", lambda d: np.zeros(d.n), ALWAYS),
    ("wrong-shape", "principal_direction(S, 1)", lambda d: np.r_[d.vectors[:, 0], 0], ALWAYS),
    ("transposed", "center(X)", lambda d: d.centered.T, ALWAYS),
    (
        "transposed",
        "best_rank(X, 1)",
        lambda d: (d.X @ np.outer(*[np.linalg.svd(d.X)[2][0]] * 2)).T,
        ALWAYS,
    ),
    ("wrong-order", "principal_variances(S)", lambda d: d.values[::-1], ALWAYS),
    ("wrong-order", "singular_values(A)", lambda d: d.s[::-1], ALWAYS),
    ("wrong-order", "principal_directions(S, 2)", lambda d: d.vectors[:, [1, 0]], SIMPLE),
    (
        "wrong-order",
        "svd(A)",
        lambda d: f"U = {d.U[:, 2::-1]}\nS = {d.s[::-1]}\nVh = {d.Vh[2::-1]}",
        ALWAYS,
    ),
    ("wrong-divisor", "covariance(X)", lambda d: np.cov(d.X.T, ddof=0), ALWAYS),
    (
        "wrong-divisor",
        "principal_variances(covariance(X, ddof=0))",
        lambda d: np.linalg.eigvalsh(d.C)[::-1],
        ALWAYS,
    ),
    (
        "not-centered",
        "principal_direction(covariance(X), 1)",
        lambda d: np.linalg.svd(d.X)[2][0],
        ALWAYS,
    ),
    ("not-centered", "scores(X, v/3)", lambda d: d.X @ d.v / 3, ALWAYS),
    (
        "covariance-for-correlation",
        "eigenvalue(correlation(X), 1)",
        lambda d: np.linalg.eigvalsh(d.C)[-1],
        ALWAYS,
    ),
    (
        "correlation-for-covariance",
        "explained_variance(covariance(X), 1)",
        lambda d: np.linalg.eigvalsh(d.R)[-1] / 3,
        ALWAYS,
    ),
    (
        "square-root",
        "principal_variances(S)",
        lambda d: np.sqrt(d.values.round(12).clip(0)),
        ALWAYS,
    ),
    (
        "square-root",
        "variance_along(S + I, u)",
        lambda d: np.sqrt(d.u @ d.S @ d.u + d.u @ d.u),
        ALWAYS,
    ),
    ("squared", "singular_values(2*A)", lambda d: 4 * d.s**2, ALWAYS),
    ("squared", "svd(2*A)", lambda d: f"U = {d.U}\nS = {4 * d.s**2}\nVh = {d.Vh}", ALWAYS),
    ("squared", "sqrt(eigenvalue(S + I, 1))", lambda d: d.values[0] + 1, ALWAYS),
    ("assumed-uncorrelated", "score_covariance(covariance(X), v, (2, 2, 1))", lambda d: 0, ALWAYS),
    (
        "missed-tie",
        "is_unique_direction(S, dim(column_space(S + I)) - 1)",
        lambda d: "yes",
        ["tied zeros"],
    ),
    ("dependent", "span(u, w)", lambda d: np.array([d.u / 7, d.u / 3]), ALWAYS),
    ("dependent", "modal_matrix(S)", lambda d: d.vectors[:, [0, *range(d.n - 1)]], ALWAYS),
    ("incomplete", "span(u, w)", lambda d: d.u + d.w, ALWAYS),
    ("incomplete", "eigenvalues(S)", lambda d: d.values[1:], ALWAYS),
    ("outside-subspace", "complement(span(u))", lambda d: np.linalg.svd([d.u])[2][:-1], ALWAYS),
    ("outside-subspace", "principal_subspace(S, 1)", lambda d: d.vectors[:, -1], ALWAYS),
    ("inconsistent-sign", "svd(A)", decoupled, ALWAYS),
    (
        "percent-sign",
        "explained_variance(S, 1)",
        lambda d: 100 * d.values[0] / d.values.sum(),
        ALWAYS,
    ),
    (
        "too-few-digits",
        "principal_direction(covariance(X), 1)",
        lambda d: rounded(np.linalg.eigh(d.C)[1][:, -1], 2),
        ALWAYS,
    ),
]


@pytest.mark.parametrize(("kind", "seed"), DRAWS)
def test_each_mistake_is_named(kind, seed):
    d = Draw(kind, seed)
    for name, answer, make, kinds in MISTAKES:
        if kind in kinds:
            part = problem(d.given, x=answer).grade({"x": str(make(d))}).parts["x"]
            assert name in part.mistakes, (answer, part, part.typed)
            assert part.verdict in ("partial", "incorrect")
            assert part.feedback
