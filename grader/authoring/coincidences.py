"""Wrong methods that give the right answer, because of the numbers that the author chose."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

from grader.authoring.findings import Finding, Variant
from grader.exact.arrays import Array, Matrix, Value, Vector, Vectors, entries_of
from grader.exact.decide import is_zero
from grader.exact.errors import Undecided, Undefined
from grader.exact.evaluate import MAX_SIZE
from grader.exact.typed import Typed
from grader.exercises.faults import Faults
from grader.exercises.parts import Part
from grader.exercises.problem import Problem
from grader.exercises.scope import Scope
from grader.keys.key import Key
from grader.keys.mistakes import Mistake
from grader.notation.errors import TooLarge
from grader.notation.spellings import canonical_name
from grader.notation.tree import names_in

# These are right whenever there is nothing to get wrong, or stand for several values at once.
_NEVER_BY_THE_DATA = {"wrong-component", "wrong-divisor", "missed-tie", "assumed-uncorrelated"}
_OTHER_DATA = range(2)


def wrong_methods_fail(variants: Sequence[Variant]) -> Iterator[Finding]:
    """A slip that is as harmless on unrelated numbers is so by its nature, and is not reported."""
    other_data = cache(lambda seed: _on_other_data(variants[0], seed))

    @cache
    def by_nature(name: str) -> Counter[str]:
        twins = (other_data(seed).parts.get(name) for seed in _OTHER_DATA)
        one, other = (_harmless(twin) if isinstance(twin, Part) else Counter() for twin in twins)
        return one & other

    for variant in variants:
        for part in (answer.part for answer in variant.answers):
            own = variant.file.parts[part.name].mistakes
            for name, count in _harmless(part).items():
                if name in own or count > by_nature(part.name)[name]:
                    yield variant.showing(_warning(variant, part, name, is_own=name in own))


def _warning(variant: Variant, part: Part, name: str, *, is_own: bool) -> Finding:
    place = "parts", part.name, *(("mistakes", name) if is_own else ("answer",))
    cause = f"the mistake ‘{name}’ gives the right answer to ‘{part.name}’ on these numbers"
    fix = "Rule such draws out under ‘require’." if variant.problem.is_random else "Change them."
    warning = variant.warning(name, place, cause, fix)
    return warning if is_own else replace(warning, about=name)  # a slip runs through later parts


def _harmless(part: Part) -> Counter[str]:
    """How many ways of making each mistake lead to the right answer."""
    found = Counter[str]()
    for mistake, rival in part.rivals(part.example_world):
        with suppress(Undecided, Undefined, TooLarge):
            if _could_be_avoided(part, mistake, rival):
                found[mistake.name] += rival.match(Typed.exact(part.key.example), part.rule).passes
    return +found


def _could_be_avoided(part: Part, mistake: Mistake, rival: Key) -> bool:
    if mistake.own_credit is not None:  # an author may cast a wide net, as with up_to_scale
        return rival.is_finite or not part.key.is_finite
    if mistake.name in _NEVER_BY_THE_DATA:
        return False
    # Many roads lead to a count, a yes or a zero.
    return bool(part.accuracy) and not all(map(is_zero, entries_of(part.key.example)))


def _on_other_data(variant: Variant, seed: int) -> Problem:
    """The problem with arbitrary vectors and matrices. Parts that need the real ones drop out."""
    scope, given, arrays = variant.scope, {}, set[str]()
    for written, text in variant.file.given.items():
        value = scope.value_of(name := canonical_name(written))
        is_source = arrays.isdisjoint(names_in(scope.givens.trees[name]))
        given[written] = (is_source and _arbitrary(value)) or text
        arrays.update([name] if isinstance(value, Array) else [])
    file = variant.file.model_copy(update={"given": given, "require": []})
    return Problem(Scope(scope.document, file, seed, faults=Faults(gathering=True)))


def _arbitrary(value: Value) -> str:
    if isinstance(value, Vectors) or not isinstance(value, Vector | Matrix) or value.basis:
        return ""
    if isinstance(value, Vector):
        return f"random_vector({len(value)}, 2, 99)"
    if value.is_symmetric():
        return f"7 random_covariance({value.width})"
    return f"random_matrix({min(value.height, MAX_SIZE)}, {value.width}, -20, 99)"
