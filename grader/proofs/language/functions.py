"""What the named functions mean: spans, traces, projections, expectations and the rest."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from flint import fmpq

from grader.notation.errors import Unreadable
from grader.proofs.kernel.statements import inner, minus, times
from grader.proofs.kernel.terms import (
    ONE,
    OUTCOME,
    OUTCOMES,
    SCALAR,
    ZERO,
    Shape,
    Sort,
    Term,
    make,
    number,
)
from grader.proofs.language.names import IllFormed, Listed
from grader.proofs.language.operations import (
    ANY_SIZE,
    MATRIX,
    ROW,
    VECTOR,
    added,
    alike,
    array,
    complement,
    described,
    of_kind,
    projector,
    settled,
    signed,
    space,
    span_of,
    transposed,
    zero,
)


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


def standard(letter: str, below: Term) -> Term:
    """P_H, I_n or e_j."""
    if letter == "P":
        return projector(span_of(below))
    if below.sort is not Sort.INTEGER:
        raise IllFormed(f"the subscript of {letter} is no integer")
    return make("identity", below) if letter == "I" else make("axis", ANY_SIZE, below)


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


def applied(function: str, arguments: Sequence[Term], dimensions: Sequence[Term]) -> Term:
    match function, arguments:
        case "inner", [u, v]:
            return inner(*(of_kind(x, VECTOR) for x in alike(u, v)))
        case "abs" | "norm", [x] if x.shape.kind != MATRIX:
            return make("norm", x)
        case "abs" | "norm", [x] if x.sort is not Sort.SPACE:
            raise Unreadable("a matrix has several norms; write ||A||_F or det(A)")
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
        case "⊕" | "⊕⊥", [one, other]:
            return added(space(one), other)
        case "max" | "min", [a, b]:
            gap = make("norm", minus(*(of_kind(x, SCALAR.kind) for x in (a, b))))
            total = added(added(a, b), signed("+" if function == "max" else "-", gap))
            return times(number(fmpq(1, 2)), total)
        case "proj", [x, where] if where.sort is Sort.SPACE and x.sort is not Sort.SPACE:
            return times(projector(where), of_kind(x, VECTOR))
        case "proj", [where, x]:
            return times(projector(span_of(where)), of_kind(x, VECTOR))
    raise Unreadable(f"{function} is not known with these arguments")
