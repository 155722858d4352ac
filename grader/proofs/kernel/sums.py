"""What becomes of a monomial's sums, given the bounds on its indices."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

from flint import fmpq

from grader.meter import CHECKING
from grader.proofs.kernel.elimination import combined
from grader.proofs.kernel.indices import (
    Bounds,
    Constraint,
    Linear,
    added,
    constant,
    offset,
    shifted,
    variable,
)
from grader.proofs.kernel.monomials import (
    CHAIN,
    Atom,
    Link,
    Monomial,
    Polynomial,
    Range,
    TooComplex,
    apart,
    canonical,
    constraints,
    counting,
    forms_in,
    length_of,
    names_in,
    scalar,
    with_indices,
)
from grader.proofs.kernel.terms import OUTCOMES

MAX_TERMS = 600
_MOST_LINKS, _MOST_BITS = 200, 2_000  # in a monomial, and in its coefficient
_MOST_PEELED = 6
_ONE, _FIRST = fmpq(1), constant(1)

Terms = Iterable[tuple[Monomial, fmpq | int]]


class Sums:
    """`orthonormal` has, for a family's serial, the indices over which it is known to be so."""

    def __init__(self, bounds: Bounds, orthonormal: Mapping[int, tuple[Linear, Linear]]) -> None:
        self.bounds, self.orthonormal = bounds, orthonormal
        self._simplified: dict[Monomial, Polynomial] = {}
        self._from_one: dict[Monomial, Polynomial] = {}
        self._narrower: dict[Bounds, Sums] = {bounds: self}

    def given(self, known: Iterable[Constraint]) -> Sums:
        if (bounds := self.bounds.given(known)) not in self._narrower:
            self._narrower[bounds] = Sums(bounds, self.orthonormal)
        return self._narrower[bounds]

    def total(self, terms: Terms) -> Polynomial:
        """The normal form of a combination of any monomials."""
        total: dict[Monomial, fmpq] = {}
        for raw, factor in terms:
            CHECKING.charge(10 + 2 * (length := length_of(raw)) + len(self.bounds.known))
            if length > _MOST_LINKS or fmpq(factor).height_bits() > _MOST_BITS:
                raise TooComplex
            if (simple := self._simplified.get(monomial := canonical(raw))) is None:
                rewritten = self._rewritten(apart(monomial, 0))
                simple = {monomial: _ONE} if rewritten is None else self.total(rewritten)
                self._simplified[monomial] = simple
            for each, coefficient in simple.items():
                total[each] = total.get(each, 0) + coefficient * factor
            if len(total) > MAX_TERMS:
                raise TooComplex
        return {each: coefficient for each, coefficient in total.items() if coefficient}

    def _rewritten(self, monomial: Monomial) -> Terms | None:
        """The monomial after one rewriting, if any applies."""
        for k, atom in enumerate(monomial.atoms):
            rest = Monomial(monomial.ranges, monomial.atoms[:k] + monomial.atoms[k + 1 :])
            rewrite = self._without_delta if atom.kind == CHAIN else self._multiplied_out
            if (terms := rewrite(atom, rest)) is not None:
                return terms
        for each in monomial.ranges:
            if (terms := self._without_sum(each, monomial)) is not None:
                return terms
        return None

    def _within(self, ranges: tuple[Range, ...]) -> Bounds:
        return self.bounds.given(constraints(ranges))

    def _multiplied_out(self, atom: Atom, rest: Monomial) -> Terms | None:
        """An integer such as 2n + 1. The trace of I is one, unless its size may be negative."""
        head, _, forms, *_ = atom.links[0]
        is_a_size = head == "dimension" and self._within(rest.ranges).orders((), *forms)
        if is_a_size or (head == "integer" and not _is_one_variable(*forms)):
            return [(_times(rest, name), factor) for name, factor in forms[0]]
        return None

    def _orthonormal_span(self, link: Link) -> tuple[Linear, ...] | None:
        if link.head == "axis":
            return _FIRST, *link.sizes
        return self.orthonormal.get(link.serial) if link.head == "symbol" else None

    def _without_delta(self, atom: Atom, rest: Monomial) -> Terms | None:
        """vᵢᵀvⱼ, where both are within an orthonormal family."""
        one, other = atom.links[:2]
        if atom.links[2:] or one[:2] != other[:2] or not (span := self._orthonormal_span(one)):
            return None
        (i,), (j,), bounds = one.indices, other.indices, self._within(rest.ranges)
        if not (bounds.orders(span[0], i, span[1]) and bounds.orders(span[0], j, span[1])):
            return None
        gap = added(i, j, -1)
        if bounds.entails(Constraint(gap, "=")):
            return [(rest, 1)]
        for each in rest.ranges:
            others = _free_of(each, rest)
            if others is not None and abs(sign := dict(gap).get(each.name, 0)) == 1:
                value = added(variable(each.name), gap, -sign)
                if self._within(others).orders(each.low, value, each.high):
                    return [(with_indices(Monomial(others, rest.atoms), {each.name: value}), 1)]
        return [] if bounds.entails(Constraint(gap, "!=")) else None

    def _without_sum(self, each: Range, monomial: Monomial) -> Terms | None:
        """A sum of one term or none, of a constant, or of all the weights. Others are shifted."""
        if (others := _free_of(each, monomial)) is None:
            return None
        (name, low, high), bounds = each, self._within(others)
        if bounds.orders(shifted(high, 1), low):
            return []
        if low == high:
            return [(with_indices(Monomial(others, monomial.atoms), {name: low}), 1)]
        using = [atom for atom in monomial.atoms if name in names_in(Monomial((), (atom,)))]
        rest = tuple(atom for atom in monomial.atoms if atom not in using)
        if not using and bounds.orders(low, shifted(high, 1)):
            return [(Monomial(others, (*rest, counting(shifted(added(high, low, -1), 1)))), 1)]
        is_certain = (low, high) == (_FIRST, variable(OUTCOMES.serial))
        if is_certain and using == [scalar(Link("weight", indices=(variable(name),)))]:
            return [(Monomial(others, rest), 1)]
        return _reindexed(each, Monomial(others, monomial.atoms))

    def from_one(self, polynomial: Polynomial) -> Polynomial:
        """With each sum run from 1 to a bound with no constant in it, so that ranges add up."""
        total: dict[Monomial, fmpq] = {}
        for monomial, factor in polynomial.items():
            if monomial not in self._from_one:
                self._from_one[monomial] = {monomial: _ONE}
                if (terms := self._regrouped(apart(monomial, 0))) is not None:
                    self._from_one[monomial] = self.from_one(self.total(terms))
            total = combined(total, 1, self._from_one[monomial], factor)
        return total

    def _regrouped(self, monomial: Monomial) -> Terms | None:
        """One of its sums as the difference of two from 1, if none of the three is reversed."""
        for each in monomial.ranges:
            others = _free_of(each, monomial)
            if others is None or (each.low == _FIRST and not offset(each.high)):
                continue
            bounds, ends = self._within(others), (each.high, shifted(each.low, -1))
            if bounds.orders(*reversed(ends)) and all(
                abs(offset(end)) <= _MOST_PEELED and bounds.orders((), shifted(end, -offset(end)))
                for end in ends
            ):
                summand = Monomial(others, monomial.atoms)
                upper, lower = (_up_to(end, each.name, summand) for end in ends)
                return [*upper, *((term, -sign) for term, sign in lower)]
        return None


