"""What each property of one thing means."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from grader.notation.errors import Unreadable
from grader.proofs.kernel.statements import between, both, for_all, implies, inner, there_is, times
from grader.proofs.kernel.terms import ONE, SCALAR, ZERO, Shape, Sort, Symbol, Term, make
from grader.proofs.language import functions
from grader.proofs.language import operations as ops
from grader.proofs.language.names import IllFormed
from grader.proofs.language.operations import MATRIX, VECTOR, of_kind, related

_KINDS = ("integer", "real", "vector", "matrix", "subspace")

Say = Callable[[Term, Term], Term]


def symmetric(matrix: Term) -> Term:
    return related(ops.transposed(of_kind(matrix, MATRIX)), "=", matrix)


def _definite(matrix: Term, sign: str) -> Term:
    x = Symbol("x", Sort.REAL, Shape(of_kind(matrix, MATRIX).shape.columns))
    form = related(ZERO, sign, times(inner(x, matrix), x))
    return both(
        symmetric(matrix), for_all([x], implies(_nonzero(x), form) if sign == "<" else form)
    )


def _nonzero(term: Term) -> Term:
    return related(term, "!=", ZERO)


def of_length(vector: Term, length: Term = ONE) -> Term:
    if ops.described(vector) == "a matrix":
        raise Unreadable("a matrix has no length; a real unitary matrix is called orthogonal")
    if length is ONE:
        return related(inner(of_kind(vector, VECTOR), vector), "=", ONE)
    return related(make("norm", of_kind(vector, VECTOR)), "=", length)


def isometric(matrix: Term) -> Term:
    return related(inner(of_kind(matrix, MATRIX), matrix), "=", ops.IDENTITY)


def eigenpair(vector: Term, matrix: Term, value: Term) -> Term:
    image = times(of_kind(matrix, MATRIX), of_kind(vector, VECTOR))
    return related(image, "=", times(of_kind(value, SCALAR.kind), vector))


def _eigenvector(vector: Term, matrix: Term) -> Term:
    if matrix.shape == SCALAR:
        raise Unreadable("name the matrix too: an eigenvector of A with eigenvalue t")
    t = Symbol("t", Sort.REAL)
    return there_is([t], eigenpair(vector, matrix, t))


def _eigenvalue(value: Term, matrix: Term) -> Term:
    v = Symbol("v", Sort.REAL, Shape(matrix.shape.columns))
    return there_is([v], both(_nonzero(v), eigenpair(v, matrix, value)))


def _covariance(vector: Term, matrix: Term) -> Term:
    """With what goes without saying of any covariance matrix."""
    stated = related(functions.covariance(vector, vector), "=", matrix)
    return both(_definite(matrix, "<="), stated)


def _determinant(matrix: Term) -> Term:
    return make("det", of_kind(matrix, MATRIX))


def _diagonal(matrix: Term) -> Term:
    i, j = Symbol("i", Sort.INTEGER), Symbol("j", Sort.INTEGER)
    rows, columns = (size or ONE for size in of_kind(matrix, MATRIX).shape)
    apart = both(between(ONE, i, rows), between(ONE, j, columns), make("!=", i, j))
    return for_all([i, j], implies(apart, related(functions.entry(matrix, [i, j]), "=", ZERO)))


def _injective(matrix: Term) -> Term:
    x = Symbol("x", Sort.REAL, Shape(of_kind(matrix, MATRIX).shape.columns))
    return for_all([x], implies(related(times(matrix, x), "=", ZERO), related(x, "=", ZERO)))


def _square(matrix: Term) -> Term:
    rows, columns = (size or ONE for size in of_kind(matrix, MATRIX).shape)
    return related(rows, "=", columns)


def _measuring(function: str) -> Say:
    return lambda thing, value: related(functions.applied(function, [thing], []), "=", value)


def _being(kind: str, thing: Term, *sizes: Term) -> Term:
    """A kind is no matter of proof, but a size is."""
    wanted = {"real": "a number", "integer": "a number"}.get(kind, f"a {kind}")
    if ops.described(thing) != wanted:
        raise IllFormed(f"{ops.described(thing)} is said to be {wanted}")
    if kind == "integer" and thing.sort is not Sort.INTEGER:
        raise Unreadable("only what was introduced as an integer is known to be one")
    pairs = zip(thing.shape, sizes, strict=False)
    return both(*(related(size, "=", said) for size, said in pairs if size and size is not said))


OF_EACH: dict[str, Callable[..., Term]] = {
    "symmetric": symmetric,
    "skew-symmetric": lambda A: related(ops.transposed(A), "=", ops.signed("-", A)),
    "idempotent": lambda A: related(times(of_kind(A, MATRIX), A), "=", A),
    "positive semidefinite": lambda A: _definite(A, "<="),
    "positive definite": lambda A: _definite(A, "<"),
    "invertible": lambda A: _nonzero(_determinant(A)),
    "singular": lambda A: related(_determinant(A), "=", ZERO),
    "orthonormal columns": isometric,
    "unit": of_length,
    "length": of_length,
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
    "dimension": _measuring("dim"),
    "rank": _measuring("rank"),
    "trace": _measuring("tr"),
    "diagonal": _diagonal,
    "square": _square,
    "independent columns": _injective,
    "nonpositive": lambda t: related(t, "<=", ZERO),
    "negative semidefinite": lambda A: _definite(ops.signed("-", A), "<="),
    "negative definite": lambda A: _definite(ops.signed("-", A), "<"),
    **{f"a {kind}": partial(_being, kind) for kind in _KINDS},
    **{f"a random {kind}": partial(_being, kind) for kind in _KINDS},
    "centered": lambda X: related(functions.expectation(X), "=", ZERO),
    "mean": lambda X, mean: related(functions.expectation(X), "=", mean),
    "covariance": _covariance,
}
