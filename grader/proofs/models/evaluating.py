"""The exact value of a term in a model."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from flint import fmpq, fmpq_mat

from grader.derive.subspaces import Subspace
from grader.exact import arithmetic, elementary, elimination
from grader.exact.arrays import Matrix, Vector, Vectors, entries_of
from grader.exact.balls import is_real
from grader.exact.errors import Undefined
from grader.exact.surds import ONE, ZERO
from grader.exact.terms import Scalar
from grader.proofs.kernel.terms import OUTCOMES, SCALAR, Symbol, Term, number

# A number is a scalar, any array a matrix, and a family a mapping from its indices.
Model = Mapping[Symbol, Any]
_MAX_TERMS, _MAX_SIZE = 64, 12
_HEADROOM = 10  # how much smaller a product must be than the largest number in an answer
_MOST_REMEMBERED = 1 << 12
_DEAR = {"sum", "range", "inverse", "pseudoinverse", "det"}
_TWO = number(2)
_remembered: dict[object, tuple[Any, list[Any]]] = {}


def whole(term: Term, model: Model) -> int:
    return int(value(term, model))


def value(term: Term, model: Model) -> Any:
    """Raises `Undefined` where the term has no meaning."""
    if isinstance(term, Symbol):
        if term not in model:
            raise Undefined(f"{term.name} has no value here")
        return model[term]
    if term.op == "number":
        return term.data
    return _recalled(term, model) if term.op in _DEAR else _computed(term, model)


def _recalled(term: Term, model: Model) -> Any:
    """The values are kept with the result, so that no other can come to have their identity."""
    used = [*map(model.get, term.free)]
    if (key := (term, *map(id, used))) not in _remembered:
        result = _computed(term, model)
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        _remembered[key] = result, used
        return result
    return _remembered[key][0]


def _computed(term: Term, model: Model) -> Any:
    op, args = term.op, term.args
    if op == "sum":
        return _sum(term, model)
    if op == "weight":
        return ONE / model[OUTCOMES]
    if op == "power" and args[1] is _TWO and args[0].op == "norm":  # with no root taken
        return _squared_length(value(args[0].args[0], model))
    if op not in OPERATIONS:
        raise Undefined(f"{op} has no value here")
    result = OPERATIONS[op](*[value(each, model) for each in args])
    if op == "times":  # as hypotheses can square a number again and again
        elementary.check_size(_HEADROOM * max(map(elementary.height_bits, entries_of(result))))
    return result.entries[0] if isinstance(result, Matrix) and term.shape == SCALAR else result


def _sum(term: Term, model: Model) -> Any:
    _, low, high, body = term.args
    indices = range(whole(low, model), whole(high, model) + 1)
    if len(indices) > _MAX_TERMS:
        raise Undefined("the sum is too long")
    total, inside = zero_like(term, model), dict(model)
    for index in indices:
        inside[term.variable] = fmpq(index)
        total = _plus(total, value(body, inside))
    return total


def sizes_of(term: Term, model: Model) -> tuple[int, int]:
    height, width = (1 if size is None else _size(value(size, model)) for size in term.shape)
    return height, width


def _size(size: fmpq) -> int:
    if not 1 <= size <= _MAX_SIZE:
        raise Undefined("a size is not positive, or too large")
    return int(size)


def zero_like(term: Term, model: Model) -> Any:
    if term.shape == SCALAR:
        return ZERO
    height, width = sizes_of(term, model)
    return Matrix([ZERO] * (height * width), height, width)


def check_sizes(left: Any, right: Any) -> None:
    ours, theirs = (isinstance(x, Matrix) and (x.height, x.width) for x in (left, right))
    if ours != theirs:
        raise Undefined("the sizes differ")


def _plus(left: Any, right: Any) -> Any:
    check_sizes(left, right)
    return left + right


def _times(left: Any, right: Any) -> Any:
    if isinstance(left, Matrix):
        return left @ right if isinstance(right, Matrix) else left.scaled(right)
    return right.scaled(left) if isinstance(right, Matrix) else left * right


def _member(members: Mapping[int, Any], index: fmpq) -> Any:
    if int(index) not in members:
        raise Undefined("an index is out of range")
    return members[int(index)]


def _power(base: Any, exponent: fmpq) -> Any:
    return arithmetic.power(base, exponent) if exponent or isinstance(base, Matrix) else ONE


def _squared_length(array: Any) -> Scalar:
    return (entries := Vector(entries_of(array))).dot(entries)


def _root(radicand: Scalar) -> Scalar:
    if not is_real(root := elementary.sqrt(radicand)):
        raise Undefined("the root is not real")
    return root


def _axis(size: fmpq, index: fmpq) -> Matrix:
    return Matrix((fmpq(k + 1 == index) for k in range(_size(size))), int(size), 1)


def projector_onto(columns: Matrix) -> Matrix:
    if (rational := columns.to_flint()) is None:
        return Subspace.spanned_by(Vectors.from_rows(columns.columns)).projector()
    reduced, rank = rational.transpose().rref()
    basis = fmpq_mat(rank, columns.height, reduced.entries()[: rank * columns.height])
    return Matrix.from_flint(basis.transpose() * (basis * basis.transpose()).inv() * basis)


def complement(projector: Matrix) -> Matrix:
    return Matrix.identity(elimination.square(projector).height) - projector


def _pseudoinverse(matrix: Matrix) -> Matrix:
    turned = matrix.transposed()
    return elimination.inverse(turned @ matrix + complement(projector_onto(turned))) @ turned


OPERATIONS: dict[str, Callable[..., Any]] = {
    "named": lambda inside: inside,
    "projector": lambda inside: inside,
    "member": _member,
    "plus": _plus,
    "times": _times,
    "power": _power,
    "reciprocal": lambda inside: elementary.divide(ONE, inside),
    "root": _root,
    "norm": lambda inside: elementary.sqrt(_squared_length(inside)),
    "identity": lambda size: Matrix.identity(_size(size)),
    "axis": _axis,
    "transpose": arithmetic.transposed,
    "trace": lambda matrix: elimination.square(matrix).trace,
    "det": elimination.determinant,
    "inverse": elimination.inverse,
    "pseudoinverse": _pseudoinverse,
    "range": projector_onto,
    "complement": complement,
}
