"""The many spellings of one symbol: plain, Unicode and LaTeX."""

import re

_GREEK_NAMES = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho "
    "sigma tau upsilon phi chi psi omega"
)
_LOWER_GREEK = dict(zip(_GREEK_NAMES.split(), "αβγδεζηθικλμνξοπρστυφχψω", strict=True))
GREEK = _LOWER_GREEK | {name.title(): letter.upper() for name, letter in _LOWER_GREEK.items()}

_SPELLINGS = {
    "-": "− – — ‐ ‑ ‒ ﹣",
    "*": r"· ⋅ ∙ • × ∗ \cdot \times \ast .* @",
    "/": r"÷ ⁄ ∕ \div ./",
    "^": "ˆ",
    "±": r"+/- +/− \pm",
    "∓": r"-/+ \mp",
    "=": "== :=",
    "≈": r"≃ ≅ ~ ~= \approx \simeq \doteq",
    "!=": r"≠ \ne \neq",
    "<=": r"≤ \le \leq",
    ">=": r"≥ \ge \geq",
    "<": r"\lt",
    ">": r"\gt",
    "⟨": r"〈 〈 ‹ \langle",
    "⟩": r"〉 〉 › \rangle",
    "[": r"\lbrack",
    "]": r"\rbrack",
    "{": r"\{ \lbrace",
    "}": r"\} \rbrace",
    "|": r"\vert \lvert \rvert",
    "‖": r"\| \Vert \lVert \rVert",
    "'": "’ ′ ᵀ ⊺ .' .T",
    "%": r"\%",
    "°": r"\degree",
    "T": r"⊤ \top \intercal \prime",
    "sqrt": "√",
    "cbrt": "∛",
    "Sigma": "∑",
    "mu": "µ",
    "epsilon": r"ϵ \varepsilon",
    "phi": r"ϕ \varphi",
    "theta": r"ϑ \vartheta",
    "rho": r"ϱ \varrho",
    r"\frac": r"\dfrac \tfrac \cfrac \nicefrac",
    "∅": r"\emptyset \varnothing",
}
CANONICAL = {letter: name for name, letter in GREEK.items()} | {
    spelling: token for token, spellings in _SPELLINGS.items() for spelling in spellings.split()
}

# Delimiters and sizes change the look only.
_DECORATION = r"""$ \( \) \[ \] \left \right \left. \right. \big \Big \bigg \Bigg \bigl \bigr \Bigl
    \Bigr \biggl \biggr \Biggl \Biggr \displaystyle \textstyle \! \boxed \mathsf \mathrm \mathbf
    \mathit \boldsymbol \bm \vec \hat \rm \bf \sf ` """
DECORATION = {*_DECORATION.split(), *"\u200b\u200c\u200d\u2060\ufeff\u20d7\u0302"}
SPACES = {r"\,", r"\;", r"\:", "\\ ", r"\quad", r"\qquad", r"\enspace"}

# The names that other systems give to the same function.
SYNONYMS = {
    "ln": "log",
    "arcsin": "asin",
    "arccos": "acos",
    "arctan": "atan",
    "Abs": "abs",
    "Sqrt": "sqrt",
    "SQRT": "sqrt",
    "Diag": "diag",
    "Span": "span",
    "log_10": "log10",
    "log_2": "log2",
}

# What other systems print around their values.
WRAPPERS = "array", "Matrix", "matrix", "float64", "int64", "complex128"

_TRAILING_DIGITS = re.compile(r"(?<=[A-Za-z])(?=\d+$)")


def canonical_name(word: str) -> str:
    """One spelling for `q2` and `q_2`, and for `ρ` and `rho`."""
    if not word.isascii():
        word = "".join(CANONICAL.get(letter, letter) for letter in word)
    return _TRAILING_DIGITS.sub("_", word) if word[-1:].isdigit() else word
