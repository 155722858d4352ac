"""What each property means. Its subjects and objects may be families."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import combinations

from grader.notation.errors import Unreadable
from grader.proofs.kernel.statements import (
    between,
    both,
    denied,
    for_all,
    implies,
    inner,
    minus,
    there_is,
    times,
)
from grader.proofs.kernel.terms import (
    ONE,
    SCALAR,
    ZERO,
    Shape,
    Sort,
    Symbol,
    Term,
    make,
    substituted,
)
from grader.proofs.language import operations as ops
from grader.proofs.language.meaning import Listed
from grader.proofs.language.operations import MATRIX, VECTOR, IllFormed, of_kind, related

Lists = Sequence[Listed]
Say = Callable[[Term, Term], Term]


def _symmetric(matrix: Term) -> Term:
    return related(ops.transposed(of_kind(matrix, MATRIX)), "=", matrix)


def _definite(matrix: Term, sign: str) -> Term:
    x = Symbol("x", Sort.REAL, Shape(of_kind(matrix, MATRIX).shape.columns))
    form = related(ZERO, sign, times(inner(x, matrix), x))
    return both(
        _symmetric(matrix), for_all([x], implies(_nonzero(x), form) if sign == "<" else form)
    )


def _nonzero(term: Term) -> Term:
    return related(term, "!=", ZERO)


def _length(vector: Term, length: Term = ONE) -> Term:
    if length is ONE:
        return related(inner(of_kind(vector, VECTOR), vector), "=", ONE)
    return related(make("norm", of_kind(vector, VECTOR)), "=", length)


def _isometric(matrix: Term) -> Term:
    return related(inner(of_kind(matrix, MATRIX), matrix), "=", ops.IDENTITY)


def _eigenpair(vector: Term, matrix: Term, value: Term) -> Term:
    image = times(of_kind(matrix, MATRIX), of_kind(vector, VECTOR))
    return related(image, "=", times(of_kind(value, SCALAR.kind), vector))


def _eigenvector(vector: Term, matrix: Term) -> Term:
    t = Symbol("t", Sort.REAL)
    return there_is([t], _eigenpair(vector, matrix, t))


def _eigenvalue(value: Term, matrix: Term) -> Term:
    v = Symbol("v", Sort.REAL, Shape(matrix.shape.columns))
    return there_is([v], both(_nonzero(v), _eigenpair(v, matrix, value)))


def _covariance(vector: Term, matrix: Term) -> Term:
    """With what goes without saying of any covariance matrix."""
    stated = related(ops.covariance(vector, vector), "=", matrix)
    return both(_definite(matrix, "<="), stated)


def _determinant(matrix: Term) -> Term:
    return make("det", of_kind(matrix, MATRIX))


OF_EACH: dict[str, Callable[..., Term]] = {
    "symmetric": _symmetric,
    "skew-symmetric": lambda A: related(ops.transposed(A), "=", ops.signed("-", A)),
    "idempotent": lambda A: related(times(of_kind(A, MATRIX), A), "=", A),
    "positive semidefinite": lambda A: _definite(A, "<="),
    "positive definite": lambda A: _definite(A, "<"),
    "invertible": lambda A: _nonzero(_determinant(A)),
    "singular": lambda A: related(_determinant(A), "=", ZERO),
    "orthonormal columns": _isometric,
    "unit": _length,
    "length": _length,
    "nonzero": _nonzero,
    "zero": lambda x: related(x, "=", ZERO),
    "positive": lambda t: related(ZERO, "<", t),
    "negative": lambda t: related(t, "<", ZERO),
    "nonnegative": lambda t: related(ZERO, "<=", t),
    "between": lambda j, low, high: between(low, j, high),
    "eigenvector": _eigenvector,
    "eigenvalue": _eigenvalue,
    "has eigenvalue": lambda A, t: _eigenvalue(t, A),
    "in": lambda x, H: related(x, "in", H),
    "subset": lambda G, H: related(G, "subset", H),
    "dimension": lambda H, p: related(ops.applied("dim", [H], []), "=", p),
    "centered": lambda X: related(ops.expectation(X), "=", ZERO),
    "mean": lambda X, mean: related(ops.expectation(X), "=", mean),
    "covariance": _covariance,
}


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
    return both(_isometric(matrix), _isometric(ops.transposed(matrix)))


def _orthogonal(items: Lists, _: Lists) -> Term:
    if all(ops.described(each.term) == "a matrix" for each in items):
        return both(*(each.each(_rotation) for each in items))
    return _pairwise(items, ops.perpendicular)


def _orthonormal(items: Lists, _: Lists) -> Term:
    if items[0].term.shape.kind == MATRIX:
        return _orthogonal(items, ())
    own = (
        make("orthonormal", x.variable, *x.span, of_kind(x.term, VECTOR))
        if x.variable
        else _length(x.term)
        for x in items
    )
    return both(*own, *(_across(*pair, ops.perpendicular) for pair in combinations(items, 2)))


def _independent(items: Lists, _: Lists = ()) -> Term:
    symbols = [Symbol("c", Sort.REAL, span=each.span if each.variable else ()) for each in items]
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
        return related(objects[0].term, "=", ops.span(items))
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
        return x.each(lambda vector: _eigenpair(vector, matrix.term, value))

    return both(*map(paired, vectors, values))


OF_ALL: dict[str, Callable[[Lists, Lists], Term]] = {
    "orthogonal": _orthogonal,
    "orthonormal": _orthonormal,
    "orthogonal to": lambda xs, ys: both(
        *(_across(x, y, ops.perpendicular) for x in xs for y in ys)
    ),
    "distinct": lambda xs, _: _pairwise(xs, lambda a, b: related(a, "!=", b)),
    "equal": lambda xs, _: _pairwise(xs, lambda a, b: related(a, "=", b)),
    "uncorrelated": lambda xs, _: _pairwise(
        xs, lambda a, b: related(ops.covariance(a, b), "=", ZERO)
    ),
    "independent": _independent,
    "dependent": lambda xs, _: denied(_independent(xs)),
    "complete": _complete,
    "basis": lambda xs, ys: both(_independent(xs), _complete(xs, ys)),
    "eigenpairs": _eigenpairs,
    "diagonalizing": lambda _, matrix: _symmetric(matrix[0].term),  # which it then must be
}


def holds(name: str, subjects: Lists, objects: Lists) -> Term:
    if name in ("eigenvector", "eigenvalue", "diagonalizing") and not objects:
        raise Unreadable("say of which matrix this is")
    if name in OF_ALL:
        return OF_ALL[name](subjects, objects)
    others = [each.term for each in objects]
    return both(*(each.each(lambda term: OF_EACH[name](term, *others)) for each in subjects))
