"""Linear independence that holds by more than rounding explains."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import sqrt

import numpy as np

from grader.derive.subspaces import grid
from grader.exact.arrays import Matrix, Vector
from grader.exact.balls import as_complex
from grader.exact.elimination import rank
from grader.exact.typed import Typed


def are_independent(vectors: Typed, *, figures: int = 3) -> bool:
    """Of rows. A decimal may be off in its last place, up to that figure of its row's largest."""
    matrix = vectors.value
    assert isinstance(matrix, Matrix)
    if matrix.height <= 1:
        return not (matrix.height and matrix.is_zero())
    if matrix.height > matrix.width:
        return False
    points = grid(matrix) if vectors.may_be_rounded() else None
    if points is None or (sizes := abs(points).max(axis=1, keepdims=True)).min() < 1e-50:
        return rank(matrix) == matrix.height
    points = points / sizes
    most_rounding = 1.01 * 10.0 ** (1 - figures) * sqrt(points.size)
    if np.linalg.svd(points, compute_uv=False)[-1] > most_rounding:
        return True
    bounds = 10.0 ** (np.floor(np.log10(sizes * (1 - 1e-9))) + 1 - figures)
    doubts = [*map(Typed.uncertainties, vectors.rows(), bounds.ravel().tolist())]
    # The combination nearest to zero, against what rounding could add to it (Oettli and Prager).
    combinations, lengths, _ = np.linalg.svd(points)
    return bool(lengths[-1] > np.linalg.norm(abs(combinations[:, -1]) @ (1e-12 + doubts / sizes)))


def most_independent(vectors: Sequence[Vector], count: int) -> list[Vector]:
    """That many of the vectors, chosen in floating point to be well apart."""
    points = np.array([[as_complex(x).real for x in vector.entries] for vector in vectors])
    return [vectors[k] for k in islice(spanning_rows(points), count)]


def spanning_rows(matrix: np.ndarray, tolerance: float = 1e-12) -> Iterator[int]:
    """Rows that span the rest, chosen largest first so that they are well conditioned."""
    rest, floor = matrix.copy(), tolerance * np.abs(matrix).max(initial=0)
    while len(rest) and (sizes := np.linalg.norm(rest, axis=1)).max() > floor:
        yield (chosen := int(sizes.argmax()))
        unit = rest[chosen] / sizes[chosen]
        rest -= np.outer(rest @ unit, unit)
