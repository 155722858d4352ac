"""Syntax tree to value: the one evaluator for givens, keys and students' answers."""

from collections.abc import Callable, Iterable, Mapping
from operator import mul
from typing import Any, ClassVar

from flint import fmpq

from grader.exact import arithmetic, elementary
from grader.exact.arithmetic import Identity
from grader.exact.arrays import Array, Matrix, Value, Vector, Vectors, describe, entries_of
from grader.exact.budget import Budget
from grader.exact.elementary import CONSTANTS, FUNCTIONS
from grader.exact.errors import TwoValued, Undefined
from grader.exact.leaves import PI
from grader.exact.lists import inner_rows, listed, tabled
from grader.exact.numerals import decimal, last_place, last_places, pasted_entries
from grader.exact.surds import whole_root
from grader.exact.terms import Scalar, Term
from grader.notation.errors import Ambiguous, TooLarge, UnknownName, Unreadable
from grader.notation.spellings import WRAPPERS
from grader.notation.tree import (
    Call,
    Decimals,
    Either,
    Group,
    Index,
    Name,
    Node,
    Number,
    Pair,
    Postfix,
    Power,
    Product,
    Quoted,
    Relation,
    Sum,
)
from grader.notation.typeset import to_text

MAX_DIGITS = 4000
MAX_SIZE = 100
_FUNCTION_WORK = 200
_SHORT = 8  # a sum or product of so few terms cannot get far past the limits that its terms obey
_METHODS = {
    Number: "number",
    Name: "name",
    Sum: "sum",
    Product: "product",
    Pair: "pair",
    Power: "power",
    Postfix: "postfix",
    Index: "index",
    Call: "call",
    Group: "group",
    Decimals: "decimals",
    Relation: "no_value",
    Either: "no_value",
    Quoted: "no_value",
}

FUNCTION_NAMES = frozenset({*FUNCTIONS, *WRAPPERS, "root", "Rational", "diag"})


