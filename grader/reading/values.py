"""One syntax tree to the values that it claims, in the shape that is asked for."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product

from grader.exact.arrays import Array, Matrix, Value, Vector, Vectors, outline, same
from grader.exact.errors import TwoValued
from grader.exact.rounding import Closeness, Rule
from grader.exact.surds import ZERO
from grader.exact.typed import Typed
from grader.notation.errors import TooLarge, Unreadable
from grader.notation.tree import COMPOSITE, Group, Name, Node, Number, Postfix, Sum, names_in
from grader.reading.claims import MAX_CLAIMS, Chain, alternatives, both_signs, fields
from grader.reading.forms import forms_of
from grader.reading.orientation import lists_columns
from grader.reading.shapes import MATRICES, Shape
from grader.reading.vocabulary import StudentEvaluator, Vocabulary


@dataclass(slots=True)
class Reading:
    tree: Node
    alternatives: list[list[Typed]]  # each a chain of sides that are claimed to be equal
    fits: bool
    rivals: tuple[Reading, ...] = ()  # less likely readings that do have the right shape


def read_tree(tree: Node, shape: Shape, vocabulary: Vocabulary) -> Reading:
    if shape.kind == "record":
        claimed = [*_records(tree, shape, vocabulary)]
    elif type(tree) in COMPOSITE:
        claimed = _several(tree, StudentEvaluator(vocabulary, shape))
    else:
        claimed = _evaluated([tree], StudentEvaluator(vocabulary, shape))
    for sides in claimed:
        for side in sides:
            if not shape.fits(side.value):
                return Reading(tree, claimed, False)
    return Reading(tree, claimed, True)


def _several(tree: Node, evaluate: StudentEvaluator) -> list[list[Typed]]:
    claimed: list[list[Typed]] = []
    for chain in alternatives(tree, evaluate.shape, evaluate.vocabulary):
        claimed += _evaluated(chain, evaluate)
        if len(claimed) * len(chain) > MAX_CLAIMS:
            raise TooLarge(f"an answer may have at most {MAX_CLAIMS} steps and alternatives")
    return claimed


def _evaluated(chain: Chain, evaluate: StudentEvaluator) -> list[list[Typed]]:
    sides = []
    try:
        for side in chain:
            sides.append(_typed(side, evaluate))
    except TwoValued:
        return _with_each_sign(chain, evaluate)
    if evaluate.left_undone and not evaluate.vocabulary.lexicon.any_letter:
        raise Unreadable("the last step leaves a product, an inverse or a length to be worked out")
    if evaluate.shape.kind == "polynomial" and len(sides) == 2 and _is_equation(*sides):
        return [[_typed(Sum([("+", chain[0]), ("-", chain[1])]), evaluate)]]
    if evaluate.shape.kind == "vector" and _is_both_signs(sides[0].value):  # `v, -v`
        return _one_by_one(chain, evaluate)
    return [sides]


def _with_each_sign(chain: Chain, evaluate: StudentEvaluator) -> list[list[Typed]]:
    signed = both_signs(chain, evaluate.shape)
    return [sides for each in signed for sides in _evaluated(each, evaluate)]


def _one_by_one(chain: Chain, evaluate: StudentEvaluator) -> list[list[Typed]]:
    return [[_typed(item, evaluate)] for side in chain for item in _listed(side)]


def _is_equation(left: Typed, right: Typed) -> bool:
    """`t² = 7t - 10` is one. Working has equal sides, but for rounding."""
    scalars = outline(left.value) == () == outline(right.value)
    return scalars and Rule().closeness(right, left.value) == Closeness.FAR


def _listed(node: Node) -> list[Node]:
    return node.items if isinstance(node, Group) else [node]


def _is_both_signs(value: Value) -> bool:
    return isinstance(value, Vectors) and value.height == 2 and same(value.rows[0], -value.rows[1])


def _typed(node: Node, evaluate: StudentEvaluator) -> Typed:
    shape = evaluate.shape
    like = shape.like
    evaluate.met_decimal = evaluate.left_undone = False
    if not isinstance(like, Array):
        raw = evaluate.value(node)
        value = shape.arranged(raw) if isinstance(raw, Array) else raw
    elif type(node) is Number and node.text == "0" and shape.kind not in ("values", "factor"):
        zero = Vectors((), 0, like.width) if isinstance(like, Vectors) else like.scaled(ZERO)
        return Typed.exact(zero)
    elif isinstance(like, Vectors) and node == Name("I"):
        return Typed.exact(Vectors.identity(like.width, like.basis))
    else:
        raw = evaluate.value(node)
        if type(raw) is Vectors and shape.kind in MATRICES and lists_columns(node):
            node, raw = Postfix(node, "'"), raw.transposed()
        elif type(node) is Sum and len(node.terms) > 1 and "span" in names_in(node):
            raise Unreadable("a span is added to something; give one span of all the vectors")
        value = shape.arranged(raw)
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
