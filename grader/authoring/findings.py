"""What a check is given, and what it gives back.

A check takes the variants of one problem and yields findings. Most look at one variant at a time.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, wraps

from grader.exercises.documents import Place
from grader.exercises.drawing import Seed
from grader.exercises.errors import ProblemError
from grader.exercises.problem import Problem
from grader.working.answers import Answer, answers_to


@dataclass(frozen=True)
class Finding:
    """A fault, or a `warning` under the name by which `intended` turns it off."""

    error: ProblemError
    warning: str = ""
    place: Place = ()
    about: Hashable = None  # findings about one thing are said once
    seed: Seed | None = None  # of the variant that shows it

    def reworded(self, cause: str = "", fix: str = "") -> Finding:
        old = self.error
        error = ProblemError(cause or old.cause, old.file, old.line, fix.strip() or old.fix)
        return replace(self, error=error)

    def __str__(self) -> str:
        if not self.warning:
            return str(self.error)
        fix = f"{self.error.fix} If it is meant, write ‘intended: [{self.warning}]’."
        return str(self.reworded(f"warning: {self.error.cause}", fix).error)


class Variant:
    """One draw of a problem. A part with a fault is missing from it."""

    def __init__(self, problem: Problem) -> None:
        self.problem, self.scope, self.file = problem, problem.scope, problem.scope.file

    @cached_property
    def answers(self) -> list[Answer]:
        return list(answers_to(self.problem))

    @cached_property
    def typed_answers(self) -> dict[str, str]:
        return {answer.part.name: answer.typed for answer in self.answers if answer.typed}

    def fault(self, place: Place, cause: str, fix: str) -> Finding:
        return self.warning("", place, cause, fix)

    def warning(self, name: str, place: Place, cause: str, fix: str) -> Finding:
        return Finding(self.scope.document.error(place, cause, fix), name, place, (name, place))

    def showing(self, finding: Finding) -> Finding:
        return replace(finding, seed=self.problem.seed if self.problem.is_random else None)


Check = Callable[[Sequence[Variant]], Iterable[Finding]]


def on_each_variant(check: Callable[[Variant], Iterable[Finding]]) -> Check:
    @wraps(check)
    def on_all(variants: Sequence[Variant]) -> Iterator[Finding]:
        return (variant.showing(finding) for variant in variants for finding in check(variant))

    return on_all


def said_once(findings: Iterable[Finding], tried: int) -> Iterator[Finding]:
    """Of those about one thing, the first, with the seed that shows it and how many others do."""
    alike: dict[Hashable, list[Finding]] = {}
    for finding in findings:
        alike.setdefault(finding.about or str(finding), []).append(finding)
    for first, *others in alike.values():
        if first.seed is None:
            yield first
            continue
        count = len({first.seed, *(each.seed for each in others)})
        more = f", and {count - 1} more of the {tried} tried" if count > 1 else ""
        yield first.reworded(f"{first.error.cause.rstrip('.')} (seed {first.seed}{more})")
