"""Small rational matrices, from which candidates are built."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product

from flint import fmpq

from grader.exact.arrays import Matrix, Vector
from grader.proofs.models.evaluating import (
    complement,
    projector_onto,
)


def filled(height: int, width: int, entry: Callable[[int, int], int]) -> Matrix:
    places = product(range(height), range(width))
    return Matrix((fmpq(int(entry(i, j))) for i, j in places), height, width)


def as_column(vector: Vector) -> Matrix:
    return Matrix(vector.entries, len(vector), 1)


def diagonal(values: Sequence[int], height: int, width: int) -> Matrix:
    padded = [*values, *[min(0, *values)] * height]
    return filled(height, width, lambda i, j: padded[i] * (i == j))


@cache
def reflection(normal: tuple[int, ...]) -> Matrix:
    """In the plane with this normal. For 0 it is the identity."""
    along = projector_onto(as_column(Vector(map(fmpq, normal))))
    return complement(along) - along
