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
_ONE = fmpq(1)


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


_BINARY: dict[str, Callable[[acb, Any], acb]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}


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
        if binary := _BINARY.get(self.operation):
            return binary(*operands)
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


class _Combination(Term):
    """One of `+ - * /`. Most terms are these, so they are built without the loop."""

    __slots__ = ()

    def __init__(self, operation: str, left: Any, right: Any) -> None:
        self.operation = operation
        self.operands = left, right
        self.detail = self.pinned = self.fine = None
        if type(right) is fmpq:
            self.symbolic = left.symbolic
            self.ball = _BINARY[operation](left.ball, right)
        elif type(left) is fmpq:
            self.symbolic = right.symbolic
            self.ball = _BINARY[operation](acb(left), right.ball)
        else:
            self.symbolic = left.symbolic or right.symbolic
            self.ball = _BINARY[operation](left.ball, right.ball)


def combine(operation: str, left: Scalar | int, right: Scalar | int) -> Scalar:
    """`left operation right` as a term, unless 0 or 1 makes it trivial. Not both are rational."""
    if isinstance(left, int):
        left = fmpq(left)
    if isinstance(right, int):
        right = fmpq(right)
    if type(right) is fmpq:
        if not right and operation != "/":
            return right if operation == "*" else left
        if operation in "*/" and right == _ONE:
            return left
    elif type(left) is fmpq and not left and operation != "-":
        return right if operation == "+" else left
    elif left is right and operation in "-/":
        return fmpq(operation == "/")
    return _Combination(operation, left, right)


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
