"""Text to tokens, each in one canonical spelling."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from grader.notation.errors import TooLarge
from grader.notation.spellings import CANONICAL, DECORATION, SPACES

MAX_CHARACTERS = 200_000
END = ""

_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", "0123456789+-")
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789", "_{}\\ ")
_FONTS = "text(?:rm|bf|it|sf)?|math(?:rm|bf|it|sf)|operatorname|boldsymbol|mbox|bm|vec|hat"
_TOKEN = re.compile(
    rf"""(
      [()\[\],;^]
    | (?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+−]?[0-9]+)?
    | (?:np|numpy|math|sp|sympy)\.(?=[A-Za-z])
    | [A-Za-z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)*
    | \*\* | \+/[-−] | -/\+ | [=:~!<>]= | \|\| | \.[*/'] | \.T\b
    | \\begin\{{array\}}\s*\{{[lcr| ]*\}} | \\(?:begin|end)\{{[A-Za-z]+\*?\}}
    | \\(?:{_FONTS})\s*\{{[^{{}}]*\}} | \\phantom\{{[^{{}}]*\}}
    | \\(?:left|right)\. | \\\\(?:\[[0-9.]+[a-z]{{2}}\])? | \\[A-Za-z]+ | \\.
    | _\{{[\w,\\ ]*\}} | _(?:[0-9]+|[A-Za-z]) | [₀-₉]+ | [⁺⁻]?[⁰¹²³⁴-⁹]+
    | \S
    )""",
    re.VERBOSE,
)
_RESPELLED = {*CANONICAL, *DECORATION, "||", "np.", "numpy.", "math.", "sp.", "sympy."}


@dataclass(slots=True)
class Tokens:
    """Parallel lists that finish with `END`. A gap is the white space before a token."""

    words: list[str]
    gaps: list[str]
    positions: list[int]

    def replace(self, index: int, words: list[str]) -> None:
        """Put adjoining `words` in the place of one token."""
        self.words[index : index + 1] = words
        self.gaps[index + 1 : index + 1] = [""] * (len(words) - 1)
        self.positions[index + 1 : index + 1] = [self.positions[index]] * (len(words) - 1)


def tokenize(text: str) -> Tokens:
    if len(text) > MAX_CHARACTERS:
        raise TooLarge(f"the text is longer than {MAX_CHARACTERS:,} characters")
    pieces = _TOKEN.split(text)
    tokens = Tokens([*pieces[1::2], END], pieces[::2], list(accumulate(map(len, pieces)))[::2])
    plain = text.isascii() and "\\" not in text and "_{" not in text
    return tokens if plain and _RESPELLED.isdisjoint(tokens.words) else _respelled(tokens)


def _respelled(typed: Tokens) -> Tokens:
    tokens, gap = Tokens([], [], []), ""
    for word, space, position in zip(typed.words, typed.gaps, typed.positions, strict=True):
        gap += space
        if _is_subscript(word) and tokens.words and tokens.words[-1][0].isalpha():
            tokens.words[-1] += "_" + word.translate(_SUBSCRIPTS)
            continue
        for spelled in _spell(word):
            if spelled.isspace():
                gap += spelled
            else:
                tokens.words.append(spelled)
                tokens.gaps.append(gap)
                tokens.positions.append(position)
                gap = ""
    return tokens


def _is_subscript(word: str) -> bool:
    return (word[:1] == "_" and len(word) > 1) or "₀" <= word[:1] <= "₉"


def _spell(word: str) -> Iterator[str]:
    """The canonical tokens and white space that one typed token stands for."""
    if word in CANONICAL:
        yield CANONICAL[word]
    elif word in SPACES:
        yield " "
    elif word == "||":
        yield "‖"
    elif word in _RESPELLED or word.startswith(r"\phantom"):
        return
    elif word.startswith("\\"):
        yield from _spell_latex(word)
    elif word.isascii():
        yield word
    else:
        yield from _spell_unicode(word)


def _spell_latex(word: str) -> Iterator[str]:
    command, _, argument = word[1:].partition("{")
    if command in ("begin", "end"):
        environment = argument.partition("}")[0].rstrip("*")
        if environment in ("pmatrix", "bmatrix", "Bmatrix", "matrix", "smallmatrix", "array"):
            yield "\\" + command
        elif environment != "equation":
            yield word
    elif argument:
        inner = tokenize(argument[:-1])
        simple = len(inner.words) <= 2 or command.startswith(("text", "mbox"))
        yield from () if simple else "{"
        for gap, inner_word in zip(inner.gaps, inner.words, strict=True):
            yield from filter(None, (gap, inner_word))
        yield from () if simple else "}"
    elif command.startswith("\\"):
        yield ";"
    else:
        yield command if command.isalpha() and command not in ("frac", "sqrt") else word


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
        yield from _spell(unicodedata.normalize("NFKC", word))
    else:
        yield word
