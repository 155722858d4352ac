"""Whether a proof part is sound: its theorem has a meaning and is true, and its proof passes.

The checker is imported only for a problem that has such a part.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from grader.authoring.expectations import account
from grader.authoring.findings import Finding, Variant
from grader.exercises.proof_parts import ProofPart, TheoremPart, without_comments
from grader.exercises.results import Verdict
from grader.reports.proofs import rows_of

if TYPE_CHECKING:
    from grader.proofs.auditing import Objection


def proofs_are_sound(variants: Sequence[Variant]) -> Iterator[Finding]:
    """They are the same in every variant. A fault in the theorem explains any in its proof."""
    first = variants[0]
    for part in first.problem.parts.values():
        if not isinstance(part, TheoremPart):
            continue
        if objection := _objection(part):
            key, cause, fix = objection
            yield first.fault(("parts", part.name, key), cause, fix)
        elif isinstance(part, ProofPart):
            yield from _solution_passes(first, part)
            yield from _bare_goal_fails(first, part)


def _objection(part: TheoremPart) -> Objection | None:
    from grader.proofs.auditing import objection_to

    # A flawed proof may well be of something false.
    return objection_to(part.exercise.task, must_be_true=isinstance(part, ProofPart))


def _solution_passes(variant: Variant, part: ProofPart) -> Iterator[Finding]:
    with suppress(Exception):  # marking it says what went wrong
        if part.exercise.solution_has_passed:
            return
    if (result := part.mark(part.solution)).verdict == Verdict.CORRECT:
        return
    place, cause = ("parts", part.name, "solution"), f"the solution is {account(result)}"
    fix, line = result.feedback, 1
    if row := next((each for each in rows_of(result.steps) if each.complaint), None):
        fix, line = f"{row.complaint} {row.step.counterexample or ''}".strip(), row.step.line
    if result.verdict == Verdict.REVIEW:
        fix += " Reword it, or take smaller steps."
    yield Finding(variant.scope.document.error(place, cause, fix, line - 1), place=place)


def _bare_goal_fails(variant: Variant, part: ProofPart) -> Iterator[Finding]:
    goal = " ".join(without_comments(variant.file.parts[part.name].prove).split())
    result = part.mark(f"Therefore {goal}")
    if result.verdict == Verdict.CORRECT:
        cause = "the bare ‘Therefore’ and the goal passes as a proof"
        fix = "Ask for more than is assumed, or withdraw a lemma with ‘without’."
        yield variant.fault(("parts", part.name, "prove"), cause, fix)
