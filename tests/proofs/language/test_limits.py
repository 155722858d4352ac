import random

import pytest

from grader.notation.errors import TooLarge, Unreadable
from grader.proofs.language.names import IllFormed
from tests.proofs.language.reader import reading
from tests.proofs.language.test_readings import READINGS

TEXTS = [text for rows in READINGS.values() for text, _ in rows]


def garbled(rng):
    """A known text with a few words or characters dropped, doubled or taken from another."""
    split, glue = rng.choice([(str.split, " "), (list, "")])
    parts, others = split(rng.choice(TEXTS)), split(rng.choice(TEXTS))
    for _ in range(rng.randint(1, 3)):
        start, other = rng.randrange(len(parts) + 1), rng.randrange(len(others))
        parts[start : start + rng.randint(0, 2)] = others[other : other + rng.randint(0, 3)]
    return glue.join(parts)


def test_garbled_text_is_read_or_refused_with_a_cause():
    rng, outcomes = random.Random(1), set()
    for _ in range(1_500):
        try:
            outcomes.add(type(reading(garbled(rng))))
        except (Unreadable, IllFormed) as error:
            outcomes.add(Unreadable if isinstance(error, Unreadable) else IllFormed)
    assert outcomes == {str, Unreadable, IllFormed}


@pytest.mark.parametrize(
    "text",
    [
        "x" * 100_000,
        "s = t. " * 6_000,
        "s = " * 2_000 + "t",
        "(" * 500 + "s" + ")" * 500 + " = t",
        "(" * 500 + "s = t" + ")" * 500,
        "s_{" * 500 + "1" + "}" * 500 + " = t",
        "s + " * 1_000 + "s = t",
        "A " * 2_000 + "= A",
        "G cap " * 1_000 + "G = H",
        "G ⊕ " * 1_000 + "G = H",
        "sum_j " * 500 + "lambda_j = 0",
        "- " * 1_000 + "s = t",
        "for all y in H, " * 300 + "s = t",
        "s = t" + " for all y in H" * 300,
        "if s = t then " * 300 + "s = t",
        "s = t implies " * 500 + "s = t",
        "the trace of " * 500 + "A = s",
        "there is c such that " * 300 + "s = t",
        "A" + "^T" * 1_000 + " = A",
        r"\def\a{\a\a} \a",
        "By (1), " * 800 + "s = t",
    ],
    ids=lambda text: text[:16],
)
def test_past_a_limit_a_text_is_refused(text):
    with pytest.raises(TooLarge):
        reading(text)
