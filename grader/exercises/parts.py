"""One part of a problem: what it asks, and its keys for any earlier answers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache

from grader.catalogue.shares import PERCENT_SIGN
from grader.exact.arrays import Value
from grader.exact.errors import Undecided, Undefined
from grader.exact.rounding import Rule
from grader.exercises.derivation import Derivation, World
from grader.exercises.givens import Givens, Slips
from grader.keys.key import Key
from grader.keys.messages import Message
from grader.keys.mistakes import Mistake
from grader.notation.errors import TooLarge
from grader.notation.spellings import canonical_name
from grader.notation.tree import Call, Node, Number, Product

_SQUARED = Mistake("squared", Message("You gave the square of this value. Take the square root."))
_PERCENTAGE = Mistake("percent-sign", Message(PERCENT_SIGN))
_OF_THE_DATA = {
    "wrong-divisor",
    "not-centered",
    "covariance-for-correlation",
    "correlation-for-covariance",
}
_NO_SLIPS: Slips = frozenset()


@dataclass(eq=False)
class Question:
    """What every part has. With nothing more, it is marked by a person."""

    name: str
    ask: str
    points: Fraction
    hint: str = ""
    solution: str = ""
    rubric: str = ""
    choices: Mapping[str, str] = field(default_factory=dict)

    @property
    def symbol(self) -> str:
        """Its name in later answers."""
        return canonical_name(self.name)

    @property
    def accuracy(self) -> str:
        """The rule for decimals, to be printed with the question."""
        return ""


@dataclass(eq=False, kw_only=True)
class Part(Question):
    givens: Givens
    derive: Callable[[Derivation], list[Key]]
    example_world: World  # a right answer to each earlier part
    uses: Mapping[str, Part] = field(default_factory=dict)  # the earlier parts that it names
    expression: Node | None = None
    rule: Rule = field(default_factory=Rule)
    credit: Mapping[str, Fraction] = field(default_factory=dict)
    own_mistakes: Sequence[tuple[Mistake, Node]] = ()
    alternatives: Sequence[Part] = ()  # the same part, with a further answer for its key

    def __post_init__(self) -> None:
        # Most of a class gives one of a few earlier answers.
        self._keys = lru_cache(maxsize=512)(self._derived)
        self._rivals = lru_cache(maxsize=512)(lambda values: list(self._derived_rivals(values)))

    @cached_property
    def key(self) -> Key:
        """The key that goes with the example answers."""
        return self.keys(self.example_world)[0]

    @property
    def accuracy(self) -> str:
        return str(self.rule) if self.key.is_numeric and not self._is_a_count else ""

    @property
    def _is_a_count(self) -> bool:
        counts = ("rank", "dim", "components_needed")
        return isinstance(self.expression, Call) and self.expression.name in counts

    def draws_on(self, other: Part) -> bool:
        """Whether its feedback may show a matrix that the other part asks for."""
        if other is self or other.key.shape.kind != "matrix":
            return False
        if other in self.uses.values():
            return True
        if self.expression is None or other.expression is None:
            return False
        theirs = self.givens.calls_in(other.expression)
        return bool(theirs) and theirs <= self.givens.calls_in(self.expression)

    def keys(self, world: World, *, followed: bool = False) -> list[Key]:
        return self._keys(tuple(world[name] for name in self.uses), followed)

    def possibilities(self, world: World) -> list[Value]:
        """Every right answer, even where that depends on a choice that is still open."""
        try:
            keys = self.keys(world)
        except Undecided:
            keys = self.derive(self._derivation(tuple(world[name] for name in self.uses)))
        return [value for key in keys for value in key.possibilities()]

    def rivals(self, world: World) -> list[tuple[Mistake, Key]]:
        """The keys of the author's own mistakes, and of each slip in the expression."""
        return self._rivals(tuple(world[name] for name in self.uses))

    def _derivation(
        self, values: tuple[Value, ...], slips: Slips = _NO_SLIPS, followed: bool = False
    ) -> Derivation:
        return Derivation(self.givens, dict(zip(self.uses, values, strict=True)), slips, followed)

    def _derived(self, values: tuple[Value, ...], followed: bool) -> list[Key]:
        return [key.settled() for key in self.derive(self._derivation(values, followed=followed))]

    def _inherited_rivals(self, values: tuple[Value, ...]) -> Iterator[tuple[Mistake, Key]]:
        """A slip in how the data is summarized may show here and not in the earlier part."""
        for k, earlier in enumerate(self.uses.values()):
            for mistake, key in earlier.rivals(earlier.example_world):
                if mistake.name in _OF_THE_DATA and len(key.members or ()) == 1:
                    with suppress(Undecided, Undefined, TooLarge):
                        keys = self._keys((*values[:k], key.example, *values[k + 1 :]), True)
                        yield from ((mistake, each) for each in keys if self._is_telling(each))

    def _is_telling(self, slipped: Key) -> bool:
        """A slip that makes a tie accepts so much that it explains nothing."""
        return not slipped.has_a_tie or self.key.has_a_tie

    def _derived_rivals(self, values: tuple[Value, ...]) -> Iterator[tuple[Mistake, Key]]:
        recipes = [(mistake, tree, _NO_SLIPS) for mistake, tree in self.own_mistakes]
        if (tree := self.expression) is not None:
            every = self.givens.slips_in(tree)
            recipes += [(next(iter(slips)).mistake, tree, slips) for slips in every]
            if isinstance(tree, Call) and tree.name == "sqrt":
                recipes.append((_SQUARED, tree.arguments[0], _NO_SLIPS))
            if _is_share_of_a_trace(tree):
                recipes.append(
                    (_PERCENTAGE, Product([("", tree), ("*", Number("100"))]), _NO_SLIPS)
                )
        yield from self._inherited_rivals(values)
        for mistake, tree, slips in recipes:
            with suppress(Undecided, Undefined, TooLarge):  # not every slip can be made here
                for key in self._derivation(values, slips).keys(tree):
                    if not slips or self._is_telling(key):
                        yield mistake, key.settled()


def _is_share_of_a_trace(tree: Node) -> bool:
    match tree:
        case Product([*_, ("/", Call("trace"))]):
            return True
    return False
