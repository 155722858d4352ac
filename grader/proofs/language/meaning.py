"""Expressions to terms: each name is looked up, and each shape worked out."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from itertools import chain, pairwise
from typing import NamedTuple

from flint import fmpq

from grader.notation.errors import TooLarge, Unreadable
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
    walk,
)
from grader.notation.typeset import to_text
from grader.proofs.kernel.statements import between, for_all, implies, minus
from grader.proofs.kernel.terms import ONE, SCALAR, Sort, Symbol, Term, make, number
from grader.proofs.language import operations as ops
from grader.proofs.language.operations import IllFormed
from grader.proofs.language.syntax import varying, with_families
from grader.proofs.language.vocabulary import DOTS, REALS

MAX_SIZE = 4_000
_DUMMY = Name("·")


class Undeclared(IllFormed):
    def __init__(self, name: str) -> None:
        super().__init__(f"{to_text(Name(name))} has not been introduced")
        self.name = name


class Entry(NamedTuple):
    """What a name stands for. A family has the `span` of its indices."""

    term: Term
    span: tuple[Term, ...] = ()

    def as_a_whole(self) -> Term:
        """A term that has a meaning just when the definition does."""
        index, *body = self.term.args
        return make("sum", index, *self.span, *body) if self.span else index


class Listed(NamedTuple):
    """One term, or one for each index in a span."""

    term: Term
    variable: Symbol | None = None
    span: tuple[Term, ...] = (ONE, ONE)

    def each(self, say: Callable[[Term], Term]) -> Term:
        if self.variable is None:
            return say(self.term)
        inside = between(self.span[0], self.variable, self.span[1])
        return for_all([self.variable], implies(inside, say(self.term)))

    def total(self, of: Term) -> Term:
        return make("sum", self.variable, *self.span, of) if self.variable else of


def key_of(node: Node) -> str:
    """`w_0` and `S_n` can be names of their own."""
    match node:
        case Call("_", [Name(stem), Number(below) | Name(below)]):
            return f"{stem}_{below}"
    return node.name if isinstance(node, Name) else to_text(node)


class Meaning:
    def __init__(self, names: Mapping[str, Entry]) -> None:
        self.names = names

    def binding(self, names: Mapping[str, Entry]) -> Meaning:
        return Meaning({**self.names, **names})

    @property
    def dimensions(self) -> list[Term]:
        sizes = (size for entry in self.names.values() for size in entry.term.shape[::-1])
        return [size for size in dict.fromkeys(sizes) if size is not None]

    @property
    def only_dimension(self) -> Term | None:
        return self.dimensions[0] if len(self.dimensions) == 1 else None

    def __call__(self, node: Node) -> Term:
        if (term := self._term(node)).size > MAX_SIZE:
            raise TooLarge("this is too large once its names are written out")
        return term

    def _term(self, node: Node) -> Term:
        match node:
            case Number(text) if len(text) < 30:
                return number(fmpq(*Fraction(text).as_integer_ratio()))
            case Name(name):
                return self.name(name)
            case Sum(terms):
                return self.sum(terms)
            case Product(factors):
                return self.product(factors)
            case Postfix(operand):
                return ops.transposed(self(operand))
            case Power(base, exponent):
                return self.power(base, exponent)
            case Group("[", [[inside]]):
                return self(inside)
            case Group("[", [[*columns]]):
                return ops.from_columns(self.listed(columns))
            case Call("_", [Name(stem), below]):
                return self.subscripted(node, stem, below)
            case Call("sum", [*limits, body]):
                return self.summation(limits, body)
            case Call("span" | "diag" as function, items):
                return (ops.span if function == "span" else ops.diagonal)(self.listed(items))
            case Call(function, arguments):
                return ops.applied(function, [*map(self, arguments)], self.dimensions)
        raise Unreadable(f"‘{to_text(node)[:60]}’ has no reading in a proof")

    def name(self, name: str) -> Term:
        if entry := self.names.get(name):
            if entry.span:
                raise IllFormed(f"{to_text(Name(name))} is a family, and needs an index")
            return entry.term
        if name == "I":
            return ops.IDENTITY
        if name in (DOTS, REALS, "pi"):
            raise Unreadable(f"‘{name}’ has no reading here")
        raise Undeclared(name)

    def index(self, node: Node) -> Term:
        if (term := self(node)).sort is not Sort.INTEGER:
            raise IllFormed(f"{to_text(node)} is no integer")
        return term

    def subscripted(self, node: Node, stem: str, below: Node) -> Term:
        if (key := key_of(node)) in self.names:
            return self.name(key)
        entry = self.names.get(stem) or self.names.get(stem.upper() if _is_a_pair(below) else "")
        if entry is None and stem in ("P", "I", "e"):
            return ops.standard(stem, self(below), self.dimensions)
        if entry is None:
            raise Undeclared(key if isinstance(below, Number) and below.text == "0" else stem)
        if entry.span:
            return make("member", entry.term, self.index(below))
        return ops.entry(entry.term, [*map(self.index, _is_a_pair(below) or [below])])

    def sum(self, terms: Sequence[tuple[str, Node]]) -> Term:
        nodes = [node for _, node in terms]
        if Name(DOTS) in nodes[1:-1]:
            end = nodes.index(Name(DOTS)) + 1
            start = next((k for k in range(end - 1) if varying(nodes[k], nodes[end], _DUMMY)), 0)
            if len({sign for sign, _ in terms[start : end + 1]}) > 1:
                raise Unreadable("the signs around ‘…’ must be alike")
            (run,) = self.listed(nodes[start : end + 1])
            parts = [*self._signed(terms[:start]), ops.signed(terms[end][0], run.total(run.term))]
            return reduce(ops.added, [*parts, *self._signed(terms[end + 1 :])])
        return reduce(ops.added, self._signed(terms))

    def _signed(self, terms: Sequence[tuple[str, Node]]) -> list[Term]:
        return [ops.signed(sign, self(node)) for sign, node in terms]

    def product(self, factors: Sequence[tuple[str, Node]]) -> Term:
        match factors:
            case [(_, Name(line)), ("", vector)] if line == REALS:
                return ops.span([Listed(self(vector))])
        terms = [(operator, self(node)) for operator, node in factors]
        for (operator, _), (following, term) in pairwise(terms):
            if operator == "/" and not following and term.shape == SCALAR:
                raise Unreadable("it is not clear where this divisor ends; put it in brackets")
        return ops.multiplied(terms)

    def power(self, base: Node, exponent: Node) -> Term:
        if base in (Name(REALS), Name("R")) and "R" not in self.names:
            return ops.whole_space(self.index(exponent))
        if exponent == Name("perp"):
            return ops.complement(self(base))
        if exponent == Sum([("-", Name("T"))]):
            return ops.transposed(ops.raised(self(base), number(-1)))
        if exponent in (Number("0.5"), Product([("", Number("1")), ("/", Number("2"))])):
            return ops.applied("sqrt", [self(base)], [])
        if (power := self(exponent)).sort is not Sort.INTEGER:
            raise Unreadable("only whole powers and square roots are known")
        return ops.raised(self(base), power)

    def listed(self, items: Sequence[Node]) -> list[Listed]:
        match items:
            case [Group("{" | "(", [[*inside]])]:
                items = inside
        return [self._listed(item) for item in with_families(list(items))]

    def _listed(self, item: Node) -> Listed:
        index = Symbol("j", Sort.INTEGER)
        match item:
            case Call(name, [first, last]) if name == DOTS:
                if (general := varying(first, last, _DUMMY)) is None:
                    raise Unreadable("it is not clear what ‘…’ stands for")
                term = self.binding({_DUMMY.name: Entry(index)})(general[0])
                return Listed(term, index, (self.index(general[1]), self.index(general[2])))
        return Listed(self(item))

    def span_of(self, index: str, nodes: Iterable[Node]) -> tuple[Term, ...]:
        """Those of the family that the index picks from. The last declared is the narrowest."""
        spans: dict[str, tuple[Term, ...]] = {}
        for node in chain(*map(walk, nodes)):
            match node:
                case Call("_", [Name(stem), below]) if Name(index) in (
                    pair := _is_a_pair(below) or [below]
                ):
                    stem = stem if stem in self.names else stem.upper()
                    if entry := self.names.get(stem):
                        size = entry.term.shape[pair.index(Name(index))]
                        spans[stem] = entry.span or ((ONE, size) if size else ())
        return next((spans[name] for name in reversed([*self.names]) if spans.get(name)), ())

    def summation(self, limits: Sequence[Node], body: Node) -> Term:
        if not limits:
            below = (x.arguments[1] for x in walk(body) if isinstance(x, Call) and x.name == "_")
            free = {x.name: x for x in below if isinstance(x, Name) and x.name not in self.names}
            if len(free) != 1:
                raise Unreadable("say over which index this sum runs")
            limits = [*free.values()]
        match limits:
            case [Group(_, [[Name() as first, *rest]]), *upper]:  # sum_{i,j=1}^n
                last = rest[-1]
                own = (
                    Relation([first, *last.sides[1:]], last.signs)
                    if isinstance(last, Relation)
                    else first
                )
                others = Group("{", [rest]) if len(rest) > 1 else last
                return self.summation([own, *upper], Call("sum", [others, *upper, body]))
            case [Relation([Name(letter), skipped], ["!="])]:
                term = self.binding({letter: Entry(self.index(skipped))})(body)
                return minus(self.summation([Name(letter)], body), term)
        name, low, high = self.range_of(limits, body)
        index = Symbol(name, Sort.INTEGER)
        return make("sum", index, low, high, ops.array(self.binding({name: Entry(index)})(body)))

    def range_of(self, limits: Sequence[Node], body: Node) -> tuple[str, Term, Term]:
        """A sum's index and its ends. One that is not said is the family's."""
        name, low, high = self._range(limits)
        span = self.span_of(name, [body])
        if high is None and not span:
            raise Unreadable(f"say where the sum over {name} ends")
        return name, low or (span[0] if span else ONE), high or span[1]

    def _range(self, limits: Sequence[Node]) -> tuple[str, Term | None, Term | None]:
        def bound(node: Node, sign: str, step: int) -> Term:
            strict = sign in ("<", ">")
            return make("plus", self.index(node), number(step)) if strict else self.index(node)

        upper = self.index(limits[1]) if limits[1:] else None
        match limits[0]:
            case Name(name):
                return name, None, upper
            case Relation([Name(name), low], ["=" | ">=" | ">" as sign]):
                return name, bound(low, sign, 1), upper
            case Relation([Name(name), high], ["<=" | "<" as sign]) if not upper:
                return name, None, bound(high, sign, -1)
            case Relation([low, Name(name), high], ["<=" | "<" as first, "<=" | "<" as second]):
                return name, bound(low, first, 1), bound(high, second, -1)
        raise Unreadable(f"‘{to_text(limits[0])}’ is no range for a sum")


def _is_a_pair(below: Node) -> list[Node]:
    """The two indices of `A_{ij}` or `A_{i,j}`, if there are two."""
    match below:
        case Product([(_, Name() as i), ("", Name() as j)]) | Group(_, [[i, j]]):
            return [i, j]
    return []
