"""Models of the hypotheses in scope, and the first of them that breaks a claim."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from grader.exact.arrays import Matrix, Vector
from grader.exact.errors import Undecided, Undefined
from grader.notation.errors import TooLarge
from grader.proofs.kernel.statements import conjuncts, opened, unfolded
from grader.proofs.kernel.terms import SCALAR, Sort, Symbol, Term
from grader.proofs.models.candidates import Theme
from grader.proofs.models.evaluating import Model
from grader.proofs.models.solving import Solutions, probes
from grader.proofs.models.truth import truth

FEW, MANY = 24, 120
_TRIES, _MOST_TRIES = 8, 60
_FAILURES = Undefined, Undecided, TooLarge


class Models:
    """Those of some symbols and hypotheses, on top of the `outer` ones, found when asked for."""

    def __init__(
        self, outer: Models | None, symbols: Sequence[Symbol], hypotheses: Sequence[Term]
    ) -> None:
        self.outer, self.own = outer, (symbols, hypotheses)
        self.symbols: list[Symbol] = [*(outer.symbols if outer else ()), *symbols]
        self.hypotheses: list[Term] = [*(outer.hypotheses if outer else ()), *hypotheses]
        self._found: dict[int, Model | None] = {}

    def __getitem__(self, number: int) -> Model | None:
        """The first few extend an outer model. For later ones all is drawn together, if need be."""
        if number not in self._found:
            start = self.outer[number] if self.outer else {}
            found = (
                None if start is None else _Search(self._theme(number), *self.own).extension(start)
            )
            if found is None and self.outer and number >= FEW:
                found = _Search(self._theme(number), self.symbols, self.hypotheses).extension({})
            self._found[number] = found
        return self._found[number]

    def _theme(self, number: int) -> Theme:
        return Theme(number, str(len(self.symbols)))

    def among(self, count: int) -> Iterator[tuple[Model, Theme]]:
        for number in range(count):
            if (model := self[number]) is not None:
                yield model, Theme(number, "claim")


class _Search:
    """A hypothesis is tested as soon as its last symbol has a value."""

    def __init__(self, theme: Theme, symbols: Sequence[Symbol], hypotheses: Sequence[Term]) -> None:
        self.theme, self.symbols, self.tries = theme, symbols, 0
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
        with suppress(*_FAILURES):
            valid = (
                x
                for x in self._candidates(symbol, model)
                if self._meets(symbol, {**model, symbol: x})
            )
            for each in islice(valid, 3):
                if (found := self.extension({**model, symbol: each}, place + 1)) is not None:
                    return found
        return None

    def _meets(self, symbol: Symbol | None, model: Model) -> bool:
        try:
            return all(truth(each, model, self.theme) for each in self.due.get(symbol, ()))
        except _FAILURES:
            return False

    def _foreseen(self, symbol: Symbol, model: Model) -> Iterator[Any]:
        """A number that would meet a later hypothesis, were the symbols after it all 0."""
        if symbol.sort is not Sort.REAL or symbol.shape != SCALAR or symbol in self.due:
            return
        for last, hypotheses in self.due.items():
            ready = [x for x in hypotheses if symbol in x.free and x.free <= {*model, symbol, last}]
            if last and ready and last.sort is Sort.REAL and last.free <= {*model, last}:
                ahead = {**model, last: probes(self.theme.value(last, model))[0]}
                solutions = Solutions(
                    symbol, guess := self.theme.value(symbol, model), ready, ahead
                )
                yield from [solutions.near(guess)] * (not solutions.are_none)

    def _candidates(self, symbol: Symbol, model: Model) -> Iterator[Any]:
        solutions = None
        yield from self._foreseen(symbol, model)
        for _ in range(_TRIES):
            self.tries += 1
            if self.tries > _MOST_TRIES:
                return
            yield (guess := self.theme.value(symbol, model))
            if symbol.sort is Sort.REAL and symbol in self.due:
                solutions = solutions or Solutions(symbol, guess, self.due[symbol], model)
                if solutions.are_none:
                    return
                yield (near := solutions.near(guess))
                if solutions.is_unique:
                    return
                if isinstance(near, Matrix) and not symbol.shape.columns and not near.is_zero():
                    yield near.with_entries(Vector(near.entries).normalized().entries)


@dataclass(frozen=True)
class Refutation:
    """Every hypothesis holds in the model, and `claim`, a part of what was said, does not."""

    model: Model
    claim: Term


def refutation(models: Models, statement: Term, count: int) -> Refutation | None:
    form = unfolded(statement)
    if form.op == "and":
        return next(filter(None, (refutation(models, part, count) for part in form.args)), None)
    if form.op in ("forall", "implies"):
        symbols, body = opened(form) if form.op == "forall" else ([], form)
        premises, body = (
            (conjuncts(body.args[0]), body.args[1]) if body.op == "implies" else ([], body)
        )
        return refutation(Models(models, symbols, premises), body, count)
    for model, theme in models.among(count):
        with suppress(*_FAILURES):
            if truth(form, model, theme) is False:
                return Refutation(model, form)
    return None
