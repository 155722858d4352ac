"""The key for A = USVᵀ: full, thin or compact, with each pair of vectors free to turn together."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from math import hypot

import numpy as np

from grader.derive.singular import SingularSystem
from grader.exact.arrays import Matrix, Record, Value, Vector, Vectors, entries_of, refilled
from grader.exact.balls import as_complex
from grader.exact.rounding import Closeness, Rule
from grader.exact.typed import DECIMAL_INSIDE, EXACT_FORM, Typed
from grader.keys.components import WRONG_ORDER
from grader.keys.diagonalizations import as_diagonal
from grader.keys.fitting import Floats
from grader.keys.frames import Demand, Frame
from grader.keys.key import NO_MATCH, Assessment, Key, faulted
from grader.keys.messages import Message
from grader.keys.mistakes import Mistake
from grader.keys.vector_lists import gathered, oblique_pair
from grader.reading.shapes import Shape

_ALIASES = dict.fromkeys(["Sigma", "D", "Lambda"], "S")
_ALIASES |= dict.fromkeys(["Vh", "VH", "VT", "V_T", "V_t"], "V^T")
_UNCOUPLED = "Each factor is right alone, but Av = σu fails. A pair must change sign together."


@dataclass
class _Factors:
    """The columns of U and V, and S as it was written: a matrix, or a list of values."""

    left: Typed
    middle: Typed
    right: Typed

    @property
    def size(self) -> tuple[int, int]:
        return _matrix(self.left).height, _matrix(self.right).height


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

    def estimate(self, point: Floats) -> Floats | None:
        rank, isometry, height = self.system.rank, self.system.isometry, len(self.left.zero)
        end_of_left = len(self.left.spaces) * height
        right, spare = self.right.estimate(point[end_of_left:]), point[rank * height : end_of_left]
        rest = self.spare.estimate(spare) if len(spare) else spare
        if right is None or rest is None or isometry is None:
            return None
        partners = right.reshape(len(self.right.spaces), -1)[:rank] @ isometry.T
        return np.concatenate([partners.ravel(), rest, right])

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
        return self._written(self.pairs(height, width).example)

    def _written(self, pairs: Record) -> Record:
        left, right = (x.transposed() for x in pairs.fields.values() if isinstance(x, Vectors))
        return Record({"U": left, "S": self.system.middle(left.width, right.width), "V": right})

    def _split(self, typed: Typed) -> _Factors | None:
        """None if their sizes are those of no form of the decomposition."""
        if not self.shape.fits(typed.value):
            return None
        factors = _Factors(_columns(typed.field("U")), typed.field("S"), _columns(typed.field("V")))
        if isinstance(middle := factors.middle.value, Matrix):
            fits = (middle.height, middle.width) == factors.size
        else:  # beside full factors, NumPy lists the values alone
            fits = len(entries_of(middle)) == min(factors.size)
        for side, due in ((factors.left, self.matrix.height), (factors.right, self.matrix.width)):
            vectors = _matrix(side)
            fits = fits and max(self.system.rank, 1) <= vectors.height <= due == vectors.width
        return factors if fits else None

    def _closeness_of_middle(
        self, factors: _Factors, rule: Rule, squared: bool = False
    ) -> Closeness:
        if isinstance(factors.middle.value, Matrix):
            return rule.closeness(factors.middle, self.system.middle(*factors.size, squared))
        return rule.closeness(factors.middle, self.system.listed(min(factors.size), squared))

    def match(self, typed: Typed, rule: Rule) -> Assessment:
        factors = self._factors(typed)
        return self._match(factors, rule) if factors else NO_MATCH

    def _match(self, factors: _Factors, rule: Rule) -> Assessment:
        if (closeness := self._closeness_of_middle(factors, rule)) == Closeness.FAR:
            return NO_MATCH
        vectors = Typed.record({"U": factors.left, "V": factors.right})
        return self.pairs(*factors.size).match(vectors, rule).mapped(self._written, closeness)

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
            return faulted(WRONG_ORDER) if self._is_right_if_sorted(factors, rule) else NO_MATCH
        left, middle, right = factors.left, factors.middle, factors.right
        if self._match(_Factors(_unit(left), middle, _unit(right)), rule).passes:
            return faulted(
                Mistake("not-unit", Message("Each column of U and V must have length 1."))
            )
        pairs = self.pairs(*factors.size)
        if pairs.left.match(left, rule).passes and pairs.right.match(right, rule).passes:
            return faulted(Mistake("inconsistent-sign", Message(_UNCOUPLED)))
        square = factors.size[1] == self.matrix.width
        if square and self._match(_Factors(left, middle, right.column_vectors()), rule).passes:
            return faulted(Mistake("transposed", Message("What you call V is Vᵀ, or the reverse.")))
        return faulted(*(oblique_pair(left.rows()) or oblique_pair(right.rows())))

    def _is_right_if_sorted(self, factors: _Factors, rule: Rule) -> bool:
        """Whether the same product is right with the largest value first."""
        written = factors.middle.value
        values = written.diagonal_entries if isinstance(written, Matrix) else entries_of(written)
        order = sorted(range(len(values)), key=lambda k: -as_complex(values[k]).real)
        if order == sorted(order):
            return False
        rows, columns = ([*order, *range(len(order), n)] for n in factors.size)
        if isinstance(written, Matrix):
            order = [i * written.width + j for i in rows for j in columns]
        ordered = _Factors(factors.left, _rearranged(factors.middle, order), factors.right)
        if not self._closeness_of_middle(ordered, rule).passes:
            return False
        left, right = factors.left.rows(), factors.right.rows()
        ordered.left = gathered([left[k] for k in rows])
        ordered.right = gathered([right[k] for k in columns])
        return self._match(ordered, rule).passes

    def misshapen(self, typed: Typed, rule: Rule) -> Assessment:
        return faulted(Mistake("incomplete", Message("Give all of U, S and V.")))

    def objections(self, typed: Typed, rule: Rule) -> list[Message]:
        factors = self._factors(typed)
        if factors is None or self._closeness_of_middle(factors, rule) == Closeness.FAR:
            return [Message("S must hold the singular values, none negative, on its diagonal.")]
        frame = self.pairs(*factors.size).right
        if frame.match(factors.right, rule).passes:
            return [
                Message("S and V are right. U must be orthonormal, with Av = σu for each pair.")
            ]
        return [Message("S is right. The columns of V must be orthonormal eigenvectors of AᵀA.")]

    def reasons(self, typed: Typed, meant: Value) -> list[Message]:
        return [Message("U and V have orthonormal columns, and USVᵀ = {A}.", A=self.matrix.name)]


def _matrix(typed: Typed) -> Matrix:
    assert isinstance(typed.value, Matrix)
    return typed.value


def _columns(typed: Typed) -> Typed:
    if isinstance(typed.value, Vector):
        return gathered([typed.picked(Vector(typed.value.entries), range(len(typed.value)))])
    return as_diagonal(typed).column_vectors()


def _unit(vectors: Typed) -> Typed:
    units = Vectors.from_rows([v if v.is_zero() else v.normalized() for v in _matrix(vectors).rows])
    form = DECIMAL_INSIDE if vectors.has_decimal else EXACT_FORM
    return Typed(units, lambda: [form] * len(units.entries), vectors.has_decimal)


def _rearranged(typed: Typed, places: list[int]) -> Typed:
    entries = entries_of(typed.value)
    return typed.picked(refilled(typed.value, [entries[k] for k in places]), places)
