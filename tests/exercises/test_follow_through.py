import pytest

from tests.helpers import marked, problem

DATA = {"X": "[[2, 0], [-1, 1], [-1, -1]]"}
TIE = {"S": "diag(4, 4, 1)", "p": "(1, 2, 3)"}


@pytest.mark.parametrize(
    ("first", "scores", "expected"),
    [
        ("(1, 0)", "2, -1, -1", "correct"),
        ("(1, 0)", "-2, 1, 1", "inconsistent-sign"),
        ("±(1, 0)", "-2, 1, 1", "correct"),
        ("(1, 0), (-1, 0)", "-2, 1, 1", "correct"),
        ("", "-2, 1, 1", "correct"),
        ("(1,", "-2, 1, 1", "correct"),
        ("", "2, 1, 1", "incorrect"),
        ("(2, 0)", "2, -1, -1", "correct"),
        ("(2, 0)", "4, -2, -2", "follow-through"),
        ("(0, 1)", "0, 1, -1", "follow-through"),
        ("(0, 1) or (1, 1)", "0, 1, -1", "incorrect"),
        ("(0, 0)", "0, 0, 0", "incorrect"),
        ("(1, 0, 0)", "2, -1, -1", "correct"),
    ],
)
def test_scores_follow_the_direction(first, scores, expected):
    task = problem(DATA, first="principal_direction(covariance(X), 1)", x="scores(X, first)")
    assert marked(task, scores, first=first) == expected


@pytest.mark.parametrize(
    ("answer", "first", "text", "expected"),
    [
        ("variance_along(S, first)", "", "4", "correct"),
        ("variance_along(S, first)", "", "3", "incorrect"),
        ("max_variance(S, after=[first])", "", "4", "correct"),
        ("norm(first)", "", "1", "correct"),
        ("dot(p, first)", "", "1", "review"),
        ("dot(p, first)", "(0, 0, 1)", "3", "follow-through"),
        ("dot(p, first)", "(0, 0, 1)", "1", "review"),
        ("dot(p, first)", "(0.447, 0.894, 0)", "√5", "correct"),
        ("dot(p, first)", "(0.541, 0.841, 0)", "2.22", "correct"),
        ("dot(p, first)", "(0.541, 0.841, 0)", "2223/1000", "follow-through"),
        ("dot(p, first)", "(0.541, 0.841, 0)", "2224/1000", "review"),
        ("dot(p, first)", "(0.541, 0.841, 0)", "3", "incorrect"),
        ("variance_along(S, first)", "(0.541, 0.841, 0)", "4.015", "rounding"),
    ],
)
def test_a_tie_leaves_infinitely_many_earlier_answers(answer, first, text, expected):
    task = problem(TIE, first="principal_direction(S, 1)", x=answer)
    assert marked(task, text, first=first) == expected


def test_a_valid_answer_fixes_the_sign_of_a_blank_before_it():
    task = problem(
        DATA, v="principal_direction(covariance(X), 1)", z="scores(X, v)", x="z[1] + v[1]"
    )
    assert marked(task, "-3", z="-2, 1, 1") == "correct"
    assert marked(task, "3", z="-2, 1, 1") != "correct"
    assert marked(task, "5") == "incorrect"


def test_a_chain_of_wrong_answers_is_marked_down_once():
    task = problem({}, a="2", b="3*a", x="b + 1")
    assert marked(task, "16", a="5", b="15") == "follow-through"
    assert marked(task, "7", a="5", b="15") == "correct"


def test_a_many_valued_call_inside_an_expression_keeps_every_value():
    task = problem(DATA, x="scores(X, principal_direction(covariance(X), 1))")
    assert [marked(task, text) for text in ("2, -1, -1", "-2, 1, 1")] == ["correct"] * 2


def test_a_given_that_students_see_is_no_longer_a_choice():
    given = {"S": "diag(3, 1)", "v": "principal_direction(S, 1)"}
    assert marked(problem(given, x="2v"), "(-2, 0)") == "correct"
    shown = problem(given, x={"ask": "Double ${{ v }}$.", "answer": "2v"})
    assert [marked(shown, text) for text in ("(2, 0)", "(-2, 0)")] == ["correct", "incorrect"]


def test_slips_go_through_givens_and_combine_with_lesser_faults():
    task = problem(
        {"X": "[[5, 1], [-1, 1], [2, 3], [2, -1]]", "S": "covariance(X)"},
        x="principal_variances(S)",
    )
    assert marked(task, "4.5, 2") == "wrong-divisor"
    assert marked(task, "2, 4.5") == "wrong-divisor wrong-order"


def test_an_authors_mistake_and_credits():
    own = {"doubled": {"answer": "2a", "feedback": "Halve {it}.", "credit": "1/4"}}
    task = problem({}, a="3", x={"answer": "a", "points": 2, "mistakes": own})
    part = task.grade({"a": "5", "x": "10"}).parts["x"]
    assert (part.verdict, part.score, part.mistakes, part.feedback) == (
        "partial",
        0.5,
        ["doubled"],
        "Halve {it}.",
    )
    strict = problem({}, x={"answer": "sqrt(2)", "credit": {"too-few-digits": 0}})
    assert strict.grade({"x": "1.4"}).parts["x"].verdict == "incorrect"


