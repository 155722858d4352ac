"""Terms to normal forms."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import reduce

from flint import fmpq

from grader.proofs.kernel import monomials
from grader.proofs.kernel.elimination import combined
from grader.proofs.kernel.indices import (
    Bounds,
    Constraint,
    Linear,
    is_constant,
    linear,
    offset,
    renamed,
)
from grader.proofs.kernel.monomials import (
    CHAIN,
    COLUMN,
    HOLE_COLUMN,
    HOLE_ROW,
    NUMBER,
    PLAIN,
    ROW,
    SYMMETRIC,
    TRANSPOSED,
    UNIT,
    Atom,
    Frozen,
    Link,
    Monomial,
    Polynomial,
    Range,
    TooComplex,
    apart,
    frozen,
    joined,
    port,
    with_ports,
)
from grader.proofs.kernel.statements import inner, times
from grader.proofs.kernel.sums import MAX_TERMS, Sums
from grader.proofs.kernel.terms import (
    ONE,
    SCALAR,
    Sort,
    Symbol,
    Term,
    Unsound,
    bare,
    make,
    require,
    substituted,
)

MAX_EXPONENT = 12


class Normalizer:
    """It takes as known what `sums` does, that some matrices are `symmetric`, and `projections`."""

    def __init__(
        self, sums: Sums, symmetric: frozenset[Term], projections: Mapping[Term, Term]
    ) -> None:
        self.sums, self.symmetric = sums, symmetric
        self.projections = projections  # for a subspace, its matrix in closed form
        self._normal: dict[Term, Polynomial] = {}
        self._around: tuple[Normalizer, Symbol] | None = None  # under a sum: outside, and its index
        self._narrower: dict[tuple[Constraint, ...], Normalizer] = {(): self}

    @property
    def bounds(self) -> Bounds:
        return self.sums.bounds

    def given(self, known: Sequence[Constraint]) -> Normalizer:
        """For use under a sum or a quantifier that has these bounds. Nothing is proved in it."""
        if (key := tuple(known)) not in self._narrower:
            self._narrower[key] = Normalizer(self.sums.given(key), self.symmetric, self.projections)
        return self._narrower[key]

    def index(self, term: Term) -> Linear:
        if (form := linear(term)) is None:
            raise TooComplex
        return renamed(form, self.bounds.solved)

    def sizes(self, term: Term) -> tuple[Linear | None, ...]:
        return tuple(None if size is None else self.index(size) for size in term.shape)

    def difference(self, left: Term, right: Term) -> Polynomial:
        require(self.sizes(left) == self.sizes(right), "the shapes do not fit")
        return combined(self.normal(left), 1, self.normal(right), -1)

    def normal(self, term: Term) -> Polynomial:
        if self._around and self._around[1] not in term.free:
            return self._around[0].normal(term)
        if term not in self._normal:
            self._normal[term] = self._normalized(self.projections.get(term, term))
        return self._normal[term]

    def _normalized(self, term: Term) -> Polynomial:
        if isinstance(term.data, fmpq):
            return {UNIT: term.data} if term.data else {}
        if term.op in ("root", "reciprocal", "det", "inverse", "power"):
            self._check_argument(term)
        match term.op, term.args:
            case "symbol", _ if term.sort is Sort.INTEGER:
                return self._of(monomials.counting(self.index(term)))
            case "symbol" | "member", _:
                return self._symbol(term)
            case "named" | "projector", [inside]:
                return self.normal(inside)
            case "plus", [left, right]:
                require(self.sizes(left) == self.sizes(right), "the shapes do not fit")
                return combined(self.normal(left), 1, self.normal(right), 1)
            case "times", [left, right]:
                return self._product(left, right)
            case "transpose", [inside]:
                return self._transposed(self.normal(inside))
            case "trace", [inside] if inside.shape != SCALAR:
                terms = self.normal(inside).items()
                return self.sums.total((_contracted(each, ROW, COLUMN), c) for each, c in terms)
            case "sum", [_, low, high, body]:
                return self._sum(term.variable, self.index(low), self.index(high), body)
            case "identity", [size]:
                ports = (port(side, self.index(size)) for side in (ROW, COLUMN))
                return self._of(Atom(CHAIN, tuple(ports)))
            case "complement", [space] if space.shape.rows:
                return self.difference(make("identity", space.shape.rows), space)
            case "axis" | "weight", [*_, place]:
                return self._linked(Link(term.op, indices=(self.index(place),)), term)
            case "norm", [inside]:
                return self.normal(make("root", squared_length(inside)))
            case "power", [base, exponent] if is_constant(form := self.index(exponent)):
                return self._power(base, offset(form))
            case "root" | "reciprocal" | "det" | "inverse" | "pseudoinverse" | "range" | "power", _:
                return self._opaque(term)
        raise Unsound(f"{term.op} has no value here")

    def _of(self, atom: Atom) -> Polynomial:
        return self.sums.total([(Monomial((), (atom,)), 1)])

    def _linked(self, link: Link, term: Term) -> Polynomial:
        """The link, with a port on each side that the term has."""
        rows, columns = self.sizes(term)
        sizes = (columns, rows) if link.lie == TRANSPOSED else (rows, columns)
        link = link._replace(sizes=tuple(size for size in sizes if size is not None))
        before = [] if rows is None else [port(ROW, rows)]
        after = [] if columns is None else [port(COLUMN, columns)]
        return self._of(Atom(CHAIN if link.sizes else NUMBER, (*before, link, *after)))

    def _symbol(self, term: Term) -> Polynomial:
        symbol = term if isinstance(term, Symbol) else term.variable
        is_space = symbol.sort is Sort.SPACE
        is_plain = all(term.shape.kind) and not is_space and term not in self.symmetric
        indices = tuple(map(self.index, term.args[1:]))
        link = Link("space" if is_space else "symbol", symbol.serial, indices)
        return self._linked(link._replace(lie=PLAIN if is_plain else SYMMETRIC), term)

    def _product(self, left: Term, right: Term) -> Polynomial:
        ours, theirs = self.normal(left), self.normal(right)
        is_scaling = SCALAR in (left.shape, right.shape)
        require(is_scaling or self.sizes(left)[1] == self.sizes(right)[0], "the shapes do not fit")
        if len(ours) * len(theirs) > 4 * MAX_TERMS:
            raise TooComplex
        contracts = not is_scaling and left.shape.columns is not None

        def product(one: Monomial, other: Monomial) -> Monomial:
            one, other = apart(one, 0), apart(other, 1)
            if contracts:
                one = with_ports(one, {COLUMN: HOLE_COLUMN})
                other = with_ports(other, {ROW: HOLE_ROW})
            both = Monomial(one.ranges + other.ranges, one.atoms + other.atoms)
            return _contracted(both, HOLE_COLUMN, HOLE_ROW) if contracts else both

        return self.sums.total(
            (product(one, other), a * b) for one, a in ours.items() for other, b in theirs.items()
        )

    def _transposed(self, polynomial: Polynomial) -> Polynomial:
        swap = {ROW: COLUMN, COLUMN: ROW}
        return self.sums.total((with_ports(each, swap), c) for each, c in polynomial.items())

    def _sum(self, variable: Symbol, low: Linear, high: Linear, body: Term) -> Polynomial:
        """Over a new index, of which nothing can be known but its range."""
        sizes = (size for size in body.shape if size)
        require(all(variable not in size.free for size in sizes), "the terms differ in shape")
        fresh = variable.renewed({})
        own = Range(fresh.serial, low, high)
        inside = self.given(monomials.constraints((own,)))
        inside._around = self, fresh
        terms = inside.normal(substituted(body, {variable: fresh})).items()
        return self.sums.total((Monomial((own, *x.ranges), x.atoms), c) for x, c in terms)

    def _power(self, base: Term, exponent: int) -> Polynomial:
        if not 0 <= exponent <= MAX_EXPONENT:
            raise TooComplex
        factors = [base] * exponent
        if (norm := bare(base)).op == "norm":
            factors[: exponent // 2 * 2] = [squared_length(norm.args[0])] * (exponent // 2)
        unit = make("identity", base.shape.rows) if base.shape.rows else ONE
        return self.normal(reduce(times, factors, unit))

    def _check_argument(self, term: Term) -> None:
        rows, columns = self.sizes(term.args[0])
        if term.op in ("root", "reciprocal"):
            require(term.args[0].shape == SCALAR, "a number is needed")
        else:
            require(rows == columns, "a square matrix is needed")

    def _opaque(self, term: Term) -> Polynomial:
        """An operation that does not multiply out: only its argument is made normal."""
        op, inside = term.op, self.normal(term.args[0])
        if not inside and op in ("root", "reciprocal", "range"):
            return {}
        if op == "range" and self._is_a_projection(term.args[0]):
            return inside
        if op == "reciprocal":
            return self._reciprocal(inside)
        argument, lie = (frozen(inside), SYMMETRIC) if op == "range" else self._turned(inside)
        exponents = tuple(map(self.index, term.args[1:]))
        link = Link(op, 0, exponents, (), (argument,), SYMMETRIC if op == "det" else lie)
        return self._linked(link, term)

    def _is_a_projection(self, matrix: Term) -> bool:
        rows, columns = self.sizes(matrix)
        return rows == columns and self.normal(inner(matrix, matrix)) == self.normal(matrix)

    def _turned(self, polynomial: Polynomial) -> tuple[Frozen, int]:
        """One argument for A and Aᵀ, for an operation that commutes with transposing."""
        plain, turned = frozen(polynomial), frozen(self._transposed(polynomial))
        if plain == turned:
            return plain, SYMMETRIC
        return (plain, PLAIN) if plain < turned else (turned, TRANSPOSED)

    def _reciprocal(self, divisor: Polynomial) -> Polynomial:
        """1/(2x) is (1/2)(1/x), also where x is 0."""
        scale = 1 / divisor[min(divisor)]
        if divisor.keys() == {UNIT}:
            return {UNIT: scale}
        link = Link("reciprocal", arguments=(frozen(combined({}, 1, divisor, scale)),))
        return combined({}, 1, self._of(monomials.scalar(link)), scale)


def squared_length(term: Term) -> Term:
    """That of P x is xᵀ P x, which the closed form of a projection would not show."""
    is_projected = (plain := bare(term)).op == "times" and plain.args[0].op == "projector"
    product = inner(plain.args[1] if is_projected and plain.args[1].shape.rows else term, term)
    return product if product.shape == SCALAR else make("trace", product)


def _contracted(monomial: Monomial, one: int, other: int) -> Monomial:
    return Monomial(monomial.ranges, tuple(joined(monomial.atoms, one, other)))
