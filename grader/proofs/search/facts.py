"""A theorem, taken apart and made ready to be matched."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cached_property
from itertools import product

from grader.meter import CHECKING
from grader.proofs.kernel.algebra import Algebra
from grader.proofs.kernel.calculation import Clause, clause
from grader.proofs.kernel.indices import constraint
from grader.proofs.kernel.logic import detached, obligation
from grader.proofs.kernel.monomials import TooComplex
from grader.proofs.kernel.terms import RELATIONS, Sort, Term, Unsound, bare
from grader.proofs.kernel.theorems import Theorem, admitted
from grader.proofs.search.matching import Pattern
from grader.proofs.search.occurrences import Occurrence, occurrences
from grader.proofs.search.sources import Weight, sources_of

_MOST_CUES = 16

Cue = frozenset[int]


class Fact:
    """Its claim is a relation, a choice between cases, an existence, or a `for all` left whole.

    The search uses it in hope. What it `owes` is proved only if it turns out to be of use.
    """

    def __init__(self, theorem: Theorem, algebra: Algebra, about: tuple[Term, ...] = ()) -> None:
        self.theorem, self.algebra = theorem, algebra
        self.about = about  # the terms that a rule or a lemma was put to
        self.sources = sources_of(theorem)
        self.weight = self.sources[-1].weight if self.sources else Weight.ROUTINE
        self.is_rule = any(each.sort is not Sort.INTEGER for each in theorem.variables)
        self.is_whole = theorem.claim.op == "forall"
        self.owed = [each for each in theorem.premises if not constraint(each)]
        self.settled: list[Fact] = []  # itself, in each context where it owes nothing
        self.failures: dict[Hashable, int] = {}  # where that was tried in vain, and how hard

    @cached_property
    def clause(self) -> Clause | None:
        theorem = self.theorem
        if theorem.claim.op not in RELATIONS or self.is_rule:
            return None
        CHECKING.charge(60 + len(self.algebra.sources))
        for premise in self.owed:
            hope = admitted(theorem.context, obligation(theorem, premise))
            theorem = detached(theorem.context, theorem, premise, hope)
        try:
            return clause(self.algebra, theorem)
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
    def cues(self) -> list[Cue]:
        """A monomial that it can be used on has all the symbols of one of these."""
        claim = self.theorem.claim
        if not self.about or claim.op not in RELATIONS:
            return [Cue()]
        own = Cue().union(*(cue for term in self.about for cue in _cues(term)))
        cues = [cue for side in claim.args for cue in _cues(side) if cue]
        return cues if own and cues else [Cue()]

    @cached_property
    def occurrences(self) -> list[Occurrence]:
        theorem = self.theorem
        guard = tuple(each for each in theorem.premises if each not in self.owed)
        return [] if self.is_rule else occurrences(theorem.claim, theorem.variables, guard)


def _cues(term: Term) -> list[Cue]:
    term = bare(term)
    if term.op in ("symbol", "member"):
        symbol = term if term.op == "symbol" else term.args[0]
        return [Cue(x.serial for x in symbol.free if x is symbol and x.sort is not Sort.INTEGER)]
    if term.op in ("plus", "complement"):
        return [cue for each in term.args for cue in _cues(each)]
    parts = [_cues(each) for each in (term.args[-1:] if term.op == "sum" else term.args)]
    cues = list(dict.fromkeys(Cue().union(*choice) for choice in product(*parts)))
    return cues if len(cues) <= _MOST_CUES else [Cue.intersection(*cues)]
