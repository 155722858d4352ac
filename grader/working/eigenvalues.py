"""Finding eigenvalues: from the diagonal, from the characteristic polynomial, or by machine."""

from __future__ import annotations

from collections.abc import Sequence

from grader.exact.arrays import Matrix
from grader.exact.leaves import AtRoot
from grader.exact.surds import ONE
from grader.exact.terms import Scalar
from grader.notation.tree import Name, Node
from grader.words import ordinal
from grader.working.board import Board
from grader.working.choosing import ranked
from grader.working.determinants import (
    is_diagonal,
    is_expanded,
    is_triangular,
    polynomial,
    write_characteristic,
    written_factors,
)
from grader.working.formulas import Named, added, equation, formula, listed, subscripted
from grader.working.products import diagonal_sum

_MOST_LISTED = 8


def eigenvalue_letter(board: Board, A: Named[Matrix]) -> str:
    return board.reserve(("eigenvalue", A.origin), "lambda", "mu", "nu", "kappa", "theta")


def named_eigenvalues(board: Board, A: Named[Matrix]) -> list[Named[Scalar]]:
    letter = eigenvalue_letter(board, A)
    return [Named(subscripted(letter, k), x.value, "") for k, x in enumerate(ranked(A.value), 1)]


def kth_largest(k: int) -> str:
    return "largest" if k == 1 else f"{ordinal(k)} largest"


def has_abstract_eigenbasis(matrix: Matrix) -> bool:
    return bool(matrix.basis) and is_diagonal(matrix)


def find_eigenvalues(board: Board, A: Named[Matrix], first: int = 1) -> list[Named[Scalar]]:
    """All of them, in order. A question on an abstract basis may not tell those before `first`."""
    values = named_eigenvalues(board, A)
    first = first if has_abstract_eigenbasis(A.value) else 1
    told = min(
        k
        for k in range(1, first + 1)
        if k == first or board.has_shown(("eigenvalues", A.origin, k))
    )
    stated = _stated(values[first - 1 :])
    if board.is_new(
        ("eigenvalues", A.origin, told), "$A$ has the eigenvalues $values$", A=A, values=stated
    ):
        board.step("Find the eigenvalues")
        if has_abstract_eigenbasis(A.value):
            _read_from_the_basis(board, A, first)
        elif A.origin in board.stated_spectra:
            board.say("The question gives them:")
        elif is_triangular(A.value):
            shape = "diagonal" if is_diagonal(A.value) else "triangular"
            board.say(
                "$A$ is {shape}, so its eigenvalues are the entries on its diagonal.",
                A=A,
                shape=shape,
            )
        else:
            _solve_for_them(board, A, values)
        board.show(stated)
    return values


def _stated(values: Sequence[Named[Scalar]]) -> Node:
    """Equal values share a chain: λ₂ = λ₃ = 7."""
    groups: list[list[Named[Scalar]]] = []
    for each in values[:_MOST_LISTED]:
        if groups and groups[-1][0].value is each.value:
            groups[-1].append(each)
        else:
            groups.append([each])
    chains = [equation(*group, group[0].value) for group in groups]
    return listed([*chains, *[Name("…")] * (len(values) > _MOST_LISTED)])


def _read_from_the_basis(board: Board, A: Named[Matrix], first: int) -> None:
    spaces = dict.fromkeys(ranked(A.value)[first - 1 :])
    pairs = [(each.value, q) for each in spaces for q in each.space.basis]
    facts = listed(formula("A q = x q", A=A, q=q, x=value) for value, q in pairs)
    words = "The basis vectors are eigenvectors: $facts$. From the {place} down,"
    board.say(words, facts=facts, place=kth_largest(first))


def _solve_for_them(board: Board, A: Named[Matrix], values: Sequence[Named[Scalar]]) -> None:
    unknown = Name(eigenvalue_letter(board, A))
    board.say("They are the roots of the characteristic polynomial $det(A - x I)$.", A=A, x=unknown)
    is_worked = is_expanded(A.value)
    if is_worked:
        write_characteristic(board, A, unknown)
    if is_worked and (quadratics := _unsplit_quadratics(A.value)):
        for b, c in quadratics:
            words = "For $p$, the quadratic formula gives"
            board.say(words, p=polynomial([ONE, b, c], unknown))
            square = formula("b^2 - 4 * c", b=b, c=c)
            pattern = "x = (-b ± sqrt(square))/2 = (-b ± sqrt(d))/2"
            board.show(pattern, x=unknown, b=b, square=square, d=b * b - 4 * c)
    if not is_worked or any(isinstance(each.value, AtRoot) for each in values):
        lead = (
            "It does not split into easy factors" if is_worked else "That is too much to do by hand"
        )
        board.say(lead + ", so a computer finds the roots:")
    else:
        board.say("So the eigenvalues are")


def _unsplit_quadratics(matrix: Matrix) -> list[tuple[Scalar, Scalar]]:
    """The b and c of each factor x² + bx + c that has no rational root."""
    return [(factor[1], factor[2]) for factor, _ in written_factors(matrix) if len(factor) == 3]


def check_against_trace(board: Board, A: Named[Matrix], values: Sequence[Named[Scalar]]) -> None:
    if is_triangular(A.value) or len(values) > _MOST_LISTED:
        return
    if board.is_new(("trace check", A.origin)):
        board.step("Check")
        board.say("Eigenvalues add up to the trace, which is the sum of the diagonal.")
        diagonal = diagonal_sum(A.value)
        board.show(equation(added(each.value for each in values), A.value.trace, diagonal))
