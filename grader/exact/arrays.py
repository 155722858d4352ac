"""Vectors and matrices of exact scalars, and the type of every value."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from operator import add, mul, sub
from typing import Self, TypeAlias, TypeVar, cast

from flint import fmpq, fmpq_mat

from grader.exact.balls import as_complex
from grader.exact.decide import equal, is_zero
from grader.exact.elementary import conjugate, sqrt
from grader.exact.errors import Undefined
from grader.exact.surds import ONE, ZERO
from grader.exact.terms import Scalar, is_symbolic
from grader.notation.errors import TooLarge
from grader.words import counted

MAX_ENTRIES = 1_000_000
SMALLEST_FLOATS, _LARGEST_FLOATS = 1e-50, 1e50  # past these, an array is left to exact arithmetic
_Entry = TypeVar("_Entry")

_T = TypeVar("_T")


class Array:
    """Scalars in a shape. With a `basis`, they are coordinates in that abstract basis."""

    entries: Sequence[Scalar]
    basis: str | None = None
    _floats: Sequence[complex] | None = None

    def floats(self) -> Sequence[complex]:
        """The entries in floating point. Empty if they have symbols or an extreme size."""
        if self._floats is None:
            self._floats = _in_floating_point(self.entries)
        return self._floats

    def with_entries(self, entries: Iterable[Scalar]) -> Self:
        raise NotImplementedError

    def map(self, function: Callable[[Scalar], Scalar]) -> Self:
        return self.with_entries(map(function, self.entries))

    def scaled(self, factor: Scalar) -> Self:
        return self.with_entries([entry * factor for entry in self.entries])

    def __neg__(self) -> Self:
        return self.with_entries([-entry for entry in self.entries])

    def __add__(self, other: Self) -> Self:
        return self.with_entries(map(add, self.entries, other.entries))

    def __sub__(self, other: Self) -> Self:
        return self.with_entries(map(sub, self.entries, other.entries))

    def is_zero(self) -> bool:
        return all(map(is_zero, self.entries))


class Vector(Array):
    """A column, unless `is_row`. Which it is matters only to tell `u^T v` from `u v^T`."""

    home: object = None  # the line that it was made as a unit vector of, if any

    def __init__(
        self, entries: Iterable[Scalar], basis: str | None = None, *, is_row: bool = False
    ) -> None:
        self.entries, self.basis, self.is_row = tuple(entries), basis, is_row

    @classmethod
    def zero(cls, size: int, basis: str | None = None) -> Vector:
        return Vector([ZERO] * size, basis)

    def __len__(self) -> int:
        return len(self.entries)

    def with_entries(self, entries: Iterable[Scalar]) -> Self:
        return Vector(entries, self.basis, is_row=self.is_row)  # type: ignore[return-value]

    def transposed(self) -> Vector:
        return Vector(self.entries, self.basis, is_row=not self.is_row)

    def dot(self, other: Vector) -> Scalar:
        """The plain sum of products, with no conjugate."""
        if len(self.entries) != len(other.entries):
            raise Undefined(f"vectors of {len(self)} and {len(other)} entries have no product")
        if self.basis != other.basis:
            common_basis(self, other)
        return sum(map(mul, self.entries, other.entries), ZERO)

    def conjugated(self) -> Vector:
        return self if set(map(type, self.entries)) == {fmpq} else self.map(conjugate)

    def inner(self, other: Vector) -> Scalar:
        return self.conjugated().dot(other)

    def norm(self) -> Scalar:
        return sqrt(self.inner(self))

    def normalized(self) -> Vector:
        square = self.inner(self)
        return self.scaled(ONE if equal(square, ONE) else ONE / sqrt(square))

    def outer(self, other: Vector) -> Matrix:
        products = (a * b for a in self.entries for b in other.entries)
        return Matrix(products, len(self), len(other), common_basis(self, other))


class Matrix(Array):
    _derived: dict[object, object] | None = None
    name = "Σ"  # what feedback calls it
    _rows: list[Vector] | None = None

    def __init__(
        self, entries: Iterable[Scalar], height: int, width: int, basis: str | None = None
    ) -> None:
        if height * width > MAX_ENTRIES:
            raise TooLarge(f"a matrix here has more than {MAX_ENTRIES:,} entries")
        self.entries, self.height, self.width, self.basis = tuple(entries), height, width, basis

    @classmethod
    def from_rows(cls, rows: Sequence[Vector], width: int | None = None) -> Self:
        width = len(rows[0].entries) if width is None else width
        entries: list[Scalar] = []
        for row in rows:
            if len(row.entries) != width:
                raise Undefined("the rows or vectors have different numbers of entries")
            entries += row.entries
        return cls(entries, len(rows), width, common_basis(*rows))

    @classmethod
    def diagonal(cls, values: Sequence[Scalar], basis: str | None = None) -> Self:
        size = range(len(values))
        entries = (values[i] if i == j else ZERO for i in size for j in size)
        return cls(entries, len(values), len(values), basis)

    @classmethod
    def identity(cls, size: int, basis: str | None = None) -> Self:
        return cls.diagonal([ONE] * size, basis)

    @classmethod
    def from_flint(cls, matrix: fmpq_mat, basis: str | None = None) -> Self:
        return cls(matrix.entries(), matrix.nrows(), matrix.ncols(), basis)

    def to_flint(self) -> fmpq_mat | None:
        """flint's own matrix, if every entry is rational."""
        if set(map(type, self.entries)) <= {fmpq}:
            return fmpq_mat(self.height, self.width, cast(list[fmpq], list(self.entries)))
        return None

    def with_entries(self, entries: Iterable[Scalar]) -> Self:
        return type(self)(entries, self.height, self.width, self.basis)

    def named(self, name: str) -> Self:
        twin = copy(self)
        twin.name, twin._derived = name, None
        return twin

    def derived(self, build: Callable[[Matrix], _T]) -> _T:
        """What `build` makes of it, made once."""
        self._derived = self._derived or {}
        if build not in self._derived:
            self._derived[build] = build(self)
        return cast(_T, self._derived[build])

    @property
    def rows(self) -> list[Vector]:
        if self._rows is None:
            starts = range(0, self.height * self.width, self.width or 1)
            self._rows = [Vector(self.entries[k : k + self.width], self.basis) for k in starts]
        return list(self._rows)

    @property
    def columns(self) -> list[Vector]:
        return [Vector(self.entries[j :: self.width], self.basis) for j in range(self.width)]

    @property
    def diagonal_entries(self) -> Sequence[Scalar]:
        return self.entries[:: self.width + 1][: min(self.height, self.width)]

    @property
    def trace(self) -> Scalar:
        return sum(self.diagonal_entries, ZERO)

    def __getitem__(self, place: tuple[int, int]) -> Scalar:
        return self.entries[place[0] * self.width + place[1]]

    def transposed(self) -> Matrix:
        return Matrix(by_columns(self.entries, self.width), self.width, self.height, self.basis)

    def is_symmetric(self) -> bool:
        return self.height == self.width and all(
            equal(self[i, j], self[j, i]) for i in range(self.height) for j in range(i)
        )

    def times(self, vector: Vector) -> Vector:
        if len(vector) != self.width:
            raise Undefined(f"{describe(self)} cannot multiply {describe(vector)}")
        return Vector([row.dot(vector) for row in self.rows], self.basis)

    def __matmul__(self, other: Matrix) -> Matrix:
        if self.width != other.height:
            raise Undefined(f"{describe(self)} cannot multiply {describe(other)}")
        basis = common_basis(self, other)
        if (left := self.to_flint()) is not None and (right := other.to_flint()) is not None:
            return Matrix.from_flint(left * right, basis)
        columns = other.columns
        entries = (row.dot(column) for row in self.rows for column in columns)
        return Matrix(entries, self.height, other.width, basis)


