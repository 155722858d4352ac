"""Shares of the total variance."""

from __future__ import annotations

from collections.abc import Sequence

from flint import fmpq

from grader.derive.spectra import sum_of_largest
from grader.exact.arrays import Matrix, Vector
from grader.exact.display import as_tree
from grader.exact.terms import Scalar, is_symbolic
from grader.notation.tree import Name, Node, Postfix
from grader.words import counted
from grader.working.board import Board, method
from grader.working.eigenvalues import find_eigenvalues
from grader.working.forms import is_large
from grader.working.formulas import Named, added, equation, formula, tree_of
from grader.working.products import diagonal_sum


def _total(board: Board, S: Named[Matrix]) -> Scalar:
    total = S.value.trace
    if board.is_new(("total", S.origin), "the total variance is $tr(S) = x$", S=S, x=total):
        board.step("Find the total variance")
        board.say("It is the sum of all the eigenvalues, which is also the sum of the diagonal.")
        board.show("tr(S) = terms = x", S=S, terms=diagonal_sum(S.value), x=total)
    return total


def _write_share(
    board: Board, share: Named[Scalar], S: Named[Matrix], kept: Sequence[Named[Scalar]]
) -> None:
    total = _total(board, S)
    board.step("Divide by the total")
    names, numbers = added(kept), added(each.value for each in kept)
    if is_large(Vector(each.value for each in kept)):
        names, numbers = added([kept[0], Name("…"), kept[-1]]), tree_of(share.value * total)
    quotients = formula("a/tr(S)", a=names, S=S), formula("a/b", a=numbers, b=total)
    board.show(equation(share.letter, *quotients, share.value))
    if not is_symbolic(share.value):
        board.say("That is $x$ of the variance.", x=_percentage(share.value))


def _percentage(share: Scalar) -> Node:
    if is_symbolic(share):
        return tree_of(share)
    return Postfix(as_tree(share * 100, decimal=True), "%")


@method()
def explained_variance(board: Board, share: Named[Scalar], S: Named[Matrix], k: int) -> None:
    _write_share(board, share, S, find_eigenvalues(board, S)[k - 1 : k])


@method()
def cumulative_variance(board: Board, share: Named[Scalar], S: Named[Matrix], k: int) -> None:
    _write_share(board, share, S, find_eigenvalues(board, S)[:k])


@method()
def components_needed(
    board: Board, count: Named[fmpq], S: Named[Matrix], share: Named[Scalar]
) -> None:
    find_eigenvalues(board, S)
    total, needed = _total(board, S), int(count.value.p)
    board.step("Add up the shares")
    board.say(
        "Keep adding eigenvalues, largest first, until their share reaches $x$.",
        x=_percentage(share.value),
    )
    for k in range(max(1, needed - 3), needed + 1):
        kept = sum_of_largest(S.value, k)
        running = equation(formula("a/b", a=kept, b=total), _percentage(kept / total))
        words = "With {count}: $running$, which is " + ("enough." if k == needed else "too little.")
        board.say(words, count=counted(k, "component"), running=running)
