"""The key of a linear problem that has infinitely many solutions."""

from collections.abc import Callable, Sequence

from grader.derive.subspaces import Subspace
from grader.exact.arrays import Value, Vector
from grader.exact.leaves import parameter
from grader.exact.rounding import Rule
from grader.exact.typed import Typed
from grader.keys.fixed import Fixed
from grader.keys.key import Assessment, Key
from grader.keys.messages import Message
from grader.reading.shapes import Shape


class Solutions(Key):
    """`point` plus any vector in `freedom`."""

    def __init__(
        self, point: Vector, freedom: Subspace, objection: Callable[[Typed], Message]
    ) -> None:
        self.point, self.freedom, self.objection = point, freedom, objection
        self.shape = Shape.of(point)

    @property
    def example(self) -> Vector:
        return self.point

    def match(self, typed: Typed, rule: Rule) -> Assessment:
        """Noise around a zero solution has no scale of its own, so it is held to that point."""
        if self.point.is_zero() and (match := Fixed(self.point).match(typed, rule)).passes:
            return match
        return super().match(typed, rule)

    def nearest(self, value: Value) -> Vector:
        assert isinstance(value, Vector)
        return self.point + self.freedom.project(value - self.point)

    def objections(self, typed: Typed, rule: Rule) -> list[Message]:
        return [self.objection(typed)]

    def reasons(self, typed: Typed, meant: Value) -> list[Message]:
        return [Message("It solves the normal equations, as infinitely many vectors do.")]

    def possibilities(self) -> Sequence[Value]:
        return [self.point + self.freedom.combination(parameter() for _ in self.freedom.basis)]
