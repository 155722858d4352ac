"""A grading run: read all that was handed in, have it marked, and publish the output at once."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path

from grader.course.calls import Call
from grader.course.errors import WrongCall
from grader.course.grading.changes import change
from grader.course.grading.decisions import decisions_path, read_decisions
from grader.course.grading.earlier import EarlierResults, parsed
from grader.course.grading.grades import grades_csv, results_json, write_ledger
from grader.course.grading.marker import Marker, Outcome, Task
from grader.course.grading.publishing import Draft, drafting
from grader.course.grading.summary import Summary, flags
from grader.course.grading.workers import Crew, crew_size
from grader.course.intake.gathering import take_in
from grader.course.intake.gradebook import read_gradebook
from grader.course.intake.inbox import files_in
from grader.course.machine import require_extra
from grader.course.outbox import (
    GRADES,
    INDEX,
    LEDGER,
    REPORTS,
    RESULTS,
    FileNames,
    refuse_to_overwrite,
    writing_to,
)
from grader.course.record import read_record, record_path
from grader.course.references import assignment_at
from grader.course.returns.returning import Returns
from grader.reports.overview import Overview
from grader.words import in_quotes

Progress = Callable[[Iterable[Outcome], int], Iterable[Outcome]]


class Class:
    """The files of a call, read. Raises `ProblemError` for a fault in the author's files, and
    `WrongCall` for one in the paths."""

    def __init__(self, call: Call) -> None:
        self.call, self.assignment = call, assignment_at(call.assignment)
        record = read_record(self.assignment.path)
        self.decisions_file = decisions_path(self.assignment.path, call.out)
        decisions = read_decisions(self.decisions_file)
        self.marker = Marker(self.assignment, record, decisions, call.solutions)
        self.gradebook = read_gradebook(call.gradebook, call.column) if call.gradebook else None
        self.intake = take_in(
            self._handed_in(), self.assignment, record, roster=call.roster, gradebook=self.gradebook
        )

    def _handed_in(self) -> list[Path]:
        call, assignment = self.call, self.assignment
        own = [assignment.path, record_path(assignment.path), self.decisions_file]
        own += [*(each.path for each in assignment.problems)]
        own += filter(None, [call.roster, call.gradebook])
        if call.out.is_dir() and call.out.resolve() in (x.resolve() for x in call.submissions):
            raise WrongCall(f"‘{call.out}’ holds the submissions. Give --out a folder of its own.")
        if not (files := files_in(call.submissions, {x.resolve() for x in (call.out, *own)})):
            raise WrongCall(f"No submissions were found in {in_quotes(call.submissions)}.")
        refuse_to_overwrite(call.out, [*own, *files])
        return files

    def grade(
        self,
        *,
        dry_run: bool = False,
        jobs: int | None = None,
        scheduler: str | None = None,
        progress: Progress = lambda outcomes, _: outcomes,
    ) -> Summary:
        self.marker.with_reports = not dry_run
        overview, intake = Overview(self.assignment), self.intake
        summary = Summary(overview, intake.ledger, self.decisions_file, intake.notices)
        with ExitStack() as stack:
            crew = stack.enter_context(closing(self._crew(jobs, scheduler)))
            outcomes = progress(crew.outcomes(self._tasks()), len(intake.submissions))
            if dry_run:
                for _ in self._summed_up(outcomes, summary):
                    pass
                return summary
            stack.enter_context(writing_to(self.call.out))
            draft = stack.enter_context(drafting(self.call.out))
            names = self._write(self._summed_up(outcomes, summary), summary, draft)
            summary.kept = draft.publish(self.call, names)
        return summary

    def _crew(self, jobs: int | None, scheduler: str | None) -> Crew:
        if scheduler:
            require_extra("dask", "--scheduler")
            from grader.course.grading.cluster import ClusterCrew

            return ClusterCrew(self.marker, scheduler)
        effort = sum(map(self.marker.effort, self.intake.submissions))
        students = len(self.intake.submissions)
        return Crew(self.marker, min(crew_size(effort, jobs), students or 1), students)

    def _tasks(self) -> Iterator[Task]:
        names = FileNames()
        for each in self.intake.submissions:
            yield Task(each, f"{REPORTS}/{names.of(each.student)}.html")

    def _summed_up(self, outcomes: Iterable[Outcome], summary: Summary) -> Iterator[Outcome]:
        earlier, changes = EarlierResults(self.call.out / RESULTS), []
        is_a_regrade = bool(earlier)
        for outcome in outcomes:
            summary.overview.add(outcome.standing, outcome.gists, outcome.faults)
            summary.applied.update(outcome.decisions)
            if is_a_regrade and (line := earlier.take(outcome.standing.student)) != outcome.line:
                changes.append(change(parsed(line), parsed(outcome.line)))
            yield outcome
        changes += (change(gone, None) for gone in earlier)
        summary.changes = [*filter(None, changes)] if is_a_regrade else None
        decisions = self.marker.decisions
        summary.flags += flags(decisions, summary.applied, self.assignment, summary.overview)

    def _write(self, outcomes: Iterable[Outcome], summary: Summary, draft: Draft) -> list[str]:
        """Returns the names of the files."""
        folder = draft.folder
        returns = Returns(self.intake, self.gradebook, summary.overview.max_score)
        with (
            grades_csv(folder / GRADES, self.assignment) as to_csv,
            results_json(folder / RESULTS, self.assignment) as to_json,
        ):
            for outcome in outcomes:
                student, report, score, waiting = outcome.standing
                draft.write(report, outcome.report)
                returns.add(student, None if waiting else score, folder / report)
                to_csv(outcome.row)
                to_json(outcome.line)
        summary.returned = returns.write(folder)
        write_ledger(folder / LEDGER, summary.ledger)
        draft.write(INDEX, summary.index().encode())
        reports = (each.report for each in summary.overview.standings)
        return [*reports, *summary.returned.files, LEDGER, GRADES, RESULTS, INDEX]
