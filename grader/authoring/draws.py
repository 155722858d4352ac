"""Whether a random problem gives every student a fair draw."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from math import gcd

from flint import fmpq

from grader.authoring.findings import Finding, Variant, on_each_variant
from grader.exact.arrays import entries_of
from grader.exact.leaves import AtRoot
from grader.exact.surds import Surd
from grader.exact.terms import Scalar, Term, in_order
from grader.exercises.errors import ProblemError
from grader.exercises.parts import Part
from grader.notation.spellings import canonical_name
from grader.notation.tree import Name
from grader.words import counted

ENOUGH_VARIANTS = 10
MOST_FAILED_DRAWS = 1e-5  # one student in a hundred classes of a thousand
LONGEST_NUMERATOR, LONGEST_DENOMINATOR, LONGEST_RADICAND = 99_999, 999, 999


@on_each_variant
def numbers_suit_hand_work(variant: Variant) -> Iterator[Finding]:
    """Later parts inherit the numbers of the first ugly one, so it alone is named."""
    for answer in variant.answers if variant.problem.is_random else ():
        part = answer.part
        if part.rule.decimals is not None or part.rule.tolerance is not None:
            continue
        used = _names_behind(variant, part)
        if "table" in used or used.isdisjoint(part.givens.drawn):
            continue
        if flaw := next(filter(None, map(_flaw, entries_of(answer.value))), None):
            cause = f"the answer to ‘{part.name}’ has {flaw}"
            fix = "Build the givens backwards, as random_covariance does, or ask for ‘decimals’."
            yield variant.warning("ugly-numbers", ("parts", part.name, "answer"), cause, fix)
            return


def _flaw(scalar: Scalar) -> str:
    if isinstance(scalar, Term):
        terms = [] if scalar.symbolic else in_order([scalar])
        if roots := [term.root for term in terms if isinstance(term, AtRoot)]:
            return f"a root of an irreducible polynomial of degree {roots[0].polynomial.degree()}"
        nested = any(t.is_square_root and isinstance(t.operands[0], Surd) for t in terms)
        return "a root inside a root" if nested else ""
    for radicand, factor in (scalar.terms if isinstance(scalar, Surd) else {1: scalar}).items():
        if abs(radicand) > LONGEST_RADICAND:
            return f"the root of {abs(radicand)}"
        if _is_long(factor * gcd(int(factor.q), radicand)):  # √5/5 is written 1/√5
            return f"the long number {str(abs(factor))[:40]}"
    return ""


def _is_long(number: fmpq) -> bool:
    ends_soon = 10_000 % number.q == 0  # as a decimal
    return abs(number.p) > LONGEST_NUMERATOR or (number.q > LONGEST_DENOMINATOR and not ends_soon)


def variants_differ(variants: Sequence[Variant]) -> Iterator[Finding]:
    first, distinct = variants[0], len({*map(_content, variants)})
    if first.problem.is_random and distinct < min(ENOUGH_VARIANTS, len(variants) / 2):
        cause = f"{len(variants)} seeds give only {counted(distinct, 'distinct variant')}"
        fix = "Widen a range, or draw another given."
        yield first.warning("few-variants", ("given",), cause, fix)


def _content(variant: Variant) -> tuple[str, ...]:
    parts = variant.problem.parts.values()
    asked = (text for part in parts for text in (part.ask, *part.choices.values()))
    return variant.problem.text, *asked, *variant.typed_answers.values()


def draws_succeed(variants: Sequence[Variant]) -> Iterator[Finding]:
    drawings = [variant.scope.drawing for variant in variants]
    refusals = [error for drawing in drawings for error in drawing.rejected]
    draws = len(refusals) + len(drawings)
    if (failing := (len(refusals) / draws) ** drawings[0].most_draws) > MOST_FAILED_DRAWS:
        ((line, _),) = Counter(error.line for error in refusals).most_common(1)
        error = next(error for error in refusals if error.line == line)
        cause = (
            f"only 1 draw in {draws / len(drawings):.0f} will do, so about 1 student in "
            f"{float(f'{1 / failing:.1g}'):,.0f} would get none; most often {error.cause}"
        )
        yield Finding(ProblemError(cause, error.file, line, error.fix), "rare-draws")


def random_givens_are_shown(variants: Sequence[Variant]) -> Iterator[Finding]:
    """One counts as shown if a printed given is built from it, as x is by `y: A x`."""
    first, givens = variants[0], variants[0].scope.givens
    shown = {name for printed in givens.printed for name in givens.reach(Name(printed))}
    for written in first.file.given:
        if (name := canonical_name(written)) not in givens.drawn - shown:
            continue
        parts = (part for part in first.problem.parts.values() if isinstance(part, Part))
        if part := next((each for each in parts if name in _names_behind(first, each)), None):
            cause = f"‘{part.name}’ depends on the random ‘{written}’, which students never see"
            fix = f"Print it with {{{{ {written} }}}} in the text."
            yield first.warning("hidden-given", ("given", written), cause, fix)


def _names_behind(variant: Variant, part: Part) -> set[str]:
    """The givens and functions that its key rests on, also through earlier parts."""
    file = variant.file.parts[part.name]
    trees = [part.expression] if part.expression else []
    if file.find:
        trees = variant.scope.conditions(file.such_that, (), [*map(canonical_name, file.find)])
    inherited = (_names_behind(variant, earlier) for earlier in part.uses.values())
    return set[str]().union(*map(part.givens.reach, trees), *inherited)
