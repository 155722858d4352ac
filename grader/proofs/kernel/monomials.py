"""The normal form: a rational combination of sums of products of numbers.

A matrix A is held as the number eᵀAf, where the ports e and f stand for any vectors. So every
factor is a scalar, all factors commute, and to multiply matrices is to join two ports.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, groupby, pairwise, permutations, product
from typing import NamedTuple

from flint import fmpq

from grader.proofs.kernel.indices import Constraint, Linear, Renaming, at_most, renamed, variable
from grader.proofs.kernel.terms import Unsound, require

MAX_SUMS = 8
ROW, COLUMN, PLUG_ROW, PLUG_COLUMN, HOLE_ROW, HOLE_COLUMN = range(6)  # ports
PLAIN, TRANSPOSED, SYMMETRIC = range(3)  # how a link lies; a vector or a number is symmetric
NUMBER, CHAIN, LOOP = range(3)  # a scalar; uᵀA…Bv; tr(A…B)
_TEMPORARY = 10**15


class TooComplex(Exception):
    """A normal form is past a limit on its size."""


class Link(NamedTuple):
    """A symbol, or an operation that does not multiply out, with its `arguments`."""

    head: str
    serial: int = 0
    indices: tuple[Linear, ...] = ()
    sizes: tuple[Linear, ...] = ()
    arguments: tuple[Frozen, ...] = ()
    lie: int = SYMMETRIC

    def flipped(self) -> Link:
        return self if self.lie == SYMMETRIC else self._replace(lie=1 - self.lie)


class Atom(NamedTuple):
    kind: int
    links: tuple[Link, ...]


class Range(NamedTuple):
    name: int
    low: Linear
    high: Linear


class Monomial(NamedTuple):
    """The product of the atoms, summed over all indices that are in their ranges."""

    ranges: tuple[Range, ...] = ()
    atoms: tuple[Atom, ...] = ()


Polynomial = Mapping[Monomial, fmpq]
Frozen = tuple[tuple[Monomial, int, int], ...]
UNIT = Monomial()


def frozen(polynomial: Polynomial) -> Frozen:
    return tuple(sorted((each, int(c.p), int(c.q)) for each, c in polynomial.items()))


def port(side: int, size: Linear) -> Link:
    return Link("port", side, sizes=(size,))


def scalar(link: Link) -> Atom:
    return Atom(NUMBER, (link,))


def counting(form: Linear) -> Atom:
    """An integer, as a number."""
    return scalar(Link("integer", indices=(form,)))


def is_symbol(name: int) -> bool:
    """Whether it is no name of a summed index."""
    return 0 <= name < _TEMPORARY


@lru_cache(maxsize=1 << 12)
def constraints(ranges: tuple[Range, ...]) -> tuple[Constraint, ...]:
    ends = ((low, variable(name), high) for name, low, high in ranges)
    return tuple(at_most(*pair) for forms in ends for pair in pairwise(forms))


@lru_cache(maxsize=1 << 14)
def backwards(links: tuple[Link, ...]) -> tuple[Link, ...]:
    return tuple(link.flipped() for link in reversed(links))


def readings(atom: Atom) -> list[tuple[Link, ...]]:
    """The orders of its links that give the same number."""
    ways = [atom.links, backwards(atom.links)] if atom.kind != NUMBER else [atom.links]
    if atom.kind == LOOP:
        ways = [way[k:] + way[:k] for way in ways for k in range(len(way))]
    return ways


@lru_cache(maxsize=1 << 14)
def oriented(atom: Atom) -> Atom:
    """In the least of its readings. A projection that follows itself is dropped."""
    links = atom.links
    repeats = {k for k, x in enumerate(links) if x.head in ("space", "range") and x == links[k - 1]}
    links = tuple(x for k, x in enumerate(links) if k not in repeats) or links[:1]
    return Atom(atom.kind, min(readings(Atom(atom.kind, links))))


@lru_cache(maxsize=1 << 14)
def forms_in(atom: Atom) -> tuple[Linear, ...]:
    """Every index and size in it, those inside arguments too."""
    forms = [form for link in atom.links for form in (*link.indices, *link.sizes)]
    for inner in _inner_monomials(atom):
        forms += (bound for _, *bounds in inner.ranges for bound in bounds)
        forms += chain(*map(forms_in, inner.atoms))
    return tuple(forms)


def length_of(monomial: Monomial) -> int:
    """How many links it has, those inside arguments too."""
    return sum(map(_length, monomial.atoms))


@lru_cache(maxsize=1 << 14)
def _length(atom: Atom) -> int:
    return len(atom.links) + sum(1 + length_of(each) for each in _inner_monomials(atom))


def names_in(monomial: Monomial) -> set[int]:
    bounds = (bound for _, *pair in monomial.ranges for bound in pair)
    return {name for form in chain(bounds, *map(forms_in, monomial.atoms)) for name, _ in form}


@lru_cache(maxsize=1 << 14)
def is_closed(monomial: Monomial, summed: frozenset[int] = frozenset()) -> bool:
    """Whether each index in it is a symbol, or is summed over once, by a sum around it."""
    own = {each.name for each in monomial.ranges}
    if len(own - summed) < len(monomial.ranges) or any(map(is_symbol, own)):
        return False
    summed |= own
    forms = [bound for _, *pair in monomial.ranges for bound in pair]
    forms += (
        x for atom in monomial.atoms for link in atom.links for x in link.indices + link.sizes
    )
    inner = chain(*map(_inner_monomials, monomial.atoms))
    is_known = all(name in summed or is_symbol(name) for form in forms for name, _ in form)
    return is_known and all(is_closed(each, summed) for each in inner)


def _inner_monomials(atom: Atom) -> Iterator[Monomial]:
    return (each for link in atom.links for inside in link.arguments for each, _, _ in inside)


@lru_cache(maxsize=1 << 14)
def _height(atom: Atom) -> int:
    inner = (max(map(_height, each.atoms), default=0) for each in _inner_monomials(atom))
    return 1 + max(inner, default=-1)


def with_indices(monomial: Monomial, values: Renaming) -> Monomial:
    """No value may name an index that is summed inside it."""
    ranges = (Range(x, renamed(a, values), renamed(b, values)) for x, a, b in monomial.ranges)
    pairs = tuple(values.items())
    return Monomial(tuple(ranges), tuple(_atom_with(atom, pairs) for atom in monomial.atoms))


@lru_cache(maxsize=1 << 14)
def _atom_with(atom: Atom, pairs: tuple[tuple[int, Linear], ...]) -> Atom:
    values = dict(pairs)

    def changed(link: Link) -> Link:
        indices, sizes = (
            tuple(renamed(x, values) for x in xs) for xs in (link.indices, link.sizes)
        )
        arguments = tuple(
            tuple(sorted((canonical(with_indices(each, values)), p, q) for each, p, q in inside))
            for inside in link.arguments
        )
        return Link(link.head, link.serial, indices, sizes, arguments, link.lie)

    return oriented(Atom(atom.kind, tuple(map(changed, atom.links))))


def _relabelled(monomial: Monomial, names: Mapping[int, int]) -> Monomial:
    ranges, atoms = with_indices(monomial, {old: variable(new) for old, new in names.items()})
    return Monomial(tuple(Range(names[name], low, high) for name, low, high in ranges), atoms)


@lru_cache(maxsize=1 << 14)
def apart(monomial: Monomial, slot: int) -> Monomial:
    """With names for its indices that no symbol, argument or other slot has."""
    first = _TEMPORARY + slot * MAX_SUMS
    names = {each.name: first + k for k, each in enumerate(monomial.ranges)}
    return _relabelled(monomial, names) if names else monomial


@lru_cache(maxsize=1 << 14)
def canonical(monomial: Monomial) -> Monomial:
    """Summed indices get negative names, further down than any that are summed in an argument."""
    ranges, atoms = monomial
    if not ranges:
        return Monomial((), tuple(sorted(map(oriented, atoms))))
    if len(ranges) > MAX_SUMS:
        raise TooComplex
    first = -1 - MAX_SUMS * max(map(_height, atoms), default=0)
    ways = (
        _relabelled(monomial, {each.name: first - k for k, each in enumerate(order)})
        for order in _orders(monomial)
    )
    return min(Monomial(tuple(sorted(way.ranges)), tuple(sorted(way.atoms))) for way in ways)


def _orders(monomial: Monomial) -> Iterator[Iterable[Range]]:
    """Only indices that look alike need be tried in each order. Trying too few is still sound."""

    def look(each: Range) -> list[tuple[str, int]]:
        own, links = (variable(each.name),), chain(*(atom.links for atom in monomial.atoms))
        return sorted(link[:2] for link in links if link.indices == own)

    groups = [list(group) for _, group in groupby(sorted(monomial.ranges, key=look), look)]
    options = (permutations(group) if len(group) <= 4 else [tuple(group)] for group in groups)
    return (chain(*order) for order in product(*options))


def with_ports(monomial: Monomial, sides: Mapping[int, int]) -> Monomial:
    """Those inside arguments are the arguments' own, and stay."""

    def moved(link: Link) -> Link:
        is_moved = link.head == "port" and link.serial in sides
        return link._replace(serial=sides[link.serial]) if is_moved else link

    atoms = (Atom(kind, tuple(map(moved, links))) for kind, links in monomial.atoms)
    return Monomial(monomial.ranges, tuple(atoms))


