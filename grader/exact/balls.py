"""Scalars as balls of any precision, and as rationals close enough to stand in for them."""

from collections.abc import Mapping, Sequence
from math import inf

from flint import acb, arb, ctx, fmpq

from grader.exact.errors import Undecided
from grader.exact.leaves import AtRoot, Symbol
from grader.exact.terms import Scalar, Term, in_order, is_symbolic
from grader.meter import ARITHMETIC
from grader.notation.errors import TooLarge

MAX_BITS = 100_000
FINE_BITS = 256
_MOST_WORK = 40_000_000  # terms × bits


def ball_of(scalar: Scalar) -> acb:
    """The ball that costs nothing."""
    return acb(scalar) if isinstance(scalar, fmpq) else scalar.ball


def enclose(scalar: Scalar, bits: int, symbols: Mapping[str, acb | fmpq] | None = None) -> acb:
    """A ball computed with `bits` of precision, with the given values for symbols."""
    return enclose_all([scalar], bits, symbols)[0]


def enclose_all(
    scalars: Sequence[Scalar], bits: int, symbols: Mapping[str, acb | fmpq] | None = None
) -> list[acb]:
    terms = in_order(scalars)
    slow = sum(term.operation in ("function", "root", "at root") for term in terms)
    degrees = {
        term.root: term.root.polynomial.degree() for term in terms if isinstance(term, AtRoot)
    }
    work = bits * (len(terms) + 40 * slow + 12 * sum(d * d for d in degrees.values()))
    if work > _MOST_WORK:
        raise Undecided("the expression is too intricate to settle")
    ARITHMETIC.charge(work // 100)
    balls: dict[Term, acb] = {}
    with ctx.workprec(bits):
        for term in terms:
            if symbols and isinstance(term, Symbol):
                balls[term] = acb(symbols[term.name])
            else:
                operands = [balls[x] if isinstance(x, Term) else ball_of(x) for x in term.operands]
                balls[term] = term.enclose(operands)
        return [balls[x] if isinstance(x, Term) else ball_of(x) for x in scalars]


def fine_ball(scalar: Scalar) -> acb:
    """A ball of `FINE_BITS`. Terms keep theirs, as a key's entries share most of their parts."""
    if isinstance(scalar, Term) and scalar.fine is not None:
        return scalar.fine
    with ctx.workprec(FINE_BITS):
        for term in in_order([scalar], unrefined=True):
            term.fine = term.enclose([_refined(operand) for operand in term.operands])
        return _refined(scalar)


def _refined(scalar: Scalar) -> acb:
    return scalar.fine if isinstance(scalar, Term) and scalar.fine is not None else ball_of(scalar)


def symbols_in(*scalars: Scalar) -> dict[str, Symbol]:
    return {term.name: term for term in in_order(scalars) if isinstance(term, Symbol)}


def midpoint(ball: arb) -> fmpq:
    mantissa, exponent = ball.mid().man_exp()
    if abs(exponent) > MAX_BITS:
        raise TooLarge("a number here is too large or too small to work with")
    return fmpq(mantissa) * fmpq(2) ** int(exponent)


def as_complex(scalar: Scalar) -> complex:
    """A floating-point value, good to 12 figures. A symbol takes its first sample value."""
    if isinstance(scalar, fmpq):
        try:
            return float(scalar)
        except OverflowError:
            return inf if scalar > 0 else -inf
    ball = scalar.ball
    if ball.rel_accuracy_bits() < 42 and (ball := fine_ball(scalar)).rel_one_accuracy_bits() < 200:
        ball = enclose(scalar, 4096)
    return float(ball.real) if ball.imag.is_zero() else complex(ball)


def is_real(scalar: Scalar) -> bool:
    """Whether it is real on the face of it. A real built from complex parts does not count."""
    if not is_symbolic(scalar):
        return ball_of(scalar).imag.is_zero()
    operands = (operand for term in in_order([scalar]) for operand in term.operands)
    return all(is_symbolic(operand) or is_real(operand) for operand in operands)
