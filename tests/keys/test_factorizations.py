import pytest

from tests.helpers import marked, problem

GIVEN = {
    "A": "[[2, 1], [1, 2]]",
    "J": "[[1, 1], [0, 1]]",
    "R": "[[0, -1], [1, 0]]",
    "B": "[[1, 2], [2, 4], [2, 4]]",
    "N": "[[1, 1, 1], [2, 2, 2]]",
    "T": "diag(3, 2, 2)",
}
CASES = {
    "diagonalization(A)": {
        "P = [1 1; 1 -1], D = diag(3, 1)": "correct",
        "D = [1 0; 0 3], P = [5 0.1; -5 0.1]": "correct",
        "V =\n\n -0.7071  0.7071\n  0.7071  0.7071\n\nD =\n\n 1 0\n 0 3": "correct",
        "P = [1 1; 1 -1], D = diag(3.004, 1)": "rounding",
        "P = [1 1; 1 -1], D = diag(1, 3)": "wrong-component",
        "P = [1 2; 1 2], D = diag(3, 1)": "dependent wrong-component",
        "P = [1 1; 1 -1]": "incomplete",
        "not possible": "incorrect",
    },
    "diagonalization([[1, 1000], [0, 2]])": {"P = [1 1; 0 0.001], D = diag(1, 2)": "correct"},
    "diagonalization(A, orthogonal=true)": {
        "eigen() decomposition\n$values\n[1] 3 1\n\n$vectors\n [,1] [,2]\n[1,] 0.7071068 -0.7071068\n[2,] 0.7071068 0.7071068": "correct",
    },
    "modal_matrix([[4, 1], [2, 3]])": {"(1, 1), (1, -2)": "correct", "[1 1; 1 -2]": "correct"},
    "modal_matrix([[1, 1], [0, 2]])": {"(1, 0), (1, 1)": "correct", "[1 0; 1 1]": "transposed"},
    "eigenspace(A, 3)": {"(1, -1)": "outside-subspace wrong-component"},
    "principal_directions(A, 2)": {"(1, 1)/√2, -(1, 1)/√2": "dependent repeated-direction wrong-component"},
    "up_to_sign((3, 4)/5)": {"(-3, -4)": "not-unit"},
    "eigenvalue(A, 1)/trace(A)": {"75": "percent-sign"},
    "2identity(3)": {"2 I_3": "correct", "2 I_2": "wrong-shape"},
    "column_space(A)": {"I": "correct"},
    "least_squares(N, (2, -1))": {"array([6.3e-17, 0., -1.3e-16])": "correct"},
    "diagonalization(J)": {"Not diagonalizable.": "correct", "P = I, D = I": "not-eigenvector"},
    "diagonalization(R)": {"impossible": "correct"},
    "modal_matrix(J)": {"not possible": "correct", "[1 2; 0 0]": "dependent"},
    "svd(B)": {
        "U = (1, 2, 2)/3, S = 3√5, V = (1, 2)/√5": "correct",
        "U = -(1, 2, 2)/3, Σ = 6.71, V^T = -[1 2]/√5": "correct",
        "U = -(1, 2, 2)/3, S = 3√5, V = (1, 2)/√5": "inconsistent-sign",
        "U = (1, 2, 2), S = 3√5, V = (1, 2)": "not-unit",
        "U = (1, 2, 2)/3, S = 45, V = (1, 2)/√5": "squared",
        "U = (1, 2, 2)/3, S = 3√5": "incomplete",
        "U = (1, 2)/√5, S = 3√5, V = (1, 2, 2)/3": "wrong-shape",
    },
    "svd(T)": {
        "U = I, S = diag(3, 2, 2), V = I": "correct",
        "U = [1 0 0; 0 .6 -.8; 0 .8 .6], S = 3, 2, 2, V = [1 0 0; 0 .6 -.8; 0 .8 .6]": "correct",
        "U = [1 0 0; 0 .6 -.8; 0 .8 .6], S = 3, 2, 2, V = I": "inconsistent-sign",
    },
    "best_rank(T, 2)": {
        "diag(3, 0, 2)": "correct",
        "[3 0 0; 0 1 1; 0 1 1]": "correct",
        "[3 0 0; 0 0.667 0.943; 0 0.943 1.333]": "correct",
        "diag(0, 2, 2)": "incorrect",
        "diag(3, 2, 2)": "incorrect",
        "diag(3, 0, 0)": "incorrect",
    },
    "principal_subspace(T, 2)": {
        "(1, 1, 1), (0, 1, 1)": "correct",
        "(0, 1, 0), (0, 0, 1)": "wrong-component",
        "(1, 0, 0), (2, 0, 0)": "dependent",
    },
    "null_space(N)": {
        "span{(1, -1, 0), (0, 1, -1)}": "correct",
        "(1 -1 0) (0 1 -1)": "correct",
        "[1 0; -1 1; 0 -1]": "correct",
        "(100, -100, 0), (0, 0.0333, -0.0333)": "correct",
        "(100.1, -100.1, 0), (0, 0.05, 0.01)": "outside-subspace",
        "(1, -1, 0), (0, 0, 0)": "dependent zero-vector",
        "{}": "incomplete",
    },
    "null_space(A)": {"{0}": "correct", "(0, 0)": "correct", "∅": "correct", "(1, 1)": "outside-subspace"},
    "least_squares(B, (3, 0, 0))": {"(1/3, 0)": "correct", "(0.0667, 0.1333)": "correct", "(1, 0)": "incorrect"},
    "eigenvector(R, i, unit=true)": {
        "array([0.70710678+0.j        , 0.        -0.70710678j])": "correct",
        "(i, 1)/√2": "correct",
        "(i, 1)": "not-unit",
        "(1, i)/√2": "wrong-component",
    },
}  # fmt: skip


@pytest.mark.parametrize(
    ("answer", "text", "expected"),
    [(k, *case) for k, cases in CASES.items() for case in cases.items()],
)
def test_many_valued_keys(answer, text, expected):
    assert marked(problem(GIVEN, x=answer), text) == expected


def test_feedback_says_which_entries_are_wrong():
    task = problem(GIVEN, matrix="B", values="principal_variances(T)")
    parts = task.grade({"matrix": "[1 2; 2 5; 0 4]", "values": "3, 2, 1"}).parts
    assert parts["matrix"].feedback == "Entries (2, 2), (3, 1) are wrong; the rest are right."
    assert parts["values"].feedback.startswith(
        "Entry 3 is wrong; the rest are right. Your values add up to 6"
    )


def test_feedback_is_in_the_students_own_numbers():
    task = problem({"Sigma": "[[5, 2], [2, 5]]"}, x="principal_direction(Sigma, 1)")
    assert (
        "Σw = (5, 2), which is no multiple of w" in task.grade({"x": "(1, 0)"}).parts["x"].feedback
    )
