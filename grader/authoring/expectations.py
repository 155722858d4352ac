"""The author's own `tests`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.authoring.findings import Finding, Variant
from grader.exercises.documents import Place
from grader.exercises.errors import suggestion
from grader.exercises.faults import Faults
from grader.exercises.loading import parts_unknown_to_tests
from grader.exercises.problem import Problem
from grader.exercises.proof_parts import ProofPart
from grader.exercises.results import PartResult, Verdict
from grader.exercises.schema import SelfTest
from grader.exercises.scope import Scope
from grader.keys.mistakes import MISTAKES, PROOF_MISTAKES

_WORDS = *Verdict, "wrong", "follow-through"
_FOR_ONE_DRAW = "Add ‘seed: 0’ to the test, or write its answers with {{ }} to suit every draw."


def _descriptions(result: PartResult) -> list[str]:
    """Each word that `expect` may use for this result."""
    more = ["wrong"] * result.verdict.is_wrong + ["follow-through"] * result.follow_through
    return [result.verdict, *result.mistakes, *more]


def account(result: PartResult) -> str:
    named = f" ({', '.join(result.mistakes)})" if result.mistakes else ""
    return f"{result.verdict}{named}"


def tests_make_sense(variants: Sequence[Variant]) -> Iterator[Finding]:
    first = variants[0]
    yield from map(Finding, parts_unknown_to_tests(first.scope.document, first.file.tests))
    for k, test in enumerate(first.file.tests):
        for name, word in test.expect.items():
            if _is_sound(first, name) and word not in (known := _words_for(first, name)):
                fix = suggestion(word, known, f"Use {', '.join(_WORDS)} or a mistake's name.")
                yield first.fault(("tests", k, "expect", name), f"‘{word}’ is no outcome", fix)


def tests_hold(variants: Sequence[Variant]) -> Iterator[Finding]:
    """A test without a seed is for every variant."""
    first = variants[0]
    for k, test in enumerate(first.file.tests):
        if not test.answers.keys() <= first.file.parts.keys():
            continue
        if "seed" in test.model_fields_set:
            yield from _on_its_own_seed(first, k, test)
            continue
        failures = [[*map(variant.showing, _failures(variant, k, test))] for variant in variants]
        if not failures[0] and not any("{{" in text for text in test.answers.values()):
            yield from (_for_one_draw(each[0], k) for each in failures if each)
        else:
            yield from (finding for each in failures for finding in each)


def _for_one_draw(failure: Finding, k: int) -> Finding:
    cause = f"this holds for seed 0 and not for every draw: {failure.error.cause}"
    return replace(failure.reworded(cause, _FOR_ONE_DRAW), about=("tests", k))


def _on_its_own_seed(first: Variant, k: int, test: SelfTest) -> Iterator[Finding]:
    scope, faults = first.scope, Faults(gathering=True, broken={*first.scope.faults.broken})
    variant = Variant(
        Problem(Scope(scope.document, scope.file, test.seed, scope.givens.fixed, faults))
    )
    yield from map(variant.showing, _failures(variant, k, test))
    known = {error.line for error in scope.faults.found}
    for error in (error for error in faults.found if error.line not in known):
        yield variant.showing(Finding(error, about=(error.line, 0)))


def _failures(variant: Variant, k: int, test: SelfTest) -> Iterator[Finding]:
    answers, unfilled = {}, False
    for name, text in test.answers.items():
        with variant.scope.faults.in_defining():
            answers[name] = variant.scope.typed(text, ("tests", k, "answers", name))
        unfilled |= name not in answers
    results = {} if unfilled else variant.problem.grade(answers).parts
    for name, word in test.expect.items():
        if name not in results or not _is_sound(variant, name):
            continue
        if word in _words_for(variant, name) and word not in _descriptions(result := results[name]):
            typed = f"‘{' '.join(result.typed.split())[:60]}’" if result.typed else "no answer"
            cause = f"the test expects {word} for ‘{name}’, but {typed} is {account(result)}"
            fix = f"{result.feedback} Mend the test or the part."
            yield variant.fault(("tests", k, "expect", name), cause, fix)
    for name in (name for name in test.line if name in results and _is_sound(variant, name)):
        yield from _misplaced(variant, ("tests", k, "line", name), test.line[name], results[name])


def _misplaced(variant: Variant, place: Place, line: int, result: PartResult) -> Iterator[Finding]:
    found = next((step.line for step in result.steps if step.status.is_a_fault), None)
    if not isinstance(variant.problem.parts[str(place[-1])], ProofPart):
        yield variant.fault(place, "‘line’ is only for a proof that students write", "Remove it.")
    elif found != line:
        where = f"it is on line {found}" if found else "none is false or ill-formed"
        cause = f"the test expects the first bad step on line {line}, but {where}"
        yield variant.fault(place, cause, f"{result.feedback} Mend the test or the part.")


def _is_sound(variant: Variant, name: str) -> bool:
    part = variant.problem.parts.get(name)
    return part is not None and part.symbol not in variant.scope.faults.broken


def _words_for(variant: Variant, name: str) -> list[str]:
    file = variant.file.parts[name]
    return [*_WORDS, *(PROOF_MISTAKES if file.is_about_a_proof else MISTAKES), *file.mistakes]
