"""Finding eigenvectors, making them orthonormal, and checking them."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from itertools import groupby

from grader.derive.spectra import Eigenspace
from grader.exact.arrays import Matrix, Value, Vector
from grader.exact.terms import Scalar
from grader.notation.tree import Node
from grader.notation.typeset import to_text
from grader.working.board import Board
from grader.working.choosing import plain_eigenvector, ranked
from grader.working.determinants import is_diagonal
from grader.working.elimination import unknown, write_reduction, write_solutions
from grader.working.forms import entry_by_entry, is_by_hand, is_large
from grader.working.formulas import Named, equation, formula, listed, subscripted, tree_of
from grader.working.orthogonality import perpendicular_basis, write_normalization
from grader.working.products import image

_MOST_NAMED = 4  # of the eigenvectors that a machine finds


def eigenvector_name(board: Board, A: Named[Matrix], k: int, value: Value) -> Node:
    """In a tie, two parts may choose differently. The second choice takes another letter."""
    choices = board.choices.setdefault((A.origin, k), [])
    if (written := tree_of(value)) not in choices:
        choices.append(written)
    owner = "eigenvector", A.origin, choices.index(written)
    return subscripted(board.reserve(owner, "v", "w", "p"), k)


def is_worked(each: Eigenspace) -> bool:
    """Whether its equations can be solved by hand."""
    return is_diagonal(each.matrix) or is_by_hand(each.matrix, each.value)


def find_eigenspace(board: Board, A: Named[Matrix], each: Eigenspace) -> list[Vector]:
    """A basis."""
    basis = [plain_eigenvector(vector) for vector in each.space.basis]
    fillers = {"A": A, "x": each.value, "basis": listed(basis)}
    recap = "the eigenvectors of $A$ for $x$ are spanned by $basis$"
    if not board.is_new(("eigenspace", A.origin, ranked(A.value).index(each)), recap, **fillers):
        return basis
    board.step(f"Find the eigenvectors for {to_text(tree_of(each.value))}")
    if is_diagonal(A.value):
        words = "$A$ is diagonal, so each axis that it multiplies by $x$ is one: $basis$."
        if A.value.basis:
            words = "They are spanned by the basis vectors that $A$ multiplies by $x$: $basis$."
        board.say(words, **fillers)
        return basis
    shifted = A.value - Matrix.identity(A.value.width).scaled(each.value)
    name = formula("A - x I", A=A, x=each.value) if each.value != 0 else A.name
    board.say("Solve $M y = 0$.", M=name, y=unknown(board))
    if is_worked(each) and len(basis) == shifted.width - 1 and not shifted.basis:
        board.show(equation(name, entry_by_entry(shifted)))  # one equation needs no reducing
    elif is_worked(each):
        write_reduction(board, shifted, name)
    write_solutions(board, shifted, basis)
    return basis


def find_unit_eigenvectors(
    board: Board, A: Named[Matrix], vectors: Sequence[Vector]
) -> list[Named[Vector]]:
    """Arrives at the given orthonormal eigenvectors of a symmetric matrix, from the first on."""
    units = [Named(eigenvector_name(board, A, k, v), v, "") for k, v in enumerate(vectors, 1)]
    by_space = groupby(zip(ranked(A.value), units, strict=False), key=lambda pair: pair[0])
    groups = {each: [unit for _, unit in own] for each, own in by_space}
    due = {each: own for each, own in groups.items() if _are_new(board, A, own)}
    if not all(map(is_worked, due)):
        board.step("Find the eigenvectors")
        board.say("For each eigenvalue, a computer finds an eigenvector of length 1.")
        for unit in [v for own in due.values() for v in own][:_MOST_NAMED]:
            board.show(equation(unit, unit.value))
        return units
    pairs: list[tuple[Vector, Named[Vector]]] = []
    for each, own in due.items():
        basis = find_eigenspace(board, A, each)[: len(own)]
        directions = [u.value for u in perpendicular_basis(board, basis)] if basis[1:] else basis
        pairs += zip(directions, own, strict=True)
    board.step("Scale to length 1")
    for direction, unit in pairs:
        write_normalization(board, direction, unit)
    return units


def unit_topic(A: Named[Matrix], v: Named[Vector]) -> Hashable:
    return "unit eigenvector", A.origin, to_text(equation(v, v.value))


def _are_new(board: Board, A: Named[Matrix], units: Sequence[Named[Vector]]) -> bool:
    """Vectors in a tie are found together, so they are cited only if all are known."""
    are_new = not all(board.has_shown(unit_topic(A, v)) for v in units)
    for v in units:
        board.is_new(unit_topic(A, v), "" if are_new else "$v = x$", v=v, x=v.value)
    return are_new


def check_eigenvector(board: Board, A: Named[Matrix], value: Scalar, v: Named[Vector]) -> None:
    if is_diagonal(A.value) or is_large(A.value):
        return
    board.step("Check")
    moved = v.value.scaled(value) if not is_by_hand(v.value) else A.value.times(v.value)
    rows = image(A.value, v.value)
    board.show("A v = rows = moved = x v", A=A, v=v, rows=rows, moved=moved, x=value)


def say_what_is_free(board: Board, spaces: Sequence[Eigenspace], due: str) -> None:
    """`due` says what any other choice within a repeated eigenvalue must be."""
    for each in dict.fromkeys(spaces):
        if each.space.dimension > 1:
            words = (
                "The eigenvalue $x$ is repeated, so any {due} in its eigenspace would do as well."
            )
            board.say(words, x=each.value, due=due)
