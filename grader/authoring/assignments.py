"""Checking what an assignment adds to its problems: the list of them, and the seed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from math import log2
from pathlib import Path

import pydantic

from grader.authoring.findings import Finding
from grader.authoring.intent import unless_intended
from grader.exercises.assignment import load_assignment, source_of
from grader.exercises.documents import Document
from grader.exercises.errors import ProblemError
from grader.exercises.schema import AssignmentFile

WARNINGS = ["guessable-seed", "same-draw"]
LEAST_BITS = 36
_NEW_SEED = "‘grader new assignment’ writes a seed that cannot be guessed."
# A piece of a seed, and about how many bits of guessing it takes. The first that fits counts.
_PIECES = {
    r"(.)\1{2,}|0?1234\d*": 5.0,
    r"(19|20)\d\d": 4.0,
    r"([^\Waeiouy\d_]{0,3}[aeiouy]{1,2}){2,}[^\Waeiouy\d_]{0,3}|[a-z]{4}(?![a-z])": 10.0,
    r"\d": log2(10),
    r"[^\W_]": log2(26),
    r"[\s\S]": 0.0,
}


def listed_problems(document: Document) -> Iterator[Path | Finding]:
    listed = document.content.get("problems", [])
    for k, reference in enumerate(listed if isinstance(listed, list) else [listed]):
        try:
            yield from [source_of(document, k, reference)] if isinstance(reference, str) else []
        except ProblemError as error:
            yield Finding(error)


def check_assignment(document: Document, *, problems_are_sound: bool) -> Iterator[Finding]:
    try:
        file = AssignmentFile.model_validate(document.content)
        assignment = load_assignment(document.path)
    except pydantic.ValidationError as invalid:
        yield from (Finding(error) for _, error in document.misfits(invalid, AssignmentFile))
    except ProblemError as error:
        if problems_are_sound or error.file == document.path:
            yield Finding(error)
    else:
        is_random = any(problem.is_random for problem in assignment.problems)
        warnings = _about_the_seed(document, file) if is_random else ()
        yield from unless_intended(warnings, document, {(): file.intended}, WARNINGS)


def _about_the_seed(document: Document, file: AssignmentFile) -> Iterator[Finding]:
    if file.seed is None and file.variant is None:
        cause = "without a ‘seed’, every student gets the same draw of the random problems"
        yield Finding(document.error(("problems",), cause, _NEW_SEED), "same-draw")
    if file.seed is not None and _bits(file.seed.casefold()) < LEAST_BITS:
        cause = "a student who guesses this seed can work out everybody's keys"
        yield Finding(document.error(("seed",), cause, _NEW_SEED), "guessable-seed")


def _bits(seed: str) -> float:
    total = 0.0
    while seed:
        match, bits = next((m, b) for piece, b in _PIECES.items() if (m := re.match(piece, seed)))
        total, seed = total + bits, seed[match.end() :]
    return total
