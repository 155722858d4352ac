"""Normal forms that use only what theorems have said of indices, symmetry, bases and subspaces."""

from __future__ import annotations

from grader.proofs.kernel.indices import (
    Bounds,
    constraint,
)
from grader.proofs.kernel.normal import Normalizer
from grader.proofs.kernel.sums import Sums
from grader.proofs.kernel.terms import (
    Symbol,
    Term,
    make,
    require,
)
from grader.proofs.kernel.theorems import Theorem, citing


class Algebra(Normalizer):
    def __init__(self) -> None:
        super().__init__(Sums(Bounds(), {}), frozenset(), {})
        self.sources: tuple[Theorem, ...] = ()  # the theorems that have said all it knows

    def knowing(self, fact: Theorem) -> Algebra:
        """Itself, if the fact is of no kind that normal forms use."""
        claim, bases = fact.claim, self.sums.orthonormal
        sums, symmetric = self.sums, self.symmetric
        if not fact.proves(claim):
            return self
        if known := constraint(claim):
            sums = Sums(self.bounds.solving(known), bases)
        elif (family := _said_orthonormal(claim)) and family.serial not in bases:
            span = self.index(claim.args[1]), self.index(claim.args[2])
            sums = Sums(self.bounds, {**bases, family.serial: span})
        elif (matrix := _said_symmetric(claim)) and matrix not in symmetric:
            symmetric |= {matrix}
        else:
            return self
        return self._with(sums, symmetric, fact)

    def projecting(self, fact: Theorem) -> Algebra:
        """With `P_H = N` as the normal form of the subspace H."""
        claim = fact.claim
        require(fact.proves(claim) and claim.op == "=", "an equation is needed")
        require(claim.args[0].op == "projector", "a projection is needed")
        require(self.sizes(claim.args[0]) == self.sizes(claim.args[1]), "the shapes do not fit")
        algebra = self._with(self.sums, self.symmetric, fact)
        algebra.projections = {**self.projections, claim.args[0].args[0]: claim.args[1]}
        return algebra

    def _with(self, sums: Sums, symmetric: frozenset[Term], source: Theorem) -> Algebra:
        algebra = Algebra()
        algebra.sums, algebra.symmetric, algebra.projections = sums, symmetric, self.projections
        algebra.sources = (*self.sources, citing(source))
        return algebra


def _said_orthonormal(claim: Term) -> Symbol | None:
    if claim.op != "orthonormal" or (member := claim.args[3]).op != "member":
        return None
    return member.variable if member.args[1] is claim.variable else None


def _said_symmetric(claim: Term) -> Term | None:
    for one, other in (claim.args, claim.args[::-1]) if claim.op == "=" else ():
        if isinstance(one, Symbol) and other is make("transpose", one) and one.shape == other.shape:
            return one
    return None
