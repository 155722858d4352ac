"""Whether NumPy bears out a key. It objects only to a gap that rounding cannot explain."""

from __future__ import annotations

from enum import Enum, auto

import numpy as np

from grader.authoring.floating.arrays import DOUBTS_ZEROS, Floats, Unsure, size_of
from grader.authoring.floating.evaluation import Evaluation
from grader.authoring.floating.properties import Equations
from grader.exact.errors import Undecided
from grader.working.answers import Answer

_CLOSE, _ROUNDING = 1e-9, 1e-13
_NOISE, _NOISY_RUNS = 1e-14, 5
# Overflow, a matrix that is singular in floating point, or notation that NumPy has no twin for.
_OUT_OF_REACH = Unsure, Undecided, ArithmeticError, LookupError, TypeError, ValueError


class Opinion(Enum):
    AGREES = auto()
    DISAGREES = auto()
    UNSURE = auto()


def opinion_on(answer: Answer) -> Opinion:
    try:
        with np.errstate(all="raise"):
            return _opinion(answer)
    except _OUT_OF_REACH:
        return Opinion.UNSURE


def _opinion(answer: Answer) -> Opinion:
    equations = (plain := Evaluation(answer)).run()
    gaps = _gaps(equations)
    sizes = np.array([max(map(size_of, sides)) for sides in equations])
    is_wide = gaps > _CLOSE * sizes + _ROUNDING * plain.largest
    if not is_wide.any():
        return Opinion.AGREES
    token = DOUBTS_ZEROS.set(plain.is_delicate)
    try:
        noisy = (Evaluation(answer, _NOISE, seed).run() for seed in range(_NOISY_RUNS))
        runs = [gaps, *map(_gaps, noisy)]
    finally:
        DOUBTS_ZEROS.reset(token)
    is_steady = np.min(runs, axis=0) > 100 * np.ptp(runs, axis=0)
    return Opinion.DISAGREES if (is_wide & is_steady).any() else Opinion.UNSURE


def _gaps(equations: Equations) -> Floats:
    return np.array([_gap(*sides) for sides in equations])


def _gap(left: Floats, right: Floats) -> float:
    if np.shape(left) != np.shape(right):
        return max(1, size_of(left))
    return size_of(np.subtract(left + 0.0, right))
