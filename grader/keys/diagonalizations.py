"""Keys for A = PDP⁻¹, with the columns of P in any order and at any valid scale."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache, partial

from grader.derive.parameters import is_always_real, settled_rank
from grader.derive.spectra import Eigenspace, spectrum
from grader.exact.arrays import Array, Matrix, Record, Value, Vector, Vectors, entries_of, outline
from grader.exact.balls import is_real
from grader.exact.rounding import Closeness, Rule
from grader.exact.typed import EXACT_FORM, Typed
from grader.keys.eigenvectors import eigenspace_of, not_an_eigenvector
from grader.keys.fixed import TRANSPOSED
from grader.keys.frames import Demand, Frame
from grader.keys.independence import are_independent
from grader.keys.key import NO_MATCH, Assessment, Key, faulted, imprecision
from grader.keys.lists import pairing
from grader.keys.messages import Message
from grader.keys.mistakes import Mistake
from grader.keys.vector_lists import DEPENDENT, oblique_pair
from grader.notation.tree import Group, Name, Node, Relation
from grader.reading.orientation import lists_columns
from grader.reading.shapes import Shape
from grader.reading.values import Reading
from grader.reading.vocabulary import Vocabulary
from grader.reading.words import bare
from grader.words import ordinal

_IMPOSSIBLE = re.compile(
    r"((it is|it's|\w is) )?(not possible|impossible|not (orthogonally )?diagonali[sz]able)"
    r"( over (the reals|r))?|no|none|does not exist|dne"
)
_NOTHING = Record({})
_ALIASES = dict.fromkeys(["Q", "V", "U", "X", "eigenvectors", "vectors"], "P")
_ALIASES |= dict.fromkeys(["Lambda", "L", "eigenvalues", "values"], "D")

Order = tuple[Eigenspace, ...]  # one for each column


class ModalMatrix(Key):
    """The P alone."""

    def __init__(self, matrix: Matrix, *, orthogonal: bool = False) -> None:
        self.matrix, self.orthogonal = matrix, orthogonal
        self.shape = Shape("matrix", matrix)
        self.ranked = tuple(spectrum(matrix).repeated)
        self._frames = lru_cache(maxsize=16)(self._frame)
        self.is_possible = matrix.is_symmetric() and all(map(is_real, matrix.entries))
        if not self.is_possible and not orthogonal:
            self.is_possible = all(map(_is_full, spectrum(matrix).eigenspaces))

    def frame(self, order: Sequence[Eigenspace]) -> Frame:
        """The key for the columns, given the eigenvalue of each."""
        return self._frames(tuple(order))

    def _frame(self, order: Order) -> Frame:
        demand = Demand.ORTHONORMAL if self.orthogonal else Demand.INDEPENDENT
        return Frame([each.space for each in order], demand, order[0].space.zero)

    @cached_property
    def example(self) -> Value:
        return self.frame(self.ranked).example.transposed() if self.is_possible else _NOTHING

    def read(self, text: str, vocabulary: Vocabulary) -> Reading:
        if len(text) < 80 and "=" not in text and _IMPOSSIBLE.fullmatch(bare(text)):
            return Reading(Name("not possible"), [[Typed.exact(_NOTHING)]], fits=True)
        reading = super().read(text, vocabulary)
        tree, value = reading.tree, reading.alternatives[0][0].value
        if isinstance(value, Matrix) and _is_a_list(tree) and not lists_columns(tree):
            for chain in reading.alternatives:
                chain[:] = map(Typed.transposed, chain)
        return reading

    def shown(self) -> Node:
        return super().shown() if self.is_possible else Name("not possible")

    def match(self, typed: Typed, rule: Rule) -> Assessment:
        if (typed.value is _NOTHING) == self.is_possible:
            return NO_MATCH
        if not self.is_possible:
            return Assessment(Closeness.EQUAL, _NOTHING)
        return self.match_factors(typed, rule) if self.shape.fits(typed.value) else NO_MATCH

    def match_factors(self, typed: Typed, rule: Rule) -> Assessment:
        columns = typed.column_vectors()
        match = self.frame(self._order_of(columns)).match(columns, rule)
        return match.mapped(Vectors.transposed, Closeness.EQUAL)

    def _order_of(self, vectors: Typed) -> list[Eigenspace]:
        """The nearest eigenspaces. If floating point cannot hold all, each is tried alone."""
        assert isinstance(vectors.value, Array)
        if nearest := spectrum(self.matrix).nearest(vectors.value):
            return nearest
        if isinstance(vectors.value, Vector):
            return [eigenspace_of(self.matrix, vectors) or self.ranked[0]]
        return [self._order_of(vector)[0] for vector in vectors.rows()]

    def diagnose(self, typed: Typed, rule: Rule) -> Assessment:
        assert isinstance(typed.value, Matrix)
        if self.match(typed.transposed(), rule).passes:
            return faulted(TRANSPOSED)
        return faulted(*self.faults_in(typed.column_vectors()))

    def faults_in(self, vectors: Typed, due: Order = ()) -> list[Mistake]:
        mistakes, columns = [], vectors.rows()
        for k, column in enumerate(columns):
            if isinstance(column.value, Vector) and column.value.is_zero():
                continue
            if (home := eigenspace_of(self.matrix, column)) is None:
                mistakes = [not_an_eigenvector(self.matrix, column, f"{ordinal(k + 1)} column w")]
                break
            if due and home is not due[k] and not mistakes:
                words = (
                    "Column {k} of P is an eigenvector for {value}, but D pairs it with another."
                )
                mistakes = [Mistake("wrong-component", Message(words, k=k + 1, value=home.value))]
        if not are_independent(vectors):
            return [*mistakes, DEPENDENT]
        return mistakes + (oblique_pair(columns) if self.orthogonal else [])

    def misshapen(self, typed: Typed, rule: Rule) -> Assessment:
        return NO_MATCH if typed.value is _NOTHING else super().misshapen(typed, rule)

    def objections(self, typed: Typed, rule: Rule) -> list[Message]:
        if typed.value is _NOTHING:
            return [
                Message("Look again at the eigenvalues, and at the dimension of each eigenspace.")
            ]
        return [
            Message(
                "These do not diagonalize {A} in the way that is asked for.", A=self.matrix.name
            )
        ]

    def reasons(self, typed: Typed, meant: Value) -> list[Message]:
        if self.is_possible:
            kind = "orthonormal" if self.orthogonal else "independent"
            words = f"The columns of P are {kind} eigenvectors of {{A}}. Any order is as good."
        elif self.orthogonal and not self.matrix.is_symmetric():
            words = "{A} is not symmetric, so no orthogonal matrix diagonalizes it."
        else:
            words = "{A} has too few independent real eigenvectors."
        return [Message(words, A=self.matrix.name)]

    def is_degenerate(self, value: Value) -> bool:
        return not isinstance(value, Matrix) or not are_independent(Typed.exact(value.transposed()))


class Diagonalization(ModalMatrix):
    def __init__(self, matrix: Matrix, *, orthogonal: bool) -> None:
        super().__init__(matrix, orthogonal=orthogonal)
        fields = {"P": Shape("matrix", matrix), "D": Shape("factor", matrix)}
        self._order = lru_cache(maxsize=1)(self._ordered)  # matching and diagnosis both need it
        self._values = Vector(each.value for each in self.ranked)
        self._middle = lru_cache(maxsize=16)(_diagonal_of)
        self.shape = Shape("record", Record({"P": matrix, "D": matrix}), fields, _ALIASES)

    @cached_property
    def example(self) -> Value:
        if not self.is_possible:
            return _NOTHING
        return self._factors(self.ranked, self.frame(self.ranked).example)

    def _factors(self, order: Order, columns: Vectors) -> Record:
        return Record({"P": columns.transposed(), "D": self._middle(order)})

    def _ordered(self, typed: Typed, rule: Rule) -> tuple[Order, Closeness]:
        """The eigenvalue that each place in D stands for, and how close D is to those."""
        middle, size = as_diagonal(typed.field("D")), self.matrix.width
        if not isinstance(middle.value, Matrix) or outline(middle.value) != (size, size):
            return (), Closeness.FAR
        places = pairing(middle.value.diagonal_entries, self._values)
        order = tuple(self.ranked[k] for k in places)
        return order, rule.closeness(middle, self._middle(order))

    def match_factors(self, typed: Typed, rule: Rule) -> Assessment:
        order, closeness = self._order(typed, rule)
        if closeness == Closeness.FAR:
            return NO_MATCH
        match = self.frame(order).match(typed.field("P").column_vectors(), rule)
        return match.mapped(partial(self._factors, order), closeness)

    def diagnose(self, typed: Typed, rule: Rule) -> Assessment:
        (order, closeness), columns = self._order(typed, rule), typed.field("P").column_vectors()
        if closeness == Closeness.FAR or not self.is_possible:
            return faulted(*self.faults_in(columns))
        frame = self.frame(order)
        if self.orthogonal and (scaled := frame.wrong_lengths(columns, rule)):
            coarse = (
                []
                if closeness.passes or len(scaled.mistakes) > 1
                else [imprecision(closeness, rule)]
            )
            return faulted(*scaled.mistakes, *coarse)
        if frame.match(columns.column_vectors(), rule).passes:
            return faulted(TRANSPOSED)
        return faulted(*self.faults_in(columns, order))

    def misshapen(self, typed: Typed, rule: Rule) -> Assessment:
        if isinstance(typed.value, Record) and len(typed.value.fields) == 1:
            return faulted(Mistake("incomplete", Message("Give both P and D.")))
        return super().misshapen(typed, rule)

    def objections(self, typed: Typed, rule: Rule) -> list[Message]:
        if typed.value is not _NOTHING and self._order(typed, rule)[1] == Closeness.FAR:
            words = "D must have the eigenvalues of {A} on its diagonal, and zeros elsewhere."
            return [Message(words, A=self.matrix.name)]
        return super().objections(typed, rule)


def _is_a_list(tree: Node) -> bool:
    """Vectors that are named, or come one after another on a line, are the columns."""
    if not isinstance(tree, Group) or tree.bracket:
        return False
    return len(tree.rows) == 1 or all(isinstance(item, Relation) for item in tree.items)


def _diagonal_of(order: Order) -> Matrix:
    return Matrix.diagonal([each.value for each in order])


def _is_full(each: Eigenspace) -> bool:
    """Whether an eigenvalue is real, with as many independent eigenvectors as its multiplicity."""
    if not is_always_real(each.value):
        return False
    if each.space.dimension < each.multiplicity:
        settled_rank(each.matrix - Matrix.identity(each.matrix.width).scaled(each.value))
    return each.space.dimension == each.multiplicity


def as_diagonal(typed: Typed) -> Typed:
    """A list of values as the diagonal matrix that holds them. A matrix stays as it is."""
    if isinstance(typed.value, Matrix):
        return typed
    values = entries_of(typed.value)
    size = range(len(values))
    return Typed(
        Matrix.diagonal(values),
        lambda: [typed.forms[i] if i == j else EXACT_FORM for i in size for j in size],
        typed.has_decimal,
    )
