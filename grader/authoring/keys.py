"""Whether each key is right, by three witnesses: the author, the worked solution and NumPy."""

from __future__ import annotations

from collections.abc import Iterator

from grader.authoring.expectations import account
from grader.authoring.findings import Finding, Variant, on_each_variant
from grader.authoring.floating.opinion import Opinion, opinion_on
from grader.exercises.parts import Part
from grader.exercises.results import Verdict

_OUR_FAULT = "The fault is in grader and not in your file. Report it, and leave this part out."


@on_each_variant
def published_answers_are_right(variant: Variant) -> Iterator[Finding]:
    published = {}
    for name, part in variant.problem.parts.items():
        if isinstance(part, Part) and (text := variant.file.parts[name].published) is not None:
            with variant.scope.faults.in_defining():
                published[name] = variant.scope.typed(text, ("parts", name, "published"))
    results = variant.problem.grade(published).parts if published else {}
    for name in published:
        if (result := results[name]).verdict == Verdict.REVIEW:  # an earlier choice is left open
            result = variant.problem.grade(variant.typed_answers | published).parts[name]
        if result.verdict != Verdict.CORRECT:
            cause = f"the published answer to ‘{name}’ is {account(result)}"
            fix = f"{result.feedback} {_what_to_compare(variant, name)}"
            yield variant.fault(("parts", name, "published"), cause, fix)


def _what_to_compare(variant: Variant, name: str) -> str:
    key = variant.typed_answers.get(name, "")
    if variant.problem.is_random:
        return "It must suit every draw, so write it with {{ }}."
    if variant.file.parts[name].find or not 0 < len(key) < 100:
        return "Mend it or the part."
    return f"The key gives {key}. Mend one or the other."


@on_each_variant
def solutions_earn_full_marks(variant: Variant) -> Iterator[Finding]:
    """After one that does not, the later ones have nothing sound to build on."""
    results = variant.problem.grade(variant.typed_answers).parts
    for answer in variant.answers:
        name, fix = answer.part.name, _OUR_FAULT
        if results[name].solves:
            continue
        cause = f"the solution to ‘{name}’, {answer.typed[:60]}, is {account(results[name])}"
        if not answer.typed:
            cause = f"no answer to ‘{name}’ was found that can be typed for full marks"
            fix = "Allow decimals, or ask for something simpler."
        if not variant.file.parts[name].find:  # whose solution is the published one
            yield variant.fault(("parts", name, "answer"), cause, fix)
        return


@on_each_variant
def numpy_agrees(variant: Variant) -> Iterator[Finding]:
    for answer in variant.answers:
        if opinion_on(answer) is Opinion.DISAGREES:
            cause = f"NumPy does not bear out the key of ‘{answer.part.name}’"
            yield variant.fault(("parts", answer.part.name, "answer"), cause, _OUR_FAULT)


@on_each_variant
def examples_are_known(variant: Variant) -> Iterator[Finding]:
    for name, file in variant.file.parts.items():
        if file.find and file.published is None:
            cause = f"nothing shows that the conditions of ‘{name}’ can be met"
            fix = "Give an example as ‘published’."
            yield variant.warning("no-example", ("parts", name), cause, fix)
