"""From the denial of a relation to a contradiction: linearly, and then by real arithmetic."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import prod

from grader.proofs.kernel import calculation
from grader.proofs.kernel.calculation import Row
from grader.proofs.kernel.monomials import Monomial
from grader.proofs.kernel.nonlinear import factors_of
from grader.proofs.kernel.terms import Term
from grader.proofs.kernel.theorems import Theorem
from grader.proofs.search.effort import REAL_ARITHMETIC, SEARCH, Effort, Work
from grader.proofs.search.facts import Fact
from grader.proofs.search.knowledge import Knowledge
from grader.proofs.search.linear import false_combination
from grader.proofs.search.saturation import Instance, Saturation, row_for

_MOST_NONLINEAR_ROWS = 40
_MOST_DEGREE = 16
_LAST_FACTS = 8


@dataclass(frozen=True)
class Refuter:
    known: Knowledge
    goal: Term
    facts: Sequence[Fact]
    effort: Effort
    work: Work
    settle: Callable[[Fact], Fact | None]  # the fact with its premises proved

    def refuted(self, denials: Sequence[Row]) -> Theorem | None:
        if not self.effort.is_deep:
            return self._linearly(denials)
        search, tried = self._search(denials), 0
        for stage in range(4):
            search.widen(everything=stage > 1)
            if stage == 3:
                search.ignore_scalars()
            if stage:
                search.grow(_MOST_NONLINEAR_ROWS, stage)
            rows = self._sure(search, _of_low_degree(_binding(search.found)))
            if rows and len(rows) != tried and not self.work.is_spent:
                self.work.spend(REAL_ARITHMETIC)
                if proof := calculation.by_real_arithmetic(self.known.context, self.goal, rows):
                    return proof
                tried = len(rows)
            if stage == 1 and (proof := self._linearly(denials)):
                return proof
        return None

    def _search(self, denials: Sequence[Row]) -> Saturation:
        self.work.spend(SEARCH)
        search = Saturation(self.known.algebra, self.facts, denials, self.effort, self.work)
        if not any(row.columns for row in denials):  # a contradiction is sought in the last facts
            for fact in self.known.facts[-_LAST_FACTS:]:
                if fact in self.facts:
                    search.bring_in(fact)
        return search

    def _linearly(self, denials: Sequence[Row]) -> Theorem | None:
        search = self._search(denials)
        while True:
            rows = min(len(search.found) * 3 // 2 + 2, self.effort.rows)
            has_grown = search.grow(rows, self.effort.rounds)
            if proof := self._combined(search):
                return proof
            if not has_grown:
                return None

    def _combined(self, search: Saturation) -> Theorem | None:
        """Each fact whose premises fail is dropped, and the rest are tried without it."""
        while True:
            found = {each.row: each for each in sorted(search.found, key=lambda each: each.rank)}
            if (combination := false_combination(list(found))) is None:
                return None
            rows = self._sure(search, [found[row] for _, row in combination], or_none=True)
            if len(rows) == len(combination):
                factors = (factor for factor, _ in combination)
                sure = list(zip(factors, rows, strict=True))
                return calculation.by_combination(self.known.context, self.goal, sure)

    def _sure(
        self, search: Saturation, found: Sequence[Instance], *, or_none: bool = False
    ) -> list[Row]:
        rows = []
        for each in found:
            if row := self._confirmed(search, each):
                rows.append(row)
            elif or_none:
                return []
        return rows

    def _confirmed(self, search: Saturation, found: Instance) -> Row | None:
        if not (hoped := [fact for fact, _ in found.uses if fact.owed]):
            return found.row
        settled = {}
        for fact in hoped:
            if (sure := self.settle(fact)) is None:
                search.drop(fact)
                return None
            settled[fact] = sure
        uses = [(settled.get(fact, fact), values) for fact, values in found.uses]
        if (row := row_for(self.known.algebra, uses, found.cofactor)) is None:
            search.drop(hoped[0])
        return row


def _of_low_degree(found: Sequence[Instance]) -> list[Instance]:
    """z3 does not count its arithmetic on algebraic numbers, whose degrees multiply.

    So it is given only the first few equations that raise something to a power.
    """
    kept, powers = list[Instance](), dict[Monomial, int]()
    for each in found[: 2 * _MOST_NONLINEAR_ROWS]:
        more = dict(powers)
        for monomial in each.row.columns if each.row.sign == "=" else ():
            for factor, power in Counter(factors_of(monomial)).most_common(1):
                more[factor] = max(more.get(factor, 1), power)
        if not kept or prod(more.values()) <= _MOST_DEGREE:
            kept.append(each)
            powers = more
    return kept


def _binding(found: Sequence[Instance]) -> Sequence[Instance]:
    """Without those that only give the value of a number that no other row mentions."""
    uses = Counter(x for each in found for term in each.row.columns for x in factors_of(term))
    kept = [each for each in found if not any(uses[term] == 1 for term in each.row.columns)]
    return kept if len(kept) == len(found) else _binding(kept)
