"""A problem's solutions, part by part."""

from __future__ import annotations

import re
from collections.abc import Sequence

import grader.working.methods  # noqa: F401  (it declares them)
from grader.exact.arrays import Value
from grader.exercises.problem import Problem
from grader.keys.examples import Example
from grader.keys.words import Choices, YesNo
from grader.notation.spellings import GREEK
from grader.notation.tree import Name, Relation
from grader.notation.typeset import to_text
from grader.working.answers import Answer, answers_to
from grader.working.board import Board
from grader.working.context import Context
from grader.working.expressions import Follower
from grader.working.formulas import Named, tree_of
from grader.working.solution import Solution
from grader.working.verdicts import check_example, decide, name_the_choices

# Parts called `a` or `first` are only labelled so, but `S` or `v1` is what the answer is called.
_SYMBOL = re.compile(rf"([A-Z]|{'|'.join(GREEK)})(_\d+)?|[a-z]_\d+")


def final_answers(problem: Problem) -> dict[str, str]:
    """What a student could type for full marks, for each part that has a known answer."""
    trees = {answer.part.name: answer.tree for answer in answers_to(problem)}
    return {name: to_text(tree) for name, tree in trees.items() if tree is not None}


def solve(problem: Problem) -> dict[str, Solution]:
    """Every part's solution, in order. A part with no known answer has an empty one."""
    solutions = dict.fromkeys(problem.parts, Solution([], None, ""))
    if not (answers := list(answers_to(problem))):
        return solutions
    board, known = _board_for(answers), dict[str, Named[Value]]()
    for answer in answers:
        board.begin(answer.part.name)
        known[answer.part.symbol] = _write(Follower(board, answer.context, known), answer)
        typed = "" if (tree := answer.tree) is None else to_text(tree)
        solutions[answer.part.name] = Solution(board.steps, tree, typed)
    return solutions


def _board_for(answers: Sequence[Answer]) -> Board:
    """One that knows the author's names."""
    givens = answers[0].part.givens
    taken = [*givens.trees, *(x.part.symbol for x in answers if _SYMBOL.fullmatch(x.part.symbol))]
    taken += [name for x in answers if isinstance(x.key, Example) for name in x.key.blank.fields]
    board = Board(taken)
    follower = Follower(board, Context(givens, {}), {})
    for name in givens.trees:
        board.names.setdefault(follower.origin(Name(name)), Name(name))
    return board


def _write(follower: Follower, answer: Answer) -> Named[Value]:
    """Returns what later parts call the answer."""
    board, part, key = follower.board, answer.part, answer.key
    if isinstance(key, Example):
        return check_example(follower, answer, key)
    if isinstance(key, Choices):
        name_the_choices(board, key)
    elif isinstance(part.expression, Relation) and isinstance(key, YesNo):
        decide(follower, part.expression, key)
    elif part.expression is not None and (key.is_numeric or not isinstance(part.expression, Name)):
        if _SYMBOL.fullmatch(part.symbol):
            board.names.setdefault(follower.origin(part.expression), Name(part.symbol))
        return follower.follow(part.expression, answer.value)
    return Named(tree_of(answer.value), answer.value, f"part {part.name}")
