"""The key of a set that is compared on its own, outside any problem."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial

from grader.exact.arrays import (
    Matrix,
    Value,
    Vector,
    Vectors,
    entries_of,
    outline,
    refilled,
    same,
)
from grader.exact.decide import is_zero
from grader.exact.rounding import Closeness, Rule
from grader.exact.terms import is_symbolic
from grader.exact.typed import Typed
from grader.keys.fixed import Fixed
from grader.keys.key import NO_MATCH, Assessment
from grader.keys.lists import distance, vanishing_at
from grader.keys.messages import Message
from grader.keys.vector_lists import gathered
from grader.notation.tree import Either
from grader.reading.shapes import Kind, Shape
from grader.reading.values import Reading
from grader.reading.vocabulary import Vocabulary

_SET_OR_SET = re.compile(r"\}\s*or\s*\\?\{")


class FiniteSet(Fixed):
    """Numbers or vectors in any order, each listed once or more."""

    def __init__(self, elements: Vector | Vectors) -> None:
        kind: Kind = "values" if isinstance(elements, Vector) else "vectors"
        super().__init__(elements, shape=Shape(kind, elements))

    def read(self, text: str, vocabulary: Vocabulary) -> Reading:
        """`±v` and `v or w` name two elements, where for a span they would offer two answers."""
        reading = super().read(text, vocabulary)
        chains = reading.alternatives
        if self.shape.kind != "vectors" or not reading.fits or len({*map(len, chains)}) > 1:
            return reading
        are_single = all(outline(chain[0].value)[0] == 1 for chain in chains)
        if not isinstance(reading.tree, Either) or (are_single and not _SET_OR_SET.search(text)):
            reading.alternatives = [[*map(_united, zip(*chains, strict=True))]]
        return reading

    def match(self, typed: Typed, rule: Rule) -> Assessment:
        ours, theirs = _elements(typed.value), _elements(self.example)
        if len({*map(outline, [*ours, *theirs])}) > 1 or bool(ours) != bool(theirs):
            return NO_MATCH
        if _same_sets(typed.value, self.example):
            return Assessment(Closeness.EQUAL, typed.value)
        nearest = [min(theirs, key=partial(distance, element)) for element in ours]
        if not all(any(same(true, each) for each in nearest) for true in theirs):
            return NO_MATCH
        meant = refilled(typed.value, [entry for each in nearest for entry in entries_of(each)])
        closeness = rule.closeness(typed, meant)
        return NO_MATCH if closeness == Closeness.FAR else Assessment(closeness, meant)

    def misshapen(self, typed: Typed, rule: Rule) -> Assessment:
        return NO_MATCH

    def objections(self, typed: Typed, rule: Rule) -> list[Message]:
        return [Message("The two sets do not have the same elements.")]


def _united(lists: Sequence[Typed]) -> Typed:
    return gathered([row for each in lists for row in each.rows()]) if lists[1:] else lists[0]


def _same_sets(one: Value, other: Value) -> bool:
    """Equal sets, though it may change with a symbol which element is which."""
    ours, theirs = entries_of(one), entries_of(other)
    if not isinstance(one, Vector) or not any(map(is_symbolic, [*ours, *theirs])):
        return False
    return all(is_zero(vanishing_at(b, x)) for a, b in [(ours, theirs), (theirs, ours)] for x in a)


def _elements(value: Value) -> Sequence[Value]:
    return value.rows if isinstance(value, Matrix) else entries_of(value)
