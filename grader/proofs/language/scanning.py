"""Text as tokens."""

from __future__ import annotations

import re

from grader.proofs.language.latex import undressed
from grader.proofs.language.macros import Macros, expanded
from grader.proofs.language.respelling import LINE_BREAK, respelled
from grader.proofs.language.tokens import CLOSERS, Token, closing
from grader.proofs.language.vocabulary import (
    OPTIMA,
    SIGNS,
)

_LABEL = re.compile(r"(?<!\S)\((?:\d{1,2}[a-z]?|\d\.\d\d?|\*+|†|ii+|iv|IH)\)(?![\w^])")


def scanned(text: str, macros: Macros) -> list[Token]:
    labelled = _LABEL.sub(lambda match: "\0".ljust(len(match[0])), text.replace("\0", " "))
    pieces = undressed(expanded(labelled, dict(macros)))
    tokens, line, last, is_broken = list[Token](), 1, 0, False
    for word, start, end in respelled(pieces):
        if word == LINE_BREAK:
            is_broken = True
            continue
        between, last = text[last:start], max(last, end)
        line += between.count("\n")
        gap = "\n" if is_broken or "\n" in between else " " * any(map(str.isspace, between))
        tokens.append(Token(word, start, end, line, gap))
        is_broken = False
    return _with_angle_brackets(_subscripts_first(_with_rows_as_lists(tokens)))


def _with_rows_as_lists(tokens: list[Token]) -> list[Token]:
    """Under a maximum, `\\substack` puts each condition in a row of its own."""
    for k in [k for k, x in enumerate(tokens) if x.word in OPTIMA][::-1]:
        if [x.word for x in tokens[k + 1 : k + 4]] == ["_", "{", "{"]:
            inner, outer = closing(tokens, k + 3), closing(tokens, k + 2)
            rows = (
                [x._replace(word=",", gap=""), x._replace(gap=" ")] if x.gap == "\n" else [x]
                for x in tokens[k + 4 : inner]
            )
            if inner + 1 == outer:
                tokens[k + 3 : outer] = [each for row in rows for each in row]
    return tokens


def _subscripts_first(tokens: list[Token]) -> list[Token]:
    """`v^T_j` is `v_j^T`."""
    for k in [k for k, token in enumerate(tokens[:-3]) if token.word in ("^", "'")]:
        middle = k + 1 if tokens[k].word == "'" else closing(tokens, k + 1) + 1
        if tokens[k].word in ("^", "'") and [x.word for x in tokens[middle : middle + 1]] == ["_"]:
            end = closing(tokens, middle + 1) + 1
            tokens[k:end] = tokens[middle:end] + tokens[k:middle]
    return tokens


def _with_angle_brackets(tokens: list[Token]) -> list[Token]:
    """`t <u, v>` has an inner product, where `j < k, t > 0` has none."""
    for k in [k for k, token in enumerate(tokens[:-4]) if token.word == "<"][::-1]:
        end, commas = k + 1, 0
        while end < len(tokens) - 1 and tokens[end].word not in (*SIGNS, *CLOSERS, "."):
            commas, end = commas + (tokens[end].word == ","), closing(tokens, end) + 1
        if end >= len(tokens) or tokens[end].word not in (">", ">=") or commas != 1:
            continue
        follows_a_value = k and tokens[k - 1].ends_a_value and tokens[k - 1].word not in "|‖"
        is_tight = not tokens[k + 1].gap and not tokens[end].gap
        is_compared = (
            tokens[end].word == ">" and "".join(x.word for x in tokens[end + 1 : end + 2]).isdigit()
        )
        if not follows_a_value or (is_tight and not is_compared):
            closer = tokens[end]
            tokens[end : end + 1] = [closer._replace(word=w) for w in "⟩" + closer.word[1:]]
            tokens[k] = tokens[k]._replace(word="⟨")
    return tokens
