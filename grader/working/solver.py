"""A problem's solutions, part by part."""

from __future__ import annotations

import re
from collections.abc import Sequence

import grader.working.methods  # noqa: F401  (it declares them)
from grader.exact.arrays import Matrix, Value, Vector
from grader.exact.errors import Undecided, Undefined
from grader.exercises.parts import Question
from grader.exercises.problem import Problem
from grader.exercises.proof_parts import FlawPart, TheoremPart
from grader.keys.examples import Example
from grader.keys.words import YesNo
from grader.notation.errors import TooLarge
from grader.notation.tree import Call, Name, Node, Number, Relation
from grader.working.answers import Answer, answers_to
from grader.working.board import Board
from grader.working.context import Context, names_in_sight, reads_as_a_letter
from grader.working.expressions import Follower
from grader.working.formulas import Named, equation, tree_of
from grader.working.solution import Line, Solution, Step
from grader.working.verdicts import check_example, decide

# A part called `a`, `q1` or `first` is only labelled so. These are what its answer is called.
_SYMBOLS: dict[type, re.Pattern[str]] = {
    Matrix: re.compile(r"[A-Z]|Sigma"),
    Vector: re.compile(r"[uvw](_\d+)?|mu"),
}


def final_answers(problem: Problem) -> dict[str, str]:
    """What a student could type for full marks, for each part that has a known answer."""
    typed = {answer.part.name: answer.typed for answer in answers_to(problem)}
    typed |= {k: part.answer for k, part in problem.parts.items() if isinstance(part, TheoremPart)}
    return {name: typed[name] for name in problem.parts if typed.get(name)}


def solve(problem: Problem) -> dict[str, Solution]:
    """Every part's solution, in order. A part with no known answer has an empty one."""
    solutions = {name: _stated(part) for name, part in problem.parts.items()}
    if not (answers := list(answers_to(problem))):
        return solutions
    board, known = _board_for(problem, answers), dict[str, Named[Value]]()
    for answer in answers:
        board.begin(answer.part.name)
        symbol = answer.part.symbol
        try:
            known[symbol] = _write(Follower(board, answer.context, known), answer)
        except (Undecided, Undefined, TooLarge):  # a step may be harder to settle than its result
            board.step("Finish by computer")
            board.say("The rest of the arithmetic has no exact form that can be shown.")
            known[symbol] = Named(Name(symbol), answer.value, f"part {symbol}")
        solutions[answer.part.name] = Solution(board.steps, answer.tree, answer.typed)
    return solutions


def _stated(part: Question) -> Solution:
    """What is known of a part before anything is derived."""
    if isinstance(part, FlawPart):
        step = Step("Find the first line that fails", [*map(Line.of, part.explanation)])
        return Solution([step], Number(part.answer), part.answer)
    return Solution([], None, part.answer if isinstance(part, TheoremPart) else "")


def _board_for(problem: Problem, answers: Sequence[Answer]) -> Board:
    """One that knows the author's names."""
    givens, in_sight = answers[0].part.givens, names_in_sight(problem)
    unknowns = (name for x in answers if isinstance(x.key, Example) for name in x.key.blank.fields)
    board = Board([*in_sight, *unknowns, *(x.part.symbol for x in answers if _is_a_symbol(x))])
    follower = Follower(board, Context(givens, {}), {})
    for name, tree in givens.trees.items():
        if name in in_sight and reads_as_a_letter(name):
            board.names.setdefault(follower.origin(Name(name)), Name(name))
        match tree:
            case Call("eigenvalues" | "principal_variances", [matrix]) if name in givens.printed:
                board.stated_spectra.add(follower.origin(matrix))
    return board


def _is_a_symbol(answer: Answer) -> bool:
    name, pattern = answer.part.symbol, _SYMBOLS.get(type(answer.value))
    return bool(pattern and pattern.fullmatch(name)) and name not in answer.part.givens.trees


def _evaluate(follower: Follower, answer: Answer, expression: Node) -> Named[Value]:
    board = follower.board
    if _is_a_symbol(answer):
        board.names.setdefault(follower.origin(expression), Name(answer.part.symbol))
    result = follower.follow(expression, answer.value)
    stated = equation(result, answer.value)
    if not board.steps and isinstance(stated, Relation):
        board.step("Read it off" if isinstance(expression, Name) else "Simplify")
        board.show(stated)
    return result


def _write(follower: Follower, answer: Answer) -> Named[Value]:
    """Returns what later parts call the answer."""
    part, key = answer.part, answer.key
    if isinstance(key, Example):
        return check_example(follower, answer, key)
    if isinstance(part.expression, Relation) and isinstance(key, YesNo):
        decide(follower, part.expression, key)
    elif part.expression is not None and (key.is_numeric or not isinstance(part.expression, Name)):
        return _evaluate(follower, answer, part.expression)
    return Named(tree_of(answer.value), answer.value, f"part {part.name}")
