"""Linear independence that holds by more than rounding explains."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import floor, log10

import numpy as np

from grader.exact.arrays import SMALLEST_FLOATS, Matrix, Vector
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
    floats, starts = matrix.floats(), range(0, len(matrix.entries), matrix.width)
    rows = [floats[k : k + matrix.width] for k in starts]
    sizes = [max(map(abs, row), default=0) for row in rows]
    if min(sizes) <= SMALLEST_FLOATS:  # a zero row, or one that floating point cannot hold
        return rank(matrix) == matrix.height
    scales = np.array(sizes)[:, None]
    points = np.array(rows) / scales
    least_square = np.linalg.eigvalsh(points @ points.conj().T)[0]
    if least_square > 1.01 * 100.0 ** (1 - figures) * points.size:
        return True  # by more than rounding every entry could undo
    if not vectors.may_be_rounded():
        return rank(matrix) == matrix.height
    bounds = (10.0 ** (floor(log10(size * (1 - 1e-9))) + 1 - figures) for size in sizes)
    units = 1e-12 + [*map(Typed.uncertainties, vectors.rows(), bounds)] / scales
    # The combination nearest to zero, against what rounding could add to it (Oettli and Prager).
    combinations, lengths, _ = np.linalg.svd(points)
    return bool(lengths[-1] > np.linalg.norm(abs(combinations[:, -1]) @ units))


def most_independent(vectors: Sequence[Vector], count: int) -> list[Vector]:
    """That many of the vectors, chosen in floating point to be well apart."""
    points = np.array([[as_complex(x).real for x in vector.entries] for vector in vectors])
    return [vectors[k] for k in islice(spanning_rows(points), count)]


def spanning_rows(matrix: np.ndarray, tolerance: float = 1e-12) -> Iterator[int]:
    """Rows that span the rest, chosen largest first so that they are well conditioned."""
    rest = np.nan_to_num(matrix)
    rest = rest / (np.abs(rest).max(initial=0) or 1)  # or their squares could overflow
    while len(rest) and (sizes := np.linalg.norm(rest, axis=1)).max() > tolerance:
        yield (chosen := int(sizes.argmax()))
        unit = rest[chosen] / sizes[chosen]
        rest -= np.outer(rest @ unit, unit)
