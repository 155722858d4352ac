"""What sentences say, before their names are looked up."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from grader.notation.tree import Call, Name, Node
from grader.proofs.language.families import name_of, names_free_in

ANY = Name("∙")  # the subject of a noun that names none, as `unit vectors` in `over unit vectors`
SIZE_OF = "size of"  # among a noun's sizes: that of the subspace or the matrix that it belongs to


@dataclass
class Chain:
    sides: list[Node]
    signs: list[str]
    lines: list[int] = field(default_factory=list)  # of the signs


@dataclass
class Property:
    """`name` is a key of a table in `properties`. Its `subjects` may be families."""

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

    @property
    def stated_sizes(self) -> list[Node]:
        return [x for x in self.sizes if not (isinstance(x, Call) and x.name == SIZE_OF)]


@dataclass
class Quantified:
    word: str  # forall, exists
    noun: Noun
    body: Formula


@dataclass
class Optimum:
    """The `point` attains the optimum of the `objective` over the `noun`, which is `value`."""

    sense: str  # max, min
    objective: Node
    noun: Noun
    point: Node | None = None
    value: Node | None = None
    is_unique: bool = False


@dataclass
class SetOf:
    """The definition of a set. A subscript of its name is a parameter."""

    name: Node
    members: Noun


Formula = Chain | Property | Joined | Quantified | Optimum | SetOf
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
    is_a_reason: bool = False
    is_from_below: bool = False  # whether an inductive step goes from k - 1 to k


def all_of(parts: Sequence[Formula]) -> Formula:
    return parts[0] if len(parts) == 1 else Joined("and", [*parts])


def negated(formula: Formula) -> Formula:
    return Joined("not", [formula])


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
        case Optimum(_, objective, noun, point, value):
            yield from filter(None, [objective, point, value, *nodes_in(all_of(noun.conditions))])


def free_names(formula: Formula) -> set[str]:
    match formula:
        case Joined(_, parts):
            return set().union(*map(free_names, parts))
        case Quantified(_, noun, body):
            return free_names(Joined("and", [*noun.conditions, body])) - {
                *map(name_of, noun.subjects)
            }
    return {name for node in nodes_in(formula) for name in names_free_in(node)}


def mentions(formula: Formula, noun: Noun) -> bool:
    """Whether the formula has one of the noun's names free."""
    return not free_names(formula).isdisjoint(name_of(x).partition("_")[0] for x in noun.subjects)
