"""A judged claim becomes a fact: in which scope, and whether it is the student's own work."""

from __future__ import annotations

from functools import partial

from grader.proofs.arguing import Claimed, leans_on_a_supposition, own_work
from grader.proofs.judging import Finding, Judge
from grader.proofs.kernel.statements import FALSE, unfolded
from grader.proofs.kernel.terms import RELATIONS, Term
from grader.proofs.kernel.theorems import Theorem, admitted, citing
from grader.proofs.search.effort import AS_STATED, Work
from grader.proofs.search.knowledge import Knowledge
from grader.proofs.search.prover import Prover
from grader.proofs.search.sources import Source, Weight, sources_of
from grader.proofs.sketches import pieces
from grader.proofs.steps import Status


def record(judge: Judge, statement: Term, found: Finding, line: int) -> Claimed:
    """Later steps may use it. One that was not proved leaves a gap in them."""
    sketch, frames = judge.task.sketch, judge.scopes.frames
    sketches, terms = [*map(sketch, pieces(statement))], set[str]()
    for piece in pieces(statement):
        terms |= sketch.terms_in(piece)
    is_a_copy = partial(
        _is_a_copy,
        judge,
        statement,
        found,
        frames[found.depth].known,
        sketches,
        [*frames[found.depth].results],
    )
    source = Claimed(f"line {line}", Weight.STATED, False, sketches, terms, is_a_copy)
    if found.proof:  # work that ends in bare numbers, as in 1 = -1, has used one too
        is_absurd = not terms and statement is not FALSE and own_work(found.proof)
        source.is_from_a_supposition = is_absurd or leans_on_a_supposition(found.proof)
    depth = _settled_depth(judge, found)
    theorem = (
        found.proof
        if found.proof and not found.refutation
        else admitted(frames[depth].context, statement)
    )
    is_bare_goal = found.status is Status.TOO_LARGE and found.restates and found.proof
    if is_bare_goal:  # it saves no later step any major fact
        # The work behind one of its pieces must not pass for work on the others.
        cites = (x for x in theorem.cites if len(sketches) == 1 or not isinstance(x, Claimed))
        judge.scopes.learn(depth, citing(theorem, *cites))
        theorem = admitted(frames[depth].context, statement)
    judge.scopes.learn(depth, citing(theorem, source))
    return source


def _settled_depth(judge: Judge, found: Finding) -> int:
    """A supposition stays open unless the proof drew on what was shown under it."""
    frames, cites = judge.scopes.frames, found.proof.cites if found.proof else frozenset()
    inside = range(found.depth + 1, len(frames))
    used = max(
        (k for k in inside if any(x.cites & cites for x in frames[k].results)),
        default=found.depth,
    )
    is_general = found.proof and unfolded(found.proof.claim).op not in RELATIONS
    kept = [
        k
        for k in inside
        if k > used and frames[k].kind.is_conditional and not frames[k].is_done and not is_general
    ]
    for k in inside if not kept and used > found.depth else ():
        frames[k].is_done = True
    return kept[-1] if kept else found.depth


def _is_a_copy(
    judge: Judge,
    statement: Term,
    found: Finding,
    known: Knowledge,
    sketches: list[str],
    before: list[Theorem],
) -> bool:
    if (
        not any(sketches)
        or found.is_supposed
        or (found.restates and found.status is Status.TOO_LARGE)
    ):
        return True
    if found.proof is None or own_work(found.proof) or found.restates:
        return False
    if statement is FALSE:  # with no work before it, this only says that the goal holds
        steps = (x for each in before for x in sources_of(each) if isinstance(x, Claimed))
        return not any(each.is_from_a_supposition and each.is_own_work for each in steps)

    earlier = {source for fact in known.facts for source in fact.sources}

    def is_given(source: Source) -> bool:
        if isinstance(source, Claimed):
            return source in earlier and not source.is_own_work
        return not source.is_lemma or source.weight is not Weight.MAJOR

    hypotheses = [each for each in sources_of(found.proof) if not each.is_lemma]
    prover = Prover(judge.task.lemmas, AS_STATED, Work(200), is_given)
    return bool(hypotheses and prover.prove(known, statement))
