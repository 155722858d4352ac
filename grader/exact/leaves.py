"""The terms that have no operands: symbols, π, and the roots of polynomials."""

from __future__ import annotations

from functools import cached_property
from itertools import count
from typing import Any
from zlib import crc32

from flint import acb, acb_poly, arb, ctx, fmpq, fmpq_poly

from grader.exact.terms import Term

_PARAMETER = "#"  # no name that anybody types starts so
_serials = count()
_SIZES = (1, 3, 1, 12, 150, 3, 10**4, 10**7)


class Symbol(Term):
    """A real unknown in an open range. Its ball is its value at sample point 0."""

    __slots__ = ("high", "low", "name")

    def __init__(self, name: str, low: fmpq | None = None, high: fmpq | None = None) -> None:
        self.name, self.low, self.high = name, low, high
        super().__init__("symbol", ())
        self.symbolic = True

    @property
    def is_parameter(self) -> bool:
        return self.name.startswith(_PARAMETER)

    def enclose(self, operands: list[acb]) -> acb:
        return acb(self.sample(0))

    def sample(self, point: int) -> fmpq:
        """A value in the range, the same on every machine. Points differ in size and sign."""
        noise = crc32(self.name.encode() * (point + 1)) * 2654435761 >> 11
        if self.low is not None and self.high is not None:
            return self.low + fmpq(noise % 8190 + 1, 8192) * (self.high - self.low)
        size = fmpq((noise % 8190 + 1) * _SIZES[point % len(_SIZES)], 8192)
        if self.low is not None:
            return self.low + size
        return -size if point and noise >> 14 & 1 else size


def parameter() -> Symbol:
    """A new symbol, for a choice that a student has left open."""
    return Symbol(f"{_PARAMETER}{next(_serials)}")


class _Pi(Term):
    __slots__ = ()

    def enclose(self, operands: list[acb]) -> acb:
        return acb(arb.pi())


PI = _Pi("pi", ())


class Root:
    """One root of a monic irreducible polynomial, known by a ball that holds no other."""

    def __init__(self, polynomial: fmpq_poly, index: int, isolating: acb) -> None:
        self.polynomial = polynomial
        self.identity = str(polynomial), index
        self.conjugate = self
        self._finest = isolating

    @classmethod
    def all_of(cls, polynomial: fmpq_poly) -> list[Root]:
        with ctx.workprec(256):
            roots = [cls(polynomial, k, ball) for k, ball in enumerate(isolated_roots(polynomial))]
        # flint lists the real roots, then the others in conjugate pairs.
        paired = [root for root in roots if not root._finest.imag.is_zero()]
        for upper, lower in zip(paired[::2], paired[1::2], strict=True):
            upper.conjugate, lower.conjugate = lower, upper
        return roots

    def ball(self) -> acb:
        bits = ctx.prec
        while self._finest.rel_accuracy_bits() < ctx.prec:
            bits *= 2
            with ctx.workprec(bits):
                balls = isolated_roots(self.polynomial)
            if len(same := [ball for ball in balls if ball.overlaps(self._finest)]) == 1:
                self._finest = same[0]
        return self._finest

    @cached_property
    def value(self) -> AtRoot:
        return AtRoot(fmpq_poly([0, 1]), self)


def isolated_roots(polynomial: fmpq_poly) -> list[acb]:
    pairs: Any = polynomial.complex_roots()  # each with its multiplicity, whatever the stubs say
    return [ball for ball, _ in pairs]


class AtRoot(Term):
    """A polynomial of lower degree than the root's own, evaluated at that root."""

    __slots__ = ("polynomial", "root")

    def __init__(self, polynomial: fmpq_poly, root: Root) -> None:
        self.polynomial, self.root = polynomial, root
        super().__init__("at root", ())

    def enclose(self, operands: list[acb]) -> acb:
        # Horner's rule cancels heavily at the eigenvalues of a large matrix.
        with ctx.workprec(ctx.prec + 8 * self.polynomial.degree()):
            value: acb = acb_poly([acb(c) for c in self.polynomial.coeffs()])(self.root.ball())
        return value
