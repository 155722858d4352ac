"""Limits on all the work of one job. It is counted and never timed, so every machine agrees.

A unit is about a microsecond.
"""

import threading
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

_T = TypeVar("_T")
_Arguments = TypeVarTuple("_Arguments")


class Exhausted(Exception):
    """The job has used up its work."""


class _Thread(threading.local):
    work_left: float | None = None


class Meter:
    def __init__(self) -> None:
        self._thread = _Thread()

    def run(
        self, allowance: float, job: Callable[[*_Arguments], _T], *arguments: *_Arguments
    ) -> _T:
        """Raises `Exhausted`. A job inside another is counted apart from it."""
        thread = self._thread
        outer, thread.work_left = thread.work_left, allowance
        try:
            return job(*arguments)
        finally:
            thread.work_left = outer

    def charge(self, work: int) -> None:
        """Outside a job, work is free."""
        if (left := self._thread.work_left) is not None:
            self._thread.work_left = left - work
            if left < work:
                raise Exhausted


# Never charged from inside a cache that proofs share, or a verdict would depend on earlier ones.
CHECKING = Meter()
# For the dear steps of exact arithmetic: multiplying out, high precision and large radicands.
ARITHMETIC = Meter()
