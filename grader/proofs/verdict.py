"""From a proof's steps to its verdict: was the goal reached, and what is the fault or the doubt?"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import takewhile

from grader.proofs.arguing import Claimed, own_work
from grader.proofs.kernel.logic import Theorem
from grader.proofs.kernel.statements import there_is, unfolded
from grader.proofs.kernel.terms import Term, subterms
from grader.proofs.models.finding import MANY, refutation
from grader.proofs.moves.walk import Judged, Walk
from grader.proofs.scopes import Kind
from grader.proofs.search.effort import DEEP, QUICK
from grader.proofs.search.sources import Weight, majors, sources_of
from grader.proofs.sketches import is_membership, pieces
from grader.proofs.steps import Status, Step

MOST_CREDIT = Fraction(1, 2)
_MISTAKES = {Status.REFUTED: "false-step", Status.ILL_FORMED: "ill-formed"}


@dataclass
class Checked:
    """A proof is correct if it has a `theorem`. With no `mistakes` either, it goes to a person."""

    steps: list[Step]
    theorem: Theorem | None = None
    mistakes: dict[str, str] = field(default_factory=dict)  # each with its explanation
    doubt: str = ""
    credit: Fraction = Fraction(0)


def concluded(walk: Walk, due: int) -> Checked:
    steps, open_ = (
        walk.steps,
        [x for x in walk.scopes.frames if x.kind.is_conditional and not x.is_done],
    )
    mistakes: dict[str, str] = {}
    for step in (each for each in steps if each.status.is_a_fault and not each.is_in_doubt):
        mistakes.setdefault(_MISTAKES[step.status], _said(step))
    if mistakes:
        return Checked(steps, mistakes=mistakes, credit=_credit(walk, due))
    bare = [x for x in walk.judged if x.finding.status is Status.TOO_LARGE and x.finding.restates]
    doubtful = [
        x for x in steps if not x.status.is_sound and not any(x is each.step for each in bare)
    ]
    if doubtful:
        return Checked(steps, doubt=_said(doubtful[0]))
    if (theorem := _closing(walk, is_strict=True)) and all(each.finding.proof for each in bare):
        for each in bare:  # it was stated first, and argued afterwards
            each.step.status, each.step.note = Status.PROVED, ""
        return Checked(steps, theorem)
    if skipped := [*takewhile(lambda each: not _has_an_argument(each, walk), bare)]:
        words = f"Line {skipped[0].step.line} states the goal without the argument for it."
        return Checked(steps, mistakes={"skipped-argument": words}, credit=_credit(walk, due))
    if bare:
        return Checked(
            steps,
            doubt=f"Line {bare[0].step.line} reaches the goal in too large a step.",
        )
    if _closing(walk, is_strict=False) or walk.doubts or _may_rest_on_a_choice(walk):
        return Checked(
            steps,
            doubt=(
                walk.doubts
                or ["Every step holds, but the checker could not join them up to the goal."]
            )[0],
        )
    words = "Every step holds, but they do not add up to what was to be shown."
    if open_:
        words += f" What line {open_[-1].line} supposes is never discharged."
    return Checked(steps, mistakes={"goal-not-reached": words}, credit=_credit(walk, due))


def _said(step: Step) -> str:
    words = {
        Status.REFUTED: "is false",
        Status.ILL_FORMED: "has no meaning as it stands",
        Status.TOO_LARGE: "is true, but too large a step",
        Status.UNPROVED: "could be neither proved nor refuted",
        Status.UNREADABLE: "was not understood",
    }[step.status]
    doubt = ", unless text that was not understood puts it right" * (
        step.is_in_doubt and step.status.is_a_fault
    )
    return (
        f"Line {step.line} {words}{doubt}{f': {step.note}' if step.note else ''}".rstrip(".") + "."
    )


def _closing(walk: Walk, *, is_strict: bool) -> Theorem | None:
    """The goal from the student's steps alone, with nothing supposed but the exercise's own."""
    known = walk.scopes.known_at(0)
    shown = [walk.by_induction] if walk.by_induction else []
    theorem = walk.from_last_steps(known, walk.task.goal, shown) if is_strict else None
    walk.judge.renew_work()
    effort = replace(QUICK, cases=2, nesting=3) if is_strict else DEEP
    arguer = walk.judge.arguer(effort, spare=0, must_be_stated=is_strict)
    theorem = theorem or arguer.prove(known, walk.task.goal)
    is_whole = theorem and not theorem.has_gaps and theorem.context is walk.task.context
    return theorem if theorem and is_whole and theorem.proves(walk.task.goal) else None


def _has_an_argument(bare: Judged, walk: Walk) -> bool:
    """Whether some of the student's work that no conclusion has used may bear on this one."""
    if bare.finding.proof and own_work(bare.finding.proof):
        return True
    if len(walk.judge.aims) > 1 and all(
        key in walk.task.side_conditions for key in bare.finding.restates
    ):
        return True  # whether that needs an argument is a matter of taste
    if not set(bare.source.sketches) <= walk.task.pieces | walk.judge.aims.keys():
        return True  # an equivalence with something else
    is_routine = bare.finding.proof and not majors(bare.finding.proof)
    if is_routine and len(walk.judge.aims) > 1 and substantial_steps(walk):
        return True  # the easy half of an equivalence, perhaps
    earlier, used = walk.judged[: walk.judged.index(bare)], set[object]()
    for each in reversed(earlier):
        is_a_conclusion = (
            each.finding.restates and each.step.status.is_sound and each.step.line < bare.step.line
        )
        if each.finding.proof and (is_a_conclusion or each.source in used):
            used |= {each.source, *each.finding.proof.cites}
    terms = {term for key in bare.finding.restates for term in walk.judge.aims[key]}

    def may_bear(step: Judged, proof: Theorem) -> bool:
        supposed = (
            x for x in sources_of(proof) if x.weight is Weight.STATED and not isinstance(x, Claimed)
        )
        is_general = unfolded(proof.claim).op == "forall" and len(step.source.terms) > 2
        is_related = _has_a_name_of_its_own(proof.claim, walk) or (
            any(supposed) or is_general or majors(proof) or not terms.isdisjoint(step.source.terms)
        )
        return bool(is_related or not bare.finding.proof) and _is_substantial(step)

    unused = (each for each in earlier if each.source not in used)
    return any(may_bear(each, each.finding.proof) for each in unused if each.finding.proof)


