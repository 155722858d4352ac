"""The names that a student may use, and the evaluator that holds them to it."""

import re
from collections.abc import Collection, Mapping

from grader.exact.arrays import Array, Matrix, Value, Vector
from grader.exact.elementary import CONSTANTS
from grader.exact.errors import Undefined
from grader.exact.evaluate import FUNCTION_NAMES, Evaluator
from grader.exact.leaves import Symbol
from grader.exact.surds import IMAGINARY_UNIT
from grader.notation.errors import UnknownName
from grader.notation.lexicon import Lexicon, spellings_of
from grader.notation.tree import Call, Group, Name, Node, walk
from grader.reading.shapes import MATRICES, Shape

_SIZED_IDENTITY = re.compile(r"I_([1-9][0-9]?)")
_BUILT_IN = frozenset({*CONSTANTS, "I"})
_FUNCTIONS = spellings_of(FUNCTION_NAMES | {"span"})


class Vocabulary:
    """`names` are the problem's symbols and abstract vectors. `reserved` are its other names.

    With `any_letter`, every other letter is a real symbol.
    """

    def __init__(
        self, names: Mapping[str, Value], reserved: Collection[str] = (), any_letter: bool = False
    ) -> None:
        self.names, self.reserved = names, reserved
        known = _BUILT_IN.union(names) if names else _BUILT_IN
        self.lexicon = Lexicon(known, _FUNCTIONS, any_letter)

    def allows(self, node: Node) -> bool:
        return all(self._allows(each) for each in walk(node) if isinstance(each, Name | Call))

    def _allows(self, node: Name | Call) -> bool:
        if isinstance(node, Call):
            return node.name in _FUNCTIONS or node.name == "c"
        if _SIZED_IDENTITY.fullmatch(node.name):
            return True
        hidden = node.name in self.reserved and node.name not in self.names
        return self.lexicon.is_value(node.name) and not hidden


class StudentEvaluator(Evaluator):
    left_undone = False  # whether it has multiplied or inverted matrices for the student

    def __init__(self, vocabulary: Vocabulary, shape: Shape) -> None:
        self.names, self.vocabulary, self.shape = vocabulary.names, vocabulary, shape

    def name(self, node: Name) -> Value:
        name = node.name
        if name in self.names:
            return self.names[name]
        if name in self.vocabulary.reserved:
            raise self.unknown(node)
        if name == "I" and self.shape.kind not in MATRICES:
            return IMAGINARY_UNIT  # as sympy prints it
        if self.shape.kind in MATRICES and (size := _SIZED_IDENTITY.fullmatch(name)):
            return Matrix.identity(int(size[1]))
        if name not in _BUILT_IN and self.vocabulary.lexicon.is_value(name):
            return Symbol(name)
        return super().name(node)

    def unknown(self, node: Name | Call) -> Exception:
        if node.name in self.vocabulary.reserved:
            return UnknownName(node.name, "restates the question; write the value out")
        allowed = "".join(f", {name}" for name in self.names)
        return UnknownName(
            node.name, f"has no meaning here; use numbers{allowed} and the usual functions"
        )

    def matrix_work(self, work: int) -> None:
        self.left_undone = True
        self.spend(work)

    def length(self, array: Array) -> Value:
        self.left_undone |= self.shape.is_single
        return super().length(array)

    def other_call(self, node: Call) -> Value:
        if node.name == "span" and self.shape.kind == "vectors" and not node.options:
            return self(Group("{", [node.arguments]))
        return super().other_call(node)

    def array_product(self, left: Value, operator: str, right: Value) -> Value:
        """Nobody says whether `(1, 2)` is a row, so the question tells `u^T v` from `u v^T`."""
        if isinstance(left, Vector) and isinstance(right, Vector) and operator != "/":
            if left.is_row == right.is_row and not operator:
                raise Undefined("two vectors stand side by side; put a comma or a dot between them")
            outer = self.shape.kind in MATRICES and left.is_row != right.is_row
            left, right = Vector(left.entries, left.basis), Vector(right.entries, right.basis)
            if outer:
                self.spend(len(left) * len(right))
                return left.outer(right)
        return super().array_product(left, operator, right)
