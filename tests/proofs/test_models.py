from pathlib import Path

import pytest
import yaml
from flint import fmpq

from grader.exact.arrays import Matrix
from grader.exact.errors import Undefined
from grader.proofs.models.candidates import Theme
from grader.proofs.models.finding import FEW, MANY, refutation
from grader.proofs.models.solving import flattened
from grader.proofs.models.truth import truth
from grader.proofs.task import Task

CASES = yaml.load(Path(__file__).with_name("claims.yaml").read_text("utf-8"), yaml.BaseLoader)
BROKEN, KEPT = (
    [(case["assume"], claim) for case in CASES for claim in case.get(key, [])]
    for key in ("broken", "kept")
)


def counterexample(assume, claim, count=MANY):
    task = Task(assume, claim, (), "")
    return refutation(task.models, task.goal, count)


def truth_of(assume, claim, **values):
    """Lists are matrices, by their rows."""

    def exact(thing):
        if not isinstance(thing, list):
            return fmpq(thing)
        return Matrix((fmpq(x) for row in thing for x in row), len(thing), len(thing[0]))

    task = Task(assume, claim, (), "")
    model = {each: exact(values[each.name]) for each in task.setting.symbols}
    return truth(task.goal, model, Theme(0))


@pytest.mark.parametrize(("assume", "claim"), BROKEN)
def test_a_false_claim_is_refuted_in_a_model_of_its_hypotheses(assume, claim):
    task = Task(assume, claim, (), "")
    found = refutation(task.models, task.goal, MANY)
    assert truth(task.setting.supposed, found.model, Theme(0)) is True
    assert truth(found.claim, found.model, Theme(0)) is False


@pytest.mark.parametrize(("assume", "claim"), KEPT)
def test_a_true_claim_is_not_refuted(assume, claim):
    assert counterexample(assume, claim) is None


def test_most_counterexamples_come_early_and_are_whole_and_in_the_plane():
    def is_plain(model):
        heights = {each.height for each in model.values() if isinstance(each, Matrix)}
        return heights <= {2} and all(getattr(x, "q", 0) == 1 for x in flattened(dict(model)))

    found = [each for case in BROKEN if (each := counterexample(*case, FEW))]
    assert len(found) >= 0.9 * len(BROKEN)
    assert sum(is_plain(each.model) for each in found) >= 0.7 * len(BROKEN)


def test_a_counterexample_does_not_depend_on_what_was_asked_before():
    fresh, used = (Task(*BROKEN[6], (), "") for _ in range(2))
    refutation(used.models, used.setting.statement("prove", "tr(A B) = tr(B A)"), MANY)
    one, other = (refutation(each.models, each.goal, FEW).model for each in (fresh, used))
    assert flattened(dict(one)) == flattened(dict(other))


def test_nothing_is_refuted_under_impossible_hypotheses():
    assert counterexample("Let x in R^n with x^T x < 0.", "1 = 2") is None


def test_no_model_has_a_negative_size_or_a_family_that_runs_backwards():
    assert counterexample("Let k be an integer.", "tr(I_k) = k") is None
    family = "Let p be an integer. Let a_1, ..., a_p be real numbers."
    assert counterexample(family, "p >= 0") is None
    assert counterexample(family, "p >= 1")


SQUARE = "Let A be an n x n matrix."
UNIT = "unit vector w in R^n"


