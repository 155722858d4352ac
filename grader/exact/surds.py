"""Rational combinations of square roots, in a normal form in which zero is plain to see.

Square roots of integers are linearly independent over the rationals as long as no two radicands
multiply to a square. Small radicands are made squarefree; large ones are compared in pairs, so
nothing hard is ever factored. A negative radicand carries the factor i.
"""

from __future__ import annotations

from math import gcd, isqrt

from flint import acb, arb, fmpq, fmpz

from grader.exact.terms import Scalar, Term, combine
from grader.meter import ARITHMETIC

_SIEVED, _SQUAREFREE_BELOW = 1 << 14, 1 << 40
_MOST_TERMS = 32
ZERO, ONE, _MINUS_ONE = fmpq(0), fmpq(1), fmpq(-1)


def _sieve(size: int) -> list[int]:
    """For each number below `size`, the largest whose square divides it."""
    parts = [1] * size
    for root in range(2, isqrt(size) + 1):
        parts[:: root * root] = [root] * len(range(0, size, root * root))
    return parts


_SQUARE_PARTS = _sieve(_SIEVED)


class Surd:
    """The sum of `coefficient × √radicand` over `terms`. It is never rational, so never zero."""

    __slots__ = ("terms",)
    symbolic = False

    def __init__(self, terms: dict[int, fmpq]) -> None:
        self.terms = terms

    @property
    def ball(self) -> acb:
        """A ball at the working precision."""
        real = imaginary = arb(0)
        for radicand, coefficient in self.terms.items():
            if radicand > 0:
                real += arb(radicand).sqrt() * coefficient
            else:
                imaginary += arb(-radicand).sqrt() * coefficient
        return acb(real, imaginary)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Surd) and self.terms == other.terms

    def __hash__(self) -> int:
        return hash(frozenset(self.terms))

    def __neg__(self) -> Surd:
        return self.scaled(_MINUS_ONE)

    def scaled(self, factor: fmpq) -> Surd:
        """The factor must not be zero."""
        terms = {}
        for radicand, coefficient in self.terms.items():
            terms[radicand] = coefficient * factor
        return Surd(terms)

    def __add__(self, other: Scalar | int) -> Scalar:
        if len(self.terms) > _MOST_TERMS or isinstance(other, Term):
            return combine("+", self, other)
        terms = self.terms.copy()
        if isinstance(other, Surd):
            for radicand, c in other.terms.items():
                _accumulate(terms, radicand, c)
            return _normal(terms)
        if rational := terms.pop(1, ZERO) + other:
            terms[1] = rational
        return Surd(terms)

    def __mul__(self, other: Scalar | int) -> Scalar:
        if isinstance(other, fmpq):
            return self.scaled(other) if other else ZERO
        if isinstance(other, int):
            return self * fmpq(other)
        if isinstance(other, Term) or len(self.terms) * len(other.terms) > 8 * _MOST_TERMS:
            return combine("*", self, other)
        terms: dict[int, fmpq] = {}
        for left, a in self.terms.items():
            for right, b in other.terms.items():
                common = -gcd(left, right) if left < 0 and right < 0 else gcd(left, right)
                radicand = left * right // (common * common)
                coefficient = a * b if common == 1 else a * b * common
                if abs(left) >= _SQUAREFREE_BELOW or abs(right) >= _SQUAREFREE_BELOW:
                    # Squares may show only now.
                    outside, _ = _split_square(radicand)
                    radicand, coefficient = radicand // outside**2, coefficient * outside
                _accumulate(terms, radicand, coefficient)
        return _normal(terms)

    __radd__ = __add__
    __rmul__ = __mul__

    def __sub__(self, other: Scalar | int) -> Scalar:
        return self + -other

    def __rsub__(self, other: Scalar | int) -> Scalar:
        return -self + other

    def __truediv__(self, other: Scalar | int) -> Scalar:
        return self.scaled(ONE / other) if type(other) is fmpq else self * (ONE / other)

    def __rtruediv__(self, other: Scalar | int) -> Scalar:
        if len(self.terms) > 2:
            return combine("/", other, self)
        if type(other) is not fmpq or not other:
            return ONE / self * other
        if len(self.terms) == 1:
            ((r, a),) = self.terms.items()
            return Surd({r: other / (a * r)})
        (r, a), (s, b) = self.terms.items()
        scale = other / (a * a * r - b * b * s)
        return Surd({r: a * scale, s: -b * scale})

    def has_rational_part(self, *, imaginary: bool) -> bool:
        return all(abs(r) == 1 for r in self.terms if (r < 0) == imaginary)

    def conjugate(self) -> Surd:
        return Surd({r: -c if r < 0 else c for r, c in self.terms.items()})


