"""Directions that are eigenvectors, with feedback from what the matrix does to them."""

from collections.abc import Callable, Sequence
from functools import partial

from grader.derive.spectra import Eigenspace, spectrum
from grader.exact.arrays import Matrix, Value, Vector
from grader.exact.balls import is_real
from grader.exact.decide import is_zero
from grader.exact.display import as_tree
from grader.exact.terms import Scalar, is_symbolic
from grader.exact.typed import Typed
from grader.keys.directions import Direction, lies_in
from grader.keys.key import Assessment, faulted
from grader.keys.messages import Figure, Message
from grader.keys.mistakes import Mistake
from grader.notation.tree import Name, Node, Product
from grader.words import ordinal


class Eigenvector(Direction):
    """`rank` is the eigenvalue's place from the top, when a principal direction is asked for."""

    def __init__(
        self,
        matrix: Matrix,
        eigenspace: Eigenspace,
        *,
        unit: bool,
        after: Sequence[Vector] = (),
        rank: int | None = None,
    ) -> None:
        super().__init__(eigenspace.space, unit=unit, after=after)
        self.matrix, self.eigenspace, self.rank = matrix, eigenspace, rank

    def astray(self, typed: Typed, vector: Vector, mistakes: list[Mistake]) -> Assessment:
        if other := eigenspace_of(self.matrix, typed):
            words = "{S}w = {multiple}, so your w is an eigenvector, but for another eigenvalue."
            if self.rank:
                words += " The variance is stationary there, not at the maximum that is asked for."
            message = self._message(words, typed, multiple=_times_w(other.value, typed))
            return faulted(*mistakes, Mistake("wrong-component", message))
        return faulted(*mistakes, not_an_eigenvector(self.matrix, typed))

    def reasons(self, typed: Typed, meant: Value) -> list[Message]:
        assert isinstance(typed.value, Vector)
        words = "For your w, {S}w = {image} {sign} {multiple}"
        words += ", and w has length 1." if self.unit else "."
        if self.rank:
            words += " That eigenvalue is the {place}largest."
        if self.eigenspace.multiplicity > 1:
            words += " It is repeated, so other directions in its eigenspace are as good."
        elif self.unit:
            words += " Either sign is right."
        image, value = self.matrix.times(typed.value), self.eigenspace.value
        sign = "=" if (image - typed.value.scaled(value)).is_zero() else "≈"
        place = f"{ordinal(self.rank)} " if self.rank and self.rank > 1 else ""
        return [
            self._message(
                words, typed, image=image, multiple=_times_w(value, typed), sign=sign, place=place
            )
        ]

    def _message(self, words: str, typed: Typed, **values: object) -> Message:
        return Message(words, typed.has_decimal, S=self.matrix.name, **values)

    def figure(self, value: Value) -> Figure | None:
        if not isinstance(value, Vector) or len(value) != 2 or not self.shape.fits(value):
            return None
        entries = (*value.entries, *self.matrix.entries)
        if value.basis or any(is_symbolic(x) or not is_real(x) for x in entries):
            return None
        direction = Figure.floats(value)
        if not 1e-9 < max(map(abs, direction)) < 1e9:
            return None
        return Figure(self.matrix.name, Figure.floats(self.matrix), direction)


def _times_w(value: Scalar, typed: Typed) -> Callable[[], Node]:
    return lambda: Product([("", as_tree(value, decimal=typed.has_decimal)), ("", Name("w"))])


def eigenspace_of(matrix: Matrix, typed: Typed) -> Eigenspace | None:
    """The one that the vector lies in, at any length and with even two figures."""
    vector = typed.value
    assert isinstance(vector, Vector)
    if vector.is_zero():
        return None
    if not (nearest := spectrum(matrix).nearest(vector)):
        return spectrum(matrix).holding(vector)
    return nearest[0] if lies_in(nearest[0].space, typed) else None


def not_an_eigenvector(matrix: Matrix, typed: Typed, called: str = "w") -> Mistake:
    vector = typed.value
    assert isinstance(vector, Vector)
    name, words = "not-eigenvector", "For your {w}, {S}w = {image}, which is no multiple of w."
    if called == "w" and not vector.basis and sum(not is_zero(x) for x in vector.entries) == 1:
        name = "coordinate-axis"
        words += " An axis is an eigenvector only if its column is zero off the diagonal."
    image = partial(matrix.times, vector)
    return Mistake(name, Message(words, typed.has_decimal, w=called, S=matrix.name, image=image))
