"""Writing the ledger: what became of each of one student's files and rows."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from grader.course.intake.attempts import Attempt, State
from grader.course.intake.choosing import Choice
from grader.course.intake.gradebook import Slot
from grader.course.intake.ledger import Entry, Status
from grader.course.intake.person import Person

_MOST_CAUSES = 3


def entries(choice: Choice, slot: Slot | None, due: datetime | None) -> Iterator[Entry]:
    """Also marks the submission as late, if its time or the worksheet says so."""
    submission, timing = choice.submission, [*_timing(choice, slot, due)]
    submission.late |= any(is_late for is_late, _ in timing)
    notes = [note for _, note in timing] + ["It has no answers."] * submission.is_empty
    who = submission.student, submission.name
    marked = Status.LATE if submission.late else Status.GRADED
    for each in choice.counted:
        causes = [*dict.fromkeys(_causes(each, choice))][:_MOST_CAUSES]
        note = " ".join([*causes, *["It is late."] * bool(causes and submission.late), *notes])
        yield Entry(Status.UNREADABLE if causes else marked, *who, each.source, note)
    for each, why in choice.passed_over.items():
        yield Entry(Status.DUPLICATE, *who, each.source, why)


def _causes(attempt: Attempt, choice: Choice) -> Iterator[str]:
    """Why some of this file is left for a person. A scan beside it is no cause."""
    whole, own = choice.submission, attempt.submission
    is_all = whole.disputed or len(choice.counted) == 1
    blank = [] if is_all else own.unanswered(whole.withheld)
    yield from (cause for label, cause in whole.withheld.items() if label not in blank)
    yield from own.withheld.values()


def _timing(choice: Choice, slot: Slot | None, due: datetime | None) -> Iterator[tuple[bool, str]]:
    """What there is to note, each with whether it makes the work late."""
    for stamp in (each.stamp for each in choice.counted if each.stamp):
        if due and (is_late := stamp.is_after(due)) is not False:
            verdict = "is after" if is_late else "cannot be compared with"
            yield bool(is_late), f"Its time, ‘{stamp.text:.40}’, {verdict} ‘due’."
    if slot and (slot.is_late or slot.is_a_draft):
        yield slot.is_late, f"Moodle has it as ‘{slot.status}’."


def set_aside(worksheet: Attempt) -> Entry:
    return Entry(Status.UNREADABLE, "", "", worksheet.source, worksheet.submission.faults[0].cause)


def absences(
    person: Person, student: str, own: Sequence[Attempt], slot: Slot | None, *, is_present: bool
) -> Iterator[Entry]:
    rows = [each.source for each in own if each.state == State.ABSENT]
    status = Status.DUPLICATE if is_present else Status.MISSING
    for row in rows:
        yield Entry(status, student, person.name, row, "This row has no attempt.")
    if not (is_present or rows):
        note = f"Moodle has them as ‘{slot.status}’." if slot and slot.status else ""
        yield Entry(Status.MISSING, student, person.name, person.source, note)
