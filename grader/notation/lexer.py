"""Text as a list of tokens, each in its canonical spelling."""

from collections.abc import Sequence

from grader.notation.errors import TooLarge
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
        self._text = text
        self.words = words = pieces[1::2]
        self.gaps = pieces[::2]
        self._sources: Sequence[int] = ()  # which typed token each word came from
        self._commas: set[int] | None = None
        if needs_respelling(text, words):
            self.words, self.gaps, self._sources = respelled(words, self.gaps)
        if len(self.words) > 2 and self.words[-2] == ".":  # a full stop
            self.words[-2] = END

    def position(self, at: int) -> int:
        source = self._sources[at] if self._sources else at
        return sum(map(len, TOKEN.split(self._text)[: 2 * source + 1]))

    def replace(self, index: int, words: list[str]) -> None:
        """Put adjoining `words` in the place of one."""
        if not isinstance(self._sources, list):
            self._sources = [*range(len(self.words))]
        self._sources[index:index] = [self._sources[index]] * (len(words) - 1)
        self.words[index : index + 1] = words
        self._commas = None
        self.gaps[index + 1 : index + 1] = [""] * (len(words) - 1)

    def has_comma(self, opener: int) -> bool:
        """Whether the bracket that opens there has a comma of its own."""
        if "," not in self._text:
            return False
        if self._commas is None:
            self._commas, open_at = set(), [-1]
            for index, word in enumerate(self.words):
                if word == ",":
                    self._commas.add(open_at[-1])
                elif word in _OPENERS:
                    open_at.append(index)
                elif word in _CLOSERS and len(open_at) > 1:
                    open_at.pop()
        return opener in self._commas


def position_of(name: str, text: str) -> int | None:
    """Where a name first stands in the text, however it is spelled there."""
    tokens = Tokens(text)
    places = (k for k, word in enumerate(tokens.words) if name in (word, canonical_name(word)))
    return next(map(tokens.position, places), None)
