"""What the operators and functions mean between numbers, vectors, matrices and subspaces."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import TYPE_CHECKING

from flint import fmpq

from grader.notation.errors import Unreadable
from grader.proofs.kernel.statements import between, equal, for_all, implies, inner, minus, times
from grader.proofs.kernel.terms import (
    MINUS_ONE,
    ONE,
    OUTCOME,
    OUTCOMES,
    SCALAR,
    ZERO,
    Shape,
    Sort,
    Symbol,
    Term,
    bare,
    make,
    number,
    substituted,
)

if TYPE_CHECKING:
    from grader.proofs.language.meaning import Listed

_ANY_SIZE = Symbol("size", Sort.INTEGER)
IDENTITY = make("identity", _ANY_SIZE)
VECTOR, ROW, MATRIX = (True, False), (False, True), (True, True)


class IllFormed(Exception):
    """It is understood, and has no meaning."""


def described(term: Term) -> str:
    kinds = {VECTOR: "a vector", ROW: "a row vector", MATRIX: "a matrix"}
    return "a subspace" if term.sort is Sort.SPACE else kinds.get(term.shape.kind, "a number")


def of_kind(term: Term, *kinds: tuple[bool, bool]) -> Term:
    if term.sort is Sort.SPACE or term.shape.kind not in kinds:
        wanted = described(Symbol("", Sort.REAL, Shape(*(ONE if x else None for x in kinds[0]))))
        raise IllFormed(f"{described(term)} stands where {wanted} is needed")
    return term


def array(term: Term) -> Term:
    return of_kind(term, SCALAR.kind, VECTOR, ROW, MATRIX)


def sized(term: Term, size: Term | None) -> Term:
    """With any `I` whose size is still open made that large."""
    return substituted(term, {_ANY_SIZE: size}) if size else term


def settled(term: Term, dimensions: Sequence[Term]) -> Term:
    if _ANY_SIZE in term.free and len(dimensions) != 1:
        raise Unreadable("the size of I is not clear here; write I_n")
    return sized(term, dimensions[0]) if _ANY_SIZE in term.free else term


def zero(shape: Shape) -> Term:
    """0 times an array of that shape."""
    column, row = (size and make("axis", size, ZERO) for size in shape)
    return times(ZERO, *filter(None, [column, row and make("transpose", row)]))


def alike(left: Term, right: Term) -> tuple[Term, Term]:
    """The two in one shape, to be added or compared. 0 and I take the other's."""
    left, right = _beside(left, right), _beside(right, left)
    if described(left) != described(right):
        raise IllFormed(f"{described(left)} and {described(right)} do not have the same shape")
    return left, right


def _beside(term: Term, other: Term) -> Term:
    if term is ZERO and other.shape != SCALAR:
        return make("range", zero(other.shape)) if other.sort is Sort.SPACE else zero(other.shape)
    return sized(term, other.shape.rows or other.shape.columns)


def signed(sign: str, term: Term) -> Term:
    if sign not in ("+", "-"):
        raise Unreadable(f"‘{sign}’ stands for two values; write each")
    if sign == "-" and isinstance(term.data, fmpq):
        return number(-term.data)
    return term if sign == "+" else times(MINUS_ONE, array(term))


def added(left: Term, right: Term) -> Term:
    left, right = alike(left, right)
    if left.sort is Sort.SPACE:
        return make("range", make("plus", projector(left), projector(right)))
    return make("plus", left, right)


def transposed(term: Term) -> Term:
    return make("transpose", array(term))


def multiplied(factors: Sequence[tuple[str, Term]]) -> Term:
    """A row, and what follows up to a vector, make a number wherever they stand."""
    done: list[Term] = []
    for operator, term in factors:
        term = reciprocal(term) if operator == "/" else array(term)
        if operator == "*" and done and done[-1].shape.kind == term.shape.kind == VECTOR:
            done[-1] = make("transpose", done[-1])
        done.append(term)
        while len(done) > 1 and done[-2].shape.kind != VECTOR and _fit(done[-2], done[-1]):
            done[-2:] = [_times(*done[-2:])]
    product = done.pop()
    for term in reversed(done):
        if not _fit(term, product):
            raise IllFormed(f"{described(term)} cannot multiply {described(product)}")
        product = _times(term, product)
    return product


def _fit(left: Term, right: Term) -> bool:
    return SCALAR in (left.shape, right.shape) or left.shape.kind[1] == right.shape.kind[0]


def _times(left: Term, right: Term) -> Term:
    if left is ONE:
        return right
    return times(sized(left, right.shape.rows), sized(right, left.shape.columns))


def reciprocal(term: Term) -> Term:
    if term.shape != SCALAR:
        raise IllFormed(f"nothing can be divided by {described(term)}")
    if term.op == "times" and term.args[0].shape == SCALAR:
        return times(*map(reciprocal, term.args))
    return make("reciprocal", term)


def raised(base: Term, exponent: Term) -> Term:
    if array(base).shape.kind in (VECTOR, ROW):
        raise IllFormed("a vector has no powers")
    if isinstance(exponent.data, fmpq) and exponent.data < 0:
        inverse = reciprocal(base) if base.shape == SCALAR else make("inverse", base)
        return inverse if exponent is MINUS_ONE else make("power", inverse, number(-exponent.data))
    return make("power", base, exponent)


def space(term: Term) -> Term:
    if term.sort is not Sort.SPACE:
        raise IllFormed(f"{described(term)} stands where a subspace is needed")
    return term


def projector(term: Term) -> Term:
    return make("projector", space(term))


def complement(term: Term) -> Term:
    return make("complement", span_of(term))


