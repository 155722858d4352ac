"""The laws of logarithms, exponentials and trigonometry, as rewriting.

Logarithms are split over factors. Sines, cosines and exponentials become powers of a few basic
exponentials, and roots of one radicand powers of one root. What is left is polynomial algebra.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from math import lcm, prod

from flint import fmpq

from grader.exact.balls import is_real
from grader.exact.decide import is_zero, sign
from grader.exact.elementary import absolute, exp, log, power, root, sqrt
from grader.exact.errors import Undecided
from grader.exact.expansion import Expansion
from grader.exact.leaves import PI, Symbol
from grader.exact.ranges import factored
from grader.exact.surds import IMAGINARY_UNIT, ONE, ZERO
from grader.exact.terms import Scalar, Term, in_order, is_symbolic

_MOST_TERMS = 40
_HIGH_POWER = 100

_Rule = Callable[[Term, list[Scalar]], "Scalar | None"]


def rewritten(scalar: Scalar) -> Scalar:
    """An expression that, if it is zero, shows this one to be zero wherever it is defined."""
    scalar = _rebuilt(_rebuilt(_with_opaque_powers(scalar), _undo_inverse), _split_logarithm)
    return _with_common_roots(_with_basic_exponentials(scalar))


def _with_opaque_powers(scalar: Scalar) -> Scalar:
    """With a new symbol for each factor under a high power. What is zero for all values of those
    symbols is zero for the factors too, and nothing need be multiplied out."""
    stand_ins: list[tuple[Scalar, Symbol]] = []

    def stand_in(factor: Scalar) -> Scalar:
        for known, symbol in stand_ins:
            for turn in (ONE, -ONE):
                if is_zero(factor - known * turn):
                    return symbol * turn
        stand_ins.append((factor, Symbol(f"factor {len(stand_ins)}")))
        return stand_ins[-1][1]

    def rule(term: Term, operands: list[Scalar]) -> Scalar | None:
        if term.operation != "^" or term.detail < _HIGH_POWER or not term.symbolic:
            return None
        content, factors = factored(operands[0])
        powers = (power(stand_in(factor), fmpq(k * term.detail)) for factor, k, _ in factors)
        return prod(powers, start=power(content, fmpq(term.detail)))

    return _rebuilt(scalar, rule)


def _rebuilt(scalar: Scalar, rule: _Rule) -> Scalar:
    new: dict[Term, Scalar] = {}
    for term in in_order([scalar]):
        operands = [new[each] if isinstance(each, Term) else each for each in term.operands]
        if (replacement := rule(term, operands)) is None:
            unchanged = all(a is b for a, b in zip(operands, term.operands, strict=True))
            replacement = term if unchanged else Term(term.operation, (*operands,), term.detail)
        new[term] = replacement
    return new[scalar] if isinstance(scalar, Term) else scalar


def _function(name: str, argument: Scalar) -> Term:
    return Term("function", (argument,), name)


def _undo_inverse(term: Term, operands: list[Scalar]) -> Scalar | None:
    """The sine or cosine of an inverse function, from its right triangle."""
    angle = operands[0] if term.detail in ("sin", "cos") else None
    if not isinstance(angle, Term) or angle.detail not in ("asin", "acos", "atan"):
        return None
    if not is_real(angle):
        return None
    x = angle.operands[0]
    if angle.detail == "atan":
        return (x if term.detail == "sin" else ONE) / sqrt(ONE + x * x)
    return x if angle.detail == f"a{term.detail}" else sqrt(ONE - x * x)


def _split_logarithm(term: Term, operands: list[Scalar]) -> Scalar | None:
    if term.detail != "log" or not is_real(operands[0]):
        return None
    content, factors = factored(operands[0])
    total: Scalar = ZERO
    unknown = []
    for factor, exponent, known in factors:
        if known is None and exponent % 2:
            unknown.append((factor, exponent))
        else:
            total += _log(absolute(factor) if known is None else factor * known) * exponent
            content *= (known or 1) ** (exponent % 2)
    if len(unknown) > 1 or (not unknown and content < 0) or content.height_bits() > 60:
        return None
    for factor, exponent in unknown:  # where the logarithm is real, it has the sign of the rest
        total += _log(factor * sign(content)) * exponent
    for side, whole in ((1, content.p), (-1, content.q)):
        for prime, times in whole.factor():
            total += _function("log", fmpq(prime)) * (side * times)
    return total


def _log(positive: Scalar) -> Scalar:
    """Of an irreducible factor."""
    square = positive * positive
    if isinstance(square, fmpq):
        return _rebuilt(_function("log", square), _split_logarithm) / 2
    if isinstance(positive, Term) and positive.is_square_root:
        return _function("log", positive.operands[0]) / 2
    return log(positive)


def _with_basic_exponentials(scalar: Scalar) -> Scalar:
    exponents = {
        term: term.operands[0] * (ONE if term.detail == "exp" else IMAGINARY_UNIT)
        for term in in_order([scalar])
        if term.detail in ("exp", "sin", "cos")
    }
    expansion = Expansion(*exponents.values())
    units: dict[Hashable, Scalar] = {}
    multiples: dict[Term, dict[Hashable, fmpq]] = {}
    for term, exponent in exponents.items():
        top, bottom = expansion.quotient(exponent)
        if len(top) > _MOST_TERMS:
            raise Undecided("an exponent is too large to take apart")
        multiples[term] = {}
        for powers, coefficient in top.terms():
            unit = top.context().term(ONE, powers)
            units.setdefault(
                name := f"{unit}/{bottom}", expansion.value(unit) / expansion.value(bottom)
            )
            multiples[term][name] = coefficient
    steps = {
        name: lcm(*(int(m[name].q) for m in multiples.values() if name in m)) for name in units
    }

    def rule(term: Term, operands: list[Scalar]) -> Scalar | None:
        if term not in multiples:
            return None
        factors = (_exponential(units[k], c, steps[k]) for k, c in multiples[term].items())
        value: Scalar = prod(factors, start=ONE)
        if term.detail == "sin":
            return (value - ONE / value) / (IMAGINARY_UNIT * 2)
        return (value + ONE / value) / 2 if term.detail == "cos" else value

    return _rebuilt(scalar, rule)


def _exponential(unit: Scalar, multiple: fmpq, steps: int) -> Scalar:
    if isinstance(unit, Term) and unit.detail == "log":
        base = unit.operands[0]
        if multiple.q == 1 or is_symbolic(base) or (is_real(base) and sign(base) > 0):
            return power(base, multiple)
    if not is_symbolic(unit) and 120 % steps == 0 and is_zero(unit - PI * IMAGINARY_UNIT):
        return exp(unit * multiple)
    basic = _function("exp", unit / steps)
    whole = int((multiple * steps).p)
    raised = Term("^", (basic,), abs(whole))
    return raised if whole > 0 else ONE / raised


def _with_common_roots(scalar: Scalar) -> Scalar:
    roots = [t for t in in_order([scalar]) if t.operation == "root" and t.symbolic and is_real(t)]
    if len({term.detail for term in roots}) < 2 or len(roots) > _MOST_TERMS:
        return scalar

    def rule(term: Term, operands: list[Scalar]) -> Scalar | None:
        if term not in roots:
            return None
        alike = (each for each in roots if is_zero(each.operands[0] - term.operands[0]))
        degree = lcm(*(each.detail for each in alike))
        finest = root(operands[0], degree) if degree != 2 else Term("root", (operands[0],), 2)
        return Term("^", (finest,), degree // term.detail)

    return _rebuilt(scalar, rule)
