"""Which variant of each problem a submission answers."""

from bisect import bisect
from collections.abc import Iterator
from functools import cached_property

from grader.course.intake.ids import LMS_KINDS, Kind
from grader.course.intake.numbers import withhold_doubtful_numbers
from grader.course.intake.submissions import Submission
from grader.course.record import Record, record_path
from grader.exercises.assignment import Assignment
from grader.exercises.errors import ProblemError, suggestion
from grader.exercises.problem import Problem
from grader.reports.records import Fault
from grader.words import folded

_NEIGHBOURS = 5


class Dealer:
    def __init__(self, assignment: Assignment, record: Record) -> None:
        self._assignment, self._record = assignment, record
        random = [problem for problem in assignment.problems if problem.is_random]
        self._varying = random if assignment.varies_by_student else []

    @property
    def caveat(self) -> str:
        if self._record.sheets or not self._assignment.varies_by_student:
            return ""
        return (
            f"There is no record of a handout ({record_path(self._assignment.path).name}), so each "
            "student was marked on the numbers that their id draws, and no id could be checked."
        )

    def variants(self, submission: Submission) -> dict[str, Problem | None]:
        """The student's own draws. One that cannot be had is None, and its parts are withheld.

        So is a number whose mark on that draw a spreadsheet may have changed.
        """
        variants = self._draws(submission)
        for problem in self._assignment.problems if submission.numbers else ():
            if variant := variants.get(problem.id, problem):
                withhold_doubtful_numbers(submission, variant)
        return variants

    def withhold_unknown(self, submission: Submission) -> bool:
        """Whether they were handed no sheet, so that their random problems are for a person."""
        if not (self._varying and self._record.sheets):
            return False
        if is_unknown := not self._record.sheet_for(submission.drawn_for):
            _withhold(submission, self._no_sheet(submission), *self._varying)
        return is_unknown

    def _draws(self, submission: Submission) -> dict[str, Problem | None]:
        if self.withhold_unknown(submission):
            return dict.fromkeys(problem.id for problem in self._varying)
        return {problem.id: self._variant(problem, submission) for problem in self._varying}

    def _variant(self, problem: Problem, submission: Submission) -> Problem | None:
        try:
            return problem.variant(self._assignment.seed_for(submission.drawn_for))
        except ProblemError as error:
            cause = f"‘{problem.id}’ has no key for these numbers: {error.cause}."
            _withhold(submission, cause, problem)
            return None

    def _no_sheet(self, submission: Submission) -> str:
        """An id that a service gave has no slip in it, so the nearest one is somebody else's."""
        student, kind = submission.drawn_for, submission.sender.partition(" ")[0]
        if submission.handed_to or kind not in (*LMS_KINDS, Kind.EMAIL):
            advice = suggestion(student, self._neighbours(folded(student)))
        else:
            advice = "A --gradebook or --roster with both this id and the handout's would tell."
        return f"No sheet was handed to ‘{student}’, so their numbers are unknown. {advice}".strip()

    def _neighbours(self, student: str) -> Iterator[str]:
        """An id with one slip in it starts or ends as the right one does."""
        for step, ids in self._sorted_ids.items():
            place = bisect(ids, student[::step])
            for each in ids[max(0, place - _NEIGHBOURS) : place + _NEIGHBOURS]:
                yield self._record.sheets[each[::step]].student

    @cached_property
    def _sorted_ids(self) -> dict[int, list[str]]:
        return {step: sorted(each[::step] for each in self._record.sheets) for step in (1, -1)}


def _withhold(submission: Submission, cause: str, *problems: Problem) -> None:
    labels = [f"{problem.id}.{name}" for problem in problems for name in problem.parts]
    if not submission.withheld.keys() >= set(labels):
        submission.report(Fault(submission.sources[0], cause), labels)
