"""Lists of values, such as eigenvalues, in a set order or in any."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise, permutations
from math import prod

from grader.exact.arrays import (
    Value,
    Vector,
    entries_of,
    same,
)
from grader.exact.balls import as_complex
from grader.exact.decide import equal
from grader.exact.errors import Undecided
from grader.exact.leaves import parameter
from grader.exact.rounding import Closeness, Rule
from grader.exact.surds import ONE
from grader.exact.terms import Scalar
from grader.exact.typed import EXACT_FORM, Typed
from grader.keys.fixed import Fixed
from grader.keys.key import NO_MATCH, Assessment, Key, faulted, imprecision
from grader.keys.messages import Message
from grader.keys.mistakes import Mistake
from grader.reading.shapes import Shape
from grader.words import counted

_WRONG_ORDER = Mistake("wrong-order", Message("The values are right, but the largest goes first."))


class ValueList(Fixed):
    def __init__(
        self,
        values: Sequence[Scalar],
        *,
        ordered: bool,
        because: Message | None = None,
        objection: Callable[[Typed], Message | None] | None = None,
    ) -> None:
        listed = Vector(values)
        super().__init__(
            listed, shape=Shape("values", listed), because=because, objection=objection
        )
        self.listed, self.values, self.ordered = listed, listed.entries, ordered

    def _candidates(self, typed: Typed) -> Sequence[Value]:
        if self.ordered:
            return self.members
        ours = entries_of(typed.value)
        paired = self._paired_with(ours)
        if not paired.floats() and not same(typed.value, paired) and _same_roots(ours, self.values):
            return [typed.value]
        return [paired]

    def possibilities(self) -> Sequence[Value]:
        return self.members if self.ordered else self._orders

    @cached_property
    def _orders(self) -> list[Vector]:
        if len(self.values) > 6:
            raise Undecided("the values may come in too many orders")
        distinct = {tuple(map(id, order)): order for order in permutations(self.values)}
        return [Vector(order) for order in distinct.values()]

    def _paired_with(self, typed: Sequence[Scalar]) -> Vector:
        return Vector(self.values[k] for k in pairing(typed, self.listed))

    def loosened(self) -> Key:
        return self._in_any_order if self.ordered else self

    @cached_property
    def _in_any_order(self) -> Key:
        return ValueList(self.values, ordered=False)

    def rivals(self) -> Iterator[tuple[Mistake, Key]]:
        if self.ordered:
            yield _WRONG_ORDER, Fixed(Vector(self.values[::-1]), shape=self.shape)

    def diagnose(self, typed: Typed, rule: Rule) -> Assessment:
        paired = self._paired_with(entries_of(typed.value))
        closeness = rule.closeness(typed, paired)
        if closeness == Closeness.FAR:
            return NO_MATCH
        return faulted(_WRONG_ORDER, *([] if closeness.passes else [imprecision(closeness, rule)]))

    def objections(self, typed: Typed, rule: Rule) -> list[Message]:
        against = self.example if self.ordered else self._paired_with(entries_of(typed.value))
        return Fixed(against, objection=self.objection).objections(typed, rule)

    def misshapen(self, typed: Typed, rule: Rule) -> Assessment:
        given = typed.value
        if not isinstance(given, Vector):
            return super().misshapen(typed, rule)
        words = "You gave {given}. Counted with repeats, there are {count}."
        name = "wrong-shape"
        if len(given) < len(self.values):
            name, right = "incomplete", self._has_all(typed, given, rule)
            words += " Those you gave are right." if right else " Not all of yours are right."
        message = Message(words, given=counted(len(given), "value"), count=len(self.values))
        return faulted(Mistake(name, message))

    def _has_all(self, typed: Typed, given: Vector, rule: Rule) -> bool:
        missing = (paired := self._paired_with(given.entries)).entries[len(given) :]
        forms = [*typed.forms, *[EXACT_FORM] * len(missing)]
        filled = Typed(Vector([*given.entries, *missing]), lambda: forms, typed.has_decimal)
        return rule.closeness(filled, paired) < Closeness.FAR


def _same_roots(ours: Sequence[Scalar], theirs: Sequence[Scalar]) -> bool:
    """Equal lists, though it may change with a symbol which value is which."""
    z = parameter()
    return equal(vanishing_at(ours, z), vanishing_at(theirs, z))


def vanishing_at(roots: Sequence[Scalar], point: Scalar) -> Scalar:
    return prod((point - root for root in roots), start=ONE)


def distance(one: Value, other: Value) -> float:
    if same(one, other):
        return -1
    pairs = zip(entries_of(one), entries_of(other), strict=True)
    return max(abs(as_complex(a) - as_complex(b)) for a, b in pairs)


def pairing(typed: Sequence[Scalar], listed: Vector) -> list[int]:
    """The places of the true values, in the order of the typed ones. Those left over come last."""
    true = listed.entries
    ours, theirs = [*map(as_complex, typed)], listed.floats() or [*map(as_complex, true)]
    if len(ours) == len(theirs) and complex not in map(type, theirs) and _are_apart(true, theirs):
        return [k for _, k in sorted(zip(_ascending(ours), _ascending(theirs), strict=True))]
    left, order = list(range(len(true))), []
    for value in typed:  # floating point cannot order these, so equal values are paired exactly
        order.append(min(left, key=lambda k: distance(value, true[k])))
        left.remove(order[-1])
    return order + left


def _are_apart(values: Sequence[Scalar], floats: Sequence[complex]) -> bool:
    """Whether floating point puts the values in their true order."""
    return all(
        values[j] is values[k] or abs(floats[j] - floats[k]) > 1e-9 * abs(floats[k])
        for j, k in pairwise(_ascending(floats))
    )


def _ascending(numbers: Sequence[complex]) -> list[int]:
    return sorted(range(len(numbers)), key=[number.real for number in numbers].__getitem__)
