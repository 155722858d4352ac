"""The steps are true, complete, and written as a teacher would write them."""

import random

import pytest

from grader import load_problem
from grader.catalogue import FUNCTIONS
from grader.exercises.finding import problem_files
from grader.exercises.parts import Part
from grader.notation.tree import Call
from grader.working import solve
from grader.working.board import METHODS
from grader.working.context import is_answer_call
from tests.helpers import (
    DRAWS,
    covariance_of_kind,
    data_of_kind,
    problem,
    problem_from_text,
    written,
)
from tests.working.cases import CASES, OF_A_COVARIANCE, OF_DATA, case
from tests.working.proofreading import Proofreader


def proofread(task):
    reader = Proofreader(task)
    for solution in solve(task).values():
        assert "Finish by computer" not in [step.title for step in solution.steps]
        reader.read(solution)
    assert len(reader.skipped) <= 2 + reader.checked / 10, reader.skipped
    return reader


def test_every_answer_function_has_working():
    assert set(METHODS) == {name for name in FUNCTIONS if is_answer_call(Call(name, []))}


@pytest.mark.parametrize("name", CASES)
def test_each_equation_is_true(name):
    assert proofread(case(name)).checked >= 10


@pytest.mark.parametrize("path", problem_files(), ids=lambda path: path.stem)
def test_each_equation_is_true_in_the_bank(path):
    task = load_problem(path)
    if any(isinstance(part, Part) for part in task.parts.values()):  # a proof has no working
        proofread(task)


@pytest.mark.parametrize(("kind", "seed"), DRAWS[::2])
def test_each_equation_is_true_for_awkward_matrices(kind, seed):
    proofread(problem({"S": written(covariance_of_kind(kind, seed))}, **OF_A_COVARIANCE))
    proofread(problem({"A": written(data_of_kind(kind, seed))}, **OF_DATA))


def test_the_proofreader_catches_a_false_equation():
    task = problem({"A": "[[1, 2], [3, 4]]"}, x="det(A)")
    with pytest.raises(AssertionError):
        Proofreader(problem({"A": "[[1, 2], [3, 5]]"}, x="det(A)")).read(solve(task)["x"])


def titles(solution):
    return [step.title for step in solution.steps]


def test_steps_follow_the_expression_through_givens():
    assert titles(solve(case("from data"))["first"]) == [
        "Start from what is known", "Find the mean", "Center the data", "Multiply the columns in pairs", "Form the covariance matrix",
        "Find the eigenvalues", "Choose the eigenvalue", "Find the eigenvectors for (16 + 2√37)/3", "Scale to length 1", "Check",
    ]  # fmt: skip


def test_an_earlier_part_is_cited_and_not_repeated():
    second = solve(case("two variables"))["next"]
    assert "Find the eigenvalues" not in titles(second)
    assert "From part ‘lead’: v_1 = (1/√5)(2, 1); C has the eigenvalues λ_1 = 7, λ_2 = 2." in str(
        second
    )


def test_how_a_printed_given_was_built_stays_hidden():
    text = "given: {P: [[1, 1], [0, 1]], A: 'P diag(2, 3) P^-1'}\ntext: '{{ A }}'\nparts: {x: {answer: diagonalization(A)}}"
    solution = solve(problem_from_text(text))["x"]
    assert titles(solution)[0] == "Find the eigenvalues"
    assert solution.typed.startswith("P = ")


@pytest.mark.parametrize(
    ("name", "part", "words"),
    [
        ("two variables", "lead", "-v_1 is just as right"),
        ("tie", "second", "The eigenvalue 1 is repeated"),
        ("tie", "third", "perpendicular to (1/√2)(1, -1, 0) are spanned by (1, 1, -2)"),
        ("tie", "plane", "Since λ_2 = λ_3, there is a tie"),
        ("tie", "values", "-(λ - 4)(λ - 1)^2"),
        ("cubic", "values", "Any order will do"),
        ("roots", "none", "1 + i is not real"),
        ("diagonalizing", "b", "multiplicity 2, but has only 1 independent eigenvector"),
        ("fitting", "many", "Any multiple of (-2, 1) may be added"),
        ("singular", "factors", "may change sign if its partner in U does too"),
        ("other kinds", "rough", "to within rounding"),
    ],
)
def test_it_says_what_is_free_and_why(name, part, words):
    assert words in str(solve(case(name))[part])


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("u^T A u", "   A u = [2·1"),
        ("AB^T", "(A B)^T = "),
        ("eigenvalue(diag(u), 1)", "diag(u) = diag(1, 2) = "),
        ("eigenvalue(A, 1)", "The question gives them"),
        ("diagonalization(A, orthogonal=true)", "Answer: Q = "),
        ("variance_along(A, (A[1, 1], 1))", "Write w = (2, 1)"),
    ],
)
def test_it_speaks_as_the_question_does(answer, words):
    task = problem_from_text(f"""
    given: {{T: 5, u: [1, 2], A: [[2, 1], [1, 2]], B: [[1, 5], [0, 1]], AB: A B, values: eigenvalues(A)}}
    text: '{{{{ u }}}} {{{{ A }}}} {{{{ B }}}} {{{{ values }}}}'
    parts: {{x: {{ask: Write $Q D Q^T$., answer: '{answer}'}}}}
    """)
    assert words in str(solve(task)["x"])
    proofread(task)


def test_large_data_is_described_and_not_printed():
    rng = random.Random(0)
    data = "\n".join(",".join(f"{rng.gauss(0, k):.2f}" for k in range(1, 11)) for _ in range(300))
    text = """
    given: {X: 'table("data.csv")', S: covariance(X)}
    parts: {v: {answer: 'principal_direction(S, 1)'}, n: {answer: 'components_needed(S, 90%)'}}
    """
    task = problem_from_text(text, data=data)
    solutions = solve(task)
    assert "300 observations of 10 variables" in str(solutions["v"])
    assert sum(len(str(each)) for each in solutions.values()) < 2500
    assert task.grade({name: each.typed for name, each in solutions.items()}).score == 2


def test_a_step_that_cannot_be_settled_is_left_to_the_computer():
    task = problem(
        {"X": "[[pi, 1], [1, pi]]"},
        z="scores(X, principal_direction(covariance(X), 1))",
        twice="2z",
    )
    solutions = solve(task)
    assert titles(solutions["z"])[-1] == "Finish by computer"
    assert task.grade({name: each.typed for name, each in solutions.items()}).score == 2
