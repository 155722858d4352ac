"""Keys whose answers are words. A yes is the number 1, and a choice a vector of ones and zeros."""

from collections.abc import Collection, Mapping

from flint import fmpq

from grader.exact.arrays import Value, Vector, entries_of
from grader.exact.rounding import Rule
from grader.exact.typed import Typed
from grader.keys.key import Key
from grader.keys.messages import Message
from grader.notation.tree import Either, Group, Name, Node
from grader.reading.shapes import Shape
from grader.reading.values import Reading
from grader.reading.vocabulary import Vocabulary
from grader.reading.words import read_choices, read_truth


class YesNo(Key):
    is_numeric = False

    def __init__(self, truth: bool, because: Message | None = None) -> None:
        self.truth, self.because = truth, because
        self.members = [fmpq(truth)]
        self.shape = Shape.of(self.example)

    def read(self, text: str, vocabulary: Vocabulary) -> Reading:
        said = sorted(read_truth(text), reverse=True)
        return _reading([(_word(truth), fmpq(truth)) for truth in said])

    def reasons(self, typed: Typed, meant: Value) -> list[Message]:
        return [self.because] if self.because else []

    def shown(self) -> Node:
        return _word(self.truth)


class Choices(Key):
    is_numeric = False

    def __init__(self, choices: Mapping[str, str], right: Collection[str]) -> None:
        self.choices, self.right = choices, right
        self.members = [self._ticks(right)]
        self.shape = Shape.of(self.example)

    def _ticks(self, chosen: Collection[str]) -> Vector:
        return Vector(fmpq(label in chosen) for label in self.choices)

    def _labels(self, chosen: Collection[str]) -> Node:
        return Group("", [[Name(label) for label in self.choices if label in chosen]])

    def read(self, text: str, vocabulary: Vocabulary) -> Reading:
        said = read_choices(text, self.choices)
        return _reading([(self._labels(chosen), self._ticks(chosen)) for chosen in said])

    def objections(self, typed: Typed, rule: Rule) -> list[Message]:
        ticks = zip(self.choices, entries_of(typed.value), strict=True)
        if all(label in self.right for label, tick in ticks if tick):
            return [Message("What you chose is right, but it is not all that is right.")]
        return [Message("You chose a statement that is not right.")]

    def shown(self) -> Node:
        return self._labels(self.right)


def _word(truth: bool) -> Node:
    return Name("yes" if truth else "no")


def _reading(said: list[tuple[Node, Value]]) -> Reading:
    trees = [tree for tree, _ in said]
    chains = [[Typed.exact(value)] for _, value in said]
    return Reading(Either(trees) if len(trees) > 1 else trees[0], chains, fits=True)
