"""The search for a valid answer near a typed one, where the valid ones cannot be listed.

It runs in floating point first, which settles most rounded answers by a wide margin. The exact
witness is then built only if it is asked for. Any doubt, and the same search is run exactly.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from math import dist, hypot, sqrt
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from grader.exact.arrays import Value, entries_of, floats_of, refilled
from grader.exact.balls import is_real
from grader.exact.rounding import Closeness, Rule
from grader.exact.terms import is_symbolic
from grader.exact.typed import Typed
from grader.keys.fitting import Floats, Landing, better_starts, floats, rational

if TYPE_CHECKING:
    from grader.keys.key import Key

Witness: TypeAlias = "Value | Callable[[], Value | None] | None"

_ESTIMATE_ERROR = 1e-9  # a generous limit, as a share of the answer's length


class Search:
    def __init__(self, key: Key, typed: Typed, rule: Rule) -> None:
        self.key, self.typed, self.rule = key, typed, rule
        self.distance, self.among_many = key.distance(typed.value), not key.is_finite

    def in_floating_point(self) -> tuple[Closeness, Witness] | None:
        """A clear pass or a clear miss. None for all between, and for what may be exactly right."""
        if not (ours := floats_of(self.typed.value)):
            return None
        if self.distance and self._is_out_of_reach():
            return Closeness.FAR, None
        if (point := np.array(ours)).dtype != float or not self.rule.trusts_estimates(self.typed):
            return None
        if (estimate := self.key.estimate(point)) is None:
            return None
        target, origin = point.tolist(), estimate.tolist()
        if dist(target, origin) <= _ESTIMATE_ERROR * hypot(*target):
            return None
        closeness = self.rule.if_clear(self.typed, origin, self.among_many)
        if closeness is Closeness.ROUNDED:
            return closeness, partial(self.key.nearest, self.typed.value)
        return self._around(origin, is_far=closeness is Closeness.FAR)

    def _is_out_of_reach(self) -> bool:
        ours = floats_of(self.typed.value)
        coordinates = len(ours) + [*map(type, ours)].count(complex)
        reach = self.rule.reach(max(self.typed.places), 1.2 * max(map(abs, ours)))
        return self.distance > reach * sqrt(coordinates)

    def _around(self, origin: list[float], *, is_far: bool) -> tuple[Closeness, Witness] | None:
        for start in self._better_starts(origin, self._quick_landing) if self.among_many else ():
            if (estimate := self.key.estimate(start)) is None:
                return None
            closeness = self.rule.if_clear(self.typed, estimate.tolist(), self.among_many)
            if closeness is Closeness.ROUNDED:
                return closeness, partial(self._nearest_to, start)
            is_far = is_far and closeness is Closeness.FAR
        return (Closeness.FAR, None) if is_far else None

    def exactly(self) -> Iterator[Value]:
        """The nearest valid answer, and then those that may fit the bounds better."""
        if (nearest := self.key.nearest(self.typed.value)) is None:
            return
        yield nearest
        if not self.among_many or (self.rule.tolerance is None and not self.typed.may_be_rounded()):
            return
        entries = chain(entries_of(self.typed.value), entries_of(nearest))
        if all(not is_symbolic(x) and is_real(x) for x in entries):
            for start in self._better_starts(floats(nearest), self._landing):
                if (candidate := self._nearest_to(start)) is not None:
                    yield candidate

    def _better_starts(self, origin: list[float], landing: Landing) -> Iterator[Floats]:
        return better_starts(self.typed, origin, landing, self.rule, self.distance)

    def _nearest_to(self, point: Floats) -> Value | None:
        return self.key.nearest(refilled(self.typed.value, [*map(rational, point)]))

    def _landing(self, point: Floats) -> Floats | None:
        return None if (nearest := self._nearest_to(point)) is None else np.array(floats(nearest))

    def _quick_landing(self, point: Floats) -> Floats | None:
        return self._landing(point) if (estimate := self.key.estimate(point)) is None else estimate