class Vectors(Matrix):
    """Several vectors written one after another. They are the rows."""

    @classmethod
    def from_rows(cls, rows: Sequence[Vector], width: int | None = None) -> Self:
        """It keeps the very vectors, with all that is known about them."""
        vectors = super().from_rows(rows, width)
        vectors._rows = [row.transposed() if row.is_row else row for row in rows]
        return vectors


class Record(Array):
    """Named values, as in `P = ..., D = ...`."""

    def __init__(self, fields: dict[str, Value]) -> None:
        self.fields = fields
        self.spans: list[range] = []
        entries: list[Scalar] = []
        for value in fields.values():
            start = len(entries)
            entries += entries_of(value)
            self.spans.append(range(start, len(entries)))
        self.entries = entries

    def with_entries(self, entries: Iterable[Scalar]) -> Self:
        supply = iter(entries)
        return type(self)(
            {
                name: refilled(value, [next(supply) for _ in entries_of(value)])
                for name, value in self.fields.items()
            }
        )


Value: TypeAlias = "Scalar | Array"


def entries_of(value: Value) -> Sequence[Scalar]:
    return value.entries if isinstance(value, Array) else (value,)


def by_columns(entries: Sequence[_Entry], width: int) -> list[_Entry]:
    """The entries of a matrix, which come row by row, column by column."""
    turned: list[_Entry] = []
    for j in range(width):
        turned += entries[j::width]
    return turned


