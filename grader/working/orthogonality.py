"""Gram-Schmidt, and scaling to length 1."""

from __future__ import annotations

from collections.abc import Sequence

from grader.derive.subspaces import Subspace
from grader.exact.arrays import Matrix, Vector, same
from grader.exact.balls import is_real
from grader.exact.decide import equal
from grader.exact.surds import ONE
from grader.exact.terms import Scalar
from grader.notation.tree import Call, Node
from grader.notation.typeset import to_text
from grader.working.arithmetic import sum_of_squares
from grader.working.board import Board
from grader.working.choosing import in_whole_numbers, starts_negative
from grader.working.forms import is_by_hand
from grader.working.formulas import (
    Named,
    added,
    combination,
    equation,
    formula,
    listed,
    multiplied,
    subscripted,
)


def perpendicular_basis(board: Board, basis: Sequence[Vector]) -> list[Named[Vector]]:
    """Gram-Schmidt on independent vectors. The results are in whole numbers where they can be."""
    exact = [
        u for u, _ in Subspace(basis, Vector.zero(len(basis[0]), basis[0].basis)).orthogonal_pairs
    ]
    letter = board.letter("u", "w", "y")
    found = [Named(subscripted(letter, k), in_whole_numbers(u), "") for k, u in enumerate(exact, 1)]
    definitions = listed(equation(u, u.value) for u in found)
    topic = "perpendicular", to_text(listed(basis))
    if not board.is_new(topic, "Gram-Schmidt gives $x$", x=definitions):
        return found
    board.step("Make the vectors perpendicular")
    if not is_by_hand(*basis, *exact):
        board.say(
            "Gram-Schmidt takes from each vector its projections on those before it, and leaves"
        )
        board.show(definitions)
    elif all(map(same, basis, exact)):
        board.say("They are perpendicular already, so take")
        board.show(definitions)
    else:
        board.say(
            "By Gram-Schmidt, keep the first. From each later one, take away its projections on those before it."
        )
        board.show(equation(found[0], found[0].value))
        for k in range(1, len(basis)):
            _write_remainder(board, basis[k], found[:k], exact[k], found[k])
    return found


def _write_remainder(
    board: Board,
    vector: Vector,
    earlier: Sequence[Named[Vector]],
    rest: Vector,
    kept: Named[Vector],
) -> None:
    general = added([vector, *(formula("-p", p=projection(vector, u)) for u in earlier)])
    weights = [-weight_along(u.value, vector) for u in earlier]
    numbers = combination([ONE, *weights], [vector, *(u.value for u in earlier)])
    if same(rest, kept.value):
        board.show(equation(kept, general, numbers, rest))
    else:
        board.show(equation(general, numbers, rest))
        board.say("Scaling keeps it perpendicular, so take $u = x$.", u=kept, x=kept.value)


def weight_along(direction: Vector, vector: Vector) -> Scalar:
    return direction.inner(vector) / direction.inner(direction)


def projection(x: Named[Vector] | Vector, u: Named[Vector]) -> Node:
    """The formula for the projection of x on the line of u."""
    return formula("((v^T x)/(v^T u)) u", v=conjugate_of(u), u=u, x=x)


def conjugate_of(array: Named[Vector | Matrix]) -> Node:
    """What is transposed in an inner product. For a real array, it is the array itself."""
    is_its_own = all(map(is_real, array.value.entries))
    return array.name if is_its_own else Call("conj", [array.name])


def write_normalization(
    board: Board, direction: Named[Vector] | Vector, unit: Named[Vector]
) -> None:
    """The unit vector may point the other way."""
    vector = direction.value if isinstance(direction, Named) else direction
    length = vector.norm()
    sign = 1 if starts_negative(vector) == starts_negative(unit.value) else -1
    if not is_by_hand(vector) or equal(length, ONE):
        words = (
            "$x$ has length 1 already, so $u = y$."
            if is_by_hand(vector)
            else "At length 1, $u = y$."
        )
        board.say(words, x=direction, u=unit, y=unit.value)
        return
    measured = formula("norm(x) = sqrt(s) = r", x=direction, s=sum_of_squares(vector), r=length)
    scaled = multiplied([formula("s/r", s=sign, r=length), vector])
    board.show(
        listed([measured, equation(unit, None if is_by_hand(unit.value) else scaled, unit.value)])
    )
