"""Everything that was handed in, as one submission for each student."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.course.intake.inbox import read_file
from grader.course.intake.labels import Labels
from grader.course.intake.submissions import Submission, by_student
from grader.course.record import Record
from grader.exercises.assignment import Assignment


@dataclass(frozen=True)
class Intake:
    submissions: list[Submission]


def take_in(files: Sequence[Path], assignment: Assignment, record: Record) -> Intake:
    labels = Labels(assignment)
    read = (each for file in files for each in read_file(file, labels))
    return Intake(by_student(read, labels.all))
