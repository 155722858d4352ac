"""New symbols for a noun's names, with the kind, size and range that go without saying."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from grader.notation.errors import Unreadable
from grader.notation.tree import Call, Name, Node, Postfix, walk
from grader.proofs.kernel.statements import both, conjuncts
from grader.proofs.kernel.terms import (
    ONE,
    OUTCOME,
    OUTCOMES,
    SCALAR,
    Shape,
    Sort,
    Symbol,
    Term,
    make,
)
from grader.proofs.language.families import key_of, name_of
from grader.proofs.language.meaning import Meaning
from grader.proofs.language.names import Entry, IllFormed
from grader.proofs.language.summing import range_of
from grader.proofs.language.syntax import SIZE_OF, Chain, Formula, Noun, Property
from grader.proofs.language.vocabulary import DOTS, INDEX_LETTERS

_VECTOR_LETTERS = "uvwxyz"


@dataclass
class Declaration:
    symbols: list[Symbol] = field(default_factory=list)
    names: dict[str, Entry] = field(default_factory=dict)
    conditions: list[tuple[Term, Formula]] = field(default_factory=list)  # each as it was said
    has_a_guessed_size: bool = False

    @property
    def condition(self) -> Term:
        return both(*(term for term, _ in self.conditions))


def is_known(subject: Node, meaning: Meaning) -> bool:
    """An eigenvalue such as `2t` or `lambda_k` is no new name."""
    match subject:
        case Call("_", [Name(stem), _]):
            return key_of(subject) in meaning.names or bool(meaning.family(stem))
        case Call(name) if name == DOTS:
            return bool(meaning.family(name_of(subject)))
    return not isinstance(subject, Name) or subject.name in (*meaning.names, "I")


class Declarer:
    def __init__(self, meaning: Meaning, uses: Sequence[Node], size: Term | None) -> None:
        self.meaning, self.uses, self.size = meaning, uses, size
        self.new, self.implied = Declaration(), list[Term]()

    def declare(self, noun: Noun) -> None:
        for subject in noun.subjects:
            kind = noun.kind or self.guessed_kind(subject, noun)
            sort = {"integer": Sort.INTEGER, "subspace": Sort.SPACE}.get(kind, Sort.REAL)
            shape = self.shape(kind.removeprefix("random "), noun.sizes)
            self.add(subject, sort, shape, is_random=kind.startswith("random"))

    def guessed_kind(self, subject: Node, noun: Noun) -> str:
        """By how the name is used, or else by its letter."""
        name, uses = name_of(subject), {*_uses_of(subject, noun, self.uses)}
        if self.meaning.span_of(name, self.uses):
            return "integer"
        if uses & {"dimension", "subset", "dim"}:
            return "subspace"
        if name[0].isupper():
            raise Unreadable(f"say what {name} is: a matrix or a subspace, and of what size")
        if uses & {"unit", "orthonormal", "orthogonal to", "norm", "inner", "transpose"}:
            return "vector"
        if name in INDEX_LETTERS:
            return "integer"
        is_a_vector_letter = name.rstrip("′").partition("_")[0] in (*_VECTOR_LETTERS,)
        return "vector" if is_a_vector_letter and "order" not in uses else "real"

    def shape(self, kind: str, sizes: Sequence[Node]) -> Shape:
        if kind in ("integer", "real"):
            return SCALAR
        match sizes:
            case [Call(name, [node])] if name == SIZE_OF:
                rows = columns = self.meaning(node).shape.rows
            case []:
                rows = columns = self.size
                self.new.has_a_guessed_size = True
            case [first, *_]:
                rows, columns = self.dimension(first), self.dimension(sizes[-1])
        if rows is None:
            raise Unreadable(f"say of what size this {kind} is, as in ‘in R^d’ or ‘m x n’")
        return Shape(rows, None if kind == "vector" else columns)

    def dimension(self, node: Node) -> Term:
        """A new letter is any positive integer."""
        if isinstance(node, Name) and node.name not in self.meaning.names:
            self.add(node, Sort.INTEGER, SCALAR)
            self.implied.append(make("<=", ONE, self.new.symbols[-1]))
        return self.meaning.index(node)

    def add(self, subject: Node, sort: Sort, shape: Shape, *, is_random: bool = False) -> None:
        name, span = name_of(subject), tuple[Term, ...]()
        match subject:
            case Call(dots, [Call("_", [one, low]), Call("_", [other, high])]) if (
                dots == DOTS and one == other
            ):
                span = self.meaning.index(low), self.dimension(high)
            case Call("_", [Name(stem), Name(index)]) if (
                index not in self.meaning.names and index in "ijkl"
            ):
                name, span = stem, self.summed_span(index)
            case Call(dots) if dots == DOTS:
                raise Unreadable("a family is written v_1, ..., v_n")
        if span and (is_random or sort is not Sort.REAL):
            raise Unreadable("only numbers, vectors and matrices come in families")
        symbol = Symbol(name, sort, shape, (ONE, OUTCOMES) if is_random else span)
        entry = Entry(make("member", symbol, OUTCOME) if is_random else symbol, span)
        entry = entry.hiding(self.meaning.names.get(name))
        if name in self.new.names:
            raise IllFormed(f"{name} is introduced twice")
        self.new.symbols.append(symbol)
        self.new.names[name] = entry
        self.meaning = self.meaning.binding({name: entry})

    def summed_span(self, index: str) -> tuple[Term, ...]:
        """For `some a_j`, the range over which j is summed."""
        for node in (each for use in self.uses for each in walk(use)):
            match node:
                case Call("sum", [*limits, body]) if limits and Name(index) in walk(limits[0]):
                    _, low, high = range_of(self.meaning, limits, body)
                    return low, high
        raise Unreadable(f"say over which range {index} runs")

    def ranges(self, noun: Noun, said: Term) -> Iterator[Term]:
        """An index runs over its family's range, on each side that is not said."""
        orders = [each.args for each in conjuncts(said) if each.op in ("<", "<=", "=")]
        for symbol in self.new.symbols:
            if symbol.sort is Sort.INTEGER and Name(symbol.name) in noun.subjects:
                span = self.meaning.span_of(symbol.name, self.uses) or (() if noun.kind else (ONE,))
                if span and not any(right is symbol for _, right in orders):
                    yield make("<=", span[0], symbol)
                if span[1:] and not any(
                    left is symbol and right not in self.new.symbols for left, right in orders
                ):
                    yield make("<=", symbol, span[1])


def _uses_of(subject: Node, noun: Noun, nodes: Sequence[Node]) -> Iterator[str]:
    for condition in noun.conditions:
        match condition:
            case Property(name):
                yield name
            case Chain(sides, signs) if signs != ["!="] and subject in sides:
                yield "order"
    for node in (each for use in nodes for each in walk(use)):
        match node:
            case Call(name, arguments) if subject in arguments:
                yield name
            case Postfix(operand) if operand == subject:
                yield "transpose"
