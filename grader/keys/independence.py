"""Linear independence that holds by more than rounding explains."""

from collections.abc import Sequence

import numpy as np

from grader.exact.arrays import Matrix, Vector, entries_of
from grader.exact.balls import as_complex
from grader.exact.elimination import rank
from grader.exact.terms import is_symbolic
from grader.exact.typed import Typed


def are_independent(vectors: Sequence[Typed], *, figures: int = 3) -> bool:
    """Each decimal may be off by one unit in that figure of its vector's largest entry."""
    rows = [Vector(entries_of(vector.value)) for vector in vectors]
    if not rows:
        return True
    if len(rows) > len(rows[0]) or any(row.is_zero() for row in rows):
        return False
    rounded = [vector.may_be_rounded() for vector in vectors]
    if not any(rounded) or any(is_symbolic(x) for row in rows for x in row.entries):
        return rank(Matrix.from_rows(rows)) == len(rows)
    points = np.array([[as_complex(x) for x in row.entries] for row in rows])
    sizes = np.abs(points).max(axis=1)
    units = 10 ** (np.floor(np.log10(sizes * (1 - 1e-9))) + 1 - figures) * rounded
    # The combination nearest to zero, against what rounding could add to it (Oettli and Prager).
    weights = np.linalg.svd(points / sizes[:, None])[0][:, -1].conj() / sizes
    return bool(np.abs(weights @ points).max() > np.abs(weights) @ (units + 1e-12 * sizes))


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
