"""Tokens as they are typed, in plain text, Unicode or LaTeX, and their canonical spellings."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, compress, count

from grader.notation.leaves import FRACTION, PLAIN_ROOT, ROOTS
from grader.notation.spellings import CANONICAL, DECORATION, GREEK, SPACES

_FONTS = "text(?:rm|bf|it|sf)?|math(?:rm|bf|it|sf)|operatorname|boldsymbol|mbox|bm|vec|hat"
_DECIMAL = r"-?[0-9]{1,18}+\.[0-9]{0,18}+"
TOKEN = re.compile(
    rf"""(?=\S)(
      [(),;/\]{{}}] | [0-9][0-9]*+(?![.eE]) | [-+*](?![*/])
    | \\(?:frac\{{[0-9]++\}}\{{[0-9]++\}}|sqrt\{{[0-9]++\}}|(?:frac|sqrt)(?![A-Za-z]))
    | \[\ *+{_DECIMAL}(?:(?:\ ++{_DECIMAL})++|(?:\ *+,\ *+{_DECIMAL})++)\ *+\]
    | sqrt\([0-9]++\) | √[1-9][0-9]?+(?=[,;/)\]}}]|\ *+[-+−=]|$)
    | \^(?:\*|\{{\*\}}) | [\[^]
    | (?:np|numpy|math|sp|sympy)\.(?=[A-Za-z])
    | [A-Za-z][A-Za-z0-9]*+(?:_[A-Za-z0-9]+)*+
    | (?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+−]?[0-9]+)?
    | \*\* | \+/[-−] | -/\+ | [=:~!<>]= | \|\| | \.[*/'] | \.T\b | "[^"\n]*"
    | \\begin\{{array\}}\s*\{{[lcr| ]*\}} | \\(?:begin|end)\{{[A-Za-z]+\*?\}}
    | \\(?:{_FONTS})\s*\{{[^{{}}]*\}} | \\phantom\{{[^{{}}]*\}}
    | (?:\\\\\s*)?&\s*(?:=|\\approx) | \\(?:bar|overline)\s*(?:\{{[A-Za-z]\}}|[A-Za-z]\b)
    | \\(?:left|right)\. | \\\\(?:\[[0-9.]+[a-z]{{2}}\])? | \\[A-Za-z]+ | \\.
    | _\{{[\w,\\ ]*\}} | _\{{\\(?:text|mathrm)\{{\w+\}}\}} | _(?:[0-9]+|max|min|[A-Za-z]) | [₀-₉]+
    | (?<=[0-9]{{3}})(?:…|\.\.\.) | [⁺⁻]?[⁰¹²³⁴-⁹]+ | [０-９]+(?:[.．][０-９]+)?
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
_MATRICES = ("pmatrix", "bmatrix", "Bmatrix", "matrix", "smallmatrix", "array")
_ENDS = {rf"\{end}{{{name}}}": f"\\{end}" for end in ("begin", "end") for name in _MATRICES}
_RADICALS = {f"√{k}": f"{PLAIN_ROOT}{k})" for k in range(1, 100)}
_RENAMED = CANONICAL | _ENDS | _RADICALS | {"\\\\": ";"}  # one word for another, wherever it stands
_REGULAR = {*_RENAMED, *"()[]{},;+-*/&^=", r"\frac", r"\sqrt", ""}
_COMPOUNDS = FRACTION, *ROOTS
_COMMAND = re.compile(r"\\(?!(?:frac|sqrt)(?![A-Za-z]))")


def needs_respelling(text: str, words: list[str]) -> bool:
    if "_" in text or "&" in text or ("\\" in text and _COMMAND.search(text)):
        return True
    return not (text.isascii() and _RESPELLED.isdisjoint(words))


def respelled(typed: list[str], spaces: list[str]) -> tuple[list[str], list[str], Sequence[int]]:
    """The canonical words, the white space before each, and the typed word that each came from.

    The words between those that need a closer look are copied in bulk.
    """
    renamed = [*map(_RENAMED.get, typed, typed)]
    if not (irregular := _irregular(typed)):
        return renamed, spaces, range(len(typed))
    words: list[str] = []
    gaps: list[str] = []
    sources: list[int] = []
    spaces, done = spaces.copy(), 0
    for source in compress(count(), map(irregular.__contains__, typed)):
        words += renamed[done:source]
        gaps += spaces[done:source]
        sources += range(done, source)
        word, gap, done = typed[source], spaces[source], source + 1
        spaces[source] = ""  # or a long run of spacing commands would keep every partial gap
        last = words[-1] if words else " "
        if _is_a_name(last) and (ending := _ending(word, typed[source - 1], gap)):
            words[-1] += ending
        elif word not in _DROPPED:
            for piece in _spell_after(last, word):
                if piece.isspace():
                    gap += piece
                else:
                    words.append(piece)
                    gaps.append(gap)
                    sources.append(source)
                    gap = ""
        spaces[done] = gap + spaces[done]
    return words + renamed[done:], gaps + spaces[done:], [*sources, *range(done, len(typed))]


def _irregular(typed: list[str]) -> set[str]:
    """The words that may vanish, fall apart, or join the one before."""
    has_indices = not _INDEXED.isdisjoint(typed)
    return {
        word
        for word in {*typed} - _REGULAR
        if not word.startswith(_COMPOUNDS)
        and (has_indices or not (word.isalnum() and word.isascii()))
    }


def _is_a_name(word: str) -> bool:
    return word[0].isalpha() and not word.startswith(ROOTS)


def _ending(word: str, before: str, gap: str) -> str:
    """What the word adds to the name before it, if it is a subscript or an accent."""
    is_index = word.isdigit() and word.isascii() and not gap and before in _INDEXED
    if is_index or (word[:1] == "_" and len(word) > 1) or "₀" <= word[:1] <= "₉":
        return "_" + _SUBSCRIPT_FONT.sub("", word).translate(_SUBSCRIPTS)
    return _ACCENTS.get(word, "")


def _spell_after(last: str, word: str) -> Iterable[str]:
    if word == ":" and _is_a_name(last):  # a label's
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
        if environment in _MATRICES:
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
