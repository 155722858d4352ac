"""The syntax tree. Nodes are never changed once built."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain


@dataclass(slots=True, init=False)
class Number:
    """Unsigned, as typed: `7`, `.50`, `1e-3`. It has a `whole` value if it is a short integer."""

    text: str
    whole: int | None = field(init=False, repr=False, compare=False)

    def __init__(self, text: str) -> None:
        self.text = text
        self.whole = int(text) if text.isdecimal() and len(text) < 20 else None


@dataclass(slots=True)
class Name:
    """In canonical spelling: `λ₁`, `\\lambda_{1}` and `lambda1` are all `lambda_1`."""

    name: str


@dataclass(slots=True)
class Quoted:
    """An author's text in double quotes: the name of a file or a column."""

    text: str


@dataclass(slots=True)
class Sum:
    """Each term has a sign: `+`, `-`, `±` or `∓`. A negation is a sum of one term."""

    terms: list[tuple[str, Node]]


@dataclass(slots=True, eq=False)
class Product:
    """Each factor has an operator: `*`, `/`, or nothing where it stands beside the last."""

    factors: list[tuple[str, Node]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Product) and self.factors == other.factors


class Pair(Product):
    """A product of two factors, as most are. It is made and worked out without their list."""

    __slots__ = ("left", "operator", "right")

    def __init__(self, left: Node, operator: str, right: Node) -> None:
        self.left, self.operator, self.right = left, operator, right

    @property
    def factors(self) -> list[tuple[str, Node]]:  # type: ignore[override]
        return [("", self.left), (self.operator, self.right)]

    def __reduce__(self) -> tuple[type[Pair], tuple[Node, str, Node]]:
        return Pair, (self.left, self.operator, self.right)


@dataclass(slots=True)
class Power:
    base: Node
    exponent: Node


@dataclass(slots=True)
class Postfix:
    """A transpose (`'`), a percentage (`%`) or degrees (`°`)."""

    operand: Node
    mark: str


@dataclass(slots=True)
class Index:
    """It `may_be_a_row` if it is spaced as one is: `s[1 -1]`."""

    operand: Node
    indices: list[Node]
    may_be_a_row: bool = field(default=False, compare=False)


@dataclass(slots=True)
class Call:
    """It has a `radicand` if it is known to be the square root of that whole number."""

    name: str
    arguments: list[Node]
    options: dict[str, Node] | None = None
    radicand: int | None = field(default=None, repr=False, compare=False)


@dataclass(slots=True)
class Group:
    """Items in rows. `bracket` is `(`, `[`, `{`, or nothing for a bare list."""

    bracket: str
    rows: list[list[Node]]

    @property
    def items(self) -> list[Node]:
        return [*chain(*self.rows)]


class Decimals(Group):
    """A row such as `[0.5 -1.25 3.]`. Pasted output is mostly these, so they are read in bulk."""

    __slots__ = ("texts",)

    def __init__(self, texts: list[str]) -> None:
        self.bracket, self.texts = "[", texts

    def __getattr__(self, name: str) -> list[list[Node]]:
        if name != "rows":
            raise AttributeError(name)
        self.rows = [
            [Sum([("-", Number(t[1:]))]) if t[0] == "-" else Number(t) for t in self.texts]
        ]
        return self.rows


@dataclass(slots=True)
class Relation:
    """A chain such as `a = b ≈ c`, with one sign fewer than sides."""

    sides: list[Node]
    signs: list[str]


@dataclass(slots=True)
class Either:
    """Alternatives joined by `or`."""

    options: list[Node]


Node = (
    Number
    | Name
    | Quoted
    | Sum
    | Product
    | Power
    | Postfix
    | Index
    | Call
    | Group
    | Relation
    | Either
)
COMPOSITE = {Group, Relation, Either}  # these may hold several values


def fraction(numerator: Node, denominator: Node) -> Product:
    return Pair(numerator, "/", denominator)


def is_a_row(group: Group) -> bool:
    """As each inner list of `[[1, 2], [3, 4]]` is."""
    return group.bracket == "[" and len(group.rows) == 1


def continuation(sign: str, side: Node) -> Relation:
    """A link of a chain whose left side is on the line above."""
    return Relation([Name(""), side], [sign])


def is_continuation(node: object) -> bool:
    return isinstance(node, Relation) and node.sides[0] == Name("")


def children(node: Node) -> list[Node]:
    match node:
        case Number() | Name() | Quoted():
            return []
        case Sum(pairs) | Product(pairs):
            return [child for _, child in pairs]
        case Power(base, exponent):
            return [base, exponent]
        case Postfix(operand):
            return [operand]
        case Index(operand, indices):
            return [operand, *indices]
        case Call(_, arguments, options):
            return [*arguments, *(options or {}).values()]
        case Group():
            return node.items
        case Relation(nodes) | Either(nodes):
            return nodes


def with_children(node: Node, change: Callable[[Node], Node]) -> Node:
    """A like node whose children have been changed, in reading order."""
    match node:
        case Number() | Name() | Quoted():
            return node
        case Sum(terms):
            return Sum([(sign, change(term)) for sign, term in terms])
        case Product(factors):
            return Product([(operator, change(factor)) for operator, factor in factors])
        case Power(base, exponent):
            return Power(change(base), change(exponent))
        case Postfix(operand, mark):
            return Postfix(change(operand), mark)
        case Index(operand, indices):
            return Index(change(operand), [*map(change, indices)], node.may_be_a_row)
        case Call(name, arguments, options):
            changed = [*map(change, arguments)]
            return Call(name, changed, options and {k: change(v) for k, v in options.items()})
        case Group():
            return Group(node.bracket, [[*map(change, row)] for row in node.rows])
        case Relation(sides, signs):
            return Relation([*map(change, sides)], signs)
        case Either(alternatives):
            return Either([*map(change, alternatives)])


def walk(node: Node) -> Iterator[Node]:
    """The node and all below it, in reading order."""
    pending = [node]
    while pending:
        yield (node := pending.pop())
        if type(node) is not Number:
            pending += reversed(children(node))


def names_in(node: Node) -> set[str]:
    """The names of all values and functions in the tree."""
    return {each.name for each in walk(node) if isinstance(each, Name | Call)}
