"""Closing each half of an induction, and joining the two."""

from __future__ import annotations

from dataclasses import replace

from grader.proofs.arguing import Claimed, Only
from grader.proofs.kernel import logic
from grader.proofs.kernel.indices import Bounds, Constraint, added, constraints_among, linear
from grader.proofs.kernel.statements import conjuncts, implies
from grader.proofs.kernel.terms import ONE, Term, make, substituted
from grader.proofs.kernel.theorems import Theorem, admitted, citing
from grader.proofs.moves.walk import Induction, Walk
from grader.proofs.scopes import Kind
from grader.proofs.search.effort import DEEP, QUICK
from grader.proofs.search.knowledge import Knowledge
from grader.proofs.search.sources import Weight, majors
from grader.proofs.sketches import pieces
from grader.proofs.steps import Status


def close_half(walk: Walk, induction: Induction) -> None:
    """Of a half that shows its claim, only the claim is kept."""
    scopes, depth = walk.scopes, induction.depth + 1
    if (
        induction.at
        and any(each.results for each in scopes.frames[depth:])
        and scopes.frames[depth].kind is Kind.INDUCTION
    ):
        claim = substituted(induction.claim, {induction.variable: induction.at})
        if proof := walk.from_last_steps(scopes.known_at(depth), claim):
            rule = logic.generalized(proof, scopes.frames[depth].context)
            source = Claimed("a half of the induction", Weight.STATED, False, [*walk.judge.aims])
            induction.shown += (citing(rule, source),)
            del scopes.frames[depth:]
            walk.halves_done.append(len(walk.judged))
    induction.at = None
    scopes.close_from(depth)


def next_is_in_range(induction: Induction) -> Term:
    variable = induction.variable
    return substituted(induction.bounds, {variable: make("plus", variable, ONE)})


def _has_every_step(induction: Induction, known: Bounds) -> bool:
    """Whether the step's range runs from the last base case to the last value but one."""
    past_the_bases = (make("<=", each, induction.variable) for each in induction.bases)
    needed = [*conjuncts(next_is_in_range(induction)), *past_the_bases]
    known = known.given(constraints_among(needed))
    return all(map(known.entails, constraints_among(conjuncts(induction.step_bounds))))


def _base_case(walk: Walk, known: Knowledge, base: Term, induction: Induction) -> Theorem | None:
    """It needs no argument, and may be a hypothesis."""
    proof = walk.from_last_steps(known, base, induction.shown)
    if proof := proof or replace(walk.judge.prover(DEEP), allows=Only()).prove(known, base):
        return proof
    plain = walk.judge.prover(QUICK).prove(known, base)
    return plain if plain and len(majors(plain)) <= 1 else None


def finish(walk: Walk) -> None:
    """The kernel checks the induction. That each half was argued is checked here."""
    if not (induction := walk.induction):
        return
    walk.induction, judge, scopes = None, walk.judge, walk.scopes
    close_half(walk, induction)
    if any(each.status.is_a_fault or each.status is Status.UNPROVED for each in walk.steps):
        scopes.learn(0, admitted(scopes.frames[0].context, walk.task.goal))
        return  # the proof cannot be correct, so nothing hangs on the rest
    known, claim = scopes.known_at(0), implies(induction.bounds, induction.claim)
    base, onward, _ = logic.induction(induction.first, induction.variable, claim)
    gaps = (added(linear(x) or (), linear(induction.first) or (), -1) for x in induction.bases)
    if not any(known.algebra.bounds.entails(Constraint(gap, "=")) for gap in gaps):
        return
    if not _has_every_step(induction, known.algebra.bounds):
        return
    known = known.adding([*induction.shown, *scopes.doubted_at(0)])
    start = _base_case(walk, known, base, induction)
    rest = walk.joined_up(known, onward, induction.shown, must_be_stated=False)
    if start and rest:
        whole = logic.by_induction(
            known.context, induction.first, induction.variable, claim, [start, rest]
        )
        sketches = [*map(walk.task.sketch, pieces(walk.task.goal)), *judge.aims]
        walk.by_induction = citing(whole, Claimed("the induction", Weight.STATED, False, sketches))
        scopes.learn(0, walk.by_induction)
