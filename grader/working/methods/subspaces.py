"""Bases of subspaces."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from grader.derive.subspaces import Subspace
from grader.exact.arrays import Matrix, Value, Vector, Vectors, same
from grader.exact.elementary import conjugate
from grader.exact.terms import Scalar
from grader.notation.tree import Call, Group, Name, Node, Power
from grader.words import counted
from grader.working.board import Board, method
from grader.working.elimination import pivot_columns, unknown, write_solutions
from grader.working.formulas import Named, equation, listed, subscripted
from grader.working.orthogonality import perpendicular_basis, write_normalization


def _span_name(board: Board, arguments: Mapping[str, Any], value: Value) -> Node:
    names = [each.name for each in arguments["vectors"]]
    return Call("span", [x for name in names for x in _items(name)])


def _items(name: Node) -> list[Node]:
    """The vectors of a list, or the one name."""
    return name.items if isinstance(name, Group) and name.bracket != "(" else [name]


def _complement_name(board: Board, arguments: Mapping[str, Any], value: Value) -> Node:
    return Power(arguments["W"].name, Name("⊥"))


def _give_basis(board: Board, space: Named[Vectors], why: str = "") -> None:
    board.step("Give a basis")
    if not space.value.height:
        board.say("The subspace holds only the zero vector, so its basis is empty.")
        return
    board.say(why + "A basis is $basis$.", basis=space.value)
    count = space.value.height
    others = (
        f"Any {count} independent vectors in the subspace are"
        if count > 1
        else "Any nonzero multiple is"
    )
    board.say(f"{others} just as right.")


def _as_matrix(board: Board, matrix: Matrix, origin: str, lying: str) -> Named[Matrix]:
    M = Named(Name(board.reserve(origin, "M", "N", "B")), matrix, origin)
    if not board.has_shown(("reduction", origin)):
        board.step("Row reduce")
        board.say("Make the vectors the {lying} of a matrix $M$.", lying=lying, M=M)
    return M


def _by_columns(board: Board, W: Named[Vectors]) -> Named[Matrix]:
    match W.name:
        case Call("col", [name]):
            return Named(name, W.value.transposed(), W.origin)
    return _as_matrix(board, W.value.transposed(), f"columns {W.origin}", "columns")


def independent_among(board: Board, W: Named[Vectors]) -> list[Vector]:
    """A basis from among the vectors."""
    basis = Subspace.spanned_by(W.value).basis
    if 0 < len(basis) < W.value.height:
        pivot_columns(board, _by_columns(board, W))
        board.step("Drop what adds nothing")
        board.say("The pivot columns span as much as all do, so keep $basis$.", basis=listed(basis))
    return basis


@method(_span_name)
def span(board: Board, space: Named[Vectors], *vectors: Named[Vectors]) -> None:
    rows = [row for each in vectors for row in each.value.rows]
    if len(rows) == 1:
        _give_basis(board, space, "One nonzero vector spans a line. ")
        return
    origin = "columns " + ", ".join(each.origin for each in vectors)
    column_space(
        board, space, _as_matrix(board, Matrix.from_rows(rows).transposed(), origin, "columns")
    )


@method("col(A)")
def column_space(board: Board, space: Named[Vectors], A: Named[Matrix]) -> None:
    columns = A.value.columns
    kept = [columns[k - 1] for k in pivot_columns(board, A)]
    why = "Take the pivot columns from the original matrix, not from the reduced one"
    is_scaled = not all(map(same, kept, space.value.rows))
    _give_basis(board, space, why + (", and rescale them. " if is_scaled else ". "))


@method("null(A)")
def null_space(board: Board, space: Named[Vectors], A: Named[Matrix]) -> None:
    pivot_columns(board, A)
    board.step("Read off the solutions")
    board.say(
        "Row operations do not change the solutions of $A x = 0$.",
        A=A,
        x=unknown(board),
    )
    write_solutions(board, A.value, space.value.rows)
    _give_basis(board, space)


@method(_complement_name)
def complement(board: Board, space: Named[Vectors], W: Named[Vectors]) -> None:
    board.step("Turn right angles into equations")
    if W.value.is_zero():
        board.say("Every vector is perpendicular to the zero vector.")
        _give_basis(board, space)
        return
    words = "A vector is in the complement when its inner product with {each} $vectors$ is 0."
    board.say(words, each="each of" if W.value.height > 1 else "the vector", vectors=W.value)
    rows = W.value.map(conjugate)
    matrix = Matrix(rows.entries, rows.height, rows.width, rows.basis)
    null_space(
        board,
        space,
        _as_matrix(
            board, matrix, f"rows {W.origin}", "rows" if same(rows, W.value) else "conjugated rows"
        ),
    )


@method("W")
def orthonormal_basis(board: Board, frame: Named[Vectors], W: Named[Vectors]) -> None:
    if not (basis := independent_among(board, W)):
        _give_basis(board, frame)
        return
    directions: list[Named[Vector] | Vector] = [*basis]
    if basis[1:]:
        directions[:] = perpendicular_basis(board, basis)
    board.step("Scale to length 1")
    letter = board.letter("q", "e")
    for k, (direction, unit) in enumerate(zip(directions, frame.value.rows, strict=True), 1):
        write_normalization(board, direction, Named(subscripted(letter, k), unit, ""))
    others = "Any other orthonormal basis of the subspace" if basis[1:] else "Its negative"
    board.say(f"{others} is just as right.")


@method("dim(W)")
def dim(board: Board, count: Named[Scalar], W: Named[Vectors]) -> None:
    basis = independent_among(board, W)
    board.step("Count a basis")
    if basis:
        board.say(
            "The basis $basis$ has {n}.", basis=listed(basis), n=counted(len(basis), "vector")
        )
    else:
        board.say("The zero subspace has an empty basis.")
    board.show("d = dim(W) = x", d=count, W=W, x=count.value)


@method()
def up_to_sign(board: Board, result: Named[Value], v: Named[Value]) -> None:
    board.step("Choose a sign")
    board.say("Both $x$ and its negative are right.", x=equation(result, result.value))


@method()
def up_to_scale(board: Board, result: Named[Vector], v: Named[Vector]) -> None:
    board.step("Choose a scale")
    words = "Any nonzero multiple of $v$ is right. We take $x$."
    board.say(words, v=v, x=equation(result, result.value))
