"""Text to values. Where spaces or commas could be meant in several ways, the shape decides."""

from __future__ import annotations

from contextlib import suppress

from grader.exact.errors import Undefined
from grader.notation.errors import Ambiguous, TooLarge, UnknownName, Unreadable
from grader.notation.lexer import position_of
from grader.notation.parser import USUAL, Layout, Spacing, parse
from grader.notation.pasted import unpasted
from grader.notation.tree import Either, Group, Name, Node, Relation, walk
from grader.notation.typeset import to_text
from grader.reading.commas import comma_readings
from grader.reading.lookalikes import refuse_lookalikes
from grader.reading.shapes import Shape
from grader.reading.values import Reading, read_tree
from grader.reading.vocabulary import Vocabulary

_ONE_VALUE = [Layout(Spacing.NOWHERE), USUAL, Layout(Spacing.NOWHERE, lines_are_rows=False)]
_MANY_VALUES = [
    USUAL,
    Layout(Spacing.BRACKETS),
    Layout(Spacing.EVERYWHERE),
    Layout(Spacing.SQUARE_BRACKETS, lines_are_rows=False),
    Layout(Spacing.EVERYWHERE, lines_are_rows=False),
]


def read(text: str, shape: Shape, vocabulary: Vocabulary) -> Reading:
    """Raises `Unreadable` or `Undefined`, from the usual reading, if there is no other."""
    plain = unpasted(text)
    refuse_lookalikes(plain, vocabulary)
    try:
        usual = _best_layout(plain, shape, vocabulary)
        if usual.fits:
            return usual
    except TooLarge:
        raise
    except (Unreadable, Undefined) as error:
        if shape.has_one_entry and (rivals := _rivals(plain, shape, vocabulary)):
            return _only(rivals)
        if isinstance(error, UnknownName):
            error.position = position_of(error.name, text)
        raise
    usual.rivals = _rivals(plain, shape, vocabulary)
    if usual.rivals and shape.has_one_entry and not any(map(_is_tuple, walk(usual.tree))):
        return _only(usual.rivals)
    if shape.kind == "vector" and _names_several(usual.tree):  # x = y = 1
        raise Unreadable("this may give the entries one by one; write the vector as (a, b)")
    if shape.kind == "values" and "+-" in plain:
        return read(plain.replace("+-", "±"), shape, vocabulary)
    if isinstance(usual.tree, Group) and not usual.tree.bracket:  # one answer, given twice?
        with suppress(Unreadable, Undefined):
            again = read_tree(Either(usual.tree.items), shape, vocabulary)
            usual.rivals += (again,) if again.fits else ()
    return usual


def _names_several(tree: Node) -> bool:
    return isinstance(tree, Relation) and sum(type(side) is Name for side in tree.sides) > 1


def _is_tuple(node: Node) -> bool:
    return isinstance(node, Group) and bool(node.bracket)


def _only(readings: tuple[Reading, ...]) -> Reading:
    if len(readings) > 1:
        raise Ambiguous(to_text(readings[0].tree), to_text(readings[1].tree))
    return readings[0]


def _rivals(text: str, shape: Shape, vocabulary: Vocabulary) -> tuple[Reading, ...]:
    found = []
    for rewritten in comma_readings(text):
        with suppress(Unreadable, Undefined):
            found.append(_best_layout(rewritten, shape, vocabulary))
    return tuple(reading for reading in found if reading.fits)


def _best_layout(text: str, shape: Shape, vocabulary: Vocabulary) -> Reading:
    """The first layout in which the text has the shape asked for, or else the likeliest."""
    outcomes: list[Reading | Unreadable | Undefined] = []
    trees: list[Node] = []
    for layout in _ONE_VALUE if shape.is_single else _MANY_VALUES:
        try:
            tree = parse(text, vocabulary.lexicon, layout)
            if tree in trees:
                continue
            trees.append(tree)
            reading = read_tree(tree, shape, vocabulary)
        except TooLarge:
            raise
        except (Unreadable, Undefined) as error:
            outcomes.append(error)
        else:
            if reading.fits:
                return reading
            outcomes.append(reading)
    usual = outcomes[0]
    if isinstance(usual, Reading):
        return usual
    # `(1 0 0)` has the wrong shape where two entries are due. It is not unreadable.
    if type(usual) in (Unreadable, Undefined) and "," not in text:
        for outcome in outcomes:
            if isinstance(outcome, Reading):
                return outcome
    raise usual
