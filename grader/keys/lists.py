"""Lists of values, such as eigenvalues, in a set order or in any."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from grader.exact.arrays import Value, Vector, counted, entries_of
from grader.exact.balls import as_complex
from grader.exact.rounding import EXACT_FORM, Closeness, Rule, Typed
from grader.exact.terms import Scalar
from grader.keys.fixed import Fixed
from grader.keys.key import Assessment, Key, faulted, imprecision
from grader.keys.messages import Message
from grader.keys.mistakes import Mistake
from grader.reading.shapes import Shape

_WRONG_ORDER = Mistake("wrong-order", Message("The values are right, but the largest goes first."))


class ValueList(Fixed):
    def __init__(
        self,
        values: Sequence[Scalar],
        *,
        ordered: bool,
        because: Callable[[], Message] | None = None,
        objection: Callable[[Typed], Message | None] | None = None,
    ) -> None:
        listed = Vector(values)
        super().__init__(
            listed, shape=Shape("values", listed), because=because, objection=objection
        )
        self.values, self.ordered = listed.entries, ordered

    def _candidates(self, typed: Typed, rule: Rule) -> Sequence[Value]:
        return self.members if self.ordered else [self._paired_with(entries_of(typed.value))]

    def _paired_with(self, typed: Sequence[Scalar]) -> Vector:
        """The true values in the order of the typed ones. Those left over come last."""
        ours, theirs = [*map(as_complex, typed)], [*map(as_complex, self.values)]
        if len(ours) == len(theirs) and not any(x.imag for x in theirs):
            pairs = sorted(zip(_ascending(ours), _ascending(theirs), strict=True))
            return Vector(self.values[true] for _, true in pairs)
        left, order = list(range(len(theirs))), []
        for x in ours:
            order.append(min(left, key=lambda k: abs(x - theirs[k])))
            left.remove(order[-1])
        return Vector(self.values[k] for k in order + left)

    def loosened(self) -> Key:
        return ValueList(self.values, ordered=False) if self.ordered else self

    def rivals(self) -> Iterator[tuple[Mistake, Key]]:
        if self.ordered:
            yield _WRONG_ORDER, Fixed(Vector(self.values[::-1]), shape=self.shape)

    def diagnose(self, typed: Typed, rule: Rule) -> Assessment:
        paired = self._paired_with(entries_of(typed.value))
        closeness = rule.closeness(typed, paired)
        if closeness == Closeness.FAR:
            return Assessment()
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


def _ascending(numbers: list[complex]) -> list[int]:
    return sorted(range(len(numbers)), key=lambda k: numbers[k].real)
