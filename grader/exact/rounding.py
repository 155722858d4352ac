"""The rule for decimals: how close a typed value must be to the true one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from itertools import cycle
from math import floor, log10, remainder
from operator import sub

from flint import arb, fmpq

from grader.exact.arrays import (
    Record,
    Value,
    entries_of,
    first_difference,
    floats_of,
    outline,
    spans,
)
from grader.exact.balls import as_complex, ball_of
from grader.exact.decide import equal, is_zero
from grader.exact.decimals import TEN, coordinates, cut, leading_place, rounded
from grader.exact.errors import Undecided
from grader.exact.expansion import Expansion
from grader.exact.surds import ONE, ZERO
from grader.exact.terms import Scalar, is_symbolic
from grader.exact.typed import DECIMAL_INSIDE, EXACT_FORM, Typed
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
    def is_default(self) -> bool:
        return self == Rule()

    @cached_property
    def allowing_decimals(self) -> Rule:
        return replace(self, exact=False)

    def closeness(self, typed: Typed, true: Value, *, among_many: bool = False) -> Closeness:
        """`among_many` says that `true` is one of infinitely many valid answers."""
        differing = first_difference(typed.value, true)
        if differing is None:
            return _EQUAL
        if self.tolerance is None and not _may_be_rounded(differing, typed, among_many):
            return _FAR
        if (clear := self._if_clear(typed, true, among_many)) is not None:
            return clear
        entries = _line_up(typed, true, among_many)
        groups = [entries]
        if isinstance(true, Record):  # each named value is rounded at its own scale
            groups = [[each for each in entries if each.place in span] for span in spans(true)]
        return max(self._closeness(group, typed.has_decimal, among_many) for group in groups)

    def reach(self, typed: Typed, largest: float) -> float:
        """No entry that is further off than this is close in any sense."""
        own = largest / 100 if self.decimals is None else 10.0**-self.decimals
        own = own if self.tolerance is None else float(self.tolerance)
        written = min(max(typed.places), largest / 10) / 2
        return (1 + _MARGIN) * max(own, largest / 200, written)

    def _if_clear(self, typed: Typed, true: Value, among_many: bool) -> Closeness | None:
        """Most answers are well inside the bound or far outside it, which floating point shows."""
        ours, theirs = floats_of(typed.value), floats_of(true)
        if not ours or not theirs:
            return None
        errors, largest = [*map(abs, map(sub, ours, theirs))], max(map(abs, theirs))
        worst = max(errors)
        real = complex not in map(type, [*ours, *theirs])
        if worst > largest / 100:  # a complex error is shared between two coordinates
            return _FAR if worst > (1 if real else 1.5) * self.reach(typed, largest) else None
        if not (real and self.is_default and all(typed.places)):
            return None
        for span in spans(true):
            size = max(abs(theirs[k]) for k in span)
            bound = min(10.0 ** floor(log10(size * (1 - _MARGIN) or 1e-99)) / 100, 0.1)
            if max(errors[span.start : span.stop]) > bound * (1 - _MARGIN) or size > 1e5:
                return None
            if not among_many and all(
                abs(remainder(abs(theirs[k]), bound)) < bound * _MARGIN for k in span
            ):
                return None  # it may be that nothing needs rounding
        return Closeness.ROUNDED

    def _closeness(self, entries: list[_Entry], has_decimal: bool, among_many: bool) -> Closeness:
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
        entries = _line_up(typed, true, among_many=False)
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

    def _missed(self, entries: list[_Entry], largest: fmpq, among_many: bool) -> list[_Entry]:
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

        def passes(entry: _Entry, bound: fmpq) -> bool:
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


def is_rounding_of(typed: Typed, true: Value, *, or_cut: bool = False) -> bool:
    """Whether each entry is the true one, rounded at the last digit that was written."""
    if outline(typed.value) != outline(true):
        return False
    ours, theirs = floats_of(typed.value), floats_of(true)
    if ours and theirs and complex not in map(type, theirs):
        noise = max(map(abs, theirs)) * 1e-11
        spare = min(p / 2 - abs(a - b) for a, b, p in zip(ours, theirs, typed.places, strict=True))
        if spare > noise:
            return True
    return all(
        entry.is_rounded() or (or_cut and entry.form > 0 and entry.is_cut())
        for entry in _line_up(typed, true, among_many=False)
    )


@dataclass(slots=True)
class _Entry:
    place: int
    typed: fmpq
    true: fmpq
    form: fmpq
    error: fmpq

    def is_rounded(self) -> bool:
        return not self.error or (self.form > 0 and self.error * 2 <= self.form)

    def is_cut(self) -> bool:
        return self.typed == cut(self.true, self.form)


def _rounded_early(
    missed: list[_Entry], entries: list[_Entry], largest: fmpq, has_decimal: bool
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


def _line_up(typed: Typed, true: Value, among_many: bool) -> list[_Entry]:
    """The two values as matching lists of real numbers."""
    forms = typed.forms
    pairs = enumerate(zip(entries_of(typed.value), entries_of(true), strict=True))
    lined = [(k, x, y) for k, (a, b) in pairs for x, y in _coefficients(a, b, forms[k])]
    ours, theirs = coordinates([a for _, a, _ in lined], [b for _, _, b in lined])
    entries = []
    for (place, exact_a, exact_b), a, b in zip(cycle(lined), ours, theirs):
        error, form = abs(a - b), forms[place]
        if form == EXACT_FORM:  # decided on the exact values, not on their digits
            error = ZERO if equal(exact_a, exact_b) else error or abs(b) * _NOISE**9 or _NOISE
            form = DECIMAL_INSIDE if among_many else form
        entries.append(_Entry(place, a, b, form, error))
    return entries


def _coefficients(typed: Scalar, true: Scalar, form: fmpq) -> list[tuple[Scalar, Scalar]]:
    """The numbers in two expressions, term by term: `0.333t` is rounded from `t/3`."""
    if not (is_symbolic(typed) or is_symbolic(true)):
        return [(typed, true)]
    if equal(typed, true):
        return [(ZERO, ZERO)]
    apart = abs(ball_of(typed - true)) > (abs(ball_of(typed)) + abs(ball_of(true))) * arb(0.02)
    if form != EXACT_FORM:
        expansion = Expansion(typed, true)
        (a, b), (c, d) = expansion.quotient(typed), expansion.quotient(true)
        if b.is_one() and d.is_one() and expansion.in_symbols_only(a - c):
            ours, theirs = expansion.coefficients(a), expansion.coefficients(c)
            pairs = [(ours.get(m, ZERO), theirs.get(m, ZERO)) for m in ours | theirs]
            # Rounding never makes up a term, nor turns one round.
            if all(
                is_zero(x) or (as_complex(x) * as_complex(y).conjugate()).real > 0 for x, y in pairs
            ):
                return pairs
            apart = True
        if not apart:
            raise Undecided("the expression may be a rounded form of the right one")
    return [(ONE, -ONE)]
