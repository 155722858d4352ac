"""What LaTeX adds to the look of a text: fonts, accents, and remarks beside a chain."""

from __future__ import annotations

import re
from collections.abc import Iterator

from grader.notation.respelling import spelled
from grader.proofs.language.macros import Piece
from grader.proofs.language.tokens import closing
from grader.proofs.language.vocabulary import BLACKBOARD, COMPARISONS, ONES

_FONT = re.compile(
    r"\\(?:(?:(?:short)?inter)?text\w*|math(?:rm|bf|it|sf|cal|scr|op|bb)|operatorname|boldsymbol|mbox|bm|vec|emph)"
)
_ACCENTS = {r"\bar": "bar", r"\overline": "bar", r"\hat": "hat", r"\tilde": "tilde"}
_ACCENTS |= {r"\widehat": "hat", r"\widetilde": "tilde"}
_DELIMITERS = re.compile(
    r"""(\\[\\$()\[\]] | \$\$? | \n[\ \r]*\n
    | \\(?:begin|end)\{(?:equation|align|gather|multline)\*?\})""",
    re.VERBOSE,
)
_CLOSERS = {"$": "$", "$$": "$$", r"\(": r"\)", r"\[": r"\]"}
_BESIDE, _ABOVE = (r"\tag", r"\intertext", r"\shortintertext"), (r"\overset", r"\stackrel")


def flowed(text: str) -> str:
    """Of the same length, with spaces for the line breaks inside formulas, as LaTeX takes them."""
    parts, closer = _DELIMITERS.split(text), ""
    for k in range(1, len(parts), 2):
        if parts[k] == closer or parts[k].isspace():
            closer = ""
        elif not closer:
            is_an_environment = parts[k].startswith(r"\begin")
            closer = (
                parts[k].replace("begin", "end")
                if is_an_environment
                else _CLOSERS.get(parts[k], "")
            )
        parts[k + 1] = parts[k + 1].replace("\n", " ") if closer else parts[k + 1]
    return "".join(parts)


def undressed(pieces: list[Piece]) -> Iterator[Piece]:
    for k in reversed(range(len(pieces) - 2)):
        if pieces[k].word in _BESIDE:
            _bracket_a_remark(pieces, k)
        elif pieces[k].word in _ABOVE:
            _bracket_a_reason(pieces, k)
    return _without_fonts(pieces)


def _bracket_a_remark(pieces: list[Piece], k: int) -> None:
    """The text of a tag, or an intertext inside a chain, is a remark in brackets."""
    start = k + 1 + (pieces[k + 1].word == "*")
    end = closing(pieces, start)
    if pieces[k].word == r"\tag" or [x.word for x in pieces[end + 1 : end + 2]] == ["&"]:
        pieces[k : end + 1] = _bracketed(pieces[k], pieces[start + 1 : end], pieces[end])


def _bracket_a_reason(pieces: list[Piece], k: int) -> None:
    """What stands over a relation is a reason for it."""
    end = closing(pieces, k + 1)
    last = closing(pieces, end + 1)
    signs = [x for x in pieces[end + 1 : last + 1] if x.word not in ("{", "}")]
    if len(signs) == 1 and "".join(spelled(signs[0].word)) in COMPARISONS:
        reason = [pieces[k]._replace(word="by"), *pieces[k + 2 : end]]
        pieces[k : last + 1] = [*_bracketed(pieces[k], reason, pieces[end]), *signs]


def _bracketed(first: Piece, inside: list[Piece], last: Piece) -> list[Piece]:
    return [first._replace(word="("), *inside, last._replace(word=")")]


def _without_fonts(pieces: list[Piece]) -> Iterator[Piece]:
    """An accent makes another name, and `\\mathbb{R}` another letter."""
    braces, font = list[bool](), ""  # for each open brace, whether it is a font's
    for piece in pieces:
        word = piece.word
        if word == "*" and font == r"\operatorname":
            continue
        if _FONT.fullmatch(word) or word in _ACCENTS:
            font = font if font in _ACCENTS else word
        elif word == "{":
            braces.append(bool(font))
            yield from [piece] * (not font)
        elif word != "}" or not (braces and braces.pop()):
            if font in _ACCENTS:
                word = f"{''.join(spelled(word))}_{_ACCENTS[font]}"
            elif word == "1" and font in (r"\mathbf", r"\mathbb", r"\boldsymbol", r"\bm", r"\vec"):
                word = ONES
            yield piece._replace(word=BLACKBOARD.get(word, word) if font == r"\mathbb" else word)
            font = ""
        else:
            font = ""
