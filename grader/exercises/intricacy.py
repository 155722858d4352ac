"""Which answers get only a fixed amount of work.

The work on a plain answer depends on the author's key alone. Much of it is done once for a class,
so to limit it would fail whoever happened to be marked first.
"""

from collections.abc import Iterable

from grader.exact.arrays import Value, entries_of
from grader.exact.elementary import height_bits
from grader.exact.errors import Undecided
from grader.exact.surds import Surd
from grader.exact.terms import Scalar, Term

MOST_WORK = 1_000_000
_PLAIN_BITS, _PLAIN_ROOTS = 333, 4  # 100 digits
_MOST_BITS_FOLLOWED = 2_000


def any_is_intricate(values: Iterable[Value]) -> bool:
    return any(_is_intricate(entry) for value in values for entry in entries_of(value))


def _is_intricate(scalar: Scalar) -> bool:
    has_many_roots = isinstance(scalar, Surd) and len(scalar.terms) > _PLAIN_ROOTS
    return has_many_roots or isinstance(scalar, Term) or height_bits(scalar) > _PLAIN_BITS


def check_followable(values: Iterable[Value]) -> None:
    """Arithmetic on rationals is not counted, so they must be short enough to be cheap."""
    entries = (entry for value in values for entry in entries_of(value))
    if max(map(height_bits, entries), default=0) > _MOST_BITS_FOLLOWED:
        raise Undecided("they have numbers of more than 600 digits")
