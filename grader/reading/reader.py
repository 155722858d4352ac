"""Text to values. Where spaces or commas could be meant in several ways, the shape decides."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import product

from grader.exact.arrays import Array, Matrix, Value, Vector, Vectors, same
from grader.exact.errors import TwoValued, Undefined
from grader.exact.surds import ZERO
from grader.exact.typed import Typed
from grader.notation.errors import Ambiguous, TooLarge, UnknownName, Unreadable
from grader.notation.lexer import position_of
from grader.notation.parser import USUAL, Layout, Spacing, parse
from grader.notation.pasted import unpasted
from grader.notation.tree import Either, Group, Name, Node, Number, walk
from grader.notation.typeset import to_text
from grader.reading.claims import MAX_CLAIMS, Chain, alternatives, both_signs, fields
from grader.reading.commas import comma_readings
from grader.reading.forms import forms_of
from grader.reading.shapes import Shape
from grader.reading.vocabulary import StudentEvaluator, Vocabulary

_ONE_VALUE = [Layout(Spacing.NOWHERE), USUAL, Layout(Spacing.NOWHERE, lines_are_rows=False)]
_MANY_VALUES = [
    USUAL,
    Layout(Spacing.BRACKETS),
    Layout(Spacing.EVERYWHERE),
    Layout(Spacing.SQUARE_BRACKETS, lines_are_rows=False),
    Layout(Spacing.EVERYWHERE, lines_are_rows=False),
]


@dataclass(slots=True)
class Reading:
    tree: Node
    alternatives: list[list[Typed]]  # each a chain of sides that are claimed to be equal
    fits: bool
    rivals: tuple[Reading, ...] = ()  # less likely readings that do have the right shape


def read(text: str, shape: Shape, vocabulary: Vocabulary) -> Reading:
    """Raises `Unreadable` or `Undefined`, from the usual reading, if there is no other."""
    plain = unpasted(text)
    if (
        "j" in plain
        and all(re.search(rf"[\d.] ?{unit}\b", plain) for unit in "ij")
        and not vocabulary.lexicon.is_value("j")
    ):
        raise Unreadable("both i and j are the imaginary unit here; write a vector as (a, b)")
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
    if shape.kind == "values" and "+-" in plain:
        return read(plain.replace("+-", "±"), shape, vocabulary)
    if isinstance(usual.tree, Group) and not usual.tree.bracket:  # one answer, given twice?
        with suppress(Unreadable, Undefined):
            again = read_tree(Either(usual.tree.items), shape, vocabulary)
            usual.rivals += (again,) if again.fits else ()
    return usual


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
    if (
        type(usual) in (Unreadable, Undefined) and "," not in text
    ):  # `(1 0 0)`, where two entries are due
        for outcome in outcomes:
            if isinstance(outcome, Reading):
                return outcome
    raise usual


def read_tree(tree: Node, shape: Shape, vocabulary: Vocabulary) -> Reading:
    claimed: list[list[Typed]] = []
    if shape.kind == "record":
        claimed += _records(tree, shape, vocabulary)
    else:
        evaluate = StudentEvaluator(vocabulary, shape)
        for chain in alternatives(tree, shape, vocabulary):
            claimed += _evaluated(chain, evaluate)
            if len(claimed) * len(chain) > MAX_CLAIMS:
                raise TooLarge(f"an answer may have at most {MAX_CLAIMS} steps and alternatives")
    for sides in claimed:
        for side in sides:
            if not shape.fits(side.value):
                return Reading(tree, claimed, False)
    return Reading(tree, claimed, True)


def _evaluated(chain: Chain, evaluate: StudentEvaluator) -> list[list[Typed]]:
    try:
        sides = [_typed(side, evaluate) for side in chain]
    except TwoValued:
        signed = both_signs(chain, evaluate.shape)
        return [sides for each in signed for sides in _evaluated(each, evaluate)]
    if evaluate.left_undone and not evaluate.vocabulary.lexicon.any_letter:
        raise Unreadable("the last step leaves a product, an inverse or a length to be worked out")
    if evaluate.shape.kind == "vector" and _is_both_signs(sides[0].value):  # `v, -v`
        return [[_typed(item, evaluate)] for side in chain for item in _listed(side)]
    return [sides]


def _listed(node: Node) -> list[Node]:
    return node.items if isinstance(node, Group) else [node]


def _is_both_signs(value: Value) -> bool:
    return isinstance(value, Vectors) and value.height == 2 and same(value.rows[0], -value.rows[1])


def _typed(node: Node, evaluate: StudentEvaluator) -> Typed:
    shape = evaluate.shape
    like = shape.like
    evaluate.met_decimal = evaluate.left_undone = False
    if not isinstance(like, Array):
        raw = evaluate(node)
        value = shape.arranged(raw) if isinstance(raw, Array) else raw
    elif type(node) is Number and node.text == "0" and shape.kind not in ("values", "factor"):
        zero = Vectors((), 0, like.width) if isinstance(like, Vectors) else like.scaled(ZERO)
        return Typed.exact(zero)
    elif isinstance(like, Vectors) and node == Name("I"):
        return Typed.exact(Vectors.identity(like.width, like.basis))
    else:
        value = shape.arranged(raw := evaluate(node))
        if isinstance(value, Array) and value.entries and value.basis != like.basis:
            raise Unreadable(_wrong_basis(like))
        if shape.kind == "values" and _is_diagonal(value):
            raise Unreadable("this is a diagonal matrix, where a list of values is asked for")
    return Typed(value, partial(forms_of, node, raw, shape, evaluate), evaluate.met_decimal)


def _is_diagonal(value: Value) -> bool:
    return type(value) is Matrix and same(value, Matrix.diagonal(value.diagonal_entries))


def _wrong_basis(like: Array) -> str:
    if like.basis is None:
        return "abstract vectors cannot answer this; give numbers"
    size = len(like) if isinstance(like, Vector) else getattr(like, "width", 0)
    names = ", ".join(f"{like.basis}_{k + 1}" for k in range(size))
    return f"the basis has no coordinates; answer in terms of {names}"


def _records(tree: Node, shape: Shape, vocabulary: Vocabulary) -> Iterator[list[Typed]]:
    shapes = shape.fields
    typed = fields(tree, shape)
    names = [name for name in shapes if name in typed]
    options = [read_tree(typed[name], shapes[name], vocabulary).alternatives for name in names]
    for count, chains in enumerate(product(*options)):
        if count >= MAX_CLAIMS:
            raise TooLarge(f"an answer may have at most {MAX_CLAIMS} alternatives")
        steps = ([c[min(k, len(c) - 1)] for c in chains] for k in range(max(map(len, chains))))
        yield [Typed.record(dict(zip(names, sides, strict=True))) for sides in steps]
