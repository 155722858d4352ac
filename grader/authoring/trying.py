"""`grader try`: a variant, and the marks for some answers to it, as lines for a terminal."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from textwrap import indent
from typing import NamedTuple

from grader.authoring.plain_latex import readable
from grader.exercises.parts import Question
from grader.exercises.problem import Problem
from grader.exercises.results import PartResult, Verdict
from grader.reports.plain import marks
from grader.words import counted
from grader.working import solve

_COLOURS = {Verdict.CORRECT: "green", Verdict.PARTIAL: "yellow", Verdict.INCORRECT: "red"}


class Line(NamedTuple):
    text: str
    style: str = ""


def trial(problem: Problem, answers: Mapping[str, str], *, with_solution: bool) -> Iterator[Line]:
    result, solutions = problem.grade(answers), solve(problem) if with_solution else {}
    yield Line(problem.title + f" (seed {problem.seed})" * problem.is_random, "bold")
    if problem.text:
        yield Line(_wording(problem, problem.scope.file.text))
    for name, part in problem.parts.items():
        yield Line(f"\n{name} ({_points(part)})", "bold")
        lines = [
            *_question(problem, part),
            *(_marked(result.parts[name]) if name in answers else ()),
        ]
        if with_solution:
            file = problem.scope.file.parts[name]
            own = (_wording(problem, text) for text in (file.solution, file.rubric or ""))
            lines += [Line(text, "cyan") for text in (str(solutions[name]), *own)]
        yield from (Line(indent(text, "  "), style) for text, style in lines if text)
    if answers:
        waiting = f", with {counted(result.pending, 'answer')} for a person" * bool(result.pending)
        yield Line(f"\nTotal: {marks(result.score)} of {marks(result.max_score)}{waiting}", "bold")


def _points(part: Question) -> str:
    return f"{marks(float(part.points))} point{'s' * (part.points != 1)}"


def _wording(problem: Problem, text: str) -> str:
    return readable(problem.scope.typed(text, ())).strip()


def _question(problem: Problem, part: Question) -> Iterator[Line]:
    file = problem.scope.file.parts[part.name]
    yield Line(_wording(problem, file.ask))
    for label, text in file.choices.items():
        yield Line(f"({label}) {_wording(problem, text)}")


def _marked(result: PartResult) -> Iterator[Line]:
    score = "?" if result.verdict.is_pending else marks(result.score)
    notes = [*result.mistakes, *["follow-through"] * result.follow_through]
    verdict = ", ".join([f"{result.verdict} {score}/{marks(result.max_score)}", *notes])
    yield Line(f"Read as: {result.read_as}" if result.read_as else "")
    yield Line(verdict, _COLOURS.get(result.verdict, "magenta"))
    yield Line(readable(result.feedback))
