"""The facts in scope, taken apart and ready to be matched."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property

from grader.proofs.kernel.algebra import Algebra
from grader.proofs.kernel.calculation import Clause, clause
from grader.proofs.kernel.indices import constraint
from grader.proofs.kernel.logic import Context, Theorem, citing, split, supposition
from grader.proofs.kernel.monomials import TooComplex
from grader.proofs.kernel.terms import RELATIONS, Sort, Term, Unsound
from grader.proofs.search.matching import Pattern
from grader.proofs.search.occurrences import Occurrence, occurrences
from grader.proofs.search.sources import Source, Weight, sources_of


class Fact:
    """A theorem whose claim is a relation, a choice between cases or an existence."""

    def __init__(self, theorem: Theorem, algebra: Algebra) -> None:
        self.theorem, self.algebra = theorem, algebra
        self.sources = sources_of(theorem)
        self.weight = self.sources[-1].weight if self.sources else Weight.ROUTINE
        self.is_rule = any(each.sort is not Sort.INTEGER for each in theorem.variables)
        self.owed = [each for each in theorem.premises if not constraint(each)]

    @cached_property
    def clause(self) -> Clause | None:
        try:
            is_clause = self.theorem.claim.op in RELATIONS and not self.is_rule
            return clause(self.algebra, self.theorem) if is_clause else None
        except (TooComplex, Unsound):  # as when its sizes agree only under a premise
            return None

    @cached_property
    def patterns(self) -> list[Pattern]:
        if not self.clause:
            return []
        monomials = dict.fromkeys(self.clause.polynomial)
        if any(each.ranges for each in monomials):
            sums = self.algebra.sums.given(self.clause.guard)
            peeled = (x for x in sums.from_one(self.clause.polynomial) if not x.ranges)
            monomials |= dict.fromkeys(peeled)
        patterns = (Pattern(self.clause, each) for each in monomials)
        return [each for each in patterns if each.heads]

    @cached_property
    def occurrences(self) -> list[Occurrence]:
        theorem = self.theorem
        guard = tuple(each for each in theorem.premises if each not in self.owed)
        return [] if self.is_rule else occurrences(theorem.claim, theorem.variables, guard)


class Knowledge:
    def __init__(
        self, context: Context, algebra: Algebra, facts: Iterable[Fact], outer: Knowledge | None
    ) -> None:
        self.context, self.algebra, self.facts = context, algebra, tuple(facts)
        self.outer = outer  # what was known before, whose work still stands
        self.instances: dict[object, list[Fact]] = {}
        self.proofs: dict[Term, list[Theorem]] = {}
        self.failures: set[object] = set()

    @classmethod
    def of(cls, context: Context) -> Knowledge:
        return cls(context, Algebra(), (), None)

    def adding(self, theorems: Iterable[Theorem], context: Context | None = None) -> Knowledge:
        parts = [part for theorem in theorems for part in split(theorem)]
        algebra = self.algebra
        for part in parts:
            algebra = algebra.knowing(part)
        outer: Knowledge | None = self
        facts = self.facts
        if _forms(algebra) != _forms(self.algebra):  # what was normal is so no longer
            outer, facts = None, tuple(Fact(each.theorem, algebra) for each in facts)
        new = (Fact(part, algebra) for part in parts)
        return Knowledge(context or self.context, algebra, [*facts, *new], outer)

    def entering(self, context: Context, *sources: Source) -> Knowledge:
        return self.adding([citing(supposition(context), *sources)], context)

    def without(self, theorem: Theorem) -> Knowledge:
        facts = (each for each in self.facts if each.theorem.claim is not theorem.claim)
        return Knowledge(self.context, self.algebra, facts, self)

    def lineage(self) -> Iterator[Knowledge]:
        known: Knowledge | None = self
        while known:
            yield known
            known = known.outer


def _forms(algebra: Algebra) -> tuple[object, ...]:
    return algebra.bounds.solved, algebra.symmetric, algebra.sums.orthonormal
