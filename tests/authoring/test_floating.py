"""NumPy bears out right keys, catches wrong ones, and raises no alarm where it cannot tell."""

import pytest
from flint import fmpq

from grader.authoring.floating.opinion import Opinion, opinion_on
from grader.authoring.floating.properties import BY_PROPERTIES
from grader.authoring.floating.values import BY_NUMPY
from grader.catalogue import FUNCTIONS
from grader.exact.arrays import entries_of, refilled
from grader.exact.elementary import FUNCTIONS as ELEMENTARY
from grader.keys.fixed import Fixed
from grader.keys.key import Key
from grader.notation.tree import Call
from grader.reports.reference import GIVENS
from grader.working.answers import answers_to
from grader.working.context import is_answer_call
from tests.catalogue.test_properties import NUMPY, Draw
from tests.helpers import KINDS, problem

GIVEN = GIVENS | {
    "B": "[[1, 2], [0, 3]]",
    "v": "principal_direction(S, 2)",
    "all": "eigenvalues(B)",
}
NOTATION = [
    *(f"{name}(0.3)" for name in ELEMENTARY),
    *["u^T S u", "u u^T", "u' B", "B u", "2B - 3I", "B^-2", "B[1, 2]", "B[2]", "log(S)", "|u|", "30%", "cos(60°)"],
    *["diag(B)", "diag(1, 2) B", "[1 2; 3 4]", "[1; 2]", "span([[1, 2, 3], [0, 1, 1]])", "span([u, u])", "root(8, 3)"],
    *["det(S) = 21", "1 < det(B) <= 3", "B != B^T", "dot(u, u) >= 2", "yes", "(1 + i)^2", "e^pi"],
    *["all", "v", "scores(X, v)", "S v - 3v", "null_space(S)", "complement(null_space(S))", "t^2 + sqrt(s)"],
    *["eigenvalue([[1, r], [r, 1]], 2)", "principal_direction(spectral([1, 4], q), 1)", "charpoly(T, t)"],
    *["eigenvalues([[1, -1], [1, 1]])", "eigenvector([[0, -1], [1, 0]], i)", "complement((1, i))", "project((1, 0), (1, i))"],
    *["diagonalization([[1, 1], [0, 1]])", "modal_matrix([[0, -1], [1, 0]])", "diagonalization(B, orthogonal=true)"],
    *["eigenvalues([[2, 1, 0], [0, 2, 1], [0, 0, 2]])", "components_needed(S, 0.7)", "rank(projector(u)^2 - projector(u))"],
]  # fmt: skip
HILBERT = str([[f"1/{i + j + 1}" for i in range(12)] for j in range(12)]).replace("'", "")
TOO_FINE = [
    *[f"{function}({HILBERT})" for function in ("rank", "det", "inverse", "null_space")],
    *["rank([[1, 1], [1, 1 + 10^-20]])", "rank([[1, 1], [1, 1.00000000000000000001]])", "rank(S/10^30)"],
    *["rank([[10^9, 10^9 + 1], [10^9 - 1, 10^9]])", "is_unique_direction(diag(1 + 1e-30, 1), 1)"],
    *["(1 + 10^-20) - 1", "10^400", "exp(-800) > 0", "sqrt(10^20 + 1) - 10^10", "(-8)^(1/3)", "sin(10^22)"],
    *["sqrt(sqrt(2)^2 - 2)", "principal_direction([[1, 1e-18], [1e-18, 1]], 1)", "modal_matrix([[1, 1e-20], [0, 1]])"],
    *["pi = 3.14159265358979", "1/(1/3 - 0.3333333333333333)", "least_squares([[1, 1], [1, 1 + 1e-12]], (1, 2))"],
    *["components_needed(diag(7, 3), 0.7 + 1e-20)", "covariance([[1e15 + 1], [1e15 + 2], [1e15 + 4]])"],
]  # fmt: skip


def opinion(given, answer):
    (only,) = answers_to(problem(given, x=answer))
    return opinion_on(only)


def test_every_answer_function_has_a_twin():
    assert {name for name in FUNCTIONS if is_answer_call(Call(name, []))} == {
        *BY_NUMPY,
        *BY_PROPERTIES,
    }


@pytest.mark.parametrize("kind", KINDS)
def test_right_keys_are_borne_out(kind):
    d = Draw(kind, 0)
    for answer in NUMPY:
        if "after=principal_subspace" not in answer or d.top.shape[1] == 1:
            assert opinion(d.given, answer) is Opinion.AGREES, answer


@pytest.mark.parametrize("answer", NOTATION)
def test_the_notation_means_the_same(answer):
    assert opinion(GIVEN, answer) is Opinion.AGREES


@pytest.mark.parametrize("answer", TOO_FINE, ids=lambda answer: answer[:40])
def test_rounding_raises_no_alarm(answer):
    assert opinion(GIVENS, answer) is not Opinion.DISAGREES


def spoiled(compute):
    """The function with its last entry off by a ten-thousandth, or its truth reversed."""

    def instead(*arguments, **options):
        right = compute(*arguments, **options)
        value = right.example if isinstance(right, Key) else right
        *kept, last = entries_of(value)
        return Fixed(refilled(value, [*kept, last * fmpq(10_001, 10_000) + fmpq(1, 10_000)]))

    return instead


def test_a_wrong_key_is_caught_in_every_function(monkeypatch):
    deficient = {"A": "[[1, 2, 3], [4, 5, 6], [7, 8, 9]]", "b": "(1, 0, 2)"}
    given, caught = Draw("irreducible", 1).given | deficient, set()
    for answer in [*NUMPY, "spectral((1, 2), [(3, 4)/5, (4, -3)/5])"]:
        if (name := answer.partition("(")[0]) in FUNCTIONS:
            with monkeypatch.context() as patch:
                patch.setattr(FUNCTIONS[name], "compute", spoiled(FUNCTIONS[name].compute))
                assert opinion(given, answer) is Opinion.DISAGREES, answer
            caught.add(name)
    assert caught == {*BY_NUMPY, *BY_PROPERTIES}


def test_check_fails_on_a_key_that_is_wrong_through_a_given(check, monkeypatch):
    text = "given: {X: [[4, 1], [1, 2], [0, 7]], S: covariance(X)}\nparts:\n  x: {answer: trace(S)}"
    assert check(text) == []
    right = FUNCTIONS["covariance"].compute
    monkeypatch.setattr(FUNCTIONS["covariance"], "compute", lambda X: right(X, ddof=0))
    (fault,) = check(text)
    assert str(fault).startswith("p.yaml:3: NumPy does not bear out the key of ‘x’")