def _reindexed(each: Range, summand: Monomial) -> Terms | None:
    """A sum of a_{j+1} as one of a_j."""
    name, low, high = each
    forms = [form for form in chain(*map(forms_in, summand.atoms)) if name in dict(form)]
    if forms and all(dict(x)[name] == 1 for x in forms) and (by := min(map(offset, forms))):
        others, atoms = with_indices(summand, {name: shifted(variable(name), -by)})
        return [(Monomial((*others, Range(name, shifted(low, by), shifted(high, by))), atoms), 1)]
    return None


def _up_to(end: Linear, name: int, summand: Monomial) -> Iterator[tuple[Monomial, int]]:
    """The sum from 1 to n + 2 is the sum to n and two more terms, given that n ≥ 0."""
    extra = offset(end)
    base = shifted(end, -extra)
    yield Monomial((*summand.ranges, Range(name, _FIRST, base)), summand.atoms), 1
    for k in range(min(extra, 0) + 1, max(extra, 0) + 1):
        yield with_indices(summand, {name: shifted(base, k)}), 1 if extra > 0 else -1


def _free_of(each: Range, monomial: Monomial) -> tuple[Range, ...] | None:
    """The other ranges, unless one of them depends on this index."""
    others = tuple(other for other in monomial.ranges if other is not each)
    return None if each.name in names_in(Monomial(others)) else others


def _is_one_variable(form: Linear) -> bool:
    return len(form) == 1 and form[0][0] != 0 and form[0][1] == 1


def _times(monomial: Monomial, name: int) -> Monomial:
    factor = [counting(variable(name))] if name else []
    return Monomial(monomial.ranges, (*monomial.atoms, *factor))
