"""Sums and products of things that are known, with their numbers put in."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from grader.exact.arithmetic import transposed
from grader.exact.arrays import Array, Matrix, Value, Vector
from grader.notation.tree import (
    Index,
    Name,
    Node,
    Postfix,
    Product,
    Relation,
    children,
    walk,
    with_children,
)
from grader.working.board import Board
from grader.working.forms import is_large
from grader.working.formulas import Named, equation, formula, substituted, tree_of
from grader.working.products import (
    image,
    inner_product,
    matrix_product,
    outer_product,
    side_by_side,
)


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
        case [Named(_, Vector(is_row=True)) as a, Named(_, Matrix()) as S, Named(_, Vector()) as b]:
            write_bilinear(board, result, S, _transposed(a), b)
            return
        case [Named(_, Vector() as u), Named(_, Vector() as w)]:
            sides = [
                outer_product(u, w) if isinstance(result.value, Matrix) else inner_product(u, w)
            ]
        case [Named(_, Matrix() as A), Named(_, Vector() as w)]:
            sides = [side_by_side(A, w), image(A, w)]
        case [Named(_, Matrix() as A), Named(_, Matrix() as B)]:
            sides = [side_by_side(A, B), matrix_product(A, B)]
        case _ if _reads_with_numbers(pattern, values):
            sides = [_with_numbers(pattern, values)]
    if isinstance(chain := equation(result, written, *sides, result.value), Relation):
        board.show(chain)


def _factors(pattern: Node, operands: Mapping[str, Named[Value]]) -> list[Named[Any]]:
    """Those of a product of operands and their transposes, and otherwise none."""
    factors: list[Named[Any]] = []
    for pair in pattern.factors if isinstance(pattern, Product) else ():
        match pair:
            case "" | "*", Name(name) if name in operands:
                factors.append(operands[name])
            case "" | "*", Postfix(Name(name), "'") if name in operands:
                factors.append(_transposed(operands[name]))
            case _:
                return []
    return factors


def _transposed(factor: Named[Value]) -> Named[Any]:
    return Named(formula("x^T", x=factor), transposed(factor.value), "")


def in_names(pattern: Node, operands: Mapping[str, Named[Value]], *, makes_an_array: bool) -> Node:
    """With each operand's name put in, or its value if it is a number that has none.

    As the weight of a vector, a name such as uᵀv would run into it.
    """
    numbers = {
        k: each.value
        for k, each in operands.items()
        if not isinstance(each.value, Array)
        and (
            each.name == tree_of(each.value) or (makes_an_array and isinstance(each.name, Product))
        )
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
    node = with_children(pattern, lambda child: _with_numbers(child, values))
    if isinstance(pattern, Product) and isinstance(node, Product):
        numbers = [Name(name) for name, value in values.items() if not isinstance(value, Array)]
        marks = [mark or "*" * (factor in numbers) for mark, factor in pattern.factors]
        node = Product(list(zip(["", *marks[1:]], children(node), strict=True)))
    return substituted(node, {})
