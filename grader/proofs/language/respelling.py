"""One spelling for each word and sign, whether it is plain, Unicode or LaTeX."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from itertools import product

from grader.notation.respelling import spelled
from grader.proofs.language.macros import Piece
from grader.proofs.language.vocabulary import DOTS, FUNCTIONS, IGNORED, LABEL, OPTIMA, SPELLINGS

_MARKS = {"\u0304": "bar", "\u0305": "bar", "\u0302": "hat", "\u0303": "tilde"}
_PERPS = [("perp",), ("{", "perp", "}")]
# Several words that make one.
_COMPOUNDS: dict[tuple[str, ...], str] = {
    ("not", "="): "!=",
    ("not", "in"): "notin",
    **{("arg", word): f"arg{word}" for word in ("max", "min")},
    **{("{", word, "}"): word for word in FUNCTIONS if word not in ("E", *OPTIMA)},
    **{("⊕", mark, *perp): "⊕⊥" for mark, perp in product("^_", _PERPS)},
    **{
        (command, *perp, "{", plus, "}"): "⊕⊥"
        for command, perp, plus in product(("stackrel", "overset"), _PERPS, "+⊕")
    },
}
_FIRST_WORDS = {key[0] for key in _COMPOUNDS}
_LENGTHS = sorted({*map(len, _COMPOUNDS)}, reverse=True)
LINE_BREAK = "\n"


def respelled(pieces: Iterator[Piece]) -> Iterator[Piece]:
    return _compounded(_words(pieces))


def _words(pieces: Iterator[Piece]) -> list[Piece]:
    words: list[Piece] = []
    for piece in pieces:
        base, *marks = [*unicodedata.normalize("NFD", piece.word)]
        mark = "star" if piece.word[0] == "^" and piece.word[1:] else _MARKS.get(piece.word)
        if (
            mark
            and words
            and words[-1].word.isalpha()
            and (len(words) < 2 or words[-2].word != "_")
        ):
            words[-1] = Piece(f"{words[-1].word}_{mark}", words[-1].start, piece.end)
        elif len(marks) == 1 and marks[0] in _MARKS:
            words.append(piece._replace(word=f"{base}_{_MARKS[marks[0]]}"))
        else:
            words += (piece._replace(word=word) for word in _spellings(piece.word))
    return words


def _spellings(word: str) -> list[str]:
    if word in SPELLINGS:
        return [SPELLINGS[word]]
    if word == "\0" or word.startswith((r"\label", r"\tag", r"\eqref", r"\ref", r"\cref")):
        return [LABEL]
    if word.startswith("\\\\"):
        return [LINE_BREAK]
    if word in IGNORED or word.startswith(
        (r"\begin", r"\end", r"\hspace", r"\vspace", r"\phantom")
    ):
        return [word] if "matrix" in word or "cases" in word else []
    if len(word) > 1 and not word.strip(". "):
        return [DOTS]
    if word == "s.t.":
        return ["such", "that"]
    if word[0].isalpha() and word[0].isascii():
        return [word.replace("-", "").replace("’", "'")]  # `non-zero` is `nonzero`
    script = unicodedata.decomposition(word[0]).partition(" ")[0]
    if script in ("<sub>", "<super>") and word != "ᵀ":
        plain = unicodedata.normalize("NFKC", word).replace("−", "-")
        return ["_" if script == "<sub>" else "^", "{", *re.findall(r"\d+|.", plain), "}"]
    return [each for each in spelled(word) if not each.isspace()]


def _compounded(words: list[Piece]) -> Iterator[Piece]:
    k, said = 0, tuple(each.word for each in words)
    while k < len(words):
        keys = (said[k : k + n] for n in _LENGTHS) if said[k] in _FIRST_WORDS else ()
        key = next((each for each in keys if each in _COMPOUNDS), said[k : k + 1])
        yield Piece(_COMPOUNDS.get(key, key[0]), words[k].start, words[k + len(key) - 1].end)
        k += len(key)
