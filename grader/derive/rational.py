"""Eigenvectors by rational arithmetic alone, where row reduction in a number field would stall."""

from flint import fmpq, fmpq_mat, fmpq_poly

from grader.exact.arrays import Matrix, Vector
from grader.exact.decide import is_zero
from grader.exact.elimination import null_space
from grader.exact.leaves import AtRoot
from grader.exact.surds import ONE, Surd, square_root
from grader.exact.terms import Scalar, Term


def similar_rational(matrix: Matrix) -> tuple[fmpq_mat, list[Scalar]] | None:
    """A rational D⁻¹AD and the diagonal of D, if square roots in D can clear those in A.

    A correlation matrix is of this kind, and has no workable number field of its own.
    """
    size = matrix.width
    if (rational := matrix.to_flint()) is not None:
        return rational, [ONE] * size
    if any(isinstance(entry, Term) for entry in matrix.entries):
        return None
    scales: dict[int, Scalar] = {}
    for start in range(size):
        pending = [] if start in scales else [start]
        scales.setdefault(start, ONE)
        while pending:
            i = pending.pop()
            for j in range(size):
                if j not in scales and not is_zero(matrix[i, j]):
                    scales[j] = _radical_part(scales[i] * matrix[i, j])
                    pending.append(j)
    places = [(i, j) for i in range(size) for j in range(size)]
    rational = matrix.with_entries(
        matrix[i, j] * scales[j] / scales[i] for i, j in places
    ).to_flint()
    return None if rational is None else (rational, [scales[j] for j in range(size)])


def _radical_part(scalar: Scalar) -> Scalar:
    return square_root(fmpq(max(scalar.terms, key=abs))) if isinstance(scalar, Surd) else ONE


def eigenvectors_at_root(matrix: fmpq_mat, value: AtRoot) -> list[list[Scalar]]:
    """Eigenvectors whose entries are polynomials in λ, found without dividing in its field.

    For λ's minimal polynomial f, and any b that f(A) sends to zero, f(A)/(A - λ) b is one.
    """
    size, minimal = matrix.nrows(), value.root.polynomial
    degree = minimal.degree()
    identity = Matrix.identity(size)
    seeds = identity.columns
    if degree < size:
        killer = fmpq_mat(size, size)
        for coefficient in reversed(minimal.coeffs()):
            killer = killer * matrix + fmpq_mat(
                size, size, _rationals(identity.scaled(coefficient))
            )
        seeds = null_space(Matrix.from_flint(killer))
    reached: list[list[fmpq]] = []
    vectors: list[list[Scalar]] = []
    for seed in seeds:
        if len(reached) == len(seeds) or fmpq_mat([*reached, _rationals(seed)]).rank() == len(
            reached
        ):
            continue
        orbit = [fmpq_mat(size, 1, _rationals(seed))]
        for _ in range(degree - 1):
            orbit.append(matrix * orbit[-1])
        reached += [step.entries() for step in orbit]
        entries = (
            sum(
                (minimal.right_shift(k + 1) * step[row, 0] for k, step in enumerate(orbit)),
                fmpq_poly(),
            )
            for row in range(size)
        )
        vectors.append([p[0] if p.degree() < 1 else AtRoot(p, value.root) for p in entries])
    return vectors


def _rationals(array: Vector | Matrix) -> list[fmpq]:
    return [entry for entry in array.entries if isinstance(entry, fmpq)]
