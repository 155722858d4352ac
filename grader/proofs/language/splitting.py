"""Tokens into sentences, without the markup of lists and bold type."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import dropwhile

from grader.notation.spellings import GREEK
from grader.proofs.language.asides import REASONS
from grader.proofs.language.tokens import CLOSERS, OPENERS, Token, closing
from grader.proofs.language.vocabulary import (
    COMPARISONS,
    CONTINUING,
    DANGLING,
    ENGLISH,
    FUNCTIONS,
    LABEL,
)

_LINKS = ("then", "so", "hence", "thus", "therefore", "now", "also", "and", ",")


def sentences(tokens: list[Token]) -> Iterator[list[Token]]:
    """A full stop ends one, and so does a line where nothing shows that it goes on."""
    current, depth = list[Token](), 0
    tokens = _without_markup(tokens)
    for k, token in enumerate(tokens):
        is_a_stop = token.word in (".", "!") or (token.word == ";" and depth <= 0)
        is_a_break = token.gap == "\n" and current and _starts_anew(current[-1], token, depth)
        if (is_a_stop or is_a_break) and not _goes_on(tokens, k + is_a_stop):
            if not is_a_stop and _is_only_an_opening(current) and not _is_prose(token.word):
                current.append(token._replace(word=","))
            else:
                yield from [current] * bool(current)
                current, depth = [], 0
        if not is_a_stop and (current or token.word != LABEL):
            current.append(token)
        depth += (token.word in OPENERS) - (token.word in CLOSERS)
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
    words = [".", *(each.word for each in tokens), ""]
    for k, token in enumerate(tokens):
        last, following = words[k], words[k + 2]
        if token.word == "**" and not (following[:1].isdigit() or following in ("-", "(")):
            yield k
        elif k and token.gap != "\n":
            continue
        elif token.word in ("-", "*", "#"):
            is_set_off = following and tokens[k + 1].gap and (is_in_a_list or last in (".", ":"))
            if is_set_off or _is_prose(following):
                is_in_a_list = token.word != "#"
                yield k
        elif token.word.isdigit() and following in (".", ")") and last not in DANGLING - {":"}:
            yield from (k, k + 1)


def _is_prose(word: str) -> bool:
    is_word = word.istitle() and word not in GREEK and word not in FUNCTIONS
    return is_word and (len(word) > 3 or word.lower() in ENGLISH - {"a"})


def _goes_on(tokens: list[Token], start: int) -> bool:
    """Past a full stop or a line break: a reason in brackets, its end, or more of a chain."""
    words = [each.word for each in tokens[start : start + 3] if each.word != LABEL] + ["", ""]
    if words[0] != "(":
        return words[0] in (*COMPARISONS, ")")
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
