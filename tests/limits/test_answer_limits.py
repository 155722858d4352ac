"""An answer past a limit waits for a person, and one within them gets its true verdict."""

from unittest.mock import patch

import pytest

import grader
from grader.exercises import marking
from tests.helpers import marked, problem

SYMBOLS = {"t": "real()", "x": "real()", "y": "real()"}
T = {"T": "diag(3, 2, 2)", "S": "[[5, 2, 0], [2, 5, 1], [0, 1, 3]]"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1+" * 25_001, "50,000 characters"),
        ("1" * 4_001, "4,000 digits"),
        ("(1 + " * 62 + "1" + ")" * 62, "60 deep"),
        (" or ".join(["1"] * 65), "at most 64"),
        ("9^9^9^9", "exponent"),
        ("10^40000", "30,000 digits"),
        ("[1 1; 0 1]^10001 = 1", "larger than 10,000"),
        (f"diag({'1, ' * 100}1)", "100 rows"),
        ("+".join(["sin(1)"] * 501), "too much arithmetic"),
    ],
    ids=lambda text: text[:14],
)
def test_an_answer_past_a_limit_is_unreadable(text, cause):
    result = grader.compare("1", text)
    assert result.verdict == "unreadable" and cause in result.feedback


@pytest.mark.parametrize(
    ("key", "text", "verdict"),
    [
        ("1", "pi^pi^pi", "incorrect"),
        ("1", "sin(10^20000)", "review"),
        ("(1, 2)", "(0.707)^t or atan(i)", "review"),
        ("1", "{}^2", "unreadable"),
        ("2.5", "(sqrt((cos(12345678901234567890))^100))/(0.707/1e300)", "incorrect"),
    ],
)
def test_a_strange_answer_is_no_fault_of_the_grader(key, text, verdict):
    result = grader.compare(key, text)
    assert result.verdict == verdict and "failed" not in result.feedback


def test_an_example_too_large_for_floating_point():
    task = problem(T, x={"find": {"u": "vector(3)"}, "such_that": ["u^T S u = 4"]})
    assert marked(task, "(1e300/1e-300, 0.5, 0)") == "review"
    assert "fails" in task.grade({"x": "(i, 0.5, 1e300)"}).parts["x"].feedback


@pytest.mark.filterwarnings("error")
def test_a_basis_may_have_huge_entries():
    task = problem(T, x="principal_subspace(T, 2)")
    assert marked(task, "(1, 0, 0), (0, 2e300, 2.)") == "correct"


def test_a_mark_stands_where_its_explanation_is_past_a_limit():
    task = problem({**SYMBOLS, "X": "[[4, 1], [1, 2], [1, 0]]"}, c="covariance(X)")
    huge = "((t + 1)^1000)^1000"
    part = task.grade({"c": f"[1, {huge}; {huge}, 1]"}).parts["c"]
    assert part.verdict == "incorrect" and "too intricate to say" in part.feedback


def test_only_an_intricate_answer_can_run_out_of_work():
    task = problem({"S": T["S"]}, x="eigenvalue(S, 1)", y="sqrt(2) + cbrt(2)")
    answers = {"x": "7.1249", "y": "(2 + 2 sqrt(2) cbrt(2) + cbrt(4))/(sqrt(2) + cbrt(2))"}
    assert [part.verdict for part in task.grade(answers).parts.values()] == ["correct"] * 2
    fresh = problem({"S": T["S"]}, x="eigenvalue(S, 1)", y="sqrt(2) + cbrt(2)")
    with patch.object(marking, "MOST_WORK", 0):
        plain, intricate = fresh.grade(answers).parts.values()
    assert (plain.verdict, intricate.verdict) == ("correct", "review")
    assert "limit on work" in intricate.feedback


def test_a_monstrous_earlier_answer_is_not_followed():
    task = problem({}, a="7", x="a^2")
    assert marked(task, "10^200", a="10^100") == "follow-through"
    assert marked(task, "10^2000", a="10^1000") == "review"
    assert marked(task, "49", a="10^1000") == "correct"


def test_an_earlier_answer_of_high_degree_is_not_given_to_sympy():
    task = problem(SYMBOLS, a="7", b="eigenvalues([[a, 1, 0], [1, 2, a], [0, a, 3]])")
    assert marked(task, "1, 2, 3", "b", a="(t + x + y)^20") == "review"


def test_a_matrix_has_a_largest_size():
    with pytest.raises(grader.ProblemError, match="more than 1,000,000 entries"):
        problem({"v": f"({'1, ' * 1_000}1)"}, x="v v^T")
