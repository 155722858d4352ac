"""Working for parts that ask for no value: conditions and examples."""

from __future__ import annotations

from grader.exact.arrays import Record, Value
from grader.keys.conditions import Condition
from grader.keys.examples import Example
from grader.keys.words import YesNo
from grader.notation.tree import Name, Relation
from grader.notation.typeset import to_text
from grader.working.answers import Answer
from grader.working.board import Board
from grader.working.context import Context
from grader.working.expressions import Follower
from grader.working.formulas import Named, equation, listed, tree_of

_OPPOSITES = {"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


def decide(follower: Follower, relation: Relation, key: YesNo) -> None:
    sides = [follower.follow(side) for side in relation.sides]
    follower.board.step("Decide")
    for k, sign in enumerate(relation.signs):
        left, right = sides[k : k + 2]
        holds = Condition(left.value, sign, right.value, (left.name, right.name)).holds()
        _compare(follower.board, left, sign, right, holds)
    follower.board.say("The answer is {word}.", word=to_text(key.shown()))


def _compare(board: Board, left: Named[Value], sign: str, right: Named[Value], holds: bool) -> None:
    """States whichever of the condition and its opposite is true."""
    true = Relation([left.name, right.name], [sign if holds else _OPPOSITES[sign]])
    values = (equation(side, side.value) for side in (left, right))
    stated = [each for each in values if isinstance(each, Relation)]
    words = "We have $true$, so the condition {verdict}."
    if stated not in ([], [true]):
        words = "Since $values$, we have $true$, so the condition {verdict}."
    board.say(words, values=listed(stated), true=true, verdict="holds" if holds else "fails")


def check_example(follower: Follower, answer: Answer, key: Example) -> Named[Value]:
    board, example, label = follower.board, answer.value, answer.part.name
    assert isinstance(example, Record)
    unknowns = {k: Named(Name(k), v, f"{k} of part {label}") for k, v in example.fields.items()}
    board.step("Propose an example")
    board.say("Any example that meets the conditions is right. Here is one.")
    board.show(tree_of(example))
    context = Context(answer.part.givens, {**answer.context.world, **example.fields})
    follower = Follower(board, context, {**follower.known, **unknowns})
    conditions = key.conditions(example)
    sides = [[follower.follow(side) for side in each.sides] for each in conditions]
    board.step("Check each condition")
    for condition, (left, right) in zip(conditions, sides, strict=True):
        if condition.holds():
            _compare(board, left, condition.relation, right, True)
        else:
            words = "We have $x$, which is $y$ to within rounding."
            words = words if answer.typed else "We have $x$ against $y$, so the condition fails."
            board.say(words, x=equation(left, left.value), y=right.value)
    whole = Named(tree_of(example), example, f"part {label}")
    return board.keep(next(iter(unknowns.values())) if len(unknowns) == 1 else whole)
