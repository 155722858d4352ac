"""Seeded fuzzing. Whatever is typed gets a verdict and a report, and a file loads or is refused."""

import random
from collections import Counter

import pytest

import grader
from grader.exercises.finding import problem_files
from grader.reports.notebook import result_html
from grader.working.solver import final_answers
from tests.helpers import problem_from_text
from tests.limits.fuzzing import answer, mutated, relettered, renumbered

FAULTS_OF_OURS = "failed on this", "No explanation"
OF_EVERY_KIND = [
    "lesson/tied-eigenvalues",
    "lesson/abstract-eigenbasis",
    "lesson/three-observations",
    "eigen/characteristic-roots",
    "eigen/spectral-theorem",
    "covariance/turned-axes",
    "pca/best-plane",
    "projections/redundant-predictor",
]


def verdict(problem, answers, name):
    result = problem.grade(answers)
    page = result_html(result)
    assert not any(fault in page for fault in FAULTS_OF_OURS), answers
    return result.parts[name].verdict


@pytest.mark.parametrize("name", OF_EVERY_KIND)
def test_any_answer_gets_a_verdict_and_feedback(name):
    rng, problem, found = random.Random(name), grader.load_problem(f"bank:{name}"), Counter()
    right = final_answers(problem)
    for _ in range(30):
        part = rng.choice([*right])
        mutant = mutated(rng, right[part], [*right.values()])
        for text in (answer(rng), renumbered(rng, right[part]), mutant):
            found[verdict(problem, {**right, part: text}, part)] += 1
    assert found["incorrect"] and found["unreadable"]


def test_any_proof_gets_a_verdict_and_feedback():
    rng, problem = random.Random(1), grader.load_problem("bank:proofs/covariance-is-semidefinite")
    (name, right), *_ = final_answers(problem).items()
    texts = [
        text for _ in range(8) for text in (mutated(rng, right, [right]), relettered(rng, right))
    ]
    assert len({verdict(problem, {name: text}, name) for text in texts}) >= 3


def test_any_file_is_loaded_or_refused():
    texts = [path.read_text(encoding="utf-8") for path in problem_files(["bank:eigen"])]
    rng, found = random.Random(1), Counter()
    for _ in range(100):
        text = mutated(rng, rng.choice(texts), texts).encode(errors="replace").decode()
        try:
            found[type(problem_from_text(text)).__name__] += 1
        except grader.ProblemError:
            found["refused"] += 1
    assert found["Problem"] and found["refused"]
