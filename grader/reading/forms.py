"""How each entry of a value was written, which decides whether it may be rounded."""

from collections.abc import Sequence
from typing import cast

from flint import fmpq

from grader.exact.arrays import Value, entries_of, refilled
from grader.exact.evaluate import WRAPPERS, Evaluator, last_place
from grader.exact.rounding import DECIMAL_INSIDE, EXACT_FORM
from grader.notation.tree import Call, Group, Node, Number, Postfix, Sum, has_decimal
from grader.reading.shapes import Shape

_ARRANGERS = {*WRAPPERS, "c", "diag"}


class _Forms(Evaluator):
    """Lays out forms exactly as the evaluator lays out values."""

    def __init__(self, evaluate: Evaluator) -> None:
        super().__init__({})
        self.evaluate = evaluate

    def __call__(self, node: Node) -> Value:
        match node:
            case Number(text):
                return last_place(text)
            case Postfix(Number(text), "%"):
                return last_place(text) / 100
            case Sum([(_, term)]):
                return self(term)
            case Call("span", vectors):
                return self(Group("{", [vectors]))
            case Group() | Postfix(_, "'"):
                return super().__call__(node)
            case Call(name) if name in _ARRANGERS:
                return super().__call__(node)
        value = self.evaluate(node)
        form = DECIMAL_INSIDE if has_decimal(node) else EXACT_FORM
        return refilled(value, [form] * len(entries_of(value)))


def forms_of(node: Node, shape: Shape, evaluate: Evaluator) -> Sequence[fmpq]:
    return cast(Sequence[fmpq], entries_of(shape.arranged(_Forms(evaluate)(node))))
