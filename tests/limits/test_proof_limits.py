"""No proof, however long or large, keeps the checker for more than a fixed amount of work."""

from unittest.mock import patch

import pytest

from grader.meter import CHECKING
from grader.notation.errors import TooLarge
from grader.proofs import exercise
from grader.proofs.exercise import Exercise

EXERCISE = Exercise(
    "Let n be a positive integer. Let A, B be n x n matrices. Let a, b be real numbers.",
    "(A B)^T = B^T A^T",
    "We have (A B)^T = B^T A^T.",
)


def statuses(text):
    return [str(step.status) for step in EXERCISE.check(text).steps]


def lines(pattern, count):
    return "\n".join(pattern.format(k=k, j=k - 1) for k in range(1, count + 1))


def test_a_proof_of_too_many_sentences_is_refused():
    assert statuses(lines("Then a + {k} = {k} + a.", 200)) == ["proved"] * 200
    with pytest.raises(TooLarge, match="more than 200 sentences"):
        EXERCISE.check(lines("Then a + {k} = {k} + a.", 201))


@pytest.mark.parametrize(
    "text",
    [
        lines("Then det(A^T A + {k} I) > 0.", 199),
        "Then A B = B A.\n" + lines("Then rank({k} A B) <= rank(B).", 199),
        "Then " + " = ".join(map(str, range(900))) + ".",
    ],
    ids=["undecided steps", "after a fault", "one chain"],
)
def test_a_proof_that_uses_up_its_work_goes_to_a_person(text):
    with patch.object(exercise, "MOST_WORK", 300_000):
        checked = EXERCISE.check(text)
    assert not checked.mistakes and not checked.theorem
    assert "limit on the work for one proof, at line" in checked.doubt


def test_the_work_is_the_same_whatever_was_checked_before():
    def work():
        with patch.object(CHECKING, "charge", wraps=CHECKING.charge) as charge:
            fresh.check("Suppose a > 1. Then a^2 > a. So A B = B A. Hence det(A^T A) >= 0.")
        return sum(call.args[0] for call in charge.call_args_list)

    fresh = Exercise("Let A, B be 2 x 2 matrices. Let a be a real number.", "A = A", "A = A.")
    fresh.check("QED.")  # the author's proof is measured once, and counted apart
    assert 0 < work() == work() < exercise.MOST_WORK


@pytest.mark.parametrize(
    ("claim", "status"),
    [
        ("((((((a^12)^12)^12)^12)^12)^12)^12 < 0", "refuted"),
        ("((((((((2^12)^12)^12)^12)^12)^12)^12)^12)^12 > 0", "unproved"),
        ("tr((((A^12)^12)^12)^12) = 0", "refuted"),
        ("abs(1 + " * 18 + "a" + ")" * 18 + " = 0", "refuted"),
        ("sum_{i=1}^{1000000000000} i = a", "unproved"),
        ("sum_{i=1}^{n^2} i > 0", "unreadable"),
        ("tr(I_1000000) = 5", "unproved"),
    ],
    ids=lambda text: text[:16],
)
def test_a_huge_claim_gets_a_true_status(claim, status):
    assert statuses(f"Then {claim}.") == [status]


def test_definitions_cannot_nest_without_end():
    found = statuses("Define y_0 = a.\n" + lines("Define y_{k} = y_{j} + 1 + 1 + 1.", 30))
    assert found[20] == "assumed" and "unreadable" in found


def test_hypotheses_cannot_square_a_number_without_end():
    squares = lines("Let y_{k} be a real number with y_{k} = y_{j} y_{j}.", 40)
    text = f"Let y_0 be a real number with y_0 = 3.\n{squares}\nThen y_40 < 0."
    with patch.object(exercise, "MOST_WORK", 1_000_000):
        checked = EXERCISE.check(text)
    assert checked.doubt and not checked.mistakes


def test_a_name_that_is_only_a_family_is_not_brought_in_again_and_again():
    text = "Set c_j = j a for j = 1, ..., n.\nThen c = a."
    assert statuses(text) == ["assumed", "ill-formed"]
