"""Scalars with no normal form, kept as a graph of the operations that made them.

Every term carries a ball that holds its value, so most are told from zero without further work.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

from flint import acb, arb, fmpq

from grader.meter import ARITHMETIC

if TYPE_CHECKING:
    from grader.exact.surds import Surd

Scalar: TypeAlias = "fmpq | Surd | Term"

_NO_BALL = acb(arb.nan())
_ZERO = fmpq(0)
_RATIONAL_TYPES = {fmpq, int, bool}
_new = object.__new__


def _root(radicand: acb, degree: int, symbolic: bool) -> acb:
    if radicand.imag.is_zero() and not radicand.real >= 0:
        if degree % 2:
            # The real root, as a course means it.
            return -(-radicand).root(degree) if radicand.real < 0 else _NO_BALL
        if symbolic:
            return _NO_BALL
    return radicand.sqrt() if degree == 2 else radicand.root(degree)


def _function(argument: acb, name: str, symbolic: bool) -> acb:
    value: acb = getattr(argument, name)()
    left_the_reals = symbolic and argument.imag.is_zero() and not value.imag.is_zero()
    return _NO_BALL if left_the_reals else value


BINARY: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}
RATIONAL = {*BINARY, "^"}  # the operations that make rational functions


class Term:
    """`operation` applied to `operands`.

    The operations are `+ - * /`, and with a `detail`: `^` (a natural exponent), `root` (its
    degree) and `function` (its name). Subclasses are the leaves.
    """

    __slots__ = ("ball", "detail", "fine", "operands", "operation", "pinned", "symbolic")

    def __init__(self, operation: str, operands: tuple[Scalar, ...], detail: Any = None) -> None:
        self.operation, self.operands, self.detail = operation, operands, detail
        self.pinned: tuple[fmpq, fmpq] | None = None  # see `decimals.pin`
        self.fine: acb | None = None  # see `balls.fine_ball`
        symbolic = False
        balls = []
        for operand in operands:
            if isinstance(operand, fmpq):
                balls.append(acb(operand))
            else:
                symbolic = symbolic or operand.symbolic
                balls.append(operand.ball)
        self.symbolic: bool = symbolic
        self.ball: acb = self.enclose(balls)

    @property
    def is_square_root(self) -> bool:
        return (self.operation, self.detail) == ("root", 2)

    def enclose(self, operands: list[acb]) -> acb:
        """A ball at the working precision, given the operands' balls."""
        if binary := BINARY.get(self.operation):
            combined: acb = binary(*operands)
            return combined
        if self.operation == "^":
            power: acb = operands[0] ** self.detail
            return power
        apply = _root if self.operation == "root" else _function
        return apply(operands[0], self.detail, self.symbolic)

    def __add__(self, other: Scalar | int) -> Scalar:
        return combine("+", self, other)

    def __sub__(self, other: Scalar | int) -> Scalar:
        return combine("-", self, other)

    def __mul__(self, other: Scalar | int) -> Scalar:
        return combine("*", self, other)

    def __truediv__(self, other: Scalar | int) -> Scalar:
        return combine("/", self, other)

    __radd__ = __add__
    __rmul__ = __mul__

    def __rsub__(self, other: Scalar | int) -> Scalar:
        return combine("-", other, self)

    def __rtruediv__(self, other: Scalar | int) -> Scalar:
        return combine("/", other, self)

    def __neg__(self) -> Scalar:
        return combine("*", self, -1)


def combine(operation: str, left: Any, right: Any) -> Scalar:
    """`left operation right` as a term, unless 0 or 1 makes it trivial. Not both are rational.

    Most terms are made here, without the loop in their constructor.
    """
    if type(right) in _RATIONAL_TYPES:
        if not right and operation != "/":
            return _ZERO if operation == "*" else left
        if operation in "*/" and right == 1:
            return left  # type: ignore[no-any-return]
        right = right if type(right) is fmpq else fmpq(right)
        symbolic, ball = left.symbolic, BINARY[operation](left.ball, right)
    elif type(left) in _RATIONAL_TYPES:
        if not left and operation != "-":
            return right if operation == "+" else _ZERO
        left = left if type(left) is fmpq else fmpq(left)
        symbolic, ball = right.symbolic, BINARY[operation](acb(left), right.ball)
    elif left is right and operation in "-/":
        return fmpq(operation == "/")
    else:
        symbolic = left.symbolic or right.symbolic
        ball = BINARY[operation](left.ball, right.ball)
    term = _new(Term)
    term.operation, term.operands = operation, (left, right)
    term.symbolic, term.ball = symbolic, ball
    term.detail = term.pinned = term.fine = None
    return term


def in_order(scalars: Iterable[Scalar], *, unrefined: bool = False) -> list[Term]:
    """Every term in the scalars once, operands first. A long sum is too deep to recurse on.

    With `unrefined`, only those that have no fine ball yet.
    """
    ordered: dict[Term, None] = {}
    pending = [scalar for scalar in scalars if isinstance(scalar, Term)]
    while pending:
        for each in pending[-1].operands:
            if not isinstance(each, Term) or each in ordered:
                continue
            if not unrefined or each.fine is None:
                pending.append(each)
                break
        else:
            ordered[pending.pop()] = None
    ARITHMETIC.charge(4 * len(ordered))  # for what the caller does with each
    return list(ordered)


def is_symbolic(scalar: Scalar) -> bool:
    return isinstance(scalar, Term) and scalar.symbolic
