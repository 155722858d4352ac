import random
from operator import add, mul, sub

import pytest
from flint import fmpq

from grader.exact.decide import is_zero
from grader.exact.elementary import divide, power, sqrt
from grader.exact.errors import Undefined
from grader.exact.expansion import Expansion
from grader.exact.leaves import Symbol
from grader.exact.substitution import vanishes_by_substitution
from grader.exact.terms import Term

X, Y = Symbol("x"), Symbol("y")


def drawn(rng, depth):
    if not depth:
        return rng.choice([X, X, Symbol("x"), fmpq(rng.randint(-3, 3), rng.randint(1, 3))])
    if rng.random() < 0.2:
        return power(drawn(rng, depth - 1), fmpq(rng.randint(-2, 3)))
    return rng.choice([add, sub, mul, divide])(drawn(rng, depth - 1), drawn(rng, depth - 1))


def test_it_agrees_with_multiplying_out():
    rng, verdicts = random.Random(7), []
    for _ in range(600):
        try:
            a, b = drawn(rng, rng.randint(0, 2)), drawn(rng, rng.randint(0, 2))
        except Undefined:
            continue
        term = (a + b) * (a - b) - a * a + b * rng.choice([b, b, a, b + fmpq(1, 10**20)])
        if isinstance(term, Term) and (verdict := vanishes_by_substitution(term)) is not None:
            assert verdict == Expansion(term).numerator(term).is_zero()
            verdicts.append(verdict)
    assert min(verdicts.count(True), verdicts.count(False)) > 100


@pytest.mark.parametrize(
    "term",
    [
        X - 2**128,
        X / 2**64 - 2**64,
        power(X - 2**127, fmpq(2)) - fmpq(2**254),
        1 / X - fmpq(1, 2**128),
    ],
)
def test_a_root_at_the_point_itself_proves_nothing(term):
    assert vanishes_by_substitution(term) is None
    assert not is_zero(term)


@pytest.mark.parametrize(
    "term",
    [
        X - Y,
        X * sqrt(fmpq(2)) - X,
        sqrt(X + 1) - X,
        power(X + 1, fmpq(10**6)) - X,
        sum([X] * 5000) - X,
    ],
)
def test_other_terms_are_left_alone(term):
    assert vanishes_by_substitution(term) is None
