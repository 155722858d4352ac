"""Final answers earn full marks."""

import pytest

from grader import load_problem
from grader.working import final_answers, solve
from tests.helpers import DRAWS, covariance_of_kind, data_of_kind, problem, written
from tests.test_bank import PROBLEMS

OF_A_COVARIANCE = {
    "values": "eigenvalues(S)",
    "ordered": "principal_variances(S)",
    "first": "principal_direction(S, 1)",
    "second": "principal_direction(S, 2, after=[first])",
    "cov": "score_covariance(S, first, second)",
    "left": "max_variance(S, after=[first])",
    "spread": "sqrt(variance_along(S, second))",
    "both": "principal_directions(S, 2)",
    "plane": "principal_subspace(S, 2)",
    "share": "cumulative_variance(S, 2)",
    "count": "components_needed(S, 90%)",
    "unique": "is_unique_direction(S, 2)",
    "space": "eigenspace(S, eigenvalue(S, 2))",
    "vector": "eigenvector(S, values[3])",
    "factors": "diagonalization(S, orthogonal=true)",
    "modal": "modal_matrix(S)",
    "kernel": "null_space(S)",
    "volume": "det(S)",
}
OF_DATA = {
    "factors": "svd(A)",
    "values": "singular_values(A)",
    "nearest": "best_rank(A, 1)",
    "plane": "best_subspace(A, 2)",
    "error": "reconstruction_error(A, 1)",
    "columns": "column_space(A)",
    "unit": "orthonormal_basis(columns)",
    "rest": "complement(columns)",
    "shadow": "projector(columns)",
    "fit": "least_squares(A^T, A[1] + A[2])",
    "along": "scores(A, principal_direction(covariance(A), 1))",
    "related": "correlation(A)",
}


def assert_all_correct(task, left_out=()):
    answers = final_answers(task)
    assert answers == {name: each.typed for name, each in solve(task).items() if each.typed}
    assert [name for name in task.parts if name not in answers] == list(left_out)
    for name, result in task.grade(answers).parts.items():
        if name in answers:
            assert (result.verdict, result.follow_through) == ("correct", False), (
                name,
                answers[name],
            )


@pytest.mark.parametrize("path", PROBLEMS, ids=lambda path: path.stem)
def test_the_bank(path):
    task = load_problem(path)
    assert_all_correct(task, [name for name, part in task.parts.items() if part.rubric])


@pytest.mark.parametrize(("kind", "seed"), DRAWS)
def test_awkward_covariances(kind, seed):
    assert_all_correct(problem({"S": written(covariance_of_kind(kind, seed))}, **OF_A_COVARIANCE))


@pytest.mark.parametrize(("kind", "seed"), DRAWS)
def test_awkward_data(kind, seed):
    assert_all_correct(problem({"A": written(data_of_kind(kind, seed))}, **OF_DATA))
