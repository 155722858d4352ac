"""The vector or matrix that a written list of values stands for."""

from typing import Any, cast

from grader.exact.arrays import Array, Matrix, Value, Vector, Vectors, outline
from grader.exact.errors import Undefined
from grader.exact.terms import Scalar
from grader.notation.tree import Decimals, Group, Node, is_a_row


def inner_rows(node: Group) -> list[list[Node]]:
    """Those of `[[1, 2], [3, 4]]`, if they are all of one length. Any other group has none."""
    table: list[list[Node]] = []
    for row in node.rows if node.bracket == "[" else ():
        for item in row:
            if type(item) is not Group or not is_a_row(item):
                return []
            table += item.rows
            if len(table[-1]) != len(table[0]):
                return []
    return table


def tabled(entries: list[Any], node: Group, height: int) -> Value:
    """What a group with `inner_rows` stands for. Most hold numbers, and need no vector for each."""
    width = len(entries) // height
    if not _has_arrays(entries):
        return Matrix(entries, height, width)
    rows = zip(range(0, len(entries), width), cast("list[Group]", node.items), strict=True)
    return _stacked([listed(entries[k : k + width], row) for k, row in rows], node)


def listed(values: list[Any], node: Group) -> Value:
    return _stacked(values, node) if _has_arrays(values) else _laid_out(values, node.rows)


def _has_arrays(values: list[Value]) -> bool:
    for value in values:  # noqa: SIM110 (a generator takes longer than these few steps)
        if isinstance(value, Array):
            return True
    return False


def _laid_out(entries: list[Scalar], rows: list[list[Node]]) -> Vector | Matrix:
    """The entries, in the rows that they were written in."""
    if len(rows) == 1:
        return Vector(entries, is_row=True)
    if len(rows) == len(entries):
        return Vector(entries)
    if len(set(map(len, rows))) > 1:
        raise Undefined("the rows have different numbers of entries")
    return Matrix(entries, len(rows), len(rows[0]))


def _stacked(values: list[Any], node: Group) -> Value:
    """`[[1, 2], [3, 4]]` is a matrix, and `(1, 2), (3, 4)` two vectors."""
    if len(values) == 1 and (node.bracket != "[" or not isinstance(values[0], Vector)):
        return cast("Value", values[0])
    if set(map(type, values)) != {Vector}:
        values = [*map(_as_vector, values)]
    if node.bracket != "[":
        return Vectors.from_rows(values)
    are_rows = all(type(x) is Decimals or (type(x) is Group and is_a_row(x)) for x in node.items)
    return (Matrix if are_rows else Vectors).from_rows(values)


def _as_vector(value: Value) -> Vector:
    if isinstance(value, Matrix) and 1 in outline(value):
        return Vector(value.entries, value.basis)
    if not isinstance(value, Vector):
        raise Undefined("a list must hold only numbers, or only vectors")
    return value
