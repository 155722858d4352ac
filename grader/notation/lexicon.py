"""Which words name values and which name functions: `t(t-3)` is a product, `sin(t)` a call."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from grader.notation.spellings import GREEK, SYNONYMS, canonical_name

_LETTER = re.compile(rf"(?:[A-Za-z]|{'|'.join(GREEK)})(?:_[A-Za-z0-9]+)?")
_LONGEST_RUN = 14


def spellings_of(functions: Collection[str]) -> dict[str, str]:
    """Each way to write one of these functions, with its own name."""
    synonyms = {word: name for word, name in SYNONYMS.items() if name in functions}
    return synonyms | {name: name for name in functions}


@dataclass(slots=True)
class Lexicon:
    """A value hides a function of the same name."""

    values: Collection[str]
    functions: Mapping[str, str]  # from `spellings_of`
    any_letter: bool = False  # whether an undeclared letter is a value too
    by_author: bool = False  # an author writes inequalities, and no prose

    def is_value(self, name: str) -> bool:
        return name in self.values or (self.any_letter and bool(_LETTER.fullmatch(name)))

    def split(self, word: str) -> list[str] | None:
        """The known words that run together in `word`: `xy`, `sqrt2`, `rhos`."""
        if not 1 < len(word) <= _LONGEST_RUN or word in GREEK:
            return None
        for end in range(len(word) - 1, 0, -1):
            head, rest = word[:end], word[end:]
            if head in self.functions and head[-1].isdigit():  # `log25` is not log₂ 5
                continue
            if head in self.functions and head not in self.values and rest.isdigit():
                return [head, rest]
            if self._knows(head) and (tail := [rest] if self._knows(rest) else self.split(rest)):
                return [head, *tail]
        is_a_product = self.any_letter and self._is_short_product(word)
        return re.findall("pi|ln|.", word) if is_a_product else None

    def _knows(self, word: str) -> bool:
        return word in self.functions or canonical_name(word) in self.values

    def _is_short_product(self, word: str) -> bool:
        """`4ac` and `xz` are products. So that `no` stays prose, one letter must be declared."""
        declared = [letter for letter in self.values if letter not in ("e", "i", "pi", "I")]
        shared = any(letter in declared for letter in word)
        return len(word) <= 3 and word.isalpha() and (shared or self.by_author)
