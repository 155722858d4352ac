"""Diagonalizations, and why a matrix may have none."""

from __future__ import annotations

from grader.derive.parameters import is_always_real
from grader.exact.arrays import Matrix, Record, Value
from grader.notation.tree import Name
from grader.words import counted
from grader.working.board import Board, lettered, method
from grader.working.choosing import in_order
from grader.working.eigenvalues import find_eigenvalues
from grader.working.eigenvectors import (
    find_eigenspace,
    find_unit_eigenvectors,
    is_worked,
    say_what_is_free,
)
from grader.working.forms import is_by_hand
from grader.working.formulas import Named, equation, tree_of


def _columns_of(board: Board, A: Named[Matrix], orthogonal: bool, modal: Value) -> None:
    find_eigenvalues(board, A)
    assert isinstance(modal, Matrix)
    if orthogonal:
        find_unit_eigenvectors(board, A, modal.columns)
    elif all(map(is_worked, in_order(A.value))):
        for each in in_order(A.value):
            find_eigenspace(board, A, each)
    else:
        board.step("Find the eigenvectors")
        board.say("For each eigenvalue a computer solves for the eigenvector.")


def _is_impossible(value: Value) -> bool:
    return isinstance(value, Record) and not value.fields


def _write_obstacle(board: Board, A: Named[Matrix], orthogonal: bool) -> None:
    if orthogonal:
        board.step("Look at the symmetry")
        words = "Only a real symmetric matrix has an orthonormal basis of real eigenvectors."
        board.say(words + " $A$ is not one, so this is not possible.", A=A)
        return
    find_eigenvalues(board, A)
    if unreal := [each for each in in_order(A.value) if not is_always_real(each.value)]:
        board.step("Conclude")
        words = "The eigenvalue $x$ is not real, so $A$ cannot be diagonalized over the reals."
        board.say(words, x=unreal[0].value, A=A)
        return
    short = next(each for each in in_order(A.value) if each.space.dimension < each.multiplicity)
    find_eigenspace(board, A, short)
    board.step("Conclude")
    words = "The eigenvalue $x$ is a root of multiplicity {times}, but has only {found}."
    found = counted(short.space.dimension, "independent eigenvector")
    board.say(words, x=short.value, times=short.multiplicity, found=found)
    board.say("So there is no basis of eigenvectors, and $A$ cannot be diagonalized.", A=A)


@method()
def diagonalization(
    board: Board, factors: Named[Record], A: Named[Matrix], orthogonal: int = False
) -> None:
    if _is_impossible(factors.value):
        _write_obstacle(board, A, bool(orthogonal))
        return
    P, D = (Named(Name(name), value, "") for name, value in factors.value.fields.items())
    _columns_of(board, A, bool(orthogonal), P.value)
    board.step("Assemble the factors")
    board.say(
        "The eigenvectors are the columns of $P$, and $D$ has their eigenvalues in that order.",
        P=P,
        D=D,
    )
    board.show(tree_of(factors.value))
    freedom = "change sign" if orthogonal else "be rescaled"
    board.say(
        "A column may {freedom}, and the order may change if it does so in both.", freedom=freedom
    )
    say_what_is_free(board, in_order(A.value), "orthonormal basis" if orthogonal else "basis")
    assert isinstance(P.value, Matrix)
    if is_by_hand(A.value, P.value):
        board.step("Check")
        board.show("A P = x = P D", A=A, P=P, D=D, x=A.value @ P.value)
        board.say("So $A = P D P^T$." if orthogonal else "So $A = P D P^-1$.", A=A, P=P, D=D)


@method(lettered("P", "Q"))
def modal_matrix(board: Board, P: Named[Value], A: Named[Matrix]) -> None:
    if _is_impossible(P.value):
        _write_obstacle(board, A, False)
        return
    _columns_of(board, A, False, P.value)
    board.step("Set the eigenvectors side by side")
    board.show(equation(P, P.value))
    board.say("The columns may be rescaled, and may come in any order.")
    say_what_is_free(board, in_order(A.value), "basis")
