"""From a proof's steps to its verdict: was the goal reached, and what is the fault or the doubt?"""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction

from grader.proofs.kernel.statements import FALSE, there_is
from grader.proofs.kernel.theorems import Theorem
from grader.proofs.models.finding import MANY, refutation
from grader.proofs.moves.walk import Judged, Walk
from grader.proofs.scopes import Kind
from grader.proofs.steps import Status, Step
from grader.proofs.substance import may_be_argued, substantial_steps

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


def concluded(walk: Walk) -> Checked:
    steps, mistakes = walk.steps, dict[str, str]()
    for step in (each for each in steps if each.status.is_a_fault and not each.is_in_doubt):
        mistakes.setdefault(_MISTAKES[step.status], _said(step))
    if mistakes:
        return _faulted(walk, mistakes)
    bare = [x for x in walk.judged if x.finding.status is Status.TOO_LARGE and x.finding.restates]
    for step in steps:
        if not step.status.is_sound and not any(step is each.step for each in bare):
            return Checked(steps, doubt=_said(step))
    if (theorem := _closing(walk, is_strict=True)) and all(each.finding.proof for each in bare):
        for each in bare:  # it was stated first, and argued afterwards
            each.step.status, each.step.note = Status.PROVED, ""
        return Checked(steps, theorem)
    return _stated_too_soon(walk, bare[0]) if bare else _short_of_the_goal(walk)


def broken_off(walk: Walk) -> Checked:
    """Even a fault that was found gets no mark, since the credit depends on the rest."""
    doubt = f"The checker reached its limit on the work for one proof, at line {walk.line}."
    return Checked(walk.steps, doubt=doubt)


def _stated_too_soon(walk: Walk, bare: Judged) -> Checked:
    line = bare.step.line
    if may_be_argued(bare, walk):
        return Checked(walk.steps, doubt=f"Line {line} reaches the goal in too large a step.")
    words = f"Line {line} states the goal without the argument for it."
    return _faulted(walk, {"skipped-argument": words})


def _short_of_the_goal(walk: Walk) -> Checked:
    if walk.doubts:
        return Checked(walk.steps, doubt=walk.doubts[0])
    if _closing(walk, is_strict=False) or _may_rest_on_a_choice(walk) or _may_be_indirect(walk):
        doubt = "Every step holds, but the checker could not join them up to the goal."
        return Checked(walk.steps, doubt=doubt)
    words = "Every step holds, but they do not add up to what was to be shown."
    if open_ := [x for x in walk.scopes.frames if x.kind.is_conditional and not x.is_done]:
        words += f" What line {open_[-1].line} supposes is never discharged."
    return _faulted(walk, {"goal-not-reached": words})


def _faulted(walk: Walk, mistakes: dict[str, str]) -> Checked:
    return Checked(walk.steps, mistakes=mistakes, credit=_credit(walk))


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
    theorem = walk.joined_up(known, walk.task.goal, shown, must_be_stated=is_strict)
    is_whole = theorem and not theorem.has_gaps and theorem.context is walk.task.context
    return theorem if theorem and is_whole and theorem.proves(walk.task.goal) else None


def _may_be_indirect(walk: Walk) -> bool:
    """A contradiction may follow from the student's work, though the search found it without."""
    absurd = (x for x in walk.judged if x.finding.proof and x.finding.proof.claim is FALSE)
    return any(not each.source.is_own_work for each in absurd) and substantial_steps(walk) > 0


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


def _credit(walk: Walk) -> Fraction:
    """Half, times the share that the verified steps are of the student's or the author's."""
    good = substantial_steps(walk)
    bad = max(sum(not step.status.is_sound for step in walk.steps), 1)
    share = Fraction(good, max(good + bad, walk.judge.yardstick.steps_due))
    return Fraction(int(20 * MOST_CREDIT * share), 20)
