"""What sentences say, before their names are looked up."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from grader.notation.tree import Call, Name, Node, children, with_children
from grader.proofs.language.vocabulary import DOTS


@dataclass
class Chain:
    sides: list[Node]
    signs: list[str]
    lines: list[int] = field(default_factory=list)  # of the signs


@dataclass
class Property:
    """`name` is a key of `properties.PROPERTIES`. Its `subjects` may be families."""

    name: str
    subjects: list[Node]
    objects: list[Node] = field(default_factory=list)


@dataclass
class Joined:
    word: str  # and, or, implies, iff, not
    parts: list[Formula]


@dataclass
class Noun:
    """New names, of a kind if that is said, and what is said of them."""

    subjects: list[Node]
    kind: str | None = None
    sizes: list[Node] = field(default_factory=list)
    conditions: list[Formula] = field(default_factory=list)
    companions: list[Noun] = field(default_factory=list)  # new too, unless they are known


@dataclass
class Quantified:
    word: str  # forall, exists
    noun: Noun
    body: Formula


Formula = Chain | Property | Joined | Quantified
NOTHING = Joined("and", [])


class Act(Enum):
    INTRODUCE = auto()
    CHOOSE = auto()
    DEFINE = auto()
    WRITE = auto()  # an equation, which defines a name or claims that its new names exist
    ASSUME = auto()
    CLAIM = auto()
    MENTION = auto()  # the P of `P ⇒ Q`, which may be meant as a claim or as a supposition
    FOLLOW = auto()  # its Q
    DIVIDE = auto()
    CASE = auto()
    END_OF_CASES = auto()
    CONVERSELY = auto()
    CONTRADICTION = auto()
    INDUCTION = auto()
    BASE_CASE = auto()
    INDUCTIVE_STEP = auto()
    SIGNPOST = auto()


@dataclass
class Move:
    act: Act
    formula: Formula = field(default_factory=lambda: NOTHING)
    noun: Noun | None = None
    is_indirect: bool = False  # whether a supposition is said to be for a contradiction
    is_tentative: bool = False  # whether a hint that was passed over may have changed its meaning


def nodes_in(formula: Formula) -> Iterator[Node]:
    match formula:
        case Chain(sides):
            yield from sides
        case Property(_, subjects, objects):
            yield from (*subjects, *objects)
        case Joined(_, parts):
            yield from (node for part in parts for node in nodes_in(part))
        case Quantified(_, noun, body):
            yield from nodes_in(Joined("and", [*noun.conditions, body]))


def family(first: Node, last: Node) -> Node:
    return Call(DOTS, [first, last])


def with_families(items: list[Node]) -> list[Node]:
    """`v_1, v_2, …, v_p` is one item."""
    if Name(DOTS) not in items[1:-1]:
        return items
    return [family(items[0], items[-1])]


def varying(first: Node, last: Node, index: Node) -> tuple[Node, Node, Node] | None:
    """The general term of `first, …, last`, and the two ends of its index."""
    ends: list[tuple[Node, Node]] = []

    def general(one: Node, other: Node) -> Node:
        if one == other:
            return one
        if isinstance(one, Call) and isinstance(other, Call) and one.name == "_" == other.name:
            ends.append((one.arguments[1], other.arguments[1]))
            return Call("_", [one.arguments[0], index])
        theirs = children(other)[::-1]
        if len(theirs) != len(children(one)) or not theirs:
            ends.append((one, other))
            return index
        return with_children(one, lambda child: general(child, theirs.pop()))

    term = general(first, last)
    if not ends or any(pair != ends[0] for pair in ends):
        return None
    is_faithful = [replaced(term, index, end) for end in ends[0]] == [first, last]
    return (term, *ends[0]) if is_faithful else None


def replaced(node: Node, old: Node, new: Node) -> Node:
    return new if node == old else with_children(node, lambda child: replaced(child, old, new))
