"""Text as tokens in one spelling, whether it is plain, Unicode or LaTeX."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from grader.notation.respelling import spelled
from grader.notation.spellings import GREEK
from grader.proofs.language.macros import Macros, Piece, expanded
from grader.proofs.language.vocabulary import BLACKBOARD, IGNORED, LABEL, SIGNS, SPELLINGS

_FONT = re.compile(
    r"\\(?:(?:inter)?text\w*|math(?:rm|bf|it|sf|cal|op|bb)|operatorname|boldsymbol|mbox|bm|vec|emph)"
)
_ACCENTS = {r"\bar": "bar", r"\overline": "bar", r"\hat": "hat", r"\tilde": "tilde"}
_MARKS = {"\u0304": "bar", "\u0305": "bar", "\u0302": "hat", "\u0303": "tilde"}
_LABEL = re.compile(r"(?<!\S)\((?:\d{1,2}[a-z]?|\d\.\d\d?|\*+|†|ii+|iv|IH)\)(?![\w^])")
_OPENERS, _CLOSERS = ("(", "[", "{", "⟨"), (")", "]", "}", "⟩")


class Token(NamedTuple):
    word: str
    start: int
    end: int
    line: int
    gap: str  # before it: nothing, a space or a line break

    @property
    def is_letter(self) -> bool:
        return (len(self.word) == 1 and self.word.isalpha()) or self.word in GREEK


def scanned(text: str, macros: Macros) -> list[Token]:
    labelled = _LABEL.sub(lambda match: "\0".ljust(len(match[0])), text.replace("\0", " "))
    tokens, line, last = list[Token](), 1, 0
    for word, start, end in _words(_without_fonts(expanded(labelled, dict(macros)))):
        between, last = text[last:start], max(last, end)
        line += between.count("\n")
        gap = "\n" if "\n" in between else " " * any(map(str.isspace, between))
        tokens.append(Token(word, start, end, line, gap))
    return _with_angle_brackets(_subscripts_first(tokens))


def _without_fonts(pieces: list[Piece]) -> Iterator[Piece]:
    """An accent makes another name, and `\\mathbb{R}` another letter."""
    braces, font = list[bool](), ""  # for each open brace, whether it is a font's
    for piece in pieces:
        word = piece.word
        if _FONT.fullmatch(word) or word in _ACCENTS:
            font = font if font in _ACCENTS else word
        elif word == "{":
            braces.append(bool(font))
            yield from [piece] * (not font)
        elif word != "}" or not (braces and braces.pop()):
            if font in _ACCENTS:
                word = f"{word.lstrip(chr(92))}_{_ACCENTS[font]}"
            yield piece._replace(word=BLACKBOARD.get(word, word) if font == r"\mathbb" else word)
            font = ""
        else:
            font = ""


def _words(pieces: Iterator[Piece]) -> list[Piece]:
    words: list[Piece] = []
    for piece in pieces:
        base, *marks = [*unicodedata.normalize("NFD", piece.word)]
        if piece.word in _MARKS and words:
            words[-1] = words[-1]._replace(word=f"{words[-1].word}_{_MARKS[piece.word]}")
        elif len(marks) == 1 and marks[0] in _MARKS:
            words.append(piece._replace(word=f"{base}_{_MARKS[marks[0]]}"))
        else:
            words += (piece._replace(word=word) for word in _spellings(piece.word))
    return words


def _spellings(word: str) -> list[str]:
    if word in SPELLINGS:
        return [SPELLINGS[word]]
    if word == "\0" or word.startswith((r"\label{", r"\tag", r"\eqref{", r"\ref{")):
        return [LABEL]
    if word in IGNORED or word.startswith(("\\\\", r"\begin", r"\end", r"\hspace", r"\vspace")):
        return [word] if "matrix" in word or "cases" in word else []
    if word == "s.t.":
        return ["such", "that"]
    script = unicodedata.decomposition(word[0]).partition(" ")[0]
    if script in ("<sub>", "<super>") and word != "ᵀ":
        plain = unicodedata.normalize("NFKC", word).replace("−", "-")
        return ["_" if script == "<sub>" else "^", "{", *re.findall(r"\d+|.", plain), "}"]
    return [each for each in spelled(word) if not each.isspace()]


def closing(tokens: list[Token], start: int) -> int:
    """The place of the last token of the group that starts there: itself, if it opens none."""
    depth = 0
    for k in range(start, len(tokens)):
        if (depth := depth + (tokens[k].word in _OPENERS) - (tokens[k].word in _CLOSERS)) <= 0:
            return k
    return len(tokens) - 1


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
        while end < len(tokens) - 1 and tokens[end].word not in (*SIGNS, *_CLOSERS, "."):
            commas, end = commas + (tokens[end].word == ","), closing(tokens, end) + 1
        if end >= len(tokens) or tokens[end].word not in (">", ">=") or commas != 1:
            continue
        follows_a_value = k and (
            tokens[k - 1].is_letter or tokens[k - 1].word[-1] in "0123456789)}"
        )
        is_tight = not tokens[k + 1].gap and not tokens[end].gap
        is_compared = (
            tokens[end].word == ">" and "".join(x.word for x in tokens[end + 1 : end + 2]).isdigit()
        )
        if not follows_a_value or (is_tight and not is_compared):
            closer = tokens[end]
            tokens[end : end + 1] = [closer._replace(word=w) for w in "⟩" + closer.word[1:]]
            tokens[k] = tokens[k]._replace(word="⟨")
    return tokens
