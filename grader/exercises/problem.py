"""A problem, ready to grade."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property, lru_cache

from grader.exercises.building import PartBuilder
from grader.exercises.drawing import Seed
from grader.exercises.errors import ProblemError
from grader.exercises.follow_through import Earlier, PartStandard
from grader.exercises.judging import NONE
from grader.exercises.marking import is_blank, mark, unmarked
from grader.exercises.parts import Part, Question
from grader.exercises.proof_parts import TheoremPart
from grader.exercises.results import PartResult, Result, Verdict
from grader.exercises.scope import Scope

KEEP_OUT = "A condition under ‘require’ can keep such draws out."
_DROPPED = "This part counts for nobody."
_VARIANTS_KEPT = 512  # a class is held against its record first, and marked after


class Problem:
    """One variant of a problem. Every key is derived here, so an author hears of a fault at once.

    `text`, and each part's `ask`, is Markdown with the givens filled in as LaTeX.
    """

    def __init__(self, scope: Scope) -> None:
        self.scope, file, builder = scope, scope.file, PartBuilder(scope)
        self.path, self.tags, self.tests = scope.document.path, file.tags, file.tests
        self.id, self.title = self.path.stem, file.title or self.path.stem
        self.seed, self.vocabulary = scope.seed, scope.vocabulary
        # Wording comes before keys, since a given that students see is no longer theirs to choose.
        self.text = scope.worded(file.text, "text", shown=True)
        questions = [builder.question(name, part) for name, part in file.parts.items()]
        self.parts: dict[str, Question] = {}
        for each in questions:
            with scope.faults.in_defining(each.name):
                self.parts[each.name] = builder.part(each, file.parts[each.name])
        self._dropped = [name for name, part in file.parts.items() if part.amendment.dropped]
        self._variant = lru_cache(maxsize=_VARIANTS_KEPT)(self._drawn)

    @property
    def is_random(self) -> bool:
        return bool(self.scope.givens.drawn)

    def variant(self, seed: Seed) -> Problem:
        """The problem as that seed draws it. Raises `ProblemError` if that draw has no key."""
        return self._variant(seed) if self.is_random and seed != self.seed else self

    def _drawn(self, seed: Seed) -> Problem:
        try:
            return Problem(self.scope.redrawn(seed))
        except ProblemError as error:
            which = "in one variant" if isinstance(seed, tuple) else f"with seed {seed}"
            fix = f"{error.fix} {KEEP_OUT}"
            raise ProblemError(f"{which}, {error.cause}", error.file, error.line, fix) from None

    @cached_property
    def _sources(self) -> dict[str, list[str]]:
        parts = [part for part in self.parts.values() if isinstance(part, Part)]
        found = {part.name: [each.name for each in parts if part.draws_on(each)] for part in parts}
        return {name: sources for name, sources in found.items() if sources}

    def __repr__(self) -> str:
        return f"<Problem {self.id}: {', '.join(self.parts)}>"

    def _repr_html_(self) -> str:
        from grader.reports.notebook import problem_html

        return problem_html(self)

    def grade(
        self,
        answers: Mapping[str, object],
        seed: Seed | None = None,
        *,
        withheld: Mapping[str, str] | None = None,
    ) -> Result:
        """Marks every part. `withheld` names parts that a person must mark, each with the cause.

        With a `seed`, the answers are to that variant and not to this one.
        """
        if seed is not None:
            return self.variant(seed).grade(answers, withheld=withheld)
        results: dict[str, PartResult] = {}
        graded: dict[str, Earlier] = {}
        for name, part in self.parts.items():
            text = "" if (answer := answers.get(name)) is None else str(answer)
            cause = (withheld or {}).get(name)
            if isinstance(part, Part):
                results[name] = self._marked(part, "" if cause else text, graded)
            elif is_blank(text):
                results[name] = unmarked(Verdict.BLANK, text, part.points, "Nothing was written.")
            elif isinstance(part, TheoremPart) and not cause:
                results[name] = part.mark(text)
            else:
                cause = cause or "A person marks written answers."
            if cause:
                results[name] = unmarked(Verdict.REVIEW, text, part.points, cause)
        for name, sources in self._sources.items():
            if not all(results[source].solves for source in sources):
                results[name].keep_values_secret()
        for name in self._dropped:
            results[name] = results[name].overruled(Verdict.DROPPED, NONE, _DROPPED)
        return Result(results, [name for name in answers if name not in self.parts])

    def _marked(self, part: Part, text: str, graded: dict[str, Earlier]) -> PartResult:
        """Later parts follow from a further answer as they would from a wrong one."""
        standard = PartStandard(part, graded)
        result, findings = mark(text, standard, self.vocabulary, part.points)
        result.value = findings[0].typed.value if findings else None
        for alternative in part.alternatives:
            other, _ = mark(text, PartStandard(alternative, graded), self.vocabulary, part.points)
            result = max(result, other, key=_prospect)
        graded[part.symbol] = Earlier(standard, findings)
        return result


def _prospect(result: PartResult) -> tuple[bool, bool, Fraction]:
    """An answer that may be right by one key must not be called wrong by another."""
    return result.verdict == Verdict.CORRECT, result.verdict.is_pending, result.credit