def span_of(term: Term) -> Term:
    """A subspace itself, or the line of a vector."""
    is_vector = term.shape.kind == VECTOR
    return make("range", times(term, make("transpose", term))) if is_vector else space(term)


def whole_space(size: Term) -> Term:
    return make("complement", make("range", zero(Shape(size, size))))


def span(vectors: Sequence[Listed]) -> Term:
    squares = (x.total(times(of_kind(x.term, VECTOR), make("transpose", x.term))) for x in vectors)
    return make("range", reduce(added, squares))


def _by_place(items: Sequence[Listed]) -> tuple[Listed, Term]:
    """A family that is counted from 1, and the axis for each of its members."""
    if len(items) != 1 or items[0].variable is None or items[0].span[0] is not ONE:
        raise Unreadable("list the entries as a family, from 1: v_1, ..., v_n")
    return items[0], make("axis", items[0].span[1], items[0].variable)


def from_columns(columns: Sequence[Listed]) -> Term:
    family, axis = _by_place(columns)
    return family.total(times(of_kind(family.term, VECTOR), make("transpose", axis)))


def diagonal(entries: Sequence[Listed]) -> Term:
    family, axis = _by_place(entries)
    return family.total(times(of_kind(family.term, SCALAR.kind), axis, make("transpose", axis)))


def standard(letter: str, below: Term, dimensions: Sequence[Term]) -> Term:
    """P_H, I_n or e_j."""
    if letter == "P":
        return projector(span_of(below))
    if below.sort is not Sort.INTEGER:
        raise IllFormed(f"the subscript of {letter} is no integer")
    return make("identity", below) if letter == "I" else make("axis", _ANY_SIZE, below)


def entry(term: Term, indices: Sequence[Term]) -> Term:
    sizes = [size for size in term.shape if size]
    if len(sizes) != len(indices) or term.sort is Sort.SPACE:
        raise Unreadable(f"it is not clear what this subscript picks from {described(term)}")
    first, *second = (make("axis", size, index) for size, index in zip(sizes, indices, strict=True))
    return times(inner(first, term), *second)


def expectation(term: Term) -> Term:
    return make("sum", OUTCOME, ONE, OUTCOMES, times(make("weight", OUTCOME), array(term)))


def covariance(one: Term, other: Term) -> Term:
    ours, theirs = (minus(of_kind(x, SCALAR.kind, VECTOR), expectation(x)) for x in (one, other))
    if one is other and one.shape == SCALAR:
        return expectation(make("power", ours, number(2)))
    return expectation(times(ours, make("transpose", theirs)))


def surely(relation: Term) -> Term:
    """A relation between random things holds for every outcome."""
    if OUTCOME not in relation.free:
        return relation
    if relation.op == "!=":
        raise Unreadable("‘≠’ between random things has several meanings")
    return for_all([OUTCOME], implies(between(ONE, OUTCOME, OUTCOMES), relation))


def applied(function: str, arguments: Sequence[Term], dimensions: Sequence[Term]) -> Term:
    match function, arguments:
        case "inner", [u, v]:
            return inner(*(of_kind(x, VECTOR) for x in alike(u, v)))
        case "abs" | "norm", [x] if x.shape.kind != MATRIX:
            return make("norm", x)
        case "frobenius", [x]:
            return make("norm", array(x))
        case "sqrt", [x] if x.shape == SCALAR:
            return make("root", x)
        case "tr" | "det", [x] if x.shape == SCALAR:
            return x
        case "tr" | "det", [x]:
            return make(
                "det" if function == "det" else "trace", settled(of_kind(x, MATRIX), dimensions)
            )
        case "E", [x]:
            return expectation(x)
        case "Var" | "Cov", [x] | [x, _]:
            return covariance(x, arguments[-1])
        case "dim", [x]:
            return ZERO if x is ZERO else make("trace", projector(x))
        case "col", [x]:
            return make("range", of_kind(x, MATRIX))
        case "null", [x]:
            return make("complement", make("range", transposed(of_kind(x, MATRIX, ROW))))
        case "pinv", [x]:
            return make("pseudoinverse", of_kind(x, MATRIX))
        case "rank", [x]:
            return make("trace", projector(make("range", of_kind(x, MATRIX))))
        case "cap", [one, other]:
            return complement(added(*map(complement, alike(space(one), other))))
        case "proj", [where, x]:
            return times(projector(span_of(where)), of_kind(x, VECTOR))
    raise Unreadable(f"‘{function}’ is not known with these arguments")


def related(left: Term, sign: str, right: Term) -> Term:
    if sign in ("in", "notin"):
        left = of_kind(_beside(left, make("axis", right.shape.rows or ONE, ONE)), VECTOR)
        image = zero(left.shape) if right is ZERO else times(projector(right), left)
        return surely(make("=" if sign == "in" else "!=", image, left))
    if sign == "perp":
        return perpendicular(left, right)
    left, right = alike(left, right)
    if sign in (">", ">=", "supset"):
        return related(right, {">": "<", ">=": "<=", "supset": "subset"}[sign], left)
    if sign == "subset":
        return make(
            "named", equal(times(projector(right), projector(left)), projector(left)), data="⊂"
        )
    if sign in ("<", "<=") and left.shape != SCALAR:
        if left.shape.kind == MATRIX:
            raise Unreadable(f"‘{sign}’ between matrices or subspaces has several meanings")
        raise IllFormed("vectors have no order")
    return surely(make(sign, left, right))


def perpendicular(one: Term, other: Term) -> Term:
    sides = [projector(x) if x.sort is Sort.SPACE else of_kind(x, VECTOR) for x in (one, other)]
    return related(inner(*sides), "=", ZERO)


def is_zero(term: Term) -> bool:
    term = bare(term)
    return term is ZERO or (term.op in ("times", "range") and is_zero(term.args[0]))
