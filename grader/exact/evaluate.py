"""Syntax tree to value: the one evaluator for givens, keys and students' answers."""

from collections.abc import Callable, Iterable, Mapping
from itertools import chain
from operator import mul
from typing import Any, ClassVar

from flint import fmpq

from grader.exact import arithmetic, elementary
from grader.exact.arithmetic import Identity
from grader.exact.arrays import Array, Matrix, Value, Vector, Vectors, describe, entries_of, outline
from grader.exact.elementary import CONSTANTS, FUNCTIONS, check_size, height_bits
from grader.exact.errors import TwoValued, Undefined
from grader.exact.leaves import PI
from grader.exact.surds import ONE, root_of_fraction
from grader.exact.terms import Scalar, Term
from grader.notation.errors import Ambiguous, TooLarge, UnknownName, Unreadable
from grader.notation.tree import (
    Call,
    Decimals,
    Either,
    Group,
    Index,
    Name,
    Node,
    Number,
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
_PLACES = [fmpq(1, 10**k) for k in range(20)]
_SHORT = 8  # a sum or product of so few terms cannot outgrow the limits that its terms obey
_METHODS = {
    Number: "number",
    Name: "name",
    Sum: "sum",
    Product: "product",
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

# Wrappers that other systems print around their values.
WRAPPERS = ("array", "Matrix", "matrix", "float64", "int64", "complex128")
FUNCTION_NAMES = frozenset({*FUNCTIONS, *WRAPPERS, "root", "Rational", "diag"})


def _decimal(text: str) -> fmpq:
    whole, _, places = text.partition(".")
    return fmpq(int(whole + places), 10 ** len(places))


def pasted_entries(node: Group) -> list[str]:
    """The texts in a matrix whose rows are all `Decimals`. Any other group has none."""
    rows = [item.texts if type(item) is Decimals else [] for row in node.rows for item in row]
    return [*chain(*rows)] if node.bracket == "[" and len(set(map(len, rows))) == 1 else []


def last_places(decimals: list[str]) -> list[fmpq]:
    """For the texts of `Decimals`, which are short and have no exponent."""
    after_the_point = ".".join(decimals).split(".")[1::2]
    return [_PLACES[len(digits)] for digits in after_the_point]


def last_place(text: str) -> fmpq:
    """The value of the last digit written: 0.01 for `0.70`, 100 for `7.35e4`."""
    places = text.partition(".")[2]
    if len(places) < 20 and "e" not in text and "E" not in text:
        return _PLACES[len(places)]
    mantissa, _, exponent = text.lower().partition("e")
    shift = int(exponent or 0) - len(mantissa.partition(".")[2])
    check_size(abs(shift) * 10 // 3)
    if not mantissa.strip("0."):
        shift = min(shift, 0)  # 0e999 is no coarser than 0
    return fmpq(10) ** shift


class Evaluator:
    """Evaluates the elementary notation. Subclasses add names and functions."""

    most_work = 100_000  # operations on the entries of arrays, and on very large numbers
    handlers: ClassVar[dict[type, Callable[[Any, Any], Value]]]
    work = 0
    met_decimal = False  # whether a decimal point, an exponent or a % has been read

    def __init__(self, names: Mapping[str, Value]) -> None:
        self.names = names

    def __init_subclass__(cls) -> None:
        cls.handlers = {kind: getattr(cls, method) for kind, method in _METHODS.items()}

    def __call__(self, node: Node) -> Value:
        return self.handlers[type(node)](self, node)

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

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > self.most_work:
            raise TooLarge("this takes too much arithmetic to work out")

    def matrix_work(self, work: int) -> None:
        """For a product or power that is the point of an exercise, where scaling is not."""
        self.spend(work)

    def checked(self, value: Value) -> Value:
        """The value, if the numbers in it and the work so far are within the limits."""
        entries = entries_of(value)
        bits = max(map(height_bits, entries), default=0)
        check_size(bits)
        self.spend(len(entries) * (1 + (bits >> 6) if bits > 1024 else 1))
        return value

    def number(self, node: Number) -> Value:
        text = node.text
        if len(text) > MAX_DIGITS:
            raise TooLarge(f"a number here is written with more than {MAX_DIGITS:,} digits")
        if text.isdigit():
            return fmpq(int(text))
        self.met_decimal = True
        mantissa, _, exponent = text.lower().partition("e")
        if not exponent:
            return _decimal(text)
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
        handlers, terms = self.handlers, node.terms
        if len(terms) == 1 and terms[0][0] == "-":
            return -handlers[type(terms[0][1])](self, terms[0][1])
        total: Any = None
        for sign, term in terms:
            value: Any = handlers[type(term)](self, term)
            if sign != "+" and sign != "-":
                raise TwoValued(f"{sign} stands for two values, where one is needed")
            if total is None:
                total = value if sign == "+" else -value
            elif len(terms) > _SHORT or isinstance(total, Array) or isinstance(value, Array):
                total = self.checked(arithmetic.add(total, value if sign == "+" else -value))
            else:
                total = total + value if sign == "+" else total - value
        return total  # type: ignore[no-any-return]

    def product(self, node: Product) -> Value:
        handlers, factors = self.handlers, node.factors
        top = bottom = 1  # whole numbers, which commute with the rest, are gathered in Python
        total: Value | None = None
        last = ""
        for operator, factor in factors:
            if type(factor) is Number and len(text := factor.text) < 20 and text.isdigit():
                value = None
            else:
                value = handlers[type(factor)](self, factor)
            if last == "/" and not operator and not isinstance(value, Array):
                raise _ambiguous_divisor(factors, factor)
            last = operator
            if value is None:
                if operator == "/":
                    bottom *= int(text)
                else:
                    top *= int(text)
            elif operator == "/":
                total = arithmetic.divide(ONE if total is None else total, value)
            else:
                total = value if total is None else self.times(total, value, operator)
            if total is not None and len(factors) > _SHORT:
                self.checked(total)
        if not bottom:
            raise Undefined("this divides by zero")
        if total is None:
            return fmpq(top, bottom)
        if isinstance(total, Array):
            return self.checked(total.scaled(fmpq(top, bottom)))
        return total if top == bottom else total * fmpq(top, bottom)

    def times(self, left: Value, right: Value, operator: str) -> Value:
        if not isinstance(left, Array) and not isinstance(right, Array):
            return left * right
        inner = right.height if isinstance(right, Matrix) else len(entries_of(right))
        arrays = [x for x in (left, right) if isinstance(x, Vector | Matrix)]
        spend = self.matrix_work if len(arrays) == 2 else self.spend
        spend(len(entries_of(left)) * len(entries_of(right)) // max(inner, 1))
        return self.checked(arithmetic.multiply(left, right))

    def power(self, node: Power) -> Value:
        base = self(node.base)
        if isinstance(base, Array) and node.exponent == Name("T"):
            return arithmetic.transposed(base)
        exponent = self(node.exponent)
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
        name, arguments = node.name, node.arguments
        if len(arguments) == 1 and not node.options and (function := FUNCTIONS.get(name)):
            argument = arguments[0]
            if (
                name == "sqrt"
                and type(argument) is Number
                and len(argument.text) < 20
                and argument.text.isdigit()
            ):
                return root_of_fraction(int(argument.text))
            value = self.handlers[type(argument)](self, argument)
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
            return self(arguments[0])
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
        handlers, rows = self.handlers, node.rows
        if rows and type(rows[0][0]) is Decimals and (texts := pasted_entries(node)):
            height = sum(map(len, rows))
            return Matrix(self.in_bulk(texts), height, len(texts) // height)
        values: list[Any] = []
        nested = False
        for row in rows:
            for item in row:
                values.append(value := handlers[type(item)](self, item))
                nested = nested or isinstance(value, Array)
        if nested:
            return _stacked(values, node)
        if not values:
            return Vectors((), 0, 0)
        if len(rows) == 1 or len(rows) == len(values):
            return Vector(values, is_row=len(rows) == 1)
        if any(len(row) != len(rows[0]) for row in rows):
            raise Undefined("the rows have different numbers of entries")
        return Matrix(values, len(rows), len(rows[0]))

    def no_value(self, node: Relation | Either | Quoted) -> Value:
        raise Unreadable(f"‘{to_text(node)[:60]}’ stands where a value is needed")


def _stacked(values: list[Value], node: Group) -> Value:
    """`[[1, 2], [3, 4]]` is a matrix, and `(1, 2), (3, 4)` two vectors."""
    if len(values) == 1 and (node.bracket != "[" or not isinstance(values[0], Vector)):
        return values[0]
    vectors = []
    for value in values:
        if isinstance(value, Matrix) and 1 in outline(value):
            value = Vector(value.entries, value.basis)
        if not isinstance(value, Vector):
            raise Undefined("a list must hold only numbers, or only vectors")
        vectors.append(value)
    nested = node.bracket == "["
    for item in node.items:
        is_row = type(item) is Group and item.bracket == "[" and len(item.rows) == 1
        nested = nested and (is_row or type(item) is Decimals)
    return (Matrix if nested else Vectors).from_rows(vectors)


def _ambiguous_divisor(factors: list[tuple[str, Node]], factor: Node) -> Ambiguous:
    """`1/2x`: the last factor may be above the line or below it."""
    place = next(k for k, (_, each) in enumerate(factors) if each is factor)
    before, divisor = factors[: place - 1], factors[place - 1][1]
    above = Product([("", Product(factors[:place])), ("*", factor)])
    below = Product([*before, ("/", Product([("", divisor), ("", factor)]))])
    return Ambiguous(to_text(above), to_text(below))
