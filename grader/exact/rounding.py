"""The rule for decimals: how close a typed value must be to the true one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from math import floor, log10, remainder
from operator import sub

from flint import fmpq

from grader.exact.arrays import (
    Record,
    Value,
    first_difference,
    floats_of,
    spans,
)
from grader.exact.decimals import TEN, cut, leading_place, rounded
from grader.exact.entries import Entry, line_up
from grader.exact.errors import Undecided
from grader.exact.surds import ONE, ZERO
from grader.exact.terms import Scalar
from grader.exact.typed import EXACT_FORM, Typed
from grader.words import counted

_NOISE = fmpq(1, 10**9)
_NEAR = fmpq(1, 200)
_TENTH = fmpq(1, 10)
# Floats here are good to 12 figures. Nearer a boundary than this, exact values decide.
_MARGIN = 1e-4


class Closeness(IntEnum):
    """Best first."""

    EQUAL = 0
    ROUNDED = 1
    NOT_EXACT = 2
    TOO_FEW_DIGITS = 3
    ROUNDING = 4
    FAR = 5

    def __init__(self, rank: int) -> None:
        self.passes = rank <= 1


_EQUAL, _FAR = Closeness.EQUAL, Closeness.FAR  # a global is faster than an enum attribute


@dataclass(frozen=True)
class Rule:
    decimals: int | None = None
    tolerance: fmpq | None = None
    exact: bool = False

    def __str__(self) -> str:
        if self.exact:
            return "Give an exact answer."
        if self.tolerance is not None:
            return f"An answer within {float(self.tolerance):g} of the true value counts."
        if self.decimals is not None:
            return f"Give an exact answer, or at least {counted(self.decimals, 'decimal place')}."
        return "Give an exact answer, or round to three significant figures where it is needed."

    @cached_property
    def _is_three_figures(self) -> bool:
        return self.decimals is None and self.tolerance is None

    @cached_property
    def allowing_decimals(self) -> Rule:
        return replace(self, exact=False)

    def closeness(self, typed: Typed, true: Value, *, among_many: bool = False) -> Closeness:
        """`among_many` says that `true` is one of infinitely many valid answers."""
        try:
            differing = first_difference(typed.value, true)
        except Undecided:  # a decimal that is within the bound need not be equal
            if self.if_clear(typed, floats_of(true), among_many) is Closeness.ROUNDED:
                return Closeness.ROUNDED
            raise
        if differing is None:
            return _EQUAL
        if self.tolerance is None and not _may_be_rounded(differing, typed, among_many):
            return _FAR
        if (clear := self.if_clear(typed, floats_of(true), among_many)) is not None:
            return clear
        entries = line_up(typed, true, among_many)
        groups = [entries]
        if isinstance(true, Record):  # each named value is rounded at its own scale
            groups = [[each for each in entries if each.place in span] for span in spans(true)]
        return max(self._closeness(group, typed.has_decimal, among_many) for group in groups)

    def trusts_estimates(self, typed: Typed) -> bool:
        """Whether `if_clear` can pass this answer, and so is worth asking before `closeness`."""
        usual = self._is_three_figures and not self.exact
        return usual and typed.may_be_rounded() and bool(typed.places) and all(typed.places)

    def reach(self, place: float, largest: float) -> float:
        """No entry written to that place and further off than this is close in any sense."""
        own = largest / 100 if self.decimals is None else 10.0**-self.decimals
        own = own if self.tolerance is None else float(self.tolerance)
        written = min(place, largest / 10) / 2
        return (1 + _MARGIN) * max(own, largest / 200, written)

    def if_clear(
        self, typed: Typed, theirs: Sequence[complex], among_many: bool
    ) -> Closeness | None:
        """Most answers are well inside the bound or far outside it, which floating point shows.

        `theirs` is the true value, which must not be equal to the typed one.
        """
        ours = floats_of(typed.value)
        if not ours or not theirs:
            return None
        errors, largest = [*map(abs, map(sub, ours, theirs))], max(map(abs, theirs))
        worst = max(errors)
        if self._is_three_figures and worst > largest / 13:  # past `reach`, however it is written
            return _FAR
        real = complex not in map(type, [*ours, *theirs])
        if worst > largest / 100:  # a complex error is shared between two coordinates
            reach = self.reach(max(typed.places), largest)
            return _FAR if worst > (1 if real else 1.5) * reach else None
        if not (real and self._is_three_figures and all(typed.places)):
            return None
        for span in spans(typed.value):
            size = max(map(abs, theirs[span.start : span.stop]))
            bound = min(10.0 ** floor(log10(size * (1 - _MARGIN) or 1e-99)) / 100, 0.1)
            if max(errors[span.start : span.stop]) > bound * (1 - _MARGIN) or size > 1e5:
                return None
            if not among_many and all(
                abs(remainder(abs(theirs[k]), bound)) < bound * _MARGIN for k in span
            ):
                return None  # it may be that nothing needs rounding
        return Closeness.NOT_EXACT if self.exact else Closeness.ROUNDED

    def _closeness(self, entries: list[Entry], has_decimal: bool, among_many: bool) -> Closeness:
        largest = max([abs(entry.true) for entry in entries], default=ZERO)
        if among_many and largest and any(entry.error * 10 > largest for entry in entries):
            return _FAR  # where scale is free, anything is near a small enough answer
        if not (missed := self._missed(entries, largest, among_many)):
            return Closeness.NOT_EXACT if self.exact else Closeness.ROUNDED
        if not all(entry.form for entry in missed):
            return _FAR
        if largest and _rounded_early(missed, entries, largest, has_decimal):
            return Closeness.TOO_FEW_DIGITS
        near = has_decimal and all(entry.error < largest * _NEAR for entry in missed)
        return Closeness.ROUNDING if near else _FAR

    def wrong_entries(self, typed: Typed, true: Value) -> list[int]:
        """The places of the entries that are outside the bound."""
        entries = line_up(typed, true, among_many=False)
        largest = max(abs(entry.true) for entry in entries)
        return sorted({entry.place for entry in self._missed(entries, largest, among_many=False)})

    def bounds(self, true: Sequence[fmpq]) -> list[fmpq]:
        """How far each entry may be from a true value that needs rounding."""
        if self.tolerance is not None:
            return [self.tolerance] * len(true)
        if self.decimals is not None:
            return [TEN**-self.decimals] * len(true)
        largest = max(map(abs, true))
        if not largest:
            return [_NOISE] * len(true)
        unit = leading_place(largest) / 100
        return [min(unit, _TENTH if abs(t) < 100 else leading_place(t) / 100) for t in true]

    def _missed(self, entries: list[Entry], largest: fmpq, among_many: bool) -> list[Entry]:
        if self.tolerance is not None:
            return [entry for entry in entries if entry.error > self.tolerance]
        # Valid answers lie all around the nearest, and those just under 1 have the finer bound.
        shrink = ONE - _NOISE if among_many and largest == 1 else ONE
        bounds = self.bounds([entry.true * shrink for entry in entries])
        noise = (largest or ONE) * _NOISE
        settled = not among_many and all(
            entry.true.q == 1 or (entry.true / bound).q == 1
            for entry, bound in zip(entries, bounds, strict=True)
        )

        def passes(entry: Entry, bound: fmpq) -> bool:
            if entry.form == EXACT_FORM:
                return not entry.error
            if settled or (self.decimals is not None and (entry.true / bound).q == 1):
                return entry.error <= (ZERO if entry.form == 1 and entry.typed else noise)
            if self.decimals is None or among_many:
                return entry.error < bound
            marks = rounded(entry.true, bound), cut(entry.true, bound)
            return entry.typed in marks or entry.error < max(abs(m - entry.true) for m in marks)

        return [e for e, bound in zip(entries, bounds, strict=True) if not passes(e, bound)]


def _may_be_rounded(entry: Scalar, typed: Typed, among_many: bool) -> bool:
    """Whether rounding could excuse this entry. Most wrong answers stop here, cheaply."""
    if among_many:
        return typed.may_be_rounded()
    return (isinstance(entry, fmpq) and entry.q == 1) or typed.has_decimal


def _rounded_early(
    missed: list[Entry], entries: list[Entry], largest: fmpq, has_decimal: bool
) -> bool:
    """Rightly rounded, and to at least two figures of the largest entry."""
    second = leading_place(largest) / 10
    if not has_decimal and all(entry.true.q == 1 for entry in missed):
        return False  # one whole number for another is no matter of digits
    return any(0 < entry.form <= second for entry in entries) and all(
        (entry.is_rounded() and entry.form <= second)
        or (entry.form > 0 and entry.typed == rounded(entry.true, second))
        for entry in missed
    )
