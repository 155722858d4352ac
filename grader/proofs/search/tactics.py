"""Moves beyond calculation: taking cases, comparing sums term by term, and finding witnesses."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, islice
from typing import TYPE_CHECKING

from grader.meter import CHECKING
from grader.proofs.kernel import logic
from grader.proofs.kernel.indices import Constraint, added, linear
from grader.proofs.kernel.statements import (
    between,
    equal,
    for_all,
    implies,
    inner,
    opened,
    times,
    unfolded,
)
from grader.proofs.kernel.terms import (
    ONE,
    OUTCOMES,
    SCALAR,
    ZERO,
    Sort,
    Symbol,
    Term,
    bare,
    make,
    substituted,
)
from grader.proofs.kernel.theorems import Context, Theorem
from grader.proofs.search.instances import Terms
from grader.proofs.search.knowledge import Knowledge
from grader.proofs.search.occurrences import bindings, occurrences

if TYPE_CHECKING:
    from grader.proofs.search.prover import Prover

_MOST_CHOICES = 3
_MOST_WITNESSES = 12


def choices(prover: Prover, known: Knowledge, goal: Term, of_indices: bool) -> Iterator[Theorem]:
    """Disjunctions worth splitting: those that are known, then whether two indices are equal."""
    stated = (x for x in prover.relevant(known, goal)[::-1] if x.theorem.claim.op == "or")
    usable = (x for x in stated if x.theorem.claim.args and not x.theorem.variables)
    proved = (prover.discharged(known, each, wholly=True) for each in usable)
    yield from islice(filter(None, proved), _MOST_CHOICES)
    for i, j in islice(_unsettled_indices(known, goal), _MOST_CHOICES * of_indices):
        if either := prover.prove(known, make("or", equal(i, j), make("!=", i, j))):
            yield either


def _unsettled_indices(known: Knowledge, goal: Term) -> Iterator[tuple[Term, Term]]:
    """An index in the goal, and another there or a bound that it may just reach."""
    found = [
        x.term for x in occurrences(goal) if not x.indices and x.term.op in ("member", "power")
    ]
    indices = list(dict.fromkeys(each.args[1] for each in found))
    edges = (x.theorem.claim for x in known.facts[::-1] if not x.theorem.variables)
    limits = (x.args for x in edges if x.op == "<=" and not {*x.args}.isdisjoint(indices))
    for i, j in (*combinations(indices, 2), *limits):
        if (one := linear(i)) is not None and (other := linear(j)) is not None:
            gap, bounds = added(one, other, -1), known.algebra.bounds
            if not any(bounds.entails(Constraint(gap, sign)) for sign in ("=", "!=")):
                yield i, j


def termwise(prover: Prover, known: Knowledge, goal: Term) -> Theorem | None:
    """Real arithmetic cannot see under a sum, so the terms are compared first."""
    form, index = unfolded(goal), Symbol("j", Sort.INTEGER)
    sums = [side for side in map(bare, form.args) if side.op == "sum"]
    if not sums or not all(bare(side) in sums or side is ZERO for side in form.args):
        return None
    if form.op == "=" and sums[0].args[2] is OUTCOMES:  # equal means are seldom equal outcomes
        return None
    sides = (
        side if side is ZERO else substituted(side.args[3], {side.variable: index})
        for side in map(bare, form.args)
    )
    inside = between(sums[0].args[1], index, sums[0].args[2])
    each_term = prover.prove(known, for_all([index], implies(inside, make(form.op, *sides))))
    return each_term and prover.with_effort(is_deep=False).prove(known.adding([each_term]), goal)


def witnesses(prover: Prover, known: Knowledge, goal: Term) -> Theorem | None:
    """From objects that are known to exist, or else from terms at hand."""
    quick = prover.with_effort(is_deep=False)
    wanted = opened(bare(goal))[0][0]
    for fact in prover.relevant(known, goal)[::-1]:
        claim = fact.theorem.claim
        if claim.op != "exists" or fact.theorem.variables or claim.variable.shape != wanted.shape:
            continue
        if existence := prover.discharged(known, fact, wholly=True):
            context = Context(known.context, *opened(claim))
            inside = known.without(fact.theorem).entering(context)
            if proof := _guessed(quick, inside, goal, context.symbols):
                rule = logic.generalized(proof, context)
                return logic.without_witness(known.context, existence, rule)
    return _guessed(quick, known, goal, ())


def _guessed(
    prover: Prover, known: Knowledge, goal: Term, likely: tuple[Symbol, ...]
) -> Theorem | None:
    claim = bare(goal)
    if claim.op != "exists":
        return prover.prove(known, goal)
    for value in islice(_candidates(known, claim, likely), _MOST_WITNESSES):
        if prover.work.is_spent:
            break
        CHECKING.charge(10 * claim.size)
        rest = tuple(each for each in likely if each is not value)
        if proof := _guessed(
            prover, known, substituted(claim.args[1], {claim.variable: value}), rest
        ):
            return logic.witnessed(known.context, goal, value, proof)
    return None


def _candidates(known: Knowledge, claim: Term, likely: tuple[Symbol, ...]) -> Iterator[Term]:
    wanted, (_, body) = claim.variable, opened(claim)
    stated = (each for fact in known.facts[::-1] for each in fact.occurrences)
    found = Terms([*occurrences(body), *stated]).values
    CHECKING.charge(200 + 10 * (claim.size + len(found)))
    terms = [x.term for x in found if not x.indices and x.term.free <= known.context.mentioned]

    def fits(term: Term) -> bool:
        return term.shape == wanted.shape and bindings(wanted, term, [wanted], {}) is not None

    yield from filter(fits, likely)
    if likely:
        return
    vectors = [term for term in terms if term.shape.kind == (True, False)]
    if wanted.span and wanted.shape == SCALAR:
        yield from _coordinates(vectors)
    yield from filter(fits, terms)
    if wanted.shape == SCALAR and not wanted.span:
        yield from (ZERO, ONE)
    if wanted.shape.rows and not wanted.shape.columns and not wanted.span:
        yield make("axis", wanted.shape.rows, ONE)
    for vector in filter(fits, vectors):
        yield times(make("reciprocal", make("norm", vector)), vector)


def _coordinates(vectors: list[Term]) -> Iterator[Term]:
    """A vector's inner products with a family, which may be an orthonormal one."""
    index = Symbol("j", Sort.INTEGER)
    families = [each for each in vectors if isinstance(each, Symbol) and each.span]
    for vector in (each for each in vectors if each not in families):
        for family in (each for each in families if each.shape == vector.shape):
            yield make("family", index, inner(make("member", family, index), vector))
