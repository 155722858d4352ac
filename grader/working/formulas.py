"""Formulas from patterns: `formula("A - k I", A=name, k=-1)` is `A + I`.

A pattern is in the notation that authors write. A side of an equation is left out if it has a
`None` in it, or if it only repeats the side before.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import starmap, zip_longest
from operator import eq
from typing import Generic, TypeAlias, TypeVar

from flint import fmpq

from grader.exact.arrays import Value
from grader.exact.display import sum_of
from grader.notation.lexicon import Lexicon, spellings_of
from grader.notation.parser import parse
from grader.notation.tree import (
    Call,
    Group,
    Name,
    Node,
    Number,
    Postfix,
    Power,
    Product,
    Relation,
    Sum,
    names_in,
    walk,
    with_children,
)
from grader.notation.typeset import to_text
from grader.working.forms import abridged

_FUNCTIONS = spellings_of({"sqrt", "norm", "det", "tr", "rank", "dim", "null", "col", "span"})
_ZERO, _ONE = Number("0"), Number("1")
_V = TypeVar("_V", bound=Value, covariant=True)


@dataclass(frozen=True)
class Named(Generic[_V]):
    """A value with what the solution calls it. `origin` tells how it was got from the givens."""

    name: Node
    value: _V
    origin: str

    @property
    def letter(self) -> Name | None:
        """Its name, unless that is a formula or only its value."""
        return self.name if isinstance(self.name, Name) else None


Filler: TypeAlias = "Named[Value] | Value | Node | int | None"


def formula(pattern: str, /, **fillers: Filler) -> Node:
    absent = frozenset(name for name, filler in fillers.items() if filler is None)
    tree, used = _parsed(pattern, frozenset(fillers), absent)
    return substituted(tree, {name: tree_of(fillers[name]) for name in used})


@cache
def _parsed(pattern: str, names: frozenset[str], absent: frozenset[str]) -> tuple[Node, set[str]]:
    """What is left of the pattern, and which of the names that uses."""
    tree = parse(pattern, Lexicon({*names, "I"}, _FUNCTIONS, by_author=True))
    if isinstance(tree, Relation):
        pairs = zip(["=", *tree.signs], tree.sides, strict=True)
        signs, sides = zip(*(p for p in pairs if absent.isdisjoint(names_in(p[1]))), strict=True)
        tree = Relation(list(sides), list(signs[1:]))
    return tree, names_in(tree) & names


def tree_of(filler: Filler) -> Node:
    assert filler is not None
    if isinstance(filler, Named):
        return filler.name
    if isinstance(filler, Node):
        return filler
    return abridged(fmpq(filler) if isinstance(filler, int) else filler)


def substituted(node: Node, trees: Mapping[str, Node]) -> Node:
    if isinstance(node, Name):
        return trees.get(node.name, node)
    return _tidied(with_children(node, lambda child: substituted(child, trees)))


def _tidied(node: Node) -> Node:
    match node:
        case Sum(terms):
            return _sum(terms)
        case Product(factors):
            return _product(factors)
        case Relation(sides, signs):
            return _chain(sides, signs)
        case Power(plain, Number("1")) | Postfix(Postfix(plain, "'"), "'"):
            return plain
        case Call("diag", [Group("(", [entries])]):
            return Call("diag", entries)
        case Call("sqrt", [Number("0" | "1") as root]):
            return root
    return node


def equation(*sides: Filler) -> Node:
    return _chain([tree_of(side) for side in sides if side is not None], ["="] * len(sides))


def listed(items: Iterable[Filler]) -> Node:
    trees = [*map(tree_of, items)]
    return trees[0] if len(trees) == 1 else Group("", [trees])


def column_of(items: Iterable[Node]) -> Node:
    return Group("[", [[item] for item in items])


def added(terms: Iterable[Filler]) -> Node:
    return _sum([("+", tree_of(term)) for term in terms])


def multiplied(factors: Iterable[Filler], operator: str = "") -> Node:
    return _product([(operator if k else "", tree_of(each)) for k, each in enumerate(factors)])


def combination(weights: Iterable[Filler], units: Iterable[Filler]) -> Node:
    """The weighted sum, without the terms whose weight is 0."""
    pairs = zip(map(tree_of, weights), units, strict=True)
    return added(multiplied(pair) for pair in pairs if pair[0] != _ZERO)


def products(left: Iterable[Filler], right: Iterable[Filler]) -> Node:
    """An inner product written out: 1·2 + 3·(-4)."""
    return added(multiplied(pair, "*") for pair in zip(left, right, strict=True))


def subscripted(letter: str, index: int | str) -> Name:
    return Name(f"{letter}_{index}")


def _chain(sides: Sequence[Node], signs: Sequence[str]) -> Node:
    kept = Relation([sides[0]], [])
    for sign, side in zip(signs, sides[1:], strict=False):
        if sign != "=" or not _reads_the_same(side, kept.sides[-1]):
            kept.sides.append(side)
            kept.signs.append(sign)
    return kept if kept.signs else sides[0]


def _reads_the_same(one: Node, other: Node) -> bool:
    """Most differ in one of their first numbers, which spares writing them out."""
    numbers = ((node.text for node in walk(x) if isinstance(node, Number)) for x in (one, other))
    return all(starmap(eq, zip_longest(*numbers))) and to_text(one) == to_text(other)


def _sum(terms: list[tuple[str, Node]]) -> Node:
    flat: list[tuple[str, Node]] = []
    for sign, term in terms:
        if isinstance(term, Sum) and sign == "+":
            flat += term.terms
        elif sign == "-" and (size := _negated(term)) is not None:
            flat.append(("+", size))
        else:
            flat.append((sign, term))
    return _ZERO if flat == [("-", _ZERO)] else sum_of(flat)


def _negated(node: Node) -> Node | None:
    """The x of -x."""
    match node:
        case Sum([("-", size)]):
            return size
    return None


def _product(factors: list[tuple[str, Node]]) -> Node:
    """A written `*` is arithmetic to be seen, so its ones and signs stay."""
    if any(operator == "*" for operator, _ in factors):
        return Product(factors)
    if len(factors) > 1 and (size := _negated(factors[0][1])) is not None:
        return _sum([("-", _product([("", size), *factors[1:]]))])
    flat: list[tuple[str, Node]] = []
    for operator, factor in factors:
        if not operator and isinstance(factor, Product) and not any(op for op, _ in factor.factors):
            flat += factor.factors
        elif factor != _ONE:
            flat.append((operator, _upright(factor) if flat and _is_table(flat[-1][1]) else factor))
    if not flat or flat[0][0] == "/":
        flat.insert(0, ("", _ONE))
    return flat[0][1] if len(flat) == 1 else Product(flat)


def _is_table(node: Node) -> bool:
    return isinstance(node, Group) and node.bracket == "[" and len(node.rows) > 1


def _upright(node: Node) -> Node:
    """A vector stands as a column beside a matrix."""
    if isinstance(node, Group) and node.bracket == "(":
        return column_of(node.items)
    return node
