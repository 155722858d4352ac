"""Finding one monomial of a clause inside another monomial."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, product

from grader.meter import CHECKING
from grader.proofs.kernel.calculation import Clause
from grader.proofs.kernel.indices import Linear, added, variable
from grader.proofs.kernel.monomials import (
    CHAIN,
    HOLE_COLUMN,
    HOLE_ROW,
    LOOP,
    PLUG_COLUMN,
    PLUG_ROW,
    Atom,
    Link,
    Monomial,
    apart,
    names_in,
    readings,
    with_indices,
)

_HOLES = {PLUG_ROW: HOLE_ROW, PLUG_COLUMN: HOLE_COLUMN}
_MOST_ASSIGNMENTS = 64

Head = tuple[str, int]
Match = tuple[dict[int, Linear], Monomial]  # values of the clause's indices, and the cofactor


@lru_cache(maxsize=1 << 12)
def indices_by_head(monomial: Monomial) -> dict[Head, list[Linear]]:
    """The symbols and operations in it at any depth, each with the indices that it carries."""
    found: dict[Head, list[Linear]] = {}
    for link in chain(*(atom.links for atom in monomial.atoms)):
        if link.head != "port":
            found.setdefault(link[:2], []).extend(link.indices)
        for inner, _, _ in chain(*link.arguments):
            for head, forms in indices_by_head(inner).items():
                outer = (form for form in forms if all(name >= 0 for name, _ in form))
                found.setdefault(head, []).extend(outer)
    return found


def size(monomial: Monomial) -> int:
    return 2 * len(monomial.ranges) + sum(len(atom.links) for atom in monomial.atoms)


def _links(monomial: Monomial) -> Counter[object]:
    """Those that are arrays, whatever their indices."""
    links = chain(*(atom.links for atom in monomial.atoms))
    return Counter((x.head, x.serial, x.arguments) for x in links if x.sizes and x.head != "port")


class Pattern:
    def __init__(self, clause: Clause, monomial: Monomial) -> None:
        self.clause, self.monomial = clause, apart(monomial, 0)
        self.summed = [each.name for each in self.monomial.ranges]
        used = names_in(self.monomial)
        self.names = [*self.summed, *(name for name in clause.variables if name in used)]
        self.heads = indices_by_head(self.monomial).keys()
        own, others = _links(monomial), [each for each in clause.polynomial if each != monomial]
        self.growth = max((size(each) - size(monomial) for each in others), default=0)
        self.growth = max(self.growth, 0)
        # As `v` is in `S v = t v`. Such a pattern could be put in again and again.
        self.recurs = any(own and own < _links(other) for other in others)
        self._matched: dict[Monomial, list[Match]] = {}

    def without_scalars(self) -> Pattern | None:
        """For `s u`, the `u` alone. Real arithmetic can divide the `s` out again."""
        ranges, atoms = self.monomial
        arrays = tuple(atom for atom in atoms if _plugs(atom))
        is_smaller = arrays and len(arrays) < len(atoms) and not ranges
        return Pattern(self.clause, Monomial((), arrays)) if is_smaller else None

    def matches(self, target: Monomial) -> list[Match]:
        if (found := self._matched.get(target)) is None:
            found = self._matched[target] = [*self._matches(target)]
        return found

    def _matches(self, target: Monomial) -> Iterator[Match]:
        options = [self._options(name, target) for name in self.names]
        for _, forms in zip(range(_MOST_ASSIGNMENTS), product(*options), strict=False):
            CHECKING.charge(10)
            values = dict(zip(self.names, forms, strict=True))
            taken = {values[name][0][0] for name in self.summed}
            if len(taken) < len(self.summed):
                continue
            ranges = tuple(each for each in target.ranges if each.name not in taken)
            atoms = with_indices(self.monomial, values).atoms if values else self.monomial.atoms
            own = {name: form for name, form in values.items() if name not in self.summed}
            for rest in _cut(atoms, target.atoms):
                cofactor = Monomial(ranges, rest)
                left = names_in(cofactor) if taken else set()
                if taken.isdisjoint(left.union(*map(dict, own.values()))):
                    yield own, cofactor

    def _options(self, name: int, target: Monomial) -> list[Linear]:
        if name in self.summed:
            return [variable(each.name) for each in target.ranges]
        for head, forms in indices_by_head(self.monomial).items():
            for form in forms:
                if [pair for pair in form if pair[0] in self.names] == [(name, 1)]:
                    return _solutions(name, form, indices_by_head(target)[head])
        ours, theirs = ([*chain(*(each[1:] for each in x.ranges))] for x in (self.monomial, target))
        bound = next((form for form in ours if dict(form).get(name) == 1), variable(name))
        return _solutions(name, bound, theirs)


def _solutions(name: int, form: Linear, values: Sequence[Linear]) -> list[Linear]:
    rest = added(form, variable(name), -1)
    return [added(value, rest, -1) for value in dict.fromkeys(values)]


def _plugs(atom: Atom) -> list[Link]:
    ends = (atom.links[0], atom.links[-1]) if atom.kind == CHAIN else ()
    return [link for link in ends if link.head == "port" and link.serial in _HOLES]


def _cut(pattern: Sequence[Atom], atoms: tuple[Atom, ...]) -> Iterator[tuple[Atom, ...]]:
    """Each way to take the pattern out, leaving a hole for each of its plugs."""
    if not pattern:
        yield atoms
        return
    CHECKING.charge(2 * len(atoms))
    for k, atom in enumerate(atoms):
        if atom not in atoms[:k]:
            for pieces in _remains(pattern[0], atom):
                yield from _cut(pattern[1:], (*atoms[:k], *atoms[k + 1 :], *pieces))


@lru_cache(maxsize=1 << 14)
def _remains(pattern: Atom, atom: Atom) -> list[tuple[Atom, ...]]:
    if not (plugs := _plugs(pattern)):
        return [()] if readings(atom).count(pattern.links) and atom.kind == pattern.kind else []
    links = next(way for way in readings(pattern) if way[-1] == max(plugs))
    first, last = (
        link._replace(serial=_HOLES.get(link.serial, 0)) for link in (links[0], links[-1])
    )
    wanted, found = links[len(plugs) - 1 : -1], list[tuple[Atom, ...]]()
    for way in dict.fromkeys(readings(atom)) if wanted else ():
        is_inside = len(plugs) == 2 and atom.kind == CHAIN
        for start in range(1, len(way)) if is_inside else [0]:
            if way[start : start + len(wanted)] == wanted:
                after = (last, *way[start + len(wanted) :], *[first] * (atom.kind == LOOP))
                found.append(
                    (Atom(CHAIN, after), *[Atom(CHAIN, (*way[:start], first))] * is_inside)
                )
    return found
