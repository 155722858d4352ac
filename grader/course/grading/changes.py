"""Whose marks differ from those of the run before, and why."""

from collections.abc import Iterator, Sequence

from grader.course.grading.earlier import Stored, StoredPart
from grader.exercises.results import Verdict
from grader.reports.plain import marks
from grader.reports.records import Change

_ABSENT, _PENDING = "absent", "pending"


def change(before: Stored | None, after: Stored | None) -> Change | None:
    if before and after:
        reasons = [*_reasons(before, after)]
        return Change(after.student, _mark(before), _mark(after), reasons) if reasons else None
    if after:
        return Change(after.student, _ABSENT, _mark(after), ["a new submission"])
    return Change(before.student, _mark(before), _ABSENT, ["no submission now"]) if before else None


def _reasons(before: Stored, after: Stored) -> Iterator[str]:
    altered: list[str] = []  # the labels so far whose answers now stand for something else
    for label in before.parts | after.parts:
        then, now = before.parts.get(label), after.parts.get(label)
        if _mark(then) != _mark(now):
            yield f"{label}: {_mark(then)} → {_mark(now)}, as {_cause(label, then, now, altered)}"
        if then and now and (then.answer, then.decision) != (now.answer, now.decision):
            altered.append(label)


def _cause(
    label: str, then: StoredPart | None, now: StoredPart | None, altered: Sequence[str]
) -> str:
    if not then or not now:
        return "the part is new" if now else "the part is gone"
    if (then.verdict == Verdict.DROPPED) != (now.verdict == Verdict.DROPPED):
        return f"the part is {'no longer ' * (then.verdict == Verdict.DROPPED)}dropped"
    if then.decision != now.decision and now.decision:
        return now.decision
    if then.answer != now.answer:
        return "the answer is a new one"
    if then.decision != now.decision:
        return "the decision on it is withdrawn, or no longer fits"
    if then.max_score != now.max_score and then.verdict == now.verdict:
        return "its points have changed"
    if now.verdict.is_pending:
        return f"it needs a person: {now.feedback}"
    problem = label.rpartition(".")[0]
    sources = [each for each in altered if each.rpartition(".")[0] == problem]
    if sources:
        cause = f"it is marked again after {sources[-1]}"
    else:
        was_pending = then.verdict.is_pending
        cause = "it can now be marked" if was_pending else "the key or its rules changed"
    return f"{cause} ({', '.join([now.verdict, *now.mistakes])})"


def _mark(part: StoredPart | Stored | None) -> str:
    if not part:
        return _ABSENT
    mark = f"{marks(part.score)}/{marks(part.max_score)}"
    if isinstance(part, Stored):
        return mark + " so far" * bool(part.pending)
    return _PENDING if part.verdict.is_pending else mark