class Evaluator(Budget):
    """The elementary notation. Each user has a subclass, with its own names and functions."""

    handlers: ClassVar[dict[type, Callable[[Any, Any], Value]]]
    met_decimal = False  # whether a decimal point, an exponent or a % has been read

    def __init__(self, names: Mapping[str, Value]) -> None:
        self.names = names

    def __init_subclass__(cls) -> None:
        cls.handlers = {kind: getattr(cls, method) for kind, method in _METHODS.items()}

    def value(self, node: Node) -> Value:
        return self.handlers[type(node)](self, node)

    __call__ = value

    def scalar(self, node: Node) -> Scalar:
        value = self(node)
        if isinstance(value, Array):
            raise Undefined(f"{to_text(node)} is {describe(value)}, where a number is needed")
        return value

    def whole(self, node: Node) -> int:
        value = self(node)
        if not isinstance(value, fmpq) or value.q != 1:
            raise Undefined(f"{to_text(node)} is not a whole number")
        return int(value.p)

    def number(self, node: Number) -> Value:
        if node.whole is not None:
            return fmpq(node.whole)
        text = node.text
        if len(text) > MAX_DIGITS:
            raise TooLarge(f"a number here is written with more than {MAX_DIGITS:,} digits")
        if text.isdigit():
            return fmpq(int(text))
        self.met_decimal = True
        mantissa, _, exponent = text.lower().partition("e")
        if not exponent:
            return decimal(text)
        return self.checked(last_place(text) * int(mantissa.replace(".", "")))

    def decimals(self, node: Decimals) -> Value:
        return Vector(self.in_bulk(node.texts), is_row=True)

    def in_bulk(self, decimals: list[str]) -> Iterable[Scalar]:
        self.met_decimal = True
        digits = " ".join(decimals).replace(".", "").split()
        return map(mul, last_places(decimals), map(int, digits))

    def name(self, node: Name) -> Value:
        name = node.name
        if name in self.names:
            return self.names[name]
        if name in CONSTANTS:
            return CONSTANTS[name]
        if name == "I":
            return Identity()
        raise self.unknown(node)

    def unknown(self, node: Name | Call) -> Exception:
        return UnknownName(node.name, "has no meaning here")

    def sum(self, node: Sum) -> Value:
        terms = node.terms
        total: Any = None
        for sign, term in terms:
            value: Any = self.handlers[type(term)](self, term)
            if sign != "+" and sign != "-":
                raise TwoValued(f"{sign} stands for two values, where one is needed")
            if total is None:
                total = value if sign == "+" else -value
            elif len(terms) > _SHORT or isinstance(total, Array) or isinstance(value, Array):
                total = self.checked(arithmetic.add(total, value if sign == "+" else -value))
            else:
                total = total + value if sign == "+" else total - value
        return total  # type: ignore[no-any-return]

    def pair(self, node: Pair) -> Value:
        left, operator, right = node.left, node.operator, node.right
        if type(left) is Number and left.whole:  # most are like 3/4 or 3√2
            if operator != "/":
                if type(right) is Call and right.radicand:
                    return whole_root(right.radicand, left.whole)
            elif type(right) is Number and right.whole:
                return fmpq(left.whole, right.whole)
        first = self.handlers[type(left)](self, left)
        return self.combined(first, operator, self.handlers[type(right)](self, right))

    def product(self, node: Product) -> Value:
        (_, first), (last, second), *others = factors = node.factors
        total = self.pair(Pair(first, last, second))
        for operator, factor in others:
            value = self.value(factor)
            if last == "/" and not operator and not isinstance(value, Array):
                raise _ambiguous_divisor(factors, factor)
            total, last = self.combined(total, operator, value), operator
            if len(factors) > _SHORT:
                self.checked(total)
        return total

    def combined(self, left: Value, operator: str, right: Value) -> Value:
        if isinstance(left, Array) or isinstance(right, Array):
            return self.array_product(left, operator, right)
        return elementary.divide(left, right) if operator == "/" else left * right

    def array_product(self, left: Value, operator: str, right: Value) -> Value:
        if operator == "/":
            return self.checked(arithmetic.divide(left, right))
        if isinstance(left, Vector | Matrix) and isinstance(right, Vector | Matrix):
            inner = right.height if isinstance(right, Matrix) else len(right.entries)
            self.matrix_work(len(left.entries) * len(right.entries) // max(inner, 1))
        return self.checked(arithmetic.multiply(left, right))

    def power(self, node: Power) -> Value:
        base = self.value(node.base)
        if isinstance(base, Array) and node.exponent == Name("T"):
            return arithmetic.transposed(base)
        exponent = self.value(node.exponent)
        if isinstance(base, Matrix) and isinstance(exponent, fmpq):
            self.matrix_work(2 * base.width**3 * exponent.height_bits())
        self.spend(4 if isinstance(exponent, fmpq) else _FUNCTION_WORK)
        value = arithmetic.power(base, exponent)
        return value if isinstance(value, Term) else self.checked(value)

    def postfix(self, node: Postfix) -> Value:
        value = self(node.operand)
        if node.mark == "'":
            return arithmetic.transposed(value)
        self.met_decimal |= node.mark == "%"
        return arithmetic.multiply(value, fmpq(1, 100) if node.mark == "%" else PI / 180)

    def index(self, node: Index) -> Value:
        value = self(node.operand)
        if not isinstance(value, Vector | Matrix):  # `s[1, 2]` is s times a vector
            if node.may_be_a_row:
                raise Undefined(f"{to_text(node.operand)} has no entries; put * before the bracket")
            return arithmetic.multiply(value, self(Group("[", [node.indices])))
        for index in map(self.whole, node.indices):
            if not isinstance(value, Vector | Matrix):
                raise Undefined(f"{to_text(node)} has too many indices")
            if value.basis and not isinstance(value, Vectors):
                raise Undefined("an abstract basis gives no coordinates")
            items = value.rows if isinstance(value, Matrix) else value.entries
            if not 1 <= index <= len(items):
                raise Undefined(f"the index in {to_text(node)} must be from 1 to {len(items)}")
            value = items[index - 1]
        return value

    def call(self, node: Call) -> Value:
        if node.radicand:
            return whole_root(node.radicand)
        name, arguments = node.name, node.arguments
        if name in FUNCTIONS and len(arguments) == 1 and not node.options:
            function, value = FUNCTIONS[name], self.value(arguments[0])
            if isinstance(value, Array):
                self.spend(len(value.entries) * (4 if name == "sqrt" else _FUNCTION_WORK // 4))
                return self.length(value) if name == "abs" else value.map(function)
            if name != "sqrt":
                self.spend(_FUNCTION_WORK)
            return function(value)
        if (
            name in WRAPPERS
            and len(arguments) == 1
            and (not node.options or node.options.keys() <= {"dtype", "shape"})
        ):
            return self.value(arguments[0])
        return self.other_call(node)

    def other_call(self, node: Call) -> Value:
        name, arguments = node.name, node.arguments
        match name, arguments:
            case _ if node.options:
                pass
            case "c", _:
                return self(Group("(", [arguments]))
            case "root", [radicand, degree]:
                return elementary.root(self.scalar(radicand), self.whole(degree))
            case "Rational", [top, bottom]:
                return arithmetic.divide(self(top), self(bottom))
            case "diag", [_, *_]:
                return self.diagonal(self(Group("(", [arguments])))
        if name in FUNCTION_NAMES:
            raise UnknownName(name, "does not take these arguments")
        raise self.unknown(node)

    def length(self, array: Array) -> Value:
        if not isinstance(array, Vector):
            raise Undefined("bars around a matrix could mean its determinant or its norm")
        return array.norm()

    def diagonal(self, value: Value) -> Value:
        if isinstance(value, Matrix):
            return Vector(value.diagonal_entries)
        if len(entries := entries_of(value)) > MAX_SIZE:
            raise TooLarge(f"a matrix here has more than {MAX_SIZE} rows")
        return self.checked(Matrix.diagonal(entries))

    def group(self, node: Group) -> Value:
        rows = node.rows
        if not rows or not rows[0]:
            return Vectors((), 0, 0)
        if type(rows[0][0]) is Decimals and (texts := pasted_entries(node)):
            height = sum(map(len, rows))
            return Matrix(self.in_bulk(texts), height, len(texts) // height)
        table = inner_rows(node)
        values = []
        for row in table or rows:
            for item in row:
                values.append(self.handlers[type(item)](self, item))
        return tabled(values, node, len(table)) if table else listed(values, node)

    def no_value(self, node: Relation | Either | Quoted) -> Value:
        raise Unreadable(f"‘{to_text(node)[:60]}’ stands where a value is needed")


def _ambiguous_divisor(factors: list[tuple[str, Node]], factor: Node) -> Ambiguous:
    """`1/2x`: the last factor may be above the line or below it."""
    after_divisors = (k + 1 for k, (operator, _) in enumerate(factors) if operator == "/")
    place = next(k for k in after_divisors if not factors[k][0] and factors[k][1] is factor)
    before, divisor = factors[: place - 1], factors[place - 1][1]
    above = Product([("", Product(factors[:place])), ("*", factor)])
    below = Product([*before, ("/", Product([("", divisor), ("", factor)]))])
    return Ambiguous(to_text(above), to_text(below))
