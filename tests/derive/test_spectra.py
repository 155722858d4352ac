import random

import numpy as np
import pytest

import grader
from tests.helpers import marked, problem, problem_from_text, whole_matrix, written

SYMBOLS = {"s": "positive()", "r": "between(0, 1)", "t": "real()"}


@pytest.mark.parametrize(
    ("matrix", "values", "direction"),
    [
        ("[[2, sqrt(3)], [sqrt(3), 4]]", "5, 1", "(1, √3)/2"),
        ("[[sqrt(2), 1], [1, sqrt(2)]]", "1 + √2, √2 - 1", "(1, 1)/√2"),
        ("[[pi, 1], [1, pi]]", "pi + 1, pi - 1", "(1, 1)/√2"),
        ("[[1, r], [r, 1]]", "1 + r, 1 - r", "(1, 1)/√2"),
        ("[[1, -r], [-r, 1]] s^2", "s^2 (1 + r), s^2 (1 - r)", "(1, -1)/√2"),
        ("[[1, r, r], [r, 1, r], [r, r, 1]]", "1 + 2r, 1 - r, 1 - r", "(1, 1, 1)/√3"),
        ("[[1, r, 0], [r, 1, r], [0, r, 1]]", "1 + √2 r, 1, 1 - √2 r", "(1, √2, 1)/2"),
        ("[[1, t], [t, t^2]]", "1 + t^2, 0", "(1, t)/sqrt(1 + t^2)"),
        (
            "[[s, 1], [1, 0]]",
            "(s ± sqrt(s^2 + 4))/2",
            "(s + sqrt(s^2 + 4), 2)/sqrt((s + sqrt(s^2 + 4))^2 + 4)",
        ),
        ("diag(1, 1 + s)", "s + 1, 1", "(0, -1)"),
    ],
)
def test_irrational_and_symbolic_entries(matrix, values, direction):
    task = problem(
        SYMBOLS | {"S": matrix}, values="principal_variances(S)", x="principal_direction(S, 1)"
    )
    assert marked(task, values, "values") == "correct"
    assert marked(task, direction) == "correct"
    assert marked(task, f"2*({direction})") == "not-unit"


@pytest.mark.parametrize("matrix", ["[[1, t], [t, 1]]", "diag(s, 1)", "diag(r, 1/2)"])
def test_an_order_that_depends_on_a_symbol_is_the_authors_error(matrix):
    with pytest.raises(grader.ProblemError, match=r"order or a sign depends on [tsr]\. Narrow"):
        problem(SYMBOLS | {"S": matrix}, x="principal_direction(S, 1)")


def test_a_repeated_irreducible_cubic_has_planes_of_eigenvectors():
    block = np.array([[6, 2, 1], [2, 3, 1], [1, 1, 1]])
    task = problem(
        {"S": written(np.kron(np.eye(2, dtype=int), block))}, x="principal_direction(S, 1)"
    )
    top = np.linalg.eigh(block)[1][:, -1]
    assert marked(task, str(np.r_[0.6 * top, -0.8 * top])) == "correct"


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("(1, 1, √2, 2)/√8", np.array([1, 1, 2**0.5, 2]) / 8**0.5),
        ("(√2, √3, √5, √7)", np.sqrt([2, 3, 5, 7]) / 17**0.5),
    ],
)
def test_the_best_that_is_left_after_an_irrational_direction(typed, first):
    matrix = np.diag([9, 5, 3, 1])
    away = np.eye(4) - np.outer(first, first)
    task = problem(
        {"S": written(matrix)},
        first="principal_direction(S, 1)",
        x="max_variance(S, after=[first])",
    )
    best = np.linalg.eigvalsh(away @ matrix @ away)[-1]
    assert marked(task, str(best), first=typed) == "follow-through"


@pytest.mark.parametrize(
    ("rows", "columns", "summary"), [(178, 13, "correlation"), (2000, 20, "covariance")]
)
def test_real_sized_data(rows, columns, summary):
    generator = np.random.default_rng(rows)
    data = (
        generator.normal(size=(rows, columns)) @ generator.normal(size=(columns, columns))
    ).round(2)
    task = problem_from_text(
        f"""
        given: {{X: table("data.csv"), S: {summary}(X)}}
        parts:
          values: {{answer: principal_variances(S)}}
          first: {{answer: 'principal_direction(S, 1)'}}
          second: {{answer: 'principal_direction(S, 2, after=[first])'}}
          cov: {{answer: 'score_covariance(S, first, second)'}}
          kept: {{answer: 'cumulative_variance(S, {columns})'}}
          plane: {{answer: 'principal_subspace(S, 2)'}}
        """,
        data="\n".join(",".join(map(str, row)) for row in data),
    )
    values, vectors = np.linalg.eigh((np.cov if summary == "covariance" else np.corrcoef)(data.T))
    answers = {"values": values[::-1], "first": vectors[:, -1], "second": -vectors[:, -2]}
    answers |= {"cov": 0, "kept": "100%", "plane": vectors[:, -2:]}
    assert {
        name: str(part.verdict) for name, part in task.grade(answers).parts.items()
    } == dict.fromkeys(answers, "correct")
    assert marked(task, str(vectors[:, 0]), "first") == "wrong-component"


