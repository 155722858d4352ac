"""The steps are true, complete, and written as a teacher would write them."""

import pytest

from grader import load_problem
from grader.catalogue import FUNCTIONS
from grader.notation.tree import Call
from grader.working import solve
from grader.working.board import METHODS
from grader.working.context import is_answer_call
from tests.helpers import DRAWS, covariance_of_kind, data_of_kind, problem, written
from tests.test_bank import PROBLEMS
from tests.working.cases import CASES, OF_A_COVARIANCE, OF_DATA, case
from tests.working.proofreading import Proofreader


def proofread(task):
    reader = Proofreader(task)
    for solution in solve(task).values():
        assert "Finish by computer" not in [step.title for step in solution.steps]
        reader.read(solution)
    assert len(reader.skipped) <= reader.checked / 10, reader.skipped
    return reader


def test_every_answer_function_has_working():
    assert set(METHODS) == {name for name in FUNCTIONS if is_answer_call(Call(name, []))}


@pytest.mark.parametrize("name", CASES)
def test_each_equation_is_true(name):
    assert proofread(case(name)).checked >= 10


@pytest.mark.parametrize("path", PROBLEMS, ids=lambda path: path.stem)
def test_each_equation_is_true_in_the_bank(path):
    proofread(load_problem(path))


@pytest.mark.parametrize(("kind", "seed"), DRAWS[::2])
def test_each_equation_is_true_for_awkward_matrices(kind, seed):
    proofread(problem({"S": written(covariance_of_kind(kind, seed))}, **OF_A_COVARIANCE))
    proofread(problem({"A": written(data_of_kind(kind, seed))}, **OF_DATA))
