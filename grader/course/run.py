"""A grading run: find and read everything that was handed in, then mark a student at a time."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from grader.course.errors import WrongCall
from grader.course.grades import grades_csv, results_json
from grader.course.intake.dealing import Dealer
from grader.course.intake.gathering import take_in
from grader.course.intake.inbox import files_in
from grader.course.intake.submissions import Submission
from grader.course.outbox import INDEX, Outbox, writing_to
from grader.course.record import read_record, record_path
from grader.exercises.assignment import Assignment, load_assignment
from grader.exercises.loading import located
from grader.exercises.problem import Problem
from grader.reports.overview import Overview
from grader.reports.records import Marked
from grader.reports.student import Reporter

Progress = Callable[[Sequence[Submission]], Iterable[Submission]]


def grade_class(
    reference: str,
    paths: Sequence[Path],
    out: Path,
    *,
    solutions: bool = False,
    progress: Progress = iter,
) -> Overview:
    """Grades the sheets, tables and folders in `paths` against the assignment `reference`.

    Raises `ProblemError` for a fault in the author's files, and `WrongCall` for one in the paths.
    """
    assignment = assignment_at(reference)
    record = read_record(assignment.path)
    problems = (problem.path for problem in assignment.problems)
    authors_files = [assignment.path, record_path(assignment.path), *problems]
    files = _handed_in(paths, out, authors_files)
    submissions = take_in(files, assignment, record).submissions
    record.check(assignment, (each.student for each in submissions))
    outbox, dealer = Outbox(out), Dealer(assignment, record)
    with writing_to(out):
        outbox.create(inputs=[*authors_files, *files])
        return _mark(assignment, dealer, progress(submissions), outbox, solutions)


def assignment_at(reference: str) -> Assignment:
    if not located(reference, Path()).is_file():
        raise WrongCall(f"There is no assignment or problem file ‘{reference}’.")
    return load_assignment(reference)


def _handed_in(paths: Sequence[Path], out: Path, authors_files: Sequence[Path]) -> list[Path]:
    if out.is_dir() and out.resolve() in (path.resolve() for path in paths):
        raise WrongCall(f"‘{out}’ holds the submissions. Give --out a folder of its own.")
    if not (files := files_in(paths, {path.resolve() for path in (out, *authors_files)})):
        raise WrongCall(f"No submissions were found in {', '.join(f'‘{p}’' for p in paths)}.")
    return files


def _mark(
    assignment: Assignment,
    dealer: Dealer,
    submissions: Iterable[Submission],
    outbox: Outbox,
    solutions: bool,
) -> Overview:
    reporter = Reporter(assignment, solutions=solutions)
    overview = Overview(assignment, dealer.caveat)
    with grades_csv(outbox, assignment) as to_csv, results_json(outbox, assignment) as to_json:
        for each in submissions:
            variants = dealer.variants(each)
            result = _as_drawn(assignment, variants).grade(each.answers, each.withheld)
            report = outbox.report_path(each.student)
            marked = Marked(each.student, each.sources, each.faults, result, report, variants)
            outbox.write(report, reporter.report(marked))
            for record in (to_csv, to_json, overview.add):
                record(marked)
    outbox.write(INDEX, overview.index())
    return overview


def _as_drawn(assignment: Assignment, variants: Mapping[str, Problem | None]) -> Assignment:
    """Where a variant is unknown any other will do, since all its parts are withheld."""
    if not variants:
        return assignment
    problems = [variants.get(problem.id) or problem for problem in assignment.problems]
    return Assignment(assignment.path, assignment.title, problems)
