"""The key of a part that asks for any example which meets some conditions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import compress
from math import isfinite
from operator import or_

from flint import fmpq

from grader.exact.arrays import Matrix, Record, Value, describe, same
from grader.exact.decimals import pin
from grader.exact.elimination import rank
from grader.exact.errors import Undecided, Undefined
from grader.exact.leaves import parameter
from grader.exact.rounding import Closeness, Rule
from grader.exact.surds import ZERO
from grader.exact.terms import Scalar
from grader.exact.typed import Typed
from grader.keys.conditions import Condition
from grader.keys.equations import System
from grader.keys.fitting import bounds_to_try, floats, rational
from grader.keys.independence import are_independent
from grader.keys.key import Assessment, Key, faulted
from grader.keys.messages import Message
from grader.keys.mistakes import Mistake
from grader.reading.shapes import Shape

_NOISE = fmpq(1, 100)
_STRICT = ("!=", "<", ">")


class Example(Key):
    def __init__(
        self,
        blank: Record,
        conditions: Callable[[Record], list[Condition]],
        witness: Value | None,
        *,
        counts_ranks: bool,
    ) -> None:
        self.shape, self.blank = Shape.of(blank), blank
        self.conditions, self.witness, self.counts_ranks = conditions, witness, counts_ranks

    @property
    def example(self) -> Value:
        if self.witness is None:
            raise Undecided("no example is known; give one as `published`")
        return self.witness

    def as_value(self, answer: Value) -> Value:
        """One unknown stands for itself. Of several, none is singled out."""
        fields = list(answer.fields.values()) if isinstance(answer, Record) else []
        return fields[0] if len(fields) == 1 else answer

    def try_conditions(self) -> None:
        """Raises `Undefined` if the conditions make no sense for unknowns of these shapes."""
        arbitrary = (fmpq(pow(7, k + 3, 101), 10) for k in range(len(self.blank.entries)))
        for condition in self.conditions(self.blank.with_entries(arbitrary)):
            condition.holds()

    def match(self, typed: Typed, rule: Rule) -> Assessment:
        if not isinstance(record := typed.value, Record) or not self.shape.fits(record):
            return Assessment()
        try:
            failed = self._failed(typed, record, rule)
        except Undefined:
            return Assessment()
        if not failed:
            self._refuse_if_rank_is_in_doubt(typed, record)
            return Assessment(Closeness.EQUAL, record)
        inexact = typed.may_be_rounded() or rule.tolerance is not None
        if not inexact or any(condition.relation in _STRICT for condition in failed):
            return Assessment()
        return self._match_rounded(typed, record, rule)

    def _refuse_if_rank_is_in_doubt(self, typed: Typed, record: Record) -> None:
        """A condition on a rank can hold only because of rounding, and shows no margin."""
        for name, value in record.fields.items() if self.counts_ranks else ():
            if isinstance(value, Matrix) and rank(value) == min(value.height, value.width):
                field = typed.field(name)
                if not are_independent(
                    field if value.height <= value.width else field.transposed()
                ):
                    raise Undecided("the rank of the example depends on its rounding")

    def _failed(self, typed: Typed, record: Record, rule: Rule) -> list[Condition]:
        """Those that fail as typed, or that hold by no more than rounding explains."""
        conditions = self.conditions(record)
        failed = [not condition.holds() for condition in conditions]
        strict = [k for k, each in enumerate(conditions) if each.relation in _STRICT]
        if strict and typed.may_be_rounded() and not rule.exact:
            nudged = [self.conditions(each) for each in _nudged(typed, record, rule)]
            for k in strict:
                failed[k] |= not _is_clear(conditions[k], [each[k] for each in nudged])
        return [condition for condition, fails in zip(conditions, failed, strict=True) if fails]

    def _match_rounded(self, typed: Typed, record: Record, rule: Rule) -> Assessment:
        """Look for an exact example nearby. An inequality that just fails is met at its edge."""
        if simple := self._simple_neighbour(typed, record, rule):
            return simple
        if self.counts_ranks:
            raise Undecided("the rank of the example depends on its rounding")
        unknowns = [parameter() for _ in record.entries]
        general = self.conditions(record.with_entries(unknowns))
        binding = [each.relation == "=" or not each.holds() for each in self.conditions(record)]
        equations = [gap for each in compress(general, binding) for gap in each.gaps]
        system, start, best = System(equations, unknowns), floats(record), Assessment()
        for bounds in bounds_to_try(typed, start, rule):
            if (point := system.solution_near(start, bounds)) is None:
                continue
            nearby = record.with_entries(map(rational, point))
            closeness = rule.closeness(typed, nearby, among_many=True)
            if closeness < best.closeness:
                if not all(map(or_, binding, map(Condition.holds, self.conditions(nearby)))):
                    raise Undecided("the rounded example is at the edge of a condition")
                system.prove_solution_at(point)
                best = Assessment(closeness, nearby)
            if best.closeness <= Closeness.NOT_EXACT:
                break
        return best

    def _simple_neighbour(self, typed: Typed, record: Record, rule: Rule) -> Assessment | None:
        """The example in simple fractions, if that is what was rounded."""
        if not all(map(isfinite, floats(record))):
            raise Undecided("a number here is too large to be taken as rounded")
        fractions = (Fraction(x).limit_denominator(30).as_integer_ratio() for x in floats(record))
        guess = record.with_entries(fmpq(*fraction) for fraction in fractions)
        closeness = rule.closeness(typed, guess, among_many=True)
        near = Closeness.EQUAL < closeness <= Closeness.NOT_EXACT
        valid = near and all(condition.holds() for condition in self.conditions(guess))
        return Assessment(closeness, guess) if valid else None

    def objections(self, typed: Typed, rule: Rule) -> list[Message]:
        assert isinstance(typed.value, Record)
        try:
            failed = self._failed(typed, typed.value, rule)
        except Undefined as error:
            return [Message("For your example, {cause}.", cause=str(error))]
        if typed.has_decimal:  # leave out what rounding alone may explain
            failed = [c for c in failed if c.relation in _STRICT or _size(c) > _NOISE] or failed
        openings = ("{condition} fails:", "{condition} holds only by rounding:")
        return [c.account(openings[c.holds()], typed.has_decimal) for c in failed]

    def misshapen(self, typed: Typed, rule: Rule) -> Assessment:
        assert isinstance(typed.value, Record)
        missing = [name for name in self.blank.fields if name not in typed.value.fields]
        if not missing:
            return super().misshapen(typed, rule)
        wanted = " and ".join(f"{describe(self.blank.fields[name])} for {name}" for name in missing)
        return faulted(Mistake("incomplete", Message("Give {wanted} as well.", wanted=wanted)))

    def reasons(self, typed: Typed, meant: Value) -> list[Message]:
        how = "" if same(typed.value, meant) else ", to within rounding"
        return [Message(f"Your example meets every condition{how}. There may be many others.")]


def _nudged(typed: Typed, record: Record, rule: Rule) -> list[Record]:
    """The example with each rounded entry in turn moved as far as rounding explains."""
    entries = list(record.entries)
    if not record.floats():
        return []
    bounds = next(bounds_to_try(typed, floats(record), replace(rule, tolerance=None)))
    doubts = map(min, typed.uncertainties(max(bounds)), bounds)
    return [
        record.with_entries([*entries[:k], entries[k] + rational(doubt), *entries[k + 1 :]])
        for k, doubt in enumerate(doubts)
        if doubt
    ]


def _is_clear(condition: Condition, nudged: Sequence[Condition]) -> bool:
    moved = [each.gaps for each in nudged]
    return any(
        _magnitude(gap) > sum((_magnitude(gaps[k] - gap) for gaps in moved), ZERO)
        for k, gap in enumerate(condition.gaps)
    )


def _magnitude(scalar: Scalar) -> fmpq:
    return max(map(abs, pin(scalar)))


def _size(condition: Condition) -> fmpq:
    return max(map(_magnitude, condition.gaps))
