"""Everything that was handed in, as one submission for each student."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.course.intake.gradebook import Gradebook
from grader.course.intake.ids import Kind
from grader.course.intake.inbox import read_file
from grader.course.intake.labels import Labels
from grader.course.intake.ledger import Entry, Status
from grader.course.intake.people import People
from grader.course.intake.roster import read_roster
from grader.course.intake.submissions import Submission, by_student
from grader.course.record import Record
from grader.exercises.assignment import Assignment


@dataclass(frozen=True)
class Intake:
    submissions: list[Submission]
    ledger: list[Entry]
    rows: Mapping[int, str]  # the student on each line of the gradebook


def take_in(
    files: Sequence[Path],
    assignment: Assignment,
    record: Record,
    *,
    roster: Path | None = None,
    gradebook: Gradebook | None = None,
) -> Intake:
    labels, people = Labels(assignment), People(record)
    people.join(read_roster(roster).people if roster else [])
    lines = gradebook.people if gradebook else {}
    listed = dict(zip(lines, people.join([*lines.values()]), strict=True))
    read = (each for file in files for each in read_file(file, labels))
    submissions = by_student(read, labels.all)
    search = people.search([{Kind.ANY: each.student} for each in submissions])
    found = ((search.one(Kind.ANY, each.student), each.student) for each in submissions)
    present = {persons[0]: student for persons, student in found if len(persons) == 1}
    ids = {x: present.get(x) or x.id or next(iter(x.ids.values())) for x in people.all}
    ledger = [Entry(Status.GRADED, x.student, x.name, at) for x in submissions for at in x.sources]
    ledger += [Entry(Status.MISSING, ids[x], x.name) for x in people.all if x not in present]
    return Intake(submissions, ledger, {line: ids[person] for line, person in listed.items()})
