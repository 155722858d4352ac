"""A typed value beside the true one, as matching real numbers."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import cycle

from flint import arb, fmpq

from grader.exact.arrays import (
    Value,
    entries_of,
    floats_of,
    outline,
)
from grader.exact.balls import as_complex, ball_of
from grader.exact.decide import equal, is_zero
from grader.exact.decimals import coordinates, cut
from grader.exact.errors import Undecided
from grader.exact.expansion import Expansion
from grader.exact.surds import ONE, ZERO
from grader.exact.terms import Scalar, is_symbolic
from grader.exact.typed import DECIMAL_INSIDE, EXACT_FORM, Typed

_TINY = fmpq(1, 10**80)


@dataclass(slots=True)
class Entry:
    place: int
    typed: fmpq
    true: fmpq
    form: fmpq
    error: fmpq

    def is_rounded(self) -> bool:
        return not self.error or (self.form > 0 and self.error * 2 <= self.form)

    def is_cut(self) -> bool:
        return self.typed == cut(self.true, self.form)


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
        for entry in line_up(typed, true, among_many=False)
    )


def line_up(typed: Typed, true: Value, among_many: bool) -> list[Entry]:
    """The two values as matching lists of real numbers."""
    forms = typed.forms
    pairs = enumerate(zip(entries_of(typed.value), entries_of(true), strict=True))
    lined = [(k, x, y) for k, (a, b) in pairs for x, y in _coefficients(a, b, forms[k])]
    ours, theirs = coordinates([a for _, a, _ in lined], [b for _, _, b in lined])
    entries = []
    for (place, exact_a, exact_b), a, b in zip(cycle(lined), ours, theirs):
        error, form = abs(a - b), forms[place]
        if form == EXACT_FORM:  # decided on the exact values, not on their digits
            error = ZERO if equal(exact_a, exact_b) else error or (abs(b) or ONE) * _TINY
            form = DECIMAL_INSIDE if among_many else form
        entries.append(Entry(place, a, b, form, error))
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
