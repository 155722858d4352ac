"""Formulas to statements, and nouns to new symbols with what is supposed of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from grader.notation.errors import Unreadable
from grader.notation.tree import Call, Name, Node, walk
from grader.proofs.kernel.statements import (
    both,
    conjuncts,
    denied,
    for_all,
    implies,
    there_is,
)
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
    substituted,
)
from grader.proofs.language import operations as ops
from grader.proofs.language.definedness import has_sizes_that_agree
from grader.proofs.language.meaning import Entry, Listed, Meaning, key_of
from grader.proofs.language.properties import holds
from grader.proofs.language.syntax import (
    NOTHING,
    Chain,
    Formula,
    Joined,
    Noun,
    Property,
    Quantified,
    family,
    nodes_in,
    varying,
)
from grader.proofs.language.vocabulary import DOTS

_INDEX_LETTERS, _VECTOR_LETTERS = "ijklmnp", "uvwxyz"


def statement(formula: Formula, meaning: Meaning) -> Term:
    match formula:
        case Chain():
            return ops.settled(both(*_links(formula, meaning)), meaning.dimensions)
        case Property(name, subjects, objects):
            return holds(name, _members(subjects, meaning), _members(objects, meaning))
        case Joined(word, parts):
            return _joined(word, [statement(part, meaning) for part in parts])
    return _quantified(formula, meaning)


def _joined(word: str, parts: Sequence[Term]) -> Term:
    if word == "iff":
        return both(make("implies", *parts), make("implies", *parts[::-1]))
    return (
        denied(*parts) if word == "not" else both(*parts) if word == "and" else make(word, *parts)
    )


def _members(nodes: Sequence[Node], meaning: Meaning) -> list[Listed]:
    """`the v_j` are the whole family, where j is no index in scope."""
    match nodes:
        case [Call("_", [Name(stem), Name(index)]) as node] if index not in meaning.names:
            if (
                key_of(node) not in meaning.names
                and (entry := meaning.names.get(stem))
                and entry.span
            ):
                j = Symbol(index, Sort.INTEGER)
                return [Listed(make("member", entry.term, j), j, entry.span)]
    return meaning.listed(nodes)


def _links(chain: Chain, meaning: Meaning) -> Iterator[Term]:
    sides, signs = list(chain.sides), list(chain.signs)
    if Name(DOTS) in sides[1:-1]:
        end = sides.index(Name(DOTS)) + 1
        start = next((k for k in range(end - 1) if varying(sides[k], sides[end], Name(""))), 0)
        if len({*signs[start:end]}) > 1:
            raise Unreadable("the signs around ‘…’ must be alike")
        yield from _links(Chain(sides[: start + 1], signs[:start]), meaning)
        yield _in_order(meaning.listed([family(sides[start], sides[end])])[0], signs[start])
        sides, signs = sides[end:], signs[end:]
    terms = [*map(meaning, sides)] if signs else []
    yield from map(ops.related, terms, signs, terms[1:])


def _in_order(listed: Listed, sign: str) -> Term:
    """Between every two members, so that no step needs an induction."""
    i, j, (low, high) = Symbol("i", Sort.INTEGER), listed.variable, listed.span
    assert j
    before = make("<" if sign in ("<", ">", "!=") else "<=", i, j)
    ordered = ops.related(substituted(listed.term, {j: i}), sign, listed.term)
    return for_all([i, j], implies(both(make("<=", low, i), before, make("<=", j, high)), ordered))


def _quantified(formula: Quantified, meaning: Meaning) -> Term:
    """A vector whose size is not said has the one that fits."""
    results = []
    sizes: Sequence[Term | None] = meaning.dimensions or (None,)
    for size in sizes:
        new = declared(formula.noun, meaning, formula.body, size)
        body = statement(formula.body, meaning.binding(new.names))
        if formula.word == "forall":
            results.append(for_all(new.symbols, implies(new.condition, body)))
        else:
            results.append(there_is(new.symbols, both(new.condition, body)))
        if not new.has_a_guessed_size or has_sizes_that_agree(results[-1]):
            return results[-1]
    return results[0]


@dataclass
class Declaration:
    symbols: list[Symbol] = field(default_factory=list)
    names: dict[str, Entry] = field(default_factory=dict)
    conditions: list[tuple[Term, Formula]] = field(default_factory=list)  # each as it was said
    has_a_guessed_size: bool = False

    @property
    def condition(self) -> Term:
        return both(*(term for term, _ in self.conditions))


def declared(
    noun: Noun, meaning: Meaning, body: Formula = NOTHING, size: Term | None = None
) -> Declaration:
    """`size` is for a vector, a matrix or a subspace whose own is not said."""
    declarer = _Declarer(meaning, [*nodes_in(Joined("and", [body, *noun.conditions]))], size)
    declarer.declare(noun)
    main = declarer.new.symbols[-1]
    for each in noun.companions:
        fresh = [
            x
            for x in each.subjects
            if name_of(x) not in meaning.names and not _is_known(x, meaning)
        ]
        shape = Shape(main.shape.rows, main.shape.rows if each.kind == "matrix" else None)
        for subject in fresh:
            declarer.add(subject, Sort.REAL, SCALAR if each.kind == "real" else shape)
    said = [(statement(each, declarer.meaning), each) for each in noun.conditions]
    implied = both(*declarer.implied, *declarer.ranges(noun, both(*(term for term, _ in said))))
    return replace(declarer.new, conditions=[(implied, NOTHING), *said])


def name_of(subject: Node) -> str:
    """That of the family, for `v_1, …, v_p`."""
    match subject:
        case Call(name, [Call("_", [Name(stem), _]), _]) if name == DOTS:
            return stem
    return key_of(subject)


def _is_known(subject: Node, meaning: Meaning) -> bool:
    """An eigenvalue such as `2t` or `lambda_k` is no new name."""
    match subject:
        case Call("_", [Name(stem), _]):
            return stem in meaning.names and bool(meaning.names[stem].span)
    return not isinstance(subject, Name) and not (
        isinstance(subject, Call) and subject.name == DOTS
    )


class _Declarer:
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
        name = name_of(subject)
        if self.meaning.span_of(name, self.uses) or name in _INDEX_LETTERS:
            return "integer"
        is_ordered = any(
            isinstance(x, Chain) and x.signs != ["!="] and subject in x.sides
            for x in noun.conditions
        )
        is_vector = any(isinstance(x, Property) and x.name == "unit" for x in noun.conditions)
        if is_vector or (name[0] in _VECTOR_LETTERS and name[1:2] in ("", "_") and not is_ordered):
            return "vector"
        if name[0].isupper():
            raise Unreadable(f"say what kind of thing {name} is")
        return "real"

    def shape(self, kind: str, sizes: Sequence[Node]) -> Shape:
        if kind in ("integer", "real"):
            return SCALAR
        match sizes:
            case [Call("size of", [node])]:
                rows = columns = self.meaning(node).shape.rows
            case [Call("dimensional", [node])] if kind == "vector":
                rows = columns = self.dimension(node)
            case [Call("dimensional")] | []:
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
        if name in self.new.names:
            raise ops.IllFormed(f"{name} is introduced twice")
        self.new.symbols.append(symbol)
        self.new.names[name] = entry
        self.meaning = self.meaning.binding({name: entry})

    def summed_span(self, index: str) -> tuple[Term, ...]:
        """For `some a_j`, the range over which j is summed."""
        for node in (each for use in self.uses for each in walk(use)):
            match node:
                case Call("sum", [*limits, body]) if limits and Name(index) in walk(limits[0]):
                    _, low, high = self.meaning.range_of(limits, body)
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
