"""An author's expression to its keys.

An expression may use a many-valued key as a value, as in `scores(X, principal_direction(S, 1))`.
It is then evaluated once for each choice, and has as many keys.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from typing import Any, TypeVar

from flint import fmpq

from grader.catalogue import FUNCTIONS
from grader.catalogue.parameters import CONVERSIONS
from grader.catalogue.registry import Outcome, usage
from grader.chance.dice import Dice
from grader.exact.arrays import Array, Matrix, Value, Vector, Vectors
from grader.exact.elementary import check_size, height_bits
from grader.exact.elimination import rank
from grader.exact.errors import Undecided, Undefined
from grader.exact.evaluate import Evaluator
from grader.exercises.givens import Givens, Slips
from grader.keys.conditions import Condition
from grader.keys.fixed import Fixed
from grader.keys.frames import AnyBasis, Frame
from grader.keys.key import Key
from grader.keys.words import YesNo
from grader.notation.spellings import GREEK
from grader.notation.tree import Call, Group, Name, Node, Quoted, Relation, names_in
from grader.notation.typeset import to_text

MAX_CHOICES = 256
TRUTHS: dict[str, Value] = {"true": fmpq(1), "false": fmpq(0), "True": fmpq(1), "False": fmpq(0)}

World = Mapping[str, Value]  # what each earlier part is taken to be
_T = TypeVar("_T")


class _ChoiceNeeded(Exception):
    def __init__(self, call: str, key: Key) -> None:
        self.call, self.key = call, key


class Derivation(Evaluator):
    """`followed` says that the world holds a student's wrong answer, which may be degenerate."""

    most_work = 20_000_000

    def __init__(
        self, givens: Givens, world: World, slips: Slips = frozenset(), followed: bool = False
    ) -> None:
        super().__init__(world)
        self.givens, self.slips, self.followed = givens, slips, followed
        self._visible: Collection[str] = givens.trees
        self._defining: str | None = None
        self._variations = 0  # how often an earlier part or an open choice has been read
        self._choose(givens.shown)

    def _choose(self, choices: dict[str, Value]) -> None:
        self._choices = choices
        self._under_choices: dict[object, Outcome] = {}  # what rests on them, or on an earlier part

    def keys(self, node: Node) -> list[Key]:
        return self._over_choices(lambda: self._key(node))

    def _over_choices(self, compute: Callable[[], _T]) -> list[_T]:
        results, pending = [], [self.givens.shown]
        while pending:
            self._choose(pending.pop(0))
            try:
                results.append(compute())
            except _ChoiceNeeded as need:
                pending += [self._choices | {need.call: x} for x in need.key.possibilities()]
            if len(results) + len(pending) > MAX_CHOICES:
                raise Undecided("too many choices of sign are open")
        return results

    def example(self, node: Node, *, shown: bool = False) -> Value:
        """One value of the expression. If students are `shown` it, its choices are settled."""
        self._choose(self.givens.shown if shown else dict(self.givens.shown))
        while True:
            try:
                return self(node)
            except _ChoiceNeeded as need:
                self._choices[need.call] = need.key.example

    def conditions(self, relations: Iterable[Node]) -> list[Condition]:
        self._choose(self.givens.shown)
        try:
            return [each for relation in relations for each in self._links(relation)]
        except _ChoiceNeeded as need:
            raise Undefined(
                f"{need.call} has several values, so it cannot be in a condition"
            ) from None

    def holds(self, condition: Node) -> bool:
        """Whether a relation or a yes-or-no function holds, whatever is left to choose."""
        truths = [key.truth for key in self.keys(condition) if isinstance(key, YesNo)]
        if not truths:
            self._links(condition)  # says what a condition is
        return all(truths)

    def _links(self, relation: Node) -> list[Condition]:
        if not isinstance(relation, Relation):
            raise Undefined(f"{to_text(relation)} is no condition; it needs =, !=, <, <=, > or >=")
        sides, values = relation.sides, [self(side) for side in relation.sides]
        return [
            Condition(values[k], sign, values[k + 1], (sides[k], sides[k + 1]))
            for k, sign in enumerate(relation.signs)
        ]

    def _key(self, node: Node) -> Key:
        if isinstance(node, Relation):
            return YesNo(all(link.holds_throughout() for link in self._links(node)))
        if (
            isinstance(node, Name)
            and node.name in ("yes", "no", *TRUTHS)
            and not self._is_bound(node.name)
        ):
            return YesNo(node.name.lower() in ("yes", "true"))
        outcome, call = self._outcome(node)
        if call in self.givens.shown:
            outcome = self.givens.shown[call]
        return outcome if isinstance(outcome, Key) else Fixed(outcome)

    def _is_bound(self, name: str) -> bool:
        return name in self.names or name in self._visible

    def name(self, node: Name) -> Value:
        if node.name in self.names:
            self._variations += 1
        elif node.name in self._visible:
            return self._chosen(*self._outcome(node))
        elif node.name in TRUTHS:
            return TRUTHS[node.name]
        return super().name(node)

    def other_call(self, node: Call) -> Value:
        return (
            self._chosen(*self._outcome(node))
            if node.name in FUNCTIONS
            else super().other_call(node)
        )

    def _chosen(self, outcome: Outcome, call: str) -> Value:
        if not isinstance(outcome, Key):
            return outcome
        if outcome.members is not None and len(outcome.members) <= 1:
            return outcome.example
        if call not in self._choices:
            raise _ChoiceNeeded(call, outcome)
        self._variations += 1
        return self._choices[call]

    def _outcome(self, node: Node) -> tuple[Outcome, str]:
        """The key or value of a node, with the text of the call that made it."""
        if isinstance(node, Name) and node.name not in self.names and node.name in self._visible:
            return self._given(node.name)
        if isinstance(node, Call) and node.name in FUNCTIONS:
            call = to_text(node)
            # `real()` is a new symbol under each name.
            return self._remembered((call, self._defining), node, lambda: self._applied(node)), call
        if not isinstance(value := self(node), Array):  # or each name could square the last
            check_size(height_bits(value))
        return value, ""

    def _remembered(self, label: object, node: Node, compute: Callable[[], Outcome]) -> Outcome:
        givens = self.givens
        reach = givens.reach(node) if self.slips or self.names or givens.drawn else set()
        if not reach.isdisjoint(self.names) and not names_in(node).isdisjoint(self.names):
            return compute()
        place = label, frozenset(slip for slip in self.slips if slip.function in reach)
        is_fixed = givens.drawn.isdisjoint([*reach, self._defining])
        known = givens.fixed if is_fixed else givens.derived
        if place in known:
            return known[place]
        if place in self._under_choices:
            self._variations += 1
            return self._under_choices[place]
        variations, outcome = self._variations, compute()
        (known if variations == self._variations else self._under_choices)[place] = outcome
        return outcome

    def _given(self, name: str) -> tuple[Outcome, str]:
        tree, order = self.givens.trees[name], list(self.givens.trees)
        outer = self.names, self._visible, self._defining
        self.names, self._visible, self._defining = {}, order[: order.index(name)], name
        try:
            if isinstance(tree, Name):
                return self._outcome(tree)
            outcome = self._remembered(
                name, Name(name), lambda: _titled(self._outcome(tree)[0], name)
            )
            return outcome, to_text(tree) if isinstance(outcome, Key) else ""
        finally:
            self.names, self._visible, self._defining = outer

    def drawn(self, node: Call, dice: Dice) -> Node:
        """What a random function draws. Its arguments are settled."""
        try:
            tree: Node = self._applied(node, dice)
        except _ChoiceNeeded as need:
            raise Undefined(f"{need.call} has several values, so it cannot steer a draw") from None
        return tree

    def _applied(self, node: Call, dice: Dice | None = None) -> Any:
        function = FUNCTIONS[node.name]
        parameters = function.signature.parameters
        context = {"name": self._defining, "folder": self.givens.folder, "dice": dice}
        hidden = {name: value for name, value in context.items() if name in parameters}
        if None in hidden.values():
            raise Undefined(f"{node.name}() defines a given, as in ‘t: {node.name}(…)’")
        bound = function.bound(node, partial(self._argument, function=node.name), **hidden)
        slipped = (slip.instead for slip in self.slips if slip.function == node.name)
        try:
            return next(slipped, function.compute)(*bound.args, **bound.kwargs)
        except Undefined as error:
            raise Undefined(f"in {node.name}, {error}") from None

    def _argument(self, given: Node, parameter: inspect.Parameter, function: str) -> Any:
        if parameter.annotation in ("str", "Names"):
            items = given.items if isinstance(given, Group) else [given]
            texts = [item.text for item in items if isinstance(item, Quoted)]
            if not texts or len(texts) < len(items):
                raise Undefined(f"in {usage(function)}, {parameter.name} goes in double quotes")
            return texts[0] if parameter.annotation == "str" else texts
        if parameter.annotation == "Options":
            if not isinstance(given, Group) or not given.items:
                raise Undefined(f"{function} takes a list in brackets, such as [2, 3, 5]")
            return given.items
        outcome, call = self._outcome(given)
        spans = parameter.annotation in ("Subspace", "Spanning")
        if spans and isinstance(outcome, Frame) and outcome.has_one_span:
            outcome = outcome.example  # any basis will do
        value = self._chosen(outcome, call)
        if spans and isinstance(value, AnyBasis):
            value = value.example
        if (spans or parameter.annotation == "Vectors") and isinstance(value, Matrix):
            value = as_listed(given, value)
            if self.followed and isinstance(value, Vectors) and rank(value) < value.height:
                raise Undefined("the vectors are dependent")
        try:
            return CONVERSIONS[parameter.annotation](value)
        except Undefined as error:
            raise Undefined(f"in {usage(function)}, {parameter.name} {error}") from None


def as_listed(written: Node, value: Value) -> Value:
    """Where vectors are wanted, a matrix written as a list gives its items and not its columns."""
    is_a_list = isinstance(written, Group) and len(written.rows) == 1
    if is_a_list and isinstance(value, Matrix):
        return Vectors.from_rows(value.rows, value.width)
    return value


def _titled(outcome: Outcome, name: str) -> Outcome:
    """A given as later expressions see it: a vector is a column, and a matrix knows its name."""
    if isinstance(outcome, Vector) and outcome.is_row:
        return outcome.transposed()
    if type(outcome) is Matrix:
        return outcome.named(GREEK.get(name, name))
    return outcome
