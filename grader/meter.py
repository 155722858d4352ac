"""A limit on all the work of one job. It is counted and never timed, so every machine agrees.

A unit is about a microsecond. Nothing may be charged from inside a cache that outlives the job,
or a verdict would depend on what was marked before.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


class Exhausted(Exception):
    """The job has used up its work."""


@dataclass(slots=True)
class Meter:
    left: int


_running: ContextVar[Meter | None] = ContextVar("meter", default=None)


@contextmanager
def metered(allowance: int) -> Iterator[Meter]:
    """A job inside another is counted apart from it."""
    token = _running.set(meter := Meter(allowance))
    try:
        yield meter
    finally:
        _running.reset(token)


def charge(work: int) -> None:
    if (meter := _running.get()) is not None:
        meter.left -= work
        if meter.left < 0:
            raise Exhausted
