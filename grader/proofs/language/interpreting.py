"""Formulas to statements, and nouns to new symbols with what is supposed of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, product

from grader.notation.errors import Unreadable
from grader.notation.tree import Call, Name, Node
from grader.proofs.kernel.statements import both, denied, for_all, implies, there_is
from grader.proofs.kernel.terms import SCALAR, Shape, Sort, Symbol, Term, make
from grader.proofs.language import operations as ops
from grader.proofs.language import optima
from grader.proofs.language.declaring import Declaration, Declarer, is_known
from grader.proofs.language.definedness import has_sizes_that_agree
from grader.proofs.language.families import family, is_a_family, key_of, name_of, run_in
from grader.proofs.language.meaning import Meaning
from grader.proofs.language.names import Entry, IllFormed, Listed, Undeclared
from grader.proofs.language.sets import members_of, with_sets_described
from grader.proofs.language.shorthands import directness, in_order, kronecker_cases
from grader.proofs.language.syntax import (
    NOTHING,
    Chain,
    Formula,
    Joined,
    Noun,
    Optimum,
    Property,
    Quantified,
    all_of,
    nodes_in,
)
from grader.proofs.language.together import holds
from grader.proofs.language.vocabulary import DOTS

_MOST_GUESSES, _DEEPEST_GUESS = 9, 3


def statement(formula: Formula, meaning: Meaning) -> Term:
    match formula:
        case Chain() | Property():
            said = (
                _links(formula, meaning)
                if isinstance(formula, Chain)
                else [_property(formula, meaning)]
            )
            return ops.settled(both(*said, *directness(formula, meaning)), meaning.dimensions)
        case Joined(word, parts):
            return _joined(word, [statement(part, meaning) for part in parts])
        case Quantified():
            return _quantified(formula, meaning)
        case Optimum():
            return optima.attained(formula, meaning, _ranging)
    raise Unreadable("a set is defined once, in a sentence of its own")


def _property(said: Property, meaning: Meaning) -> Term:
    if said.name == "in":
        return both(*(_inside(x, said.objects[0], meaning) for x in said.subjects))
    return holds(said.name, _members(said.subjects, meaning), _members(said.objects, meaning))


def _inside(element: Node, where: Node, meaning: Meaning) -> Term:
    """In a subspace, or in a set that says what its members are."""
    if (noun := members_of(where, meaning)) is None:
        return holds("in", _members([element], meaning), meaning.listed([where]))
    name = name_of(noun.subjects[0])
    kind = [Property(f"a {noun.kind}", noun.subjects, noun.stated_sizes)] if noun.kind else []
    said = all_of([*kind, *noun.conditions])
    (listed,) = _members([element], meaning)
    return listed.each(lambda term: statement(said, meaning.binding({name: Entry(term)})))


def _joined(word: str, parts: Sequence[Term]) -> Term:
    if word == "iff":
        return both(make("implies", *parts), make("implies", *parts[::-1]))
    if word == "not":
        return denied(*parts)
    return both(*parts) if word == "and" else make(word, *parts)


def _members(nodes: Sequence[Node], meaning: Meaning) -> list[Listed]:
    """`the v_j` are the whole family, where j is no index in scope."""
    match nodes:
        case [Call("_", [Name(stem), Name(index)]) as node] if index not in meaning.names:
            if key_of(node) not in meaning.names and (entry := meaning.family(stem)):
                j = Symbol(index, Sort.INTEGER)
                return [Listed(make("member", entry.term, j), j, entry.span)]
    return meaning.listed(nodes)


def _links(chain: Chain, meaning: Meaning) -> Iterator[Term]:
    sides, signs = list(chain.sides), list(chain.signs)
    if Name(DOTS) in sides[1:-1]:
        start, end = run_in(sides)
        if len({*signs[start:end]}) > 1:
            raise Unreadable("the signs around ‘…’ must be alike")
        yield from _links(Chain(sides[: start + 1], signs[:start]), meaning)
        yield in_order(meaning.listed([family(sides[start], sides[end])])[0], signs[start])
        yield from _links(Chain(sides[end:], signs[end:]), meaning)
    else:
        yield from (_link(*link, meaning) for link in zip(sides, signs, sides[1:], strict=False))


def _link(left: Node, sign: str, right: Node, meaning: Meaning) -> Term:
    if optima.is_one(left) or optima.is_one(right):
        return optima.related(left, sign, right, meaning, _ranging)
    if sign in ("in", "notin") and members_of(right, meaning):
        inside = _inside(left, right, meaning)
        return inside if sign == "in" else denied(inside)
    if cases := kronecker_cases(left, right, meaning):
        return both(*(implies(case, _link(a, sign, b, meaning)) for case, a, b in cases))
    if is_a_family(left) or is_a_family(right):
        (one,), (other,) = meaning.listed([left]), meaning.listed([right])
        if one.variable and other.variable:
            raise Unreadable("compare two families member by member: for all j")
        return one.each(lambda a: other.each(lambda b: ops.related(a, sign, b)))
    return ops.related(meaning(left), sign, meaning(right))


def _ranging(noun: Noun, objective: Node, meaning: Meaning, size: Term | None) -> Declaration:
    return declared(noun, meaning, Chain([objective], []), size)


def _quantified(formula: Quantified, meaning: Meaning) -> Term:
    """A name whose kind or size is not said has the one that fits."""
    misfits: list[Term | IllFormed] = []
    kinds = (
        [formula.noun.kind] if formula.noun.kind or formula.noun.sizes else [None, "vector", "real"]
    )
    sizes: Sequence[Term | None] = meaning.dimensions or [None]
    guesses = islice(
        product(kinds, sizes), _MOST_GUESSES if _depth(formula) <= _DEEPEST_GUESS else 1
    )
    for kind, size in guesses:
        try:
            term, is_guessed = _bound(
                replace(formula, noun=replace(formula.noun, kind=kind)), meaning, size
            )
        except Undeclared:
            raise
        except IllFormed as fault:
            misfits.append(fault)
            continue
        if not is_guessed or has_sizes_that_agree(term):
            return term
        misfits.append(term)
    if isinstance(misfits[0], IllFormed):
        raise misfits[0]
    return misfits[0]


def _bound(formula: Quantified, meaning: Meaning, size: Term | None) -> tuple[Term, bool]:
    """The statement, and whether `size` was needed for it."""
    new = declared(formula.noun, meaning, formula.body, size)
    body = statement(formula.body, meaning.binding(new.names))
    if formula.word == "forall":
        return for_all(new.symbols, implies(new.condition, body)), new.has_a_guessed_size
    return there_is(new.symbols, both(new.condition, body)), new.has_a_guessed_size


def _depth(formula: Formula) -> int:
    match formula:
        case Joined(_, parts):
            return max(map(_depth, parts), default=0)
        case Quantified(_, noun, body):
            return 1 + max(map(_depth, [body, *noun.conditions]))
    return 0


def declared(
    noun: Noun, meaning: Meaning, body: Formula = NOTHING, size: Term | None = None
) -> Declaration:
    """`size` is for a vector, a matrix or a subspace whose own is not said."""
    noun = with_sets_described(noun, meaning)
    declarer = Declarer(meaning, [*nodes_in(Joined("and", [body, *noun.conditions]))], size)
    declarer.declare(noun)
    main = declarer.new.symbols[-1]
    for each in noun.companions:
        fresh = [x for x in each.subjects if not is_known(x, declarer.meaning)]
        shape = Shape(main.shape.rows, main.shape.rows if each.kind == "matrix" else None)
        for subject in fresh:
            declarer.add(subject, Sort.REAL, SCALAR if each.kind == "real" else shape)
    said = [(statement(each, declarer.meaning), each) for each in noun.conditions]
    implied = both(*declarer.implied, *declarer.ranges(noun, both(*(term for term, _ in said))))
    return replace(declarer.new, conditions=[(implied, NOTHING), *said])
