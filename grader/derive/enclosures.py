"""Eigenpairs of a symmetric matrix that has no workable polynomial, such as one from logarithms.

They are known by certified balls of any precision. That judges every decimal and refutes every
wrong value. An exact answer that agrees with one goes to a person.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from flint import acb, acb_mat, ctx

from grader.exact.arrays import Matrix
from grader.exact.balls import FINE_BITS, enclose_all
from grader.exact.errors import Undecided
from grader.exact.surds import ONE
from grader.exact.terms import Scalar, Term

_GUARD_BITS = 192


def enclosed_eigenpairs(matrix: Matrix) -> list[tuple[Scalar, list[Scalar]]]:
    """Raises `Undecided` on a tie, which balls can neither confirm nor rule out."""
    size = range(matrix.width)

    @cache
    def solved(bits: int) -> list[list[acb]]:
        """For each eigenvalue from the least, its eigenvector's entries and then itself."""
        with ctx.workprec(bits):
            balls = acb_mat(matrix.width, matrix.width, enclose_all(matrix.entries, bits))
            try:
                values, vectors = balls.eig(right=True)
            except ValueError:
                raise Undecided("the eigenvalues of this matrix could not be told apart") from None
        order = sorted(size, key=lambda k: values[k].real.mid())
        return [[*(vectors[i, k] for i in size), values[k]] for k in order]

    def part(k: int, place: int, pivot: int | None) -> Term:
        def compute() -> acb:
            pair = solved(max(ctx.prec, FINE_BITS) + _GUARD_BITS)[k]
            return acb((pair[place] if pivot is None else pair[place] / pair[pivot]).real)

        return _Enclosed(compute)

    pairs: list[tuple[Scalar, list[Scalar]]] = []
    for k, pair in enumerate(solved(FINE_BITS + _GUARD_BITS)):
        pivot = max(size, key=[float(abs(ball)) for ball in pair].__getitem__)
        pairs.append((part(k, -1, None), [ONE if i == pivot else part(k, i, pivot) for i in size]))
    return pairs


class _Enclosed(Term):
    """To the rest of the arithmetic, it is a function of nothing."""

    __slots__ = ()

    def __init__(self, compute: Callable[[], acb]) -> None:
        super().__init__("function", (), compute)

    def enclose(self, operands: list[acb]) -> acb:
        ball: acb = self.detail()
        return ball
