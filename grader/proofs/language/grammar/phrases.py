"""Sets of phrases, and reading by trial.

A set is written with `|` between choices, `( )` around some, and `[ ]` around what may be left
out: `with [real] eigenvalue[s] | (for|of) the eigenvalue`. A table maps meanings to such sets.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import TypeVar

from grader.meter import CHECKING
from grader.notation.errors import TooLarge, Unreadable
from grader.notation.lexicon import Lexicon
from grader.notation.parser import Layout, Parser, Spacing
from grader.proofs.language.tokens import Token
from grader.proofs.language.vocabulary import LABEL

MAX_ATTEMPTS, MAX_NESTING = 5_000, 30
_LOOKAHEAD = 6
_T = TypeVar("_T")
_Tree = dict[str | None, "_Tree"]  # the words that may come next, and None where a phrase ends


class Refusal(Unreadable):
    """The words are known, and are not read for a reason that is worth giving."""


def interest(error: Unreadable) -> tuple[bool, int]:
    return isinstance(error, Refusal), error.position or 0


@cache
def _tree_of(phrases: str) -> _Tree:
    tree: _Tree = {}
    for phrase in _choices(iter(re.split(r"([][()|])", phrases.lower()))):
        branch = tree
        for word in phrase.split():
            branch = branch.setdefault(word, {})
        branch[None] = {}
    return tree


def _choices(parts: Iterator[str]) -> list[str]:
    """All that the parts can spell, up to a closing bracket."""
    done, current = list[str](), [""]
    for part in parts:
        if part in (")", "]"):
            break
        if part == "|":
            done, current = done + current, [""]
        else:
            endings = _choices(parts) + [""] * (part == "[") if part in ("(", "[") else [part]
            current = [start + ending for start in current for ending in endings]
    return done + current


class Phrases(Parser):
    """`names` are those in use. `furthest` is the fault that was met furthest on."""

    def __init__(self, tokens: list[Token], names: Collection[str]) -> None:
        self.source, self.names, padding = tokens, {*names}, [""] * _LOOKAHEAD
        self.words, self.gaps = (
            [x.word for x in tokens] + padding,
            [x.gap for x in tokens] + padding,
        )
        self.lowered = [word.lower() for word in self.words]
        self.lexicon, self.layout = Lexicon((), {}), Layout(Spacing.NOWHERE, lines_are_rows=False)
        self.at = self.depth = self.attempts = self.nesting = 0
        self.furthest: Unreadable | None = None

    @property
    def word(self) -> str:
        return self.words[self.at]

    def position(self, at: int) -> int:
        return at

    def refusal(self, cause: str) -> Refusal:
        return Refusal(cause, self.at)

    def unexpected(self) -> Unreadable:
        if not self.word:
            return self.error("the sentence stops short")
        said = "a label" if self.word == LABEL else f"‘{self.word[:30]}’"
        return self.error(f"{said} was not understood here")

    def sees(self, phrases: str, ahead: int = 0) -> int:
        """The length of the longest of these phrases that stands here."""
        branch = _tree_of(phrases)
        start = at = end = self.at + ahead
        while self.lowered[at] in branch:
            branch, at = branch[self.lowered[at]], at + 1
            if None in branch:
                end = at
        return end - start

    def skips(self, phrases: str) -> bool:
        self.at += (length := self.sees(phrases))
        return bool(length)

    def skips_all(self, phrases: str) -> None:
        while self.skips(phrases):
            pass

    def expects(self, phrases: str) -> None:
        if not self.skips(phrases):
            raise self.unexpected()

    def takes(self, word: str) -> bool:
        found = self.word == word
        self.at += found
        return found

    def which(self, table: Mapping[_T, str]) -> _T | None:
        """The meaning of the table's longest phrase that stands here, which is then passed."""
        best = max(table, key=lambda meaning: self.sees(table[meaning]))
        return best if self.skips(table[best]) else None

    def attempt(self, read: Callable[[], _T]) -> _T | None:
        self.attempts += 1
        if self.attempts > MAX_ATTEMPTS:
            raise TooLarge("this sentence is too involved; split it")
        start, depth, names = self.at, self.depth, self.names
        try:
            return read()
        except TooLarge:
            raise
        except Unreadable as error:
            CHECKING.charge(30 + 10 * (self.at - start))
            self.furthest = max(self.furthest or error, error, key=interest)
            self.at, self.depth, self.names = start, depth, names
            return None

    def after(self, phrases: str, read: Callable[[], _T]) -> _T | None:
        """Both one of the phrases and what follows it, or neither."""

        def both() -> _T:
            self.expects(phrases)
            return read()

        return self.attempt(both) if self.sees(phrases) else None

    def ahead(self, read: Callable[[], _T]) -> _T | None:
        """What would be read here, which stays unread."""
        start, names, found = self.at, self.names, self.attempt(read)
        self.at, self.names = start, names
        return found

    @contextmanager
    def deeper(self) -> Iterator[None]:
        if self.nesting >= MAX_NESTING:
            raise TooLarge("this sentence is nested too deep; split it")
        self.nesting += 1
        try:
            yield
        finally:
            self.nesting -= 1
