"""The largest variance among the directions that are perpendicular to some given ones."""

from functools import reduce

from flint import acb, acb_mat, arb, ctx, fmpq

from grader.derive.spectra import is_tractable, spectrum
from grader.derive.subspaces import Subspace
from grader.exact.arrays import Matrix, Vectors
from grader.exact.balls import enclose_all
from grader.exact.elimination import inverse
from grader.exact.errors import Undecided, Undefined
from grader.exact.terms import Scalar, Term, is_symbolic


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
    return spectrum(matrix).kth(1).value if is_tractable(matrix) else _Largest(matrix)


class _Largest(Term):
    """A symmetric matrix's largest eigenvalue, known by balls only.

    That judges any decimal and refutes any wrong value. An exact one that agrees goes to a person.
    """

    __slots__ = ("matrix",)

    def __init__(self, matrix: Matrix) -> None:
        if any(map(is_symbolic, matrix.entries)):
            raise Undecided("the eigenvalues of this matrix have no form that can be worked with")
        self.matrix = matrix
        super().__init__("function", (), self)

    def enclose(self, operands: list[acb]) -> acb:
        bits, size = ctx.prec + 128, self.matrix.width
        with ctx.workprec(bits):
            entries = acb_mat(size, size, enclose_all(self.matrix.entries, bits))
            values = entries.eig(multiple=True, nonstop=True)
            return acb(reduce(arb.max, (value.real for value in values)))
