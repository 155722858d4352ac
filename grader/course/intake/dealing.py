"""Which variant of each problem a submission answers."""

from grader.course.intake.submissions import Submission
from grader.course.record import Record, record_path
from grader.exercises.assignment import Assignment
from grader.exercises.errors import ProblemError, suggestion
from grader.exercises.problem import Problem
from grader.reports.records import Fault


class Dealer:
    def __init__(self, assignment: Assignment, record: Record) -> None:
        self._assignment, self._record = assignment, record

    @property
    def caveat(self) -> str:
        if self._record.sheets or not self._assignment.varies_by_student:
            return ""
        return (
            f"There is no record of a handout ({record_path(self._assignment.path).name}), so each "
            "student was marked on the numbers that their id draws, and no id could be checked."
        )

    def variants(self, submission: Submission) -> dict[str, Problem | None]:
        """The student's own draws. One that cannot be had is None, and its parts are withheld."""
        if not self._assignment.varies_by_student:
            return {}
        random = [problem for problem in self._assignment.problems if problem.is_random]
        if self._record.sheets and not self._record.sheet_for(submission.drawn_for):
            _withhold(submission, self._no_sheet(submission.drawn_for), *random)
            return dict.fromkeys(problem.id for problem in random)
        return {problem.id: self._variant(problem, submission) for problem in random}

    def _variant(self, problem: Problem, submission: Submission) -> Problem | None:
        try:
            return problem.variant(self._assignment.seed_for(submission.drawn_for))
        except ProblemError as error:
            cause = f"‘{problem.id}’ has no key for these numbers: {error.cause}."
            _withhold(submission, cause, problem)
            return None

    def _no_sheet(self, student: str) -> str:
        nearest = suggestion(student, (sheet.student for sheet in self._record.sheets.values()))
        cause = f"No sheet was handed to ‘{student}’, so their numbers are unknown."
        return f"{cause} {nearest}".strip()


def _withhold(submission: Submission, cause: str, *problems: Problem) -> None:
    labels = [f"{problem.id}.{name}" for problem in problems for name in problem.parts]
    if not submission.withheld.keys() >= set(labels):
        submission.report(Fault(submission.sources[0], cause), labels)
