"""The values of decimals, and of their last places."""

from itertools import chain

from flint import fmpq

from grader.exact.elementary import check_size
from grader.notation.tree import Decimals, Group

_PLACES = [fmpq(1, 10**k) for k in range(20)]


def decimal(text: str) -> fmpq:
    whole, _, places = text.partition(".")
    return fmpq(int(whole + places), 10 ** len(places))


def pasted_entries(node: Group) -> list[str]:
    """The texts in a matrix whose rows are all `Decimals`. Any other group has none."""
    rows = [item.texts if type(item) is Decimals else [] for row in node.rows for item in row]
    return [*chain(*rows)] if node.bracket == "[" and len(set(map(len, rows))) == 1 else []


def last_places(decimals: list[str]) -> list[fmpq]:
    """For the texts of `Decimals`, which are short and have no exponent."""
    after_the_point = ".".join(decimals).split(".")[1::2]
    return [_PLACES[len(digits)] for digits in after_the_point]


def last_place(text: str) -> fmpq:
    """The value of the last digit written: 0.01 for `0.70`, 100 for `7.35e4`."""
    places = text.partition(".")[2]
    if len(places) < 20 and "e" not in text and "E" not in text:
        return _PLACES[len(places)]
    mantissa, _, exponent = text.lower().partition("e")
    shift = int(exponent or 0) - len(mantissa.partition(".")[2])
    check_size(abs(shift) * 10 // 3)
    if not mantissa.strip("0."):
        shift = min(shift, 0)  # 0e999 is no coarser than 0
    return fmpq(10) ** shift
