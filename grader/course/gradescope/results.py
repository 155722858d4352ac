"""results.json. Every string in it is declared to be plain text.

Gradescope has no mark that waits: a test without a score adds nothing to the total. So such a test
says that in its name, and has a key that the instructor can search a whole class for.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grader.course.gradescope.receipt import Check
from grader.course.gradescope.settings import Visibility
from grader.exercises.results import PartResult, Result, Verdict
from grader.notation.typeset import to_text
from grader.reports.plain import marks, mistake_title, visible
from grader.reports.proofs import rows_of
from grader.words import counted

NEEDS_A_PERSON = "NEEDS A PERSON"

_MOST_CHARACTERS = 20_000
_OPENING = "The checks on reading say how your answers were read, not whether they are right."
_WHEN: dict[Visibility, str] = {
    "after_published": "Marks and feedback come when your instructor publishes them.",
    "after_due_date": "Marks and feedback come after the due date.",
    "visible": "Marks and feedback follow.",
    "hidden": "Marks and feedback are not shown here.",
}

Test = dict[str, object]


@dataclass(frozen=True)
class Results:
    """`checks` show at once, and are settled before anything is marked."""

    checks: Sequence[Check]
    visibility: Visibility
    student: str

    def as_json(self, result: Result) -> bytes:
        at_once = [_test(*check, visibility="visible") for check in self.checks]
        marked = [_part(label, part, self.visibility) for label, part in result.parts.items()]
        return json.dumps(
            {
                "score": result.score,
                "output": f"{_OPENING} {_WHEN[self.visibility]}",
                "output_format": "text",
                "visibility": self.visibility,
                "stdout_visibility": "hidden",
                "tests": [self._total(result), *at_once, *marked],
            },
            indent=1,
        ).encode()

    def _total(self, result: Result) -> Test:
        # By older docs, only a test that will be shown some day keeps the total from showing.
        when = "after_published" if self.visibility == "hidden" else self.visibility
        total = f"{marks(result.score)} of {marks(result.max_score)}"
        waiting = {k: part for k, part in result.parts.items() if part.verdict.is_pending}
        if not waiting:
            return _test(f"Total: {total}", True, "Every answer was marked.", when)
        points = marks(sum(part.max_score for part in waiting.values()))
        name = f"{NEEDS_A_PERSON}: {total} so far, with {counted(len(waiting), 'answer')} unmarked"
        text = (
            f"Not marked: {', '.join(waiting)}. Gradescope's total leaves out the {points} that "
            "can be earned there, and is not final until a person has marked these, and looked at "
            "any answers that follow from them. If nobody has, tell your instructor."
        )
        return _test(name, False, text, when) | {"extra_data": {"needs_a_person": self.student}}


def _part(label: str, result: PartResult, when: Visibility) -> Test:
    text = "\n".join(_feedback(result))
    if result.verdict.is_pending:
        name = f"{label}: {NEEDS_A_PERSON}, for up to {marks(result.max_score)}"
        return _test(name, False, f"This is not marked yet, and is not a zero.\n{text}", when)
    passed = result.verdict in (Verdict.CORRECT, Verdict.DROPPED)
    scores = {"score": result.score, "max_score": result.max_score}
    return _test(f"{label}: {result.verdict}", passed, text, when) | scores


def _feedback(result: PartResult) -> Iterator[str]:
    yield from (f"{mistake_title(name)}." for name in result.mistakes)
    yield result.feedback
    for row in (row for row in rows_of(result.steps) if row.complaint):
        yield f"Line {row.step.line}: {row.step.text}\n  {row.complaint}"
        if (found := row.step.counterexample) and found.values:
            yield f"  These values break it: {'; '.join(map(to_text, found.values))}"
    if result.verdict != Verdict.BLANK and result.typed:
        yield f"\nYou typed:\n{result.typed}"


def _test(name: str, passed: bool, text: str, visibility: Visibility) -> Test:
    return {
        "name": visible(name),
        "name_format": "text",
        "status": "passed" if passed else "failed",
        "output": visible(text[:_MOST_CHARACTERS] + "…" * (len(text) > _MOST_CHARACTERS)),
        "output_format": "text",
        "visibility": visibility,
    }
