"""Text as tokens."""

from __future__ import annotations

import re

from grader.notation.errors import TooLarge
from grader.proofs.language.latex import flowed, undressed
from grader.proofs.language.macros import Macros, expanded
from grader.proofs.language.respelling import LINE_BREAK, respelled
from grader.proofs.language.tokens import CLOSERS, Token, closing
from grader.proofs.language.vocabulary import COMPARISONS, INDEX_LETTERS, OPTIMA, SIGNS

MAX_CHARACTERS = 60_000

_LABEL = re.compile(
    r"""(?<!\S)\( (?: (?:\d{1,2}[a-z]? | \d\.\d\d? | \*+ | † | ii+ | iv | IH) \) (?![\w^])
    | [a-ci] \) (?=:?\ +[A-Z][a-z]{2}) )""",
    re.VERBOSE,
)


def scanned(text: str, macros: Macros) -> list[Token]:
    if len(text) > MAX_CHARACTERS:
        raise TooLarge(f"the text has more than {MAX_CHARACTERS:,} characters")
    labelled = _LABEL.sub(lambda match: "\0".ljust(len(match[0])), text.replace("\0", " "))
    pieces = undressed(expanded(labelled, dict(macros)))
    tokens, line, last, is_broken, flowing = list[Token](), 1, 0, False, flowed(text)
    for word, start, end in respelled(pieces):
        if word == LINE_BREAK:
            is_broken = True
            continue
        between = text[last:start]
        is_broken |= "\n" in (between if word in COMPARISONS else flowing[last:start])
        line, last = line + between.count("\n"), max(last, end)
        gap = "\n" if is_broken else " " * any(map(str.isspace, between))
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
        if _is_an_inner_product(tokens, k, end):
            closer = tokens[end]
            tokens[end : end + 1] = [closer._replace(word=w) for w in "⟩" + closer.word[1:]]
            tokens[k] = tokens[k]._replace(word="⟨")
    return tokens


def _is_an_inner_product(tokens: list[Token], start: int, end: int) -> bool:
    """After a value, the brackets must be tight, and not as in `j<k, t>0` or `i<k, j>k`."""
    if not start or not tokens[start - 1].ends_a_value or tokens[start - 1].word in "|‖":
        return True
    following = "".join(each.word for each in tokens[end + 1 : end + 2])
    is_compared = tokens[end].word == ">" and (following.isdigit() or following in INDEX_LETTERS)
    return not tokens[start + 1].gap and not tokens[end].gap and not is_compared
