"""Parts that ask for a proof, and their marks. The checker is imported only once there is one."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING

from grader.exercises.judging import FULL, NONE
from grader.exercises.marking import unmarked
from grader.exercises.parts import Question
from grader.exercises.results import Account, PartResult, Verdict
from grader.keys.messages import Message
from grader.notation.errors import Unreadable

if TYPE_CHECKING:
    from grader.proofs.exercise import Exercise
    from grader.proofs.verdict import Checked

_PROOFS_KEPT = 1024
_PROVED = "Every step holds, and together they prove the claim."


@dataclass(eq=False, kw_only=True)
class ProofPart(Question):
    """Its `solution` is the reference proof. All variants of a problem share the `exercise`."""

    exercise: Exercise
    assume: str
    prove: str
    credit: Mapping[str, Fraction] = field(default_factory=dict)

    def mark(self, text: str) -> PartResult:
        try:
            found = checked(self.exercise, text)
        except Unreadable as error:
            return unmarked(Verdict.UNREADABLE, text, self.points, error.located_in(text))
        except Exception as error:  # a fault of ours must cost no marks, and stop no class
            why = f"The checker failed on this proof ({type(error).__name__})."
            return unmarked(Verdict.REVIEW, text, self.points, why)
        verdict, credit, sentences = self._outcome(found)
        account = Account([*map(Message.literal, sentences)])
        return PartResult(
            verdict,
            text,
            self.points,
            credit,
            lambda: account,
            mistakes=[*found.mistakes],
            steps=found.steps,
        )

    def _outcome(self, found: Checked) -> tuple[Verdict, Fraction, list[str]]:
        if found.theorem:
            return Verdict.CORRECT, FULL, [_PROVED]
        if not found.mistakes:
            return Verdict.REVIEW, NONE, [found.doubt]
        credit = min(self.credit.get(name, found.credit) for name in found.mistakes)
        return Verdict.PARTIAL if credit else Verdict.INCORRECT, credit, [*found.mistakes.values()]


@lru_cache(maxsize=_PROOFS_KEPT)
def checked(exercise: Exercise, text: str) -> Checked:
    """An identical proof is checked once for a class."""
    return exercise.check(text)
