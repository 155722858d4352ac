"""Jobs for an assignment. None of them judges an answer, or shows anything of a key."""

from __future__ import annotations

from collections.abc import Mapping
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
from grader.web.showing import attachment, reading_of, refuse_if_outdated, worksheet
from grader.web.visits import Refusal, Source, Visit


class _Stranger(Refusal):
    """Nothing says which ids are near, since that would give the class list away."""


def show(visit: Visit) -> str | Response:
    assignment, student = _loaded(visit.source)[0], _id(visit.query)
    context = {"title": assignment.title, "student": student}
    try:
        problems = _problems(visit)
    except _Stranger as refusal:
        complaint = refusal.reason if student else ""
        asking = page("web/who.html", visit=visit, complaint=complaint, **context)
        return HTMLResponse(asking, refusal.status if student else 200)
    is_own = assignment.varies_by_student
    return worksheet("web/homework.html", visit, problems, is_own=is_own, **context)


def read(visit: Visit) -> str:
    label = visit.query.get("part", "")
    for problem in _problems(visit):
        for part in (part.source for part in problem.parts if part.label == label):
            return reading_of(part, visit.form.get(label, ""), problem.source, blind=True)
    raise Refusal(404, "The assignment has no such part. Load the page again.")


def sheet(visit: Visit) -> Response:
    """Under the id that the numbers were drawn for, if they are the student's own."""
    assignment = _loaded(visit.source)[0]
    if not (student := _id(visit.query if assignment.varies_by_student else visit.form)):
        raise Refusal(400, "The answer sheet needs your student id.")
    refuse_if_outdated(visit, _drawn(visit.source, student))
    text = filled_sheet(assignment, student, visit.form)
    return attachment(f"{FileNames().of(student)}.txt", text)


def data(visit: Visit) -> Response:
    problems = (x.source for x in _problems(visit) if x.source.id == visit.query.get("problem"))
    name = visit.query.get("file", "")
    return attachment(name, next((data_for_students(each).get(name) for each in problems), None))


def try_out(source: Source) -> None:
    """Raises the `ProblemError` that the first student to come would meet."""
    assignment, record = _loaded(source)
    if conflict := next(record.conflicts(assignment), None):
        raise conflict


def _id(fields: Mapping[str, str]) -> str:
    return one_line(fields.get("student", "").strip())


def _problems(visit: Visit) -> list[TypesetProblem]:
    problems = _drawn(visit.source, _id(visit.query))
    refuse_if_outdated(visit, problems)
    return problems


@lru_cache(maxsize=512)
def _drawn(source: Source, student: str) -> list[TypesetProblem]:
    """As `grader grade` will mark it. Raises `ProblemError` if that is not as it was handed out."""
    assignment, record = _loaded(source)
    if assignment.varies_by_student and not student:
        raise _Stranger(400, "Give your student id first.")
    if assignment.varies_by_student and record.sheets and not record.sheet_for(student):
        raise _Stranger(404, f"No sheet was handed to ‘{student}’. Check the id.")
    record.check(assignment, [student])
    return [*map(TypesetProblem, assignment.for_student(student).problems)]


@lru_cache(maxsize=32)
def _loaded(source: Source) -> tuple[Assignment, Record]:
    assignment = load_assignment(source.path)
    return assignment, read_record(assignment.path)
