"""What the operators and relations mean between numbers, vectors, matrices and subspaces."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from flint import fmpq

from grader.notation.errors import Unreadable
from grader.proofs.kernel.statements import between, equal, for_all, implies, inner, times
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
from grader.proofs.language.names import IllFormed

ANY_SIZE = Symbol("size", Sort.INTEGER)
IDENTITY = make("identity", ANY_SIZE)
VECTOR, ROW, MATRIX = (True, False), (False, True), (True, True)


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
    return substituted(term, {ANY_SIZE: size}) if size else term


def settled(term: Term, dimensions: Sequence[Term]) -> Term:
    if ANY_SIZE in term.free and len(dimensions) != 1:
        raise Unreadable("the size of I is not clear here; write I_n")
    return sized(term, dimensions[0]) if ANY_SIZE in term.free else term


def zero(shape: Shape) -> Term:
    """0 times an array of that shape."""
    column, row = (size and make("axis", size, ZERO) for size in shape)
    return times(ZERO, *filter(None, [column, row and make("transpose", row)]))


def alike(left: Term, right: Term) -> tuple[Term, Term]:
    """The two in one shape, to be added or compared. 0 and I take the other's."""
    left, right = _beside(left, right), _beside(right, left)
    if described(left) != described(right):
        raise IllFormed(f"{described(left)} cannot be added to or compared with {described(right)}")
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
    runs: list[list[Term]] = [[]]
    for operator, term in factors:
        runs += [[]] * (operator == "*")
        runs[-1].append(reciprocal(term) if operator == "/" else array(term))
    return _juxtaposed(reduce(_dotted, runs))


def _dotted(left: list[Term], right: list[Term]) -> list[Term]:
    """A dot between two vectors is their inner product."""
    if _is_a_column(left) and _is_a_column(right):
        return [inner(_juxtaposed(left), _juxtaposed(right))]
    return left + right


def _is_a_column(factors: Sequence[Term]) -> bool:
    try:
        return _juxtaposed(factors).shape.kind == VECTOR
    except IllFormed:
        return False


def _juxtaposed(factors: Sequence[Term]) -> Term:
    """A row, and what follows up to a vector, make a number wherever they stand."""
    done: list[Term] = []
    for term in factors:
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


def surely(relation: Term) -> Term:
    """A relation between random things holds for every outcome."""
    if OUTCOME not in relation.free:
        return relation
    if relation.op == "!=":
        raise Unreadable("‘≠’ between random things has several meanings")
    return for_all([OUTCOME], implies(between(ONE, OUTCOME, OUTCOMES), relation))


def related(left: Term, sign: str, right: Term) -> Term:
    if sign in ("in", "notin"):
        if left.sort is Sort.SPACE:
            advice = "⊆ or =" if sign == "in" else "≠"
            raise IllFormed(f"a subspace is no element of a subspace; perhaps {advice} is meant")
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
