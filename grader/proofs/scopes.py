"""What is open at a point of a proof, and what is left of it once it is closed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from grader.meter import CHECKING
from grader.proofs.kernel import logic
from grader.proofs.kernel.statements import TRUE, both, conjuncts
from grader.proofs.kernel.terms import Symbol, Term
from grader.proofs.kernel.theorems import Context, Theorem, citing
from grader.proofs.language.meaning import Meaning
from grader.proofs.language.names import Entry
from grader.proofs.models.finding import Models, ScopeModels
from grader.proofs.search.knowledge import Knowledge
from grader.proofs.search.sources import Source, Weight


class Kind(Enum):
    EXERCISE = auto()
    ARBITRARY = auto()
    WITNESS = auto()
    SUPPOSITION = auto()
    CASE = auto()
    INDUCTION = auto()

    @property
    def is_conditional(self) -> bool:
        return self in (Kind.SUPPOSITION, Kind.CASE)


@dataclass(eq=False)
class Frame:
    kind: Kind
    known: Knowledge
    models: Models
    names: dict[str, Entry]
    line: int = 0
    existence: Callable[[], Theorem | None] = lambda: None  # of objects such as its own
    results: list[Theorem] = field(default_factory=list)
    cases: list[Term] = field(default_factory=list)  # those taken directly inside it
    is_done: bool = False  # whether a sentence has generalized or discharged it
    is_tacit: bool = False  # whether its names were used with no `Let` for them
    has_unread_text: bool = False
    _outward: dict[Theorem, Theorem] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.known_at_first = self.known

    @property
    def context(self) -> Context:
        return self.known.context

    def outward(self, result: Theorem) -> Theorem:
        if result not in self._outward:
            rule, symbols = logic.generalized(result, self.context), self.context.symbols
            if (
                symbols
                and result.statement.free.isdisjoint(symbols)
                and (exists := self.existence())
            ):
                assert self.context.outer
                rule = citing(
                    logic.without_witness(self.context.outer, exists, rule), *result.cites
                )
            self._outward[result] = rule
        return self._outward[result]


class Scopes:
    """The frames that are open, the exercise's own first."""

    def __init__(self, root: Frame) -> None:
        self.frames = [root]

    @property
    def top(self) -> Frame:
        return self.frames[-1]

    @property
    def meaning(self) -> Meaning:
        return Meaning({name: x for frame in self.frames for name, x in frame.names.items()})

    def open(
        self,
        kind: Kind,
        line: int,
        supposed: Term,
        symbols: Sequence[Symbol] = (),
        names: dict[str, Entry] | None = None,
        taken_as_met: Term = TRUE,
    ) -> Frame:
        """What is `taken_as_met` is supposed too, but a counterexample need not show it."""
        self.close_from(self.live(supposed.free.union(*(x.free for x in symbols))) + 1)
        context = Context(self.top.context, symbols, both(supposed, taken_as_met))
        known = self.top.known.entering(context, Source(f"line {line}", Weight.STATED))
        models = ScopeModels(self.top.models, symbols, conjuncts(supposed))
        self.frames.append(Frame(kind, known, models, names or {}, line))
        return self.top

    def live(self, used: frozenset[Symbol]) -> int:
        """The place of the innermost frame that is not done with."""
        depth = len(self.frames) - 1
        while (frame := self.frames[depth]).is_done and used.isdisjoint(frame.context.symbols):
            depth -= 1
        return depth

    def depth_of(self, name: str) -> int | None:
        return max((k for k, frame in enumerate(self.frames) if name in frame.names), default=None)

    def innermost(self, *kinds: Kind) -> int | None:
        return next((k for k, x in reversed([*enumerate(self.frames)]) if x.kind in kinds), None)

    def close_from(self, depth: int) -> None:
        if depth < len(self.frames):
            carried = self.carried_to(depth - 1)
            del self.frames[depth:]
            self.learn(depth - 1, *carried)

    def carried_to(self, depth: int) -> list[Theorem]:
        """What the frames inside that one have shown, as it stands there."""
        carried: list[Theorem] = []
        for frame in reversed(self.frames[depth + 1 :]):
            CHECKING.charge(20 * (len(frame.results) + len(carried)))
            carried = [frame.outward(each) for each in (*frame.results, *carried)]
        return carried

    def learn(self, depth: int, *theorems: Theorem) -> None:
        self.frames[depth].results += theorems
        for frame in self.frames[depth:]:
            frame.known = frame.known.adding(each for each in theorems if not each.has_gaps)

    def known_at(self, depth: int) -> Knowledge:
        carried = [each for each in self.carried_to(depth) if not each.has_gaps]
        known = self.frames[depth].known
        return known.adding(carried) if carried else known

    def doubted_at(self, depth: int) -> list[Theorem]:
        results = (each for frame in self.frames[: depth + 1] for each in frame.results)
        return [each for each in (*results, *self.carried_to(depth)) if each.has_gaps]
