"""The search, in floating point, for a valid answer within the bound on every entry.

The nearest valid answer in the usual distance can miss one bound where another meets them all.
What is found here is only a point to start from: the valid answer nearest to it is then judged.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from math import dist, hypot
from operator import sub

import numpy as np
from flint import fmpq
from numpy.typing import NDArray

from grader.exact.arrays import Value, entries_of, floats_of, spans
from grader.exact.balls import as_complex
from grader.exact.decimals import leading_place
from grader.exact.rounding import Rule
from grader.exact.typed import Typed

Floats = NDArray[np.float64]
Landing = Callable[[Floats], "Floats | None"]  # to the nearest valid answer


def floats(value: Value) -> list[float]:
    return [x.real for x in floats_of(value) or map(as_complex, entries_of(value))]


def rational(number: float) -> fmpq:
    return fmpq(*float(number).as_integer_ratio())


def bounds_to_try(typed: Typed, near: list[float], rule: Rule) -> Iterator[list[float]]:
    """The rule's own bounds, and then those of an answer with too few digits."""
    strict: list[float] = []
    coarse: list[float] = []
    for span in spans(typed.value):
        true = [rational(near[k] * (1 - 1e-9)) for k in span]
        strict += map(float, rule.bounds(true))
        second = leading_place(max(map(abs, true))) / 10 if any(true) else fmpq(0)
        coarse += (float(min(typed.forms[k], second)) / 2 for k in span)
    yield strict
    if any(a > b for a, b in zip(coarse, strict, strict=True)):
        yield list(map(max, coarse, strict))


def better_starts(
    typed: Typed, origin: list[float], landing: Landing, rule: Rule, distance: float
) -> Iterator[Floats]:
    """Points around the valid `origin` that share the error out among the entries.

    No valid answer is nearer than `distance`.
    """
    target = floats(typed.value)
    if not all(abs(x) < 1e100 for x in target + origin):
        return
    least, tangents = max(distance, dist(target, origin) / 2), None
    if typed.places and any(origin) and least > _room(typed, max(map(abs, origin)), rule):
        return
    for bounds in bounds_to_try(typed, origin, rule):
        if least < hypot(*bounds):
            tangents = _tangents(np.array(origin), landing) if tangents is None else tangents
            yield origin + minimax_step([*map(sub, target, origin)], tangents, bounds)


def _room(typed: Typed, largest: float, rule: Rule) -> float:
    """No bounds to try are longer than this, which is much quicker to find."""
    reaches = {place: rule.reach(place, largest) for place in set(typed.places)}
    return hypot(*map(reaches.__getitem__, typed.places))


def _tangents(origin: Floats, landing: Landing) -> Floats:
    """Columns that span the valid answers around `origin`, from nudging it until nothing is new."""
    nudge, tangents = 1e-7 * (np.abs(origin).max() or 1), np.zeros((len(origin), 0))
    for step in range(1, len(origin) + 1):
        push = np.sin(np.arange(1, len(origin) + 1) ** 2 * step**1.5)  # fixed, and in no pattern
        if (landed := landing(origin + nudge * push)) is None:
            break
        moved = (landed - origin) / nudge
        moved -= tangents @ (tangents.T @ moved)
        if (size := np.linalg.norm(moved)) < 1e-4:
            break
        tangents = np.column_stack([tangents, moved / size])
    return tangents


def minimax_step(offset: list[float], tangents: Floats, bounds: list[float]) -> Floats:
    """The step along the tangents with the least worst error, by Lawson's reweighting."""
    target, basis = np.divide(offset, bounds), tangents / np.array(bounds)[:, None]
    weights, best, least = np.ones(len(offset)), np.zeros(basis.shape[1]), np.abs(target).max()
    for _ in range(300):
        roots = np.sqrt(weights)
        step = np.linalg.lstsq(basis * roots[:, None], target * roots, rcond=None)[0]
        errors = np.abs(target - basis @ step)
        if errors.max() < least:
            best, least = step, errors.max()
        if least < 0.9:
            break
        weights = weights * errors / (weights @ errors)
        unavoidable = weights @ errors  # by duality, no step has a smaller worst error
        if unavoidable > 1 or least - unavoidable < (1 - least) / 4:
            break
        weights += 1e-12
    return tangents @ best
