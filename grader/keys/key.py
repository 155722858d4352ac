"""What every key can do."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from grader.exact.arrays import Value, describe, entries_of
from grader.exact.balls import symbols_in
from grader.exact.decide import is_zero
from grader.exact.display import as_tree
from grader.exact.errors import Undecided, Undefined
from grader.exact.rounding import Closeness, Rule
from grader.exact.typed import Typed
from grader.keys.fitting import Floats
from grader.keys.messages import Figure, Message
from grader.keys.mistakes import Mistake
from grader.keys.search import Search, Witness
from grader.notation.tree import Node
from grader.reading.reader import read
from grader.reading.shapes import Shape
from grader.reading.values import Reading
from grader.reading.vocabulary import Vocabulary


@dataclass(slots=True)
class Assessment:
    """`witness` is the valid answer that the typed one stands for, or a function that builds it."""

    closeness: Closeness = Closeness.FAR
    witness: Witness = None
    mistakes: Sequence[Mistake] = ()

    @property
    def is_near(self) -> bool:
        """Whether it stands for a valid answer. Unlike `meant`, this builds nothing."""
        return self.witness is not None

    @property
    def meant(self) -> Value | None:
        if callable(self.witness):
            self.witness = self.witness()
        return self.witness

    def mapped(self, function: Callable[[Any], Value], at_best: Closeness) -> Assessment:
        """The match of a whole, given that of a part: its witness is a function of this one's."""
        if not self.is_near:
            return NO_MATCH
        return Assessment(max(self.closeness, at_best), lambda: function(self.meant))

    @property
    def passes(self) -> bool:
        return self.closeness.passes and not self.mistakes


NO_MATCH = Assessment()


def faulted(*mistakes: Mistake) -> Assessment:
    return Assessment(mistakes=mistakes)


class Key:
    """A subclass gives `members`, or `example` and `nearest` if there are infinitely many."""

    shape: Shape
    members: Sequence[Value] | None = None
    is_numeric = True
    follows_signs = True  # whether turning an earlier direction round can change it

    @property
    def is_finite(self) -> bool:
        return self.members is not None

    @property
    def has_a_tie(self) -> bool:
        return not self.is_finite

    @property
    def example(self) -> Value:
        if not self.members:
            raise Undefined("the task has no solution")
        return self.members[0]

    def nearest(self, value: Value) -> Value | None:
        """A valid answer as near as can be, exactly. It is the value itself if that is valid."""
        raise NotImplementedError

    def estimate(self, point: Floats) -> Floats | None:
        """`nearest` in floating point, from entries to entries, if it is good to 11 figures."""
        return None

    def distance(self, value: Value) -> float:
        """No valid answer is nearer than this. It spares far answers the exact `nearest`."""
        return 0

    def read(self, text: str, vocabulary: Vocabulary) -> Reading:
        return read(text, self.shape, vocabulary)

    def match(self, typed: Typed, rule: Rule) -> Assessment:
        """The closest valid answer, and how close it is."""
        if not self.shape.fits(typed.value):
            return NO_MATCH
        if (listed := self._candidates(typed)) is not None:
            return self._closest(typed, listed, rule)
        search = Search(self, typed, rule)
        if clear := search.in_floating_point():
            return Assessment(*clear)
        return self._closest(typed, search.exactly(), rule)

    def _candidates(self, typed: Typed) -> Iterable[Value] | None:
        """The valid answers to compare with, if they can be listed."""
        return self.members

    def _closest(self, typed: Typed, candidates: Iterable[Value], rule: Rule) -> Assessment:
        best, among_many = NO_MATCH, not self.is_finite
        for candidate in candidates:
            closeness = rule.closeness(typed, candidate, among_many=among_many)
            if closeness < best.closeness:
                best = Assessment(closeness, candidate)
                if closeness.passes or closeness is Closeness.NOT_EXACT:
                    break
        return best

    def assess(self, typed: Typed, rule: Rule, match: Assessment | None = None) -> Assessment:
        """The match, with the mistakes in it named."""
        match = match or self.match(typed, rule)
        if match.closeness.passes:
            return match
        if match.meant is not None:
            return Assessment(match.closeness, match.meant, [imprecision(match.closeness, rule)])
        if self.shape.fits(typed.value):
            return self.diagnose(typed, rule)
        return self.misshapen(typed, rule)

    def diagnose(self, typed: Typed, rule: Rule) -> Assessment:
        """What is wrong with an answer of the right shape that is near no valid one."""
        return NO_MATCH

    def misshapen(self, typed: Typed, rule: Rule) -> Assessment:
        words = "You gave {given}, and the question asks for {wanted}."
        message = Message(words, given=describe(typed.value), wanted=str(self.shape))
        return faulted(Mistake("wrong-shape", message))

    def loosened(self) -> Key:
        """This key without the demands, such as order or length, that cost only half marks."""
        return self

    def rivals(self) -> Iterable[tuple[Mistake, Key]]:
        """Mistakes that have definite values, each with the key that accepts those."""
        return ()

    def reasons(self, typed: Typed, meant: Value) -> list[Message]:
        """Why a correct answer is so. This may give the answer away."""
        return []

    def objections(self, typed: Typed, rule: Rule) -> list[Message]:
        """Why an answer with no named mistake is wrong. This must not give the answer away."""
        if self.shape.is_single and self.is_numeric and not symbols_in(*entries_of(typed.value)):
            words = "Your answer comes to {value}, which is not the value that is asked for."
            return [Message(words, typed.has_decimal, value=typed.value)]
        return [Message("That is not the right answer.")]

    def shown(self) -> Node:
        """One right answer, as a student might write it."""
        return as_tree(self.example)

    def figure(self, value: Value) -> Figure | None:
        return None

    def possibilities(self) -> Sequence[Value]:
        """Every valid answer: one by one, or as an expression in parameters."""
        if self.members is None:
            raise Undecided("infinitely many answers are valid")
        return self.members

    def standing_for(self, typed: Typed, rule: Rule, assessment: Assessment) -> Value:
        """What later parts take a valid or nearly valid answer to be."""
        assert assessment.meant is not None
        return assessment.meant

    def as_value(self, answer: Value) -> Value:
        """What the part's name stands for in later parts."""
        return answer

    def leans_on(self, earlier: Value) -> bool:
        """Whether an answer may be valid only if this open earlier direction turns to suit it."""
        return False

    def is_degenerate(self, value: Value) -> bool:
        """Whether nothing may follow from this wrong answer."""
        return not self.shape.fits(value) or all(map(is_zero, entries_of(value)))

    def settled(self) -> Key:
        """This key free of parameters. Raises `Undecided` if it truly depends on them."""
        if has_parameters(self.shape.like):
            raise Undecided("the key depends on an earlier choice")
        return self


def has_parameters(value: Value) -> bool:
    return any(symbol.is_parameter for symbol in symbols_in(*entries_of(value)).values())


@lru_cache(maxsize=64)
def imprecision(closeness: Closeness, rule: Rule) -> Mistake:
    name = closeness.name.lower().replace("_", "-")
    words = "It is close, but not within rounding. Round only at the end."
    if rule.exact:
        words = "It is close, but it is not the exact value."
    elif closeness == Closeness.TOO_FEW_DIGITS:
        words = "More digits are needed."
    return Mistake(name, Message.literal(f"{words} {rule}"))