def ports_of(monomial: Monomial) -> list[int]:
    return sorted([x.serial for _, links in monomial.atoms for x in links if x.head == "port"])


def joined(atoms: Sequence[Atom], one: int, other: int) -> list[Atom]:
    """The atoms with two ports contracted."""
    rest = list(atoms)
    left = backwards(_taken_from_port(rest, one))
    if left[0][:2] == ("port", other):
        _check_sizes(left[-2], left[1])
        dimension = scalar(Link("dimension", indices=left[0].sizes))  # the trace of I
        return [*rest, Atom(LOOP, left[1:-1]) if len(left) > 2 else dimension]
    right = _taken_from_port(rest, other)
    _check_sizes(left[-2], right[1])
    return [*rest, Atom(CHAIN, left[:-1] + right[1:])]


def _taken_from_port(atoms: list[Atom], side: int) -> tuple[Link, ...]:
    for k, (_, links) in enumerate(atoms):
        if ("port", side) in (links[0][:2], links[-1][:2]):
            del atoms[k]
            return links if links[0][:2] == ("port", side) else backwards(links)
    raise Unsound("the shapes do not fit")


def _check_sizes(left: Link, right: Link) -> None:
    columns = left.sizes[0 if left.lie == TRANSPOSED else -1]
    require(columns == right.sizes[-1 if right.lie == TRANSPOSED else 0], "the sizes do not fit")
