"""An author's expression, worked out again by NumPy from the numbers in the file."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, reduce
from inspect import Parameter
from itertools import pairwise

import numpy as np

from grader.authoring.floating import arrays
from grader.authoring.floating.arrays import Eye, Floats, Listed, Row, Unsure, floats, like, size_of
from grader.authoring.floating.properties import BY_PROPERTIES, Equations
from grader.authoring.floating.values import BY_NUMPY
from grader.catalogue import FUNCTIONS
from grader.notation.spellings import WRAPPERS
from grader.notation.tree import (
    Call,
    Group,
    Index,
    Name,
    Node,
    Number,
    Postfix,
    Power,
    Product,
    Relation,
    Sum,
)
from grader.working.answers import Answer
from grader.working.context import Context, defines_a_given, is_answer_call

_CONSTANTS = {"pi": np.pi, "e": np.e, "i": 1j, "I": np.ones(()).view(Eye)}
_TRUTHS = {"yes": 1.0, "true": 1.0, "no": 0.0, "false": 0.0}
_FACTORS = {"%": 0.01, "°": np.pi / 180}
_SIGNS = {"=": [0], "!=": [-1, 1], "<": [-1], "<=": [-1, 0], ">": [1], ">=": [0, 1]}
_ELEMENTARY: dict[str, Callable[..., Floats]] = {
    **{name: getattr(np, name) for name in ("cbrt", "exp", "sin", "cos", "tan")},
    **{name: getattr(np, name) for name in ("sinh", "cosh", "tanh")},
    **{name: getattr(np.emath, name) for name in ("sqrt", "log", "log2", "log10")},
    **{f"a{name}": getattr(np, f"arc{name}") for name in ("sin", "cos", "tan")},
    **dict.fromkeys(WRAPPERS, np.asarray),
    "sec": lambda x: 1 / np.cos(x),
    "csc": lambda x: 1 / np.sin(x),
    "cot": lambda x: 1 / np.tan(x),
    "root": lambda x, degree: arrays.power(x, 1 / degree),
    "Rational": np.divide,
}
_ORDINARY = 1e6
_ORDINARY_DIGITS = 8


class Evaluation:
    """Where a function has many values it takes the exact key's, and notes what that must meet.

    With `noise`, every step is disturbed by that share, to show how far rounding could reach.
    """

    def __init__(self, answer: Answer, noise: float = 0, seed: int = 0) -> None:
        self._answer, self._outermost = answer, _outermost(answer)
        self._equations: Equations = []
        self.largest = 0.0
        self._has_fine_detail = False
        self._noise = noise
        self._random = np.random.default_rng(seed) if noise else None
        self._givens: dict[str, Floats] = {}

    def run(self) -> Equations:
        """What holds if the key is right. The last says that it has NumPy's value."""
        if (expression := self._answer.part.expression) is None:
            raise Unsure
        value = self(expression, self._answer.context)
        if isinstance(value, dict):
            return self._equations
        return [*self._equations, arrays.alike(value, floats(self._answer.value))]

    @property
    def is_delicate(self) -> bool:
        """Whether the numbers are such that what looks like zero may not be."""
        return self._has_fine_detail or self.largest > _ORDINARY

    def __call__(self, node: Node, context: Context) -> Floats:
        value = self._value(node, context)
        if isinstance(value, dict):
            return value
        value = like(value, np.real_if_close(value + 0.0))
        size = 0 if node is self._outermost else size_of(value)  # nothing is computed from it
        self.largest = max(self.largest, size)
        if isinstance(node, Number | Power | Product | Call) and 0 < size < 1 / _ORDINARY:
            self._has_fine_detail = True
        if self._random is None:
            return value
        return like(value, value * (1 + self._noise * self._random.normal(size=value.shape)))

    def _value(self, node: Node, context: Context) -> Floats:
        of = partial(self, context=context)
        match node:
            case Number(text):
                self._has_fine_detail |= len(text) > _ORDINARY_DIGITS
                return float(text)
            case Name():
                return self._named(node, context)
            case Sum(terms):
                return reduce(arrays.add, (_signed(sign, of(term)) for sign, term in terms))
            case Product(factors):
                values = (1 / of(x) if operator == "/" else of(x) for operator, x in factors)
                return reduce(arrays.multiply, values)
            case Power(base, exponent):
                value = of(base)
                turned = exponent == Name("T") and (value.ndim or isinstance(value, Eye))
                return arrays.transposed(value) if turned else arrays.power(value, of(exponent))
            case Postfix(operand, "'"):
                return arrays.transposed(of(operand))
            case Postfix(operand, mark):
                return arrays.multiply(of(operand), _FACTORS[mark])
            case Index(operand, indices):
                if not (value := of(operand)).ndim:
                    return arrays.multiply(value, of(Group("[", [indices])))
                return np.asarray(value)[tuple(_whole(of(index)) - 1 for index in indices)]
            case Group():
                return _grouped([*map(of, node.items)], node)
            case Call(name):
                return self._applied(node, context) if name in FUNCTIONS else _called(node, of)
            case Relation(sides, signs):
                return all(map(_holds, pairwise(map(of, sides)), signs))
        raise Unsure

    def _named(self, node: Name, context: Context) -> Floats:
        if node.name in context.world:
            return floats(context.world[node.name])
        if (tree := context.definition(node)) is None:
            return _CONSTANTS[node.name] if node.name in _CONSTANTS else _TRUTHS[node.name.lower()]
        if node.name not in self._givens:
            if defines_a_given(tree):
                value = floats(context.of_givens.value(node))  # a symbol, or a data file
            else:
                value = self(tree, context.of_givens)
            self._givens[node.name] = np.asarray(value) if isinstance(value, Row) else value
        return self._givens[node.name]

    def _applied(self, node: Call, context: Context) -> Floats:
        if not is_answer_call(node):
            return floats(context.value(node))
        bound = FUNCTIONS[node.name].bound(node, partial(self._argument, context))
        if node.name in BY_NUMPY:
            return BY_NUMPY[node.name](*bound.args, **bound.kwargs)
        chosen = floats(self._answer.value if node is self._outermost else context.value(node))
        plain = chosen if isinstance(chosen, dict) else np.asarray(chosen)
        self._equations += BY_PROPERTIES[node.name](plain, *bound.args, **bound.kwargs)
        return chosen

    def _argument(self, context: Context, node: Node, parameter: Parameter) -> Floats:
        value = self(node, context)
        match parameter.annotation:
            case "Value":
                return value
            case "int" | "bool":
                return _whole(value)
            case "Vector":
                return np.asarray(value).ravel()
            case "Vectors" | "Spanning" | "Subspace":
                by_rows = isinstance(value, Listed) or (
                    isinstance(node, Group) and len(node.rows) == 1
                )
                return np.atleast_2d(np.asarray(value if by_rows else value.T))
        return np.asarray(value)[:, None] if value.ndim == 1 else np.asarray(value)


