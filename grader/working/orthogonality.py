"""Gram-Schmidt, and scaling to length 1."""

from __future__ import annotations

from collections.abc import Sequence

from grader.derive.subspaces import Subspace
from grader.exact.arrays import Matrix, Vector, same
from grader.exact.balls import is_real
from grader.exact.decide import equal
from grader.exact.surds import ONE
from grader.notation.tree import Call, Node
from grader.notation.typeset import to_text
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
from grader.working.products import sum_of_squares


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
        board.say("Gram-Schmidt takes from each vector its projections on those before it:")
        board.show(definitions)
    elif all(map(same, basis, exact)):
        board.say("They are perpendicular already, so take")
        board.show(definitions)
    else:
        letter = board.letter("a", "b", "y")
        given = [Named(subscripted(letter, k), a, "") for k, a in enumerate(basis, 1)]
        board.say("Start from $given$.", given=listed(equation(a, a.value) for a in given))
        board.say("By Gram-Schmidt, take from each vector its projections on those before it.")
        board.show(
            equation(found[0], given[0] if same(found[0].value, basis[0]) else None, found[0].value)
        )
        for k in range(1, len(basis)):
            _write_remainder(board, given[k], found[:k], exact[k], found[k])
    return found


def _write_remainder(
    board: Board, a: Named[Vector], earlier: Sequence[Named[Vector]], rest: Vector, u: Named[Vector]
) -> None:
    general = added([a, *(formula("-p", p=projection(a, each)) for each in earlier)])
    weights = [-each.value.inner(a.value) / each.value.inner(each.value) for each in earlier]
    numbers = combination([ONE, *weights], [each.value for each in (a, *earlier)])
    is_rescaled = not same(rest, u.value)
    board.show(equation(None if is_rescaled else u, general, numbers, rest))
    if is_rescaled:
        board.say("Any multiple is perpendicular too, so take $u = x$.", u=u, x=u.value)


def projection(x: Named[Vector], u: Named[Vector]) -> Node:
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
    result = equation(unit, None if is_by_hand(unit.value) else scaled, unit.value)
    turned = "" if sign == 1 else " (turning it round)"
    board.show(f"$measured$, so{turned} $result$", measured=measured, result=result)
