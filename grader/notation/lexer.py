"""Text as a list of tokens, each in its canonical spelling."""

from collections.abc import Sequence

from grader.notation.errors import TooLarge
from grader.notation.leaves import PLAIN_ROOT
from grader.notation.respelling import TOKEN, needs_respelling, respelled
from grader.notation.spellings import canonical_name

MAX_CHARACTERS = 50_000
END = ""

_OPENERS, _CLOSERS = {"(", "[", "{", "⟨"}, {")", "]", "}", "⟩"}


class Tokens:
    """`words` finishes with `END`. `gaps` has the white space before each word."""

    __slots__ = ("_commas", "_sources", "_text", "gaps", "words")

    def __init__(self, text: str) -> None:
        if len(text) > MAX_CHARACTERS:
            raise TooLarge(f"the text is longer than {MAX_CHARACTERS:,} characters")
        pieces = TOKEN.split(text)
        pieces.append(END)
        words, gaps = pieces[1::2], pieces[::2]
        self._sources: Sequence[int] = ()  # which typed token each word came from
        if needs_respelling(text, words):
            words, gaps, self._sources = respelled(words, gaps)
        if "." in text and len(words) > 2 and words[-2] == ".":  # a full stop
            words[-2] = END
        self._text, self.words, self.gaps = text, words, gaps
        self._commas: list[list[str]] | None = None  # for each word, its bracket's commas

    def position(self, at: int) -> int:
        source = self._sources[at] if self._sources else at
        return sum(map(len, TOKEN.split(self._text)[: 2 * source + 1]))

    def replace(self, index: int, words: list[str]) -> None:
        """Put adjoining `words` in the place of one."""
        if not isinstance(self._sources, list):
            self._sources = [*range(len(self.words))]
        self._sources[index:index] = [self._sources[index]] * (len(words) - 1)
        self.words[index : index + 1] = words
        if self._commas is not None:
            self._commas[index:index] = [self._commas[index]] * (len(words) - 1)
        self.gaps[index + 1 : index + 1] = [""] * (len(words) - 1)

    def split_roots(self) -> None:
        for at, word in reversed([*enumerate(self.words)]):
            if word.startswith(PLAIN_ROOT):
                self.replace(at, ["sqrt", "(", word[5:-1], ")"])

    def is_among_commas(self, at: int) -> bool:
        """Whether the innermost bracket around that word has a comma of its own."""
        if "," not in self._text:
            return False
        if self._commas is None:
            self._commas, brackets = [], [list[str]()]
            for word in self.words:
                self._commas.append(brackets[-1])
                if word == ",":
                    brackets[-1].append(word)
                elif word in _OPENERS:
                    brackets.append([])
                elif word in _CLOSERS and len(brackets) > 1:
                    brackets.pop()
        return bool(self._commas[at])


def position_of(name: str, text: str) -> int | None:
    """Where a name first stands in the text, however it is spelled there."""
    tokens = Tokens(text)
    places = (k for k, word in enumerate(tokens.words) if name in (word, canonical_name(word)))
    return next(map(tokens.position, places), None)
