"""Tokens into sentences, and words such as `Av` into letters."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from itertools import chain, dropwhile, pairwise

from grader.notation.spellings import GREEK
from grader.proofs.language.asides import REASONS
from grader.proofs.language.tokens import Token, closing
from grader.proofs.language.vocabulary import (
    COMPARISONS,
    CONTINUING,
    DANGLING,
    ENGLISH,
    FUNCTIONS,
    LABEL,
)

_LINKS = ("then", "so", "hence", "thus", "therefore", "now", "also", "and", ",")
_LONGEST_PRODUCT = 6


def sentences(tokens: list[Token]) -> Iterator[list[Token]]:
    """A full stop ends one, and so does a line where nothing shows that it goes on."""
    current, depth = list[Token](), 0
    tokens = _without_markup(tokens)
    for k, token in enumerate(tokens):
        if token.word in (".", ";", "!") and (token.word != ";" or depth <= 0):
            if _goes_on(tokens, k + 1) or (
                depth > 0 and tokens[k + 1 : k + 2] and tokens[k + 1].word == ")"
            ):
                continue
            yield from [current] * bool(current)
            current, depth = [], 0
            continue
        is_a_break = token.gap == "\n" and current and not _goes_on(tokens, k)
        if is_a_break and _starts_anew(current[-1], token, depth):
            if _is_only_an_opening(current) and not _is_prose(token.word):
                current.append(token._replace(word=","))
            else:
                yield current
                current, depth = [], 0
        if current or token.word != LABEL:
            current.append(token)
        depth += (token.word in "([{⟨") - (token.word in ")]}⟩")
    yield from [current] * bool(current)


def _without_markup(tokens: list[Token]) -> list[Token]:
    dropped, kept = set(_markup(tokens)), list[Token]()
    for k, token in enumerate(tokens):
        if k not in dropped:
            is_new_line = k - 1 in dropped and kept and kept[-1].line < token.line
            kept.append(token._replace(gap="\n") if is_new_line else token)
    return kept


def _markup(tokens: list[Token]) -> Iterator[int]:
    """The places of bullets, of the numbers of a list, and of the stars of bold type."""
    is_in_a_list = False
    for k, (token, following) in enumerate(
        pairwise([*tokens, tokens[-1]._replace(word="", gap="")] if tokens else [])
    ):
        last = tokens[k - 1].word if k else "."
        if token.word == "**" and not (
            following.word[:1].isdigit() or following.word in ("-", "(")
        ):
            yield k
        elif k and token.gap != "\n":
            continue
        elif token.word in ("-", "*", "#"):
            is_set_off = following.gap and (is_in_a_list or last in (".", ":"))
            if is_set_off or _is_prose(following.word):
                is_in_a_list = token.word != "#"
                yield k
        elif token.word.isdigit() and following.word in (".", ")") and last not in DANGLING - {":"}:
            yield from (k, k + 1)


def _is_prose(word: str) -> bool:
    is_word = word.istitle() and word not in GREEK and word not in FUNCTIONS
    return is_word and (len(word) > 3 or word.lower() in ENGLISH - {"a"})


def _goes_on(tokens: list[Token], start: int) -> bool:
    """After a full stop: a reason in brackets, or more of a chain."""
    words = [each.word for each in tokens[start : start + 3] if each.word != LABEL] + ["", ""]
    if words[0] != "(":
        return words[0] in COMPARISONS
    after = tokens[closing(tokens, start) + 1 :][:1]
    is_in_a_chain = after and after[0].word in COMPARISONS and _is_prose(words[1].title())
    return words[1] in REASONS or bool(is_in_a_chain)


def _is_only_an_opening(tokens: list[Token]) -> bool:
    """`For all x in H`, or `If x = 0`, whose statement is on the next line."""
    words = [each.word.lower() for each in dropwhile(lambda x: x.word.lower() in _LINKS, tokens)]
    if words[:1] == ["if"]:
        return {"then", ",", "we"}.isdisjoint(words)
    after_a_comma = dropwhile(lambda word: word not in (",", ":", "we"), words)
    return words[:1] in (["for"], ["forall"]) and {*COMPARISONS, "is"}.isdisjoint(after_a_comma)


def _starts_anew(last: Token, token: Token, depth: int) -> bool:
    if token.word in CONTINUING or token.word == LABEL:
        return False
    if _is_prose(token.word):
        return True
    is_wrapped = token.is_prose and token.word.islower() and last.is_prose
    return depth <= 0 and last.word.lower() not in DANGLING and not is_wrapped


def with_letters_apart(tokens: list[Token], names: Collection[str]) -> list[Token]:
    letters = {*names, *(each.word for each in tokens if each.is_letter), "I"}
    before = chain([""], (each.word for each in tokens))
    return [
        token._replace(word=word, gap="" if k else token.gap)
        for token, last in zip(tokens, before, strict=False)
        for k, word in enumerate(_apart(token.word, last if not token.gap else "", letters))
    ]


def _apart(word: str, last: str, letters: Collection[str]) -> list[str]:
    is_script = last in ("_", "^")
    is_known = word in letters or word in GREEK or word in FUNCTIONS or not word.isalpha()
    if is_known or word in ("max", "min", "bar", "hat", "perp") or len(word) > _LONGEST_PRODUCT:
        return [word]
    if last == "_" and len(word) == 2 and set(word) <= set("ijkl"):
        return ["{", *word, "}"]
    if is_script:  # `u^Tv`, `a_jv_j`
        return [word[0], *_apart(word[1:], "", letters)]
    has_a_vowel = len(word) > 3 and not set(word[1:]).isdisjoint("aeio")
    is_english = (has_a_vowel or word.lower() in ENGLISH) and (word.islower() or word.istitle())
    if re.fullmatch("[a-z]x[a-z]", word) and not is_english:  # as in `an nxn matrix`
        return list(word)
    is_index = last == "{" and set(word) <= set("ijkl")
    return list(word) if is_index or (not is_english and set(word) <= {*letters}) else [word]
