"""Singular values and nearest subspaces."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from grader.derive.singular import singular_system
from grader.exact.arrays import Matrix, Record, Value, Vector, Vectors
from grader.exact.elementary import sqrt
from grader.exact.terms import Scalar
from grader.keys.components import PrincipalDirections
from grader.notation.tree import Name, Node
from grader.working.board import Board, lettered, method, origin_of
from grader.working.choosing import chosen, ranked
from grader.working.eigenvalues import find_eigenvalues
from grader.working.eigenvectors import (
    find_eigenspace,
    find_unit_eigenvectors,
    is_worked,
    say_what_is_free,
)
from grader.working.forms import is_by_hand
from grader.working.formulas import Named, added, equation, formula, listed, subscripted, tree_of


def _find_singular_values(
    board: Board, A: Named[Matrix], gram: Named[Matrix]
) -> list[Named[Scalar]]:
    letter = board.reserve(("singular value", A.origin), "sigma", "tau", "s")
    values = find_eigenvalues(board, gram)[: min(A.value.height, A.value.width)]
    roots = [Named(subscripted(letter, k), sqrt(x.value), "") for k, x in enumerate(values, 1)]
    recap = listed(equation(root, root.value) for root in roots[:8])
    if board.is_new(("singular values", A.origin), "$A$ has $x$", A=A, x=recap):
        board.step("Take square roots")
        board.say(
            "The singular values of $A$ are the roots of the eigenvalues of $G$, largest first.",
            A=A,
            G=gram,
        )
        pairs = list(zip(roots, values, strict=True))[:8]
        board.show(listed(formula("s = sqrt(y) = x", s=s, y=y.value, x=s.value) for s, y in pairs))
    return roots


@method()
def singular_values(board: Board, result: Named[Vector], A: Named[Matrix]) -> None:
    tall = A
    if A.value.height < A.value.width and not board.has_shown(origin_of("scatter", [A.origin])):
        tall = Named(formula("A^T", A=A), A.value.transposed(), origin_of("transpose", [A.origin]))
        board.step("Choose the smaller product")
        board.say("$A A^T$ is smaller than $A^T A$, and has the same nonzero eigenvalues.", A=A)
    _find_singular_values(board, A, board.work_out("scatter", tall))


@method()
def svd(board: Board, factors: Named[Record], A: Named[Matrix]) -> None:
    U, _, V = (x for x in factors.value.fields.values() if isinstance(x, Matrix))
    gram, rank = board.work_out("scatter", A), singular_system(A.value).rank
    values = _find_singular_values(board, A, gram)
    right = find_unit_eigenvectors(board, gram, V.columns)
    letter = board.letter("u", "p")
    left = [Named(subscripted(letter, k), u, "") for k, u in enumerate(U.columns, 1)]
    board.step("Find the left singular vectors")
    for u, v, s in list(zip(left, right, values, strict=False))[: min(rank, 4)]:
        pattern = "u = (1/s) A v = (1/r) moved = x"
        moved = A.value.times(v.value) if is_by_hand(u.value) else None
        board.show(pattern, u=u, s=s, A=A, v=v, r=s.value, moved=moved, x=u.value)
    if spare := left[rank:]:
        board.say(
            "The rest complete an orthonormal basis. They solve $A^T u = 0$:", A=A, u=Name(letter)
        )
        board.show(listed(equation(u, u.value) for u in spare[:4]))
    board.step("Assemble the factors")
    names = dict(zip("USV", map(Name, factors.value.fields), strict=True))
    board.say("With these as the columns of $U$ and $V$, $A = U S V^T$.", A=A, **names)
    board.show(tree_of(factors.value))
    board.say("A column of $V$ may change sign if its partner in $U$ does too.", **names)
    if rank < max(A.value.height, A.value.width):
        board.say("Columns that meet only zeros in $S$ may be left out.", **names)
    say_what_is_free(board, ranked(gram.value)[:rank], "orthonormal basis")


def _say_if_cut_in_a_tie(board: Board, values: Sequence[Named[Scalar]], p: int) -> None:
    if 0 < p < len(values) and values[p - 1].value is values[p].value:
        words = "Since $a = b$, there is a tie: other eigenvectors for $x$ give answers as good."
        board.say(words, a=values[p - 1], b=values[p], x=values[p].value)


def _rank_name(board: Board, arguments: Mapping[str, Any], value: Value) -> Node:
    name = arguments["A"].name
    is_letter = isinstance(name, Name) and len(name.name) == 1
    return subscripted(name.name if is_letter else board.letter("B"), arguments["k"])


@method(_rank_name)
def best_rank(board: Board, B: Named[Matrix], A: Named[Matrix], k: int) -> None:
    if k >= singular_system(A.value).rank:
        count = board.work_out("rank", A)
        board.step("Conclude")
        board.say(
            "The rank of $A$ is only $r$, so $A$ is its own best approximation.", A=A, r=count.value
        )
        board.show(equation(B, B.value))
        return
    gram = board.work_out("scatter", A)
    values = find_eigenvalues(board, gram)
    leading = chosen(PrincipalDirections(gram.value, k))
    assert isinstance(leading, Vectors)
    right = find_unit_eigenvectors(board, gram, leading.rows)
    board.step("Keep the leading terms" if k > 1 else "Keep the leading term")
    board.say(
        "Project each row of $A$ onto $v$, the leading right singular {vectors}.",
        A=A,
        v=listed(right),
        vectors="vectors" if k > 1 else "vector",
    )
    general = added(formula("A v v^T", A=A, v=v) for v in right)
    pieces = (
        [A.value.times(v.value).outer(v.value) for v in right]
        if 1 < k <= 3 and is_by_hand(A.value, leading)
        else []
    )
    if is_by_hand(A.value, leading):
        board.show(listed(formula("A v = x", A=A, v=v, x=A.value.times(v.value)) for v in right))
    board.show(equation(B, general, added(pieces) if pieces else None, B.value))
    _say_if_cut_in_a_tie(board, values, k)


@method(lettered("W"))
def principal_subspace(board: Board, space: Named[Vectors], S: Named[Matrix], p: int) -> None:
    values, spaces = find_eigenvalues(board, S), dict.fromkeys(ranked(S.value)[:p])
    for each in spaces if all(map(is_worked, spaces)) else ():
        find_eigenspace(board, S, each)
    board.step("Span the leading eigenvectors" if p > 1 else "Span the leading eigenvector")
    largest = f"{p} largest eigenvalues" if p > 1 else "largest eigenvalue"
    words = "The best subspace, $W$, belongs to the {largest} of $S$."
    board.say(words, W=space, largest=largest, S=S)
    board.say("A basis is $basis$, and any other basis is just as right.", basis=space.value)
    _say_if_cut_in_a_tie(board, values, p)


@method(lettered("W"))
def best_subspace(board: Board, space: Named[Vectors], X: Named[Matrix], p: int) -> None:
    board.step("Say what is best")
    board.say("A subspace is nearest to the rows when it keeps the most of their squared lengths.")
    words = "A unit vector $w$ keeps $w^T X^T X w$."
    board.say(words, X=X, w=Name(board.letter("w", "u")))
    principal_subspace(board, space, board.work_out("scatter", X), p)


@method()
def reconstruction_error(board: Board, error: Named[Scalar], X: Named[Matrix], p: int) -> None:
    gram = board.work_out("scatter", X)
    dropped = find_eigenvalues(board, gram)[p:]
    board.step("Add up what is left out")
    words = "The best subspace keeps the top {kept} of $G$. The squared error is the rest"
    board.say(
        words + (":" if dropped else ", and none is left."),
        kept="eigenvalue" if p == 1 else f"{p} eigenvalues",
        G=gram,
    )
    sums = [added(dropped), added(each.value for each in dropped)] if len(dropped) <= 8 else []
    board.show(equation(error.letter, *sums, error.value))
