"""Marking one submission on Gradescope. Whatever is printed here reaches only the staff."""

from collections.abc import Sequence
from pathlib import Path

import yaml

from grader.course.gradescope.receipt import receipt
from grader.course.gradescope.results import NEEDS_A_PERSON, Results
from grader.course.gradescope.settings import Visibility
from grader.course.gradescope.submitters import Unplaced, User, called, handed_to, read_users
from grader.course.gradescope.upload import read_upload
from grader.course.grading.rulings import Rulings, Work
from grader.course.intake.labels import Labels
from grader.course.intake.numbers import withhold_doubtful_numbers
from grader.course.intake.submissions import Submission
from grader.course.outbox import write_whole
from grader.course.record import Record
from grader.exercises.assignment import Assignment
from grader.exercises.errors import ProblemError
from grader.exercises.results import Result
from grader.reports.plain import marks, one_line
from grader.reports.records import Fault, Source

_STOPPED = "The autograder crashed, or ran out of time or memory, before it had marked everything."
_NO_KEY = "The autograder cannot rely on its key for your numbers. Tell your instructor."


def autograde(
    root: Path, assignment: Assignment, record: Record, rulings: Rulings, visibility: Visibility
) -> None:
    submission = read_upload(root / "submission", Labels(assignment))
    users = read_users(root / "submission_metadata.json")
    works = _works(assignment, record, submission, users)
    submission.student = submission.handed_to or called(record, users)
    checks = [*receipt((each.problem for each in works), submission)]
    results = Results(checks, visibility, submission.student)
    # First as if the marking had been stopped, so that what shows at once is the same if it is.
    write_whole(path := root / "results" / "results.json", results.as_json(_stopped(works)))
    write_whole(path, results.as_json(result := _marked(works, rulings)))
    for work in works:
        _offer_decisions(work, result)


def _works(
    assignment: Assignment, record: Record, submission: Submission, users: list[User] | None
) -> list[Work]:
    """`Dealer` is not for this, as it tells of other students' ids and of why a draw has no key."""
    if not assignment.varies_by_student:
        return [Work(submission, problem, True) for problem in assignment.problems]
    try:
        student = handed_to(record, users, submission.student)
        record.check(assignment, [student])
        drawn, submission.handed_to = assignment.for_student(student), student
        return [Work(submission, problem, True) for problem in drawn.problems]
    except Unplaced as error:
        cause = str(error)
    except ProblemError as error:
        print(one_line(str(error)))
        cause = _NO_KEY
    works = [Work(submission, each, not each.is_random) for each in assignment.problems]
    unknown = [x.label(name) for x in works if x.problem.is_random for name in x.problem.parts]
    submission.report(Fault(Source("Your numbers"), cause), unknown)
    return works


def _stopped(works: Sequence[Work]) -> Result:
    lost = {each.label(name): _STOPPED for each in works for name in each.problem.parts}
    return Result({k: part for each in works for k, part in each.graded({}, lost).items()})


def _marked(works: Sequence[Work], rulings: Rulings) -> Result:
    result = Result({})
    for work in works:
        withhold_doubtful_numbers(work.submission, work.problem)
        decided, _ = rulings.on(work)
        result.parts |= work.graded(decided, {})
    return result


def _offer_decisions(work: Work, result: Result) -> None:
    """An entry for the decisions file, to be filled in, for each answer that waits."""
    for name in work.problem.parts:
        if (part := result.parts[work.label(name)]).verdict.is_pending:
            print(one_line(f"# {NEEDS_A_PERSON}: {part.feedback}"))
            case = work.case(name).model_dump(exclude_defaults=True)
            entry = case | {"score": "?", "out_of": marks(part.max_score), "by": "?"}
            print(yaml.safe_dump([entry], sort_keys=False, allow_unicode=True))
