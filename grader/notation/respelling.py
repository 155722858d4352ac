"""Tokens as they are typed, in plain text, Unicode or LaTeX, and their canonical spellings."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain

from grader.notation.spellings import CANONICAL, DECORATION, GREEK, SPACES

_FONTS = "text(?:rm|bf|it|sf)?|math(?:rm|bf|it|sf)|operatorname|boldsymbol|mbox|bm|vec|hat"
_DECIMAL = r"-?[0-9]{1,18}+\.[0-9]{0,18}+"
TOKEN = re.compile(
    rf"""(?=\S)(
      \[\ *+{_DECIMAL}(?:(?:\ ++{_DECIMAL})++|(?:\ *+,\ *+{_DECIMAL})++)\ *+\]
    | \^(?:\*|\{{\*\}}) | [()\[\],;^] | [-+*](?![*/]) | / | [0-9]++(?![.eE])
    | (?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+−]?[0-9]+)?
    | (?:np|numpy|math|sp|sympy)\.(?=[A-Za-z])
    | [A-Za-z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)*
    | [{{}}] | \\(?:frac|sqrt)(?![A-Za-z])
    | \*\* | \+/[-−] | -/\+ | [=:~!<>]= | \|\| | \.[*/'] | \.T\b | "[^"\n]*"
    | \\begin\{{array\}}\s*\{{[lcr| ]*\}} | \\(?:begin|end)\{{[A-Za-z]+\*?\}}
    | \\(?:{_FONTS})\s*\{{[^{{}}]*\}} | \\phantom\{{[^{{}}]*\}}
    | (?:\\\\\s*)?&\s*(?:=|\\approx) | \\(?:bar|overline)\s*(?:\{{[A-Za-z]\}}|[A-Za-z]\b)
    | \\(?:left|right)\. | \\\\(?:\[[0-9.]+[a-z]{{2}}\])? | \\[A-Za-z]+ | \\.
    | _\{{[\w,\\ ]*\}} | _\{{\\(?:text|mathrm)\{{\w+\}}\}} | _(?:[0-9]+|max|min|[A-Za-z]) | [₀-₉]+
    | (?<=[0-9]{{3}})(?:…|\.\.\.) | [⁺⁻]?[⁰¹²³⁴-⁹]+
    | \S
    )""",
    re.VERBOSE,
)
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", "0123456789+-")
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789", "_{}\\ ")
_SUBSCRIPT_FONT = re.compile(r"\\(?:text|mathrm)")
_ACCENTS = {"^*": "_star", "^{*}": "_star", "\u0304": "_bar"}  # these make another name
_INDEXED = set(GREEK.values()) - {"π"}  # λ1 is λ₁
_DROPPED = {*DECORATION, "...", "np.", "numpy.", "math.", "sp.", "sympy."}
_RESPELLED = {*CANONICAL, *_DROPPED, *_ACCENTS, ":", "||"}
_AS_TYPED = {*"()[]{},+-*/&^", r"\frac", r"\sqrt"}
_LATEX = re.compile(r"\\(?!(?:frac|sqrt)(?![A-Za-z]))|[_&]")


def needs_respelling(text: str, words: list[str]) -> bool:
    if not text.isascii() or not _RESPELLED.isdisjoint(words):
        return True
    return ("\\" in text or "_" in text or "&" in text) and bool(_LATEX.search(text))


def respelled(typed: list[str], spaces: list[str]) -> tuple[list[str], list[str], list[int]]:
    """The canonical words, the white space before each, and the typed word that each came from."""
    words, gaps, sources, gap = list[str](), list[str](), list[int](), ""
    for source, word in enumerate(typed):
        gap += spaces[source]
        if word in _AS_TYPED or (word.isalpha() and word.isascii()):
            pieces: Iterable[str] = (word,)
        elif words and words[-1][0].isalpha() and (ending := _ending(word, typed[source - 1], gap)):
            words[-1] += ending
            continue
        else:
            pieces = _spell_after(words[-1] if words else " ", word)
        for piece in pieces:
            if piece.isspace():
                gap += piece
            else:
                words.append(piece)
                gaps.append(gap)
                sources.append(source)
                gap = ""
    return words, gaps, sources


def _ending(word: str, before: str, gap: str) -> str:
    """What the word adds to the name before it, if it is a subscript or an accent."""
    is_index = word.isdigit() and word.isascii() and not gap and before in _INDEXED
    if is_index or (word[:1] == "_" and len(word) > 1) or "₀" <= word[:1] <= "₉":
        return "_" + _SUBSCRIPT_FONT.sub("", word).translate(_SUBSCRIPTS)
    return _ACCENTS.get(word, "")


def _spell_after(last: str, word: str) -> Iterable[str]:
    if word == ":" and last[0].isalpha():  # a label's
        return "="
    if word == "…" and "." in last and last[-3:].isdigit():  # digits that go on
        return ""
    return (word,) if word.isdigit() and word.isascii() else spelled(word)


def spelled(word: str) -> Iterator[str]:
    """The canonical tokens and white space that one typed token stands for."""
    if word in CANONICAL:
        yield CANONICAL[word]
    elif word in SPACES:
        yield " "
    elif word == "||":
        yield "‖"
    elif word in _DROPPED or word.startswith(r"\phantom"):
        return
    elif "&" in word and word.endswith(("=", "approx")):  # a line of an align
        yield "=" if word[-1] == "=" else "≈"
    elif word.startswith("\\"):
        yield from _spell_latex(word)
    elif word.isascii() or word[0] == '"':
        yield word
    else:
        yield from _spell_unicode(word)


def _spell_latex(word: str) -> Iterator[str]:
    command, _, argument = word[1:].partition("{")
    if command in ("begin", "end"):
        environment = argument.partition("}")[0].rstrip("*")
        if environment in ("pmatrix", "bmatrix", "Bmatrix", "matrix", "smallmatrix", "array"):
            yield "\\" + command
        elif environment not in ("equation", "align", "aligned"):
            yield word
    elif command.startswith(("bar", "overline")) and word not in ("\\bar", "\\overline"):
        yield word.rstrip("}")[-1] + "_bar"
    elif argument:
        yield from _spell_in_font(command, argument[:-1])
    elif command.startswith("\\"):
        yield ";"
    else:
        yield command if command.isalpha() and command not in ("frac", "sqrt") else word


def _spell_in_font(command: str, text: str) -> Iterator[str]:
    pieces = TOKEN.split(text)
    words, gaps, _ = respelled([*pieces[1::2], ""], pieces[::2])
    inside = filter(None, chain(*zip(gaps, words, strict=True)))
    is_formula = len(words) > 2 and not command.startswith(("text", "mbox"))
    return chain("{", inside, "}") if is_formula else inside


def _spell_unicode(word: str) -> Iterator[str]:
    if word[0] in "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻":
        power = word.translate(_SUPERSCRIPTS)
        yield from ["^", "{", *filter(None, re.split("([-+])", power)), "}"]
    elif word[0] in "0123456789.":
        yield word.replace("−", "-")
    elif "FRACTION" in unicodedata.name(word[0], ""):
        numerator, _, denominator = unicodedata.normalize("NFKC", word).partition("⁄")
        yield from [r"\frac", "{", numerator, "}", "{", denominator or "}", "}"]
    elif unicodedata.decomposition(word[0]).startswith(("<font>", "<wide>")):
        yield from spelled(unicodedata.normalize("NFKC", word))
    else:
        yield f"‹{word}›" if word.isdigit() else word  # a digit of another script is not read