def spans(value: Value) -> list[range]:
    """The places of each named value's entries in a record, or of all the entries."""
    return value.spans if isinstance(value, Record) else [range(len(entries_of(value)))]


def floats_of(value: Value) -> Sequence[complex]:
    return value.floats() if isinstance(value, Array) else _in_floating_point((value,))


def _in_floating_point(entries: Sequence[Scalar]) -> Sequence[complex]:
    try:
        floats: list[complex] = [*map(float, entries)]  # type: ignore[arg-type]
    except (TypeError, OverflowError):  # not all are rationals of a modest size
        floats = [] if any(map(is_symbolic, entries)) else [*map(as_complex, entries)]
    return floats if SMALLEST_FLOATS < sum(map(abs, floats)) < _LARGEST_FLOATS else ()


def refilled(value: Value, entries: Sequence[Scalar]) -> Value:
    """A value of the same shape with other entries."""
    return value.with_entries(entries) if isinstance(value, Array) else entries[0]


def outline(value: Value) -> tuple[object, ...]:
    """Equal for values of one shape."""
    if not isinstance(value, Array):
        return ()
    if isinstance(value, Matrix):
        return value.height, value.width
    if isinstance(value, Record):
        return tuple((name, outline(field)) for name, field in value.fields.items())
    return (len(value.entries),)


def same(left: Value, right: Value) -> bool:
    return outline(left) == outline(right) and first_difference(left, right) is None


def first_difference(left: Value, right: Value) -> Scalar | None:
    """The first entry on the left that differs from the right, which has the same shape."""
    if not isinstance(left, Array) and not isinstance(right, Array):
        return None if equal(left, right) else left
    for ours, theirs in zip(entries_of(left), entries_of(right), strict=True):
        if not equal(ours, theirs):
            return ours
    return None


def common_basis(*arrays: Array) -> str | None:
    basis = arrays[0].basis if arrays else None
    for array in arrays:
        if array.basis != basis:
            raise Undefined("coordinates cannot be combined with the vectors of an abstract basis")
    return basis


def describe(value: Value) -> str:
    """The kind of value, for messages: `a 2×3 matrix`."""
    if isinstance(value, Record):
        return " and ".join(f"{describe(field)} for {name}" for name, field in value.fields.items())
    if isinstance(value, Vectors):
        return f"{counted(value.height, 'vector')} of {counted(value.width, 'entry', 'entries')}"
    if isinstance(value, Matrix):
        return f"a {value.height}×{value.width} matrix"
    if isinstance(value, Vector):
        return f"a vector of {counted(len(value), 'entry', 'entries')}"
    return "a multiple of I" if isinstance(value, Array) else "a number"
