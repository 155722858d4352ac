"""Text to tokens, each in one canonical spelling."""

import re
import unicodedata
from collections.abc import Iterator

from grader.notation.errors import TooLarge
from grader.notation.spellings import CANONICAL, DECORATION, GREEK, SPACES, canonical_name

MAX_CHARACTERS = 50_000
END = ""

_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", "0123456789+-")
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789", "_{}\\ ")
_FONTS = "text(?:rm|bf|it|sf)?|math(?:rm|bf|it|sf)|operatorname|boldsymbol|mbox|bm|vec|hat"
_FONT = re.compile(r"\\(?:text|mathrm)")
_TOKEN = re.compile(
    rf"""(?=\S)(
      \^(?:\*|\{{\*\}}) | [()\[\],;^] | [-+*](?![*/]) | / | [0-9]++(?![.eE])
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
_ACCENTS = {"^*": "_star", "^{*}": "_star", "\u0304": "_bar"}  # these make another name
_RESPELLED = {
    *CANONICAL,
    *DECORATION,
    *_ACCENTS,
    ":",
    "...",
    "||",
    "np.",
    "numpy.",
    "math.",
    "sp.",
    "sympy.",
}
_UNUSUAL = re.compile(r"\\(?!(?:frac|sqrt)(?![A-Za-z]))|[_&]")
_INDEXED = set(GREEK.values()) - {"π"}  # λ1 is λ₁
_AS_TYPED = {*"()[]{},+-*/&^", r"\frac", r"\sqrt"}
_OPENERS, _CLOSERS = {"(", "[", "{", "⟨"}, {")", "]", "}", "⟩"}


class Tokens:
    """`words` finishes with `END`. `gaps` has the white space before each word."""

    __slots__ = ("_commas", "_pieces", "_sources", "gaps", "has_commas", "words")

    def __init__(self, text: str) -> None:
        if len(text) > MAX_CHARACTERS:
            raise TooLarge(f"the text is longer than {MAX_CHARACTERS:,} characters")
        self._pieces = pieces = _TOKEN.split(text)
        self.words = words = pieces[1::2]
        self.gaps = pieces[::2]
        self._sources: list[int] | None = None  # which typed token each word came from
        self._commas: set[int] | None = None
        self.has_commas = "," in text
        words.append(END)
        unusual = ("\\" in text or "_" in text or "&" in text) and _UNUSUAL.search(text)
        if unusual or not text.isascii() or not _RESPELLED.isdisjoint(words):
            self._respell()
        if len(self.words) > 2 and self.words[-2] == ".":  # a full stop
            self.words[-2] = END

    def position(self, index: int) -> int:
        source = self._sources[index] if self._sources else index
        return sum(map(len, self._pieces[: 2 * source + 1]))

    def replace(self, index: int, words: list[str]) -> None:
        """Put adjoining `words` in the place of one."""
        self._sources = self._sources or list(range(len(self.words)))
        self._sources[index:index] = [self._sources[index]] * (len(words) - 1)
        self.words[index : index + 1] = words
        self._commas = None
        self.gaps[index + 1 : index + 1] = [""] * (len(words) - 1)

    def has_comma(self, opener: int) -> bool:
        """Whether the bracket that opens there has a comma of its own."""
        if self._commas is None:
            self._commas, open_at = set(), [-1]
            for index, word in enumerate(self.words):
                if word == ",":
                    self._commas.add(open_at[-1])
                elif word in _OPENERS:
                    open_at.append(index)
                elif word in _CLOSERS and len(open_at) > 1:
                    open_at.pop()
        return opener in self._commas

    def _respell(self) -> None:
        typed = enumerate(zip(self.words, self.gaps, strict=True))
        words, gaps, sources, gap = list[str](), [], [], ""
        for source, (word, space) in typed:
            gap += space
            word = _ACCENTS.get(word, word)
            if word == "…" and words and words[-1][-3:].isdigit():  # digits that go on
                continue
            if word == ":":  # after a name, it is a label's
                word = "=" if words and words[-1][0].isalpha() else word
            index = (
                "0" <= word < ":"
                and word.isdigit()
                and not gap
                and self._pieces[2 * source - 1] in _INDEXED
            )
            if (index or _is_subscript(word)) and words and words[-1][0].isalpha():
                words[-1] += "_" + _FONT.sub("", word).translate(_SUBSCRIPTS)
                continue
            for spelled in (word,) if word in _AS_TYPED or _is_plain(word) else _spell(word):
                if spelled.isspace():
                    gap += spelled
                else:
                    words.append(spelled)
                    gaps.append(gap)
                    sources.append(source)
                    gap = ""
        self.words, self.gaps, self._sources = words, gaps, sources


def position_of(name: str, text: str) -> int | None:
    """Where a name first stands in the text, however it is spelled there."""
    tokens = Tokens(text)
    places = (k for k, word in enumerate(tokens.words) if name in (word, canonical_name(word)))
    return next(map(tokens.position, places), None)


def _is_plain(word: str) -> bool:
    return word.isalnum() and word.isascii()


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
    elif word == ":":
        yield word
    elif word in _RESPELLED or word.startswith(r"\phantom"):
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
        inner = Tokens(argument[:-1])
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
        yield f"‹{word}›" if word.isdigit() else word  # a digit of another script is not read
