"""Whether a short rational function of one symbol is zero, from its value at one point.

An integer root of an integer polynomial divides its lowest nonzero coefficient. So if a polynomial
vanishes at an integer larger than all its coefficients, it is zero.
"""

from flint import fmpq

from grader.exact.leaves import Symbol
from grader.exact.terms import RATIONAL, Scalar, Term
from grader.meter import ARITHMETIC

_POINT = 2**128
_MOST_STEPS, _MOST_BITS = 60, 2048

# The values at the point of a numerator and a denominator, and for each a bound on the sum of the
# sizes of its coefficients.
_Quotient = tuple[int, int, int, int]


class _OutOfReach(Exception):
    pass


def vanishes_by_substitution(term: Term) -> bool | None:
    """`None` for any other term, which must be multiplied out."""
    substitution = _Substitution()
    try:
        top, bottom, bound, _ = substitution.into(term)
    except _OutOfReach:
        return None
    ARITHMETIC.charge(4 * substitution.steps)
    return top == 0 if bottom and bound < _POINT else None


class _Substitution:
    def __init__(self) -> None:
        self.symbol, self.steps = "", 0

    def into(self, scalar: Scalar) -> _Quotient:
        self.steps += 1
        if type(scalar) is fmpq and scalar.height_bits() < _MOST_BITS:
            top, bottom = int(scalar.p), int(scalar.q)
            return top, bottom, abs(top), bottom
        if type(scalar) is Symbol and self.symbol in ("", scalar.name):
            self.symbol = scalar.name
            return _POINT, 1, 1, 1
        if type(scalar) is not Term or scalar.operation not in RATIONAL or self.steps > _MOST_STEPS:
            raise _OutOfReach
        operation = scalar.operation
        a, b, s, t = self.into(scalar.operands[0])
        if operation == "^":
            k = scalar.detail
            if k * max(abs(a), abs(b), s, t).bit_length() > _MOST_BITS:
                raise _OutOfReach
            return a**k, b**k, s**k, t**k
        c, d, u, v = self.into(scalar.operands[1])
        if operation == "*":
            return a * c, b * d, s * u, t * v
        if operation == "/":
            return a * d, b * c, s * v, t * u
        top = a * d + c * b if operation == "+" else a * d - c * b
        return top, b * d, s * v + u * t, t * v
