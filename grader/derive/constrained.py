"""The largest variance among the directions that are perpendicular to some given ones."""

from flint import fmpq

from grader.derive.spectra import spectrum
from grader.derive.statistics import mirrored
from grader.derive.subspaces import Subspace
from grader.exact.arrays import Matrix, Vectors
from grader.exact.elimination import inverse
from grader.exact.errors import Undefined
from grader.exact.terms import Scalar


def largest_variance(matrix: Matrix, after: Vectors) -> Scalar:
    """The maximum of wᵀSw over unit vectors perpendicular to `after`, for symmetric S."""
    whole = spectrum(matrix)
    vectors = [vector for vector in after.rows if not vector.is_zero()]
    homes = [whole.holding(vector) for vector in vectors]
    if all(homes):
        for each in whole.descending:
            taken = [vector for vector, home in zip(vectors, homes, strict=True) if home is each]
            if len(taken) < each.multiplicity or each.space.perpendicular_to(taken).dimension:
                return each.value
    elif (removed := Subspace.spanned_by(after)).dimension < matrix.width:
        return _largest_away_from(removed, matrix)
    raise Undefined("no unit vector is perpendicular to all of those")


def _largest_away_from(removed: Subspace, matrix: Matrix) -> Scalar:
    if matrix.width - removed.dimension <= 2 or not matrix.floats():
        rows = Matrix.from_rows(removed.complement().basis)
        return (
            spectrum(inverse(rows @ rows.transposed()) @ rows @ matrix @ rows.transposed())
            .kth(1)
            .value
        )
    # Each removed direction becomes an eigenvector of its own, below all the rest.
    floor = -fmpq(int(sum(map(abs, matrix.floats()))) + 1)
    for k, (u, dual) in enumerate(removed.orthogonal_pairs):
        image = matrix.times(u)
        matrix = matrix - image.outer(dual) - dual.outer(image)
        matrix += u.outer(dual).scaled(image.dot(dual) + floor - k)
    return spectrum(mirrored(matrix)).kth(1).value
