"""What floating point settles, the exact search settles alike."""

import random

import numpy as np
import pytest

from grader.exact.rounding import Closeness, Rule
from grader.keys.frames import Frame
from grader.keys.search import Search
from tests.helpers import KINDS, covariance_of_kind, floats, marked, problem, rounded, written

ANSWERS = {
    "svd(S)": lambda w, V, show: f"U = {show(V)}, S = {rounded(w, 6)}, V = {show(V)}",
    "diagonalization(S, orthogonal=true)": lambda w, V, show: f"P = {show(V)}, D = {rounded(w, 6)}",
    "modal_matrix(S)": lambda w, V, show: show(V * np.linspace(1, 9, len(w)) ** (V[0, 0] > 0)),
    "principal_directions(S, 2)": lambda w, V, show: show(V[:, :2]),
    "principal_subspace(S, 2)": lambda w, V, show: show(V[:, :2] @ [[1, 2], [1, -1]]),
    "eigenvector(S, eigenvalue(S, 2))": lambda w, V, show: show(3 * V[:, 1]),
}
# In thousandths: well inside the bound, on both sides of it, and far outside.
NOISES = [0, 0, 0.3, 0.6, 1, 2, 6, 30, 300]


def eigenpairs(matrix, rng):
    """Largest first, and turned at random inside each tie."""
    values, vectors = (x[..., ::-1] for x in np.linalg.eigh(floats(matrix)))
    tied = np.isclose(values[:, None], values, atol=1e-9)
    return abs(values), vectors @ np.linalg.qr(rng.normal(size=tied.shape) * tied)[0]


def noisy_answers(answer, matrix, rng):
    for noise in NOISES:

        def show(array, noise=noise):
            moved = array + rng.uniform(-noise, noise, array.shape) / 1000
            return rounded(moved, rng.integers(3, 6))

        yield ANSWERS[answer](*eigenpairs(matrix, rng), show)


def account(task, text):
    part = task.grade({"x": text}).parts["x"]
    return part.verdict, part.mistakes, part.feedback


@pytest.fixture
def settled(monkeypatch):
    """Each search that floating point settles, with what it found."""
    found, search = [], Search.in_floating_point

    def recorded(self):
        if clear := search(self):
            found.append((self, *clear))
        return clear

    monkeypatch.setattr(Search, "in_floating_point", recorded)
    return found


@pytest.mark.parametrize("answer", ANSWERS)
def test_floating_point_agrees_with_the_exact_search(answer, settled, monkeypatch):
    rng, cases = np.random.default_rng(random.Random(answer).getrandbits(32)), []
    for kind in KINDS:
        matrix = covariance_of_kind(kind, 0)
        task = problem({"S": written(matrix)}, x=answer)
        cases += [(task, text) for text in noisy_answers(answer, matrix, rng)]
    quick = [account(*case) for case in cases]
    assert {closeness for _, closeness, _ in settled} == {Closeness.ROUNDED, Closeness.FAR}
    for search, closeness, witness in settled:
        if closeness.passes:
            meant, many = witness(), search.among_many
            assert Rule().closeness(search.typed, meant, among_many=many) == closeness
    monkeypatch.setattr(Search, "in_floating_point", lambda self: None)
    assert quick == [account(*case) for case in cases]


def test_a_witness_is_built_only_when_a_later_part_needs_it(monkeypatch):
    built, nearest = [], Frame.nearest
    monkeypatch.setattr(Frame, "nearest", lambda *given: built.append(given) or nearest(*given))
    given, basis = {"A": "[[1, 2, 3]]"}, "(0.894, -0.447, 0), (0.359, 0.717, -0.598)"
    assert (
        marked(problem(given, x="null_space(A)"), "(0.732, 0.134, -0.333), (0.3, 0.9, -0.7)")
        == "correct"
    )
    assert not built
    task = problem(given, B="orthonormal_basis(null_space(A))", x="B[2]")
    assert marked(task, "(0.359, 0.717, -0.598)", B=basis) == "correct"
    assert built


@pytest.mark.parametrize(
    ("text", "closeness"),
    [
        ("(0.6, 0.8, 0.0), (0.0, 0.0, 1.0)", Closeness.EQUAL),
        ("(0.6, 0.8000000000001, 0.0), (0.0, 0.0, 1.0)", Closeness.ROUNDED),
    ],
)
def test_what_may_be_exactly_right_is_left_to_the_exact_search(text, closeness, settled):
    task = problem({"A": "[[4, -3, 0]]"}, x="null_space(A)")
    key = task.parts["x"].key
    [[typed]] = key.read(text, task.vocabulary).alternatives
    assert key.match(typed, Rule()).closeness == closeness
    assert not settled


@pytest.mark.parametrize("scale", ["1e-60", "1e-200", "1e60"])
def test_a_column_beyond_floating_point_keeps_its_own_eigenspace(scale):
    task = problem({"A": "[[2, 1], [1, 2]]"}, x="modal_matrix(A)")
    assert marked(task, f"[1 {scale}; 1 -{scale}]") == "correct"
    assert marked(task, f"[1 {scale}; -1 {scale}]") == "correct"
