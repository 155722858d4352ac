"""The facts in scope, and what has been worked out from them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress

from grader.meter import CHECKING
from grader.proofs.kernel.algebra import Algebra
from grader.proofs.kernel.indices import constraints_among
from grader.proofs.kernel.logic import split
from grader.proofs.kernel.monomials import TooComplex
from grader.proofs.kernel.terms import Term, Unsound, bare
from grader.proofs.kernel.theorems import Context, Theorem, citing, supposition
from grader.proofs.search.facts import Fact
from grader.proofs.search.occurrences import Occurrence
from grader.proofs.search.sources import Source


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
        parts = [part for theorem in theorems for part in split(theorem, with_wholes=True)]
        CHECKING.charge((50 + len(self.facts) // 8) * len(parts) + len(self.facts))
        algebra = self.algebra
        for part in parts:
            algebra = algebra.knowing(part)
        outer: Knowledge | None = self
        facts = self.facts
        if _forms(algebra) != _forms(self.algebra):  # what was normal is so no longer
            outer, facts = None, tuple(Fact(each.theorem, algebra) for each in facts)
        new = (Fact(part, algebra) for part in parts)
        return Knowledge(context or self.context, algebra, [*facts, *new], outer)

    def projecting(self, form: Theorem) -> Knowledge:
        """With a subspace in closed form from now on."""
        algebra, symbols = self.algebra.projecting(form), form.claim.args[0].free

        def is_unchanged(fact: Fact) -> bool:
            return not symbols <= fact.theorem.claim.free

        facts = (x if is_unchanged(x) else Fact(x.theorem, algebra) for x in self.facts)
        known = Knowledge(self.context, algebra, facts, None)
        for earlier in self.lineage():
            kept = (pair for pair in earlier.instances.items() if all(map(is_unchanged, pair[1])))
            known.instances.update(kept)
        return known

    def has_in_closed_form(self, found: Occurrence) -> bool:
        if (space := bare(found.term)) in self.algebra.projections:
            return True
        algebra = self.algebra.given(constraints_among(found.bounds))
        with suppress(TooComplex, Unsound):
            return space.op == "range" and algebra.normal(space) == algebra.normal(space.args[0])
        return False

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
