"""Variance along a direction."""

from __future__ import annotations

from grader.derive.spectra import known_eigenvalue, spectrum
from grader.derive.statistics import mirrored
from grader.exact.arrays import Matrix, Vector, Vectors
from grader.exact.decide import equal, is_zero
from grader.exact.surds import ONE, ZERO
from grader.exact.terms import Scalar
from grader.notation.tree import Group, Name
from grader.working.arithmetic import write_bilinear
from grader.working.board import Board, method
from grader.working.choosing import ranked
from grader.working.eigenvalues import find_eigenvalues
from grader.working.forms import is_by_hand
from grader.working.formulas import Named, equation, listed


@method("w^T S w")
def variance_along(board: Board, result: Named[Scalar], S: Named[Matrix], w: Named[Vector]) -> None:
    board.step("Find the variance")
    board.say("The variance along $w$ is $w^T S w$.", S=S, w=w)
    _write_product(board, result, S, w, w)


@method("u^T S w")
def score_covariance(
    board: Board, result: Named[Scalar], S: Named[Matrix], u: Named[Vector], w: Named[Vector]
) -> None:
    board.step("Find the covariance of the scores")
    board.say("The scores along $u$ and $w$ have covariance $u^T S w$.", S=S, u=u, w=w)
    _write_product(board, result, S, u, w)


def _write_product(
    board: Board, result: Named[Scalar], S: Named[Matrix], u: Named[Vector], w: Named[Vector]
) -> None:
    """A unit eigenvector needs no multiplying out."""
    value = known_eigenvalue(S.value, w.value)
    if value is None or is_zero(value) or known_eigenvalue(S.value, u.value) is None:
        write_bilinear(board, result, S, u, w)
        return
    overlap = ZERO if is_zero(result.value) else ONE if equal(result.value, value) else -ONE
    how = (
        "has length 1"
        if u.origin == w.origin
        else "lies along $u$"
        if overlap
        else "is perpendicular to $u$"
    )
    board.say(f"Since $S w = k w$, and $w$ {how},", S=S, u=u, w=w, k=value)
    pattern = "r = u^T S w = k u^T w = k * overlap = x"
    board.show(pattern, r=result, S=S, u=u, w=w, k=value, overlap=overlap, x=result.value)


@method()
def max_variance(
    board: Board, result: Named[Scalar], S: Named[Matrix], after: Named[Vectors] | None = None
) -> None:
    earlier = [u for u in after.value.rows if not u.is_zero()] if after else []
    if after and not all(map(spectrum(S.value).holding, earlier)):
        _restrict(board, result, S, after)
        return
    homes = [spectrum(S.value).holding(u) for u in earlier]
    order = ranked(S.value)
    best = next(each for each in order if equal(each.value, result.value))
    k = order.index(best) + min(homes.count(best), best.multiplicity - 1)
    value = find_eigenvalues(board, S, k + 1)[k]
    board.step("Take the largest that is allowed" if earlier else "Take the largest")
    words = (
        "For a unit vector $w$, the variance $w^T S w$ is a weighted average of the eigenvalues."
    )
    board.say(words, S=S, w=Name(board.letter("w", "u")))
    if after and earlier:
        words = "Being perpendicular to $u$, it puts no weight on {those}. The most it can reach is"
        names = listed(after.name.items) if isinstance(after.name, Group) else after.name
        board.say(words, u=names, those="those eigenvectors" if earlier[1:] else "that eigenvector")
    else:
        board.say("It is greatest with all the weight on the largest:")
    board.show(equation(result.letter, value, result.value))


def _restrict(board: Board, result: Named[Scalar], S: Named[Matrix], after: Named[Vectors]) -> None:
    """The constraints are no eigenvectors, so the eigenvalues of S do not settle it."""
    frame = board.work_out("orthonormal_basis", board.work_out("complement", after)).value
    Q = Named(Name(board.letter("Q", "B")), frame.transposed(), "")
    inside = mirrored(Q.value.transposed() @ S.value @ Q.value)
    M = Named(Name(board.reserve(result.origin, "M", "N")), inside, f"matrix of {result.origin}")
    board.step("Restrict to the allowed directions")
    board.say("Make those vectors the columns of $Q$, and write $S$ in terms of them.", Q=Q, S=S)
    board.show(equation(Q, Q.value))
    board.show("M = Q^T S Q = x", M=M, Q=Q, S=S, x=inside)
    if inside.width == 2 and is_by_hand(inside):
        find_eigenvalues(board, M)
    board.step("Take the largest")
    board.say(
        "The greatest variance is the largest eigenvalue of $M$, $x$.",
        M=M,
        x=equation(result, result.value),
    )
