"""The search, in floating point, for a valid answer within the bound on every entry.

The nearest valid answer in the usual distance can miss one bound where another meets them all.
What is found here is only a candidate: it is made exact and then judged like any other.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import dist, hypot

import numpy as np
from flint import fmpq
from numpy.typing import NDArray

from grader.exact.arrays import Value, entries_of, floats_of, refilled, spans
from grader.exact.balls import as_complex, is_real
from grader.exact.decimals import leading_place
from grader.exact.rounding import Rule
from grader.exact.terms import is_symbolic
from grader.exact.typed import Typed

Floats = NDArray[np.float64]
Nearest = Callable[[Value], "Value | None"]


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


def may_fit_better(typed: Typed, near: Sequence[float], rule: Rule, distance: float) -> bool:
    """If not, `better_fits` has nothing to try around `near`, as no bounds are wide enough."""
    largest = max(map(abs, near))
    reaches = {place: rule.reach(place, largest) for place in set(typed.places)}
    room = hypot(*map(reaches.__getitem__, typed.places))
    return max(distance, dist(floats(typed.value), near) / 2) < room


def better_fits(
    typed: Typed, start: Value, nearest: Nearest, rule: Rule, distance: float
) -> Iterator[Value]:
    """Valid answers around `start` that share the error out among the entries.

    None is nearer than `distance`.
    """
    entries = [*entries_of(typed.value), *entries_of(start)]
    if rule.tolerance is None and not typed.may_be_rounded():
        return
    if any(is_symbolic(entry) or not is_real(entry) for entry in entries):
        return
    target, origin = floats(typed.value), floats(start)
    if not all(abs(x) < 1e100 for x in target + origin):
        return
    offset = [a - b for a, b in zip(target, origin, strict=True)]
    tangents = None
    for bounds in bounds_to_try(typed, origin, rule):
        if max(distance, hypot(*offset) / 2) < hypot(*bounds):
            tangents = _tangents(start, nearest) if tangents is None else tangents
            step = minimax_step(offset, tangents, bounds)
            moved = [rational(x + dx) for x, dx in zip(origin, step, strict=True)]
            if (candidate := nearest(refilled(start, moved))) is not None:
                yield candidate


def _tangents(start: Value, nearest: Nearest) -> Floats:
    """Columns that span the valid answers around `start`, from nudging it until nothing is new."""
    origin = np.array(floats(start))
    nudge, tangents = 1e-7 * (np.abs(origin).max() or 1), np.zeros((len(origin), 0))
    for step in range(1, len(origin) + 1):
        push = np.sin(np.arange(1, len(origin) + 1) ** 2 * step**1.5)  # fixed, and in no pattern
        landed = nearest(refilled(start, [*map(rational, origin + nudge * push)]))
        moved = (floats(start if landed is None else landed) - origin) / nudge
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
