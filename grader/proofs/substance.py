"""Which of a student's steps are real work, and whether a bare conclusion had any behind it."""

from __future__ import annotations

from grader.proofs.arguing import Claimed, own_work
from grader.proofs.kernel.statements import unfolded
from grader.proofs.kernel.terms import subterms
from grader.proofs.kernel.theorems import Theorem
from grader.proofs.moves.walk import Judged, Walk
from grader.proofs.search.sources import majors
from grader.proofs.sketches import inclusions, is_membership, pieces
from grader.proofs.steps import Status


def may_be_argued(bare: Judged, walk: Walk) -> bool:
    """Whether a person should look, before a step to the goal is called a skipped argument."""
    proof, task, aims = bare.finding.proof, walk.task, walk.judge.aims
    if proof and own_work(proof):
        return True
    if not set(bare.source.sketches) <= task.pieces.keys() | aims.keys():
        return True  # an equivalence with something else
    is_routine = proof and not majors(proof) and not inclusions(proof.claim)
    is_minor = is_routine or task.side_conditions.issuperset(bare.finding.restates)
    if is_minor and len(aims) > 1 and substantial_steps(walk):
        return True  # whether an easy part of the goal needs an argument is a matter of taste
    terms = {term for key in bare.finding.restates for term in aims[key]}
    return any(
        (not proof or _is_related(each, each.finding.proof, terms, walk)) and _is_substantial(each)
        for each in _unused(bare, walk)
        if each.finding.proof
    )


def _unused(bare: Judged, walk: Walk) -> list[Judged]:
    """The steps before it that no earlier conclusion has drawn on."""
    end, used = walk.judged.index(bare), set[object]()
    earlier = walk.judged[max((k for k in walk.halves_done if k <= end), default=0) : end]
    for each in reversed(earlier):
        is_a_conclusion = each.finding.restates and each.step.status.is_sound
        is_spent = (is_a_conclusion and each.step.line < bare.step.line) or each.source in used
        if each.finding.proof and is_spent:
            used |= {each.source, *each.finding.proof.cites}
    for each in (x for x in earlier if not x.step.text):  # a chain's ends go with its links
        cites = each.finding.proof.cites if each.finding.proof else ()
        used |= {each.source for link in cites if isinstance(link, Claimed) and link in used}
    return [each for each in earlier if each.source not in used]


def _is_related(step: Judged, proof: Theorem, terms: set[str], walk: Walk) -> bool:
    """Padding has no name of its own, no supposition or major fact, and no term of the goal."""
    names = (str(each.data) for each in subterms(proof.claim) if each.op == "named")
    return (
        any(name in walk.remembered for name in names)
        or step.source.is_from_a_supposition
        or (unfolded(proof.claim).op == "forall" and len(step.source.terms) > 2)
        or bool(majors(proof))
        or not terms.isdisjoint(step.source.terms)
    )


def _is_substantial(judged: Judged) -> bool:
    """Not a copy of a hypothesis, nor a length, a sign or a membership that is plain to see."""
    proof = judged.finding.proof
    is_a_sign = all(each.startswith("<") for each in judged.source.sketches)
    is_derived = proof and (own_work(proof) or (majors(proof) and not is_a_sign))
    is_a_membership = proof and all(map(is_membership, pieces(proof.claim)))
    is_a_glance = (len(judged.source.terms) <= 1 or is_a_membership) and not is_derived
    return judged.source.is_own_work and not is_a_glance


def substantial_steps(walk: Walk) -> int:
    proved = (x for x in walk.judged if x.step.text and x.step.status is Status.PROVED)
    sound = (x for x in proved if x.finding.proof and not x.finding.proof.has_gaps)
    return len({tuple(each.source.sketches) for each in sound if _is_substantial(each)})
