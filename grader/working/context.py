"""What an author's expressions stand for, with every open choice made as the solution makes it."""

from __future__ import annotations

from copy import copy
from functools import cached_property

from grader.catalogue import FUNCTIONS
from grader.exact.arrays import Array, Matrix, Record, Value, Vector
from grader.exact.leaves import Symbol
from grader.exercises.derivation import Derivation, World
from grader.exercises.givens import Givens
from grader.exercises.parts import Part
from grader.exercises.problem import Problem
from grader.keys.examples import Example
from grader.keys.key import Key
from grader.notation.spellings import GREEK
from grader.notation.tree import (
    Call,
    Index,
    Name,
    Node,
    Number,
    Postfix,
    Power,
    Product,
    Sum,
    children,
    names_in,
    walk,
    with_children,
)
from grader.notation.typeset import to_text
from grader.working.choosing import chosen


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

    def is_plain(self, node: Node) -> bool:
        """Whether it is written in numbers, with nothing to work out."""
        return not any(
            is_answer_call(each) or (isinstance(each, Name) and self.is_bound(each))
            for each in walk(node)
        )

    def is_bound(self, node: Name) -> bool:
        """Whether it has a value to be put in, as a symbol or a basis vector has not."""
        if node.name in self.world:
            return True
        if (tree := self.definition(node)) is None:
            return False
        value = self.value(node)
        is_a_basis_vector = isinstance(tree, Index) and isinstance(value, Vector) and value.basis
        return not (isinstance(value, Symbol) or is_a_basis_vector)

    def to_derive(self, node: Node) -> Node | None:
        """The definition of a given that students must work out for themselves."""
        tree = self.definition(node)
        if tree is None or not isinstance(node, Name) or node.name in self.givens.printed:
            return None
        order = list(self.givens.trees)
        if any(Name(name) in walk(tree) for name in order[order.index(node.name) :]):
            return None  # a name such as `e` meant something else where this was defined
        if not self.is_bound(node) or self.of_givens.is_plain(tree):
            return None
        return None if defines_a_given(tree) or self.is_abstract(node) else tree

    def is_abstract(self, node: Name) -> bool:
        """Whether it is an abstract basis or a matrix on one, which questions give in words."""
        tree, value = self.definition(node), self.value(node)
        is_declared = isinstance(tree, Call) and tree.name in ("orthonormal", "spectral")
        return is_declared and isinstance(value, Matrix) and value.basis is not None

    def as_call(self, node: Node) -> Node:
        """An inverse or a Gram matrix has its own method, however it is written."""
        match node := self.with_transposes(node):
            case Power(base, Sum([("-", Number("1"))])) if self._is_matrix(base):
                return Call("inverse", [base])
            case Product([("", Postfix(left, "'")), ("" | "*", right)]) if left == right:
                return Call("scatter", [right]) if self._is_matrix(right) else node
        return node

    def with_transposes(self, node: Node) -> Node:
        """Beside a given called T, `u^T` is parsed as a power, and is a transpose all the same."""
        if "T" not in self.givens.trees and "T" not in self.world:
            return node
        match node := with_children(node, self.with_transposes):
            case Power(base, Name("T")) if isinstance(self.value(base), Array):
                return Postfix(base, "'")
        return node

    def _is_matrix(self, node: Node) -> bool:
        value = self.value(node)
        return type(value) is Matrix and value.width > 1 and not value.basis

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


def reads_as_a_letter(name: str) -> bool:
    """A name such as `left` or `AB` is the author's own shorthand."""
    stem = name.partition("_")[0].rstrip("0123456789")
    return len(stem) == 1 or stem in GREEK


def defines_a_given(node: Node) -> bool:
    """Whether it declares a symbol, reads a file or draws at random."""
    function = FUNCTIONS.get(node.name) if isinstance(node, Call) else None
    return function is not None and function.defines_a_given


def is_answer_call(node: Node) -> bool:
    return isinstance(node, Call) and node.name in FUNCTIONS and not defines_a_given(node)
