"""Indices and sizes as linear forms, and what is known of them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from flint import fmpq

from grader.proofs.kernel.elimination import combined, contradiction
from grader.proofs.kernel.terms import RELATIONS, Sort, Symbol, Term, bare

# Pairs of a variable and its coefficient, in order. Variable 0 is the constant 1.
Linear = tuple[tuple[int, int], ...]
Renaming = Mapping[int, Linear]
_MOST_SPLITS = 4


def variable(serial: int) -> Linear:
    return ((serial, 1),)


def constant(value: int) -> Linear:
    return ((0, value),) if value else ()


@lru_cache(maxsize=1 << 14)
def added(one: Linear, other: Linear, factor: int = 1) -> Linear:
    return tuple(sorted(combined(dict(one), 1, dict(other), factor).items()))


def shifted(form: Linear, by: int) -> Linear:
    return added(form, constant(by))


def offset(form: Linear) -> int:
    return dict(form).get(0, 0)


def is_constant(form: Linear) -> bool:
    return form == constant(offset(form))


def renamed(form: Linear, values: Renaming) -> Linear:
    if len(form) == 1 and form[0][1] == 1:
        return values.get(form[0][0], form)
    total = tuple(pair for pair in form if pair[0] not in values)
    for name, factor in form:
        total = added(total, values[name], factor) if name in values else total
    return total


@lru_cache(maxsize=1 << 14)
def linear(term: Term) -> Linear | None:
    term = bare(term)
    if term.sort is not Sort.INTEGER:
        return None
    if isinstance(term, Symbol):
        return variable(term.serial)
    if isinstance(term.data, fmpq):
        return constant(int(term.data))
    left, right = map(linear, term.args)
    if left is None or right is None:
        return None
    if term.op == "plus":
        return added(left, right)
    left, right = (left, right) if is_constant(left) else (right, left)
    return added((), right, offset(left)) if is_constant(left) else None


class Constraint(NamedTuple):
    form: Linear
    sign: str  # `>=`, `=` or `!=` 0


def at_most(low: Linear, high: Linear) -> Constraint:
    return Constraint(added(high, low, -1), ">=")


def constraint(statement: Term) -> Constraint | None:
    """What the statement says, if it is a linear relation between integers."""
    if (statement := bare(statement)).op not in RELATIONS:
        return None
    left, right = map(linear, statement.args)
    if left is None or right is None:
        return None
    if statement.op in ("<", "<="):
        return at_most(shifted(left, statement.op == "<"), right)
    return Constraint(added(right, left, -1), statement.op)


def constraints_among(statements: Iterable[Term]) -> tuple[Constraint, ...]:
    return tuple(filter(None, map(constraint, statements)))


class Bounds:
    """`solved` has the variables that are known to equal a form in the others."""

    def __init__(self, known: Sequence[Constraint] = (), solved: Renaming | None = None) -> None:
        self.known, self.solved = tuple(known), solved or {}
        self._narrower: dict[tuple[Constraint, ...], Bounds] = {(): self}
        self._entailed: dict[Constraint, bool] = {}

    def given(self, constraints: Iterable[Constraint]) -> Bounds:
        if (key := tuple(constraints)) not in self._narrower:
            self._narrower[key] = Bounds([*self.known, *key], self.solved)
        return self._narrower[key]

    def solving(self, fact: Constraint) -> Bounds:
        """Like `given`, and an equation is solved for its newest variable."""
        form = renamed(fact.form, self.solved)
        if fact.sign != "=" or is_constant(form) or abs(form[-1][1]) != 1:
            return self.given([fact])
        name, factor = form[-1]
        value = {name: added((), form[:-1], -factor)}
        solved = {other: renamed(x, value) for other, x in self.solved.items()} | value
        return Bounds([*self.known, fact], solved)

    def entails(self, claim: Constraint) -> bool:
        if claim not in self._entailed:
            self._entailed[claim] = self._decided(*claim)
        return self._entailed[claim]

    def orders(self, *forms: Linear) -> bool:
        return all(map(self.entails, map(at_most, forms, forms[1:])))

    @property
    def are_impossible(self) -> bool:
        return _are_impossible(self.known)

    def _decided(self, form: Linear, sign: str) -> bool:
        if is_constant(form):
            return {">=": offset(form) >= 0, "=": not form, "!=": bool(form)}[sign]
        if sign == ">=":
            return _are_impossible((*self.known, at_most(form, constant(-1))))
        return _are_impossible((*self.known, Constraint(form, "=" if sign == "!=" else "!=")))


@lru_cache(maxsize=1 << 14)
def _are_impossible(constraints: tuple[Constraint, ...]) -> bool:
    """True is certain. False may only mean that no contradiction was found."""
    rows = [dict(form) for form, sign in constraints if sign != "!="]
    rows += [dict(added((), form, -1)) for form, sign in constraints if sign == "="]
    unequal = [form for form, sign in constraints if sign == "!="]
    return _fail_on_each_side(rows, unequal[-_MOST_SPLITS:])


def _fail_on_each_side(rows: list[dict[int, int]], unequal: list[Linear]) -> bool:
    if contradiction(rows) is not None:
        return True
    sides = [dict(added(constant(-1), form, sign)) for form in unequal[-1:] for sign in (1, -1)]
    return bool(sides) and all(_fail_on_each_side([*rows, side], unequal[:-1]) for side in sides)
