"""Proving a statement from what is known, within an effort that is counted and not timed."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from grader.meter import CHECKING
from grader.proofs.kernel import calculation, logic
from grader.proofs.kernel.logic import Subproof
from grader.proofs.kernel.monomials import TooComplex
from grader.proofs.kernel.statements import FALSE, unfolded
from grader.proofs.kernel.terms import (
    RELATIONS,
    SCALAR,
    Term,
    Unsound,
    bare,
    is_alike,
    make,
)
from grader.proofs.kernel.theorems import Theorem
from grader.proofs.search.effort import GLANCE, QUICK, Effort, Work
from grader.proofs.search.facts import Fact
from grader.proofs.search.instances import (
    Lemma,
    Terms,
    lemma_instances,
    licensed_instances,
    rule_instances,
)
from grader.proofs.search.knowledge import Knowledge
from grader.proofs.search.linear import false_combination
from grader.proofs.search.occurrences import bindings, occurrences
from grader.proofs.search.refuting import Refuter
from grader.proofs.search.sources import Source, Weight, sources_of
from grader.proofs.search.tactics import choices, termwise, witnesses


def anything(_: Source) -> bool:
    return True


@dataclass(frozen=True)
class Prover:
    lemmas: Sequence[Lemma]
    effort: Effort
    work: Work
    allows: Callable[[Source], bool] = anything

    def prove(self, known: Knowledge, goal: Term) -> Theorem | None:
        form = unfolded(goal)
        if form.op == "and":
            proofs = []
            for part in form.args:
                if (proof := self.prove(known, part)) is None:
                    return None
                proofs.append(proof)
            return logic.conjoined(known.context, goal, proofs)
        if form.op == "forall" and (proof := self.as_a_whole(known, goal)):
            return proof
        if form.op in ("forall", "implies"):
            return self.inside(known, logic.to_introduce(known.context, goal))
        return self.outright(known, goal) or self._by_cases(known, goal)

    def as_a_whole(self, known: Knowledge, goal: Term) -> Theorem | None:
        """From a fact that says just this, of some values of its variables."""
        for fact in (each for each in known.facts[::-1] if each.is_whole and self._may_use(each)):
            rule = fact.theorem
            if (binding := bindings(rule.claim, goal, rule.variables, {})) is None:
                continue
            with suppress(Unsound):
                values = {each: binding[each] for each in rule.variables if each in binding}
                theorem = logic.specialized(known.context, rule, values, [], [])
                if (
                    not theorem.variables
                    and is_alike(theorem.claim, bare(goal))
                    and (proof := self.discharged(known, Fact(theorem, known.algebra), wholly=True))
                ):
                    return logic.restated(known.context, goal, proof)
        return None

    def inside(self, known: Knowledge, subproof: Subproof) -> Theorem | None:
        known, aim = known.entering(subproof), subproof.aim
        is_innermost = unfolded(aim).op not in ("forall", "implies")
        proof = self.prove(self.with_closed_forms(known, aim) if is_innermost else known, aim)
        return proof and subproof.closed(proof)

    def with_effort(self, **changes: int) -> Prover:
        """A plain prover, whatever this one is."""
        effort = replace(self.effort, **changes)  # type: ignore[arg-type]
        return Prover(self.lemmas, effort, self.work, self.allows)

    def outright(self, known: Knowledge, goal: Term) -> Theorem | None:
        """A claim with no conjunction or quantifier on the outside, and without taking cases."""
        CHECKING.charge(30 + len(known.facts))
        for earlier in known.lineage() if not self.effort.only_as_stated else ():
            for proof in earlier.proofs.get(goal, ()):
                if all(map(self.allows, sources_of(proof))):
                    return proof
        if (attempt := (goal, self.effort, self.allows)) in known.failures or self.work.is_spent:
            return None
        known.failures.add(attempt)  # which also keeps a premise from leaning on itself
        try:
            found = self.with_effort(cases=0)._searched(known, goal)
        except (TooComplex, Unsound):
            return None
        if found or self.work.is_spent:
            known.failures.discard(attempt)
        if found:
            known.proofs.setdefault(goal, []).append(found)
        return found

    def _searched(self, known: Knowledge, goal: Term) -> Theorem | None:
        form = unfolded(goal)
        if proof := calculation.by_bounds(known.context, known.algebra, goal):
            return proof
        for fact in (
            self.relevant(known, goal) if form.op in ("or", "exists") or form is FALSE else ()
        ):
            is_same = not fact.theorem.variables and is_alike(fact.theorem.claim, form)
            if is_same and (stated := self.discharged(known, fact, wholly=True)):
                return logic.restated(known.context, goal, stated)
        if form.op == "exists":
            return witnesses(self, known, goal)
        if form.op not in RELATIONS and form is not FALSE:
            return self.inside(known, logic.to_refute(known.context, goal))
        proof = self._calculated(known, goal)
        if proof or not self.effort.is_deep or form is FALSE:
            return proof
        if form.op == "!=":
            return self.inside(known, logic.to_refute(known.context, goal))
        return termwise(self, known, goal)

    def _calculated(self, known: Knowledge, goal: Term) -> Theorem | None:
        form = unfolded(goal)
        for fact in known.facts[::-1]:
            if fact.theorem.proves(goal) and self._may_use(fact) and not self.effort.only_as_stated:
                return fact.theorem
        denials = [] if form is FALSE else [calculation.denial(known.algebra, goal)]
        if combination := false_combination(denials):
            return calculation.by_combination(known.context, goal, combination)
        facts, settle = self.relevant(known, goal), partial(self.settled, known)
        refuter = Refuter(known, goal, facts, self.effort, self.work, settle)
        if (proof := refuter.refuted(denials)) or not self.effort.is_deep:
            return proof
        if form.op != "=" or form.args[0].shape == SCALAR:
            return None
        return refuter.refuted([calculation.denial(known.algebra, goal, by_length=True)])

    def relevant(self, known: Knowledge, goal: Term) -> list[Fact]:
        """What is known and allowed, with rules and lemmas put to the terms at hand."""
        CHECKING.charge(300 + 20 * len(known.facts))
        facts = [fact for fact in known.facts if not fact.is_whole and self._may_use(fact)]
        own = Terms(occurrences(goal))
        everywhere = Terms([*own.all, *(each for fact in facts[::-1] for each in fact.occurrences)])
        near = everywhere if self.effort.is_deep or goal is FALSE else own
        found: list[Fact] = []
        for rule in (fact for fact in facts if fact.theorem.variables):
            licensed = licensed_instances(known, rule, everywhere)
            found += (*licensed, *rule_instances(known, rule, near, self.effort.is_deep))
        for lemma in self.lemmas:
            if self._is_in_reach(lemma, goal):
                instances = lemma_instances(
                    known, lemma, near if lemma.reach == "goal" else everywhere
                )
                found += filter(self._may_use, instances)
        usable = (self._as_it_stands(known, x, own.bare) for x in (*facts, *found) if not x.is_rule)
        return list(dict.fromkeys(filter(None, usable)))

    def _is_in_reach(self, lemma: Lemma, goal: Term) -> bool:
        if lemma.reach == "existence":
            return bare(goal).op == "exists" or (self.effort.is_deep and goal is FALSE)
        return lemma.reach != "last resort" or self.effort.is_deep

    def with_closed_forms(self, known: Knowledge, term: Term) -> Knowledge:
        """Where a glance gives the matrix of one of its subspaces, normal forms use it."""
        spaces = [x for x in occurrences(term) if x.term.op in ("range", "complement")]
        lemmas = [each for each in self.lemmas if each.reach == "closed form"] if spaces else []
        glance = Prover(self.lemmas, GLANCE, self.work, lambda x: x.weight is not Weight.MAJOR)
        for space in sorted(spaces, key=lambda each: each.term.size):
            terms = Terms([space])
            for form in (x for lemma in lemmas for x in lemma_instances(known, lemma, terms)):
                if not form.failures and not form.theorem.variables:
                    form.failures[None] = QUICK.nesting
                    if theorem := glance.discharged(known, form, wholly=True):
                        known = known.projecting(theorem)
        return known

    def _may_use(self, fact: Fact) -> bool:
        return all(map(self.allows, fact.sources))

    def _as_it_stands(self, known: Knowledge, fact: Fact, own: Collection[Term]) -> Fact | None:
        """A premise that has failed gets another chance only with more to go on, or to gain."""
        if not fact.owed:
            return fact
        for each in fact.settled:
            if known.context.is_within(each.theorem.context) and self._may_use(each):
                return each
        nesting = self.effort.nesting
        is_central = self.effort.is_deep or all(each in own for each in fact.about)
        has_failed = fact.failures.get((known, self.allows), 0) >= nesting
        return (
            None if has_failed or not (is_central or fact.failures.get(None, 0) < nesting) else fact
        )

    def settled(self, known: Knowledge, fact: Fact) -> Fact | None:
        if (best := self._as_it_stands(known, fact, fact.about)) is not fact:
            return best
        fact.failures[known, self.allows] = fact.failures[None] = self.effort.nesting
        if (theorem := self.discharged(known, fact)) is None:
            return None
        fact.failures.clear()
        fact.settled.append(Fact(theorem, fact.algebra, fact.about))
        return fact.settled[-1]

    def discharged(self, known: Knowledge, fact: Fact, *, wholly: bool = False) -> Theorem | None:
        """The fact without its premises, but for the bounds on its indices unless `wholly`."""
        theorem, effort = fact.theorem, self.effort
        if fact.owed and not effort.nesting:
            return None
        helper = self.with_effort(
            nesting=effort.nesting - 1,
            rounds=min(effort.rounds, QUICK.rounds),
            rows=QUICK.rows if effort.is_deep else min(effort.rows, GLANCE.rows),
            cases=0,
            is_deep=False,
        )
        for premise in theorem.premises if wholly else fact.owed:
            if (proof := helper.prove(known, logic.obligation(theorem, premise))) is None:
                return None
            theorem = logic.detached(known.context, theorem, premise, proof)
        return theorem

    def splits_indices(self, known: Knowledge) -> bool:
        return self.effort.is_deep

    def _by_cases(self, known: Knowledge, goal: Term) -> Theorem | None:
        if not self.effort.cases:
            return None
        fewer = replace(self, effort=replace(self.effort, cases=self.effort.cases - 1))
        for either in choices(self.with_effort(cases=0), known, goal, self.splits_indices(known)):
            cases = list(fewer._each_case(known.without(either), unfolded(either.claim).args, goal))
            if len(cases) == len(unfolded(either.claim).args):
                return logic.by_cases(known.context, either, goal, cases)
        return None

    def _each_case(
        self, known: Knowledge, options: Sequence[Term], goal: Term
    ) -> Iterator[Theorem]:
        for option in options:
            if (proof := self.prove(known, make("implies", option, goal))) is None:
                return
            yield proof