def test_withheld_and_unknown_parts():
    result = problem({}, a="1", x="a + 1").grade(
        {"a": "1", "x": 2, "y": "3"}, withheld={"a": "Given twice."}
    )
    assert (result.parts["a"].verdict, result.parts["a"].feedback) == ("review", "Given twice.")
    assert (result.score, result.max_score, result.pending, result.unknown_parts) == (
        1,
        2,
        1,
        ["y"],
    )


def test_a_right_answer_does_not_explain_itself_with_a_direction_that_was_missed():
    task = problem(
        {"S": "[[5, 2], [2, 5]]"}, first="principal_direction(S, 1)", x="variance_along(S, first)"
    )
    assert "√2" in task.grade({"first": "(1, 1)/√2", "x": "7"}).parts["x"].feedback
    assert task.grade({"first": "(1, 0)", "x": "7"}).parts["x"].feedback == "That is right."


def test_a_slip_that_would_accept_any_direction_is_not_named():
    task = problem(
        DATA,
        first="principal_direction(covariance(X), 1)",
        x="principal_direction(covariance(X), 2, after=[first])",
    )
    assert marked(task, "(1, 0)", first="(0, 1)") == "wrong-component"


@pytest.mark.parametrize(
    ("earlier", "answer", "text", "expected"),
    [
        ("eigenvalues([[2, 1], [1, 2]])", "diag(a)", "diag(1, 3)", "correct"),
        ("eigenvalues([[2, 1], [1, 2]])", "diag(a)", "diag(3, 1)", "correct"),
        (
            "null_space([[1, 1, 1]])",
            "orthonormal_basis(a)",
            "(1, -1, 0)/√2, (1, 1, -2)/√6",
            "correct",
        ),
        (
            "null_space([[1, 1, 1]])",
            "orthonormal_basis(a)",
            "(1, 0, 0), (0, 1, 0)",
            "outside-subspace",
        ),
        ("null_space([[1, 1, 1]])", "a[1]/norm(a[1])", "(1, -1, 0)/√2", "review"),
        ("principal_direction(diag(2, 2), 1)", "a[1] = 0", "no", "review"),
        ("eigenvector([[2, 1], [1, 2]], 3)", "project((1, 3), span(a))", "(2, 2)", "correct"),
        (
            "principal_subspace(diag(6, 3, 3), 2)",
            "trace(projector(a) diag(6, 3, 3))",
            "9",
            "correct",
        ),
        ("principal_subspace(diag(6, 3, 3), 2)", "projector(a)", "diag(1, 1, 0)", "review"),
        ("covariance(X)", "eigenvalue(a, 1)", "2", "wrong-divisor"),
    ],
)
def test_after_a_blank(earlier, answer, text, expected):
    assert marked(problem(DATA, a=earlier, x=answer), text) == expected


@pytest.mark.parametrize(
    "answer", ["principal_direction(covariance(X), 1)", "principal_direction(a, 1)"]
)
def test_feedback_keeps_a_matrix_secret_until_its_own_part_is_right(answer):
    task = problem(DATA, a="covariance(X)", x=answer)
    told, kept = (task.grade({"a": a, "x": "(0.6, 0.8)"}).parts["x"] for a in ("diag(3, 1)", ""))
    assert "(1.8, 0.8)" in told.feedback and told.account.figure
    assert "1.8" not in kept.feedback and not kept.account.figure
    assert told.mistakes == kept.mistakes == ["not-eigenvector"]


def test_a_value_that_is_the_same_for_all_is_decided_through_two_blanks():
    task = problem(
        {"A": "[[2, 1], [1, 2]]"}, v="eigenvector(A, 3)", u="v/norm(v)", x="variance_along(A, u)"
    )
    assert [marked(task, text) for text in ("3", "2")] == ["correct", "incorrect"]


@pytest.mark.parametrize(
    ("directions", "text", "expected"),
    [
        ("(-1, 0, 0), (0, 1, 0)", "(-1, 2)", "correct"),
        ("(-1, 0, 0), (0, 1, 0)", "(1, 2)", "inconsistent-sign"),
        ("(0, 0, 1), (0, 1, 0)", "(3, 2)", "follow-through"),
        ("(0, 0, 1), (0, 1, 0), (1, 0, 0)", "(3, 2)", "incorrect"),
    ],
)
def test_after_several_directions(directions, text, expected):
    task = problem(
        {"p": "(1, 2, 3)"},
        V="principal_directions(diag(9, 4, 1), 2)",
        x="(dot(p, V[1]), dot(p, V[2]))",
    )
    assert marked(task, text, V=directions) == expected
