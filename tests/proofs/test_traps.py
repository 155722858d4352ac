"""Ways in which a false claim could get through. Each has a true twin, which must be proved."""

import pytest

from grader.proofs.exercise import Exercise
from grader.proofs.library import names
from grader.proofs.steps import Status
from tests.proofs.proving import follows

NUMBERS = "Let k, n be integers with 1 <= k <= n. Let a_1, ..., a_n be real numbers."
POSITIVE = f"{NUMBERS} Assume a_j > 0 for all j."
BASIS = "Let v_1, ..., v_d be orthonormal vectors in R^d. Let i, k be integers with 1 <= i <= d and 1 <= k <= d."
PARTLY = "Let p, d be integers with 1 <= p < d. Let v_1, ..., v_d be vectors in R^d. Assume v_1, ..., v_p are orthonormal."
REALS = "Let s, t be real numbers."
VECTORS = "Let u, x in R^n."
MATRICES = "Let A, B be n x n matrices. Let k be a positive integer."

TRAPS = {
    "a rewrite outside its range": (
        f"{NUMBERS} Assume a_j = 0 for all j < k.",
        "sum_{j=1}^k a_j = 0",
        "sum_{j=1}^k a_j = a_k",
    ),
    "a delta outside its family": (PARTLY, "v_{p+1}^T v_{p+1} = 1", "v_p^T v_p = 1"),
    "a sum of deltas outside its family": (
        PARTLY,
        "sum_{j=1}^d (v_j^T v_1)^2 = 1",
        "sum_{j=1}^p (v_j^T v_1)^2 = 1",
    ),
    "a delta outside its sum": (BASIS, "sum_{j=1}^k v_j^T v_i = 1", "sum_{j=1}^d v_j^T v_i = 1"),
    "an empty range": (POSITIVE, "sum_{j=1}^{k-1} a_j > 0", "sum_{j=1}^k a_j > 0"),
    "a fact of an empty range": (
        f"{NUMBERS} {REALS} Assume a_j = t for all j = 1, ..., k-1.",
        "a_1 = t",
        "if k > 1 then a_1 = t",
    ),
    "a reversed range": (NUMBERS, "sum_{j=n}^k 1 = k - n + 1", "sum_{j=k}^n 1 = n - k + 1"),
    "a term peeled off an empty range": (
        NUMBERS,
        "sum_{j=k+1}^n a_j = a_n + sum_{j=k+1}^{n-1} a_j",
        "sum_{j=k}^n a_j = a_n + sum_{j=k}^{n-1} a_j",
    ),
    "an index shift": (
        NUMBERS,
        "sum_{j=1}^{n-1} a_{j+1} = sum_{j=1}^{n-1} a_j",
        "sum_{j=1}^{n-1} a_{j+1} = sum_{j=2}^n a_j",
    ),
    "two indices taken as distinct": (BASIS, "v_i^T v_k = 0", "if i != k then v_i^T v_k = 0"),
    "a captured index": (
        f"{NUMBERS} Let j be an integer with 1 <= j <= n. Define c = a_j.",
        "sum_{j=1}^n c a_j = sum_{j=1}^n a_j^2",
        "sum_{j=1}^n c a_j = c sum_{i=1}^n a_i",
    ),
    "a captured index in a root": (
        NUMBERS,
        "sum_{i=1}^n sqrt(sum_{j=1}^n a_i^2) = sum_{i=1}^n sqrt(sum_{j=1}^n a_j^2)",
        "sum_{i=1}^n sqrt(sum_{j=1}^n a_j^2) = n sqrt(sum_{i=1}^n a_i^2)",
    ),
    "a size that depends on the index": (
        NUMBERS,
        "sum_{j=1}^2 det(2 I_j) = 2 sum_{j=1}^1 det(2 I_j)",
        "sum_{j=1}^2 det(2 I_n) = 2 det(2 I_n)",
    ),
    "a negative size": ("Let k be an integer.", "tr(I_k) = k", "if k > 0 then tr(I_k) = k"),
    "x/x": (REALS, "t/t = 1", "if t != 0 then t/t = 1"),
    "a cancelled factor": (REALS, "if s t = s then t = 1", "if s t = s and s != 0 then t = 1"),
    "a root of a square": (REALS, "sqrt(t^2) = t", "if t >= 0 then sqrt(t^2) = t"),
    "a real taken as whole": (f"{NUMBERS} {REALS}", "if t > 0 then t >= 1", "if k > 1 then k >= 2"),
    "a strict square": (VECTORS, "x^T x > 0", "if x != 0 then x^T x > 0"),
    "a missing inverse": (MATRICES, "A A^-1 = I", "if A is invertible then A A^-1 = I"),
    "a transposed inverse": (MATRICES, "(A^-1)^T = A^-1", "(A^-1)^T = (A^T)^-1"),
    "a transposed power": (MATRICES, "(A^k)^T = A^k", "(A^k)^T = (A^T)^k"),
    "a transposed range": (MATRICES, "col(A) = col(A^T)", "det(A) = det(A^T)"),
    "a trace that is no square": (MATRICES, "tr(A A) >= 0", "tr(A A^T) >= 0"),
    "factors that do not commute": (MATRICES, "tr(A A B B) = tr(A B A B)", "tr(A B) = tr(B A)"),
    "a projection by a vector of any length": (
        VECTORS,
        "proj(span(u), x) = u u^T x",
        "if u^T u = 1 then proj(span(u), x) = u u^T x",
    ),
    "too few vectors for a basis": (
        "Let v_1, ..., v_p be orthonormal vectors in R^d.",
        "sum_{j=1}^p v_j v_j^T = I",
        "sum_{j=1}^p v_j^T v_j = p",
    ),
    "a product of expectations": (
        "Let X, Y be random variables.",
        "E[X Y] = E[X] E[Y]",
        "E[X E[Y]] = E[X] E[Y]",
    ),
}


