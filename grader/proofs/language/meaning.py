"""Expressions to terms: each name is looked up, and each shape worked out."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from itertools import chain, pairwise

from flint import fmpq

from grader.notation.errors import TooLarge, Unreadable
from grader.notation.spellings import GREEK
from grader.notation.tree import Call, Group, Name, Node, Number, Postfix, Power, Product, Sum, walk
from grader.notation.typeset import to_text
from grader.proofs.kernel.terms import ONE, SCALAR, Sort, Symbol, Term, make, number, subterms
from grader.proofs.language import functions
from grader.proofs.language import operations as ops
from grader.proofs.language.families import (
    ZERO_SPACE,
    indices_in,
    is_a_family,
    key_of,
    run_in,
    summed_indices,
    varying,
    with_families,
)
from grader.proofs.language.names import Entry, IllFormed, Listed, Undeclared
from grader.proofs.language.summing import summation
from grader.proofs.language.vocabulary import DOTS, OPTIMA, REALS

MAX_SIZE, MAX_DEPTH, MAX_OPERANDS = 4_000, 100, 40
_DUMMY = Name("·")


class Meaning:
    def __init__(self, names: Mapping[str, Entry]) -> None:
        self.names = names

    def binding(self, names: Mapping[str, Entry]) -> Meaning:
        new = {name: entry.hiding(self.names.get(name)) for name, entry in names.items()}
        return Meaning({**self.names, **new})

    def family(self, stem: str) -> Entry | None:
        entry = self.names.get(stem)
        return entry and entry.either(is_a_family=True)

    @property
    def dimensions(self) -> list[Term]:
        sizes = (size for entry in self.names.values() for size in entry.term.shape[::-1])
        return [size for size in dict.fromkeys(sizes) if size is not None]

    @property
    def only_dimension(self) -> Term | None:
        return self.dimensions[0] if len(self.dimensions) == 1 else None

    def __call__(self, node: Node) -> Term:
        if (term := self._term(node)).size > MAX_SIZE or term.depth > MAX_DEPTH:
            raise TooLarge("this is too large once its names are written out")
        return term

    def _term(self, node: Node) -> Term:
        match node:
            case Number(text) if len(text) < 30:
                return number(fmpq(*Fraction(text).as_integer_ratio()))
            case Name(name):
                return self.name(name)
            case Sum(parts) | Product(parts) if len(parts) > MAX_OPERANDS:
                raise TooLarge(f"more than {MAX_OPERANDS} terms or factors stand in a row")
            case Sum(terms):
                return self.sum(terms)
            case Product(factors):
                return self.product(factors)
            case Postfix(operand):
                return ops.transposed(self(operand))
            case Power(base, exponent):
                return self.power(base, exponent)
            case Group("[" | "{", [[inside]]) if not is_a_family(inside):
                return self(inside)
            case Group("[", [[*columns]]):
                return functions.from_columns(self.listed(columns))
            case Call("_", [Name(stem), below]):
                return self.subscripted(node, stem, below)
            case Call("_", [whole, below]):
                return functions.entry(self(whole), [*map(self.index, indices_in(below))])
            case Call("sum", [*limits, body]):
                return summation(self, limits, body)
            case Call(word, [limit, _]) if word in OPTIMA and isinstance(limit, Group):
                raise Unreadable(f"{word} is read only as a whole side of a relation")
            case Call("span" | "diag" as function, items):
                return (functions.span if function == "span" else functions.diagonal)(
                    self.listed(items)
                )
            case Call(function, arguments):
                return functions.applied(function, [*map(self, arguments)], self.dimensions)
        raise Unreadable(f"‘{to_text(node)[:60]}’ has no reading in a proof")

    def name(self, name: str) -> Term:
        if entry := self.names.get(name):
            if entry.definition:
                raise Unreadable(f"{to_text(Name(name))} is a set, which is read only after ∈")
            if single := entry.either(is_a_family=False):
                return single.term
            raise Undeclared(name)
        if name == "I":
            return ops.IDENTITY
        if name in (DOTS, REALS, "pi"):
            raise Unreadable(f"‘{name}’ has no reading here")
        stem, _, accent = name.partition("_")
        if name == "O" or (accent and stem in self.names) or (len(stem) > 1 and stem not in GREEK):
            raise Unreadable(f"it is not clear what {to_text(Name(name))} stands for; define it")
        raise Undeclared(name)

    def index(self, node: Node) -> Term:
        if (term := self(node)).sort is not Sort.INTEGER:
            if any(x.op == "power" and x.args[0].sort is Sort.INTEGER for x in subterms(term)):
                raise Unreadable("a power is not read as an index, a size or an exponent")
            raise IllFormed(f"{to_text(node)} stands where an integer is needed")
        return term

    def subscripted(self, node: Node, stem: str, below: Node) -> Term:
        if (key := key_of(node)) in self.names:
            return self.name(key)
        if family := self.family(stem):
            return make("member", family.term, self.index(below))
        if entry := self._whole(stem, below):
            return functions.entry(entry.term, [*map(self.index, indices_in(below))])
        if stem in ("P", "I", "e"):
            return functions.standard(stem, self(below))
        if stem == "delta":
            raise Unreadable("δ is read only as δ_{ij}, and outside any sum")
        if f"{stem}_" in self.names:
            raise Unreadable(f"{to_text(node)} is a set, which is read only after ∈")
        raise Undeclared(key if below == Number("0") else stem)

    def _whole(self, stem: str, below: Node) -> Entry | None:
        """The array that a subscript picks from: `a_{ij}` may be an entry of A."""
        is_a_pair = bool(indices_in(below)[1:])
        entry = self.names.get(stem) or self.names.get(stem.upper() if is_a_pair else "")
        is_a_projector = stem == "P" and not is_a_pair
        return None if is_a_projector else entry

    def sum(self, terms: Sequence[tuple[str, Node]]) -> Term:
        nodes = [node for _, node in terms]
        if ("-", ZERO_SPACE) in terms:
            raise Unreadable("a set without 0 is not read; say that the vector is nonzero")
        if Name(DOTS) in nodes[1:-1]:
            start, end = run_in(nodes)
            if len({sign for sign, _ in terms[start : end + 1]}) > 1:
                raise Unreadable("the signs around ‘…’ must be alike")
            (run,) = self.listed(nodes[start : end + 1])
            parts = [*self._signed(terms[:start]), ops.signed(terms[end][0], run.total(run.term))]
            return reduce(
                ops.added, parts + [self.sum(rest) for rest in [terms[end + 1 :]] if rest]
            )
        try:
            return reduce(ops.added, self._signed(terms))
        except Undeclared as missing:
            if missing.name not in _summed_in(nodes):
                raise
            cause = f"{missing.name} is used after its sum has ended, at the first + or -"
            raise IllFormed(f"{cause}; put the whole summand in brackets") from None

    def _signed(self, terms: Sequence[tuple[str, Node]]) -> list[Term]:
        return [ops.signed(sign, self(node)) for sign, node in terms]

    def product(self, factors: Sequence[tuple[str, Node]]) -> Term:
        match factors:
            case [(_, Name(line)), ("" | "*", vector)] if line == REALS:
                return functions.span([Listed(self(vector))])
        terms = [(operator, self(node)) for operator, node in factors]
        if any(term.sort is Sort.SPACE for _, term in terms):
            raise Unreadable("a subspace is not read as a factor; P_H projects onto H")
        for (operator, divisor), (following, term) in pairwise(terms):
            could_go_on = divisor.shape != SCALAR or (term.shape == SCALAR and term.op != "sum")
            if operator == "/" and not following and could_go_on:
                raise Unreadable("it is not clear where this divisor ends; put it in brackets")
        return ops.multiplied(terms)

    def power(self, base: Node, exponent: Node) -> Term:
        if base == Name(REALS) or (base == Name("R") and "R" not in self.names):
            return functions.whole_space(self.index(exponent))
        if exponent == Name("perp"):
            return ops.complement(self(base))
        if exponent == Sum([("-", Name("T"))]):
            return ops.transposed(ops.raised(self(base), number(-1)))
        if exponent in (Number("0.5"), Product([("", Number("1")), ("/", Number("2"))])):
            return functions.applied("sqrt", [self(base)], [])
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
                case Call("_", [Name(stem), below]) if Name(index) in (pair := indices_in(below)):
                    if entry := self.family(stem) or self._whole(stem, below):
                        size = entry.term.shape[pair.index(Name(index))]
                        key = stem if stem in self.names else stem.upper()
                        spans[key] = entry.span or ((ONE, size) if size else ())
        return next((spans[name] for name in reversed([*self.names]) if spans.get(name)), ())


def _summed_in(terms: Sequence[Node]) -> set[str]:
    return {name for term in terms[:-1] for node in walk(term) for name in summed_indices(node)}