def _has_a_name_of_its_own(claim: Term, walk: Walk) -> bool:
    names = (str(each.data) for each in subterms(claim) if each.op == "named")
    return any(name in walk.remembered for name in names)


def _is_substantial(judged: Judged) -> bool:
    """Not a copy of a hypothesis, nor a length, a sign or a membership that is plain to see."""
    proof = judged.finding.proof
    is_a_sign = all(each.startswith("<") for each in judged.source.sketches)
    is_derived = proof and (own_work(proof) or (majors(proof) and not is_a_sign))
    is_a_membership = proof and all(map(is_membership, pieces(proof.claim)))
    is_a_glance = (len(judged.source.terms) <= 1 or is_a_membership) and not is_derived
    return judged.source.is_own_work and not is_a_glance


def _may_rest_on_a_choice(walk: Walk) -> bool:
    """A `Let` can stand for a choice, whose existence the checker failed to show."""
    frames = walk.scopes.frames
    return any(
        frames[k].kind is Kind.ARBITRARY
        and each.finding.proof is not None
        and each.finding.proof.claim.free.isdisjoint(frames[k].context.symbols)
        and not frames[k].existence()
        and not refutation(
            frames[k - 1].models,
            there_is(frames[k].context.symbols, frames[k].context.supposed),
            MANY,
        )
        for each in walk.judged
        if each.finding.restates
        for k in range(1, min(each.finding.depth + 1, len(frames)))
    )


def substantial_steps(walk: Walk) -> int:
    proved = (x for x in walk.judged if x.step.text and x.step.status is Status.PROVED)
    sound = (x for x in proved if x.finding.proof and not x.finding.proof.has_gaps)
    return len({tuple(each.source.sketches) for each in sound if _is_substantial(each)})


def _credit(walk: Walk, due: int) -> Fraction:
    """Half, times the share that the verified steps are of the student's or the author's."""
    good = substantial_steps(walk)
    bad = max(sum(not step.status.is_sound for step in walk.steps), 1)
    share = Fraction(good, max(good + bad, due))
    return Fraction(int(20 * MOST_CREDIT * share), 20)
