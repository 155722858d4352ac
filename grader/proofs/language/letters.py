"""Words such as `Av` into the letters that they are a product of."""

from __future__ import annotations

import re
from collections.abc import Collection
from itertools import chain

from grader.notation.spellings import GREEK
from grader.proofs.language.tokens import Token
from grader.proofs.language.vocabulary import (
    ENGLISH,
    FUNCTIONS,
)

_LONGEST_PRODUCT = 6
_IN_SCRIPTS = ("max", "min", "bar", "hat", "perp")


def with_letters_apart(tokens: list[Token], names: Collection[str]) -> list[Token]:
    letters = {*names, *(each.word for each in tokens if each.is_letter), "I"}
    before = chain([""], (each.word for each in tokens))
    return [
        token._replace(word=word, gap="" if k else token.gap)
        for token, last in zip(tokens, before, strict=False)
        for k, word in enumerate(_apart(token.word, last if not token.gap else "", letters))
    ]


def _apart(word: str, last: str, letters: Collection[str]) -> list[str]:
    """`last` is the word that it touches, if any."""
    is_known = word in letters or word in GREEK or word in FUNCTIONS or word in _IN_SCRIPTS
    if is_known or not word.isalpha() or len(word) > _LONGEST_PRODUCT:
        return [word]
    if last in ("_", "{") and re.fullmatch("[ijkl]{2}", word):  # `A_ij`, `A_{ij}`
        return ["{", *word, "}"] if last == "_" else [*word]
    if last in ("_", "^"):  # `u^Tv`, `a_jv_j`
        return [word[0], *_apart(word[1:], "", letters)]
    is_a_product = {*word} <= {*letters} or re.fullmatch("[a-z]x[a-z]", word)  # or a size: `nxn`
    return [*word] if is_a_product and not _is_english(word) else [word]


def _is_english(word: str) -> bool:
    has_a_vowel = len(word) > 3 and not {*word[1:]}.isdisjoint("aeio")
    return (has_a_vowel or word.lower() in ENGLISH) and (word.islower() or word.istitle())
