"""Jobs for an assignment. None of them judges an answer, or shows anything of a key."""

from __future__ import annotations

from functools import lru_cache

from starlette.responses import HTMLResponse, Response

from grader.course.copies import data_for_students
from grader.course.outbox import FileNames
from grader.course.record import Record, read_record
from grader.exercises.assignment import Assignment, load_assignment
from grader.reports.pages import page
from grader.reports.plain import one_line
from grader.reports.questions import TypesetProblem
from grader.web.sheets import filled_sheet
from grader.web.showing import attachment, reading_of, worksheet
from grader.web.visits import Refusal, Source, Visit


class _Stranger(Refusal):
    """Nothing says which ids are near, since that would give the class list away."""


def show(visit: Visit) -> str | Response:
    assignment, student = _loaded(visit.source)[0], _id(visit.query.get("student", ""))
    context = {"title": assignment.title, "student": student}
    try:
        drawn = _drawn(visit.source, student)
    except _Stranger as refusal:
        complaint = refusal.reason if student else ""
        asking = page("web/who.html", visit=visit, complaint=complaint, **context)
        return HTMLResponse(asking, refusal.status if student else 200)
    problems = [*map(TypesetProblem, drawn.problems)]
    is_own = assignment.varies_by_student
    return worksheet("web/homework.html", visit, problems, is_own=is_own, **context)


def read(visit: Visit) -> str:
    label, drawn = visit.query.get("part", ""), _visited(visit)
    problem_id, _, name = label.rpartition(".")
    for problem in drawn.problems:
        if problem.id == problem_id and name in problem.parts:
            return reading_of(problem.parts[name], visit.form.get(label, ""), problem, blind=True)
    raise Refusal(404, "The assignment has no such part. Load the page again.")


def sheet(visit: Visit) -> Response:
    """Under the id that the numbers were drawn for, if they are the student's own."""
    is_own = _loaded(visit.source)[0].varies_by_student
    if not (student := _id((visit.query if is_own else visit.form).get("student", ""))):
        raise Refusal(400, "The answer sheet needs your student id.")
    text = filled_sheet(_drawn(visit.source, student), student, visit.form)
    return attachment(f"{FileNames().of(student)}.txt", text)


def data(visit: Visit) -> Response:
    problems = (x for x in _visited(visit).problems if x.id == visit.query.get("problem"))
    name = visit.query.get("file", "")
    return attachment(name, next((data_for_students(each).get(name) for each in problems), None))


def _id(typed: str) -> str:
    return one_line(typed.strip())


def _visited(visit: Visit) -> Assignment:
    return _drawn(visit.source, _id(visit.query.get("student", "")))


@lru_cache(maxsize=512)
def _drawn(source: Source, student: str) -> Assignment:
    """As `grader grade` will mark it. Raises `ProblemError` if that is not as it was handed out."""
    assignment, record = _loaded(source)
    if assignment.varies_by_student and not student:
        raise _Stranger(400, "Give your student id first.")
    if assignment.varies_by_student and record.sheets and not record.sheet_for(student):
        raise _Stranger(404, f"No sheet was handed to ‘{student}’. Check the id.")
    record.check(assignment, [student])
    return assignment.for_student(student)


@lru_cache(maxsize=32)
def _loaded(source: Source) -> tuple[Assignment, Record]:
    assignment = load_assignment(source.path)
    return assignment, read_record(assignment.path)
