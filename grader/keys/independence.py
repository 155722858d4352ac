"""Linear independence that holds by more than rounding explains."""

from collections.abc import Sequence
from itertools import chain, combinations
from math import floor, hypot, log10
from operator import mul

import numpy as np

from grader.exact.arrays import Matrix, Vector
from grader.exact.balls import as_complex
from grader.exact.elimination import rank
from grader.exact.typed import Typed


def are_independent(vectors: Sequence[Typed], *, figures: int = 3) -> bool:
    """A decimal may be off in its last place, up to that figure of its vector's largest entry."""
    rows = [vector.value for vector in vectors if isinstance(vector.value, Vector)]
    if len(rows) <= 1:
        return not any(row.is_zero() for row in rows)
    if len(rows) > len(rows[0]):
        return False
    if not any(map(Typed.may_be_rounded, vectors)) or not all(row.floats() for row in rows):
        return rank(Matrix.from_rows(rows)) == len(rows)
    sizes = [max(map(abs, row.floats())) for row in rows]
    points = [[x / size for x in row.floats()] for row, size in zip(rows, sizes, strict=True)]
    units = []
    for vector, size in zip(vectors, sizes, strict=True):
        bound = 10.0 ** (floor(log10(size * (1 - 1e-9))) + 1 - figures)
        units.append([1e-12 + doubt / size for doubt in vector.uncertainties(bound)])
    if hypot(*chain(*units)) ** 2 < 0.5 and _are_nearly_perpendicular(points):
        return True
    # The combination nearest to zero, against what rounding could add to it (Oettli and Prager).
    weights = np.linalg.svd(np.array(points))[0][:, -1].conj()
    return bool(np.linalg.norm(weights @ points) > np.linalg.norm(np.abs(weights) @ units))


def _are_nearly_perpendicular(points: list[list[complex]]) -> bool:
    """Then, as none is shorter than 1, no eigenvalue of their Gram matrix is under 1/2."""
    most = 0.5 / len(points)
    pairs = combinations(points, 2)
    real = complex not in map(type, chain(*points))
    return real and all(abs(sum(map(mul, *pair))) < most for pair in pairs)


def most_independent(vectors: Sequence[Vector], count: int) -> list[Vector]:
    """That many of the vectors, chosen in floating point to be well apart."""
    points = np.array([[as_complex(x).real for x in vector.entries] for vector in vectors])
    return [vectors[k] for k in spanning_rows(points)[:count]]


def spanning_rows(matrix: np.ndarray, tolerance: float = 1e-12) -> list[int]:
    """Rows that span the rest, chosen largest first so that they are well conditioned."""
    rest, chosen = matrix.copy(), []
    floor = tolerance * np.abs(matrix).max(initial=0)
    while len(rest) and (sizes := np.linalg.norm(rest, axis=1)).max() > floor:
        chosen.append(int(sizes.argmax()))
        unit = rest[chosen[-1]] / sizes.max()
        rest -= np.outer(rest @ unit, unit)
    return chosen
