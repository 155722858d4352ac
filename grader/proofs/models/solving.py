"""Equations that are linear in some symbols, solved exactly by probing them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice, product
from typing import Any

from flint import fmpq

from grader.exact.arrays import Matrix, Vector, entries_of, refilled
from grader.exact.elimination import row_reduce
from grader.exact.errors import Undecided
from grader.exact.surds import ONE, ZERO
from grader.exact.terms import Scalar
from grader.proofs.kernel.indices import constraint
from grader.proofs.kernel.statements import conjuncts
from grader.proofs.kernel.terms import RELATIONS, Sort, Symbol, Term, bare
from grader.proofs.models.candidates import Theme
from grader.proofs.models.evaluating import Model, check_sizes, value
from grader.proofs.models.ranging import assignments

_LINEAR_OPERATIONS = ("plus", "transpose", "trace", "named", *RELATIONS)
_HIGHEST_POWER = 12
_MOST_UNKNOWNS = 150


@lru_cache(maxsize=4096)
def degrees(term: Term, symbols: frozenset[Symbol]) -> frozenset[int] | None:
    """Those that its monomials may have in the symbols, if it is a polynomial in them."""
    if term.free.isdisjoint(symbols) or isinstance(term, Symbol):
        return frozenset([int(term in symbols)])
    if term.op == "power":
        return _degrees_of_a_power(bare(term.args[0]), term.args[1].data, symbols)
    parts = [degrees(each, symbols) for each in term.args]
    if len(known := [part for part in parts if part is not None]) < len(parts):
        return None
    if term.op in ("times", "member"):
        return frozenset(a + b for a, b in product(*known))
    if term.op == "sum":
        return known[-1]
    return frozenset().union(*known) if term.op in _LINEAR_OPERATIONS else None


def _degrees_of_a_power(
    base: Term, exponent: object, symbols: frozenset[Symbol]
) -> frozenset[int] | None:
    if not isinstance(exponent, fmpq) or not 0 <= (times := int(exponent)) <= _HIGHEST_POWER:
        return None
    inside = degrees(base.args[0] if base.op == "norm" and times % 2 == 0 else base, symbols)
    return inside and frozenset(range(min(inside) * times, max(inside) * times + 1))


@lru_cache(maxsize=4096)
def is_linear(statement: Term, symbols: frozenset[Symbol]) -> bool:
    """Whether it is an equation of degree 1 at most, or one for each index within some bounds."""
    statement = bare(statement)
    if statement.op == "=":
        return max(degrees(statement, symbols) or {2}) <= 1
    body = statement
    while body.op == "forall" and body.variable.sort is Sort.INTEGER:
        body = body.args[1]
    if body is statement or body.op != "implies":
        return False
    return all(map(constraint, conjuncts(body.args[0]))) and is_linear(body.args[1], symbols)


def gaps(relation: Term, model: Model, theme: Theme) -> list[Scalar]:
    """Left minus right, entry by entry."""
    theme.spend(relation, model)
    left, right = (value(side, model) for side in relation.args)
    check_sizes(left, right)
    return [*entries_of(left - right)]


def _residuals(equation: Term, model: Model, theme: Theme) -> list[Scalar]:
    if (equation := bare(equation)).op == "=":
        return gaps(equation, model, theme)
    models, body, _ = assignments(equation, model)
    return [gap for inside in models for gap in _residuals(body.args[1], inside, theme)]


def flattened(thing: Any) -> list[Scalar]:
    """The entries of a value, of a family or of a model."""
    if isinstance(thing, dict):
        return [*chain(*map(flattened, thing.values()))]
    return [*entries_of(thing)]


def _shaped_like(thing: Any, entries: Iterator[Scalar]) -> Any:
    if isinstance(thing, dict):
        return {key: _shaped_like(each, entries) for key, each in thing.items()}
    return refilled(thing, [*islice(entries, len(entries_of(thing)))])


class Solutions:
    """Those of the linear equations among the statements, in the symbols that `like` gives shapes.

    Values that meet all the statements are among them. They are written as one long vector.
    """

    def __init__(self, like: Model, statements: Sequence[Term], model: Model, theme: Theme) -> None:
        self._like, self._model, self.symbols = dict(like), model, frozenset(like)
        self.size = len(flattened(self._like))
        if self.size > _MOST_UNKNOWNS:
            raise Undecided("there are too many entries to solve for")
        equations = [each for each in statements if is_linear(each, self.symbols)]
        self.unsolved = [each for each in statements if each not in equations]

        def residuals(point: Vector) -> Vector:
            inside = self.model_at(point)
            return Vector(chain(*(_residuals(each, inside, theme) for each in equations)))

        self._rows, self._pivots = list[Vector](), list[int]()
        if equations and len(at_zero := residuals(Vector.zero(self.size))):
            columns = [residuals(self._axis(k)) - at_zero for k in range(self.size)]
            self._rows, self._pivots = _reduced(Matrix.from_rows([*columns, -at_zero]).transposed())
        self.are_none = self.size in self._pivots
        self.dimension = self.size - len(self._pivots)

    def _axis(self, place: int) -> Vector:
        return Vector(ONE if k == place else ZERO for k in range(self.size))

    def model_at(self, point: Vector) -> Model:
        return {**self._model, **_shaped_like(self._like, iter(point.entries))}

    def near(self, guess: Any) -> Vector:
        """The one that keeps as many of its entries as are free."""
        free = [ZERO if k in self._pivots else x for k, x in enumerate(flattened(guess))]
        known = Vector([*free, -ONE])
        solved = {k: -row.dot(known) for k, row in zip(self._pivots, self._rows, strict=True)}
        return Vector(solved.get(k, x) for k, x in enumerate(free))

    def flat(self) -> tuple[Vector, list[Vector]]:
        """One of them, and a basis of the directions from it to the others."""
        base = self.near(Vector.zero(self.size))
        free = (k for k in range(self.size) if k not in self._pivots)
        return base, [self.near(self._axis(k)) - base for k in free]


def _reduced(matrix: Matrix) -> tuple[list[Vector], list[int]]:
    if (rational := matrix.to_flint()) is None:
        return row_reduce(matrix)[:2]
    reduced, rank = rational.rref()
    rows = Matrix.from_flint(reduced).rows[:rank]
    return rows, [next(k for k, x in enumerate(row.entries) if x) for row in rows]
