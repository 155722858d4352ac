"""The key for A = USVᵀ: full, thin or compact, with each pair of vectors free to turn together."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from math import hypot

from grader.derive.singular import SingularSystem
from grader.exact.arrays import Matrix, Record, Value, Vector, Vectors
from grader.exact.balls import as_complex
from grader.exact.rounding import Closeness, Rule
from grader.exact.terms import Scalar
from grader.exact.typed import DECIMAL_INSIDE, EXACT_FORM, Typed
from grader.keys.components import WRONG_ORDER
from grader.keys.diagonalizations import as_diagonal
from grader.keys.frames import Demand, Frame, gathered, oblique_pair
from grader.keys.key import NO_MATCH, Assessment, Key, faulted
from grader.keys.messages import Message
from grader.keys.mistakes import Mistake
from grader.reading.shapes import Shape

_ALIASES = dict.fromkeys(["Sigma", "D", "Lambda"], "S")
_ALIASES |= dict.fromkeys(["Vh", "VH", "VT", "V_T", "V_t"], "V^T")
_UNCOUPLED = "Each factor is right alone, but Av = σu fails. A pair must change sign together."


@dataclass
class _Factors:
    """The columns of U and V, and S as a matrix."""

    left: list[Typed]
    middle: Typed
    right: list[Typed]

    @property
    def values(self) -> Sequence[Scalar]:
        assert isinstance(self.middle.value, Matrix)
        return self.middle.value.diagonal_entries


class _Pairs(Key):
    """So many columns of U and of V. U follows from V, as far as the rank goes."""

    def __init__(self, system: SingularSystem, left: int, right: int) -> None:
        self.system = system
        self.left = Frame(system.left_spaces[:left], Demand.ORTHONORMAL, system.left_zero)
        self.right = Frame(system.right_spaces[:right], Demand.ORTHONORMAL, system.right_zero)
        self.spare = Frame(self.left.spaces[system.rank :], Demand.ORTHONORMAL, system.left_zero)
        self.shape = Shape.of(Record({"U": self.left.shape.like, "V": self.right.shape.like}))

    @cached_property
    def is_finite(self) -> bool:
        return self.right.is_finite and self.spare.is_finite

    @property
    def example(self) -> Record:
        return self._completed(self.right.example, self.spare.example)

    def _completed(self, right: Vectors, spare: Vectors) -> Record:
        left = [self.system.partner(k, v) for k, v in enumerate(right.rows[: self.system.rank])]
        return Record({"U": self.left.listed([*left, *spare.rows]), "V": right})

    def distance(self, value: Value) -> float:
        assert isinstance(value, Record)
        return hypot(self.left.distance(value.fields["U"]), self.right.distance(value.fields["V"]))

    def nearest(self, value: Value) -> Record | None:
        assert isinstance(value, Record)
        left = value.fields["U"]
        assert isinstance(left, Vectors)
        right = self.right.nearest(value.fields["V"])
        spare = self.spare.nearest(self.spare.listed(left.rows[self.system.rank :]))
        return None if right is None or spare is None else self._completed(right, spare)


class Svd(Key):
    def __init__(self, system: SingularSystem) -> None:
        self.system, self.matrix = system, system.matrix
        height, width = self.matrix.height, self.matrix.width
        like = {"U": Matrix.identity(height), "S": self.matrix, "V": Matrix.identity(width)}
        fields = {name: Shape("factor", value) for name, value in like.items()}
        self.shape = Shape("record", Record(dict(like)), fields, _ALIASES)
        self.pairs = cache(partial(_Pairs, system))
        self._factors = lru_cache(maxsize=1)(self._split)  # matching and diagnosis both need them

    @cached_property
    def example(self) -> Record:
        height, width = self.matrix.height, self.matrix.width
        return self._written(self.pairs(height, width).example, self.system.middle(height, width))

    def _written(self, pairs: Record, middle: Matrix) -> Record:
        left, right = (x.transposed() for x in pairs.fields.values() if isinstance(x, Vectors))
        return Record({"U": left, "S": middle, "V": right})

    def _split(self, typed: Typed) -> _Factors | None:
        """None if their sizes are those of no form of the decomposition."""
        if not self.shape.fits(typed.value):
            return None
        left, right = _columns(typed.field("U")), _columns(typed.field("V"))
        middle = as_diagonal(written := typed.field("S"))
        assert isinstance(middle.value, Matrix)
        size = len(left), len(right)
        # Beside full factors, NumPy lists the values alone, and a person may keep S square.
        if (middle.value.height, middle.value.width) != size and not (
            not isinstance(written.value, Matrix) and middle.value.width == min(size)
        ):
            return None
        for columns, due in ((left, self.matrix.height), (right, self.matrix.width)):
            if (
                not max(self.system.rank, 1) <= len(columns) <= due
                or len(_vector(columns[0])) != due
            ):
                return None
        return _Factors(left, middle, right)

    def _closeness_of_middle(
        self, factors: _Factors, rule: Rule, squared: bool = False
    ) -> Closeness:
        assert isinstance(factors.middle.value, Matrix)
        size = factors.middle.value.height, factors.middle.value.width
        return rule.closeness(factors.middle, self.system.middle(*size, squared))

    def match(self, typed: Typed, rule: Rule) -> Assessment:
        factors = self._factors(typed)
        return self._match(factors, rule) if factors else NO_MATCH

    def _match(self, factors: _Factors, rule: Rule) -> Assessment:
        if (closeness := self._closeness_of_middle(factors, rule)) == Closeness.FAR:
            return NO_MATCH
        size = len(factors.left), len(factors.right)
        vectors = Typed.record({"U": gathered(factors.left), "V": gathered(factors.right)})
        match = self.pairs(*size).match(vectors, rule)
        if not isinstance(match.meant, Record):
            return NO_MATCH
        meant = self._written(match.meant, self.system.middle(*size))
        return Assessment(max(closeness, match.closeness), meant)

    def diagnose(self, typed: Typed, rule: Rule) -> Assessment:
        if (factors := self._factors(typed)) is None:
            words = "The sizes of your factors fit no full, thin or compact decomposition."
            return faulted(Mistake("wrong-shape", Message(words)))
        if self._closeness_of_middle(factors, rule) == Closeness.FAR:
            if self._closeness_of_middle(factors, rule, squared=True).passes:
                words = (
                    "S holds the eigenvalues of AᵀA. The singular values are their square roots."
                )
                return faulted(Mistake("squared", Message(words)))
            ordered = _sorted(factors)
            misplaced = ordered is not factors and self._match(ordered, rule).passes
            return faulted(WRONG_ORDER) if misplaced else NO_MATCH
        left, middle, right = factors.left, factors.middle, factors.right
        if self._match(_Factors(_unit(left), middle, _unit(right)), rule).passes:
            return faulted(
                Mistake("not-unit", Message("Each column of U and V must have length 1."))
            )
        pairs = self.pairs(len(left), len(right))
        if (
            pairs.left.match(gathered(left), rule).passes
            and pairs.right.match(gathered(right), rule).passes
        ):
            return faulted(Mistake("inconsistent-sign", Message(_UNCOUPLED)))
        square = len(right) == self.matrix.width
        if square and self._match(_Factors(left, middle, gathered(right).columns()), rule).passes:
            return faulted(Mistake("transposed", Message("What you call V is Vᵀ, or the reverse.")))
        return faulted(*(oblique_pair(left) or oblique_pair(right)))

    def misshapen(self, typed: Typed, rule: Rule) -> Assessment:
        return faulted(Mistake("incomplete", Message("Give all of U, S and V.")))

    def objections(self, typed: Typed, rule: Rule) -> list[Message]:
        factors = self._factors(typed)
        if factors is None or self._closeness_of_middle(factors, rule) == Closeness.FAR:
            return [Message("S must hold the singular values, none negative, on its diagonal.")]
        frame = self.pairs(len(factors.left), len(factors.right)).right
        if frame.match(gathered(factors.right), rule).passes:
            return [
                Message("S and V are right. U must be orthonormal, with Av = σu for each pair.")
            ]
        return [Message("S is right. The columns of V must be orthonormal eigenvectors of AᵀA.")]

    def reasons(self, typed: Typed, meant: Value) -> list[Message]:
        return [Message("U and V have orthonormal columns, and USVᵀ = {A}.", A=self.matrix.name)]


def _vector(typed: Typed) -> Vector:
    assert isinstance(typed.value, Vector)
    return typed.value


def _columns(typed: Typed) -> list[Typed]:
    if isinstance(typed.value, Vector):
        return [typed.picked(Vector(typed.value.entries), range(len(typed.value)))]
    return as_diagonal(typed).columns()


def _unit(columns: list[Typed]) -> list[Typed]:
    def scaled(column: Typed) -> Typed:
        vector, form = _vector(column), DECIMAL_INSIDE if column.has_decimal else EXACT_FORM
        unit = vector if vector.is_zero() else vector.normalized()
        return Typed(unit, lambda: [form] * len(unit), column.has_decimal)

    return [scaled(column) for column in columns]


def _sorted(factors: _Factors) -> _Factors:
    """The same product, with the largest value first."""
    values, matrix = factors.values, factors.middle.value
    assert isinstance(matrix, Matrix)
    order = sorted(range(len(values)), key=lambda k: -as_complex(values[k]).real)
    if order == sorted(order):
        return factors
    rows, columns = ([*order, *range(len(order), n)] for n in (matrix.height, matrix.width))
    places = [i * matrix.width + j for i in rows for j in columns]
    middle = factors.middle.picked(matrix.with_entries(matrix.entries[k] for k in places), places)
    left, right = (
        [*(side[k] for k in order), *side[len(order) :]] for side in (factors.left, factors.right)
    )
    return _Factors(left, middle, right)
