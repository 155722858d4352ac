"""The exact value of a term in a model."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from flint import fmpq

from grader.derive.subspaces import Subspace
from grader.exact import arithmetic, elementary, elimination
from grader.exact.arrays import Matrix, Vector, Vectors
from grader.exact.balls import is_real
from grader.exact.errors import Undefined
from grader.exact.surds import ONE, ZERO
from grader.proofs.kernel.terms import OUTCOMES, SCALAR, Symbol, Term

# A number is a scalar, any array a matrix, and a family a mapping from its indices.
Model = Mapping[Symbol, Any]
_MAX_TERMS = 64


def whole(term: Term, model: Model) -> int:
    return int(value(term, model))


def value(term: Term, model: Model) -> Any:
    """Raises `Undefined` where the term has no meaning."""
    if isinstance(term, Symbol):
        return model[term]
    if term.op == "number":
        return term.data
    if term.op == "sum":
        return _sum(term, model)
    if term.op == "weight":
        return ONE / model[OUTCOMES]
    result = _applied(term, [value(each, model) for each in term.args])
    return result.entries[0] if isinstance(result, Matrix) and term.shape == SCALAR else result


def _applied(term: Term, values: list[Any]) -> Any:
    match term.op, values:
        case "member", [members, index]:
            if int(index) not in members:
                raise Undefined("an index is out of range")
            return members[int(index)]
        case "times", [Matrix() as left, Matrix() as right]:
            return left @ right
        case "times", [left, right]:
            return arithmetic.multiply(left, right)
        case "plus", [left, right]:
            return arithmetic.add(left, right)
        case "named" | "projector", [inside]:
            return inside
        case "transpose", [inside]:
            return arithmetic.transposed(inside)
        case "power", [base, exponent]:
            return (
                ONE if term.shape == SCALAR and not exponent else arithmetic.power(base, exponent)
            )
        case "identity", [size]:
            return Matrix.identity(int(size))
        case "axis", [size, index]:
            return Matrix((fmpq(k + 1 == index) for k in range(int(size))), int(size), 1)
        case "norm", [inside]:
            return Vector(inside.entries if isinstance(inside, Matrix) else [inside]).norm()
        case "reciprocal", [inside]:
            return elementary.divide(ONE, inside)
        case "root", [inside] if is_real(root := elementary.sqrt(inside)):
            return root
        case "trace", [matrix]:
            return elimination.square(matrix).trace
        case "det", [matrix]:
            return elimination.determinant(matrix)
        case "inverse", [matrix]:
            return elimination.inverse(matrix)
        case "pseudoinverse", [matrix]:
            rest = Subspace.null_space_of(matrix).projector()
            return elimination.inverse(matrix.transposed() @ matrix + rest) @ matrix.transposed()
        case "range", [matrix]:
            return Subspace.spanned_by(Vectors.from_rows(matrix.columns)).projector()
        case "complement", [matrix]:
            return Matrix.identity(matrix.height) - matrix
    raise Undefined(f"{term.op} has no value here")


def _sum(term: Term, model: Model) -> Any:
    _, low, high, body = term.args
    indices = range(whole(low, model), whole(high, model) + 1)
    if len(indices) > _MAX_TERMS:
        raise Undefined("the sum is too long")
    total, inside = zero_like(term, model), dict(model)
    for index in indices:
        inside[term.variable] = fmpq(index)
        total = arithmetic.add(total, value(body, inside))
    return total


def sizes_of(term: Term, model: Model) -> tuple[int, int]:
    height, width = (1 if size is None else whole(size, model) for size in term.shape)
    if min(height, width) < 1:
        raise Undefined("a size is not positive")
    return height, width


def zero_like(term: Term, model: Model) -> Any:
    height, width = sizes_of(term, model)
    return ZERO if term.shape == SCALAR else Matrix([ZERO] * (height * width), height, width)
