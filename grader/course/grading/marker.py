"""One student's submission to all that the output needs of it. This is the work of a worker."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple

from grader.course.grading.decisions import Decision
from grader.course.grading.grades import grades_row, results_line
from grader.course.grading.rulings import Rulings, Work
from grader.course.intake.dealing import Dealer
from grader.course.intake.submissions import Submission
from grader.course.parcels import Parcel
from grader.course.record import Record
from grader.exercises.assignment import Assignment
from grader.exercises.errors import ProblemError
from grader.exercises.proof_parts import ProofPart
from grader.exercises.results import Result
from grader.files import PACKAGE
from grader.reports.overview import Standing
from grader.reports.records import Fault, Marked
from grader.reports.student import Reporter
from grader.reports.tallies import Gist

_PROOF_EFFORT, _VARIANT_EFFORT = 100, 15  # in plain answers


class Task(NamedTuple):
    submission: Submission
    report: str  # its path from the output folder
    lost: Mapping[str, str] = {}  # the labels whose answers must not be tried, with the cause


class Outcome(NamedTuple):
    standing: Standing
    gists: Sequence[Gist]
    faults: Sequence[Fault]
    decisions: Sequence[int]  # the numbers of those that fit
    row: Sequence[str]  # of grades.csv
    line: str  # of results.json
    report: bytes


@dataclass(eq=False)
class Marker:
    assignment: Assignment
    record: Record
    decisions: Sequence[Decision]
    solutions: bool = False
    with_reports: bool = True

    def __post_init__(self) -> None:
        self.dealer, self.rulings = Dealer(self.assignment, self.record), Rulings(self.decisions)
        parts = self.assignment.parts
        self._proofs = [label for label, part in parts.items() if isinstance(part, ProofPart)]
        random = sum(problem.is_random for problem in self.assignment.problems)
        self._effort = len(parts) + _VARIANT_EFFORT * random * self.assignment.varies_by_student

    def __reduce__(self) -> tuple[object, ...]:
        """Keys cannot be pickled, so a worker that is no fork of ours derives its own."""
        rest = self.record, self.decisions, self.solutions, self.with_reports
        return _unpacked, (Parcel.of(self.assignment), _edition(self.assignment), *rest)

    @cached_property
    def _reporter(self) -> Reporter:
        return Reporter(self.assignment, solutions=self.solutions)

    def proofs_in(self, submission: Submission) -> int:
        return sum(bool(submission.answers.get(label)) for label in self._proofs)

    def effort(self, submission: Submission) -> int:
        return self._effort + _PROOF_EFFORT * self.proofs_in(submission)

    def check(self, submission: Submission) -> None:
        """Raises `ProblemError` if they would be marked against other givens than they had."""
        self.record.check(self.assignment, [submission.drawn_for])

    def works(self, submission: Submission) -> Iterator[Work]:
        variants = self.dealer.variants(submission)
        for problem in self.assignment.problems:
            variant = variants.get(problem.id, problem)
            yield Work(submission, variant or problem, has_own_numbers=variant is not None)

    def mark(self, task: Task) -> Outcome:
        self.check(submission := task.submission)
        result, variants, decided, fitting = Result({}), {}, dict[str, str](), []
        for work in self.works(submission):
            by_name, numbers = self.rulings.on(work)
            result.parts |= work.graded(by_name, task.lost)
            variants[work.problem.id] = work.problem if work.has_own_numbers else None
            decided |= {work.label(name): str(each) for name, each in by_name.items()}
            fitting += numbers
        student, faults = submission.student, submission.faults
        marked = Marked(student, submission.sources, faults, result, task.report, variants)
        report = self._reporter.report(marked).encode() if self.with_reports else b""
        row, line = grades_row(marked), results_line(marked, decided, late=submission.late)
        gists = [*map(Gist.of, result.parts.values())]
        return Outcome(Standing.of(marked), gists, faults, fitting, row, line, report)


def _unpacked(parcel: Parcel, edition: object, *rest: Any) -> Marker:
    if _edition(assignment := parcel.opened()) != edition:
        raise ProblemError("a worker has another release of grader, or other problem files")
    return Marker(assignment, *rest)


def _edition(assignment: Assignment) -> object:
    """Our code, and each problem as it was read."""
    code = sorted(PACKAGE.rglob("*.py"), key=lambda path: path.parts)
    release = sha256(b"".join(path.read_bytes() for path in code)).digest()
    return [release, *(each.scope.document.content for each in assignment.problems)]
