"""What must hold for a statement to have a meaning: sizes agree, indices are in range, …"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from grader.proofs.kernel.indices import Bounds, constraint, constraints_among
from grader.proofs.kernel.statements import between, conjuncts, denied, equal, for_all, implies
from grader.proofs.kernel.terms import ONE, OUTCOME, RELATIONS, SCALAR, ZERO, Symbol, Term, make

SIZES = "the sizes need not agree"


class Condition(NamedTuple):
    """`claim` must hold wherever the `variables` meet the `premises`."""

    claim: Term
    fault: str
    variables: tuple[Symbol, ...] = ()
    premises: tuple[Term, ...] = ()

    @property
    def statement(self) -> Term:
        claim = self.claim
        for premise in reversed(self.premises):
            claim = implies(premise, claim)
        return for_all(self.variables, claim)

    def is_within(self, bounds: Bounds) -> bool:
        """Whether the bounds on integers alone show it, as they do for most indices."""
        premises = (each for premise in self.premises for each in conjuncts(premise))
        bounds = bounds.given(constraints_among(premises))
        return all(each and bounds.entails(each) for each in map(constraint, conjuncts(self.claim)))


def conditions(term: Term) -> list[Condition]:
    """Inner ones first. A definition was looked at when it was made."""
    found = dict.fromkeys(_conditions(term))
    return sorted(found, key=lambda each: each.fault != SIZES)


def has_sizes_that_agree(term: Term) -> bool:
    return not any(each.fault == SIZES for each in _conditions(term))


def _conditions(term: Term) -> Iterator[Condition]:
    if term.op == "named" and term.shape is term.args[0].shape and str(term.data)[0].isalpha():
        return
    if term.op == "times" and term.args[0] is ZERO and term.args[1].op in ("axis", "transpose"):
        return  # a 0 that was given a shape
    for k, part in enumerate(term.args):
        for each in _conditions(part):
            yield _under(term, k, each)
    yield from _own(term)


def _under(term: Term, place: int, condition: Condition) -> Condition:
    """A part needs a meaning only where it is reached."""
    variables, premises = tuple[Symbol, ...](), tuple[Term, ...]()
    if term.op in ("sum", "orthonormal") and place == 3:
        variables, premises = (term.variable,), (between(term.args[1], term.args[0], term.args[2]),)
    elif term.op in ("forall", "exists"):
        variables = (term.variable,)
    elif term.op in ("and", "implies", "or") and condition.fault != SIZES:
        premises = tuple(map(denied, term.args[:place])) if term.op == "or" else term.args[:place]
    if variables == (OUTCOME,) and OUTCOME not in condition.claim.free:
        return condition
    return Condition(*condition[:2], variables + condition.variables, premises + condition.premises)


def _own(term: Term) -> Iterator[Condition]:
    yield from (Condition(equal(a, b), SIZES) for a, b in _sizes(term) if a and b and a is not b)
    match term.op, term.args:
        case "member", [Symbol() as symbol, index] if index is not OUTCOME:
            yield Condition(
                between(symbol.span[0], index, symbol.span[1]), "an index may be out of range"
            )
        case "axis", [size, index] if index is not ZERO:
            yield Condition(between(ONE, index, size), "an index may be out of range")
        case "reciprocal", [divisor]:
            yield Condition(make("!=", divisor, ZERO), "a divisor may be 0")
        case "inverse", [matrix]:
            yield Condition(make("!=", make("det", matrix), ZERO), "an inverse may not exist")
        case "root", [radicand]:
            yield Condition(make("<=", ZERO, radicand), "a square root may be of a negative number")
        case "power", [base, exponent] if exponent.op != "number":
            size = base if base.shape == SCALAR else make("det", base)
            claim = make("or", make("<=", ZERO, exponent), make("!=", size, ZERO))
            yield Condition(claim, "a negative power may not exist")


def _sizes(term: Term) -> Iterator[tuple[Term | None, Term | None]]:
    if term.op in ("plus", *RELATIONS):
        yield from zip(term.args[0].shape, term.args[1].shape, strict=True)
    elif term.op == "times":
        yield term.args[0].shape.columns, term.args[1].shape.rows
    elif term.op in ("trace", "det", "inverse", "power"):
        yield term.args[0].shape.rows, term.args[0].shape.columns