IMAGINARY_UNIT = Surd({-1: fmpq(1)})


def square_root(rational: fmpq) -> fmpq | Surd:
    return _root_of_fraction(int(rational.p), int(rational.q))


def whole_root(whole: int, times: int = 1) -> fmpq | Surd:
    """`times × √whole`, where `times` is not zero."""
    outside, inside = _split_square(whole)
    coefficient = fmpq(outside * times)
    return coefficient if inside == 1 else Surd({inside: coefficient})


def _root_of_fraction(top: int, bottom: int) -> fmpq | Surd:
    common = gcd(top, bottom)
    if common == bottom:
        return whole_root(top // common)
    outside, inside = _split_square(top // common)
    factor, below = _split_square(bottom // common)
    coefficient = fmpq(outside, factor * below)
    return coefficient if inside * below == 1 else Surd({inside * below: coefficient})


def denested(radicand: Surd) -> Scalar | None:
    """√(a + b√r) as √x ± √y, which it is when a² - b²r is the square of a rational."""
    terms, r = radicand.terms, max(radicand.terms)
    if len(terms) != 2 or r == 1 or 1 not in terms:
        return None
    below_a, below_b = int(terms[1].q), int(terms[r].q)
    a, b = int(terms[1].p) * below_b, int(terms[r].p) * below_a  # over one denominator
    square, below = a * a - b * b * r, 2 * below_a * below_b
    if a <= 0 or square < 0 or (gap := isqrt(square)) ** 2 != square:
        return None
    larger, smaller = _root_of_fraction(a + gap, below), _root_of_fraction(a - gap, below)
    return larger + smaller if b > 0 else larger - smaller


def _split_square(whole: int) -> tuple[int, int]:
    """`(a, b)` with `whole = a² b`. The second is no square unless it is 1."""
    if 0 < whole < _SIEVED:
        outside = _SQUARE_PARTS[whole]
    elif whole < 0:
        outside = _split_square(-whole)[0]
    elif (root := isqrt(whole)) * root == whole:
        return root, 1
    elif whole >= _SQUAREFREE_BELOW:
        return 1, whole
    else:
        outside = 1
        for prime, power in fmpz(whole).factor():
            if power > 1:
                outside *= int(prime) ** (power // 2)
    return outside, whole // (outside * outside)


def _accumulate(terms: dict[int, fmpq], radicand: int, coefficient: fmpq) -> None:
    if radicand not in terms:
        # Two radicands that differ by a square factor must share one term.
        large = abs(radicand) >= _SQUAREFREE_BELOW
        for other in (1, -1, *terms) if large else terms:
            if large or abs(other) >= _SQUAREFREE_BELOW:
                product = radicand * other
                ARITHMETIC.charge(1 + product.bit_length() // 200)
                if product > 0 and fmpz(product).is_square():
                    radicand, coefficient = other, coefficient * fmpq(isqrt(product), abs(other))
                    break
    if total := terms[radicand] + coefficient if radicand in terms else coefficient:
        terms[radicand] = total
    else:
        terms.pop(radicand, None)


def _normal(terms: dict[int, fmpq]) -> fmpq | Surd:
    return terms.get(1, ZERO) if len(terms) == (1 in terms) else Surd(terms)
