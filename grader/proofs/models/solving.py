"""Equations that are linear in one symbol, solved exactly by probing them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, product
from typing import Any

from flint import fmpq

from grader.exact.arithmetic import alike
from grader.exact.arrays import Matrix, Vector, entries_of, refilled
from grader.exact.elimination import row_reduce
from grader.exact.surds import ONE, ZERO
from grader.exact.terms import Scalar
from grader.proofs.kernel.indices import (
    Bounds,
    Constraint,
    constant,
    constraint,
    renamed,
    variable,
)
from grader.proofs.kernel.statements import TRUE, conjuncts
from grader.proofs.kernel.terms import Sort, Symbol, Term, bare
from grader.proofs.models.evaluating import Model, value

_BOX = range(-2, 8)


def degrees(term: Term, symbol: Symbol) -> set[int] | None:
    """Those of its monomials in the symbol, if it is a polynomial in that."""
    if symbol not in term.free or term is symbol:
        return {int(term is symbol)}
    if term.op == "power" and isinstance(term.args[1].data, fmpq):
        base, times = bare(term.args[0]), int(term.args[1].data)
        inside = degrees(base.args[0] if base.op == "norm" and times % 2 == 0 else base, symbol)
        return inside and set(range(min(inside) * times, max(inside) * times + 1))
    parts = [
        degrees(each, symbol) for each in term.args[-1:] if term.op in ("sum", "forall", "implies")
    ]
    parts = parts or [degrees(each, symbol) for each in term.args]
    known = [part for part in parts if part is not None]
    if len(known) < len(parts) or (term.op == "implies" and symbol in term.args[0].free):
        return None
    if term.op in ("times", "member"):
        return {a + b for a, b in product(*known)}
    is_linear = term.op in ("plus", "transpose", "trace", "sum", "named", "=", "forall", "implies")
    return set().union(*known) if is_linear else None


def assignments(statement: Term, model: Model) -> tuple[Iterator[Model], Term, bool]:
    """Values for its leading indices, what is said of them, and whether those are all."""
    symbols, word = list[Symbol](), statement.op
    while statement.op == word and statement.variable.sort is Sort.INTEGER:
        symbols.append(statement.variable)
        statement = statement.args[1]
    guard = (
        statement if word == "exists" else statement.args[0] if statement.op == "implies" else TRUE
    )
    known = {
        x.serial: constant(int(model[x]))
        for x in guard.free
        if x.sort is Sort.INTEGER and x in model and x not in symbols
    }
    bounds = [
        Constraint(renamed(x.form, known), x.sign) for x in map(constraint, conjuncts(guard)) if x
    ]
    places = {symbol.serial: variable(k + 1) for k, symbol in enumerate(symbols)}
    own = (
        Constraint(renamed(form, places), sign)
        for form, sign in bounds
        if all(not name or name in places for name, _ in form)
    )
    points, are_all = _points(len(symbols), tuple(own))
    return (
        ({**model, **dict(zip(symbols, point, strict=True))} for point in points),
        statement,
        are_all,
    )


@lru_cache(maxsize=4096)
def _points(count: int, bounds: tuple[Constraint, ...]) -> tuple[list[tuple[fmpq, ...]], bool]:
    def is_inside(point: tuple[int, ...]) -> bool:
        totals = ((sum(c * (1, *point)[name] for name, c in form), sign) for form, sign in bounds)
        return all(
            total >= 0 if sign == ">=" else (sign == "=") == (not total) for total, sign in totals
        )

    known, ends = Bounds(bounds), (constant(_BOX[0]), constant(_BOX[-1]))
    are_all = count < 4 and all(
        known.orders(ends[0], variable(k + 1), ends[1]) for k in range(count)
    )
    points = filter(is_inside, product(_BOX if count < 4 else range(1, 3), repeat=min(count, 8)))
    return [tuple(map(fmpq, point)) for point in points] if count <= 8 else [], are_all


def gaps(equation: Term, model: Model) -> Iterator[Scalar]:
    """Left minus right, entry by entry, for each index. Other statements have none."""
    equation = bare(equation)
    if equation.op == "=":
        left, right = map(entries_of, alike(*(value(side, model) for side in equation.args)))
        yield from (a - b for a, b in zip(left, right, strict=True))
    elif equation.op == "forall" and equation.variable.sort is Sort.INTEGER:
        models, body, _ = assignments(equation, model)
        premises = conjuncts(body.args[0]) if body.op == "implies" else []
        for inside in models if all(map(constraint, premises)) else ():
            yield from gaps(body.args[1] if body.op == "implies" else body, inside)


def flattened(thing: Any) -> list[Scalar]:
    return [*chain(*map(entries_of, thing.values() if isinstance(thing, dict) else [thing]))]


def shaped_like(thing: Any, entries: Sequence[Scalar]) -> Any:
    if not isinstance(thing, dict):
        return refilled(thing, entries)
    size = len(entries) // max(len(thing), 1)
    return {
        j: refilled(x, entries[k * size : (k + 1) * size]) for k, (j, x) in enumerate(thing.items())
    }


def probes(like: Any) -> list[Any]:
    """Zero, and then each entry in turn set to 1."""
    size = len(flattened(like))
    return [shaped_like(like, [fmpq(j == k) for j in range(size)]) for k in range(-1, size)]


class Solutions:
    """Those of the statements that are linear equations in the symbol. `like` has its shape."""

    def __init__(self, symbol: Symbol, like: Any, statements: Sequence[Term], model: Model) -> None:
        linear = [each for each in statements if max(degrees(each, symbol) or {2}) <= 1]
        at_zero, *at_ones = (
            Vector(gap for each in linear for gap in gaps(each, {**model, symbol: probe}))
            for probe in probes(like)
        )
        columns = [*(each - at_zero for each in at_ones), -at_zero]
        self._rows, self._pivots, _ = (
            row_reduce(Matrix.from_rows(columns).transposed()) if len(at_zero) else ([], [], ONE)
        )
        self.are_none = len(at_ones) in self._pivots
        self.is_unique = len(self._pivots) == len(at_ones)

    def near(self, guess: Any) -> Any:
        """The one that keeps as many of its entries as are free."""
        free = [ZERO if k in self._pivots else x for k, x in enumerate(flattened(guess))]
        solved = {
            k: -row.dot(Vector([*free, -ONE]))
            for k, row in zip(self._pivots, self._rows, strict=True)
        }
        return shaped_like(guess, [solved.get(k, x) for k, x in enumerate(free)])
