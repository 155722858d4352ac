"""Whether equations have an exact solution near a rounded one.

Newton's method finds the point. Krawczyk's test, in ball arithmetic, proves that it is one.
"""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

import numpy as np
from flint import acb, acb_mat, arb, fmpq

from grader.exact.balls import enclose_all
from grader.exact.calculus import derivative
from grader.exact.decide import is_zero
from grader.exact.errors import Undecided
from grader.exact.leaves import Symbol
from grader.exact.surds import ZERO
from grader.exact.terms import Scalar
from grader.keys.fitting import Floats, minimax_step
from grader.keys.independence import spanning_rows

_REACH = 20  # in bounds: past this an answer is not even close
_RANK_TOLERANCE = 1e-7


class System:
    def __init__(self, equations: Sequence[Scalar], unknowns: Sequence[Symbol]) -> None:
        self.equations, self.unknowns = equations, unknowns
        self.slopes = [[derivative(each, unknown) for unknown in unknowns] for each in equations]

    def _at(self, scalars: Sequence[Scalar], box: Sequence[acb]) -> list[acb]:
        values = {unknown.name: ball for unknown, ball in zip(self.unknowns, box, strict=True)}
        return enclose_all(scalars, 96, values)

    def _linearized(self, point: Floats) -> tuple[Floats, Floats]:
        box = [acb(float(x)) for x in point]
        rows = [self._at(row, box) for row in (self.equations, *self.slopes)]
        if not all(ball.is_finite() and ball.imag.is_zero() for row in rows for ball in row):
            raise Undecided("the conditions cannot be followed near the rounded example")
        values, *slopes = ([float(ball.real) for ball in row] for row in rows)
        return np.array(values), np.array(slopes)

    def solution_near(self, start: list[float], bounds: list[float]) -> Floats | None:
        """A numerical solution with the least worst error. None if there is provably none near."""
        box = [acb(arb(x, _REACH * bound)) for x, bound in zip(start, bounds, strict=True)]
        if any(b.is_finite() and not b.contains(acb(0)) for b in self._at(self.equations, box)):
            return None
        point = self._newton(np.array(start))
        _, sizes, directions = np.linalg.svd(self._linearized(point)[1])
        tangents = directions[(sizes > _RANK_TOLERANCE * sizes[0]).sum() :].T
        return self._newton(point + minimax_step(list(start - point), tangents, bounds))

    def _newton(self, point: Floats) -> Floats:
        for _ in range(60):
            values, slopes = self._linearized(point)
            step = np.linalg.lstsq(slopes, values, rcond=_RANK_TOLERANCE)[0]
            point = point - step
            if np.abs(step).max() <= 1e-14 * np.abs(point).max() and np.abs(values).max() < 1e-6:
                return point
        raise Undecided("no exact example was found near the rounded one")

    def prove_solution_at(self, point: Floats) -> None:
        """Raises `Undecided` unless an exact solution lies within 1e-9 of the point's size."""
        slopes = self._linearized(point)[1]
        rows = [*spanning_rows(slopes, _RANK_TOLERANCE)]
        columns = [*spanning_rows(slopes[rows].T, _RANK_TOLERANCE)]
        if not rows or len(columns) != len(rows) or not self._implied_by(rows, slopes):
            raise Undecided("an exact example seems to be near the rounded one, but is not proved")
        radius = 1e-10 * (np.abs(point).max() or 1)
        box = [acb(arb(float(x), radius * (k in columns))) for k, x in enumerate(point)]
        inverse = acb_mat(np.linalg.inv(slopes[np.ix_(rows, columns)]).tolist())
        values = self._at([self.equations[r] for r in rows], [acb(float(x)) for x in point])
        around = acb_mat([self._at([self.slopes[r][c] for c in columns], box) for r in rows])
        spread = acb_mat([[acb(arb(0, radius))] for _ in rows])
        drift = acb_mat(np.eye(len(rows)).tolist()) - inverse * around
        image = inverse * acb_mat([[value] for value in values]) + drift * spread
        if not all(entry.abs_upper() < radius for entry in image.entries()):
            raise Undecided("an exact example seems to be near the rounded one, but is not proved")

    def _implied_by(self, rows: list[int], slopes: Floats) -> bool:
        """Whether each other equation is, identically, a rational combination of these."""
        for k in (k for k in range(len(self.equations)) if k not in rows):
            weights = np.linalg.lstsq(slopes[rows].T, slopes[k], rcond=None)[0]
            ratios = (Fraction(w).limit_denominator(1000).as_integer_ratio() for w in weights)
            terms = (self.equations[r] * fmpq(*q) for r, q in zip(rows, ratios, strict=True))
            if not is_zero(self.equations[k] - sum(terms, ZERO)):
                return False
        return True
