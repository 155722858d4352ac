"""Values in floating point, and what the operators mean between them."""

from __future__ import annotations

from contextvars import ContextVar
from typing import Any, TypeAlias

import numpy as np

from grader.exact.arithmetic import Identity
from grader.exact.arrays import Matrix, Record, Value, Vector, Vectors, entries_of
from grader.exact.balls import as_complex

Floats: TypeAlias = Any  # a NumPy array or scalar, or a dict of them for a record

_NOISE, _CLEAR = 1e-11, 1e-7
DOUBTS_ZEROS = ContextVar("doubts_zeros", default=False)


class Unsure(Exception):
    """Floating point cannot tell."""


class Row(np.ndarray[Any, Any]):
    """A vector that has been transposed."""


class Listed(np.ndarray[Any, Any]):
    """Several vectors, as rows."""


class Eye(np.ndarray[Any, Any]):
    """A multiple of `I`, of no size yet."""


def floats(value: Value) -> Floats:
    """Each symbol takes one value in its range, and an abstract basis is the standard one."""
    if isinstance(value, Record):
        return {name: floats(field) for name, field in value.fields.items()}
    entries = np.array([*map(as_complex, entries_of(value))])
    if isinstance(value, Matrix):
        shaped = entries.reshape(value.height, value.width)
        return shaped.view(Listed) if isinstance(value, Vectors) else shaped
    if isinstance(value, Vector):
        return entries.view(Row) if value.is_row else entries
    return entries.reshape(()).view(Eye if isinstance(value, Identity) else np.ndarray)


def size_of(value: Floats) -> float:
    return float(np.abs(value).max(initial=0))


def vanishes(values: Floats, beside: Floats) -> Floats:
    """Which are zero, on the scale of `beside`. Raises `Unsure` unless that is plain for each."""
    sizes = np.abs(values) / max(1, size_of(beside))
    if np.any((sizes < _CLEAR) & (DOUBTS_ZEROS.get() | (sizes > _NOISE))):
        raise Unsure
    return sizes <= _NOISE


def like(model: Floats, entries: Floats) -> Floats:
    return np.asarray(entries).view(type(np.asanyarray(model)))


def alike(left: Floats, right: Floats) -> tuple[Floats, Floats]:
    return _beside(left, right), _beside(right, left)


def _beside(value: Floats, other: Floats) -> Floats:
    if isinstance(value, Eye) and np.ndim(other) == 2:
        return np.asarray(value) * np.eye(len(other))
    return np.ravel(value) if np.ndim(value) == 2 and np.ndim(other) == 1 else value


def add(left: Floats, right: Floats) -> Floats:
    left, right = alike(left, right)
    return like(left if np.ndim(left) >= np.ndim(right) else right, left + right)


def multiply(left: Floats, right: Floats) -> Floats:
    if not np.ndim(left) or not np.ndim(right):
        kind = max(left, right, key=lambda side: (np.ndim(side), isinstance(side, Eye)))
        return like(kind, left * right)
    if left.ndim == 1 and isinstance(right, Row) and not isinstance(left, Row):
        return np.outer(left, right)
    product = np.asarray(left @ right)
    if product.size == 1:
        return product.reshape(())
    return product.view(Row) if left.ndim == 1 else product


def power(base: Floats, exponent: Floats) -> Floats:
    is_whole = abs(exponent - np.round(exponent)) < _CLEAR
    exponent = int(np.round(exponent).real) if is_whole else exponent
    if np.ndim(base):
        return np.linalg.matrix_power(np.asarray(base), exponent)
    if not is_whole and (np.iscomplex(base) or base.real < 0):
        raise Unsure  # a course takes the real root, and NumPy the principal one
    return like(base, base**exponent)


def transposed(value: Floats) -> Floats:
    if np.ndim(value) == 1:
        return value.view(np.ndarray if isinstance(value, Row) else Row)
    return np.asarray(value).T if np.ndim(value) else value
