"""Final answers earn full marks."""

import pytest

from grader import load_problem
from grader.working import final_answers, solve
from tests.helpers import DRAWS, covariance_of_kind, data_of_kind, problem, written
from tests.test_bank import PROBLEMS
from tests.working.cases import CASES, OF_A_COVARIANCE, OF_DATA, case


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


@pytest.mark.parametrize("name", CASES)
def test_every_kind_of_part(name):
    assert_all_correct(case(name))
