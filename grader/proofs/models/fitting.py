"""Giving symbols values one by one, so that the hypotheses hold."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from math import lcm
from typing import Any

from flint import fmpq

from grader.exact.arrays import Vector
from grader.exact.errors import Undecided, Undefined
from grader.exact.terms import Scalar
from grader.notation.errors import TooLarge
from grader.proofs.kernel.statements import equal
from grader.proofs.kernel.terms import OUTCOMES, SCALAR, Sort, Symbol, Term, make
from grader.proofs.models.candidates import FIRST_PLAIN, Theme
from grader.proofs.models.evaluating import Model, sizes_of, value
from grader.proofs.models.quadratics import says_unit
from grader.proofs.models.solving import Solutions, flattened, is_linear
from grader.proofs.models.truth import truth

FAILURES = Undefined, Undecided, TooLarge
_TRIES, _MOST_TRIES, _MOST_RETURNS = 8, 60, 3


class Fitting:
    """A hypothesis is tested as soon as its last symbol has a value, and solved if it is linear."""

    def __init__(self, theme: Theme, symbols: Sequence[Symbol], hypotheses: Sequence[Term]) -> None:
        self.theme, self.symbols, self.tries = theme, symbols, 0
        self.dimensions = {size for each in symbols for size in each.shape}
        self.lengths = {each.span[1] for each in symbols if each.span} - {OUTCOMES}
        self.due: dict[Symbol | None, list[Term]] = {}
        for each in hypotheses:
            last = next((x for x in reversed(symbols) if x in each.free), None)
            self.due.setdefault(last, []).append(each)

    def extension(self, model: Model, place: int = 0) -> Model | None:
        if not place and not self._meets(None, model):
            return None
        if place == len(self.symbols):
            return model
        symbol = self.symbols[place]
        with suppress(*FAILURES):
            usual = self._candidates(symbol, model)
            usual = _zero_last(usual) if symbol.shape.rows else usual
            values = _distinct(chain(self.theme.extremes(symbol, model), usual))
            tried = ({**model, symbol: each} for each in values)
            for each in islice((x for x in tried if self._meets(symbol, x)), _MOST_RETURNS):
                if (found := self.extension(each, place + 1)) is not None:
                    return found
        return None

    def _meets(self, symbol: Symbol | None, model: Model) -> bool:
        with suppress(*FAILURES):
            return all(truth(each, model, self.theme) for each in self.due.get(symbol, ()))
        return False

    def _candidates(self, symbol: Symbol, model: Model) -> Iterator[Any]:
        due, solutions = self.due.get(symbol, []), None
        if formula := definition(symbol, due):
            yield value(formula, model)
            return
        yield from self._foreseen(symbol, model)
        can_solve = symbol.sort is Sort.REAL and any(is_linear(x, frozenset([symbol])) for x in due)
        for guess in self._guesses(symbol, model):
            yield guess
            if can_solve:
                solutions = solutions or Solutions({symbol: guess}, due, model, self.theme)
                if solutions.are_none:
                    return
                yield from (solutions.model_at(x)[symbol] for x in self._near(solutions, guess))
                if not solutions.dimension:
                    return

    def _guesses(self, symbol: Symbol, model: Model) -> Iterator[Any]:
        theme, due = self.theme, self.due.get(symbol, ())
        if symbol in self.dimensions and (theme.number < FIRST_PLAIN or theme.dice.integer(0, 1)):
            yield fmpq(theme.largest)
        elif symbol in self.lengths and theme.number % 4 < 2:  # enough data for full rank
            yield fmpq(theme.largest + theme.number // 4 % 2)
        if (
            theme.number % 4 > 1
            and all(symbol.shape)
            and equal(make("transpose", symbol), symbol) in due
        ):
            yield theme.symmetric(sizes_of(symbol, model)[0])
        members = (each.args[3] for each in due if each.op == "orthonormal")
        is_a_basis = any(each.op == "member" and each.args[0] is symbol for each in members)
        for k in range(_TRIES):
            self.tries += 1
            if self.tries > _MOST_TRIES or theme.spent > theme.allowance:
                return
            if is_a_basis:
                yield theme.basis(symbol, model, in_order=not k and theme.number % 5 != 4)
            else:
                yield theme.value(symbol, model)

    def _near(self, solutions: Solutions, guess: Any) -> Iterator[Vector]:
        """A solution, first scaled to length 1 or to whole numbers if that is still one."""
        point, (symbol,) = solutions.near(guess), solutions.symbols
        if solutions.dimension and not point.is_zero():
            if any(says_unit(each, symbol) for each in solutions.unsolved):
                yield point.normalized()
                return
            if (scale := lcm(*(int(x.q) for x in point.entries if isinstance(x, fmpq)))) > 1:
                yield point.scaled(fmpq(scale))
        yield point

    def _foreseen(self, symbol: Symbol, model: Model) -> Iterator[Any]:
        """A number that would meet a later hypothesis, were that one's last symbol 0."""
        is_a_number = symbol.sort is Sort.REAL and symbol.shape == SCALAR
        if not is_a_number or symbol in self.due or OUTCOMES in symbol.span:
            return
        for last, hypotheses in self.due.items():
            ready = [x for x in hypotheses if symbol in x.free and x.free <= {*model, symbol, last}]
            if last and ready and last.sort is Sort.REAL and last.free <= {*model, last}:
                like = {each: self.theme.value(each, model) for each in (symbol, last)}
                unknown = Solutions({last: like[last]}, [], model, self.theme)
                ahead = unknown.model_at(Vector.zero(unknown.size))
                solutions = Solutions({symbol: like[symbol]}, ready, ahead, self.theme)
                if not solutions.are_none and solutions.dimension < solutions.size:
                    yield solutions.model_at(solutions.near(like[symbol]))[symbol]


def definition(symbol: Symbol, hypotheses: Iterable[Term]) -> Term | None:
    """What one of them says that it equals, if that is surely a value of its kind."""
    for each in hypotheses:
        for one, other in (each.args, each.args[::-1]) if each.op == "=" else ():
            is_of_its_kind = symbol.sort in (Sort.REAL, other.sort) and other.shape == symbol.shape
            if one is symbol and is_of_its_kind and symbol not in other.free:
                return other
    return None


def _distinct(values: Iterable[Any]) -> Iterator[Any]:
    seen: list[list[Scalar]] = []
    for each in values:
        if (entries := flattened(each)) not in seen:
            seen.append(entries)
            yield each


def _zero_last(values: Iterable[Any]) -> Iterator[Any]:
    """It meets most hypotheses, and most claims too."""
    zeros = []
    for each in values:
        if Vector(flattened(each)).is_zero():
            zeros.append(each)
        else:
            yield each
    yield from zeros
