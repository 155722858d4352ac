"""Parts about a proof, and their marks. The checker is imported only once there is one."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING

from grader.exercises.judging import FULL, NONE
from grader.exercises.marking import is_blank, unmarked
from grader.exercises.parts import Question
from grader.exercises.results import Account, PartResult, Verdict
from grader.keys.messages import Message, Piece
from grader.notation.errors import Unreadable

if TYPE_CHECKING:
    from grader.proofs.exercise import Exercise
    from grader.proofs.steps import Step
    from grader.proofs.verdict import Checked

_PROOFS_KEPT = 1024
_COMMENT = re.compile(r"^[^\S\n]*#.*", re.MULTILINE)
_QUOTED = re.compile(r'\A(\s*)["“„]([^"“”]*)["”“]\s*\Z')
_HEADING = re.compile(
    r"^[^\S\n]*#+(?=[ *(]*(case|base|induct|converse|suppose|assume))", re.MULTILINE | re.IGNORECASE
)
_LINE_NUMBER = re.compile(
    r"""[\s"'“”‘’*(\[]* (?:(?:it\ is|it['’]s|in|on|at|the)\s+)*
    (?:(?:line|ln|l)\.?\s*(?:number|no\.?)?\s*[:#]?\s*|\#)? \(?(\d{1,4})
    (?:(?:st|nd|rd|th)(?:\s+line)?)? [\s"'“”‘’*)\].]*""",
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True, eq=False)
class Statement:
    """A theorem and a proof of it in the author's words, with the formulas ready to be typeset."""

    assume: Sequence[Piece]
    prove: Sequence[Piece]
    proof: Mapping[int, Sequence[Piece]]  # by the numbers of its lines


@dataclass(eq=False, kw_only=True)
class TheoremPart(Question, ABC):
    """All variants of a problem share its `exercise` and its `statement`."""

    exercise: Exercise
    statement: Statement

    @property
    @abstractmethod
    def answer(self) -> str:
        """What a student could type for full marks."""

    @abstractmethod
    def mark(self, text: str) -> PartResult: ...

    def _result(
        self, verdict: Verdict, text: str, credit: Fraction, messages: Sequence[Message]
    ) -> PartResult:
        return PartResult(verdict, text, self.points, credit, lambda: Account(messages))


@dataclass(eq=False, kw_only=True)
class ProofPart(TheoremPart):
    """The student writes the proof. Its `solution` is the author's."""

    credit: Mapping[str, Fraction] = field(default_factory=dict)

    @property
    def answer(self) -> str:
        return self.solution.strip("\n")

    def mark(self, text: str) -> PartResult:
        if is_blank(without_comments(proof := _as_meant(text))):
            return unmarked(Verdict.BLANK, text, self.points, "Nothing was written.")
        try:
            found = checked(self.exercise, proof)
        except Unreadable as error:
            return unmarked(Verdict.UNREADABLE, text, self.points, error.located_in(proof))
        except Exception as error:  # a fault of ours must cost no marks, and stop no class
            why = f"The checker failed on this proof ({type(error).__name__})."
            return unmarked(Verdict.REVIEW, text, self.points, why)
        verdict, credit, sentences = self._outcome(found)
        result = self._result(verdict, text, credit, [*map(Message.literal, sentences)])
        result.mistakes, result.steps = [*found.mistakes], [*found.steps]
        return result

    def _outcome(self, found: Checked) -> tuple[Verdict, Fraction, list[str]]:
        if found.theorem:
            return Verdict.CORRECT, FULL, ["Every step holds, and together they prove the claim."]
        if not found.mistakes:
            return Verdict.REVIEW, NONE, [found.doubt]
        credit = min(self.credit.get(name, found.credit) for name in found.mistakes)
        return Verdict.PARTIAL if credit else Verdict.INCORRECT, credit, [*found.mistakes.values()]


@dataclass(eq=False, kw_only=True)
class FlawPart(TheoremPart):
    """The student names the first line of the author's proof that fails."""

    flaw: Step

    @property
    def answer(self) -> str:
        return str(self.flaw.line)

    @property
    def explanation(self) -> list[list[Piece]]:
        """Sentences that give the line away."""
        flaw, found = self.flaw, self.flaw.counterexample
        what = "is false" if flaw.status == "refuted" else f"has no meaning: {flaw.note}"
        opening: list[Piece] = [f"Line {flaw.line} {what}."]
        if found and found.sides:  # the line may have several steps
            opening = [f"Line {flaw.line} says that ", *flaw.reading, f", which {what}."]
        return [opening, *(found.sentences if found else ())]

    def mark(self, text: str) -> PartResult:
        if not (named := _LINE_NUMBER.fullmatch(text)):
            why = "This is not the number of one line, such as ‘line 12’."
            return unmarked(Verdict.UNREADABLE, text, self.points, why)
        if int(named[1]) == self.flaw.line:
            return self._result(Verdict.CORRECT, text, FULL, [*map(Message.of, self.explanation)])
        # To say whether that line holds would tell on which side of it to look.
        wrong = Message("That is not the first line that fails.")
        return self._result(Verdict.INCORRECT, text, NONE, [wrong])


def _as_meant(text: str) -> str:
    """Without quotes round the whole of it, and with one kind of line end."""
    return _QUOTED.sub(r"\1\2", re.sub(r"\r\n?", "\n", text))


def without_comments(text: str) -> str:
    """Each line keeps its number."""
    return _COMMENT.sub("", text)


@lru_cache(maxsize=_PROOFS_KEPT)  # an identical proof is checked once for a class
def checked(exercise: Exercise, text: str) -> Checked:
    """`## Case 1: t = 0` may be a heading in Markdown, and to pass it over must cost no marks."""
    found = exercise.check(without_comments(text))
    if found.theorem or not _HEADING.search(text):
        return found
    headed = exercise.check(without_comments(_HEADING.sub(" ", text)))
    return max(found, headed, key=lambda x: (bool(x.theorem), not x.mistakes, x.credit))
