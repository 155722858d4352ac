"""Projections and least squares."""

from __future__ import annotations

from grader.derive.subspaces import Subspace
from grader.exact.arrays import Matrix, Vector, Vectors
from grader.exact.elementary import conjugate
from grader.notation.tree import Call, Name
from grader.working.board import Board, lettered, method
from grader.working.choosing import in_whole_numbers
from grader.working.elimination import write_reduction
from grader.working.forms import is_by_hand
from grader.working.formulas import Named, added, equation, formula, listed, multiplied
from grader.working.methods.subspaces import independent_among
from grader.working.orthogonality import conjugate_of, perpendicular_basis, projection
from grader.working.products import image, inner_product, side_by_side


def _axes(board: Board, W: Named[Vectors]) -> list[Named[Vector]]:
    """Perpendicular vectors that span the subspace."""
    basis = independent_among(board, W)
    if len(basis) > 1:
        return perpendicular_basis(board, basis)
    match W.name, basis:
        case Call("span", [Name() as name]), [vector] if W.value.height == 1:
            return [Named(name, vector, "")]
    axes = [Named(Name(board.letter("u", "w")), in_whole_numbers(v), "") for v in basis]
    board.step("Describe the subspace")
    board.say(
        "It is the line through $u$." if axes else "It holds only the zero vector.",
        u=listed(equation(u, u.value) for u in axes),
    )
    return axes


@method(lettered("p"))
def project(board: Board, p: Named[Vector], x: Named[Vector], W: Named[Vectors]) -> None:
    axes = _axes(board, W)
    board.step("Project")
    if axes[1:]:
        board.say("The vectors are perpendicular, so the projections on each add up.")
    if not axes or len(axes) > 4:
        board.show(equation(p, p.value))
        return
    quotients = (formula("a/b", a=u.value.inner(x.value), b=u.value.inner(u.value)) for u in axes)
    numbers = added(multiplied([c, u.value]) for c, u in zip(quotients, axes, strict=True))
    board.show(equation(p, added(projection(x, u) for u in axes), numbers, p.value))
    if is_by_hand(p.value) and not (rest := x.value - p.value).is_zero():
        board.step("Check")
        board.say(
            "What is left, $x - p = rest$, is perpendicular to the subspace.", x=x, p=p, rest=rest
        )
        for u in axes:
            terms = inner_product(u.value.conjugated(), rest)
            board.show("u^T (x - p) = terms = 0", u=conjugate_of(u), x=x, p=p, terms=terms)


@method(lettered("P"))
def projector(board: Board, P: Named[Matrix], W: Named[Vectors]) -> None:
    axes = _axes(board, W)
    board.step("Form the projection matrix")
    if not axes or len(axes) > 4:
        board.show(equation(P, P.value))
        return
    if axes[1:]:
        board.say("The vectors are perpendicular, so the projections on each add up.")
    general = added(formula("(u v^T)/(v^T u)", u=u, v=conjugate_of(u)) for u in axes)
    squares = [u.value.outer(u.value.conjugated()) for u in axes]
    numbers = added(formula("(1/n) M", n=M.trace, M=M) for M in squares)
    board.show(equation(P, general, numbers if is_by_hand(*squares) else None, P.value))


@method(lettered("x", "c"))
def least_squares(board: Board, x: Named[Vector], A: Named[Matrix], b: Named[Vector]) -> None:
    adjoint, B = A.value.transposed().map(conjugate), conjugate_of(A)
    gram, target = adjoint @ A.value, adjoint.times(b.value)
    board.step("Form the normal equations")
    words = "The least error is perpendicular to the columns of $A$, so solve $B^T A x = B^T b$."
    board.say(words, A=A, B=B, x=x, b=b)
    board.show("B^T A = numbers = y", A=A, B=B, numbers=side_by_side(adjoint, A.value), y=gram)
    board.show("B^T b = rows = y", B=B, b=b, rows=image(adjoint, b.value), y=target)
    board.step("Solve them")
    if is_by_hand(gram, target):
        board.say("Put the right side beside the matrix, and row reduce.")
        write_reduction(board, Matrix.from_rows([*gram.columns, target]).transposed())
    if freedom := Subspace.null_space_of(gram).basis:
        board.say("The columns of $A$ are dependent, so there are many solutions.", A=A)
        words = "Any {kind} of $free$ may be added to this one, whose free variables are 0:"
        board.say(
            words,
            free=listed(map(in_whole_numbers, freedom)),
            kind="combination" if freedom[1:] else "multiple",
        )
    else:
        board.say("There is one solution:")
    board.show(equation(x, x.value))
    if is_by_hand(A.value, x.value):
        board.step("Check")
        rest = b.value - A.value.times(x.value)
        board.show("b - A x = rest", A=A, x=x, b=b, rest=rest)
        board.show(
            "B^T (b - A x) = rows = zero",
            A=A,
            B=B,
            x=x,
            b=b,
            rows=image(adjoint, rest),
            zero=adjoint.times(rest),
        )
