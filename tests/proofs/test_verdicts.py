"""Whole proofs and their verdicts: scopes, the size of a step, induction and closing the goal.

A file in `cases/` is one model-written exercise. Each of its `attempts` has the verdict that it
deserves, with the line of the first fault. Its `valid` proofs are right, but may go to a person.
"""

from functools import cache
from pathlib import Path

import pytest
import yaml

from grader.proofs.exercise import Exercise

CASES = {
    path.stem: yaml.safe_load(path.read_text(encoding="utf-8"))
    for path in sorted(Path(__file__).with_name("cases").glob("*.yaml"))
}


@cache
def exercise(name):
    case = CASES[name]
    return Exercise(case["assume"], case["prove"], case["solution"])


def listed_under(key):
    return [
        pytest.param(name, entry, id=f"{name}: {label}")
        for name, case in CASES.items()
        for label, entry in case.get(key, {}).items()
    ]


def verdicts(checked):
    return ["correct"] if checked.theorem else [*checked.mistakes] or ["review"]


@pytest.mark.parametrize("name", CASES)
def test_the_solution_is_correct(name):
    assert verdicts(exercise(name).check(CASES[name]["solution"])) == ["correct"]


@pytest.mark.parametrize(("name", "attempt"), listed_under("attempts"))
def test_an_attempt_gets_the_verdict_that_it_deserves(name, attempt):
    checked = exercise(name).check(attempt["proof"])
    assert attempt["expect"] in verdicts(checked)
    if "line" in attempt:
        assert next(x.line for x in checked.steps if x.status.is_a_fault) == attempt["line"]


@pytest.mark.parametrize(("name", "proof"), listed_under("valid"))
def test_a_valid_proof_is_never_marked_down(name, proof):
    assert verdicts(exercise(name).check(proof)) in (["correct"], ["review"])


def test_work_on_one_half_of_a_property_is_no_argument_for_the_other():
    goal = "A^T A is positive semidefinite."
    symmetry = "Also (A^T A)^T = A^T (A^T)^T = A^T A."
    sign = "Let x in R^n. Then x^T A^T A x = ||A x||^2 >= 0."
    gram = Exercise("Let A be an m x n matrix.", goal, f"{sign} Hence {goal}")
    assert gram.check(f"{sign} {symmetry} Hence {goal}").theorem
    assert not gram.check(f"Let x in R^n. Then x + x = 2 x. {symmetry} Hence {goal}").theorem


def test_a_subspace_in_a_counterexample_has_a_whole_basis():
    task = Exercise("Let H be a subspace of R^2. Let u be a vector in R^2.", "u = u", "u = u.")
    step = task.check("Suppose that H = span(2 e_1 + e_2). Then u is in H.").steps[-1]
    assert "H = span((2, 1))" in str(step.counterexample)
