"""How each entry of a value was written, which decides whether it may be rounded."""

from collections.abc import Sequence
from typing import cast

from flint import fmpq

from grader.exact.arithmetic import transposed
from grader.exact.arrays import Value, Vector, entries_of, refilled
from grader.exact.evaluate import Evaluator
from grader.exact.numerals import last_place, last_places, pasted_entries
from grader.exact.typed import DECIMAL_INSIDE, EXACT_FORM
from grader.notation.spellings import WRAPPERS
from grader.notation.tree import Call, Decimals, Group, Name, Node, Number, Postfix, Product, Sum
from grader.reading.shapes import Shape

_ARRANGERS = {*WRAPPERS, "c", "diag"}


class _Forms(Evaluator):
    """Lays out forms exactly as the evaluator lays out values."""

    def __init__(self, evaluate: Evaluator) -> None:
        super().__init__({})
        self.evaluate = evaluate

    def number(self, node: Number) -> Value:
        return last_place(node.text)

    def in_bulk(self, decimals: list[str]) -> Sequence[fmpq]:
        return last_places(decimals)

    def sum(self, node: Sum) -> Value:
        if len(node.terms) > 1:
            return self.in_basis([term for _, term in node.terms]) or self.computed(node)
        term = node.terms[0][1]
        return last_place(term.text) if isinstance(term, Number) else self(term)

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

    def product(self, node: Product) -> Value:
        return self.in_basis([node]) or self.computed(node)

    def in_basis(self, terms: list[Node]) -> Vector | None:
        """In `0.6 q_1 - 0.8 q_2` the numbers are plain entries."""
        forms = []
        for term in terms:
            match term:
                case Product([(_, Number(text)), ("" | "*", Name(name))]):
                    unit = self.evaluate.names.get(name)
                    if isinstance(unit, Vector):
                        forms.append(unit.scaled(last_place(text)))
        return sum(forms[1:], forms[0]) if len(forms) == len(terms) else None

    pair = product
    name = power = index = computed


def forms_of(node: Node, raw: Value, shape: Shape, evaluate: Evaluator) -> Sequence[fmpq]:
    """`raw` is the node's value before it was arranged."""
    forms: list[fmpq] = []
    if type(node) is Postfix and node.mark == "'" and _gather_plain(node.operand, forms):
        laid_out = transposed(refilled(transposed(raw), forms))
    elif _gather_plain(node, forms := []):
        laid_out = refilled(raw, forms)
    else:
        evaluate.work = 0  # this repeats work that was within the limit
        laid_out = _Forms(evaluate)(node)
    return cast(Sequence[fmpq], entries_of(shape.arranged(laid_out)))


def _gather_plain(node: Node, forms: list[fmpq]) -> bool:
    """Whether it is only numbers in lists, as pasted output is. Those come in reading order."""
    if type(node) is Group and (texts := pasted_entries(node)):
        forms += last_places(texts)
        return True
    for row in node.rows if type(node) is Group else [[node]]:
        for item in row:
            if type(item) is Sum and len(item.terms) == 1:
                item = item.terms[0][1]
            if type(item) is Number:
                forms.append(last_place(item.text))
            elif type(item) is Decimals:
                forms += last_places(item.texts)
            elif type(item) is Call and item.name in WRAPPERS:
                if not _gather_plain(item.arguments[0], forms):
                    return False
            elif type(item) is not Group or not _gather_plain(item, forms):
                return False
    return True
