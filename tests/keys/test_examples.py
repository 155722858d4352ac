import pytest

from tests.helpers import marked, problem

PAIR = {
    "find": {"u": "vector(2)", "w": "vector(2)"},
    "such_that": ["norm(u) = 1", "norm(w) = 1", "dot(u, w) = 0", "u^T S w != 0"],
}


def example(find, *conditions):
    return {"find": find, "such_that": list(conditions)}


@pytest.mark.parametrize(
    ("part", "text", "expected"),
    [
        (PAIR, "u = (0.707, 0.707), w = (0.707, -0.707)", "correct"),
        (PAIR, "w = (-0.447, 0.894)\nu = (2, 1)/√5", "correct"),
        (PAIR, "(0.6, 0.8) and (-0.8, 0.6)", "correct"),
        (PAIR, "u = 0.6, 0.8, w = -0.8, 0.6", "correct"),
        (PAIR, "u = (1, 1)/√2, w = ±(1, -1)/√2", "correct"),
        (PAIR, "u = (0.71, 0.71), w = (0.71, -0.71)", "too-few-digits"),
        (PAIR, "u = (0.707, 0.707), w = (0.6, -0.8)", "incorrect"),
        (PAIR, "u = (1.000, 0.0001), w = (-0.0001, 1.000)", "incorrect"),
        (PAIR, "u = (0.6, 0.8)", "incomplete"),
        (PAIR, "u = (0.6, 0.8), w = (1, 0, 0)", "wrong-shape"),
        (PAIR, "u = (0.6, 0.8), z = (1, 0)", "unreadable"),
        (example({"c": "number()"}, "c^2 = 2", "c < 0"), "-1.414", "correct"),
        (example({"c": "number()"}, "c^2 = 2", "c < 0"), "1.414", "incorrect"),
        (example({"c": "number()"}, "c^2 = 2"), "1.5", "incorrect"),
        (example({"c": "number()"}, "3c != 1"), "0.333", "incorrect"),
        (example({"c": "number()"}, "0 < c <= 1/3"), "0.3334", "correct"),
        (example({"c": "number()"}, "0 < c < 1"), "0.999", "correct"),
        (example({"M": "matrix(2, 2)"}, "det(M) > 0"), "[100 0; 0 0.05]", "correct"),
        (example({"c": "number()"}, "1/c = 2"), "0", "incorrect"),
        (example({"c": "number()"}, "det(S - c I) = 0"), "4.0000000001", "correct"),
        (example({"v": "vector(2)"}, "S v = 4v", "v != 0"), "(0.333, 0)", "correct"),
        (example({"Q": "matrix(2, 2)"}, "Q^T Q = I"), "[0.866 -0.5; 0.5 0.866]", "correct"),
        (
            example({"M": "matrix(2, 2)"}, "M^2 = M", "M != M^T"),
            "[0.333 0.667; 0.333 0.667]",
            "correct",
        ),
        (example({"M": "matrix(2, 2)"}, "rank(M) = 1"), "[1 2; 2 4]", "correct"),
        (example({"M": "matrix(2, 2)"}, "rank(M) = 1"), "[1 0.333; 3 1]", "correct"),
        (example({"M": "matrix(2, 2)"}, "rank(M) = 1"), "[1 1.414; 1.414 2]", "review"),
        (example({"M": "matrix(2, 2)"}, "det(M) != 0"), "[1 0.333; 3 1]", "incorrect"),
        (example({"M": "matrix(2, 2)"}, "rank(M) = 2"), "[1 0.333; 3 1]", "review"),
        (example({"M": "matrix(2, 2)"}, "rank(M) = 2"), "[1 0.5; 3 1]", "correct"),
        (example({"M": "matrix(2, 2)"}, "eigenvalue(M, 1) = 3"), "[2 1; 1 2]", "correct"),
    ],
)
def test_examples(part, text, expected):
    assert marked(problem({"S": "diag(4, 1)"}, x=part), text) == expected


def test_feedback_names_the_condition_that_fails():
    part = (
        problem({"S": "diag(4, 1)"}, x=PAIR).grade({"x": "u = (1, 1), w = (1, -1)/√2"}).parts["x"]
    )
    assert part.feedback == "‖u‖ = 1 fails: the left side is √2."