def _outermost(answer: Answer) -> Node | None:
    """The expression, or where that only names a given, the given's."""
    node, context = answer.part.expression, answer.context
    while node and (definition := context.definition(node)) not in (None, node):
        node, context = definition, context.of_givens
    return node


def _whole(value: Floats) -> int:
    return round(float(value))


def _signed(sign: str, value: Floats) -> Floats:
    return like(value, -value) if sign == "-" else value


def _holds(sides: tuple[Floats, Floats], relation: str) -> bool:
    left, right = arrays.alike(*sides)
    is_equal = arrays.vanishes(left - right, beside=left).all()
    return (0 if is_equal else 1 if np.sum(left - right).real > 0 else -1) in _SIGNS[relation]


def _called(node: Call, of: Callable[[Node], Floats]) -> Floats:
    if node.name in ("c", "diag"):
        listed = of(Group("(", [node.arguments]))
        return listed if node.name == "c" else np.diag(np.atleast_1d(np.asarray(listed)))
    first, *others = map(of, node.arguments)
    if node.name == "abs":
        return np.linalg.norm(first)
    return like(first, _ELEMENTARY[node.name](first, *others))


def _grouped(items: list[Floats], node: Group) -> Floats:
    if not items:
        return np.empty((0, 0)).view(Listed)
    if not any(map(np.ndim, items)):
        if len(node.rows) == 1:
            return np.array(items).view(Row)
        return np.array(items).reshape(len(node.rows), -1).squeeze()
    if len(items) == 1 and (node.bracket != "[" or items[0].ndim > 1):
        return items[0]
    rows = (isinstance(x, Group) and x.bracket == "[" and len(x.rows) == 1 for x in node.items)
    stacked = np.array([*map(np.ravel, items)])
    return stacked if node.bracket == "[" and all(rows) else stacked.view(Listed)
