"""Vectors and matrices."""

from __future__ import annotations

from grader.exact.arrays import Matrix, Value, Vector, Vectors
from grader.exact.surds import ONE
from grader.exact.terms import Scalar
from grader.working.board import Board, lettered, method
from grader.working.determinants import LARGEST_EXPANDED, write_determinant
from grader.working.elimination import pivot_columns, write_reduction
from grader.working.forms import entry_by_entry, is_by_hand, rows_of
from grader.working.formulas import Named, combination, equation, formula, tree_of
from grader.working.products import diagonal_sum, inner_product, sum_of_squares


@method("det(A)")
def det(board: Board, d: Named[Scalar], A: Named[Matrix]) -> None:
    board.step("Take the determinant")
    names = [d.name, formula("det(A)", A=A)]
    if A.value.width <= LARGEST_EXPANDED and is_by_hand(A.value):
        write_determinant(board, names, A.value, rows_of(A.value), [tree_of(d.value)])
    else:
        board.say("Eliminate below the diagonal and multiply the pivots. Each swap turns the sign.")
        board.show(equation(*names, d.value))


@method("tr(A)")
def trace(board: Board, total: Named[Scalar], A: Named[Matrix]) -> None:
    board.step("Add up the diagonal")
    terms = diagonal_sum(A.value)
    board.show("t = tr(A) = terms = x", t=total, A=A, terms=terms, x=total.value)


@method("rank(A)")
def rank(board: Board, count: Named[Scalar], A: Named[Matrix]) -> None:
    pivot_columns(board, A)
    board.step("Count the pivots")
    board.show("r = rank(A) = x", r=count, A=A, x=count.value)


@method("A^-1")
def inverse(board: Board, B: Named[Matrix], A: Named[Matrix]) -> None:
    matrix, size, scaled = A.value, A.value.width, None
    if size == 2 and not matrix.basis:
        d = board.work_out("det", A)
        board.step("Invert")
        board.say("Swap the diagonal entries, negate the other two, and divide by the determinant.")
        scaled = formula("k M", k=ONE / d.value, M=entry_by_entry(B.value.scaled(d.value)))
    else:
        board.step("Invert")
        board.say(
            "Set $I$ beside $A$, and row reduce until $A$ has become $I$.",
            A=A,
        )
        if size <= LARGEST_EXPANDED and is_by_hand(matrix):
            columns = [*matrix.columns, *Matrix.identity(size, matrix.basis).columns]
            write_reduction(board, Matrix.from_rows(columns).transposed())
        board.say("The right half is then the inverse.")
    board.show("B = A^-1 = scaled = x", B=B, A=A, scaled=scaled, x=B.value)


@method("A^T")
def transpose(board: Board, B: Named[Value], A: Named[Value]) -> None:
    board.step("Turn the rows into columns")
    board.show("B = A^T = x", B=B, A=A, x=B.value)


@method("I")
def identity(board: Board, unit: Named[Matrix], n: int) -> None:
    board.step("Write the identity")
    board.say("It has ones on its diagonal and zeros elsewhere: $x$.", x=equation(unit, unit.value))


@method("u^T v")
def dot(board: Board, product: Named[Scalar], u: Named[Vector], v: Named[Vector]) -> None:
    board.step("Take the inner product")
    if u.value.basis:
        board.say("The basis is orthonormal, so multiply the weights of like vectors and add.")
    terms = inner_product(u.value, v.value)
    board.show("p = u^T v = terms = x", p=product, u=u, v=v, terms=terms, x=product.value)


@method("norm(v)")
def norm(board: Board, length: Named[Scalar], v: Named[Matrix]) -> None:
    board.step("Find the length" if 1 in (v.value.height, v.value.width) else "Find the norm")
    board.say("Add the squared sizes of the entries, and take the root.")
    entries = Vector(v.value.entries, v.value.basis)
    pattern = "r = norm(v) = sqrt(squares) = sqrt(total) = x"
    fillers = {"squares": sum_of_squares(entries), "total": entries.inner(entries)}
    board.show(pattern, r=length, v=v, x=length.value, **fillers)


@method(lettered("S", "A"))
def spectral(board: Board, S: Named[Matrix], values: Named[Vector], basis: Named[Vectors]) -> None:
    board.step("Build the matrix from its eigenvectors")
    board.say("Weight each eigenvector times its transpose by its eigenvalue in $y$.", y=values)
    outer = [q.outer(q) for q in basis.value.rows]
    terms = combination(values.value.entries, outer) if is_by_hand(basis.value) else None
    board.show(equation(S, terms, S.value))
