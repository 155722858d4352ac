"""Keys with one right value, or a few."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from grader.exact.arithmetic import transposed
from grader.exact.arrays import Array, Matrix, Value, Vector, entries_of, outline, refilled, same
from grader.exact.expansion import simplified
from grader.exact.rounding import Rule
from grader.exact.typed import Typed
from grader.keys.key import Key, has_parameters
from grader.keys.messages import Message
from grader.keys.mistakes import Mistake
from grader.reading.shapes import Shape

_MOST_LISTED = 6
TRANSPOSED = Mistake("transposed", Message("Your rows and columns are exchanged."))


class Fixed(Key):
    """`because` tells why the value is right. `objection` tells why a typed one cannot be."""

    members: tuple[Value, ...]
    is_finite = True

    def __init__(
        self,
        *values: Value,
        shape: Shape | None = None,
        because: Message | None = None,
        objection: Callable[[Typed], Message | None] | None = None,
    ) -> None:
        self.members, self.because, self.objection = values, because, objection
        self.shape = shape or Shape.of(values[0])

    def _candidates(self, typed: Typed) -> Iterable[Value]:
        return () if self._is_miscounted(typed) else self.members

    def _is_miscounted(self, typed: Typed) -> bool:
        """A list of any length has the shape of vectors, but a fixed one has its own length."""
        return self.shape.kind == "vectors" and outline(typed.value) != outline(self.example)

    def reasons(self, typed: Typed, meant: Value) -> list[Message]:
        return [self.because] if self.because else []

    def possibilities(self) -> Sequence[Value]:
        """A repeated eigenvalue is one choice, so what follows from it is judged once."""
        return list({id(member): member for member in self.members}.values())

    def rivals(self) -> Iterable[tuple[Mistake, Key]]:
        is_matrix = self.shape.kind == "matrix"
        return [(TRANSPOSED, Fixed(transposed(self.example)))] if is_matrix else ()

    def objections(self, typed: Typed, rule: Rule) -> list[Message]:
        if self._is_miscounted(typed):
            return [Message("That is not the right number of vectors.")]
        found = [self._wrong_entries(typed, rule), self.objection and self.objection(typed)]
        return [message for message in found if message] or super().objections(typed, rule)

    def _wrong_entries(self, typed: Typed, rule: Rule) -> Message | None:
        if not isinstance(shaped := typed.value, Array) or shaped.basis or len(shaped.entries) < 2:
            return None
        wrong = min((rule.wrong_entries(typed, member) for member in self.members), key=len)
        if len(wrong) == len(shaped.entries):
            return Message("None of the entries is right.")
        places = [str(k + 1) for k in wrong[:_MOST_LISTED]]
        if isinstance(shaped, Matrix):
            places = [f"({k // shaped.width + 1}, {k % shaped.width + 1})" for k in wrong]
        listed = ", ".join(places[:_MOST_LISTED])
        if len(wrong) > _MOST_LISTED:
            listed += f" and {len(wrong) - _MOST_LISTED} more"
        words = "Entry {listed} is wrong" if len(wrong) == 1 else "Entries {listed} are wrong"
        return Message(words + "; the rest are right.", listed=listed)

    def settled(self) -> Key:
        if not any(map(has_parameters, self.members)):
            return self
        values = [refilled(x, [*map(simplified, entries_of(x))]) for x in self.members]
        return Key.settled(Fixed(*values, shape=Shape(self.shape.kind, values[0])))


class EitherSign(Fixed):
    def __init__(self, value: Value) -> None:
        super().__init__(value, -value)

    def _candidates(self, typed: Typed) -> Iterable[Value]:
        ours, theirs = Vector(entries_of(typed.value)), Vector(entries_of(self.example))
        if not theirs.floats() and same(ours.outer(ours), theirs.outer(theirs)):
            return [typed.value]  # the sign may change with a symbol
        return self.members
