"""Keys whose answer is a list of vectors, each in a subspace of its own or all in the same."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum
from functools import cached_property
from math import sqrt
from operator import sub
from typing import Self, cast

import numpy as np

from grader.derive.subspaces import Grid, Subspace, removers
from grader.exact.arrays import SMALLEST_FLOATS, Value, Vector, Vectors, entries_of
from grader.exact.balls import symbols_in
from grader.exact.errors import Undecided
from grader.exact.rounding import Closeness, Rule
from grader.exact.terms import Scalar
from grader.exact.typed import Typed
from grader.keys.directions import ZERO_VECTOR, Direction
from grader.keys.fitting import Floats
from grader.keys.fixed import TRANSPOSED
from grader.keys.independence import are_independent
from grader.keys.key import NO_MATCH, Assessment, Key, faulted, imprecision
from grader.keys.messages import Message
from grader.keys.mistakes import Mistake
from grader.keys.vector_lists import DEPENDENT, oblique_pair, outside
from grader.reading.shapes import Shape
from grader.words import counted


class Demand(Enum):
    INDEPENDENT = "linearly independent"
    ORTHOGONAL = "perpendicular"
    ORTHONORMAL = "orthonormal"


class AnyBasis(Vectors):
    """A basis in parameters. Whatever needs only its span may take the example instead."""

    example: Vectors

    def with_entries(self, entries: Iterable[Scalar]) -> Self:
        """What is computed from it is a plain list."""
        return cast(Self, Vectors(entries, self.height, self.width, self.basis))


class Frame(Key):
    """Distinct spaces must be perpendicular, unless independence is all that is demanded."""

    follows_signs = False
    count_is_given = False  # whether the question says how many vectors are due

    def __init__(self, spaces: Sequence[Subspace], demand: Demand, zero: Vector) -> None:
        self.spaces, self.demand, self.zero = spaces, demand, zero
        self.unit = demand is Demand.ORTHONORMAL
        self.shape = Shape("vectors", Vectors((), 0, len(zero), zero.basis))

    @classmethod
    def basis_of(cls, space: Subspace, demand: Demand = Demand.INDEPENDENT) -> Frame:
        return cls([space] * space.dimension, demand, space.zero)

    @cached_property
    def is_finite(self) -> bool:
        return all(self.unit and space.unit_vectors for space in self.spaces)

    @property
    def has_a_tie(self) -> bool:
        return not self.has_one_span or (self.unit and not self.is_finite)

    @property
    def has_one_span(self) -> bool:
        return all(self.spaces.count(space) == space.dimension for space in self.spaces)

    def listed(self, vectors: Sequence[Vector]) -> Vectors:
        return Subspace(vectors, self.zero).as_vectors()

    @cached_property
    def example(self) -> Vectors:
        vectors = []
        for k, space in enumerate(self.spaces):
            basis = space.basis if self.demand is Demand.INDEPENDENT else space.orthonormal_basis
            vectors.append(basis[self.spaces[:k].count(space)])
        return self.listed(vectors)

    @cached_property
    def _removers(self) -> Grid | None:
        return removers(self.spaces)

    def distance(self, value: Value) -> float:
        assert isinstance(value, Vectors)
        if self._removers is None or not value.floats():
            return 0
        residuals = self._removers @ np.array(value.floats()).reshape(value.height, -1, 1)
        return sqrt(np.vdot(residuals, residuals).real)

    def estimate(self, point: Floats) -> Floats | None:
        if self._removers is None or self._removers.dtype != float:
            return None
        vectors = point.reshape(len(self.spaces), -1, 1)
        shadows = (vectors - self._removers @ vectors)[:, :, 0]
        if self.demand is Demand.INDEPENDENT:
            return shadows.ravel() if _are_of_like_size(shadows) else None
        return _orthonormalized(shadows) if self.unit else None

    def nearest(self, value: Value) -> Vectors | None:
        assert isinstance(value, Vectors)
        shadows: list[Vector] = []
        taken: dict[Subspace, Subspace] = {}
        for vector, space in zip(value.rows, self.spaces, strict=True):
            if self.unit and (signed := space.unit_towards(vector)) is not None:
                shadows.append(signed)
                continue
            shadow = space.project(vector)
            if self.demand is not Demand.INDEPENDENT:
                earlier = taken.get(space) or Subspace([], self.zero)
                if (shadow := shadow - earlier.project(shadow)).is_zero():
                    return None
                if len(shadows) + 1 < len(self.spaces):
                    taken[space] = earlier.extended(shadow)
            shadows.append(shadow.normalized() if self.unit else shadow)
        return self.listed(shadows)

    def match(self, typed: Typed, rule: Rule) -> Assessment:
        value = typed.value
        if not isinstance(value, Vectors) or not self.shape.fits(value):
            return NO_MATCH
        if not self.spaces and value.height <= 1 and value.is_zero():
            return Assessment(Closeness.EQUAL, self.example)
        if value.height != len(self.spaces):
            return NO_MATCH
        match = super().match(typed, rule)
        if not match.is_near or self.unit:
            return match
        coarse = match.closeness > Closeness.NOT_EXACT
        return match if are_independent(typed, figures=2 if coarse else 3) else NO_MATCH

    def _closest(self, typed: Typed, candidates: Iterable[Value], rule: Rule) -> Assessment:
        match = super()._closest(typed, candidates, rule)
        if not isinstance(match.meant, Vectors) or self.unit or not match.closeness:
            return match
        # The bound comes from the largest entry of all, which says little of a much shorter vector.
        return match if all(map(_is_roughly, typed.rows(), match.meant.rows)) else NO_MATCH

    def loosened(self) -> Frame:
        return self._of_any_length if self.unit else self

    @cached_property
    def _of_any_length(self) -> Frame:
        return Frame(self.spaces, Demand.ORTHOGONAL, self.zero)

    def diagnose(self, typed: Typed, rule: Rule) -> Assessment:
        if symbols_in(*entries_of(typed.value)).keys() - symbols_in(*self.example.entries).keys():
            raise Undecided("this may be a general solution, where a list of vectors is asked for")
        if self.unit and (scaled := self.wrong_lengths(typed, rule)):
            return scaled
        rows = typed.rows()
        if len(rows) == len(self.zero) > 1 and self.match(typed.column_vectors(), rule).passes:
            return faulted(TRANSPOSED)
        mistakes = self.strays(rows)
        if any(isinstance(row.value, Vector) and row.value.is_zero() for row in rows):
            mistakes.append(ZERO_VECTOR)
        if not are_independent(typed):
            mistakes.append(DEPENDENT)
        elif self.demand is not Demand.INDEPENDENT:
            mistakes += oblique_pair(rows, strictly=not mistakes and len(rows) == len(self.spaces))
        if len(rows) < len(self.spaces):
            words = "You gave {given}, and more are needed."
            mistakes.append(
                Mistake("incomplete", Message(words, given=counted(len(rows), "vector")))
            )
        return faulted(*mistakes)

    def wrong_lengths(self, typed: Typed, rule: Rule) -> Assessment | None:
        match = self.loosened().match(typed, rule)
        if match.closeness > Closeness.TOO_FEW_DIGITS or not isinstance(match.meant, Vectors):
            return None
        assert isinstance(typed.value, Vectors)
        lengths = Vector(row.norm() for row in typed.value.rows)
        words = "The directions are right, but the lengths are {lengths}. Each must be 1."
        mistakes = [Mistake("not-unit", Message(words, typed.has_decimal, lengths=lengths))]
        mistakes += [] if match.closeness.passes else [imprecision(match.closeness, rule)]
        meant = self.listed([row.normalized() for row in match.meant.rows])
        return Assessment(match.closeness, meant, mistakes)

    def strays(self, rows: Sequence[Typed]) -> list[Mistake]:
        """The account of vectors that are not where they belong."""
        return outside(rows, self.spaces[0] if self.spaces else Subspace([], self.zero))

    def reasons(self, typed: Typed, meant: Value) -> list[Message]:
        if not self.spaces:
            return [Message("The subspace holds only the zero vector.")]
        words = "The subspace has dimension {size}, and your vectors lie in it and are {demand}."
        return [Message(words, size=len(self.spaces), demand=self.demand.value)]

    def _directions(self, k: int, earlier: Sequence[Vector]) -> Direction:
        after = () if self.demand is Demand.INDEPENDENT else earlier
        return Direction(self.spaces[k], unit=self.unit, after=after)

    def possibilities(self) -> Sequence[Value]:
        return self._possibilities

    @cached_property
    def _possibilities(self) -> Sequence[Value]:
        if len(self.spaces) > 8:
            return super().possibilities()
        frames: list[list[Vector]] = [[]]
        for k in range(len(self.spaces)):
            frames = [[*f, v] for f in frames for v in self._directions(k, f).possibilities()]
        if not self.has_one_span or self.is_finite:
            return [self.listed(frame) for frame in frames]
        bases = [AnyBasis.from_rows(frame) for frame in frames]
        for basis in bases:
            basis.example = self.example
        return bases

    def standing_for(self, typed: Typed, rule: Rule, assessment: Assessment) -> Value:
        meant = assessment.meant
        assert isinstance(meant, Vectors)
        if not self.unit:
            return meant
        rows = zip(self.spaces, typed.rows(), meant.rows, strict=False)
        return self.listed(
            [
                Direction(space, unit=True).loosely(row, rule, assessment, v)
                for space, row, v in rows
            ]
        )

    def is_degenerate(self, value: Value) -> bool:
        if not isinstance(value, Vectors) or super().is_degenerate(value):
            return True
        miscounted = self.count_is_given and value.height != len(self.spaces)
        return miscounted or not are_independent(Typed.exact(value))

    def settled(self) -> Key:
        for space in set(self.spaces):
            Direction(space, unit=False).settled()
        return self


def _are_of_like_size(rows: Floats) -> bool:
    """Then an error within the bound is under 5% of its own vector, as `_is_roughly` demands."""
    sizes = abs(rows).max(axis=1).tolist()
    return bool(min(sizes) > max(sizes) / 5 > SMALLEST_FLOATS)


def _orthonormalized(rows: Floats) -> Floats | None:
    """Gram-Schmidt, if their Gram matrix is within 1/2 of I, so that no error grows."""
    gram = rows @ rows.T
    if np.vdot(gram, gram) - 2 * np.vdot(rows, rows) + len(rows) > 0.25:  # ‖G - I‖²
        return None
    return np.linalg.solve(np.linalg.cholesky(gram), rows).ravel()


def _is_roughly(row: Typed, meant: Vector) -> bool:
    assert isinstance(row.value, Vector)
    ours, theirs = row.value.floats(), meant.floats()
    worst = max(map(abs, map(sub, ours, theirs)), default=0)
    return worst <= 0.06 * max(map(abs, theirs)) if theirs else not meant.is_zero()
