"""Final answers, as a student could type them for full marks."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial

from flint import fmpq

from grader.exact.arrays import Array, Matrix, Record, Value, Vector, Vectors, entries_of
from grader.exact.decimals import TEN, coordinates, digits, pin, rounded
from grader.exact.display import in_full, is_cut, sum_of
from grader.exact.errors import Undecided, Undefined
from grader.exact.rounding import Rule
from grader.exact.terms import Scalar, is_symbolic
from grader.exercises.parts import Part
from grader.exercises.problem import Problem
from grader.keys.diagonalizations import ModalMatrix
from grader.keys.examples import Example
from grader.keys.key import Key
from grader.notation.errors import Unreadable
from grader.notation.tree import Group, Name, Node, Number, Product
from grader.notation.typeset import to_text
from grader.reading.vocabulary import Vocabulary
from grader.working.choosing import chosen
from grader.working.context import Context, names_in_sight
from grader.working.forms import each_of, laid_out, written


@dataclass(frozen=True)
class Answer:
    part: Part
    context: Context
    key: Key
    value: Value
    vocabulary: Vocabulary

    @cached_property
    def tree(self) -> Node | None:
        """None if no form of it can be typed that the key would take."""
        with suppress(_NoExactForm, Undecided, Undefined, Unreadable):
            tree = self._written()
            ((*_, typed),) = self.key.read(to_text(tree), self.vocabulary).alternatives
            if self.key.match(typed, self.part.rule).passes:
                return tree
        return None

    @property
    def typed(self) -> str:
        return "" if self.tree is None else to_text(self.tree)

    def _written(self) -> Node:
        key = self.key
        if not key.is_numeric or (isinstance(key, ModalMatrix) and not key.is_possible):
            return key.shown()
        # Rounding could break what an example must meet, or make a skewed basis dependent.
        is_basis = key.shape.kind == "vectors" and not key.is_finite
        is_delicate = isinstance(key, Example) or is_basis
        write = partial(_typeable, rule=self.part.rule, prefers_exact=is_delicate)
        if key.shape.kind == "values":
            return Group("", [[*map(write, entries_of(self.value))]])
        return write(self.value)


def answers_to(problem: Problem) -> Iterator[Answer]:
    """One for each part that has a known answer. Each goes with those before it."""
    world: dict[str, Value] = {}
    for part in problem.parts.values():
        if not isinstance(part, Part) or (
            isinstance(part.key, Example) and part.key.witness is None
        ):
            continue
        context = Context(part.givens, {name: world[name] for name in part.uses})
        key = part.keys(world)[0] if part.expression is None else context.key(part.expression)
        value = chosen(key)
        world[part.symbol] = key.as_value(value)
        yield Answer(part, context, key, _relettered(value, key, part, problem), problem.vocabulary)


def _relettered(value: Value, key: Key, part: Part, problem: Problem) -> Value:
    """Factors take the letters that the question uses, and none that is the name of a given."""
    if not isinstance(value, Record):
        return value
    taken, asked = names_in_sight(problem), set(re.findall("[A-Za-z]+", part.ask))

    def letter(field: str) -> str:
        others = (alias for alias, meant in key.shape.aliases.items() if meant == field)
        free = [name for name in (field, *others) if name not in taken]
        return max(free, key=asked.__contains__, default=field)

    return Record({letter(name): field for name, field in value.fields.items()})


class _NoExactForm(Exception):
    pass


def _typeable(value: Value, rule: Rule, *, prefers_exact: bool) -> Node:
    if isinstance(value, Record | Vectors):
        return each_of(value, partial(_typeable, rule=rule, prefers_exact=prefers_exact))
    if not is_cut(tree := written(value)):
        return tree
    entries = entries_of(value)
    is_rational = all(isinstance(entry, fmpq) for entry in entries)
    must_be_exact = rule.exact or rule.tolerance == 0 or any(map(is_symbolic, entries))
    write = _exactly
    if not must_be_exact and not (prefers_exact and is_rational):
        write = partial(_in_decimals, places=_places(value, rule))
    if not isinstance(value, Array):
        return write(value)
    assert isinstance(value, Vector | Matrix)
    if isinstance(value, Matrix) and value.basis:
        raise _NoExactForm
    return laid_out(value, [*map(write, entries)])


def _exactly(scalar: Scalar) -> Node:
    if (tree := in_full(scalar)) is None:
        raise _NoExactForm
    return tree


def _places(value: Value, rule: Rule) -> int:
    """One more than the part's rule needs, and than three figures do."""
    (true,) = coordinates(entries_of(value))
    bound = min(*rule.bounds(true), *Rule().bounds(true))
    return next(places for places in range(1, 10_000) if TEN ** (1 - places) <= bound)


def _in_decimals(scalar: Scalar, places: int) -> Node:
    terms: list[tuple[str, Node]] = []
    for part, is_imaginary in zip(pin(scalar), (False, True), strict=True):
        near = rounded(part, TEN**-places)
        text = digits(near, places)
        size: Node = Number(text.rstrip("0").rstrip(".") if near == part else text)
        size = Product([("", size), ("", Name("i"))]) if is_imaginary else size
        terms += [("-" if near < 0 else "+", size)] if part else []
    return sum_of(terms)
