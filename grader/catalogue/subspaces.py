"""Subspaces, projections and least squares."""

from __future__ import annotations

from flint import fmpq

from grader.catalogue.parameters import Spanning
from grader.catalogue.registry import answer_function
from grader.derive.parameters import settled_rank
from grader.derive.sizes import check_dimension
from grader.derive.subspaces import Subspace
from grader.exact.arrays import Matrix, Value, Vector, Vectors
from grader.exact.balls import is_real
from grader.exact.decide import equal
from grader.exact.elementary import conjugate
from grader.exact.elimination import row_reduce
from grader.exact.errors import Undefined
from grader.exact.surds import ONE, ZERO
from grader.exact.terms import Scalar
from grader.exact.typed import Typed
from grader.keys.directions import Direction
from grader.keys.fixed import EitherSign, Fixed
from grader.keys.frames import Demand, Frame
from grader.keys.key import Key
from grader.keys.messages import Message
from grader.keys.solutions import Solutions


@answer_function
def span(*vectors: Spanning) -> Frame:
    """Any basis of the span. The zero subspace is written `{0}` or `{}`.

    `span(u)` accepts `(3, 4)`.
    """
    if not (rows := [row for listed in vectors for row in listed.rows]):
        raise Undefined("at least one vector is needed")
    listed = Vectors.from_rows(rows)
    settled_rank(listed)
    return Frame.basis_of(Subspace.spanned_by(listed))


@answer_function
def column_space(A: Matrix) -> Frame:
    """Any basis of the column space.

    `column_space(A)` accepts `span{(1, 2, 2)}`.
    """
    return span(Vectors.from_rows(A.columns))


@answer_function
def null_space(A: Matrix) -> Frame:
    """Any basis of the null space.

    `null_space(S)` accepts `{0}`.
    """
    settled_rank(A)
    return Frame.basis_of(Subspace.null_space_of(A))


@answer_function
def complement(W: Subspace) -> Frame:
    """Any basis of the orthogonal complement.

    `complement(u)` accepts `(4, -3)`.
    """
    return Frame.basis_of(W.complement())


@answer_function
def orthonormal_basis(W: Subspace) -> Frame:
    """Any orthonormal basis.

    `orthonormal_basis(null_space(A))` accepts `(0.894, -0.447)`.
    """
    return Frame.basis_of(W, Demand.ORTHONORMAL)


@answer_function
def dim(W: Subspace) -> Scalar:
    """The dimension.

    `dim(null_space(A^T))` accepts `2`.
    """
    return fmpq(W.dimension)


@answer_function
def up_to_sign(v: Value) -> Key:
    """The value or its negative.

    `up_to_sign(u)` accepts `-(3, 4)/5`.
    """
    if (
        isinstance(v, Vector)
        and v.floats()
        and all(map(is_real, v.entries))
        and equal(v.dot(v), ONE)
    ):
        return Direction(Subspace.spanned_by(Vectors.from_rows([v])), unit=True)
    return EitherSign(v)


@answer_function
def up_to_scale(v: Vector) -> Direction:
    """Any nonzero multiple of the vector.

    `up_to_scale(u)` accepts `(6, 8)`.
    """
    return Direction(Subspace.spanned_by(Vectors.from_rows([v])), unit=False)


@answer_function
def project(x: Vector, W: Subspace) -> Fixed:
    """The orthogonal projection of `x` onto `W`.

    `project((5, 0), span(u))` accepts `(1.8, 2.4)`.
    """
    if len(x) != len(W.zero):
        raise Undefined(f"x has {len(x)} entries, and the vectors of W have {len(W.zero)}")
    shadow = W.project(x)
    because = Message(
        "It lies in the subspace, and the rest, {rest}, is perpendicular to that.", rest=x - shadow
    )
    return Fixed(shadow, because=because)


@answer_function
def projector(W: Subspace) -> Matrix:
    """The matrix of the orthogonal projection onto `W`.

    `projector([(1, 1)])` accepts `[1 1; 1 1]/2`.
    """
    return W.projector()


@answer_function
def least_squares(A: Matrix, b: Vector) -> Key:
    """The least-squares solution of `Ax = b`; any one of them if `A` is rank-deficient.

    `least_squares(A, (9, 0, 0))` accepts `(-1, 1)`.
    """
    if len(b) != A.height:
        raise Undefined(f"A has {A.height} rows, and b has {len(b)} entries")
    check_dimension(A.width)
    adjoint = A.transposed().map(conjugate)
    gram, target = adjoint @ A, adjoint.times(b)
    rows, pivots, _ = row_reduce(Matrix.from_rows([*gram.columns, target]).transposed())
    solved = {pivot: row.entries[-1] for pivot, row in zip(pivots, rows, strict=True)}
    point = Vector(solved.get(k, ZERO) for k in range(A.width))

    def objection(typed: Typed) -> Message:
        assert isinstance(typed.value, Vector)
        words = "For your x, the normal equations leave Aᵀ(b − Ax) = {rest}, not 0."
        return Message(words, typed.has_decimal, rest=target - gram.times(typed.value))

    if (freedom := Subspace.null_space_of(gram)).dimension:
        return Solutions(point, freedom, objection)
    because = Message("It solves the normal equations, AᵀAx = Aᵀb.")
    return Fixed(point, because=because, objection=objection)
