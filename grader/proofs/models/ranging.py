"""The values that quantified indices range over in a model."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from flint import fmpq

from grader.proofs.kernel.indices import (
    Bounds,
    Constraint,
    constant,
    constraint,
    constraints_among,
    renamed,
    variable,
)
from grader.proofs.kernel.statements import TRUE, conjuncts
from grader.proofs.kernel.terms import Sort, Symbol, Term
from grader.proofs.models.evaluating import Model, whole

_BOX = (1, 2, 0, 3, -1, 4, -2, 5, 6, 7)
_MOST_INDICES = 3  # past which only a corner of the box is tried
_MOST_SAMPLES = 30


class Assignments(NamedTuple):
    models: Iterator[Model]
    body: Term
    are_all: bool  # whether no other values meet the bounds in the body


def assignments(statement: Term, model: Model) -> Assignments:
    """Values for its leading indices, within the bounds that it puts on them."""
    symbols, body, bounds, outer = _taken_apart(statement)
    points, are_all = _points(symbols, bounds, tuple((x.serial, whole(x, model)) for x in outer))
    models = ({**model, **dict(zip(symbols, point, strict=True))} for point in points)
    return Assignments(models, body, are_all)


@lru_cache(maxsize=1024)
def _taken_apart(
    statement: Term,
) -> tuple[tuple[Symbol, ...], Term, tuple[Constraint, ...], tuple[Symbol, ...]]:
    """The indices, what is said of them, their bounds, and the other integers in those."""
    symbols, body = list[Symbol](), statement
    while body.op == statement.op and body.variable.sort is Sort.INTEGER:
        symbols.append(body.variable)
        body = body.args[1]
    guard = body if statement.op == "exists" else body.args[0] if body.op == "implies" else TRUE
    bounds = [each for each in conjuncts(guard) if constraint(each)]
    outer = {x for each in bounds for x in each.free if x.sort is Sort.INTEGER} - {*symbols}
    return tuple(symbols), body, constraints_among(bounds), tuple(outer)


@lru_cache(maxsize=4096)
def _points(
    symbols: tuple[Symbol, ...], bounds: tuple[Constraint, ...], outer: tuple[tuple[int, int], ...]
) -> tuple[list[tuple[fmpq, ...]], bool]:
    values = {serial: constant(value) for serial, value in outer}
    values |= {symbol.serial: variable(k + 1) for k, symbol in enumerate(symbols)}
    return _within(len(symbols), tuple(Constraint(renamed(x, values), s) for x, s in bounds))


@lru_cache(maxsize=4096)
def _within(count: int, bounds: tuple[Constraint, ...]) -> tuple[list[tuple[fmpq, ...]], bool]:
    def is_inside(point: tuple[int, ...]) -> bool:
        totals = ((sum(c * (1, *point)[name] for name, c in form), sign) for form, sign in bounds)
        return all(
            total >= 0 if sign == ">=" else (sign == "=") == (not total) for total, sign in totals
        )

    if count > 2 * _MOST_INDICES:
        return [], False
    known, low, high = Bounds(bounds), constant(min(_BOX)), constant(max(_BOX))
    is_few = count <= _MOST_INDICES
    are_all = is_few and all(known.orders(low, variable(k + 1), high) for k in range(count))
    points = filter(is_inside, product(_BOX if is_few else _BOX[:2], repeat=count))
    nearest = sorted(points, key=lambda point: max(map(_BOX.index, point)))
    kept = nearest if are_all else nearest[:_MOST_SAMPLES]
    return [tuple(map(fmpq, point)) for point in kept], are_all
