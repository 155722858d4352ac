"""Sums and products of things that are known, with their numbers put in."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from grader.exact.arrays import Array, Matrix, Value, Vector
from grader.exact.balls import is_real
from grader.exact.evaluate import Evaluator
from grader.notation.tree import (
    Group,
    Index,
    Name,
    Node,
    Number,
    Postfix,
    Product,
    Relation,
    children,
    names_in,
    walk,
)
from grader.working.board import Board
from grader.working.forms import (
    cells_of,
    entry_by_entry,
    factor_and_rest,
    is_by_hand,
    is_large,
    rows_of,
)
from grader.working.formulas import (
    Named,
    added,
    column_of,
    equation,
    formula,
    multiplied,
    products,
    substituted,
    tree_of,
    with_children,
)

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


def write_bilinear(
    board: Board, result: Named[Value], S: Named[Matrix], u: Named[Vector], w: Named[Vector]
) -> None:
    """uᵀSw, from the right."""
    moved = S.value.times(w.value)
    board.show("S w = rows = moved", S=S, w=w, rows=image(S.value, w.value), moved=moved)
    terms = inner_product(u.value, moved)
    if moved.basis:
        board.say("The basis is orthonormal, so only the weights of like vectors meet.")
    board.show("r = u^T S w = terms = x", r=result, u=u, S=S, w=w, terms=terms, x=result.value)


def write_arithmetic(
    board: Board,
    result: Named[Value],
    written: Node,
    pattern: Node,
    operands: Mapping[str, Named[Value]],
) -> None:
    """`pattern` has a placeholder for each of the operands, and `written` their names."""
    values = {name: each.value for name, each in operands.items()}
    board.step("Pick it out" if isinstance(pattern, Index) else "Put the numbers in")
    sides: list[Node | None] = []
    match _factors(pattern, operands):
        case [Named(value=Vector(is_row=True)) as u, Named(value=Matrix()) as S, w] if _is_column(
            w
        ):
            column = Named(formula("u^T", u=u), u.value.transposed(), u.origin)
            write_bilinear(board, result, S, column, w)
            return
        case [Named(value=Vector() as u), Named(value=Vector() as w)]:
            sides = [_outer(u, w) if isinstance(result.value, Matrix) else inner_product(u, w)]
        case [Named(value=Matrix() as A), w] if _is_column(w):
            sides = [side_by_side(A, w.value), image(A, w.value)]
        case [Named(value=Matrix() as A), Named(value=Matrix() as B)]:
            sides = [side_by_side(A, B), _entries_of_product(A, B)]
        case _ if _reads_with_numbers(pattern, values):
            sides = [_with_numbers(pattern, values)]
    if isinstance(chain := equation(result, written, *sides, result.value), Relation):
        board.show(chain)


def _outer(u: Vector, w: Vector) -> Node | None:
    column, row = Matrix.from_rows([u]).transposed(), Matrix.from_rows([w])
    return None if u.basis else side_by_side(column, row)


def _is_column(factor: Named[Value]) -> bool:
    return isinstance(factor.value, Vector) and not factor.value.is_row


def _factors(pattern: Node, operands: Mapping[str, Named[Value]]) -> list[Named[Any]]:
    """Those of a plain product, and otherwise none."""
    if not isinstance(pattern, Product) or any(mark == "/" for mark, _ in pattern.factors):
        return []
    evaluate = _Values({name: each.value for name, each in operands.items()})
    names = {name: each.name for name, each in operands.items()}
    factors = [factor for _, factor in pattern.factors]
    if not all(isinstance(x.operand if isinstance(x, Postfix) else x, Name) for x in factors):
        return []
    if not names_in(pattern) <= operands.keys():
        return []
    return [Named(substituted(x, names), evaluate(x), "") for x in factors]


class _Values(Evaluator):
    most_work = 20_000_000


def _entries_of_product(left: Matrix, right: Matrix) -> Node | None:
    if side_by_side(left, right) is None or len(left.entries) * right.width > _MOST_PRODUCTS:
        return None
    columns = [*zip(*rows_of(right), strict=True)]
    return Group("[", [[products(row, column) for column in columns] for row in rows_of(left)])


def in_names(pattern: Node, operands: Mapping[str, Named[Value]]) -> Node:
    """With each operand's name put in, or its value if it is a number that has none."""
    numbers = {
        k: each.value
        for k, each in operands.items()
        if not isinstance(each.value, Array) and each.name == tree_of(each.value)
    }
    return substituted(_with_numbers(pattern, numbers), {k: x.name for k, x in operands.items()})


def _reads_with_numbers(pattern: Node, values: Mapping[str, Value]) -> bool:
    """Not so where a vector is transposed, since a tuple shows no row or column."""
    turned = (x.operand for x in walk(pattern) if isinstance(x, Postfix))
    if any(isinstance(x, Name) and isinstance(values.get(x.name), Vector) for x in turned):
        return False
    return not isinstance(pattern, Index) and not any(map(is_large, values.values()))


def _with_numbers(pattern: Node, values: Mapping[str, Value]) -> Node:
    """Numbers side by side need a dot between them, which their names did not."""
    if isinstance(pattern, Name):
        return tree_of(values[pattern.name]) if pattern.name in values else pattern
    node = with_children(pattern, [_with_numbers(child, values) for child in children(pattern)])
    if isinstance(pattern, Product) and isinstance(node, Product):
        numbers = [
            isinstance(x, Name) and x.name in values and not isinstance(values[x.name], Array)
            for _, x in pattern.factors
        ]
        node = Product(
            [
                (mark or "*" * (k > 0 and numbers[k]), factor)
                for k, (mark, factor) in enumerate(node.factors)
            ]
        )
    return substituted(node, {})


def diagonal_sum(matrix: Matrix) -> Node | None:
    return None if is_large(matrix) else added(cells_of(Vector(matrix.diagonal_entries)))


def sum_of_squares(vector: Vector) -> Node | None:
    """The squared length written out, for a real vector."""
    if is_large(vector, 9) or not all(map(is_real, vector.entries)):
        return None
    entries = [x for x in cells_of(vector) if x != Number("0") or not vector.basis]
    return added(formula("x^2", x=entry) for entry in entries)
