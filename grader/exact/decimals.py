"""Decimal digits of exact values."""

from collections.abc import Sequence
from math import floor, log10

from flint import arb, fmpq, fmpz

from grader.exact.balls import enclose, fine_ball, midpoint
from grader.exact.decide import equal
from grader.exact.elementary import HALF, conjugate
from grader.exact.errors import Undecided
from grader.exact.surds import IMAGINARY_UNIT, ZERO, Surd
from grader.exact.terms import Scalar, Term

TEN = fmpq(10)
_BITS = 160


def leading_place(value: fmpq) -> fmpq:
    """The place of a nonzero value's first figure: 0.1 for 0.707."""
    value = abs(value)
    place = TEN ** floor(log10(int(value.p)) - log10(int(value.q)))
    return place / 10 if place > value else place * 10 if place * 10 <= value else place


def _whole_part(value: fmpq) -> fmpz:
    return value.floor() if value >= 0 else value.ceil()


def cut(value: fmpq, place: fmpq) -> fmpq:
    return _whole_part(value / place) * place


def rounded(value: fmpq, place: fmpq) -> fmpq:
    """Halves go away from zero."""
    return cut(value + place * (HALF if value > 0 else -HALF), place)


def digits(value: fmpq, places: int) -> str:
    """The size of the value, cut to that many decimal places."""
    text = str((abs(value) * TEN**places).floor()).zfill(places + 1)
    return f"{text[:-places]}.{text[-places:]}" if places else text


def pin(scalar: Scalar) -> tuple[fmpq, fmpq]:
    """The real and imaginary parts, to over 40 figures. A part that is a short decimal is exact."""
    if isinstance(scalar, fmpq):
        return scalar, ZERO
    if isinstance(scalar, Term) and scalar.pinned:
        return scalar.pinned
    parts = _pin_part(scalar, imaginary=False), _pin_part(scalar, imaginary=True)
    if isinstance(scalar, Term):
        scalar.pinned = parts
    return parts


def _pin_part(scalar: Scalar, *, imaginary: bool) -> fmpq:
    if imaginary and not isinstance(scalar, fmpq) and scalar.ball.imag.is_zero():
        return ZERO

    def equals(rational: fmpq) -> bool:
        mirror = conjugate(scalar)
        if imaginary:
            return equal(scalar - mirror, IMAGINARY_UNIT * rational * 2)
        return equal(scalar, rational) if mirror is scalar else equal(scalar + mirror, rational * 2)

    for bits in (None, 1024, 16384):
        ball = enclose(scalar, bits) if bits else fine_ball(scalar)
        part = ball.imag if imaginary else ball.real
        if part.is_finite() and part.contains(arb(0)) and (part.is_zero() or equals(ZERO)):
            return ZERO
        if part.rel_accuracy_bits() >= _BITS:
            middle = midpoint(part)
            if isinstance(scalar, Surd) and not scalar.has_rational_part(imaginary=imaginary):
                return middle
            short = rounded(middle, leading_place(middle) / 10**30)
            close = abs(short - middle) * 2**_BITS <= 2 * abs(middle)
            return short if close and equals(short) else middle
    raise Undecided("a value cannot be computed precisely enough")


def coordinates(*lists: Sequence[Scalar]) -> list[list[fmpq]]:
    """Each list as real numbers: the real parts, then the imaginary ones if any list has some."""
    pinned = [[pin(entry) for entry in entries] for entries in lists]
    parts = (0, 1) if any(imaginary for pairs in pinned for _, imaginary in pairs) else (0,)
    return [[pair[part] for part in parts for pair in pairs] for pairs in pinned]
