"""Follows an author's expression from the inside out, through the givens that it names."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from grader.catalogue import FUNCTIONS
from grader.catalogue.parameters import CONVERSIONS
from grader.exact.arithmetic import Identity
from grader.exact.arrays import Array, Matrix, Value, Vector, Vectors
from grader.exercises.derivation import as_listed
from grader.notation.tree import (
    Call,
    Group,
    Index,
    Name,
    Node,
    Product,
    Sum,
    children,
    names_in,
    walk,
    with_children,
)
from grader.notation.typeset import to_text
from grader.words import counted
from grader.working.arithmetic import in_names, write_arithmetic
from grader.working.board import METHODS, Argument, Board, origin_of
from grader.working.context import Context, is_answer_call, reads_as_a_letter
from grader.working.formulas import Named, equation, tree_of

_LONGEST_NAME = 14  # characters


class Follower:
    """`known` holds what the names in the context's world stand for."""

    def __init__(self, board: Board, context: Context, known: Mapping[str, Named[Value]]) -> None:
        self.board, self.context, self.known = board, context, known

    @property
    def of_givens(self) -> Follower:
        return Follower(self.board, self.context.of_givens, {})

    def origin(self, node: Node) -> str:
        """Its text in terms of the plain givens, which is the same wherever it is written."""
        if isinstance(node, Name) and node.name in self.context.world:
            return self.known[node.name].origin
        if isinstance(node, Name) and (tree := self.context.to_derive(node)) is not None:
            if node.name not in self.board.origins:
                self.board.origins[node.name] = self.of_givens.origin(tree)
            return self.board.origins[node.name]
        node = self.context.as_call(node)
        inner = [self.origin(child) for child in children(node)]
        if isinstance(node, Call) and not node.options:
            return origin_of(node.name, inner)
        shape = to_text(with_children(node, lambda _: Name("#")))
        return origin_of(shape, inner) if inner else shape

    def follow(self, node: Node, value: Value | None = None) -> Named[Any]:
        """Writes the working for the node. `value` is its value, if that has been chosen."""
        if isinstance(node, Name):
            return self._name(node)
        origin = self.origin(node)
        if (result := self.board.recall(origin)) is not None:
            return result
        value = self.context.value(node) if value is None else value
        if self.context.is_plain(node := self.context.as_call(node)):
            return Named(node, value, origin)
        if to_text(node) in self.context.givens.shown:
            return self._printed_choice(node, value, origin)
        if isinstance(node, Call) and node.name in METHODS:
            return self._call(node, value, origin)
        return self._arithmetic(node, value, origin)

    def _name(self, node: Name) -> Named[Any]:
        if node.name in self.context.world:
            known = self.known[node.name]
            self.board.recall(known.origin)
            return Named(known.name, self.context.world[node.name], known.origin)
        value, origin = self.context.value(node), self.origin(node)
        if (tree := self.context.to_derive(node)) is not None:
            return Named(self.of_givens.follow(tree).name, value, origin)
        is_printed = node.name in self.context.givens.printed
        # A question gives a number, seldom its name.
        if not isinstance(value, Array) or (is_printed and not reads_as_a_letter(node.name)):
            return Named(tree_of(value), value, origin)
        if self.context.is_bound(node) and not is_printed:
            self._introduce(node, value)
        return Named(node, value, origin)

    def _introduce(self, node: Name, value: Value) -> None:
        """A given that the question states in words, or keeps in a file."""
        if self.context.is_abstract(node) or not self.board.is_new(node.name):
            return
        match self.context.definition(node), value:
            case Call("table"), Matrix(height=height, width=width):
                words = "The data $X$ has {rows} of {columns}."
                sizes = counted(height, "observation"), counted(width, "variable")
                self.board.premise(words, X=node, rows=sizes[0], columns=sizes[1])
            case _:
                self.board.premise("Write $x$.", x=equation(node, value))

    def _printed_choice(self, node: Node, value: Value, origin: str) -> Named[Any]:
        """Of the many values of a call, the question has printed one."""
        names = (name for name, tree in self.context.givens.trees.items() if tree == node)
        choice = Named(next(map(Name, names), tree_of(value)), value, origin)
        self.board.premise("The question has made the choice $x$.", x=equation(choice, value))
        return self.board.keep(choice)

    def _call(self, node: Call, value: Value, origin: str) -> Named[Any]:
        bound = FUNCTIONS[node.name].bound(node, lambda x, due: self._argument(x, due.annotation))
        return self.board.explain(node.name, value, origin, *bound.args, **bound.kwargs)

    def _argument(self, node: Node, kind: str) -> Argument:
        if kind in ("Subspace", "Spanning", "Vectors"):
            return self._vectors(node, kind)
        given = self.follow(node)
        value, name = given.value, given.name
        if kind in ("int", "bool"):
            return int(CONVERSIONS[kind](value))
        is_plain = self.context.is_plain(node) and not isinstance(node, Name)
        if isinstance(value, Vector | Matrix) and (is_plain or isinstance(name, Group)):
            name = self._letter_for(given)
        return Named(name, CONVERSIONS[kind](value), given.origin)

    def _vectors(self, node: Node, kind: str) -> Named[Vectors]:
        """Where only a span matters, no basis of it need be picked first."""
        match kind, node:
            case "Subspace", Call("column_space", [matrix]):
                given = self.follow(matrix)
                columns = Vectors.from_rows(CONVERSIONS["Matrix"](given.value).columns)
                return Named(Call("col", [given.name]), columns, given.origin)
            case "Subspace", Call("span", [one]):
                return self._vectors(one, kind)
            case "Subspace", Call("span", several):
                if all(isinstance(self.context.value(each), Vector) for each in several):
                    node = Group("[", [several])
        given = self.follow(node)
        value = as_listed(node, given.value)
        name = _space_of(given.name, value) if kind == "Subspace" else given.name
        return Named(name, CONVERSIONS["Vectors"](value), given.origin)

    def _letter_for(self, given: Named[Value]) -> Node:
        wanted = "AMB" if isinstance(given.value, Matrix) else "wba"
        name = Name(self.board.reserve(given.origin, *wanted))
        stated = equation(name, given.value)
        if self.board.is_new(("letter", given.origin), "$x$", x=stated):
            self.board.define("Write $x$.", x=stated)
        return name

    def _arithmetic(self, node: Node, value: Value, origin: str) -> Named[Any]:
        operands: dict[str, Named[Value]] = {}
        pattern = self._pattern(node, operands)
        written = in_names(pattern, operands, makes_an_array=isinstance(value, Array))
        if isinstance(node, Index) and not isinstance(children(written)[0], Name):
            written = tree_of(value)
        result = Named(self.board.names.get(origin, written), value, origin)
        is_a_list = isinstance(node, Group) and isinstance(value, Vectors)
        says_nothing = is_a_list or to_text(written) == to_text(tree_of(value))
        if isinstance(value, Identity) or (says_nothing and origin not in self.board.names):
            return result
        if origin not in self.board.names and _is_unwieldy(written):
            result = Named(self._short_name(written, value, origin), value, origin)
        named = result if result.letter else Named(written, value, origin)
        write_arithmetic(self.board, named, written, pattern, operands)
        return self.board.keep(result)

    def _short_name(self, written: Node, value: Value, origin: str) -> Node:
        """A letter for a vector or a matrix. Anything else goes by its value."""
        if type(value) is Vector:
            return Name(self.board.reserve(origin, *"wba"))
        if type(value) is Matrix:
            return Name(self.board.reserve(origin, "D" if "diag" in names_in(written) else "M"))
        return tree_of(value)

    def _pattern(self, node: Node, operands: dict[str, Named[Value]]) -> Node:
        """The node with a placeholder for each operand, which is followed first."""

        def filled(child: Node) -> Node:
            if self.context.is_plain(child):
                return child
            if not self._stands_alone(child):
                return self._pattern(child, operands)
            operand = self.follow(child)
            operands[placeholder := f"#{len(operands)}"] = operand
            return Name(placeholder)

        return with_children(node, filled)

    def _stands_alone(self, node: Node) -> bool:
        """Whether it is worked out on a line of its own, as a sum or product of arrays is."""
        if isinstance(node, Name | Index) or is_answer_call(self.context.as_call(node)):
            return True
        operands = children(node) if isinstance(node, Sum | Product) else []
        return sum(isinstance(self.context.value(each), Array) for each in operands) > 1


def _is_unwieldy(written: Node) -> bool:
    """Whether it is too long to call its result by, or only numbers."""
    has_letters = any(isinstance(x, Name) and x.name != "i" for x in walk(written))
    return not has_letters or len(to_text(written)) > _LONGEST_NAME


def _space_of(name: Node, value: Value) -> Node:
    if isinstance(name, Group) and isinstance(value, Vectors):
        return Call("span", name.items)
    if isinstance(value, Vectors):
        return name
    return Call("col" if isinstance(value, Matrix) else "span", [name])
