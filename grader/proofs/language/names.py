"""What names stand for, and what can be wrong with one."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from grader.notation.tree import Name
from grader.notation.typeset import to_text
from grader.proofs.kernel.statements import between, for_all, implies
from grader.proofs.kernel.terms import ONE, Symbol, Term, make
from grader.proofs.language.syntax import SetOf


class IllFormed(Exception):
    """It is understood, and has no meaning."""


class Undeclared(IllFormed):
    def __init__(self, name: str) -> None:
        super().__init__(f"{to_text(Name(name))} has not been introduced")
        self.name = name


class Entry(NamedTuple):
    """A family has the `span` of its indices. A set has its `definition`, and no term to use."""

    term: Term
    span: tuple[Term, ...] = ()
    namesake: Entry | None = None  # a vector w and a family w_j can be in scope together
    definition: SetOf | None = None

    def as_a_whole(self) -> Term:
        """A term that has a meaning just when the definition does."""
        index, *body = self.term.args or [self.term]
        return make("sum", index, *self.span, *body) if self.span else index

    def either(self, *, is_a_family: bool) -> Entry | None:
        return self if bool(self.span) == is_a_family else self.namesake

    def hiding(self, earlier: Entry | None) -> Entry:
        return self._replace(namesake=earlier and earlier.either(is_a_family=not self.span))


class Listed(NamedTuple):
    """One term, or one for each index in a span."""

    term: Term
    variable: Symbol | None = None
    span: tuple[Term, ...] = (ONE, ONE)

    def each(self, say: Callable[[Term], Term]) -> Term:
        if self.variable is None:
            return say(self.term)
        inside = between(self.span[0], self.variable, self.span[1])
        return for_all([self.variable], implies(inside, say(self.term)))

    def total(self, of: Term) -> Term:
        return make("sum", self.variable, *self.span, of) if self.variable else of
