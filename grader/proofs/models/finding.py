"""Models of the hypotheses in scope, and a plain one among them that breaks a claim."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from flint import fmpq

from grader.exact.arrays import Matrix
from grader.meter import CHECKING
from grader.proofs.kernel.statements import conjuncts, opened, unfolded
from grader.proofs.kernel.terms import OUTCOMES, Sort, Symbol, Term
from grader.proofs.models.candidates import Theme
from grader.proofs.models.evaluating import Model
from grader.proofs.models.fitting import FAILURES, Fitting, definition
from grader.proofs.models.solving import flattened
from grader.proofs.models.truth import truth

FEW, MANY = 24, 120  # themes to try
_WORK_AT_FIRST, _WORK_FOR_A_THEME = 8_000, 750  # 1,000 takes about 2 ms
_MOST_WORK_AT_ONCE = 5_000
_MOST_DRAWN_AT_ONCE = 30  # symbols
_SHARERS = 4  # of an outer model, each of which is charged its part
_LOOKS_FOR_A_PLAINER = 12


class _Found(NamedTuple):
    model: Model | None
    work: int


class Models:
    """Those of some symbols and hypotheses, on top of the `outer` ones, found when asked for."""

    def __init__(
        self, outer: Models | None, symbols: Sequence[Symbol], hypotheses: Sequence[Term]
    ) -> None:
        self.symbols: list[Symbol] = [*(outer.symbols if outer else ()), *symbols]
        self.hypotheses: list[Term] = [*(outer.hypotheses if outer else ()), *hypotheses]
        self.outer = outer
        self.outermost: Models | None = outer and (outer.outermost or outer)
        self._found: dict[int, _Found] = {}

    def __getitem__(self, number: int) -> Model | None:
        return self.found(number).model

    def found(self, number: int) -> _Found:
        """The outer model extended, or else the outermost, or else all drawn together."""
        if number not in self._found:
            model, work = self._extension(self.outer, number)
            may_start_again = len(self.symbols) <= _MOST_DRAWN_AT_ONCE
            if model is None and may_start_again and self.outermost is not self.outer:
                model, more = self._extension(self.outermost, number)
                work += more
            if model is None and (may_start_again or not self.outer):
                model, more = self._drawn_together(number)
                work += more
            self._found[number] = _Found(model, work)
        return self._found[number]

    def _extension(self, outer: Models | None, number: int) -> _Found:
        """Past the first few, every other one starts again from one of those."""
        base = number // 2 % FEW if outer and number >= FEW and number % 2 else number
        start, work = outer.found(base) if outer else ({}, 0)
        theme = Theme(base, f"{number} {len(self.symbols)}", allowance=_MOST_WORK_AT_ONCE)
        symbols = self.symbols[len(outer.symbols) :] if outer else self.symbols
        hypotheses = self.hypotheses[len(outer.hypotheses) :] if outer else self.hypotheses
        model = None if start is None else Fitting(theme, symbols, hypotheses).extension(start)
        return _Found(model, work // _SHARERS + theme.spent)

    def _drawn_together(self, number: int) -> _Found:
        """What comes last is solved for: A from its eigenvectors, say, not they from A."""
        theme = Theme(number, "whole", allowance=_MOST_WORK_AT_ONCE // (2 if number < FEW else 1))
        integers = [each for each in self.symbols if each.sort is Sort.INTEGER]
        rest = [each for each in self.symbols if each.sort is not Sort.INTEGER]
        rest = (rest[::-1], rest, theme.dice.shuffled(rest))[number % 4 % 3]
        rest.sort(key=lambda each: bool(definition(each, self.hypotheses)))
        model = Fitting(theme, [*integers, *rest], self.hypotheses).extension({})
        return _Found(model and {each: model[each] for each in self.symbols}, theme.spent)

    def _charge(self, work: int) -> None:
        """Work past an allowance was refused before it was done."""
        CHECKING.charge(20 + 2 * min(work, 4 * _MOST_WORK_AT_ONCE) + len(self.symbols) ** 2)

    def among(self, count: int) -> Iterator[tuple[Model, Theme]]:
        """Those of so many themes, or fewer if they are dear. Caching changes no count."""
        left = _WORK_AT_FIRST + count * _WORK_FOR_A_THEME
        for number in range(count):
            model, work = self.found(number)
            if model is not None:
                yield model, (theme := Theme(number, "claim", allowance=_MOST_WORK_AT_ONCE))
                work += theme.spent
            self._charge(work)
            if (left := left - work) < 0:
                return


class ScopeModels(Models):
    """Those of a student's scope. No other proof shares them, so this one pays for finding them."""

    def _drawn_together(self, number: int) -> _Found:
        found = super()._drawn_together(number)
        self._charge(2 * found.work)
        return found


@dataclass(frozen=True)
class Refutation:
    """Every hypothesis holds in the model, and `claim`, a part of what was said, does not."""

    model: Model
    claim: Term


def refutation(models: Models, statement: Term, count: int) -> Refutation | None:
    for inside, claim in parts(models, statement):
        if (model := _plainest(_breaking(inside, claim, count))) is not None:
            return Refutation(model, claim)
    return None


@lru_cache(maxsize=32)
def parts(models: Models, statement: Term) -> list[tuple[Models, Term]]:
    """Its conjuncts, each with the models of its own variables and premises."""
    form = unfolded(statement)
    if form.op == "and":
        return [each for part in form.args for each in parts(models, part)]
    if form.op not in ("forall", "implies"):
        return [(models, form)]
    symbols, body = opened(form) if form.op == "forall" else ([], form)
    premises = conjuncts(body.args[0]) if body.op == "implies" else []
    return parts(Models(models, symbols, premises), body.args[1] if body.op == "implies" else body)


def _breaking(models: Models, claim: Term, count: int) -> Iterator[Model | None]:
    """Each model if the claim is false in it, or else None."""
    for model, theme in models.among(count):
        is_false = False
        with suppress(*FAILURES):
            is_false = truth(claim, model, theme) is False
        yield model if is_false else None


def _plainest(models: Iterator[Model | None]) -> Model | None:
    best = next((each for each in models if each is not None), None)
    for _ in range(_LOOKS_FOR_A_PLAINER):
        if best is None or not any(_awkwardness(best)):
            break
        if (other := next(models, None)) is not None:
            best = min(best, other, key=_awkwardness)
    return best


def _awkwardness(model: Model) -> tuple[int, int, int]:
    """Numbers that are not whole, then dimensions other than 2, then large numbers."""
    things = [thing for symbol, thing in model.items() if symbol is not OUTCOMES]
    members = [x for each in things for x in (each.values() if isinstance(each, dict) else [each])]
    sizes = {x.height for x in members if isinstance(x, Matrix)}
    shown = (x for symbol, x in model.items() if symbol.sort is not Sort.SPACE)  # as a span
    entries = [entry for each in shown for entry in flattened(each)]
    rational = [each for each in entries if isinstance(each, fmpq)]
    broken = 3 * (len(entries) - len(rational)) + sum(each.q != 1 for each in rational)
    return broken, sum(abs(size - 2) for size in sizes), sum(abs(each) > 4 for each in rational)
