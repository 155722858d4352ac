"""Terms and statements, with symbolic shapes. Equal ones are the same object."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from itertools import count
from typing import NamedTuple
from weakref import WeakValueDictionary

from flint import fmpq

RELATIONS = ("=", "!=", "<", "<=")
# Their first argument is a variable, which the last may use.
BINDERS = ("sum", "family", "orthonormal", "forall", "exists")
_STATEMENTS = {*RELATIONS, "and", "or", "implies", "orthonormal", "forall", "exists"}
_SCALARS = {"number", "trace", "norm", "det", "root", "reciprocal", "weight"}


class Sort(Enum):
    INTEGER = auto()
    REAL = auto()  # a number, a vector or a matrix
    SPACE = auto()  # a subspace, which is the matrix that projects onto it
    STATEMENT = auto()


class Shape(NamedTuple):
    """A vector has no columns, and a number neither rows nor columns."""

    rows: Term | None = None
    columns: Term | None = None

    @property
    def kind(self) -> tuple[bool, bool]:
        return self.rows is not None, self.columns is not None


SCALAR = Shape()


class Unsound(Exception):
    """The kernel was asked for something that does not follow, or has no meaning."""


def require(condition: object, cause: str) -> None:
    if not condition:
        raise Unsound(cause)


class Term:
    __slots__ = ("__weakref__", "args", "data", "depth", "free", "op", "shape", "size", "sort")
    op: str
    args: tuple[Term, ...]
    data: fmpq | str | None  # a number's value, or the name of a definition
    shape: Shape
    sort: Sort
    free: frozenset[Symbol]
    size: int  # with every shared part written out
    depth: int

    @property
    def variable(self) -> Symbol:
        assert isinstance(self.args[0], Symbol)
        return self.args[0]

    def __repr__(self) -> str:
        return f"{self.op}{list(self.args)}" if self.data is None else str(self.data)


class Symbol(Term):
    """Each declaration makes a new one. With a `span`, it is a family over those indices."""

    __slots__ = ("name", "serial", "span")
    _serials = count(1)

    def __init__(
        self, name: str, sort: Sort, shape: Shape = SCALAR, span: tuple[Term, ...] = ()
    ) -> None:
        self.op, self.args, self.data, self.size, self.depth = "symbol", (), name, 1, 1
        self.name, self.sort, self.shape, self.span = name, sort, shape, span
        self.serial = next(self._serials)
        self.free = frozenset([self]).union(*(size.free for size in self.sizes))

    @property
    def sizes(self) -> list[Term]:
        return [size for size in (*self.shape, *self.span) if size is not None]

    def renewed(self, values: Values) -> Symbol:
        shape = Shape(*(size and substituted(size, values) for size in self.shape))
        return Symbol(self.name, self.sort, shape, tuple(substituted(x, values) for x in self.span))


Values = Mapping[Symbol, Term]
_MADE: WeakValueDictionary[object, Term] = WeakValueDictionary()


def make(op: str, *args: Term, data: fmpq | str | None = None) -> Term:
    """`family(j, term)` stands for a family, and `member` picks from it."""
    if op == "member" and args[0].op == "family":
        return substituted(args[0].args[1], {args[0].variable: args[1]})
    if (term := _MADE.get(key := (op, args, data if data is None else str(data)))) is not None:
        return term
    require(op != "projector" or args[0].sort is Sort.SPACE, "only a subspace has a projector")
    term = Term()
    term.op, term.args, term.data = op, args, data
    term.shape, term.sort = _shape(op, args), _sort(op, args, data)
    term.size = 1 + sum(arg.size for arg in args)
    term.depth = 1 + max((arg.depth for arg in args), default=0)
    free = [arg.free for arg in args]
    if op in BINDERS:
        free[0], free[-1] = free[0] - {args[0]}, free[-1] - {args[0]}
    term.free = frozenset[Symbol]().union(*free)
    _MADE[key] = term
    return term


def _shape(op: str, args: tuple[Term, ...]) -> Shape:
    """Sizes are compared where the bounds on them are known, in `normal`."""
    if op in _STATEMENTS or op in _SCALARS:
        return SCALAR
    match op, args:
        case "times", [left, right] if SCALAR in (left.shape, right.shape):
            return right.shape if left.shape == SCALAR else left.shape
        case "times", [left, right]:
            return Shape(left.shape.rows, right.shape.columns)
        case "transpose" | "pseudoinverse", [inside]:
            return Shape(inside.shape.columns, inside.shape.rows)
        case "identity", [size]:
            return Shape(size, size)
        case "axis", [size, _]:
            return Shape(size)
        case "range", [inside]:
            return Shape(inside.shape.rows, inside.shape.rows)
    return args[-1 if op in ("sum", "family") else 0].shape


def _sort(op: str, args: tuple[Term, ...], data: fmpq | str | None) -> Sort:
    if op in _STATEMENTS:
        return Sort.STATEMENT
    if op == "named":
        return args[0].sort
    if op == "range" or (op == "complement" and args[0].sort is Sort.SPACE):
        return Sort.SPACE
    is_whole = op in ("plus", "times") and all(arg.sort is Sort.INTEGER for arg in args)
    return Sort.INTEGER if is_whole or (isinstance(data, fmpq) and data.q == 1) else Sort.REAL


def substituted(term: Term, values: Values) -> Term:
    """A bound variable is renewed whenever anything is put under it, so none is captured."""
    if term.free.isdisjoint(values):
        return term
    if isinstance(term, Symbol):
        require(term in values, "the shape of a symbol cannot change")
        return values[term]
    if term.op in BINDERS:
        fresh = term.variable.renewed(values)
        bounds = (substituted(bound, values) for bound in term.args[1:-1])
        body = substituted(term.args[-1], {**values, term.variable: fresh})
        return make(term.op, fresh, *bounds, body)
    return make(term.op, *(substituted(arg, values) for arg in term.args), data=term.data)


def is_alike(one: Term, other: Term) -> bool:
    """Whether they differ only in the names of bound variables."""
    if one is other:
        return True
    if isinstance(one, Symbol) or (one.op, one.data) != (other.op, other.data):
        return False
    if one.op in BINDERS:
        return _bind_alike(one, other)
    return len(one.args) == len(other.args) and all(map(is_alike, one.args, other.args))


def _bind_alike(one: Term, other: Term) -> bool:
    ours, theirs = one.variable, other.variable
    if (ours.sort, ours.shape, ours.span) != (theirs.sort, theirs.shape, theirs.span):
        return False
    fresh = ours.renewed({})
    bodies = (substituted(each.args[-1], {each.variable: fresh}) for each in (one, other))
    return all(map(is_alike, one.args[1:-1], other.args[1:-1])) and is_alike(*bodies)


def subterms(term: Term) -> Iterator[Term]:
    yield term
    for arg in term.args:
        yield from subterms(arg)


def bare(term: Term) -> Term:
    """What a defined name stands for."""
    return bare(term.args[0]) if term.op == "named" else term


def number(value: int | fmpq) -> Term:
    return make("number", data=fmpq(value))


ZERO, ONE, MINUS_ONE = number(0), number(1), number(-1)

# A random variable is a family over the outcomes, each of which has a weight. Any moments that
# a distribution has, a finite one has too, so what holds for all of these holds in general.
OUTCOMES, OUTCOME = Symbol("outcomes", Sort.INTEGER), Symbol("omega", Sort.INTEGER)
