"""Gathering instances of the facts around a claim, until its denial contradicts them.

An equation is used from whichever of its monomials is met, so no direction has to be chosen.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, pairwise, product

from grader.proofs.kernel.algebra import Algebra
from grader.proofs.kernel.calculation import (
    FIRST_FREE_SLOT,
    Clause,
    Factor,
    Row,
    instance,
    unsigned,
)
from grader.proofs.kernel.indices import Constraint, Linear, added, renamed, shifted, variable
from grader.proofs.kernel.monomials import (
    UNIT,
    Monomial,
    Range,
    TooComplex,
    apart,
    constraints,
    is_symbol,
    ports_of,
)
from grader.proofs.kernel.nonlinear import factors_of
from grader.proofs.kernel.terms import Unsound
from grader.proofs.search.effort import INSTANCE, MATCH, Effort, Work
from grader.proofs.search.knowledge import Fact
from grader.proofs.search.matching import Pattern, indices_by_head, size

_MOST_INDICES = 6
_MOST_FACTORS = 2

# A fact's clause with its premises proved, or nothing if they cannot be.
Discharge = Callable[[Fact], Clause | None]


class Saturation:
    def __init__(
        self,
        algebra: Algebra,
        facts: Sequence[Fact],
        discharge: Discharge,
        denials: Sequence[Row],
        effort: Effort,
        work: Work,
    ) -> None:
        self.algebra, self.discharge, self.facts = algebra, discharge, facts
        self.patterns = [(each, fact) for fact in facts for each in fact.patterns]
        self.effort, self.work = effort, work
        self.wants_signs = not any(row.sign == "!=" for row in denials)
        self._rows: list[tuple[tuple[int, int], Row]] = []
        self._widened = self._round = 0
        self._tried: set[object] = set()
        self._met: set[Monomial] = {UNIT}
        self.frontier: list[Monomial] = []
        for row in denials:
            self._add(row, (-1, 0))
        self.indices = self._indices()
        ends = (
            x for each in self.frontier for r in each.ranges for x in (r.low, shifted(r.high, 1))
        )
        beside = (shifted(form, by) for form in self.indices for by in (0, 1) if effort.is_deep)
        self._cuts = [x for x in dict.fromkeys([*ends, *beside]) if all(is_symbol(k) for k, _ in x)]

    @property
    def rows(self) -> list[Row]:
        return [row for _, row in sorted(self._rows, key=lambda pair: pair[0])]

    def _indices(self) -> list[Linear]:
        """Values to try for an index that no match settles, and places to cut a sum at."""
        stated = (x.monomial for x, fact in self.patterns if not fact.theorem.variables)
        forms = dict.fromkeys(
            form
            for monomial in (*self.frontier, *stated)
            for form in chain(
                *indices_by_head(monomial).values(), *(x[1:] for x in monomial.ranges)
            )
            if all(is_symbol(name) for name, _ in form)
        )
        return list(forms)[:_MOST_INDICES]

    def _add(self, row: Row, rank: tuple[int, int]) -> None:
        if row.columns or row.sign in ("!=", ">"):
            self._rows.append((rank, row))
        for monomial in chain(row.polynomial, (x for x in row.columns if not x.ranges)):
            self.meet(monomial)

    def meet(self, monomial: Monomial) -> None:
        if monomial not in self._met:
            self._met.add(monomial)
            self.frontier.append(monomial)

    def grow(self, most_rows: int) -> bool:
        """One more round, from the smallest monomials. False if it found nothing."""
        targets, self.frontier, before = sorted(self.frontier, key=size), [], len(self._rows)
        while targets and len(self._rows) < most_rows and not self.work.is_spent:
            for target in self._pieces(apart(targets.pop(0), FIRST_FREE_SLOT)):
                self._expand(target, [], 0)
        self.frontier += targets
        self._round += 1
        return len(self._rows) > before

    def _pieces(self, target: Monomial) -> Iterator[Monomial]:
        """The monomial, and where signs matter, its sum between each two places inside it."""
        yield target
        if self.wants_signs and len(target.ranges) == 1:
            (name, low, high), bounds = target.ranges[0], self.algebra.bounds
            for cut in self._cuts:
                if cut not in (low, end := shifted(high, 1)) and bounds.orders(low, cut, end):
                    for start, stop in pairwise((low, cut, end)):
                        yield Monomial((Range(name, start, shifted(stop, -1)),), target.atoms)

    def _expand(self, target: Monomial, factors: list[Factor], weight: int) -> None:
        """`target` is what is left to account for, once the `factors` are taken out."""
        if self.wants_signs and not unsigned(target.atoms):
            self._try(factors, target, weight)
            if factors:
                return
        heads = indices_by_head(target).keys()
        for pattern, fact in self.patterns:
            sign = pattern.clause.sign
            if not pattern.heads <= heads or (sign != "=" and not self.wants_signs):
                continue
            if pattern.recurs and self._round > self.effort.is_deep:
                continue
            if factors and sign in ("=", "!="):
                continue
            for values, cofactor in self._matches(pattern, target):
                if (clause := self.discharge(fact)) is None:
                    break
                more, heavier = [*factors, (clause, values)], max(weight, fact.weight)
                if sign in ("=", "!="):
                    self._try(more, cofactor, heavier)
                elif len(more) < _MOST_FACTORS or not unsigned(cofactor.atoms):
                    self._expand(cofactor, more, heavier)

    def _matches(
        self, pattern: Pattern, target: Monomial
    ) -> Iterator[tuple[dict[int, Linear], Monomial]]:
        clause = pattern.clause
        for values, cofactor in pattern.matches(target):
            if self.effort.only_as_stated and any(
                x.head != "port" for a in cofactor.atoms for x in a.links
            ):
                continue
            self.work.spend(MATCH)
            open_ = [name for name in clause.variables if name not in values]
            for forms in product(self.indices or [()], repeat=len(open_)) if len(open_) < 3 else ():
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

    def _try(self, factors: Sequence[Factor], cofactor: Monomial, weight: int) -> None:
        tidy = apart(cofactor, FIRST_FREE_SLOT)
        names = {
            x.name: variable(y.name) for x, y in zip(cofactor.ranges, tidy.ranges, strict=True)
        }
        factors = [(each, {k: renamed(x, names) for k, x in v.items()}) for each, v in factors]
        key = tidy.ranges, *sorted(tidy.atoms), *((x, *sorted(v.items())) for x, v in factors)
        if key not in self._tried and (factors or tidy.atoms) and not self.work.is_spent:
            self._tried.add(key)
            self.work.spend(INSTANCE)
            try:
                if row := instance(self.algebra, factors, tidy):
                    self._add(row, (weight, size(tidy)))
            except (TooComplex, Unsound):
                return

    def bring_in(self, fact: Fact) -> None:
        """A fact about numbers, as it stands."""
        clause = fact.clause
        is_ground = clause and not clause.variables and not any(map(ports_of, clause.polynomial))
        if is_ground and (proved := self.discharge(fact)):
            self._try([(proved, {})], UNIT, fact.weight)

    def widen(self, *, everything: bool) -> None:
        """For real arithmetic: look at each factor alone, and at all that is said of it."""
        self.wants_signs = True
        for fact in (*self.facts[::-1], *self.facts):
            for _, row in self._rows[self._widened :]:
                for factor in chain(*map(factors_of, row.columns)):
                    self.meet(factor)
            self._widened = len(self._rows)
            parts = chain(*map(factors_of, fact.clause.polynomial if fact.clause else ()))
            is_given = everything and not any(each.is_lemma for each in fact.sources)
            if is_given or not self._met.isdisjoint(parts):
                self.bring_in(fact)

    def ignore_scalars(self) -> None:
        weaker = ((pattern.without_scalars(), fact) for pattern, fact in self.patterns)
        self.patterns += [(pattern, fact) for pattern, fact in weaker if pattern]


def binding_rows(rows: Sequence[Row]) -> list[Row]:
    """Without those that only give the value of a number that no other row mentions."""
    while True:
        uses = Counter(x for row in rows for each in row.columns for x in factors_of(each))
        kept = [row for row in rows if not any(uses[each] == 1 for each in row.columns)]
        if len(kept) == len(rows):
            return kept
        rows = kept
