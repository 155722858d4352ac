"""Eigenvalues, eigenvectors and principal directions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from grader.derive.spectra import Eigenspace, spectrum
from grader.derive.subspaces import Subspace
from grader.exact.arrays import Matrix, Value, Vector, Vectors
from grader.exact.leaves import Symbol
from grader.exact.terms import Scalar
from grader.notation.tree import Group, Name, Node
from grader.words import ordinal
from grader.working.board import Board, lettered, method
from grader.working.choosing import plain_eigenvector, ranked
from grader.working.determinants import write_characteristic
from grader.working.eigenvalues import (
    check_against_trace,
    eigenvalue_letter,
    find_eigenvalues,
    kth_largest,
)
from grader.working.eigenvectors import (
    check_eigenvector,
    eigenvector_name,
    find_eigenspace,
    find_unit_eigenvectors,
    say_what_is_free,
    unit_topic,
)
from grader.working.forms import is_by_hand, is_large
from grader.working.formulas import Named, equation, listed, subscripted
from grader.working.orthogonality import write_normalization
from grader.working.products import inner_product


def _eigenvalue_name(board: Board, arguments: Mapping[str, Any], value: Value) -> Node:
    return subscripted(eigenvalue_letter(board, arguments["S"]), arguments["k"])


def _direction_name(board: Board, arguments: Mapping[str, Any], value: Value) -> Node:
    return eigenvector_name(board, arguments["S"], arguments["k"], value)


@method(_eigenvalue_name)
def eigenvalue(board: Board, result: Named[Scalar], S: Named[Matrix], k: int) -> None:
    own = find_eigenvalues(board, S, k)[k - 1]
    board.step(f"Take the {kth_largest(k)}")
    board.show(equation(result, own, own.value))


@method()
def eigenvalues(board: Board, result: Named[Vector], A: Named[Matrix]) -> None:
    values = find_eigenvalues(board, A)
    check_against_trace(board, A, values)
    board.step("List them")
    is_repeated = len(spectrum(A.value).eigenspaces) < len(values)
    repeats = ", with each as often as it is a root" * is_repeated
    board.say(f"Any order will do{repeats}: $x$.", x=_in_a_list(result))


@method()
def principal_variances(board: Board, result: Named[Vector], S: Named[Matrix]) -> None:
    check_against_trace(board, S, find_eigenvalues(board, S))
    board.step("List them")
    words = "The principal variances are the eigenvalues, largest first: $x$."
    board.say(words, x=_in_a_list(result))


def _in_a_list(values: Named[Vector]) -> Node:
    if values.letter or is_large(values.value):
        return equation(values, values.value)
    return listed(values.value.entries)


@method(_direction_name)
def principal_direction(
    board: Board, v: Named[Vector], S: Named[Matrix], k: int, after: Named[Vectors] | None = None
) -> None:
    if not board.is_new(unit_topic(S, v), "$v = x$, or its negative", v=v, x=v.value):
        return
    value, each = find_eigenvalues(board, S, k)[k - 1], ranked(S.value)[k - 1]
    earlier = after.value.rows if after else []
    board.step("Choose the eigenvalue")
    words = "The {place} principal direction is an eigenvector for the {largest} eigenvalue, $x$."
    board.say(words, place=ordinal(k), largest=kth_largest(k), x=equation(value, value.value))
    direction, space = find_eigenspace(board, S, each)[0], each.space
    if space.dimension > 1:
        space = space.perpendicular_to(earlier)
        direction = _break_the_tie(board, each, space, earlier)
    board.step("Scale to length 1")
    write_normalization(board, direction, v)
    if space.dimension == 1:
        board.say("The sign is a free choice: $-v$ is just as right.", v=v)
    check_eigenvector(board, S, each.value, v)
    if after and is_by_hand(after.value, v.value) and not v.value.basis:
        board.step("Check")
        names = after.name.items if isinstance(after.name, Group) else []
        for name, u in zip(names if len(names) == len(earlier) else earlier, earlier, strict=True):
            board.show("u^T v = terms = 0", u=name, v=v, terms=inner_product(u, v.value))


def _break_the_tie(
    board: Board, each: Eigenspace, left: Subspace, earlier: Sequence[Vector]
) -> Vector:
    board.step("Choose within the tie")
    words = (
        "The eigenvalue $x$ is repeated, and every direction in its eigenspace has that variance."
    )
    board.say(words, x=each.value)
    basis = [*map(plain_eigenvector, left.basis)]
    if left.dimension < each.space.dimension:
        binding = [u for u in earlier if each.space.perpendicular_to([u]) is not each.space]
        words = "Of those, the ones perpendicular to $earlier$ are spanned by $basis$."
        board.say(words, earlier=listed(binding), basis=listed(basis))
    if left.dimension > 1:
        board.say("Any of them is right. We take the one along $x$.", x=basis[0])
    return basis[0]


@method()
def is_unique_direction(board: Board, unique: Named[Scalar], S: Named[Matrix], k: int) -> None:
    own, *later = find_eigenvalues(board, S, k)[k - 1 :]
    board.step("Look for a tie")
    if not later:
        board.say(
            "The last direction must be perpendicular to all the others, which leaves one line."
        )
    elif unique.value:
        words = "Since $a = x > y = b$, no later eigenvalue ties with it, and one line is left."
        board.say(words, a=own, x=own.value, y=later[0].value, b=later[0])
    else:
        words = "Since $a = b = x$, a whole plane of directions carries that variance."
        board.say(words, a=own, b=later[0], x=own.value)
    board.say(
        "So yes: only the sign is free." if unique.value else "So no: more than the sign is free."
    )


@method()
def principal_directions(board: Board, result: Named[Vectors], S: Named[Matrix], p: int) -> None:
    find_eigenvalues(board, S)
    units = find_unit_eigenvectors(board, S, result.value.rows)
    board.step("Put them in order")
    words = "The principal directions are $v$, by falling eigenvalue. Each may have either sign."
    board.say(words, v=listed(units))
    say_what_is_free(board, ranked(S.value)[:p], "orthonormal vectors")


@method(lettered("v", "w"))
def eigenvector(
    board: Board, v: Named[Vector], A: Named[Matrix], value: Named[Scalar], unit: int = False
) -> None:
    each = spectrum(A.value).of_value(value.value)
    basis = find_eigenspace(board, A, each)
    if unit:
        board.step("Scale to length 1")
        write_normalization(board, basis[0], v)
        others = "Its negative" if each.space.unit_vectors else "Any unit vector in the eigenspace"
    else:
        board.step("Choose one")
        board.show(equation(v, v.value))
        others = "Any nonzero " + ("combination of $basis$" if basis[1:] else "multiple")
    board.say(f"{others} is just as right.", basis=listed(basis))
    check_eigenvector(board, A, each.value, v)


@method("null(A - value I)")
def eigenspace(board: Board, space: Named[Vectors], A: Named[Matrix], value: Named[Scalar]) -> None:
    basis = find_eigenspace(board, A, spectrum(A.value).of_value(value.value))
    board.step("Give a basis")
    words = (
        "The eigenspace has dimension {n}, with basis $basis$. Any other basis is just as right."
    )
    board.say(words, n=len(basis), basis=space.value)


@method("det(A - t I)")
def charpoly(board: Board, p: Named[Scalar], A: Named[Matrix], t: Named[Symbol]) -> None:
    board.step("Expand the determinant")
    write_characteristic(board, A, Name(t.value.name), p.name)
    if A.value.width % 2:
        board.say("Some books use $det(t I - A)$, the negative of this. Either is right.", t=t, A=A)
