"""Problems and results as Jupyter shows them. A problem shows no key, hint or solution."""

from markupsafe import Markup

from grader.exercises.parts import Question
from grader.exercises.problem import Problem
from grader.exercises.results import AuthorsWords, PartResult, Result
from grader.keys.messages import Message, Piece
from grader.reports.pages import page
from grader.reports.prose import phrase, prose


def problem_html(problem: Problem) -> str:
    parts = [(part, _question(part)) for part in problem.parts.values()]
    wording = {"title": phrase(problem.title), "text": prose(problem.text)}
    return page("notebook-problem.html", parts=parts, **wording)


def result_html(result: Result) -> str:
    return page("notebook-result.html", parts=result.parts, whole=result, pieces=_pieces)


def part_html(result: PartResult) -> str:
    return page("notebook-result.html", parts={"": result}, whole=None, pieces=_pieces)


def _pieces(message: Message) -> list[Piece]:
    return [phrase(str(message))] if isinstance(message, AuthorsWords) else message.pieces()


def _question(part: Question) -> Markup:
    choices = {label: phrase(text) for label, text in part.choices.items()}
    ask = prose(part.ask)
    return Markup(page("question.html", ask=ask, choices=choices, accuracy=part.accuracy))