@pytest.mark.parametrize(
    ("claim", "matrix", "expected"),
    [
        ("A is positive semidefinite", [[1, 1], [1, 1]], True),
        ("A is positive definite", [[1, 1], [1, 1]], False),
        ("A is positive semidefinite", [[0, 0], [0, -1]], False),
        ("A is positive semidefinite", [[0, 1], [1, 5]], False),
        ("A is positive semidefinite", [[100, 1001], [1001, 10020]], False),
        ("A is positive definite", [[100, 1001], [1001, 10021]], True),
        (f"for every {UNIT}, w^T A w <= 3", [[2, 1], [1, 2]], True),
        (f"for every {UNIT}, w^T A w < 3", [[2, 1], [1, 2]], False),
        (f"for every {UNIT} with w_1 + w_2 = 0, w^T A w = 1", [[2, 1], [1, 2]], True),
        (f"there is a {UNIT} with w^T A w = 2.9", [[2, 1], [1, 2]], True),
        (f"there is a {UNIT} with w^T A w = 3.1", [[2, 1], [1, 2]], False),
        ("for every w in R^n, w^T A w + 2 w_1 + 1 >= 0", [[1, 0], [0, 0]], True),
        ("for every w in R^n, w^T A w + w_2 + 1000 >= 0", [[1, 0], [0, 0]], False),
        ("there is a vector w in R^n with w^T A w + 1 <= 0", [[1, 0], [0, 0]], {False, None}),
        ("for every w in R^n, w^T A w = 0", [[0, 1], [-1, 0]], True),
        ("3 is an eigenvalue of A", [[2, 1], [1, 2]], True),
        ("2 is an eigenvalue of A", [[2, 1], [1, 2]], False),
        # What is only sampled is never certain.
        ("for every w in R^n, (w^T A w)^2 < 1000000", [[1, 0], [0, 1]], None),
        ("there is a real number t with t^3 = tr(A)", [[1, 0], [0, 1]], None),
        ("for every integer k with k >= 0, tr(A^k) < 1000", [[2, 0], [0, 1]], None),
        ("there is an integer k with k > 50 n", [[1, 0], [0, 1]], None),
        ("for every integer k with 1 <= k <= 4 n, k < 8", [[1, 0], [0, 1]], None),
        ("for every subspace H of R^n, dim(H) <= n", [[1, 0], [0, 1]], None),
    ],
)
def test_a_quantifier_is_true_or_false_only_when_that_is_certain(claim, matrix, expected):
    allowed = expected if isinstance(expected, set) else {expected}
    assert truth_of(SQUARE, claim, n=2, A=matrix) in allowed


def test_a_random_variable_is_not_denied_for_want_of_outcomes():
    moments = " and ".join(f"E[X^{k} Y] = 0" for k in range(1, 5))
    claim = f"there is a random variable Y with {moments} and E[Y^2] = 1"
    assert counterexample("Let X be a random variable.", claim) is None


@pytest.mark.parametrize("claim", ["1/det(A) = 0", "A^-1 = A", "sqrt(-tr(A)) = 0"])
def test_what_has_no_meaning_is_neither_true_nor_false(claim):
    with pytest.raises(Undefined):
        truth_of(SQUARE, claim, n=2, A=[[1, 0], [0, 0]])


def test_the_first_models_reach_the_boundaries():
    assume = "Let k, d be integers with 1 <= k <= d. Let x_1, ..., x_{k-1} be vectors in R^d."
    task = Task(assume, "k = k", (), "")
    k, d, x = task.setting.symbols
    models = [model for model, _ in task.models.among(FEW)]
    assert {(each[k], each[d]) for each in models} >= {(1, 1), (1, 2), (2, 2)}
    assert any(each[x] == {} for each in models)


def test_a_tie_breaks_uniqueness_in_the_plane():
    assume = """Let S be a symmetric d x d matrix.
    Let v_1, ..., v_d be an orthonormal eigenbasis of S with eigenvalues t_1 >= ... >= t_d."""
    found = counterexample(assume, "if d > 1 then t_1 > t_2", FEW)
    assert {each.name: x for each, x in found.model.items()}["d"] == 2


def test_large_fixed_sizes_are_left_alone():
    assert counterexample("Let A, B be 12 x 12 matrices.", "A B = B A")
    assert counterexample("Let A, B be 500 x 500 matrices.", "A B = B A") is None


def test_sums_that_nest_too_deeply_are_left_alone():
    sums = " ".join(f"sum_{{{index}=1}}^60" for index in "ijklm")
    assert counterexample("Let t be a real number.", f"{sums} (t + i j k l m) = 0") is None
