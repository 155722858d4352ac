"""Keys whose answer is any nonzero vector, or any unit vector, in a subspace."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from math import hypot

from flint import fmpq

from grader.derive.spectra import known_eigenvalue
from grader.derive.subspaces import Subspace
from grader.exact.arrays import Value, Vector
from grader.exact.balls import as_complex
from grader.exact.decide import equal, is_zero
from grader.exact.entries import is_rounding_of
from grader.exact.errors import Undecided, Undefined
from grader.exact.leaves import parameter
from grader.exact.rounding import Closeness, Rule
from grader.exact.typed import Typed
from grader.keys.fitting import Floats
from grader.keys.key import Assessment, Key, faulted, has_parameters, imprecision
from grader.keys.messages import Message
from grader.keys.mistakes import Mistake
from grader.reading.shapes import Shape

ZERO_VECTOR = Mistake("zero-vector", Message("The zero vector has no direction."))


class StandIn(Vector):
    """A valid direction in place of one that the student did not find. Feedback keeps it secret."""

    def __init__(self, vector: Vector) -> None:
        super().__init__(vector.entries, vector.basis)
        self.home = vector.home


class OpenDirection(Vector):
    """An earlier direction that could still turn within `space`: it was not given, or rounded.

    `narrowed` gives what it may be if it lies in a smaller space, which may be nothing.
    """

    def __init__(
        self, vector: Vector, space: Subspace, narrowed: Callable[[Subspace], Sequence[Vector]]
    ) -> None:
        super().__init__(vector.entries, vector.basis)
        self.space, self.narrowed = space, narrowed
        self.was_given = not has_parameters(vector)

    def perpendicular_to(self, vector: Vector) -> Sequence[Vector]:
        smaller = self.space.perpendicular_to([vector])
        return [self] if smaller is self.space else self.narrowed(smaller)


class Direction(Key):
    follows_signs = False

    def __init__(self, home: Subspace, *, unit: bool, after: Sequence[Vector] = ()) -> None:
        self.home, self.unit, self.after = home, unit, after
        self.shape = Shape("vector", home.zero)
        fixed = (v for v in after if not isinstance(v, OpenDirection))
        self.space = home.perpendicular_to([v for v in fixed if not _in_other_eigenspace(v, home)])
        self.open = [
            vector
            for vector in after
            if isinstance(vector, OpenDirection)
            and self.space.perpendicular_to(vector.space.basis) is not self.space
        ]
        if not self.space.dimension:
            self.members = ()
        elif unit:
            self.members = self.space.unit_vectors

    @property
    def has_a_tie(self) -> bool:
        return self.home.dimension > 1

    @cached_property
    def example(self) -> Vector:
        space = self.space.perpendicular_to([v for v in self.open if v.was_given])
        if not space.dimension:
            raise Undefined("no vector meets all the conditions")
        return space.orthonormal_basis[0] if self.unit else space.basis[0]

    def loosened(self) -> Direction:
        return self._of_any_length

    @cached_property
    def _of_any_length(self) -> Direction:
        return Direction(self.home, unit=False, after=self.after) if self.unit else self

    def _candidates(self, typed: Typed) -> Iterable[Value] | None:
        assert isinstance(typed.value, Vector)
        if self.members and (nearer := self.space.unit_towards(typed.value)):
            return [nearer]
        return None if self.space.dimension else ()

    def distance(self, value: Value) -> float:
        assert isinstance(value, Vector)
        return self.space.distance(value)

    def estimate(self, point: Floats) -> Floats | None:
        if self.open or self.space.remover is None or self.space.remover.dtype != float:
            return None
        shadow: Floats = point - self.space.remover @ point
        if (length := hypot(*shadow.tolist())) <= hypot(*point.tolist()) / 2:
            return None  # figures have cancelled
        return shadow / length if self.unit else shadow

    def nearest(self, value: Value) -> Vector | None:
        assert isinstance(value, Vector)
        shadow = self._allowed_by_rounding(self.space.project(value))
        if shadow.is_zero():
            return None
        return shadow.normalized() if self.unit else shadow

    def _allowed_by_rounding(self, shadow: Vector) -> Vector:
        """As near to `shadow` as the rounded earlier directions can turn to make room for."""
        rounded = [vector for vector in self.open if vector.was_given]
        if not rounded:
            return shadow
        strict = self.space.perpendicular_to(rounded).project(shadow)
        for eighths in range(8, 0, -1):
            blend = strict + (shadow - strict).scaled(fmpq(eighths, 8))
            if all(vector.perpendicular_to(blend) for vector in rounded):
                return blend
        return strict

    def diagnose(self, typed: Typed, rule: Rule) -> Assessment:
        vector = typed.value
        assert isinstance(vector, Vector)
        if vector.is_zero():
            return faulted(ZERO_VECTOR)
        if self.unit and (scaled := self._wrong_length(typed, vector, rule)):
            return scaled
        at_home = lies_in(self.home, typed)
        mistakes = self._against_earlier(typed, vector, at_home)
        return faulted(*mistakes) if at_home else self.astray(typed, vector, mistakes)

    def astray(self, typed: Typed, vector: Vector, mistakes: list[Mistake]) -> Assessment:
        """The account of a nonzero vector outside the space."""
        return faulted(*mistakes)

    def objections(self, typed: Typed, rule: Rule) -> list[Message]:
        words = "{w} does not point along a direction that is asked for."
        return [Message(words, typed.has_decimal, w=typed.value)]

    def _wrong_length(self, typed: Typed, vector: Vector, rule: Rule) -> Assessment | None:
        match = self.loosened().match(typed, rule)
        coarse = match.closeness == Closeness.TOO_FEW_DIGITS
        if match.closeness > Closeness.TOO_FEW_DIGITS or not isinstance(match.meant, Vector):
            return None
        if coarse and abs(as_complex(vector.norm()) - 1) < 0.02:
            return None
        words = "Your vector has length {length}. Divide by that to make it 1."
        mistakes = [Mistake("not-unit", Message(words, typed.has_decimal, length=vector.norm()))]
        mistakes += [] if match.closeness.passes else [imprecision(match.closeness, rule)]
        return Assessment(match.closeness, match.meant.normalized(), mistakes)

    def _against_earlier(self, typed: Typed, vector: Vector, at_home: bool) -> list[Mistake]:
        found: dict[str, Message] = {}
        for earlier in self.after:
            if isinstance(earlier, StandIn) or has_parameters(earlier) or earlier.is_zero():
                continue
            product = earlier.inner(vector)
            decimal = typed.has_decimal or isinstance(earlier, OpenDirection)
            if is_zero(product) or (decimal and not at_home and is_slight(earlier, vector)):
                continue
            if lies_in(Subspace([earlier], self.home.zero), typed):
                words = "This is the direction {u} again. The next must be perpendicular to it."
                found["repeated-direction"] = Message(words, decimal, u=earlier)
            elif "not-orthogonal" not in found or not is_slight(earlier, vector):
                words = "Its inner product with the earlier direction {u} is {product}, not 0."
                found["not-orthogonal"] = Message(words, decimal, u=earlier, product=product)
        return [Mistake(name, message) for name, message in found.items()]

    def possibilities(self) -> Sequence[Vector]:
        return self._possibilities

    @cached_property
    def _possibilities(self) -> Sequence[Vector]:
        if self.members is not None:
            return [StandIn(v) for v in self.members if isinstance(v, Vector)]
        space = self.space.perpendicular_to(self.open)
        vector = space.combination(parameter() for _ in space.basis)
        if not self.unit:
            return [vector]

        def narrowed(smaller: Subspace) -> Sequence[Vector]:
            return Direction(smaller, unit=True).possibilities()

        return [OpenDirection(vector.normalized(), self.space, narrowed)]

    def standing_for(self, typed: Typed, rule: Rule, assessment: Assessment) -> Value:
        meant = assessment.meant
        assert isinstance(meant, Vector)
        if self.members:  # the very object, so that the keys derived from it are found again
            return self.space.unit_towards(meant) or meant
        if assessment.closeness != Closeness.EQUAL:
            meant = self._simplest(typed) or meant
        return self.loosely(typed, rule, assessment, meant)

    def loosely(self, typed: Typed, rule: Rule, assessment: Assessment, meant: Vector) -> Vector:
        """What was meant, free to turn as far as the rounding in what was typed allows."""
        if self.space.dimension == 1 or assessment.closeness == Closeness.EQUAL:
            return meant
        scaled = any(mistake.name == "not-unit" for mistake in assessment.mistakes)

        def narrowed(smaller: Subspace) -> Sequence[Vector]:
            key = Direction(smaller, unit=self.unit and not scaled)
            match = key.match(typed, rule.allowing_decimals)
            if match.closeness > assessment.closeness or not isinstance(match.meant, Vector):
                return []
            return [OpenDirection(self._sized(match.meant), smaller, narrowed)]

        return OpenDirection(meant, self.space, narrowed)

    def _sized(self, vector: Vector) -> Vector:
        return vector.normalized() if self.unit else vector

    def _simplest(self, typed: Typed) -> Vector | None:
        """The unit vector with small whole proportions that was rounded to this, if any."""
        assert isinstance(typed.value, Vector)
        entries = [as_complex(entry).real for entry in typed.value.entries]
        if not self.unit or not (largest := max(map(abs, entries))):
            return None
        ratios = (Fraction(entry / largest).limit_denominator(16) for entry in entries)
        guess = typed.value.with_entries(fmpq(*ratio.as_integer_ratio()) for ratio in ratios)
        valid = self.space.perpendicular_to(self.open).contains(guess)
        return guess.normalized() if valid and is_rounding_of(typed, guess.normalized()) else None

    def leans_on(self, earlier: Value) -> bool:
        return earlier in self.open

    def settled(self) -> Key:
        if any(map(has_parameters, self.space.basis)):
            raise Undecided("the key depends on an earlier choice")
        return self


def _in_other_eigenspace(vector: Vector, space: Subspace) -> bool:
    """Then it is perpendicular, as only a symmetric matrix is asked for earlier directions."""
    if space.eigen is None or (value := known_eigenvalue(space.eigen[0], vector)) is None:
        return False
    return not equal(value, space.eigen[1])


def lies_in(space: Subspace, typed: Typed) -> bool:
    """Whether a vector is in the space, even if only to two figures. It only names mistakes."""
    vector = typed.value
    assert isinstance(vector, Vector)
    if not (residual := space.residual(vector)):
        return space.contains(vector)
    miss, largest = max(map(abs, residual)), max(map(abs, vector.floats()))
    if miss > largest / 10:
        return False
    if not typed.may_be_rounded():
        return miss < largest * 1e-9 and space.contains(vector)
    written = (place for place in typed.places if place < 1)
    return miss < max(largest / 250, min(max(written, default=0), largest / 10) * 0.7)


def is_slight(one: Vector, other: Vector) -> bool:
    """Whether rounding to two figures could explain their inner product."""
    ours, theirs = one.floats(), other.floats()
    product = sum(a.conjugate() * b for a, b in zip(ours, theirs, strict=False))
    return abs(product) < 0.015 * hypot(*map(abs, ours)) * hypot(*map(abs, theirs))
