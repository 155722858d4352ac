"""Products and sums of arrays, written out. Each is None where it would be too long to follow."""

from __future__ import annotations

from grader.exact.arrays import Matrix, Vector
from grader.exact.balls import is_real
from grader.notation.tree import Group, Node, Number
from grader.working.forms import (
    cells_of,
    entry_by_entry,
    factor_and_rest,
    is_by_hand,
    is_large,
    rows_of,
)
from grader.working.formulas import added, column_of, formula, multiplied, products

_MOST_PRODUCTS = 12  # that are written out in one line


def inner_product(left: Vector, right: Vector) -> Node | None:
    """Written out, with common factors in front: (1/√5)(1·2 + 2·3)."""
    if left.basis:
        return _in_a_basis(left, right)
    if is_large(left, 6):
        return None
    (a, u), (b, v) = factor_and_rest(left), factor_and_rest(right)
    return multiplied([a * b, products(cells_of(u), cells_of(v))])


def _in_a_basis(left: Vector, right: Vector) -> Node | None:
    """Only like basis vectors meet, as the others are perpendicular."""
    pairs = [(a, b) for a, b in zip(left.entries, right.entries, strict=True) if a != 0 and b != 0]
    return products(*zip(*pairs, strict=True)) if pairs else None


def image(matrix: Matrix, vector: Vector) -> Node | None:
    """A matrix times a vector, written out row by row."""
    if matrix.basis or not is_by_hand(matrix, vector) or len(matrix.entries) > _MOST_PRODUCTS:
        return None
    factor, rest = factor_and_rest(vector)
    rows = (products(row, cells_of(rest)) for row in rows_of(matrix))
    return multiplied([factor, column_of(rows)])


def side_by_side(*arrays: Matrix | Vector) -> Node | None:
    """A product with the numbers in, if they fit on a line."""
    if not is_by_hand(*arrays) or any(array.basis for array in arrays):
        return None
    return multiplied(map(entry_by_entry, arrays))


def outer_product(u: Vector, w: Vector) -> Node | None:
    column, row = Matrix.from_rows([u]).transposed(), Matrix.from_rows([w])
    return None if u.basis else side_by_side(column, row)


def matrix_product(left: Matrix, right: Matrix) -> Node | None:
    if side_by_side(left, right) is None or len(left.entries) * right.width > _MOST_PRODUCTS:
        return None
    columns = [*zip(*rows_of(right), strict=True)]
    return Group("[", [[products(row, column) for column in columns] for row in rows_of(left)])


def diagonal_sum(matrix: Matrix) -> Node | None:
    return None if is_large(matrix) else added(cells_of(Vector(matrix.diagonal_entries)))


def sum_of_squares(vector: Vector) -> Node | None:
    """The squared length written out, for a real vector."""
    if is_large(vector, 9) or not all(map(is_real, vector.entries)):
        return None
    entries = [x for x in cells_of(vector) if x != Number("0") or not vector.basis]
    return added(formula("x^2", x=entry) for entry in entries)
