"""Of a key's many right answers, the one that a teacher would give.

Vectors are in whole numbers where scale is free, an eigenvector starts with a positive entry, and
eigenvalues go from the largest down.
"""

from __future__ import annotations

from collections.abc import Sequence

from flint import fmpq

from grader.derive.content import content
from grader.derive.spectra import Eigenspace, spectrum
from grader.derive.subspaces import Subspace
from grader.exact.arrays import Array, Matrix, Record, Value, Vector, Vectors
from grader.exact.balls import as_complex
from grader.exact.decide import is_zero
from grader.exact.display import as_tree, is_cut
from grader.exact.surds import ONE, Surd, square_root
from grader.exact.terms import Scalar, Term
from grader.keys.diagonalizations import Diagonalization, ModalMatrix
from grader.keys.directions import Direction
from grader.keys.eigenvectors import Eigenvector
from grader.keys.frames import Frame
from grader.keys.key import Key
from grader.keys.lists import ValueList
from grader.keys.svd import Svd


def chosen(key: Key) -> Value:
    match key:
        case Eigenvector():
            return _eigenvector(key.example, key.space, unit=key.unit)
        case Direction(unit=False):
            return in_whole_numbers(key.example)
        case Frame():
            return _frame(key)
        case ModalMatrix(is_possible=True):
            return _diagonalization(key)
        case Svd():
            return _svd(key)
        case ValueList(ordered=False):
            return Vector(sorted(key.values, key=_from_the_top))
    return key.example


def common_factor(array: Array) -> Scalar:
    """Its content, times a root that all the entries share."""
    radicands = {
        radicand
        for entry in array.entries
        for radicand in (entry.terms if isinstance(entry, Surd) else [1] if entry != 0 else [])
    }
    root = square_root(fmpq(abs(radicands.pop()))) if len(radicands) == 1 else ONE
    return root * content(array)


def in_whole_numbers(vector: Vector) -> Vector:
    return vector.scaled(ONE / common_factor(vector))


def starts_negative(vector: Vector) -> bool:
    first = next((entry for entry in vector.entries if not is_zero(entry)), ONE)
    return _from_the_top(first) > (0, 0)


def plain_eigenvector(vector: Vector) -> Vector:
    """In whole numbers if it can be. One that has no short form is made of length 1."""
    if vector.floats() and not _has_a_short_form(in_whole_numbers(vector)):
        vector = vector.normalized()
    return in_whole_numbers(-vector if starts_negative(vector) else vector)


def _has_a_short_form(vector: Vector) -> bool:
    if any(isinstance(entry, Term) for entry in vector.entries):
        return False
    return not is_cut(as_tree(vector))


def in_order(matrix: Matrix) -> list[Eigenspace]:
    """Each eigenspace once, from the largest real part down."""
    return sorted(spectrum(matrix).eigenspaces, key=lambda each: _from_the_top(each.value))


def ranked(matrix: Matrix) -> list[Eigenspace]:
    """Repeated by multiplicity, and largest first where they have an order."""
    return [each for each in in_order(matrix) for _ in range(each.multiplicity)]


def _from_the_top(value: Scalar) -> tuple[float, float]:
    """Only for the look of an answer, so a symbol may be taken at its sample value."""
    number = as_complex(value)
    return -number.real, -number.imag


def _eigenvector(vector: Vector, space: Subspace, *, unit: bool) -> Vector:
    if not unit:
        return plain_eigenvector(vector)
    # A line's own unit vectors remember their eigenvalue, which spares later parts a proof.
    plus, minus = space.unit_vectors or (vector, -vector)
    return minus if starts_negative(plus) else plus


def _frame(key: Frame) -> Vectors:
    def tidy(vector: Vector, space: Subspace) -> Vector:
        if space.eigen or key.count_is_given:
            return _eigenvector(vector, space, unit=key.unit)
        return vector if key.unit else vector.scaled(fmpq(content(vector).q))

    return key.listed([*map(tidy, key.example.rows, key.spaces)])


def _diagonalization(key: ModalMatrix) -> Value:
    order = ranked(key.matrix)
    modal = _frame(key.frame(order)).transposed()
    if not isinstance(key, Diagonalization):
        return modal
    return Record({"P": modal, "D": Matrix.diagonal([each.value for each in order])})


def _svd(key: Svd) -> Record:
    system, size = key.system, (key.matrix.height, key.matrix.width)
    pairs = key.pairs(*size)
    right = _frame(pairs.right).rows
    left = [system.partner(k, v) for k, v in enumerate(right[: system.rank])]
    left += pairs.spare.example.rows
    return Record({"U": _side_by_side(left), "S": system.middle(*size), "V": _side_by_side(right)})


def _side_by_side(columns: Sequence[Vector]) -> Matrix:
    return Matrix.from_rows(columns).transposed()
