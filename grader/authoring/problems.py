"""Checking one problem file: loading as much of it as can be, and running each check on that."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any

import pydantic

from grader.authoring import coincidences, draws, expectations, keys, proofs, ties
from grader.authoring.findings import Check, Finding, Variant, said_once
from grader.authoring.intent import unless_intended
from grader.exercises.documents import Document, Place
from grader.exercises.errors import suggestion
from grader.exercises.faults import Faults
from grader.exercises.problem import KEEP_OUT, Problem
from grader.exercises.schema import ProblemFile
from grader.exercises.scope import Scope
from grader.keys.mistakes import MISTAKES
from grader.notation.spellings import canonical_name

FOR_FAULTS: list[Check] = [
    expectations.tests_make_sense,
    expectations.tests_hold,
    keys.published_answers_are_right,
    keys.solutions_earn_full_marks,
    keys.numpy_agrees,
    proofs.proofs_are_sound,
]
# These see only the variants that loaded whole.
FOR_WARNINGS: list[Check] = [
    keys.examples_are_known,
    ties.ties_are_meant,
    coincidences.wrong_methods_fail,
    draws.numbers_suit_hand_work,
    draws.variants_differ,
    draws.draws_succeed,
    draws.random_givens_are_shown,
]
WARNINGS = ["tie", "ugly-numbers", "few-variants", "rare-draws", "hidden-given", "no-example"]

# What stands in for an entry that does not fit the schema, so that the rest can be read.
_STAND_INS: dict[str | int, Any] = {"given": "0", "parts": {"rubric": ""}, "tests": {"expect": {}}}


def check_problem(document: Document, seeds: int) -> Iterator[Finding]:
    try:
        file, broken = ProblemFile.model_validate(document.content), set[str]()
    except pydantic.ValidationError as invalid:
        misfits = dict(document.misfits(invalid, ProblemFile))
        yield from map(Finding, misfits.values())
        if ("given",) in misfits or ("parts",) in misfits or "parts" not in document.content:
            return
        file, broken = _salvaged(document, [*misfits])
    variants = [*_variants(document, file, broken, seeds)]
    whole = [
        each for each in variants if not each.scope.faults.broken and not each.scope.faults.found
    ]
    findings = [finding for check in FOR_FAULTS for finding in check(variants)]
    findings += [finding for check in FOR_WARNINGS if whole for finding in check(whole)]
    findings += _faults_in_loading(variants)  # last, since filling in a test may add to them
    own = [name for part in file.parts.values() for name in part.mistakes]
    known = [*WARNINGS, *MISTAKES, *own]
    intent: dict[Place, list[str]] = {("parts", k): v.intended for k, v in file.parts.items()}
    unmeant = unless_intended(findings, document, {(): file.intended, **intent}, known)
    yield from said_once(unmeant, len(variants))


def _salvaged(document: Document, misfits: list[Place]) -> tuple[ProblemFile, set[str]]:
    """The file without what does not fit, and the names that this leaves without a value."""
    content, broken = deepcopy(document.content), list[Any]()
    for section, *inside in misfits:
        if section in _STAND_INS and inside:
            content[section][inside[0]] = _STAND_INS[section]
            broken += inside[:1]
        elif (dropped := content.pop(section, None)) is not None:
            # It may be a given that lost its indent, or a mistyped `given` or `require`.
            broken += [section, *(dropped if isinstance(dropped, dict) else ())]
            broken += content.get("given", ()) if suggestion(str(section), ["require"]) else ()
    return ProblemFile.model_validate(content), {canonical_name(str(name)) for name in broken}


def _variants(
    document: Document, file: ProblemFile, broken: set[str], seeds: int
) -> Iterator[Variant]:
    fixed: dict[Any, Any] = {}
    for seed in range(seeds):
        scope = Scope(document, file, seed, fixed, Faults(gathering=True, broken={*broken}))
        yield Variant(problem := Problem(scope))
        if not problem.is_random or scope.drawing.is_exhausted:
            return


def _faults_in_loading(variants: Sequence[Variant]) -> Iterator[Finding]:
    """A cause may quote a draw's numbers, so one fault is known across variants by its line."""
    found: dict[object, list[Finding]] = {}
    for variant in variants:
        on_line = Counter[int | None]()
        for error in {str(error): error for error in variant.scope.faults.found}.values():
            about = error.line, on_line[error.line]
            on_line[error.line] += 1
            found.setdefault(about, []).append(variant.showing(Finding(error, about=about)))
    for first, *others in found.values():
        if len(others) + 1 < len(variants):
            yield from [first.reworded(fix=f"{first.error.fix} {KEEP_OUT}"), *others]
        elif all(str(each) == str(first) for each in others):
            yield replace(first, seed=None)
        else:
            yield from [first, *others]
