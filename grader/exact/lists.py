"""The vector or matrix that a written list of values stands for."""

from typing import Any, cast

from grader.exact.arrays import Matrix, Value, Vector, Vectors, outline
from grader.exact.errors import Undefined
from grader.exact.terms import Scalar
from grader.notation.tree import Decimals, Group, Node


def laid_out(entries: list[Scalar], rows: list[list[Node]]) -> Vector | Matrix:
    """The entries, in the rows that they were written in."""
    if len(rows) == 1:
        return Vector(entries, is_row=True)
    if len(rows) == len(entries):
        return Vector(entries)
    if len(set(map(len, rows))) > 1:
        raise Undefined("the rows have different numbers of entries")
    return Matrix(entries, len(rows), len(rows[0]))


def stacked(values: list[Any], node: Group) -> Value:
    """`[[1, 2], [3, 4]]` is a matrix, and `(1, 2), (3, 4)` two vectors."""
    if len(values) == 1 and (node.bracket != "[" or not isinstance(values[0], Vector)):
        return cast("Value", values[0])
    if set(map(type, values)) != {Vector}:
        values = [*map(_as_vector, values)]
    if node.bracket != "[":
        return Vectors.from_rows(values)
    for row in node.rows:
        for item in row:
            is_row = type(item) is Group and item.bracket == "[" and len(item.rows) == 1
            if not is_row and type(item) is not Decimals:
                return Vectors.from_rows(values)
    return Matrix.from_rows(values)


def _as_vector(value: Value) -> Vector:
    if isinstance(value, Matrix) and 1 in outline(value):
        return Vector(value.entries, value.basis)
    if not isinstance(value, Vector):
        raise Undefined("a list must hold only numbers, or only vectors")
    return value
