"""Row reduction, and the null space that is read from it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from flint import fmpq

from grader.exact.arrays import Matrix, Vector, same
from grader.exact.decide import is_zero
from grader.exact.display import is_cut
from grader.exact.elimination import row_reduce
from grader.exact.surds import ONE
from grader.notation.tree import Name, Node, Relation
from grader.working.board import Board
from grader.working.forms import entry_by_entry, is_by_hand
from grader.working.formulas import Named, combination, equation, listed, subscripted

_MOST_ROWS = 5  # for which each operation is written out


def write_reduction(board: Board, matrix: Matrix, name: Node | None = None) -> None:
    """From the matrix to its reduced echelon form, for one that can be done by hand."""
    if matrix.basis:
        board.say("In coordinates along the basis $q$, the matrix is", q=Name(matrix.basis))
        matrix, name = Matrix(matrix.entries, matrix.height, matrix.width), None
    rows = row_reduce(matrix)[0]
    reduced = Matrix.from_rows([*rows, *[Vector.zero(matrix.width)] * (matrix.height - len(rows))])
    board.show(equation(name, entry_by_entry(matrix)))
    if same(matrix, reduced):
        board.say("This is in reduced echelon form already.")
    elif not (stages := _stages_by_hand(matrix)):
        board.say("Row operations bring this to")
        board.show(entry_by_entry(reduced))
    else:
        for operations, stage in stages:
            words = "Apply $operations$" + (" in turn:" if operations[1:] else ":")
            board.say(words, operations=listed(operations))
            board.show(entry_by_entry(stage))


def _stages_by_hand(matrix: Matrix) -> list[tuple[list[Node], Matrix]]:
    """None at all if the numbers grow past what anybody would follow."""
    if matrix.to_flint() is None or matrix.height > _MOST_ROWS:
        return []
    stages = list(_stages(matrix))
    are_short = (is_by_hand(stage) and not is_cut(listed(steps)) for steps, stage in stages)
    return stages if all(are_short) else []


def _stages(matrix: Matrix) -> Iterator[tuple[list[Node], Matrix]]:
    """The operations that clear each pivot's column, in order, and the matrix that they leave."""
    rows = matrix.rows
    names = [subscripted("R", k + 1) for k in range(len(rows))]
    for top, column in enumerate(row_reduce(matrix)[1]):
        operations: list[Node] = []
        if (best := _easiest_pivot(rows, top, column)) != top:
            rows[top], rows[best] = rows[best], rows[top]
            operations.append(Relation([names[top], names[best]], ["↔"]))
        if (scale := ONE / rows[top].entries[column]) != ONE:
            rows[top] = rows[top].scaled(scale)
            operations.append(Relation([names[top], combination([scale], [names[top]])], ["←"]))
        for k, row in enumerate(rows):
            if k != top and (weight := -row.entries[column]) != 0:
                rows[k] = row + rows[top].scaled(weight)
                new = combination([ONE, weight], [names[k], names[top]])
                operations.append(Relation([names[k], new], ["←"]))
        if operations:
            yield operations, Matrix.from_rows(rows)


def _easiest_pivot(rows: Sequence[Vector], top: int, column: int) -> int:
    """The first row that can be divided by its pivot without making fractions, if any can."""

    def makes_fractions(k: int) -> bool:
        quotients = rows[k].scaled(ONE / rows[k].entries[column]).entries
        return any(isinstance(entry, fmpq) and entry.q != 1 for entry in quotients)

    usable = (k for k in range(top, len(rows)) if not is_zero(rows[k].entries[column]))
    return min(usable, key=makes_fractions)


def pivot_columns(board: Board, A: Named[Matrix]) -> list[int]:
    """Counted from 1."""
    pivots = [column + 1 for column in row_reduce(A.value)[1]]
    recap = "row reduction of $A$ leaves " + _where(pivots)
    if board.is_new(("reduction", A.origin), recap, A=A):
        board.step("Row reduce")
        if is_by_hand(A.value):
            write_reduction(board, A.value, A.name)
        board.say(f"The echelon form of $A$ has {_where(pivots)}.", A=A)
    return pivots


def _where(pivots: Sequence[int]) -> str:
    if len(pivots) < 2:
        return f"one pivot, in column {pivots[0]}" if pivots else "no pivot"
    if pivots[-1] == len(pivots) > 3:
        return f"pivots in columns 1 to {len(pivots)}"
    return f"pivots in columns {', '.join(map(str, pivots[:-1]))} and {pivots[-1]}"


def write_solutions(board: Board, matrix: Matrix, basis: Sequence[Vector]) -> None:
    """Reads the solutions of Ax = 0 from the reduced form."""
    if not basis:
        board.say("Every column has a pivot, so only the zero vector is a solution.")
        return
    if not is_by_hand(matrix, *basis):
        board.say("A computer finds $basis$.", basis=listed(basis))
        return
    rows, pivots, _ = row_reduce(matrix)
    unknowns = [subscripted(unknown(board).name, k + 1) for k in range(matrix.width)]
    free = {k: unknowns[k] for k in range(matrix.width) if k not in pivots}
    solved = listed(
        equation(unknowns[pivot], combination([-row.entries[k] for k in free], free.values()))
        for pivot, row in zip(pivots, rows, strict=True)
    )
    words = {
        0: "Nothing is asked of $free$.",
        1: "Each nonzero row says $solved$, with $free$ free.",
    }
    board.say(
        words.get(len(rows), "The rows say $solved$, with $free$ free."),
        solved=solved,
        free=listed(free.values()),
    )
    if len(free) == 1:
        ((k, name),) = free.items()
        board.say("Taking $x = y$ gives $v$.", x=name, y=basis[0].entries[k], v=basis[0])
    else:
        board.say("With one of them nonzero at a time, we get $basis$.", basis=listed(basis))


def unknown(board: Board) -> Name:
    return Name(board.letter("x", "y", "z"))
