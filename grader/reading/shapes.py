"""What kind of thing a question asks for, and how a typed value is arranged to match it."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal

from grader.exact.arithmetic import Identity
from grader.exact.arrays import (
    Array,
    Matrix,
    Record,
    Value,
    Vector,
    Vectors,
    describe,
    entries_of,
    outline,
)
from grader.exact.errors import Undefined
from grader.words import counted

# `values` is a list of numbers, in which `3 ± 1` is two of them. `vectors` is a list of any
# length, and a `factor` a matrix of any size. A `polynomial` may be followed by `= 0`.
Kind = Literal["number", "polynomial", "vector", "values", "matrix", "factor", "vectors", "record"]
MATRICES = "matrix", "factor"


class Shape:
    """`like` is any value of this shape. A record has `fields`, which may have `aliases`."""

    __slots__ = ("aliases", "fields", "is_single", "kind", "like")

    def __init__(
        self,
        kind: Kind,
        like: Value,
        fields: Mapping[str, Shape] = MappingProxyType({}),
        aliases: Mapping[str, str] = MappingProxyType({}),
    ) -> None:
        self.kind, self.like, self.fields, self.aliases = kind, like, fields, aliases
        self.is_single = not isinstance(like, Array)

    @classmethod
    def of(cls, value: Value) -> Shape:
        if not isinstance(value, Array):
            return cls("number", value)
        if isinstance(value, Vector):
            return cls("vector", value)
        if isinstance(value, Matrix):
            return cls("vectors" if isinstance(value, Vectors) else "matrix", value)
        if isinstance(value, Record):
            return cls("record", value, {name: cls.of(x) for name, x in value.fields.items()})
        raise Undefined("the size of I is not known; write identity(n)")

    def __str__(self) -> str:
        if self.kind == "values":
            return "a list of numbers"
        if self.kind == "vectors" and isinstance(self.like, Vectors):
            return f"vectors of {counted(self.like.width, 'entry', 'entries')}"
        return describe(self.like)

    @property
    def has_one_entry(self) -> bool:
        return len(entries_of(self.like)) == 1 and self.kind not in ("vectors", "factor")

    def fits(self, value: Value) -> bool:
        if self.is_single:
            return not isinstance(value, Array)
        if type(value) is Matrix is type(like := self.like) and self.kind == "matrix":
            return value.height == like.height and value.width == like.width
        if self.kind == "vectors":
            return isinstance(value, Vectors) and outline(value)[1] == outline(self.like)[1]
        if self.fields:
            given = value.fields if isinstance(value, Record) else {}
            return all(k in given and shape.fits(given[k]) for k, shape in self.fields.items())
        return self.kind == "factor" or outline(value) == outline(self.like)

    def arranged(self, value: Value) -> Value:
        """The value in this shape, if it can be read so. Otherwise it is left as it is."""
        like = self.like
        if type(value) is Matrix is type(like):
            return value
        if isinstance(value, Identity):
            size = like.height if isinstance(like, Matrix) else 1
            value = value.sized(size, like.basis if isinstance(like, Matrix) else None)
        if not isinstance(like, Array):
            return entries[0] if len(entries := entries_of(value)) == 1 else value
        if not isinstance(value, Array):
            if len(like.entries) == 1:
                return like.with_entries([value]) if not like.basis else value
            return Vector([value]) if self.kind == "values" else value
        if isinstance(like, Vectors):
            return _as_vectors(value, like.width)
        if isinstance(like, Vector) and (1 in outline(value) or isinstance(value, Vector)):
            return Vector(value.entries, value.basis)
        if isinstance(like, Matrix) and isinstance(value, Matrix):
            return Matrix(value.entries, value.height, value.width, value.basis)
        if (
            isinstance(like, Matrix)
            and 1 in outline(like)
            and outline(value) == (len(like.entries),)
        ):
            return Matrix(value.entries, like.height, like.width, value.basis)
        return value


def _as_vectors(value: Array, width: int) -> Array:
    """A matrix is read by columns, unless only its rows have the right length."""
    if isinstance(value, Vector):
        return Vectors.from_rows([value])
    if not value.entries:
        return Vectors((), 0, width)
    if isinstance(value, Matrix) and not isinstance(value, Vectors):
        by_rows = value.width == width != value.height
        return Vectors.from_rows(value.rows if by_rows else value.columns)
    return value
