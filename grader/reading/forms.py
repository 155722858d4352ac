"""How each entry of a value was written, which decides whether it may be rounded."""

from collections.abc import Sequence
from typing import cast

from flint import fmpq

from grader.exact.arrays import Value, entries_of, refilled
from grader.exact.evaluate import WRAPPERS, Evaluator, last_place
from grader.exact.typed import DECIMAL_INSIDE, EXACT_FORM
from grader.notation.tree import Call, Group, Node, Number, Postfix, Sum
from grader.reading.shapes import Shape

_ARRANGERS = {*WRAPPERS, "c", "diag"}


class _Forms(Evaluator):
    """Lays out forms exactly as the evaluator lays out values."""

    def __init__(self, evaluate: Evaluator) -> None:
        super().__init__({})
        self.evaluate = evaluate

    def number(self, node: Number) -> Value:
        return last_place(node.text)

    def sum(self, node: Sum) -> Value:
        return self(node.terms[0][1]) if len(node.terms) == 1 else self.computed(node)

    def postfix(self, node: Postfix) -> Value:
        plain = node.mark == "'" or (node.mark == "%" and isinstance(node.operand, Number))
        return super().postfix(node) if plain else self.computed(node)

    def call(self, node: Call) -> Value:
        if node.name == "span":
            return self(Group("{", [node.arguments]))
        return super().call(node) if node.name in _ARRANGERS else self.computed(node)

    def computed(self, node: Node) -> Value:
        self.evaluate.met_decimal = False
        value = self.evaluate(node)
        form = DECIMAL_INSIDE if self.evaluate.met_decimal else EXACT_FORM
        return refilled(value, [form] * len(entries_of(value)))

    name = product = power = index = computed


def forms_of(node: Node, shape: Shape, evaluate: Evaluator) -> Sequence[fmpq]:
    evaluate.work = 0  # this repeats work that was within the limit
    return cast(Sequence[fmpq], entries_of(shape.arranged(_Forms(evaluate)(node))))
