"""A sentence's formula as separate claims: one for each conjunct, and each link of a chain."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from grader.notation.tree import Name
from grader.proofs.language.syntax import Chain, Formula, Joined, Quantified
from grader.proofs.language.vocabulary import DOTS


@dataclass(frozen=True)
class Claim:
    formula: Formula
    line: int
    links: int = 0  # for a chain's two ends: how many claims before it are its links
    is_turned: bool = False  # whether the larger side is on its left


def claims_in(formula: Formula, line: int) -> Iterator[Claim]:
    match formula:
        case Joined("and", parts):
            yield from (claim for part in parts for claim in claims_in(part, line))
        case Joined("implies", [premise, conclusion]):
            for claim in claims_in(conclusion, line):
                yield replace(claim, formula=Joined("implies", [premise, claim.formula]))
        case Quantified("forall", noun, body):
            for claim in claims_in(body, line):
                yield replace(claim, formula=Quantified("forall", noun, claim.formula))
        case Chain(sides, signs, lines) if Name(DOTS) not in sides:
            lines = lines or [line] * len(signs)
            for pair, sign, own_line in zip(pairwise(sides), signs, lines, strict=True):
                yield Claim(Chain([*pair], [sign]), own_line, is_turned=sign[0] == ">")
            if len(signs) > 1 and (overall := _overall(signs)):
                yield Claim(Chain([sides[0], sides[-1]], [overall]), lines[-1], len(signs))
        case _:
            yield Claim(formula, line)


def _overall(signs: list[str]) -> str | None:
    others = [sign for sign in signs if sign != "="]
    if len(others) <= 1:
        return (
            (others or ["="])[0]
            if others in ([], signs[-1:]) or others[0] in ("<", "<=", ">", ">=", "!=")
            else None
        )
    if {*others} <= {"<", "<="} or {*others} <= {">", ">="}:
        return min(others, key=len)
    return others[0] if {*others} in ({"subset"}, {"supset"}) else None
