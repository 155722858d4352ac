"""What grading gives back."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import TYPE_CHECKING

from grader.exact.arrays import Value
from grader.keys.messages import Figure, Message
from grader.notation.tree import Node
from grader.notation.typeset import to_text

if TYPE_CHECKING:
    from grader.proofs.steps import Step

_RIGHT = Message("That is right.")
_WITHHELD = Message("The details would give away a matrix that another part asks for.")


class Verdict(StrEnum):
    CORRECT = "correct"
    PARTIAL = "partial"
    INCORRECT = "incorrect"
    BLANK = "blank"
    UNREADABLE = "unreadable"
    REVIEW = "review"
    DROPPED = "dropped"

    @property
    def is_wrong(self) -> bool:
        """Whether an answer was given, and judged to be less than right."""
        return self in (Verdict.INCORRECT, Verdict.PARTIAL)

    @property
    def loses_marks(self) -> bool:
        return self.is_wrong or self is Verdict.BLANK

    @property
    def is_pending(self) -> bool:
        """Whether a person must give the mark."""
        return self in (Verdict.UNREADABLE, Verdict.REVIEW)


class AuthorsWords(Message):
    """Feedback from a problem file, which is Markdown with LaTeX."""


@dataclass(frozen=True)
class Account:
    """Why a mark was given."""

    messages: Sequence[Message] = ()
    figure: Figure | None = None


@dataclass(repr=False)
class PartResult:
    verdict: Verdict
    typed: str
    points: Fraction
    credit: Fraction  # the share of the points that was earned
    explain: Callable[[], Account]
    reading: Node | None = None
    mistakes: list[str] = field(default_factory=list)
    follow_through: bool = False
    steps: Sequence[Step] = field(default_factory=list)  # of a proof
    value: Value | None = None  # what the answer comes to

    @cached_property
    def account(self) -> Account:
        return self.explain()

    def keep_values_secret(self) -> None:
        """Leaves the figure, and sentences with computed values, out of the account."""
        explain = self.explain

        def discreetly() -> Account:
            kept = [message for message in explain().messages if not message.has_values]
            return Account(kept or [_RIGHT if self.verdict == Verdict.CORRECT else _WITHHELD])

        self.explain = discreetly

    def overruled(self, verdict: Verdict, credit: Fraction, why: str) -> PartResult:
        """The same answer, with a mark that a person gave."""
        account = Account([Message.literal(why)])
        kept = replace(self, mistakes=[], follow_through=False)
        return replace(kept, verdict=verdict, credit=credit, explain=lambda: account)

    def prefaced(self, words: str) -> PartResult:
        messages = [Message.literal(words), *self.account.messages]
        return replace(self, explain=lambda: Account(messages, self.account.figure))

    @property
    def solves(self) -> bool:
        """An answer that only follows from an earlier slip has its mark, and is not the answer."""
        return self.verdict == Verdict.CORRECT and not self.follow_through

    @property
    def earned(self) -> Fraction:
        return self.points if self.credit == 1 else self.credit and self.points * self.credit

    @property
    def score(self) -> float:
        return float(self.earned)

    @property
    def max_score(self) -> float:
        return float(self.points)

    @property
    def feedback(self) -> str:
        return " ".join(map(str, self.account.messages))

    @property
    def read_as(self) -> str:
        return "" if self.reading is None else to_text(self.reading)

    def __repr__(self) -> str:
        named = "".join(f", {name}" for name in self.mistakes)
        return f"<PartResult {self.verdict} {self.score:g}/{self.max_score:g}{named}>"

    def _repr_html_(self) -> str:
        from grader.reports.notebook import part_html

        return part_html(self)


@dataclass
class Result:
    """`unknown_parts` are names among the answers that the problem has no part for."""

    parts: dict[str, PartResult]
    unknown_parts: list[str] = field(default_factory=list)

    @property
    def score(self) -> float:
        return _total([part.earned for part in self.parts.values()])

    @property
    def max_score(self) -> float:
        return _total([part.points for part in self.parts.values()])

    @property
    def pending(self) -> int:
        return sum(part.verdict.is_pending for part in self.parts.values())

    def _repr_html_(self) -> str:
        from grader.reports.notebook import result_html

        return result_html(self)


def _total(amounts: Sequence[Fraction]) -> float:
    """Exact until the end, without reducing a fraction at every term."""
    common = lcm(*(each.denominator for each in amounts))
    return sum(each.numerator * (common // each.denominator) for each in amounts) / common
