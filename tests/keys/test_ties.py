"""Any sign, and any rotation inside a tie, exact or rounded."""

import random

import numpy as np
import pytest

from tests.helpers import floats, marked, outcome, problem, rotation, with_spectrum, written

SPECTRA = [(9, 4, 4), (5, 5, 1), (7, 3, 3, 3), (6, 6, 6), (8, 8, 2, 2), (9, 5, 2)]


def chain(matrix):
    names = [f"v{k}" for k in range(1, len(matrix) + 1)]
    parts = {
        name: f"principal_direction(S, {k + 1}, after=[{', '.join(names[:k])}])"
        for k, name in enumerate(names)
    }
    extra = {"cov": "score_covariance(S, v2, v3)", "left": "max_variance(S, after=[v1, v2])"}
    return names, problem(
        {"S": written(matrix)}, **parts, **extra, all=f"principal_directions(S, {len(names)})"
    )


def turned(rng, values, basis, turn):
    """The eigenvectors with each tie rotated and each sign drawn."""
    blocks = [basis[:, np.equal(values, value)] for value in dict.fromkeys(values)]
    return np.hstack([block @ turn(block.shape[1]) for block in blocks]) * [
        rng.choice([1, -1]) for _ in values
    ]


def draw(values, seed):
    rng = random.Random(f"{values} {seed}")
    matrix, basis = with_spectrum(rng, values)
    return rng, basis, *chain(matrix)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("values", SPECTRA)
def test_exact_rotations_pass_and_exact_changes_do_not(values, seed):
    rng, basis, names, task = draw(values, seed)
    vectors = turned(rng, values, basis, lambda size: rotation(rng, size))
    answers = dict(zip(names, map(written, vectors.T), strict=True))
    answers |= {"cov": "0", "left": str(values[2]), "all": written(vectors)}
    assert {outcome(part) for part in task.grade(answers).parts.values()} == {"correct"}
    for name in names:
        nudge = ", ".join(f"{rng.randint(1, 9)}/10^{rng.randint(3, 40)}" for _ in values)
        changed = task.grade(answers | {name: f"{answers[name]} + ({nudge})"})
        assert changed.parts[name].verdict in ("incorrect", "partial")


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("values", SPECTRA)
def test_rounded_rotations_pass_whichever_parts_are_blank(values, seed):
    rng, basis, names, task = draw(values, seed)
    generator = np.random.default_rng(seed)
    vectors = turned(
        rng, values, floats(basis), lambda n: np.linalg.qr(generator.normal(size=(n, n)))[0]
    )
    vectors = vectors.round(rng.choice([3, 3, 4, 8]))
    answers = {name: str(column) for name, column in zip(names, vectors.T, strict=True)}
    answers |= {"cov": "0", "left": str(values[2]), "all": str(vectors)}
    for blank in [None, *names]:
        parts = task.grade({k: text for k, text in answers.items() if k != blank}).parts
        assert {k: str(part.verdict) for k, part in parts.items() if part.verdict != "correct"} == (
            {blank: "blank"} if blank else {}
        )


@pytest.mark.parametrize("seed", range(40))
def test_any_point_within_the_bound_of_a_valid_answer_passes(seed):
    rng, basis, _, task = draw((7, 3, 3, 3), seed)
    weights = np.random.default_rng(seed).normal(size=3)
    valid = floats(basis[:, 1:]) @ weights / np.linalg.norm(weights)
    typed = valid + [rng.choice([-0.00095, 0.00095]) for _ in valid]
    assert marked(task, str(typed), "v2") == "correct"
    assert marked(task, str(valid + 0.0021 * floats(basis[:, 0])), "v2") != "correct"


@pytest.mark.parametrize(
    ("second", "third", "expected"),
    [
        ("(0.802, -0.267, -0.535)", "(1, -5, 4)/√42", "correct"),
        ("(0.80, -0.27, -0.53)", "(1, -5, 4)/√42", "correct"),
        ("(3, -1, -2)", "(1, -5, 4)/√42", "correct"),
        ("(0.802, -0.267, -0.535)", "(1, -4, 3)/√26", "not-orthogonal"),
        ("(3, -1, -2)/√14", "(0.16, -0.77, 0.61)", "not-orthogonal"),
        ("(3, -1, -2)/√14", "(0.15, -0.77, 0.62)", "too-few-digits"),
        ("±(1, -1, 0)/√2", "(1, 1, -2)/√6", "correct"),
        ("(1, 0, 0)", "(1, -1, 0)/√2", "correct"),
        ("(1, -1, 0)/√2", "(-2, 2, 0)", "repeated-direction"),
    ],
)
def test_the_third_direction_follows_the_second(second, third, expected):
    _, task = chain(np.array([[4, 1, 1], [1, 4, 1], [1, 1, 4]]))
    assert marked(task, third, "v3", v1="(1, 1, 1)/√3", v2=second) == expected


def test_a_key_still_knows_its_eigenspaces_after_many_other_matrices():
    task = problem({"S": "diag(5, 3, 1)"}, x="principal_directions(S, 2)")
    other = problem({"S": "random_covariance(2)"}, x="eigenvalue(S, 1)")
    for seed in range(300):
        other.variant(seed)
    assert marked(task, "(0, 1, 0), (1, 0, 0)") == "wrong-order"
