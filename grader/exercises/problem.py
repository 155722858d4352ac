"""A problem, ready to grade."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from grader.exercises.follow_through import Earlier, PartStandard
from grader.exercises.marking import is_blank, mark, unmarked
from grader.exercises.parts import Part, Question
from grader.exercises.results import PartResult, Result, Verdict
from grader.exercises.schema import SelfTest
from grader.reading.vocabulary import Vocabulary


@dataclass(eq=False, repr=False)
class Problem:
    """`text`, and each part's `ask`, is Markdown with the givens filled in as LaTeX."""

    path: Path
    title: str
    tags: Sequence[str]
    text: str
    parts: Mapping[str, Question]
    vocabulary: Vocabulary
    tests: Sequence[SelfTest]

    @property
    def id(self) -> str:
        return self.path.stem

    @cached_property
    def _sources(self) -> dict[str, list[str]]:
        parts = [part for part in self.parts.values() if isinstance(part, Part)]
        found = {part.name: [each.name for each in parts if part.draws_on(each)] for part in parts}
        return {name: sources for name, sources in found.items() if sources}

    def __repr__(self) -> str:
        return f"<Problem {self.id}: {', '.join(self.parts)}>"

    def grade(
        self,
        answers: Mapping[str, object],
        seed: int | str = 0,
        *,
        withheld: Mapping[str, str] | None = None,
    ) -> Result:
        """Marks every part. `withheld` names parts that a person must mark, each with the cause.

        Givens are fixed, so every seed is the same variant.
        """
        results: dict[str, PartResult] = {}
        graded: dict[str, Earlier] = {}
        for name, part in self.parts.items():
            text = "" if (answer := answers.get(name)) is None else str(answer)
            cause = (withheld or {}).get(name)
            if isinstance(part, Part):
                standard = PartStandard(part, graded)
                marked = "" if cause else text
                results[name], findings = mark(marked, standard, self.vocabulary, part.points)
                graded[part.symbol] = Earlier(standard, findings)
            elif is_blank(text):
                results[name] = unmarked(Verdict.BLANK, text, part.points, "Nothing was written.")
            else:
                cause = cause or "A person marks written answers."
            if cause:
                results[name] = unmarked(Verdict.REVIEW, text, part.points, cause)
        for name, sources in self._sources.items():
            if not all(results[source].solves for source in sources):
                results[name].keep_values_secret()
        return Result(results, [name for name in answers if name not in self.parts])
