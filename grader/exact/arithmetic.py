"""What the operators mean between scalars, vectors and matrices."""

from collections.abc import Iterable
from typing import Self

from flint import fmpq

from grader.exact import elementary
from grader.exact.arrays import Array, Matrix, Value, Vector, common_basis, describe, outline
from grader.exact.elementary import check_size, height_bits
from grader.exact.elimination import inverse, square
from grader.exact.errors import Undefined
from grader.exact.surds import ONE
from grader.exact.terms import Scalar
from grader.notation.errors import TooLarge

_MAX_MATRIX_EXPONENT = 10_000


class Identity(Array):
    """A multiple of `I`, which takes the size of whatever it meets."""

    def __init__(self, factor: Scalar = ONE) -> None:
        self.entries = (factor,)

    def with_entries(self, entries: Iterable[Scalar]) -> Self:
        return type(self)(*entries)

    def sized(self, size: int, basis: str | None = None) -> Matrix:
        return Matrix.identity(size, basis).scaled(self.entries[0])


def alike(left: Value, right: Value) -> tuple[Value, Value]:
    """The two values in one shape, to be added or compared."""
    left, right = _beside(left, right), _beside(right, left)
    kinds = [isinstance(value, Array) + isinstance(value, Identity) for value in (left, right)]
    if kinds[0] != kinds[1] or outline(left) != outline(right):
        raise Undefined(f"{describe(left)} and {describe(right)} do not have the same shape")
    if isinstance(left, Array) and isinstance(right, Array):
        common_basis(left, right)
    return left, right


def _beside(value: Value, other: Value) -> Value:
    if isinstance(value, Identity) and isinstance(other, Matrix):
        return value.sized(other.height, other.basis)
    if isinstance(value, Matrix) and isinstance(other, Vector) and 1 in outline(value):
        return Vector(value.entries, value.basis)
    if isinstance(other, Array) and isinstance(value, fmpq) and not value:
        return other.scaled(value)  # 0 has any shape
    return value


def add(left: Value, right: Value) -> Value:
    if isinstance(left, Array) or isinstance(right, Array):
        left, right = alike(left, right)
    return left + right  # type: ignore[operator]  # both are arrays, or neither


def multiply(left: Value, right: Value) -> Value:
    """Rows and columns are turned as the product needs, as they are on paper."""
    if not isinstance(left, Array):
        return right.scaled(left) if isinstance(right, Array) else left * right
    if not isinstance(right, Array):
        return left.scaled(right)
    match left, right:
        case Identity(), _:
            return right.scaled(left.entries[0])
        case _, Identity():
            return left.scaled(right.entries[0])
        case Vector(), Vector():
            return left.outer(right) if right.is_row and not left.is_row else left.dot(right)
        case Matrix(), Vector():
            return _collapsed(left.times(right))
        case Vector(), Matrix():
            return _collapsed(right.transposed().times(left).transposed())
        case Matrix(), Matrix():
            return _collapsed(left @ right)
    raise Undefined(f"{describe(left)} cannot multiply {describe(right)}")


def _collapsed(array: Array) -> Value:
    return array.entries[0] if len(array.entries) == 1 else array


def divide(top: Value, bottom: Value) -> Value:
    if isinstance(bottom, Array):
        raise Undefined(f"nothing can be divided by {describe(bottom)}")
    if isinstance(top, Array):
        return top.scaled(elementary.divide(ONE, bottom))
    return elementary.divide(top, bottom)


def power(base: Value, exponent: Value) -> Value:
    if isinstance(exponent, Array):
        raise Undefined(f"an exponent cannot be {describe(exponent)}")
    if not isinstance(base, Array):
        return elementary.power(base, exponent)
    if isinstance(base, Identity):
        return base.map(lambda factor: elementary.power(factor, exponent))
    if not isinstance(base, Matrix) or not isinstance(exponent, fmpq) or exponent.q != 1:
        raise Undefined("only a number or a square matrix has powers, and a matrix only whole ones")
    if abs(exponent) > _MAX_MATRIX_EXPONENT:
        raise TooLarge(f"the exponent of a matrix is larger than {_MAX_MATRIX_EXPONENT:,}")
    base = square(base) if exponent >= 0 else inverse(base)
    result = Matrix.identity(base.width, base.basis)
    for bit in f"{abs(int(exponent.p)):b}":
        result = result @ result @ base if bit == "1" else result @ result
        check_size(len(result.entries) * max(map(height_bits, result.entries)))
    return result


def transposed(value: Value) -> Value:
    return value.transposed() if isinstance(value, (Vector, Matrix)) else value
