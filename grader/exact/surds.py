"""Rational combinations of square roots, in a normal form in which zero is plain to see.

Square roots of integers are linearly independent over the rationals as long as no two radicands
multiply to a square. Small radicands are made squarefree; large ones are compared in pairs, so
nothing hard is ever factored. A negative radicand carries the factor i.
"""

from __future__ import annotations

from math import gcd, isqrt

from flint import acb, arb, fmpq, fmpz

from grader.exact.terms import Scalar, Term, combine

_SQUAREFREE_BELOW = 1 << 40
_MOST_TERMS = 32
_ZERO = fmpq(0)


class Surd:
    """The sum of `coefficient × √radicand` over `terms`. It is never rational, so never zero."""

    __slots__ = ("terms",)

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
        return Surd({radicand: -c for radicand, c in self.terms.items()})

    def __add__(self, other: Scalar | int) -> Scalar:
        if isinstance(other, Term) or len(self.terms) > _MOST_TERMS:
            return combine("+", self, other)
        terms = self.terms.copy()
        for radicand, c in other.terms.items() if isinstance(other, Surd) else [(1, fmpq(other))]:
            _accumulate(terms, radicand, c)
        return _normal(terms)

    def __mul__(self, other: Scalar | int) -> Scalar:
        if isinstance(other, fmpq | int):
            return Surd({r: c * other for r, c in self.terms.items()}) if other else _ZERO
        if isinstance(other, Term) or len(self.terms) * len(other.terms) > 8 * _MOST_TERMS:
            return combine("*", self, other)
        terms: dict[int, fmpq] = {}
        for left, a in self.terms.items():
            for right, b in other.terms.items():
                common = -gcd(left, right) if left < 0 and right < 0 else gcd(left, right)
                radicand, coefficient = left * right // (common * common), a * b * common
                if max(abs(left), abs(right)) >= _SQUAREFREE_BELOW:  # squares may show only now
                    outside, _ = _split_square(fmpz(abs(radicand)))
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
        return self * (fmpq(1) / other)

    def __rtruediv__(self, other: Scalar | int) -> Scalar:
        match list(self.terms.items()):
            case [(r, a)]:
                return Surd({r: 1 / (a * r)}) * other
            case [(r, a), (s, b)]:
                norm = a * a * r - b * b * s
                return Surd({r: a / norm, s: -b / norm}) * other
        return combine("/", other, self)

    def conjugate(self) -> Surd:
        return Surd({r: -c if r < 0 else c for r, c in self.terms.items()})


IMAGINARY_UNIT = Surd({-1: fmpq(1)})


def square_root(rational: fmpq) -> fmpq | Surd:
    if not rational:
        return _ZERO
    top, above = _split_square(abs(rational.p))
    bottom, below = _split_square(rational.q)
    terms: dict[int, fmpq] = {}
    _accumulate(terms, above * below * (1 if rational > 0 else -1), fmpq(top, bottom * below))
    return _normal(terms)


def _split_square(natural: fmpz) -> tuple[int, int]:
    """`(a, b)` with `natural = a² b`."""
    if natural.is_square():
        return int(natural.isqrt()), 1
    if natural >= _SQUAREFREE_BELOW:
        return 1, int(natural)
    outside = inside = 1
    for prime, power in natural.factor():
        outside *= int(prime) ** (power // 2)
        inside *= int(prime) ** (power % 2)
    return outside, inside


def _accumulate(terms: dict[int, fmpq], radicand: int, coefficient: fmpq) -> None:
    if radicand not in terms:
        # Two radicands that differ by a square factor must share one term.
        large = abs(radicand) >= _SQUAREFREE_BELOW
        for other in (1, -1, *terms) if large else terms:
            if large or abs(other) >= _SQUAREFREE_BELOW:
                product = radicand * other
                if product > 0 and fmpz(product).is_square():
                    radicand, coefficient = other, coefficient * fmpq(isqrt(product), abs(other))
                    break
    if total := terms[radicand] + coefficient if radicand in terms else coefficient:
        terms[radicand] = total
    else:
        terms.pop(radicand, None)


def _normal(terms: dict[int, fmpq]) -> fmpq | Surd:
    return terms.get(1, _ZERO) if len(terms) == (1 in terms) else Surd(terms)
