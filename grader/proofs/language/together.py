"""What the properties of several things mean. Subjects and objects may be families."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import combinations

from grader.notation.errors import Unreadable
from grader.proofs.kernel.statements import between, both, denied, for_all, implies, minus, times
from grader.proofs.kernel.terms import ONE, OUTCOME, ZERO, Sort, Symbol, Term, make, substituted
from grader.proofs.language import functions
from grader.proofs.language import operations as ops
from grader.proofs.language.names import IllFormed, Listed
from grader.proofs.language.operations import MATRIX, VECTOR, of_kind, related
from grader.proofs.language.properties import (
    OF_EACH,
    Say,
    eigenpair,
    isometric,
    of_length,
    symmetric,
)

Lists = Sequence[Listed]


def _across(one: Listed, other: Listed, say: Say) -> Term:
    return one.each(lambda u: other.each(lambda v: say(u, v)))


def _pairwise(items: Lists, say: Say) -> Term:
    """Of each two different members."""
    if len(items) == 1 and items[0].variable is None:
        raise Unreadable("this is said of one thing, and needs several")
    across = (_across(*pair, say) for pair in combinations(items, 2))
    return both(*across, *(_within(each, each.variable, say) for each in items if each.variable))


def _within(family: Listed, j: Symbol, say: Say) -> Term:
    i, (low, high) = Symbol("i", Sort.INTEGER), family.span
    apart = both(between(low, i, high), between(low, j, high), make("!=", i, j))
    return for_all([i, j], implies(apart, say(substituted(family.term, {j: i}), family.term)))


def _rotation(matrix: Term) -> Term:
    return both(isometric(matrix), isometric(ops.transposed(matrix)))


def _orthogonal(items: Lists, _: Lists) -> Term:
    if all(ops.described(each.term) == "a matrix" for each in items):
        return both(*(each.each(_rotation) for each in items))
    if not items[1:] and items[0].variable is None:
        raise Unreadable("say to what this is orthogonal")
    return _pairwise(items, ops.perpendicular)


def _orthonormal(items: Lists, _: Lists) -> Term:
    if items[0].term.shape.kind == MATRIX:
        return _orthogonal(items, ())
    own = (
        make("orthonormal", x.variable, *x.span, of_kind(x.term, VECTOR))
        if x.variable
        else of_length(x.term)
        for x in items
    )
    return both(*own, *(_across(*pair, ops.perpendicular) for pair in combinations(items, 2)))


def _independent(items: Lists, _: Lists = ()) -> Term:
    names = [f"c_{k + 1}" if items[1:] else "c" for k in range(len(items))]
    symbols = [
        Symbol(c, Sort.REAL, span=x.span if x.variable else ())
        for c, x in zip(names, items, strict=True)
    ]
    weights = [
        x._replace(term=make("member", c, x.variable) if x.variable else c)
        for x, c in zip(items, symbols, strict=True)
    ]
    terms = (
        x.total(times(c.term, of_kind(x.term, VECTOR))) for x, c in zip(items, weights, strict=True)
    )
    vanish = both(*(each.each(OF_EACH["zero"]) for each in weights))
    return for_all(symbols, implies(related(reduce(ops.added, terms), "=", ZERO), vanish))


def _complete(items: Lists, objects: Lists) -> Term:
    """Enough independent vectors for a basis."""
    if objects:
        return related(ops.space(objects[0].term), "=", functions.span(items))
    counts = [
        x.span[1] if x.span[0] is ONE else minus(x.span[1], minus(x.span[0], ONE)) for x in items
    ]
    return related(reduce(ops.added, counts), "=", of_kind(items[0].term, VECTOR).shape[0] or ZERO)


def _eigenpairs(vectors: Lists, objects: Lists) -> Term:
    matrix, *values = objects
    if len(values) == 1 and values[0].index is None:
        values *= len(vectors)
    elif [x.span for x in vectors] != [x.span for x in values]:
        raise IllFormed("the vectors and the eigenvalues do not pair up")

    def paired(x: Listed, t: Listed) -> Term:
        value = (
            substituted(t.term, {t.variable: x.variable}) if x.variable and t.variable else t.term
        )
        return x.each(lambda vector: eigenpair(vector, matrix.term, value))

    return both(*map(paired, vectors, values))


def _diagonalizing(vectors: Lists, objects: Lists) -> Term:
    """Enough orthonormal eigenvectors, of a matrix that must then be symmetric."""
    enough = _complete(vectors, ())
    return both(symmetric(objects[0].term), *[enough] * (enough.args[0] is not enough.args[1]))


def _of_data(points: Lists, objects: Lists) -> Term:
    """The mean of vectors that are not random is their average."""
    if points[1:] or points[0].variable is None:
        raise Unreadable("only a random thing or a family has a mean")
    (data,) = points
    centered = (
        minus(*ops.alike(data.term, objects[0].term))
        if objects and objects[0].term is not ZERO
        else data.term
    )
    return related(data.total(centered), "=", ZERO)


OF_ALL: dict[str, Callable[[Lists, Lists], Term]] = {
    "orthogonal": _orthogonal,
    "orthonormal": _orthonormal,
    "orthogonal to": lambda xs, ys: both(
        *(_across(x, y, ops.perpendicular) for x in xs for y in ys)
    ),
    "distinct": lambda xs, _: _pairwise(xs, lambda a, b: related(a, "!=", b)),
    "equal": lambda xs, _: _pairwise(xs, lambda a, b: related(a, "=", b)),
    "uncorrelated": lambda xs, _: _pairwise(
        xs, lambda a, b: related(functions.covariance(a, b), "=", ZERO)
    ),
    "independent": _independent,
    "dependent": lambda xs, _: denied(_independent(xs)),
    "not all zero": lambda xs, _: denied(both(*(x.each(OF_EACH["zero"]) for x in xs))),
    "complete": _complete,
    "basis": lambda xs, ys: both(_independent(xs), _complete(xs, ys)),
    "eigenpairs": _eigenpairs,
    "diagonalizing": _diagonalizing,
}


def holds(name: str, subjects: Lists, objects: Lists) -> Term:
    if name in ("eigenvector", "eigenvalue", "diagonalizing") and not objects:
        raise Unreadable("say of which matrix this is")
    if name in ("centered", "mean") and OUTCOME not in subjects[0].term.free:
        return _of_data(subjects, objects)
    if name in OF_ALL:
        return OF_ALL[name](subjects, objects)
    if any(each.variable for each in objects):
        raise Unreadable("a family stands where one thing is needed")
    others = [each.term for each in objects]
    return both(*(each.each(lambda term: OF_EACH[name](term, *others)) for each in subjects))
