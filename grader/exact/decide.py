"""Whether a scalar is zero, and its sign. Each answer is a proof; the rest raises `Undecided`."""

from contextlib import suppress
from functools import cmp_to_key

from flint import acb, arb, fmpq

from grader.exact.balls import ball_of, enclose, symbols_in
from grader.exact.errors import Undecided, Undefined
from grader.exact.expansion import Expansion
from grader.exact.separation import separation_bits
from grader.exact.terms import Scalar, Term, is_symbolic

_QUICK_BITS = 4096
_SAMPLE_POINTS = 24
_ZERO = acb(0)


def equal(left: Scalar, right: Scalar) -> bool:
    if not isinstance(left, Term) and not isinstance(right, Term):
        if type(left) is not type(right):
            return False
        if left == right:
            return True
    return left is right or is_zero(left - right)


def is_zero(scalar: Scalar) -> bool:
    """For an expression in symbols: whether it is zero wherever it is defined."""
    if not isinstance(scalar, Term):
        return isinstance(scalar, fmpq) and not scalar
    if _excludes_zero(scalar.ball):
        return False
    return _vanishes_everywhere(scalar) if scalar.symbolic else _vanishes(scalar)


def _excludes_zero(ball: acb) -> bool:
    return ball.is_finite() and not ball.contains(_ZERO)


def _vanishes(constant: Term) -> bool:
    bits = separation_bits(constant)
    if bits is None or bits > _QUICK_BITS:
        if _excludes_zero(enclose(constant, 512)):
            return False
        with suppress(Undecided):
            expansion = Expansion(constant)
            remainder = expansion.value(expansion.numerator(constant))
            if not isinstance(remainder, Term):
                return is_zero(remainder)
            if bits is None and (smaller := separation_bits(remainder)):
                return _within(remainder, smaller)
    if bits is not None:
        return _within(constant, bits)
    if _excludes_zero(enclose(constant, _QUICK_BITS)):
        return False
    raise Undecided("the values agree to many digits, but no proof of equality was found")


def _within(constant: Term, bits: int) -> bool:
    """Whether a constant that is zero or larger than 2^-bits is zero."""
    for guard in (64, bits + 256, 4 * bits + 4096):
        ball = enclose(constant, bits + guard)
        if _excludes_zero(ball):
            return False
        if ball.abs_upper() < arb(2) ** -bits:
            return True
    raise Undecided("the expression cannot be evaluated precisely enough")


def _vanishes_everywhere(term: Term) -> bool:
    with suppress(Undecided):
        expansion = Expansion(term)
        numerator = expansion.numerator(term)
        if numerator.is_zero() or all(map(is_zero, expansion.coefficients(numerator).values())):
            return True
        if expansion.in_symbols_only(numerator):
            return False
    if any(map(_excludes_zero, sampled(term))):
        return False
    raise Undecided("no difference between the expressions was found, but no proof of equality")


def sampled(scalar: Scalar) -> list[acb]:
    """Balls at fixed points of the symbols' ranges. They can refute, and never prove."""
    symbols = symbols_in(scalar).values()
    points = ({symbol.name: symbol.sample(k) for symbol in symbols} for k in range(_SAMPLE_POINTS))
    return [ball for point in points if (ball := enclose(scalar, 256, point)).is_finite()]


def sign(scalar: Scalar) -> int:
    """-1, 0 or 1 for a real scalar."""
    if isinstance(scalar, fmpq):
        return (scalar > 0) - (scalar < 0)
    if is_symbolic(scalar):
        if is_zero(scalar):
            return 0
        raise Undecided("the sign of an expression in symbols is not known")
    ball, bits = ball_of(scalar), 128
    if not _excludes_zero(ball) and is_zero(scalar):
        return 0
    while not _excludes_zero(ball):
        ball, bits = enclose(scalar, bits), bits * 4
    if not ball.imag.contains(arb(0)):
        raise Undefined("complex numbers have no order")
    return 1 if ball.real > 0 else -1


def _difference_sign(left: Scalar, right: Scalar) -> int:
    return sign(left - right)


by_size = cmp_to_key(_difference_sign)
