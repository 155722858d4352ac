"""Final answers earn full marks."""

import pytest

from grader import load_problem
from grader.exercises.finding import problem_files
from grader.exercises.parts import Part
from grader.exercises.proof_parts import TheoremPart
from grader.working import final_answers, solve
from tests.helpers import (
    DRAWS,
    covariance_of_kind,
    data_of_kind,
    problem,
    problem_from_text,
    written,
)
from tests.working.cases import CASES, CUBIC, OF_A_COVARIANCE, OF_DATA, case


def assert_correct(task):
    answers = final_answers(task)
    results = task.grade(answers).parts
    for name, typed in answers.items():
        assert (results[name].verdict, results[name].follow_through) == ("correct", False), typed
    return answers


def has_no_answer(part):
    if isinstance(part, TheoremPart):
        return False
    return not isinstance(part, Part) or getattr(part.key, "witness", True) is None


def assert_all_correct(task, left_out=()):
    answers = assert_correct(task)
    assert answers == {name: each.typed for name, each in solve(task).items() if each.typed}
    assert [name for name in task.parts if name not in answers] == list(left_out)


@pytest.mark.parametrize("path", problem_files(), ids=lambda path: path.stem)
def test_the_bank(path):
    task = load_problem(path)
    assert_all_correct(task, [name for name, part in task.parts.items() if has_no_answer(part)])


@pytest.mark.parametrize(("kind", "seed"), DRAWS)
def test_awkward_covariances(kind, seed):
    assert_all_correct(problem({"S": written(covariance_of_kind(kind, seed))}, **OF_A_COVARIANCE))


@pytest.mark.parametrize(("kind", "seed"), DRAWS)
def test_awkward_data(kind, seed):
    assert_all_correct(problem({"A": written(data_of_kind(kind, seed))}, **OF_DATA))


@pytest.mark.parametrize("name", CASES)
def test_every_kind_of_part(name):
    assert_all_correct(case(name))


@pytest.mark.parametrize("rule", [{"decimals": 6}, {"decimals": 0}, {"tolerance": "0.00001"}])
@pytest.mark.parametrize(
    "S", [CUBIC, "[[0.31, 0.127], [0.127, 1.9]]", "[[log(2), 1], [1, log(5)]]"]
)
def test_decimals_go_as_far_as_the_rule_asks(rule, S):
    names = ["values", "first", "second", "cov", "spread", "both", "factors", "modal"]
    assert_all_correct(
        problem({"S": S}, **{k: {"answer": OF_A_COVARIANCE[k], **rule} for k in names})
    )


def test_an_exact_answer_is_given_in_roots_or_not_at_all():
    parts = {name: {"answer": f"principal_direction({name}, 1)", "exact": True} for name in "ST"}
    task = problem(
        {"S": "[[2, 1], [1, 1]]", "T": CUBIC}, **{k.lower(): v for k, v in parts.items()}
    )
    assert_all_correct(task, left_out=["t"])
    assert solve(task)["t"].steps


def test_only_a_true_published_example_is_an_answer():
    unit = {"find": {"u": "vector(2)"}, "such_that": ["norm(u) = 1"]}
    task = problem(
        {},
        none=unit,
        good=unit | {"published": "u = (0, 1)"},
        bad=unit | {"published": "u = (1, 1)"},
    )
    assert final_answers(task) == {"good": "u = (0, 1)"}


def test_a_printed_choice_is_kept():
    text = "given: {S: [[5, 2], [2, 5]], v: 'principal_direction(S, 2)'}\ntext: 'Take {{ v }}.'\nparts: {x: {answer: 2v}}"
    task = problem_from_text(text)
    assert_all_correct(task)
    assert [step.title for step in solve(task)["x"].steps] == ["Put the numbers in"]


def test_factors_avoid_the_names_of_givens():
    task = problem({"P": "[[1, 2], [3, -4]]"}, x="diagonalization(P)")
    assert assert_correct(task) == {"x": "Q = [2, 1; 1, -3], D = [2, 0; 0, -5]"}
