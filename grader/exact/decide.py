"""Whether a scalar is zero, and its sign. Each answer is a proof; the rest raises `Undecided`."""

from collections.abc import Iterator
from contextvars import ContextVar

from flint import acb, arb, fmpq

from grader.exact.balls import ball_of, enclose, fine_ball, symbols_in
from grader.exact.errors import Undecided, Undefined
from grader.exact.expansion import Expansion
from grader.exact.separation import separation_bits
from grader.exact.substitution import vanishes_by_substitution
from grader.exact.surds import Surd
from grader.exact.terms import Scalar, Term, in_order, is_symbolic
from grader.notation.errors import TooLarge

_QUICK_BITS = 4096
_SAMPLE_POINTS = 48
_SAMPLED_TERMS = 40_000
_ZERO = acb(0)
_REWRITING = ContextVar("rewriting", default=False)


def equal(left: Scalar, right: Scalar) -> bool:
    if type(left) is fmpq and type(right) is fmpq:
        return left == right
    if type(left) is Surd and type(right) is Surd:
        if left.terms == right.terms:
            return True
        if len(left.terms) != len(right.terms) or left.terms.keys() == right.terms.keys():
            return False  # the roots in each are linearly independent
    elif not isinstance(left, Term) and not isinstance(right, Term):
        return False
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
        if _excludes_zero(fine_ball(constant)):
            return False
        if (proved := _by_algebra(constant)) is not None:
            return proved
    if bits is not None:
        return _within(constant, bits)
    if _excludes_zero(enclose(constant, _QUICK_BITS)):
        return False
    if (proved := _by_identities(constant)) is not None:
        return proved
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
    if (proved := vanishes_by_substitution(term)) is None:
        proved = _by_algebra(term)
    if proved is None and any(map(_excludes_zero, sampled(term))):
        return False
    if proved is None and (proved := _by_identities(term)) is None:
        raise Undecided("no difference between the expressions was found, but no proof of equality")
    return proved


def _by_algebra(scalar: Scalar) -> bool | None:
    """Whether it is zero, if multiplying it out shows that."""
    try:
        expansion = Expansion(scalar)
        numerator = expansion.numerator(scalar)
        if numerator.is_zero():
            return True
        verdicts = [_is_zero_as_it_stands(c) for c in expansion.coefficients(numerator).values()]
    except Undecided:
        return None
    if all(verdicts):
        return True
    return False if False in verdicts and expansion.in_symbols_only(numerator) else None


def _is_zero_as_it_stands(constant: Scalar) -> bool | None:
    if not isinstance(constant, Term) or _excludes_zero(constant.ball):
        return is_zero(constant)
    bits = separation_bits(constant)
    return None if bits is None else _within(constant, bits)


def _by_identities(term: Term) -> bool | None:
    from grader.exact.identities import rewritten  # it builds on the decisions made here

    if not any(each.operation in ("function", "root", "^") for each in in_order([term])):
        return None
    if _REWRITING.get():
        return None  # a question that came up inside a rewriting gets no rewriting of its own
    token = _REWRITING.set(True)
    try:
        return _by_algebra(rewritten(term)) or None
    except (Undecided, Undefined, TooLarge):
        return None
    finally:
        _REWRITING.reset(token)


def sampled(scalar: Scalar) -> Iterator[acb]:
    """Balls at fixed points of the symbols' ranges. They can refute, and never prove."""
    symbols = symbols_in(scalar).values()
    count = min(_SAMPLE_POINTS, 2 + _SAMPLED_TERMS // len(in_order([scalar])))
    points = ({symbol.name: symbol.sample(k) for symbol in symbols} for k in range(count))
    return (ball for point in points if (ball := enclose(scalar, 256, point)).is_finite())


def sign(scalar: Scalar) -> int:
    """-1, 0 or 1 for a real scalar."""
    if isinstance(scalar, fmpq):
        return (scalar > 0) - (scalar < 0)
    if is_symbolic(scalar):
        raise Undecided("an expression in symbols has no one value")
    ball, bits = ball_of(scalar), 128
    if not _excludes_zero(ball) and is_zero(scalar):
        return 0
    while not _excludes_zero(ball):
        ball, bits = enclose(scalar, bits), bits * 4
    if not ball.imag.contains(arb(0)):
        raise Undefined("complex numbers have no order")
    return 1 if ball.real > 0 else -1
