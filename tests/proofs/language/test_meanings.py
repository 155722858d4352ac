"""What the shorter ways of speaking come to, in the kernel's own statements."""

import pytest

from grader.proofs.kernel.statements import conjuncts
from grader.proofs.kernel.terms import is_alike
from grader.proofs.setting import BadWording, Setting
from tests.proofs.language.reader import SETTING, term

UNIT = "unit vector y in R^d"
BOUND = f"(for every {UNIT}, y^T S y <= v_1^T S v_1)"
ONLY = f"(for every {UNIT}, if y^T S y = v_1^T S v_1 then y = v_1)"


def is_the_same(one, other):
    ours, theirs = conjuncts(one), conjuncts(other)
    return len(ours) == len(theirs) and all(map(is_alike, ours, theirs))


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("v_1 maximizes y^T S y over unit vectors y", f"v_1^T v_1 = 1 and {BOUND}"),
        ("v_1 maximizes y^T S y subject to y^T y = 1", f"v_1^T v_1 = 1 and {BOUND}"),
        (
            "v_1 is the unique maximizer of y^T S y over unit vectors",
            f"v_1^T v_1 = 1 and {BOUND} and {ONLY}",
        ),
        ("v_1 in argmax_{y^T y = 1} y^T S y", f"v_1^T v_1 = 1 and {BOUND}"),
        ("v_1 = argmax_{y^T y = 1} y^T S y", f"v_1^T v_1 = 1 and {BOUND} and {ONLY}"),
        (
            "w minimizes w^T S w subject to w in H",
            "w in H and (for all y in H, y^T S y >= w^T S w)",
        ),
        ("max_{y in H} y^T u <= s", "for all y in H, y^T u <= s"),
        ("max_{y in H} y^T u >= s", "there is y in H with y^T u >= s"),
        (
            "min_{y in H} y^T u = s",
            "(for all y in H, y^T u >= s) and (there is y in H with y^T u = s)",
        ),
        (
            "max_{y in G} y^T u <= max_{y in H} y^T u",
            "for all y in G, there is z in H with y^T u <= z^T u",
        ),
        (
            "The maximum of y^T u over y in H is s, and is attained at w",
            "w in H and w^T u = s and (for all y in H, y^T u <= s)",
        ),
        ("R^d = G ⊕ H", "R^d = G + H and G cap H = {0}"),
        (r"R^d = G \stackrel{\perp}{+} H", "R^d = G + H and G is orthogonal to H"),
        (
            "A is diagonal",
            "for all integers i, j with 1 <= i <= d and 1 <= j <= d and i != j, A_{ij} = 0",
        ),
        (
            "v_k^T v_p = delta_{kp}",
            "(if k = p then v_k^T v_p = 1) and (if k != p then v_k^T v_p = 0)",
        ),
        ("t in {0, 1}", "t = 0 or t = 1"),
        ("k in [1:d]", "1 <= k <= d"),
        ("u · A w = s", "u^T (A w) = s"),
        ("x_1, ..., x_n are centered", "sum_{j=1}^n x_j = 0"),
        ("lambda_1 + ... + lambda_d = s", "sum_j lambda_j = s"),
        ("for all b, b + u = u + b", "for all b in R^d, b + u = u + b"),
        ("A is an n x d matrix", "d = n"),
    ],
)
def test_a_short_form_means_its_long_one(short, long):
    assert is_the_same(term(short), term(long))


def test_too_few_eigenvectors_are_no_eigenbasis():
    claims = conjuncts(term("v_1, ..., v_p is an orthonormal eigenbasis of S"))
    assert term("p = d") in claims


def test_a_set_of_subspaces_takes_its_parameter():
    setting = Setting(
        "Let H be a subspace of R^d. Let C_q be the set of subspaces of R^d of dimension q.", {}
    )
    assert setting.statement("prove", "H in C_{d-1}") is setting.statement(
        "prove", "dim(H) = d - 1"
    )


def test_a_vector_and_a_family_may_share_a_letter():
    one, other = (SETTING.statement("prove", f"for all {x} in R^d, {x}^T v_1 = 0") for x in "vy")
    assert is_alike(one, other)


@pytest.mark.parametrize(
    ("assume", "line", "cause"),
    [
        ("Let x in R^d.\nLet x in R^d.", 2, "x is introduced twice"),
        (
            "Let x in R^d.\nCase 1: x = 0.",
            2,
            "only sentences that introduce, define or assume can stand here",
        ),
        ("Let A be a nice matrix.", 1, "‘nice’ was not understood here"),
    ],
)
def test_an_author_is_told_the_line_and_the_cause(assume, line, cause):
    with pytest.raises(BadWording) as raised:
        Setting(assume, {})
    assert (raised.value.line, raised.value.cause) == (line, cause)
