"""`grader try` and `grader prove`: questions, and marks for answers, as lines for a terminal."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from textwrap import indent
from typing import NamedTuple

from grader.authoring.plain_latex import readable
from grader.exercises.parts import Question
from grader.exercises.problem import Problem
from grader.exercises.proof_parts import FlawPart, ProofPart, TheoremPart
from grader.exercises.results import PartResult, Verdict
from grader.keys.messages import Message
from grader.reports.plain import marks, points
from grader.reports.proofs import Row, rows_of
from grader.words import counted
from grader.working import Solution, solve

_COLOURS = {Verdict.CORRECT: "green", Verdict.PARTIAL: "yellow", Verdict.INCORRECT: "red"}
_STEP_COLOURS = {
    "proved": "",
    "assumed": "",
    "too-large": "yellow",
    "refuted": "red",
    "ill-formed": "red",
}
_BELOW = " " * 18  # further in than a step


class Line(NamedTuple):
    text: str
    style: str = ""


def trial(problem: Problem, answers: Mapping[str, str], *, with_solution: bool) -> Iterator[Line]:
    result, solutions = problem.grade(answers), solve(problem) if with_solution else {}
    yield Line(problem.title + f" (seed {problem.seed})" * problem.is_random, "bold")
    if problem.text:
        yield Line(_wording(problem, problem.scope.file.text))
    for name, part in problem.parts.items():
        yield Line(f"\n{name} ({points(part.points)})", "bold")
        lines = [
            *_question(problem, part),
            *(_marked(result.parts[name]) if name in answers else ()),
        ]
        if with_solution:
            lines += [Line(text, "cyan") for text in _solution(problem, part, solutions[name])]
        yield from (Line(indent(text, "  "), style) for text, style in lines if text)
    if answers:
        waiting = f", with {counted(result.pending, 'answer')} for a person" * bool(result.pending)
        yield Line(f"\nTotal: {marks(result.score)} of {marks(result.max_score)}{waiting}", "bold")


def proof_trial(problem: Problem, part: ProofPart, proof: str) -> Iterator[Line]:
    yield Line(problem.title, "bold")
    yield from _theorem(part)
    yield Line("")
    yield from (line for line in _marked(part.mark(proof)) if line.text)


def _solution(problem: Problem, part: Question, derived: Solution) -> list[str]:
    if isinstance(part, ProofPart):
        return [part.answer]
    file = problem.scope.file.parts[part.name]
    return [str(derived), *(_wording(problem, text) for text in (file.solution, file.rubric or ""))]


def _wording(problem: Problem, text: str) -> str:
    return readable(problem.scope.typed(text, ())).strip()


def _question(problem: Problem, part: Question) -> Iterator[Line]:
    file = problem.scope.file.parts[part.name]
    yield Line(_wording(problem, file.ask))
    for label, text in file.choices.items():
        yield Line(f"({label}) {_wording(problem, text)}")
    if isinstance(part, TheoremPart):
        yield from _theorem(part)


def _theorem(part: TheoremPart) -> Iterator[Line]:
    statement, is_flawed = part.statement, isinstance(part, FlawPart)
    if statement.assume:
        yield Line(f"Given: {Message.of(statement.assume)}")
    yield Line(f"{'Claim' if is_flawed else 'Prove'}: {Message.of(statement.prove)}")
    for number, line in statement.proof.items() if is_flawed else ():
        yield Line(f"{number:3}  {Message.of(line)}")


def _step(row: Row) -> Iterator[Line]:
    step, colour = row.step, _STEP_COLOURS.get(row.tone, "magenta")
    said = step.text if row.is_as_typed else str(Message.of(row.reading)).strip()
    yield Line(f"{row.number:>3} {step.status:10}  {said}", colour)
    if row.complaint:
        sentences = step.counterexample.sentences if step.counterexample else []
        yield from (
            Line(f"{_BELOW}{x}", colour) for x in [row.complaint, *map(Message.of, sentences)]
        )
    elif step.grounds:
        yield Line(f"{_BELOW}({'; '.join(str(Message.of(fact)) for fact in step.grounds)})", "dim")


def _marked(result: PartResult) -> Iterator[Line]:
    score = "?" if result.verdict.is_pending else marks(result.score)
    notes = [*result.mistakes, *["follow-through"] * result.follow_through]
    verdict = ", ".join([f"{result.verdict} {score}/{marks(result.max_score)}", *notes])
    yield from (line for row in rows_of(result.steps) for line in _step(row))
    yield Line(f"Read as: {result.read_as}" if result.read_as else "")
    yield Line(verdict, _COLOURS.get(result.verdict, "magenta"))
    yield Line(readable(result.feedback))
