"""Gathering instances of the facts around a claim, until its denial contradicts them.

An equation is used from whichever of its monomials is met, so no direction has to be chosen.
The likeliest are made first: a step as it was stated, before a lemma that makes terms grow.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from itertools import chain, count, pairwise, product
from typing import NamedTuple

from grader.meter import CHECKING
from grader.proofs.kernel.algebra import Algebra
from grader.proofs.kernel.calculation import FIRST_FREE_SLOT, Row, instance, unsigned
from grader.proofs.kernel.indices import Constraint, Linear, added, renamed, shifted, variable
from grader.proofs.kernel.monomials import (
    UNIT,
    Monomial,
    Range,
    TooComplex,
    apart,
    constraints,
    frozen,
    is_symbol,
    ports_of,
)
from grader.proofs.kernel.nonlinear import factors_of
from grader.proofs.kernel.terms import Unsound
from grader.proofs.search.effort import INSTANCE, MATCH, Effort, Work
from grader.proofs.search.facts import Fact
from grader.proofs.search.matching import Match, Pattern, indices_by_head, size

_MOST_INDICES = 6
_MOST_FACTORS = 2
_IN_HOPE = (True, 9, 0)  # any other way to the same row is worth keeping

Use = tuple[Fact, dict[int, Linear]]


@dataclass(frozen=True, eq=False)
class Instance:
    """A row, and how to make it again once the premises of its facts are proved."""

    row: Row
    uses: Sequence[Use] = ()
    cofactor: Monomial = UNIT

    @property
    def rank(self) -> tuple[bool, int, int]:
        facts = [fact for fact, _ in self.uses]
        weight = max((fact.weight for fact in facts), default=-1)
        return any(fact.owed for fact in facts), weight, size(self.cofactor)


class _Task(NamedTuple):
    """To make the instance of these `uses`, or with none, to find instances for the monomial."""

    cost: int  # of the way here from the claim
    serial: int
    hops: int  # how many instances on that way were more than a fact as it stands
    monomial: Monomial
    uses: Sequence[Use] | None = None


def _cost(pattern: Pattern, fact: Fact, cofactor: Monomial) -> int:
    is_lemma = any(each.is_lemma for each in fact.sources)
    if not (fact.about or fact.owed or _multiplies(cofactor) or is_lemma):
        return 0
    return 2 * _multiplies(cofactor) + is_lemma + 2 * bool(fact.owed) + min(pattern.growth, 4)


def _multiplies(cofactor: Monomial) -> bool:
    return any(link.head != "port" for atom in cofactor.atoms for link in atom.links)


def row_for(algebra: Algebra, uses: Sequence[Use], cofactor: Monomial) -> Row | None:
    with suppress(TooComplex, Unsound):
        factors = [(fact.clause, values) for fact, values in uses if fact.clause]
        return instance(algebra, factors, cofactor)
    return None


class Saturation:
    def __init__(
        self,
        algebra: Algebra,
        facts: Sequence[Fact],
        denials: Sequence[Row],
        effort: Effort,
        work: Work,
    ) -> None:
        self.algebra, self.facts, self.effort, self.work = algebra, list(facts), effort, work
        self.wants_signs = not any(row.sign == "!=" for row in denials)
        self.found: list[Instance] = []
        self._dormant, self._patterns = list(facts), list[tuple[Pattern, Fact]]()
        self._tasks, self._serials = list[_Task](), count()
        self._met, self._tried = {UNIT: 0}, set[object]()
        self._ranks: dict[object, tuple[bool, int, int]] = {}
        self._reach = self._widened = 0
        self._recurring = int(effort.is_deep)  # the last hop at which a pattern may recur
        for row in denials:
            self._add(Instance(row))
        self._wake(UNIT)
        self._indices = self._indices_at_hand()
        ends = (x for each in self._met for r in each.ranges for x in (r.low, shifted(r.high, 1)))
        beside = (shifted(form, by) for form in self._indices for by in (0, 1) if effort.is_deep)
        self._cuts = [x for x in dict.fromkeys([*ends, *beside]) if _is_plain(x)]

    def _indices_at_hand(self) -> list[Linear]:
        """Values to try for an index that no match settles."""
        stated = (x.monomial for x, fact in self._patterns if not fact.theorem.variables)
        forms = (
            form
            for each in (*self._met, *stated)
            for form in chain(*indices_by_head(each).values(), *(x[1:] for x in each.ranges))
        )
        return list(dict.fromkeys(filter(_is_plain, forms)))[:_MOST_INDICES]

    def _wake(self, target: Monomial) -> None:
        """A fact is not put in normal form until something is met that it could be about."""
        CHECKING.charge(2 * len(self._dormant))
        serials = {serial for _, serial in indices_by_head(target)}
        for fact in [x for x in self._dormant if any(cue <= serials for cue in x.cues)]:
            self._dormant.remove(fact)
            self._patterns += ((pattern, fact) for pattern in fact.patterns)

    def drop(self, fact: Fact) -> None:
        self.facts = [each for each in self.facts if each is not fact]
        self._patterns = [pair for pair in self._patterns if pair[1] is not fact]
        self.found = [x for x in self.found if all(used is not fact for used, _ in x.uses)]

    def _add(self, found: Instance, cost: int = 0, hops: int = 0) -> None:
        row = found.row
        key = row.sign, frozen(row.columns)
        is_new = key not in self._ranks or found.rank < self._ranks[key]
        if is_new and (row.columns or row.sign in ("!=", ">")):
            self._ranks[key] = found.rank if not found.rank[0] else _IN_HOPE
            self.found.append(found)
        for monomial in chain(row.polynomial, (x for x in row.columns if not x.ranges)):
            self._meet(monomial, cost, hops)

    def _meet(self, monomial: Monomial, cost: int, hops: int) -> None:
        if monomial not in self._met:
            self._met[monomial] = cost
            heappush(self._tasks, _Task(cost, next(self._serials), hops, monomial))

    def grow(self, most_rows: int, reach: int) -> bool:
        """With instances of at most `reach` hops. False if it found nothing."""
        self._reach, later, before = reach, [], len(self.found)
        while self._tasks and len(self.found) < most_rows and not self.work.is_spent:
            task = heappop(self._tasks)
            if task.hops > reach:
                later.append(task)
            elif task.uses is None:
                self._wake(task.monomial)
                for target in self._pieces(apart(task.monomial, FIRST_FREE_SLOT)):
                    self._expand(target, [], task)
            elif all(fact in self.facts for fact, _ in task.uses):
                self._try(task.uses, task.monomial, task.cost, task.hops)
        self._tasks += later
        heapify(self._tasks)
        return len(self.found) > before

    def _pieces(self, target: Monomial) -> Iterator[Monomial]:
        """The monomial, and where signs matter, its sum on each side of a place inside it."""
        yield target
        if self.wants_signs and len(target.ranges) == 1:
            (name, low, high), bounds = target.ranges[0], self.algebra.bounds
            for cut in self._cuts:
                if cut not in (low, end := shifted(high, 1)) and bounds.orders(low, cut, end):
                    for start, stop in pairwise((low, cut, end)):
                        yield Monomial((Range(name, start, shifted(stop, -1)),), target.atoms)

    def _expand(self, target: Monomial, uses: list[Use], task: _Task) -> None:
        """`target` is what is left to account for, once the inequalities in `uses` are out."""
        if self.wants_signs and not unsigned(target.atoms):
            self._plan(uses, target, task, 0 if uses else 1)
            if uses:
                return
        heads = indices_by_head(target).keys()
        CHECKING.charge(len(self._patterns) * (1 + size(target)))
        for pattern, fact in self._patterns:
            is_an_order = pattern.clause.sign[0] == ">"
            is_wanted = self.wants_signs if is_an_order else not uses
            is_too_late = pattern.recurs and task.hops > self._recurring
            if is_wanted and not is_too_late and pattern.heads <= heads:
                for values, cofactor in self._matches(pattern, target):
                    more, cost = [*uses, (fact, values)], _cost(pattern, fact, cofactor)
                    if not is_an_order:
                        self._plan(more, cofactor, task, cost)
                    elif len(more) < _MOST_FACTORS or not unsigned(cofactor.atoms):
                        self._expand(cofactor, more, task._replace(cost=task.cost + cost))

    def _plan(self, uses: list[Use], cofactor: Monomial, after: _Task, cost: int) -> None:
        hops = after.hops + (_multiplies(cofactor) or len(uses) != 1 or bool(uses[0][0].about))
        if hops <= self.effort.rounds:
            heappush(
                self._tasks, _Task(after.cost + cost + 1, next(self._serials), hops, cofactor, uses)
            )

    def _matches(self, pattern: Pattern, target: Monomial) -> Iterator[Match]:
        clause = pattern.clause
        for values, cofactor in pattern.matches(target):
            if self.effort.only_as_stated and _multiplies(cofactor):
                continue
            self.work.spend(MATCH)
            open_ = [name for name in clause.variables if name not in values]
            guesses = [*(variable(each.name) for each in cofactor.ranges), *self._indices]
            options = product(guesses or [()], repeat=len(open_)) if len(open_) < 3 else ()
            for forms in options:
                all_values = values | dict(zip(open_, forms, strict=True))
                guard = [Constraint(renamed(form, all_values), s) for form, s in clause.guard]
                if (narrower := self._within(guard, cofactor)) is not None:
                    yield all_values, narrower

    def _within(self, guard: Sequence[Constraint], cofactor: Monomial) -> Monomial | None:
        """The cofactor, summed only where the guard holds."""
        for form, sign in guard:
            ranges = cofactor.ranges
            if self.algebra.bounds.given(constraints(ranges)).entails(Constraint(form, sign)):
                continue
            summed = [each for each in ranges if each.name in dict(form)]
            if sign != ">=" or len(summed) != 1 or abs(factor := dict(form)[summed[0].name]) != 1:
                return None
            edge = added(variable(summed[0].name), form, -factor)
            cut = summed[0]._replace(low=edge) if factor > 0 else summed[0]._replace(high=edge)
            cofactor = Monomial(tuple(cut if x is summed[0] else x for x in ranges), cofactor.atoms)
        return cofactor

    def _try(self, uses: Sequence[Use], cofactor: Monomial, cost: int, hops: int) -> None:
        tidy = apart(cofactor, FIRST_FREE_SLOT)
        pairs = zip(cofactor.ranges, tidy.ranges, strict=True)
        names = {old.name: variable(new.name) for old, new in pairs}
        uses = [(fact, {k: renamed(x, names) for k, x in values.items()}) for fact, values in uses]
        key = tidy.ranges, *sorted(tidy.atoms), *((x, *sorted(v.items())) for x, v in uses)
        if key not in self._tried and (uses or tidy.atoms) and not self.work.is_spent:
            self._tried.add(key)
            self.work.spend(INSTANCE)
            if row := row_for(self.algebra, uses, tidy):
                self._add(Instance(row, uses, tidy), cost, hops)

    def bring_in(self, fact: Fact) -> None:
        """A fact about numbers, as it stands."""
        clause = fact.clause
        if clause and not clause.variables and not any(map(ports_of, clause.polynomial)):
            self._try([(fact, {})], UNIT, 0, self._reach)

    def widen(self, *, everything: bool) -> None:
        """For real arithmetic: look at each factor alone, and at all that is said of it."""
        self.wants_signs = True
        for fact in (*self.facts[::-1], *self.facts):
            for each in self.found[self._widened :]:
                for factor in chain(*map(factors_of, each.row.columns)):
                    self._meet(factor, 0, self._reach)
                    self._wake(factor)
            self._widened = len(self.found)
            if everything and not any(each.is_lemma for each in fact.sources):
                self.bring_in(fact)
            elif fact not in self._dormant and fact.clause:
                parts = chain(*map(factors_of, fact.clause.polynomial))
                if not self._met.keys().isdisjoint(parts):
                    self.bring_in(fact)

    def ignore_scalars(self) -> None:
        weaker = ((pattern.without_scalars(), fact) for pattern, fact in self._patterns)
        self._patterns += [(pattern, fact) for pattern, fact in weaker if pattern]
        met, self._met = sorted(self._met, key=lambda each: (size(each), each)), {}
        for monomial in met:
            self._meet(monomial, 0, 0)


def _is_plain(form: Linear) -> bool:
    return all(is_symbol(name) for name, _ in form)
