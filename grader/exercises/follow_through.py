"""Grading a part against the student's own earlier answers.

A *world* says what each earlier part is taken to be. A valid answer allows only itself; a blank or
wrong one allows every valid answer. A wrong or rounded one may also be followed as typed.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice, product

from grader.exact.arrays import Value, Vector, Vectors, entries_of
from grader.exact.decimals import coordinates
from grader.exact.errors import Undecided, Undefined
from grader.exact.rounding import Closeness, Rule
from grader.exact.typed import Typed
from grader.exercises.derivation import MAX_CHOICES, World
from grader.exercises.intricacy import check_followable
from grader.exercises.judging import Finding, Reference, Standard
from grader.exercises.parts import Part
from grader.keys.directions import Direction, OpenDirection
from grader.keys.fixed import EitherSign
from grader.keys.frames import Frame
from grader.keys.key import Key
from grader.keys.messages import Message
from grader.keys.mistakes import Mistake
from grader.notation.errors import TooLarge

_INCONSISTENT = Mistake(
    "inconsistent-sign",
    Message("This goes with the opposite of the direction that you gave. Keep to your own sign."),
)
_MOST_SIGNS = 16
_UNDERIVABLE = Undecided, Undefined, TooLarge


class Earlier:
    """What a graded part leaves for later ones."""

    def __init__(self, standard: PartStandard, findings: Sequence[Finding]) -> None:
        self.standard, self.findings, self.name = standard, findings, standard.part.symbol
        self.is_valid = bool(findings) and all(
            each.assessment.is_near and not each.reference.followed for each in findings
        )

    @cached_property
    def worlds(self) -> list[World]:
        """Raises `Undecided` if they cannot be listed."""
        if not self.is_valid:
            return self.open_worlds()
        worlds: list[World] = []
        for finding in self.findings:
            for reference, assessment in finding.references:
                if not reference.followed:
                    meant = reference.key.standing_for(
                        finding.typed, self.standard.rule, assessment
                    )
                    turned = _making_room(reference.world, reference.key, meant)
                    worlds += [
                        {**world, self.name: reference.key.as_value(meant)} for world in turned
                    ]
        return worlds

    def open_worlds(self) -> list[World]:
        part, worlds = self.standard.part, self.standard.worlds
        return [{**world, self.name: x} for world in worlds for x in part.possibilities(world)]

    @cached_property
    def as_typed(self) -> list[Value]:
        values = []
        for finding in self.findings:
            exact = finding.assessment.closeness == Closeness.EQUAL and finding.passes
            if not (self.is_valid and exact):
                values.append(finding.typed.value)
            if finding.reference.followed and not exact and finding.assessment.meant is not None:
                values.append(finding.assessment.meant)
        key = self.standard.key
        return [key.as_value(value) for value in values if not key.is_degenerate(value)]

    def other_signs(self, value: Value) -> list[Value]:
        """What the student could as well have answered, by turning vectors round."""
        key = self.findings[0].reference.key if self.is_valid else None
        if isinstance(value, Vectors) and isinstance(key, Frame):
            signed = islice(product(*((row, -row) for row in value.rows)), 1, _MOST_SIGNS)
            return [Vectors.from_rows(rows) for rows in signed]
        return [-value] if isinstance(key, (Direction, EitherSign)) else []

    @property
    def is_approximate(self) -> bool:
        """Whether it is a rounded one of infinitely many, so that what was meant is a guess."""
        return self.is_valid and any(
            not each.reference.key.is_finite and each.assessment.closeness != Closeness.EQUAL
            for each in self.findings
        )


def _making_room(world: World, key: Key, meant: Value) -> Iterator[World]:
    """The world with its open directions turned perpendicular to this one, as the key demands."""
    options: list[Sequence[Value]] = [
        value.perpendicular_to(meant) or [value]
        if isinstance(value, OpenDirection) and isinstance(meant, Vector) and key.leans_on(value)
        else [value]
        for value in world.values()
    ]
    return (dict(zip(world, values, strict=True)) for values in product(*options))


def _joined(families: Iterable[tuple[str, Sequence[World]]]) -> list[World]:
    """The worlds that agree with one of each family. Later parts come first, as they know more."""
    joined: list[World] = [{}]
    for name, family in families:
        if name not in joined[0]:
            pairs = list(islice(product(joined, family), MAX_CHOICES**2))
            agreeing = [(a, b) for a, b in pairs if all(a[k] is b[k] for k in a.keys() & b.keys())]
            joined = [{**b, **a} for a, b in agreeing or pairs]
        if not 0 < len(joined) <= MAX_CHOICES:
            raise Undecided("too many choices in earlier parts are open")
    return joined


class PartStandard(Standard):
    def __init__(self, part: Part, graded: Mapping[str, Earlier]) -> None:
        super().__init__(part.key, part.rule)
        self.part, self.credit = part, part.credit
        self.earlier = [graded[name] for name in reversed([*part.uses])]
        self.undecided: str | None = None  # why `valid` may be incomplete

    @cached_property
    def worlds(self) -> list[World]:
        try:
            return _joined((each.name, each.worlds) for each in self.earlier)
        except _UNDERIVABLE:
            self._leave_open()
            return []

    def _leave_open(self) -> None:
        names = " and ".join(f"‘{each.standard.part.name}’" for each in reversed(self.earlier))
        self.undecided = f"the right answer depends on a choice that {names} did not settle"

    def valid(self) -> Sequence[Reference]:
        return self._valid

    @cached_property
    def _valid(self) -> list[Reference]:
        references = []
        for world in self.worlds:
            try:
                references += [Reference(key, world) for key in self.part.keys(world)]
            except _UNDERIVABLE:
                self._leave_open()
        return references

    def followed(self) -> Sequence[Reference]:
        return self._followed if self.earlier else ()

    @cached_property
    def _followed(self) -> list[Reference]:
        references = []
        for world in self._changed(
            {each.name: each.as_typed for each in self.earlier}, self.worlds or [{}]
        ):
            try:
                check_followable(self.earlier_answers())
                keys = self.part.keys(world, followed=True)
                references += [Reference(key, world, followed=True) for key in keys]
            except Undefined:
                continue  # nothing follows where the task has no solution
            except (Undecided, TooLarge) as error:
                self.undecided = f"what follows from the earlier answers is not known, as {error}"
        return references

    def _changed(
        self, options: Mapping[str, Sequence[Value]], worlds: Sequence[World]
    ) -> Iterator[World]:
        """Each world with at least one of these put in, the most changed first."""
        seen = set()
        for world in worlds:
            choices = [
                [*values, *([world[n]] if n in world else [])] for n, values in options.items()
            ]
            for values in islice(product(*choices), MAX_CHOICES):
                changed = dict(zip(options, values, strict=True))
                identity = tuple(map(id, values))
                if identity not in seen and any(x is not world.get(n) for n, x in changed.items()):
                    seen.add(identity)
                    yield {**world, **changed}

    def rivals(self) -> Iterator[tuple[Mistake, Key]]:
        for reference in (*self.valid(), *self.followed()):
            yield from reference.key.rivals()
        worlds = {id(each.world): each.world for each in (*self.valid(), *self.followed())}
        for world in worlds.values():
            yield from self.part.rivals(world)
        for world in self._with_other_signs():
            with suppress(*_UNDERIVABLE):
                yield from ((_INCONSISTENT, key) for key in self.part.keys(world))

    def _with_other_signs(self) -> Iterator[World]:
        if not self.earlier or not self.key.follows_signs:
            return
        for world in self.worlds:
            options = {each.name: each.other_signs(world[each.name]) for each in self.earlier}
            yield from islice(self._changed(options, [world]), _MOST_SIGNS)

    def earlier_answers(self) -> Iterator[Value]:
        for each in self.earlier:
            yield from (finding.typed.value for finding in each.findings)

    def may_explain(self, reference: Reference) -> bool:
        return all(
            each.is_valid or any(reference.world[each.name] is value for value in each.as_typed)
            for each in self.earlier
        )

    def doubt(self, typed: Typed) -> str | None:
        if not self.key.shape.fits(typed.value):
            return None
        if self.undecided:
            return self.undecided
        rounded = [each for each in self.earlier if each.is_approximate]
        if rounded and self._is_near(typed) and self._varies_with(rounded):
            return "this is close, and may follow from the unrounded form of an earlier answer"
        return None

    def _is_near(self, typed: Typed) -> bool:
        for reference in self.valid():
            (true,) = coordinates(entries_of(reference.key.example))
            rough = Rule(tolerance=max(map(abs, true)) / 100 + self.rule.bounds(true)[0])
            if reference.key.match(typed, rough).passes:
                return True
        return False

    def _varies_with(self, rounded: Sequence[Earlier]) -> bool:
        try:
            families = (
                (e.name, e.open_worlds() if e in rounded else e.worlds) for e in self.earlier
            )
            return not all(self.part.keys(world) for world in _joined(families))
        except _UNDERIVABLE:
            return True
