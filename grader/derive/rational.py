"""Eigenvectors by rational arithmetic alone, where row reduction in a number field would stall."""

from collections.abc import Iterator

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
    minimal, vectors = value.root.polynomial, list[list[Scalar]]()
    for orbit in _orbits(matrix, minimal):
        shifts = [(minimal.right_shift(k + 1), step) for k, step in enumerate(orbit)]
        rows = range(matrix.nrows())
        entries = (sum((f * step[row, 0] for f, step in shifts), fmpq_poly()) for row in rows)
        vectors.append([p[0] if p.degree() < 1 else AtRoot(p, value.root) for p in entries])
    return vectors


def _orbits(matrix: fmpq_mat, minimal: fmpq_poly) -> Iterator[list[fmpq_mat]]:
    """Each is b, Ab, A²b, … for one b. Together they are a basis of what f(A) sends to zero."""
    seeds, reached = _sent_to_zero(matrix, minimal), list[list[fmpq]]()
    for seed in map(_rationals, seeds):
        if len(reached) < len(seeds) and fmpq_mat([*reached, seed]).rank() > len(reached):
            orbit = [fmpq_mat(len(seed), 1, seed)]
            for _ in range(minimal.degree() - 1):
                orbit.append(matrix * orbit[-1])
            reached += [step.entries() for step in orbit]
            yield orbit


def _sent_to_zero(matrix: fmpq_mat, polynomial: fmpq_poly) -> list[Vector]:
    identity = Matrix.identity(size := matrix.nrows())
    if polynomial.degree() == size:
        return identity.columns
    value = fmpq_mat(size, size)
    for coefficient in reversed(polynomial.coeffs()):
        value = value * matrix + fmpq_mat(size, size, _rationals(identity.scaled(coefficient)))
    return null_space(Matrix.from_flint(value))


def _rationals(array: Vector | Matrix) -> list[fmpq]:
    return [entry for entry in array.entries if isinstance(entry, fmpq)]
