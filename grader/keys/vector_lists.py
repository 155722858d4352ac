"""What can be wrong with a typed list of vectors, whichever key it is held to."""

from collections.abc import Sequence
from itertools import chain, combinations

from grader.derive.subspaces import Subspace
from grader.exact.arrays import Vector, Vectors
from grader.exact.decide import is_zero
from grader.exact.typed import Typed
from grader.keys.directions import is_slight, lies_in
from grader.keys.eigenvectors import eigenspace_of
from grader.keys.messages import Message
from grader.keys.mistakes import Mistake

DEPENDENT = Mistake(
    "dependent",
    Message("Your vectors are linearly dependent, to within rounding if they are rounded."),
)


def gathered(vectors: Sequence[Typed]) -> Typed:
    rows = [vector.value for vector in vectors if isinstance(vector.value, Vector)]
    return Typed.joined(Vectors.from_rows(rows), vectors)


def outside(rows: Sequence[Typed], space: Subspace) -> list[Mistake]:
    for row in rows:
        if isinstance(row.value, Vector) and not row.value.is_zero() and not lies_in(space, row):
            message = Message(
                "Your vector {v} is not in the subspace.", row.has_decimal, v=row.value
            )
            mistakes = [Mistake("outside-subspace", message)]
            if space.eigen and eigenspace_of(space.eigen[0], row):
                words = "It is an eigenvector, but for another eigenvalue."
                mistakes.append(Mistake("wrong-component", Message(words)))
            return mistakes
    return []


def oblique_pair(rows: Sequence[Typed], *, strictly: bool = False) -> list[Mistake]:
    """Unless `strictly`, an inner product that rounding could explain is let pass."""
    vectors = [row.value for row in rows if isinstance(row.value, Vector)]
    decimal = any(row.has_decimal for row in rows)
    pairs = list(combinations(vectors, 2))
    clear = (pair for pair in pairs if not (decimal and is_slight(*pair)))
    suspects = chain(clear, pairs if strictly else ())
    if not (found := next((pair for pair in suspects if not is_zero(Vector.inner(*pair))), None)):
        return []
    u, v = found
    words = "Your vectors {u} and {v} have inner product {product}, not 0."
    return [Mistake("not-orthogonal", Message(words, decimal, u=u, v=v, product=u.inner(v)))]
