"""Which words name values and which name functions: `t(t-3)` is a product, `sin(t)` a call."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from grader.notation.spellings import GREEK, SYNONYMS, canonical_name

_LETTER = re.compile(rf"(?:[A-Za-z]|{'|'.join(GREEK)})(?:_[A-Za-z0-9]+)?")
_LONGEST_RUN = 24


@dataclass(frozen=True, slots=True)
class Lexicon:
    values: Collection[str] = ()
    functions: Collection[str] = ()
    any_letter: bool = False  # whether an undeclared letter is a value too

    def is_value(self, name: str) -> bool:
        return name in self.values or (self.any_letter and bool(_LETTER.fullmatch(name)))

    def function_named(self, word: str) -> str | None:
        name = SYNONYMS.get(word, word)
        return name if name in self.functions and word not in self.values else None

    def split(self, word: str) -> list[str] | None:
        """The known words that run together in `word`: `xy`, `sqrt2`, `rhos`."""
        if len(word) > _LONGEST_RUN or word in GREEK:
            return None
        for end in range(len(word) - 1, 0, -1):
            head, rest = word[:end], word[end:]
            if self.function_named(head):
                if rest.isdigit():
                    return [head, rest]
            elif canonical_name(head) not in self.values:
                continue
            if self.function_named(rest) or canonical_name(rest) in self.values:
                return [head, rest]
            if tail := self.split(rest):
                return [head, *tail]
        return None
