"""Drawing a variant. Each random call in a given is replaced by what it drew, written out.

Nothing later knows of chance, so a slip or a follow-through cannot draw again.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from math import ceil

from grader.catalogue import DRAWS
from grader.chance.dice import Dice
from grader.exercises.derivation import Derivation
from grader.exercises.errors import ProblemError
from grader.exercises.givens import Givens
from grader.notation.tree import Call, Node, Number, children, names_in, walk, with_children

MAX_DRAWS = 1_000
MAX_NUMBERS = 10_000

# A tuple is an assignment's. No seed that a person can type equals one.
Seed = int | str | tuple[str, ...]


class Unfit(Exception):
    """This draw will not do, and another may."""

    def __init__(self, error: ProblemError) -> None:
        self.error = error


class Unmet(Unfit):
    """A condition under `require` does not hold."""


class Drawing:
    """The draws for one seed of one problem, until one is fit."""

    def __init__(self, seed: Seed, problem: str) -> None:
        self._labels = *(seed if isinstance(seed, tuple) else ("seed", str(seed))), problem
        self.rejected: list[ProblemError] = []
        self.left_as_arithmetic: set[str] = set()  # as `2 random_integer(1, 9)` is
        self._numbers, self._had_values = 0, False

    @property
    def most_draws(self) -> int:
        """How many may be tried, if each takes as many numbers as those so far."""
        each = self._numbers / (len(self.rejected) + 1)
        return min(MAX_DRAWS, ceil(MAX_NUMBERS / max(each, 1)))

    @property
    def is_exhausted(self) -> bool:
        return len(self.rejected) >= MAX_DRAWS or self._numbers >= MAX_NUMBERS

    def reject(self, unfit: Unfit) -> None:
        self.rejected.append(unfit.error)
        self._had_values |= isinstance(unfit, Unmet)

    def attempts(self) -> Iterator[None]:
        """Raises `ProblemError` at the end, with the commonest fault."""
        while not self.is_exhausted:
            yield
        ((cause, times),) = Counter(each.cause for each in self.rejected).most_common(1)
        error = next(each for each in self.rejected if each.cause == cause)
        if times == len(self.rejected) and not self._had_values:
            raise error  # chance has nothing to do with it, as with shapes that do not fit
        why = "because" if times == len(self.rejected) else "most often because"
        cause = f"none of {len(self.rejected):,} draws will do, {why} {cause}"
        raise ProblemError(cause, error.file, error.line, error.fix)

    def resolved(self, name: str, tree: Node, givens: Givens) -> Node:
        """Each given has dice of its own, so adding or changing another leaves its draw alone."""
        dice = Dice(*self._labels, name, str(len(self.rejected)))

        def resolve(node: Node) -> Node:
            if names_in(node).isdisjoint(DRAWS):
                return node
            node = with_children(node, resolve)
            if isinstance(node, Call) and node.name in DRAWS:
                return Derivation(givens, {}).drawn(node, dice)
            return node

        if any(names_in(child) & DRAWS for child in children(tree)):
            self.left_as_arithmetic.add(name)
        tree = resolve(tree)
        self._numbers += sum(isinstance(node, Number) for node in walk(tree))
        return tree
