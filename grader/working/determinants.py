"""Determinants by cofactors, and the characteristic polynomial."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from grader.derive.characteristic import characteristic, rational_factors
from grader.exact.arrays import Matrix, Vector
from grader.exact.decide import is_zero
from grader.exact.elimination import determinant
from grader.exact.leaves import Symbol
from grader.exact.surds import ONE, Surd
from grader.exact.terms import Scalar
from grader.notation.tree import Call, Group, Name, Node, Sum
from grader.words import ordinal
from grader.working.board import Board
from grader.working.choosing import in_order
from grader.working.forms import is_by_hand, rows_of
from grader.working.formulas import (
    Named,
    added,
    combination,
    equation,
    formula,
    multiplied,
    tree_of,
)

LARGEST_EXPANDED = 4
Cells = list[list[Node]]
_T = TypeVar("_T")


def is_triangular(matrix: Matrix) -> bool:
    pairs = [(i, j) for i in range(matrix.height) for j in range(i)]
    return all(is_zero(matrix[i, j]) for i, j in pairs) or all(
        is_zero(matrix[j, i]) for i, j in pairs
    )


def is_diagonal(matrix: Matrix) -> bool:
    size = range(matrix.width)
    return all(is_zero(matrix[i, j]) for i in size for j in size if i != j)


def is_expanded(matrix: Matrix) -> bool:
    """Whether its characteristic polynomial is work for the hand."""
    if matrix.width == 2 and matrix.to_flint() is not None:
        return True
    radicands = {r for entry in matrix.entries if isinstance(entry, Surd) for r in entry.terms}
    return matrix.width <= LARGEST_EXPANDED and len(radicands - {1}) <= 2 and is_by_hand(matrix)


def write_determinant(
    board: Board,
    names: Sequence[Node],
    matrix: Matrix,
    cells: Cells,
    results: Sequence[Node],
) -> None:
    """From `names` to `results`. `cells` are the entries as they are to be written."""
    whole, size = Call("det", [Group("[", cells)]), matrix.width
    if is_triangular(matrix):
        board.say("The matrix is triangular, so multiply down its diagonal.")
        board.show(equation(*names, _times([cells[k][k] for k in range(size)]), *results))
    elif size == 2:
        (a, b), (c, d) = cells
        crossed = formula("p - q", p=_times([a, d]), q=_times([b, c]))
        board.show(equation(*names, whole, crossed, *results))
    else:
        top = max(range(size), key=lambda i: sum(map(is_zero, matrix.rows[i].entries)))
        used = [j for j in range(size) if not is_zero(matrix[top, j])]

        def expansion(cofactor: Callable[[int], Node], times: Callable[[list[Node]], Node]) -> Node:
            terms = (times([cells[top][j], cofactor(j)]) for j in used)
            return added(
                formula("-x", x=x) if (top + j) % 2 else x for j, x in zip(used, terms, strict=True)
            )

        def small(j: int) -> Node:
            return Call("det", [Group("[", _without(cells, top, j))])

        def worked(j: int) -> Node:
            rows = _without([list(row.entries) for row in matrix.rows], top, j)
            return tree_of(determinant(Matrix.from_rows([*map(Vector, rows)])))

        board.say("Expand along the {place} row.", place=ordinal(top + 1))
        sides = whole, expansion(small, multiplied), expansion(worked, _times)
        board.show(equation(*names, *sides, *results))


def _without(rows: list[list[_T]], i: int, j: int) -> list[list[_T]]:
    return [row[:j] + row[j + 1 :] for row in rows[:i] + rows[i + 1 :]]


def _times(factors: list[Node]) -> Node:
    """With dots between numbers, and none between brackets."""
    are_bracketed = all(isinstance(x, Sum) and len(x.terms) > 1 for x in factors[1:])
    if are_bracketed and len(factors) == 2 and factors[0] == factors[1]:
        return formula("x^2", x=factors[0])
    return multiplied(factors, "" if are_bracketed else "*")


def polynomial(coefficients: Sequence[Scalar], unknown: Node) -> Node:
    """The coefficients run from the highest power down."""
    degrees = range(len(coefficients) - 1, -1, -1)
    return combination(coefficients, [formula("x^k", x=unknown, k=k) if k else 1 for k in degrees])


def write_characteristic(
    board: Board, A: Named[Matrix], unknown: Name, name: Node | None = None
) -> None:
    """det(A - xI), expanded and then factored, for a matrix that can be done by hand."""
    matrix, x = Matrix(A.value.entries, A.value.height, A.value.width), Symbol(unknown.name)
    sign = (-1) ** matrix.width
    coefficients = [c * sign for c in characteristic(matrix)]
    results = [polynomial(coefficients, unknown), *_factored(A.value, unknown)]
    names = [*filter(None, [name]), formula("det(A - x I)", A=A, x=unknown)]
    is_new = board.is_new(("characteristic", A.origin), "$x$", x=equation(names[-1], results[0]))
    if not is_new or not is_expanded(matrix):
        board.show(equation(*names, *results))
        return
    cells = rows_of(matrix)
    for k, row in enumerate(cells):
        row[k] = combination([row[k], -1], [1, unknown])
    shifted = matrix - Matrix.identity(matrix.width).scaled(x)
    write_determinant(board, names, shifted, cells, results)


def written_factors(matrix: Matrix) -> list[tuple[Sequence[Scalar], int]]:
    """The coefficients of each monic factor of a rational matrix's polynomial, with its power."""
    if (rational := matrix.to_flint()) is None:
        return []
    monic = [(each.coeffs()[::-1], count) for each, count in rational_factors(rational)]
    return sorted(monic, key=lambda pair: (len(pair[0]), pair[0][-1] != 0, pair[0][-1]))


def _factored(matrix: Matrix, unknown: Name) -> list[Node]:
    """Over the rationals, or into the eigenvalues' own factors if those have a short form."""
    factors = written_factors(matrix) or [
        ([ONE, -each.value], each.multiplicity) for each in in_order(matrix)
    ]
    if [count for _, count in factors] == [1] or not all(is_by_hand(Vector(c)) for c, _ in factors):
        return []
    powers = (formula("p^k", p=polynomial(c, unknown), k=count) for c, count in factors)
    return [multiplied([(-1) ** matrix.width, *powers])]
