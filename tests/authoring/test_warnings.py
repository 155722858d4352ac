"""What `grader check` warns of, and the near cases in which it keeps quiet."""

import json
from pathlib import Path

import pytest

WIDE = "random_integer(2, 99)"
TIED = "[[3, 1, 1], [1, 3, 1], [1, 1, 3]]"
CENTERED = "[[2, 1], [-1, 2], [-1, -3]]"
UNCENTERED = "[[4, 1], [1, 2], [0, 7]]"


def file(given, *parts, **more):
    """Every given is printed, unless there is a `text`."""
    text = " ".join(f"{{{{ {name} }}}}" for name in given)
    named = {f"p{k}": {"answer": x} if isinstance(x, str) else x for k, x in enumerate(parts, 1)}
    return json.dumps({"given": given, "text": text, "parts": named} | more)


WARNED = [
    ("tie", file({"S": TIED}, "principal_direction(S, 2)")),
    ("tie", file({"S": TIED}, "principal_subspace(S, 2)")),
    ("tie", file({"S": TIED}, "svd(S)")),
    ("tie", file({"S": TIED, "v": "principal_direction(S, 3)"}, "v", text="{{ S }}")),
    ("tie", file({"a": WIDE, "b": "random_integer(0, 2)", "S": "[[a, b], [b, a]]"}, "principal_direction(S, 1)")),
    ("tie", file({"a": WIDE, "b": "random_integer(0, 2)"}, "diagonalization(diag(a, a + b))")),
    ("ugly-numbers", file({"A": "random_matrix(3, 3, 1, 9)"}, "explained_variance(A^T A, 1)")),
    ("ugly-numbers", file({"A": "random_matrix(2, 2, 30, 99)"}, "A[1, 1]/(A[1, 2] A[2, 2])")),
    ("ugly-numbers", file({"v": "random_vector(3, 30, 99)"}, "norm(v)")),
    ("ugly-numbers", file({"a": "random_integer(2, 30)"}, "principal_direction([[a, 1], [1, 1]], 1)")),
    ("few-variants", file({"a": "random_integer(2, 5)"}, "a")),
    ("rare-draws", file({"a": "random_integer(1, 9000)"}, "a", require="a <= 60")),
    ("hidden-given", file({"a": WIDE, "b": WIDE}, "a + b", text="{{ a }}")),
    ("hidden-given", file({"a": WIDE}, {"find": {"x": "number()"}, "such_that": "x > a", "published": "100"}, text="", intended="few-variants")),
    ("no-example", file({}, {"find": {"x": "number()"}, "such_that": "x^2 = -1"})),
    ("not-centered", file({"X": CENTERED}, "covariance(X)", "eigenvalue(p1, 1)")),
    ("square-root", file({"S": "[[2, 1], [1, 2]]"}, "eigenvalue(S, 2)")),
    ("correlation-for-covariance", file({"X": "[[2, 5], [3, 7], [4, 6]]"}, "principal_direction(covariance(X), 1)")),
    ("doubled", file({"a": "2"}, {"answer": "a^2", "mistakes": {"doubled": {"answer": "2a"}}})),
]  # fmt: skip
QUIET = [
    file({"S": TIED}, "principal_direction(S, 1)", "principal_subspace(S, 3)", "eigenvalues(S)"),
    file({"S": TIED}, "principal_direction(S, 2)", "is_unique_direction(S, 2)"),
    file({"S": TIED}, "principal_direction(S, 2)", tags="ties"),
    file({"S": TIED}, "diagonalization(S)", "orthonormal_basis(S)"),
    file({"S": "random_covariance(3, tie=[2, 3])"}, "principal_direction(S, 2)"),
    file({"q": "orthonormal(2)", "S": "spectral([3, 3], q)"}, "principal_direction(S, 1)", text=""),
    file({"A": "[[2, 1, 0], [1, 3, 1], [0, 1, 5]]"}, "eigenvalue(A, 1)"),
    file({"v": "random_vector(3, 30, 99)"}, {"answer": "norm(v)", "decimals": 2}),
    file({"a": "random_integer(2, 9)", "b": "random_integer(2, 30)"}, "a/sqrt(b)", "log(b)", require="a < 5"),
    file({"x": WIDE, "y": "3x + 1"}, "x", text="{{ y }}"),
    file({"X": UNCENTERED}, "principal_direction(covariance(X), 1)", "covariance(X)", "rank(center(X))"),
    file({"X": UNCENTERED}, "trace(correlation(X))", "covariance(center(X))"),
    file({"v": "(3, 4)"}, "span(v/norm(v))", "eigenvalue(diag(2, 3, 4), 2)"),
]  # fmt: skip


@pytest.mark.parametrize(("name", "text"), WARNED, ids=[name for name, _ in WARNED])
def test_a_warning_is_given_once_and_can_be_turned_off(check, name, text):
    assert [each.warning for each in check(text)] == [name]
    content = json.loads(text)
    content["intended"] = [name, *filter(None, [content.get("intended")])]
    assert check(json.dumps(content)) == []


@pytest.mark.parametrize("text", QUIET)
def test_what_is_meant_or_harmless_gets_no_warning(check, text):
    assert [*map(str, check(text))] == []


def test_a_part_speaks_only_for_itself(check):
    meant = {"answer": "covariance(X)", "intended": "not-centered"}
    assert check(file({"X": CENTERED}, meant)) == []
    (warning,) = check(file({"X": CENTERED}, meant, "center(X)"))
    assert "‘p2’" in str(warning)


@pytest.mark.parametrize(
    ("line", "warnings"),
    [
        ("", ["same-draw"]),
        ("intended: same-draw", []),
        ("variant: '7'", []),
        *[(f"seed: {weak}", ["guessable-seed"]) for weak in ["1", "hw5", "20260914", "123456789012", "linear-algebra-fall-2026", "a" * 30]],
        *[(f"seed: {strong}", []) for strong in ["k3v9q2m7x1", "3d0e31782dd44990b6592f9929842c1c"]],
    ],
)  # fmt: skip
def test_an_assignment_of_random_problems_needs_a_secret_seed(check, line, warnings):
    Path("random.yaml").write_text(file({"a": WIDE}, "a"))
    assert [each.warning for each in check(f"problems: [random.yaml]\n{line}")] == warnings
    assert check(f"problems: [bank:lesson/insurer]\n{line}") == []
