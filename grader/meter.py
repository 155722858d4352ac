"""Limits on all the work of one job. It is counted and never timed, so every machine agrees.

A unit is about a microsecond.
"""

from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar, TypeVarTuple

_T = TypeVar("_T")
_Arguments = TypeVarTuple("_Arguments")


class Exhausted(Exception):
    """The job has used up its work."""


class Meter:
    def __init__(self) -> None:
        self._left: ContextVar[int | None] = ContextVar("left", default=None)

    def run(self, allowance: int, job: Callable[[*_Arguments], _T], *arguments: *_Arguments) -> _T:
        """Raises `Exhausted`. A job inside another is counted apart from it."""
        token = self._left.set(allowance)
        try:
            return job(*arguments)
        finally:
            self._left.reset(token)

    def charge(self, work: int) -> None:
        """Outside a job, work is free."""
        if (left := self._left.get()) is not None:
            self._left.set(left - work)
            if left < work:
                raise Exhausted


# Never charged from inside a cache that proofs share, or a verdict would depend on earlier ones.
CHECKING = Meter()
# For the dear steps of exact arithmetic: multiplying out, high precision and large radicands.
ARITHMETIC = Meter()
