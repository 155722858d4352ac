"""A value as a student typed it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import chain

from flint import fmpq

from grader.exact.arrays import (
    Matrix,
    Record,
    Value,
    Vectors,
    by_columns,
    entries_of,
    floats_of,
)
from grader.exact.surds import ONE, ZERO

# How an entry was written. A positive form is a plain number's last place: 0.01 for 0.70.
EXACT_FORM = ZERO  # a fraction or a root
DECIMAL_INSIDE = -ONE  # an expression such as 1/1.414


class Typed:
    """A value and the way it was written. The latter is worked out only if it is not equal."""

    __slots__ = ("_find_forms", "_forms", "_places", "has_decimal", "value")

    def __init__(
        self, value: Value, forms: Callable[[], Sequence[fmpq]], has_decimal: bool
    ) -> None:
        self.value, self._find_forms, self.has_decimal = value, forms, has_decimal
        self._forms: Sequence[fmpq] | None = None
        self._places: list[float] | None = None

    @classmethod
    def exact(cls, value: Value) -> Typed:
        return cls(value, lambda: [EXACT_FORM] * len(entries_of(value)), False)

    @property
    def forms(self) -> Sequence[fmpq]:
        if self._forms is None:
            self._forms = self._find_forms()
        return self._forms

    @property
    def places(self) -> list[float]:
        """The forms in floating point, for a value that has floats."""
        if self._places is None:
            self._places = [*map(float, self.forms)] if floats_of(self.value) else []
        return self._places

    def uncertainties(self, bound: float) -> list[float]:
        """What rounding may have taken from each entry: under its last place, and under `bound`."""
        return [
            0
            if x == round(x.real) or not place
            else 0.999 * (place if 0 < place < bound else bound)
            for x, place in zip(floats_of(self.value), self.places, strict=True)
        ]

    def picked(self, value: Value, places: Sequence[int]) -> Typed:
        """`value`, made of the entries at those places, as they were written."""
        return Typed(value, lambda: [*map(self.forms.__getitem__, places)], self.has_decimal)

    def field(self, name: str) -> Typed:
        """One value of a record."""
        record = self.value
        assert isinstance(record, Record)
        span = record.spans[list(record.fields).index(name)]
        return Typed(
            record.fields[name], lambda: self.forms[span.start : span.stop], self.has_decimal
        )

    def rows(self) -> list[Typed]:
        matrix = self.value
        assert isinstance(matrix, Matrix)
        width = matrix.width
        return [
            self.picked(row, range(k * width, (k + 1) * width)) for k, row in enumerate(matrix.rows)
        ]

    def transposed(self) -> Typed:
        return self._turned(Matrix) if isinstance(self.value, Matrix) else self

    def column_vectors(self) -> Typed:
        """The columns, as one list of vectors."""
        return self._turned(Vectors)

    def _turned(self, kind: type[Matrix]) -> Typed:
        matrix = self.value
        assert isinstance(matrix, Matrix)
        width = matrix.width
        turned = kind(by_columns(matrix.entries, width), width, matrix.height, matrix.basis)
        return Typed(turned, lambda: by_columns(self.forms, width), self.has_decimal)

    @classmethod
    def joined(cls, value: Value, parts: Sequence[Typed]) -> Typed:
        """`value`, whose entries are those of the parts, one after another."""
        decimal = any(part.has_decimal for part in parts)
        return cls(value, lambda: [*chain(*[part.forms for part in parts])], decimal)

    @classmethod
    def record(cls, fields: Mapping[str, Typed]) -> Typed:
        record = Record({name: field.value for name, field in fields.items()})
        return cls.joined(record, list(fields.values()))

    def may_be_rounded(self) -> bool:
        """Among infinitely many valid answers, whole numbers, fractions and roots are exact."""
        if self.has_decimal:
            for entry, form in zip(entries_of(self.value), self.forms, strict=True):
                if form and not (isinstance(entry, fmpq) and entry.q == 1):
                    return True
        return False
