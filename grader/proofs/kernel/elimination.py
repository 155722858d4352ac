"""Fourier–Motzkin elimination, for bounds on indices and for inequalities between monomials."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

_Key = TypeVar("_Key")

# A row says that a sum is not negative. Column 0 is its constant, and STRICT a positive amount.
# Columns below that only keep count of where the row came from.
STRICT = -1
_MOST_ROWS = 300

Inequality = Mapping[int, Any]


def combined(one: Mapping[_Key, Any], a: Any, other: Mapping[_Key, Any], b: Any) -> dict[_Key, Any]:
    """a × one + b × other."""
    total = dict(one) if a == 1 else {key: a * value for key, value in one.items()}
    for key, value in other.items():
        if sum_ := total.get(key, 0) + b * value:
            total[key] = sum_
        else:
            total.pop(key, None)
    return total


def contradiction(inequalities: Iterable[Inequality]) -> Inequality | None:
    """A sum of positive multiples of the rows that is plainly false, if one is found."""
    rows = new = list(inequalities)
    while len(rows) <= _MOST_ROWS:
        for row in new:
            if (row.get(0, 0), row.get(STRICT, 0)) < (0, 0) and max(row) <= 0:
                return row
        signs = Counter((k, value > 0) for row in rows for k, value in row.items() if k > 0)
        if not signs:
            break
        if lone := {k for k, sign in signs if (k, not sign) not in signs}:
            rows, new = [row for row in rows if lone.isdisjoint(row)], []
            continue
        _, k = min((signs[k, True] * signs[k, False], k) for k, _ in signs)
        above, below = ([row for row in rows if row.get(k, 0) * sign > 0] for sign in (1, -1))
        if len(rows) + len(above) * len(below) - len(above) - len(below) > _MOST_ROWS:
            break
        new = [combined(up, -down[k], down, up[k]) for up in above for down in below]
        rows = [row for row in rows if k not in row] + new
    return None
