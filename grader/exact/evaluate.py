"""Syntax tree to value: the one evaluator for givens, keys and students' answers."""

from collections.abc import Callable, Mapping
from typing import Any

from flint import fmpq, fmpz

from grader.exact import arithmetic, elementary
from grader.exact.arithmetic import Identity
from grader.exact.arrays import Array, Matrix, Value, Vector, Vectors, describe, entries_of, outline
from grader.exact.balls import MAX_BITS
from grader.exact.elementary import CONSTANTS, check_size, height_bits
from grader.exact.errors import TwoValued, Undefined
from grader.exact.leaves import PI
from grader.exact.terms import Scalar
from grader.notation.errors import Ambiguous, TooLarge, Unreadable
from grader.notation.tree import (
    Call,
    Either,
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
from grader.notation.typeset import to_text

MAX_DIGITS = 4000
MAX_SIZE = 100
_MOST_WORK = 100_000  # scalar operations inside arrays, and large numbers by the kilobit

# Wrappers that other systems print around their values.
WRAPPERS = ("array", "Matrix", "matrix", "float64", "int64", "complex128")
FUNCTION_NAMES = frozenset({*elementary.FUNCTIONS, *WRAPPERS, "root", "Rational", "diag"})


def number(text: str) -> fmpq:
    if len(text) > MAX_DIGITS:
        raise TooLarge(f"a number here is written with more than {MAX_DIGITS:,} digits")
    if text.isdigit():
        return fmpq(int(text))
    digits = text.lower().partition("e")[0].replace(".", "")
    return fmpz(int(digits)) * last_place(text)


def last_place(text: str) -> fmpq:
    """The value of the last digit written: 0.01 for `0.70`, 100 for `7.35e4`."""
    mantissa, _, exponent = text.lower().partition("e")
    shift = int(exponent or 0) - len(mantissa.partition(".")[2])
    check_size(abs(shift) * 10 // 3)
    return fmpq(10) ** shift


class Evaluator:
    """Evaluates the elementary notation. Subclasses add names and functions."""

    def __init__(self, names: Mapping[str, Value]) -> None:
        self.names = names
        self.most_work: float = _MOST_WORK
        self.work = 0

    def __call__(self, node: Node) -> Value:
        return _EVALUATE[type(node)](self, node)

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

    def checked(self, value: Value) -> Value:
        """The value, if the numbers in it and the work so far are within the limits."""
        if isinstance(value, fmpq) and value.height_bits() < 1024:
            return value
        for entry in entries_of(value):
            bits = height_bits(entry)
            if bits > MAX_BITS:
                check_size(bits)
            self.spend(1 + (bits >> 6 if bits > 1024 else 0))
        return value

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
        return Unreadable(f"‘{node.name}’ has no meaning here", node.position)

    def sum(self, node: Sum) -> Value:
        total: Value | None = None
        for sign, term in node.terms:
            value = self(term)
            if sign == "-":
                value = -value
            elif sign != "+":
                raise TwoValued(f"{sign} stands for two values, where one is needed")
            total = value if total is None else self.checked(arithmetic.add(total, value))
        assert total is not None
        return total

    def product(self, node: Product) -> Value:
        factors = node.factors
        total = self(factors[0][1])
        for place in range(1, len(factors)):
            operator, factor = factors[place]
            value = self(factor)
            if operator == "/":
                total = arithmetic.divide(total, value)
            elif not operator and factors[place - 1][0] == "/" and not isinstance(value, Array):
                raise _ambiguous_divisor(factors, place)
            else:
                total = self.times(total, value, operator)
            self.checked(total)
        return total

    def times(self, left: Value, right: Value, operator: str) -> Value:
        if isinstance(left, Array) and isinstance(right, Array):
            inner = right.height if isinstance(right, Matrix) else 1
            self.spend(len(left.entries) * len(right.entries) // max(inner, 1))
        return arithmetic.multiply(left, right)

    def power(self, node: Power) -> Value:
        base = self(node.base)
        if isinstance(base, Array) and node.exponent == Name("T"):
            return arithmetic.transposed(base)
        exponent = self(node.exponent)
        if isinstance(base, Matrix) and isinstance(exponent, fmpq):
            self.spend(2 * base.width**3 * exponent.height_bits())
        return self.checked(arithmetic.power(base, exponent))

    def postfix(self, node: Postfix) -> Value:
        value = self(node.operand)
        if node.mark == "'":
            return arithmetic.transposed(value)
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
        if name not in FUNCTION_NAMES and name != "c":
            raise self.unknown(node)
        match name, arguments:
            case _ if node.options and (name not in WRAPPERS or set(node.options) != {"dtype"}):
                pass
            case _, [argument] if name in elementary.FUNCTIONS:
                value, function = self(argument), elementary.FUNCTIONS[name]
                self.spend(len(entries_of(value)) * (4 if name == "sqrt" else 100))
                if name == "abs" and isinstance(value, Vector):
                    return value.norm()
                return value.map(function) if isinstance(value, Array) else function(value)
            case _, [argument] if name in WRAPPERS:
                return self(argument)
            case "c", _:
                return self(Group("(", [arguments]))
            case "root", [radicand, degree]:
                return elementary.root(self.scalar(radicand), self.whole(degree))
            case "Rational", [top, bottom]:
                return arithmetic.divide(self(top), self(bottom))
            case "diag", [_, *_]:
                return self.diagonal(self(Group("(", [arguments])))
        raise Unreadable(f"these are not arguments that {name} takes", node.position)

    def diagonal(self, value: Value) -> Value:
        if isinstance(value, Matrix):
            return Vector(value.diagonal_entries)
        if len(entries := entries_of(value)) > MAX_SIZE:
            raise TooLarge(f"a matrix here has more than {MAX_SIZE} rows")
        return self.checked(Matrix.diagonal(entries))

    def group(self, node: Group) -> Value:
        rows = [[self(item) for item in row] for row in node.rows]
        values = rows[0] if len(rows) == 1 else [value for row in rows for value in row]
        if not values:
            return Vectors((), 0, 0)
        if any(isinstance(value, Array) for value in values):
            return _stacked(values, node)
        scalars: Any = rows
        if len(rows) == 1:
            return Vector(scalars[0], is_row=True)
        if len(rows) == len(values):
            return Vector(row[0] for row in scalars)
        return Matrix.from_rows([Vector(row) for row in scalars])

    def statement(self, node: Relation | Either) -> Value:
        raise Unreadable(f"‘{to_text(node)}’ is a statement, where a value is needed")


def _stacked(values: list[Value], node: Group) -> Value:
    """`[[1, 2], [3, 4]]` is a matrix, and `(1, 2), (3, 4)` two vectors."""
    if len(values) == 1 and (node.bracket != "[" or not isinstance(values[0], Vector)):
        return values[0]
    vectors = [
        value if isinstance(value, Vector) else Vector(value.entries, value.basis)
        for value in values
        if isinstance(value, Vector) or (isinstance(value, Matrix) and 1 in outline(value))
    ]
    if len(vectors) < len(values):
        raise Undefined("a list must hold only numbers, or only vectors")
    nested = node.bracket == "[" and all(
        isinstance(item, Group) and item.bracket == "[" and len(item.rows) == 1
        for item in node.items
    )
    return (Matrix if nested else Vectors).from_rows(vectors)


def _ambiguous_divisor(factors: list[tuple[str, Node]], place: int) -> Ambiguous:
    """`1/2x`: the factor at `place` may be above the line or below it."""
    before, divisor, (_, factor) = factors[: place - 1], factors[place - 1][1], factors[place]
    above = Product([("", Product(factors[:place])), ("*", factor)])
    below = Product([*before, ("/", Product([("", divisor), ("", factor)]))])
    return Ambiguous(to_text(above), to_text(below))


_EVALUATE: dict[type, Callable[[Evaluator, Any], Value]] = {
    Number: lambda _, node: number(node.text),
    Name: lambda evaluator, node: evaluator.name(node),
    Sum: Evaluator.sum,
    Product: Evaluator.product,
    Power: Evaluator.power,
    Postfix: Evaluator.postfix,
    Index: Evaluator.index,
    Call: lambda evaluator, node: evaluator.call(node),
    Group: Evaluator.group,
    Relation: Evaluator.statement,
    Either: Evaluator.statement,
}
