"""The values of an author's expressions, with every open choice made as the solution makes it."""

from __future__ import annotations

from copy import copy
from functools import cached_property

from grader.catalogue import FUNCTIONS
from grader.exact.arrays import Record, Value
from grader.exercises.derivation import Derivation, World
from grader.exercises.givens import Givens
from grader.exercises.parts import Part
from grader.exercises.problem import Problem
from grader.keys.examples import Example
from grader.keys.key import Key
from grader.notation.tree import Call, Name, Node, children, names_in
from grader.notation.typeset import to_text
from grader.working.choosing import chosen

_CONTEXT = {"name", "folder", "dice"}  # the arguments that an author does not write


class Context:
    """Where an expression stands: in a part, which sees `world`, or in a given, which does not."""

    def __init__(self, givens: Givens, world: World) -> None:
        self.givens, self.world = givens, world
        self._chosen: dict[str, dict[str, Value]] = {}
        self._values: dict[str, Value] = {}

    @cached_property
    def of_givens(self) -> Context:
        return Context(self.givens, {}) if self.world else self

    def definition(self, node: Node) -> Node | None:
        """The tree of the given that the node names, if it names one. It stands in `of_givens`."""
        if not isinstance(node, Name) or node.name in self.world:
            return None
        return self.givens.trees.get(node.name)

    def key(self, node: Node) -> Key:
        """The node's own choice stays open, and those inside it are made."""
        shown = self.givens.shown
        return self._derivation({**self._choices_inside(node, set()), **shown}).keys(node)[0]

    def value(self, node: Node) -> Value:
        choices = self._choices(node, set())  # which may find the value on the way
        if (label := to_text(node)) not in self._values:
            self._values[label] = self._derivation(choices | self.givens.shown).example(node)
        return self._values[label]

    def _derivation(self, choices: dict[str, Value]) -> Derivation:
        settled = copy(self.givens)  # it shares all that has been derived
        settled.shown = choices
        return Derivation(settled, self.world)

    def _choices_inside(self, node: Node, seen: set[str]) -> dict[str, Value]:
        if isinstance(node, Name) and (tree := self.definition(node)) is not None:
            is_new = node.name not in seen
            seen.add(node.name)
            return self.of_givens._choices_inside(tree, seen) if is_new else {}
        return {k: v for child in children(node) for k, v in self._choices(child, seen).items()}

    def _choices(self, node: Node, seen: set[str]) -> dict[str, Value]:
        """What is chosen for each many-valued call, by its text."""
        choices, call = self._choices_inside(node, seen), self._call_of(node)
        if call is None:
            return choices
        if (label := to_text(node)) not in self._chosen:
            key = self.key(node)
            is_open = key.members is None or len(key.members) > 1
            self._chosen[label] = {to_text(call): chosen(key)} if is_open else {}
            if not is_open and isinstance(node, Call):
                self._values[label] = key.example
        return choices | self._chosen[label]

    def _call_of(self, node: Node) -> Node | None:
        tree = self.definition(node)
        if tree is not None and tree != node:
            return self.of_givens._call_of(tree)
        return node if is_answer_call(node) else None


def names_in_sight(problem: Problem) -> set[str]:
    """The givens that students meet. The rest only serve to construct those."""
    parts = [part for part in problem.parts.values() if isinstance(part, Part)]
    if not parts:
        return set()
    givens = parts[0].givens
    names = givens.printed.union(*(names_in(tree) for part in parts for tree in _trees_of(part)))
    for name, tree in reversed(givens.trees.items()):
        if defines_a_given(tree):  # a symbol shows inside what is printed
            names.add(name)
        elif name in names and name not in givens.printed:
            names |= names_in(tree)
    return names & givens.trees.keys()


def _trees_of(part: Part) -> list[Node]:
    if isinstance(key := part.key, Example) and isinstance(key.witness, Record):
        return [side for condition in key.conditions(key.witness) for side in condition.sides]
    return [] if part.expression is None else [part.expression]


def defines_a_given(node: Node) -> bool:
    """Whether it declares a symbol, reads a file or draws at random."""
    function = FUNCTIONS.get(node.name) if isinstance(node, Call) else None
    return function is not None and not _CONTEXT.isdisjoint(function.signature.parameters)


def is_answer_call(node: Node) -> bool:
    return isinstance(node, Call) and node.name in FUNCTIONS and not defines_a_given(node)
