"""What is found of each line of a proof."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any

from grader.derive.content import content
from grader.derive.subspaces import Subspace
from grader.exact.arrays import Matrix, Vector, Vectors
from grader.exact.display import as_tree
from grader.notation.tree import Call, Group, Name, Node, Number, Relation
from grader.proofs.citing import cited
from grader.proofs.kernel.terms import OUTCOME, OUTCOMES, RELATIONS, Sort, Symbol, Term
from grader.proofs.language.showing import Pieces, as_text, shown_move
from grader.proofs.language.syntax import Act, Move
from grader.proofs.models.evaluating import value
from grader.proofs.models.finding import Refutation


class Status(StrEnum):
    PROVED = "proved"
    ASSUMED = "assumed"
    REFUTED = "refuted"
    ILL_FORMED = "ill-formed"
    TOO_LARGE = "too-large"
    UNPROVED = "unproved"
    UNREADABLE = "unreadable"

    @property
    def is_sound(self) -> bool:
        return self in (Status.PROVED, Status.ASSUMED)

    @property
    def is_a_fault(self) -> bool:
        return self in (Status.REFUTED, Status.ILL_FORMED)


@dataclass(frozen=True)
class Counterexample:
    """Exact values that meet every hypothesis in scope, and what a step's sides then come to."""

    values: list[Node]  # each an equation, a name on its left
    sides: tuple[Node, Node] | None = None

    @classmethod
    def of(cls, found: Refutation, *, is_turned: bool = False) -> Counterexample:
        """`is_turned` says that the step was written with > or >=."""
        values = [each for x, thing in found.model.items() for each in _equations(x, thing)]
        if found.claim.op not in RELATIONS:
            return cls(values)
        left, right = (_tree(value(x, found.model), x) for x in found.claim.args)
        return cls(values, (right, left) if is_turned else (left, right))

    @property
    def sentences(self) -> list[Pieces]:
        listed: Pieces = [piece for each in self.values for piece in (", ", each)]
        sentences: list[Pieces] = [["Take ", *listed[1:], "."]] if listed else []
        if self.sides:
            left, right = self.sides
            sentences.append(["The left side is ", left, ", and the right side is ", right, "."])
        return sentences

    def __str__(self) -> str:
        return " ".join(map(as_text, self.sentences))


def _equations(symbol: Symbol, thing: Any) -> list[Node]:
    if symbol in (OUTCOME, OUTCOMES):
        return []
    if OUTCOMES in symbol.span:
        outcomes = [_tree(each, symbol) for each in thing.values()]
        return [Relation([Name(symbol.name), Call("uniform", outcomes)], ["~"])]
    members = (
        {f"{symbol.name}_{k}": x for k, x in thing.items()} if symbol.span else {symbol.name: thing}
    )
    return [Relation([Name(name), _tree(x, symbol)], ["="]) for name, x in members.items()]


def _tree(thing: Any, term: Term) -> Node:
    """The value of that term."""
    if term.sort is Sort.SPACE:
        basis = Subspace.spanned_by(Vectors.from_rows(thing.columns)).basis
        whole = [as_tree(vector.scaled(1 / content(vector))) for vector in basis]
        return Call("span", whole) if basis else Group("{", [[Number("0")]])
    is_column = isinstance(thing, Matrix) and thing.width == 1 and not term.shape.columns
    return as_tree(Vector(thing.entries) if is_column else thing)


@dataclass
class Step:
    """A sentence, or one link of a chain. `line` counts from 1 in the student's text."""

    line: int
    text: str
    reading: Pieces = field(repr=False)
    status: Status
    facts: list[str] = field(default_factory=list)
    note: str = ""
    counterexample: Counterexample | None = None
    is_in_doubt: bool = False  # whether something unread may have put its fault right

    @property
    def read_as(self) -> str:
        return as_text(self.reading)

    @property
    def is_a_remark(self) -> bool:
        return self.reading == shown_move(Move(Act.SIGNPOST))

    @cached_property
    def grounds(self) -> list[Pieces]:
        """Its `facts`, as a reader would name them."""
        return cited(self.facts)
