"""Problems and results as Jupyter shows them. A problem shows no key, hint or solution."""

from grader.exercises.problem import Problem
from grader.exercises.results import PartResult, Result
from grader.reports.pages import page
from grader.reports.prose import phrase, prose
from grader.reports.questions import pieces_of, question_of


def problem_html(problem: Problem) -> str:
    parts = [(part, question_of(part)) for part in problem.parts.values()]
    wording = {"title": phrase(problem.title), "text": prose(problem.text)}
    return page("notebook-problem.html", parts=parts, **wording)


def result_html(result: Result) -> str:
    return page("notebook-result.html", parts=result.parts, whole=result, pieces=pieces_of)


def part_html(result: PartResult) -> str:
    return page("notebook-result.html", parts={"": result}, whole=None, pieces=pieces_of)
