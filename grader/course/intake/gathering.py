"""Everything that was handed in, as one submission for each student, and the account of it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from grader.course.intake.accounting import absences, entries, set_aside
from grader.course.intake.addresses import logins_of_addresses, notice_of
from grader.course.intake.attempts import Attempt, State
from grader.course.intake.canvas import canvas_users
from grader.course.intake.choosing import Choice, choose
from grader.course.intake.claims import settle_claims
from grader.course.intake.dealing import Dealer
from grader.course.intake.gradebook import Gradebook
from grader.course.intake.ids import Kind
from grader.course.intake.inbox import read_files
from grader.course.intake.labels import Labels
from grader.course.intake.ledger import Entry
from grader.course.intake.moodle import moodle_feedback
from grader.course.intake.owners import Owners
from grader.course.intake.people import People, handed_sheets
from grader.course.intake.person import Person
from grader.course.intake.roster import read_roster
from grader.course.intake.submissions import Submission
from grader.course.record import Record
from grader.exercises.assignment import Assignment
from grader.words import folded


@dataclass(frozen=True)
class Intake:
    submissions: list[Submission] = field(default_factory=list)
    ledger: list[Entry] = field(default_factory=list)
    rows: dict[int, str] = field(default_factory=dict)  # the student on each gradebook line
    feedback: dict[str, str] = field(default_factory=dict)  # the LMS's name for each one's report
    ids: dict[str, list[str]] = field(default_factory=dict)  # all that are known of each student
    notices: list[str] = field(default_factory=list)


def take_in(
    files: Sequence[Path],
    assignment: Assignment,
    record: Record,
    *,
    roster: Path | None = None,
    gradebook: Gradebook | None = None,
) -> Intake:
    """Raises `ProblemError` for a fault in the roster, and `WrongCall` for a refused download."""
    labels, dealer, intake = Labels(assignment), Dealer(assignment, record), Intake()
    listed = read_roster(roster).people if roster else []
    slots = gradebook.slots if gradebook else {}
    booked = [slot.person for slot in slots.values()]
    known = [*handed_sheets(record), *listed, *booked]
    attempts = read_files(files, labels, canvas_users(known))
    intake.ledger.extend(set_aside(each) for each in attempts if each.state == State.ASIDE)
    attempts = [each for each in attempts if each.state != State.ASIDE]
    senders = (Person(x.ids or {Kind.ANY: x.says}, x.submission.name) for x in attempts)
    if dealer.caveat:
        intake.notices.append(dealer.caveat)
    if logins := logins_of_addresses([*known, *senders]):
        intake.notices.append(notice_of(logins))
    people = People(record, logins)
    owners = Owners(people, attempts, listed, booked)
    ids = _distinct_ids(people, owners.attempts)
    choices = {
        person: _choice(made, person, ids[person], owners.doubts, labels.all)
        for person, own in owners.attempts.items()
        if (made := [each for each in own if each.state != State.ABSENT])
    }
    claimed = settle_claims(choices, owners.search, labels.all)
    _forget_shared_senders([each.submission for each in choices.values()])
    for person, student in sorted(ids.items(), key=lambda each: folded(each[1])):
        slot = slots[person.lines[0]] if person.lines else None
        own = owners.attempts.get(person, [])
        intake.rows.update(dict.fromkeys(person.lines, student))
        intake.ids[student] = [
            *person.ids.values(),
            *(x for each in own for x in each.ids.values()),
        ]
        if choice := choices.get(person):
            dealer.withhold_unknown(choice.submission)
            intake.submissions.append(choice.submission)
            intake.ledger.extend(entries(choice, slot, assignment.due))
            if name := _feedback_name(person, choice.counted or own):
                intake.feedback[student] = name
        is_present = bool(choice) or person in claimed
        intake.ledger.extend(absences(person, student, own, slot, is_present=is_present))
    return intake


def _distinct_ids(
    people: People, attempts: Mapping[Person, Sequence[Attempt]]
) -> dict[Person, str]:
    """Canvas's user 1042 must not be taken for whoever was handed a sheet as 1042."""
    ids, taken = dict[Person, str](), set[str]()
    everyone = people.all | dict.fromkeys(attempts)
    for person in sorted(everyone, key=lambda x: (not x.was_handed, not x.id, x not in attempts)):
        kind = next((kind for kind in Kind if kind in person.ids), Kind.ANY)
        own = attempts.get(person)
        student = person.id or (own[0].submission.student if own else person.ids[kind])
        while folded(student) in taken:
            student = f"{kind}-{student}"
        taken.add(folded(student))
        ids[person] = student
    return ids


def _choice(
    attempts: Sequence[Attempt],
    person: Person,
    student: str,
    doubts: Mapping[Attempt, str],
    labels: Sequence[str],
) -> Choice:
    submission = (choice := choose(attempts, student, labels)).submission
    submission.student, submission.name = student, person.name or attempts[0].submission.name
    senders = (f"{k} {each.ids[k]}" for k in Kind for each in attempts if k in each.ids)
    submission.sender = next(senders, f"{Kind.ANY} {attempts[0].says}" * bool(attempts[0].says))
    for cause in dict.fromkeys(doubts[each] for each in attempts if each in doubts):
        submission.dispute(cause, labels)
    return choice


def _forget_shared_senders(submissions: Sequence[Submission]) -> None:
    """A decision follows its sender, so an address that two students gave must not be one."""
    uses = Counter(each.sender for each in submissions)
    for each in (each for each in submissions if uses[each.sender] > 1):
        each.sender = ""


def _feedback_name(person: Person, attempts: Sequence[Attempt]) -> str:
    if uploads := [each.upload for each in attempts if each.upload]:
        return max(uploads, key=lambda each: each.attachment).feedback
    number = person.ids.get(Kind.PARTICIPANT, "") if person.lines else ""
    return number and moodle_feedback(person.name, number.rpartition(" ")[2])
