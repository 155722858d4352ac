"""The kinds of argument, by the annotation that asks for each."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from flint import fmpq

from grader.derive.subspaces import Subspace
from grader.exact.arithmetic import Identity
from grader.exact.arrays import Array, Matrix, Value, Vector, Vectors, describe, outline
from grader.exact.balls import is_real
from grader.exact.errors import Undefined
from grader.exact.leaves import Symbol
from grader.exact.terms import Scalar
from grader.notation.tree import Node

Square: TypeAlias = Matrix
Symmetric: TypeAlias = Matrix
Data: TypeAlias = Matrix  # a row to an observation
Spanning: TypeAlias = Vectors  # of which only the span matters
Names: TypeAlias = Sequence[str]
Options: TypeAlias = Sequence[Node]  # a list as it was written
# The author does not write these two.
GivenName: TypeAlias = str  # of the given that is being defined
Folder: TypeAlias = Path  # of the problem file


def _needed(kind: str, value: Value) -> Undefined:
    found = "I, whose size is not known" if isinstance(value, Identity) else describe(value)
    return Undefined(f"must be {kind}, not {found}")


def _scalar(value: Value) -> Scalar:
    if isinstance(value, Array):
        raise _needed("a number", value)
    return value


def _whole(value: Value) -> int:
    if not isinstance(value, fmpq) or value.q != 1 or abs(value) > 10**9:
        raise Undefined("must be a whole number")
    return int(value.p)


def _truth(value: Value) -> bool:
    if not isinstance(value, fmpq) or value not in (0, 1):
        raise Undefined("must be true or false")
    return bool(value)


def _symbol(value: Value) -> Symbol:
    if not isinstance(value, Symbol):
        raise Undefined("must be a symbol, such as the given `t: real()`")
    return value


def _vector(value: Value) -> Vector:
    if isinstance(value, Vector):
        return value.transposed() if value.is_row else value
    if isinstance(value, Matrix) and 1 in outline(value):
        return Vector(value.entries, value.basis)
    raise _needed("a vector", value)


def _matrix(value: Value) -> Matrix:
    if isinstance(value, Matrix) and not value.entries:
        raise Undefined("must be a matrix, not an empty list")
    if isinstance(value, Vectors):
        return Matrix(value.entries, value.height, value.width, value.basis)
    if isinstance(value, Vector):
        return Matrix(value.entries, len(value), 1, value.basis)
    if not isinstance(value, Matrix):
        raise _needed("a matrix", value)
    return value


def _square(value: Value) -> Matrix:
    if (matrix := _matrix(value)).height != matrix.width:
        raise _needed("a square matrix", value)
    return matrix


def _symmetric(value: Value) -> Matrix:
    if (matrix := _matrix(value)).height != matrix.width:
        raise Undefined(f"must be symmetric, not {describe(value)}; for data, use covariance(X)")
    if not matrix.is_symmetric() or not all(map(is_real, matrix.entries)):
        raise Undefined("must be a real symmetric matrix")
    return matrix


def _vectors(value: Value) -> Vectors:
    """One vector, a list of them, or a matrix's columns."""
    if isinstance(value, Vectors):
        return value
    if isinstance(value, Vector | Matrix):
        return Vectors.from_rows([value] if isinstance(value, Vector) else value.columns)
    raise _needed("a list of vectors", value)


def _subspace(value: Value) -> Subspace:
    if not (vectors := _vectors(value)).width:
        raise Undefined("must be a subspace, not an empty list")
    return Subspace.spanned_by(vectors)


CONVERSIONS: dict[str, Callable[[Value], Any]] = {
    "Value": lambda value: value,
    "Scalar": _scalar,
    "int": _whole,
    "bool": _truth,
    "Symbol": _symbol,
    "Vector": _vector,
    "Matrix": _matrix,
    "Data": _matrix,
    "Square": _square,
    "Symmetric": _symmetric,
    "Vectors": _vectors,
    "Spanning": _vectors,
    "Subspace": _subspace,
}
