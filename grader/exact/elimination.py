"""Row reduction over exact scalars, and what follows from it."""

from flint import fmpq

from grader.exact.arrays import Matrix, Vector, describe
from grader.exact.decide import is_zero
from grader.exact.elementary import height_bits
from grader.exact.errors import Undefined
from grader.exact.expansion import without_denominators
from grader.exact.surds import ONE, ZERO
from grader.exact.terms import Scalar, is_symbolic
from grader.meter import ARITHMETIC


def row_reduce(matrix: Matrix) -> tuple[list[Vector], list[int], Scalar]:
    """The reduced echelon form's nonzero rows, their pivot columns, and the pivots' product."""
    rows, pivots = matrix.rows, list[int]()
    product: Scalar = ONE
    for column in range(matrix.width):
        top = len(pivots)
        usable = [k for k in range(top, len(rows)) if not is_zero(rows[k].entries[column])]
        if not usable:
            continue
        # A rational pivot keeps the other entries in normal form.
        chosen = min(usable, key=lambda k: not isinstance(rows[k].entries[column], fmpq))
        rows[top], rows[chosen] = rows[chosen], rows[top]
        pivot = rows[top].entries[column]
        words = 1 + height_bits(pivot) // 64
        ARITHMETIC.charge(len(matrix.entries) * (words + words * words // 50))
        product *= pivot if chosen == top else -pivot
        lead = rows[top].with_entries(entry / pivot for entry in rows[top].entries)
        rows = [
            lead if k == top else row - lead.scaled(row.entries[column])
            for k, row in enumerate(rows)
        ]
        pivots.append(column)
    return rows[: len(pivots)], pivots, product


def rank(matrix: Matrix) -> int:
    rational = matrix.to_flint()
    return len(row_reduce(matrix)[1]) if rational is None else rational.rank()


def null_space(matrix: Matrix) -> list[Vector]:
    rows, pivots, _ = row_reduce(matrix)
    basis = []
    for free in (column for column in range(matrix.width) if column not in pivots):
        known = {pivot: -row.entries[free] for pivot, row in zip(pivots, rows, strict=True)}
        known[free] = ONE
        entries = [known.get(k, ZERO) for k in range(matrix.width)]
        if any(map(is_symbolic, entries)):  # or it would be undefined for some values
            entries = without_denominators(entries)
        basis.append(Vector(entries, matrix.basis))
    return basis


def determinant(matrix: Matrix) -> Scalar:
    if (rational := square(matrix).to_flint()) is not None:
        return rational.det()
    _, pivots, product = row_reduce(matrix)
    return product if len(pivots) == matrix.width else ZERO


def inverse(matrix: Matrix) -> Matrix:
    size = square(matrix).width
    both = [*matrix.columns, *Matrix.identity(size, matrix.basis).columns]
    rows, pivots, _ = row_reduce(Matrix.from_rows(both).transposed())
    if pivots[-1] >= size:
        raise Undefined("the matrix has no inverse")
    return matrix.with_entries(entry for row in rows for entry in row.entries[size:])


def square(matrix: Matrix) -> Matrix:
    if matrix.height != matrix.width or not matrix.entries:
        raise Undefined(f"a square matrix is needed, not {describe(matrix)}")
    return matrix
