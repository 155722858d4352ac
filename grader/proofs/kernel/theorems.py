"""Theorems, the contexts in which they hold, and the seal that keeps them the kernel's own."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import InitVar, dataclass

from grader.proofs.kernel.statements import (
    TRUE,
    both,
    for_all,
    implies,
)
from grader.proofs.kernel.terms import (
    OUTCOMES,
    Symbol,
    Term,
    require,
)

SEAL = object()  # for the kernel's own use


@dataclass(frozen=True, slots=True, eq=False)
class Sealed:
    """Only the kernel can make one. The seal is not kept, so no altered copy can be made."""

    seal: InitVar[object]

    def __post_init__(self, seal: object) -> None:
        require(seal is SEAL, "only the kernel makes theorems")


class Context:
    """Arbitrary objects, and what is supposed of them, inside the `outer` context."""

    def __init__(
        self, outer: Context | None, symbols: Sequence[Symbol] = (), supposed: Term = TRUE
    ) -> None:
        self.outer, self.symbols, self.supposed = outer, tuple(symbols), supposed
        self.depth: int = outer.depth + 1 if outer else 0
        taken = outer.mentioned if outer else frozenset()
        require(taken.isdisjoint(symbols), "an arbitrary object must be new")
        # The outcomes are never arbitrary: their weights are known to add up to 1.
        own = supposed.free.union([OUTCOMES], *(each.free for each in symbols))
        self.mentioned: frozenset[Symbol] = taken | own

    def is_within(self, other: Context) -> bool:
        context = self
        while context.outer and context.depth > other.depth:
            context = context.outer
        return context is other


@dataclass(frozen=True, slots=True, eq=False)
class Theorem(Sealed):
    """In its context, for all values of the variables that meet the premises, the claim holds."""

    context: Context
    claim: Term
    variables: tuple[Symbol, ...] = ()
    premises: tuple[Term, ...] = ()
    cites: frozenset[Hashable] = frozenset()
    has_gaps: bool = False  # whether it rests on something that was only admitted

    @property
    def statement(self) -> Term:
        return for_all(self.variables, implies(both(*self.premises), self.claim))

    def proves(self, statement: Term) -> bool:
        return not self.variables and not self.premises and self.claim is statement


def derived(
    context: Context,
    claim: Term,
    sources: Iterable[Theorem],
    variables: Sequence[Symbol] = (),
    premises: Sequence[Term] = (),
) -> Theorem:
    """For the kernel's own use, once it has checked that the claim follows."""
    cites, has_gaps = frozenset[Hashable](), False
    for source in sources:
        require(context.is_within(source.context), "a fact is out of scope")
        cites, has_gaps = cites | source.cites, has_gaps or source.has_gaps
    return Theorem(SEAL, context, claim, tuple(variables), tuple(premises), cites, has_gaps)


def supposition(context: Context) -> Theorem:
    return Theorem(SEAL, context, context.supposed)


def admitted(context: Context, statement: Term) -> Theorem:
    """A gap, which marks every theorem that comes to rest on it."""
    return Theorem(SEAL, context, statement, has_gaps=True)


def citing(fact: Theorem, *cites: Hashable) -> Theorem:
    """The same fact under other labels, which have no bearing on its truth."""
    parts = fact.context, fact.claim, fact.variables, fact.premises
    return Theorem(SEAL, *parts, frozenset(cites), fact.has_gaps)
