"""A word or a sign with its place in the text, and the groups that brackets make of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.notation.spellings import GREEK
from grader.proofs.language.macros import Piece
from grader.proofs.language.vocabulary import FUNCTIONS, OPTIMA, SIGNS

_OF_MATHS = {*FUNCTIONS, *SIGNS, *OPTIMA, "sum", "cap"}
OPENERS, CLOSERS = ("(", "[", "{", "⟨"), (")", "]", "}", "⟩")


class Token(NamedTuple):
    word: str
    start: int
    end: int
    line: int
    gap: str  # before it: nothing, a space or a line break

    @property
    def is_letter(self) -> bool:
        return (len(self.word) == 1 and self.word.isalpha()) or self.word in GREEK

    @property
    def is_prose(self) -> bool:
        return (
            self.word.replace("'", "").isalpha()
            and not self.is_letter
            and self.word not in _OF_MATHS
        )

    @property
    def ends_a_value(self) -> bool:
        return self.is_letter or self.word[-1] in "0123456789)]}⟩|‖'" or "_" in self.word[1:]


def closing(tokens: Sequence[Token | Piece], start: int) -> int:
    """The place of the last token of the group that starts there: itself, if it opens none."""
    depth = 0
    for k in range(start, len(tokens)):
        if (depth := depth + (tokens[k].word in OPENERS) - (tokens[k].word in CLOSERS)) <= 0:
            return k
    return len(tokens) - 1


def outermost(tokens: list[Token], opener: int | None = None) -> Iterator[Token]:
    """Those outside any inner brackets: of all the tokens, or of the group that opens there."""
    k, end = (0, len(tokens)) if opener is None else (opener + 1, closing(tokens, opener))
    while k < end:
        yield tokens[k]
        k = closing(tokens, k) + 1