@pytest.mark.parametrize("seed", range(10))
def test_eigenvalues_of_any_square_matrix(seed):
    rng = random.Random(seed)
    matrix = whole_matrix(rng, size := rng.randint(2, 6), size)
    assert (
        marked(problem({"A": written(matrix)}, x="eigenvalues(A)"), str(np.linalg.eigvals(matrix)))
        == "correct"
    )


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        ("eigenvalues([[s, -t], [t, s]])", "s ± t i"),
        ("eigenvalues([[cos(t), -sin(t)], [sin(t), cos(t)]])", "exp(i t), exp(-i t)"),
        ("eigenvalues([[t, t], [t, 0]])", "t(1 ± √5)/2"),
        ("eigenvalues([[1, t], [t, 1]])", "1 ± |t|"),
        ("eigenvector([[1, t, 0], [t, 1, t], [0, t, 1]], 1 + sqrt(2) t)", "(1, √2, 1)"),
        ("modal_matrix([[1, t √2], [t √2, 1]])", "[1 1; 1 -1]"),
        ("orthonormal_basis(span((1 + t^2, 1 + t^2)))", "(1, 1)/√2"),
        ("up_to_sign((t, t)/norm((t, t)))", "(1, 1)/√2"),
        ("null_space([[1, t], [2, 2t]])", "(t, -1)"),
        ("det([[1, r], [r, 1]]) != 0", "yes"),
        ("charpoly([[2, 1], [1, 3]], t)", "t^2 - 5t = -5"),
    ],
)
def test_answers_in_a_symbol_of_either_sign(answer, text):
    assert marked(problem(SYMBOLS, x=answer), text) == "correct"


@pytest.mark.parametrize(
    "answer",
    [
        "rank([[1, 2], [2, t]])",
        "null_space([[1, 2], [2, t]])",
        "det([[1, 2], [2, t]]) != 0",
        "diagonalization([[0, 1], [t, 0]])",
        "diagonalization([[1, t], [0, 1]])",
    ],
)
def test_a_key_that_is_false_for_some_value_is_the_authors_error(answer):
    with pytest.raises(grader.ProblemError, match="depends on t"):
        problem(SYMBOLS, x=answer)


@pytest.mark.parametrize("size", [3, 4, 6])
def test_a_wrong_maximum_after_rounded_irrational_directions_is_decided(size):
    root = whole_matrix(random.Random(size), size + 1, size)
    values, vectors = np.linalg.eigh(root.T @ root)
    task = problem(
        {"S": written(root.T @ root)},
        a="principal_direction(S, 1)",
        b="principal_direction(S, 2, after=[a])",
        x="max_variance(S, after=[a, b])",
    )
    earlier = {"a": str(vectors[:, -1].round(3)), "b": str(vectors[:, -2].round(3))}
    assert marked(task, str(values[-3]), **earlier) == "correct"
    assert marked(task, str(values[-3] * 1.23), **earlier) == "incorrect"


@pytest.mark.parametrize(("rows", "columns"), [(4, 2), (5, 3), (150, 2), (150, 4)])
@pytest.mark.parametrize("summary", ["covariance", "correlation"])
def test_components_of_logarithms(summary, rows, columns):
    data = np.random.default_rng(rows).integers(2, 80, (rows, columns))
    task = problem(
        {"S": f"{summary}(log({written(data)}/10))"},
        values="principal_variances(S)",
        first="principal_direction(S, 1)",
        second="principal_direction(S, 2, after=[first])",
        cov="score_covariance(S, first, second)",
    )
    values, vectors = np.linalg.eigh(
        (np.cov if summary == "covariance" else np.corrcoef)(np.log(data).T)
    )
    answers = {
        "values": values[::-1],
        "first": vectors[:, -1].round(3),
        "second": -vectors[:, -2],
        "cov": 0,
    }
    assert [str(part.verdict) for part in task.grade(answers).parts.values()] == ["correct"] * 4
    assert "wrong-component" in marked(task, str(vectors[:, 0]), "first")