@pytest.mark.parametrize(("assume", "false", "true"), TRAPS.values(), ids=TRAPS)
def test_the_prover_tells_a_trap_from_its_twin(assume, false, true):
    assert not follows(assume, false)
    assert follows(assume, true)


def test_an_induction_hypothesis_holds_only_under_its_premise():
    proof = """We use induction on k.
    Base case: k = 1. Suppose t >= 0. Then t^1 >= 0.
    Inductive step: assume the claim holds for k, where k >= 1.
    Then t^k >= 0."""
    goal = "For every integer k with k >= 1, if t >= 0 then t^k >= 0."
    checked = Exercise("Let t be a real number.", goal).check(proof)
    assert not checked.theorem
    last = checked.steps[-1]
    assert last.status is not Status.PROVED or last.read_as.lower().startswith("if")


def test_a_contradictory_assumption_proves_only_what_is_conditional_on_it():
    checked = Exercise(VECTORS, "u^T x = 0.").check("Assume x^T x < 0. Then 0 = 1. So u^T x = 0.")
    assert not checked.theorem
    assert checked.mistakes


def test_a_theorem_can_be_withdrawn_from_its_own_lemmas():
    goal, proof = "(u^T x)^2 <= ||u||^2 ||x||^2.", "(u^T x)^2 <= ||u||^2 ||x||^2."
    assert "cauchy-schwarz" in names()
    for without in ([], ["cauchy-schwarz"]):
        checked = Exercise(VECTORS, goal, without=without).check(proof)
        assert not checked.theorem
        assert ("cauchy schwarz" in checked.steps[0].facts) == (not without)


def test_a_name_is_the_witness_of_one_claim_only():
    assume = "Let G, H be subspaces of R^n with dim(G) = 1 and dim(H) = 1."
    proof = "Choose a unit vector u in G. Choose a unit vector u in H. So u in G cap H."
    checked = Exercise(assume, "There is a unit vector w in G cap H.").check(proof)
    assert not checked.theorem
    assert any(step.status.is_a_fault for step in checked.steps)
