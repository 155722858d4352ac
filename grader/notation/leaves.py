"""Tokens that are a number by themselves: `12`, `.5`, `sqrt(2)`, `\\sqrt{2}` and `\\frac{3}{4}`."""

from string import ascii_letters, punctuation

from grader.notation.tree import Call, Node, Number, fraction

FRACTION, LATEX_ROOT, PLAIN_ROOT = r"\frac{", r"\sqrt{", "sqrt("  # how these tokens start
ROOTS = LATEX_ROOT, PLAIN_ROOT

_NUMERALS = {str(k): Number(str(k)) for k in range(1000)}
_COMMON_WORDS = "", "pi", "sqrt", "array", "Matrix", r"\frac", r"\sqrt", r"\begin"


def _numeral(digits: str) -> Number:
    return _NUMERALS.get(digits) or Number(digits)


def _leaf(word: str) -> Node | None:
    if "0" <= word.removeprefix(".") < ":":  # it starts with a digit
        return Number(word)
    if word.startswith(FRACTION):
        top, _, bottom = word[6:-1].partition("}{")
        return fraction(_numeral(top), _numeral(bottom))
    if word.startswith(ROOTS):
        radicand = _numeral(word.strip(r"\sqrt(){}"))
        return Call("sqrt", [radicand], radicand=radicand.whole)
    return None


class _Leaves(dict[str, Node | None]):
    """The leaf for a token, if it is one. Trees share those of small numbers; no other is kept."""

    __missing__ = staticmethod(_leaf)


_SMALL_ROOTS = {
    form % k: _leaf(form % k) for form in ("sqrt(%s)", r"\sqrt{%s}") for k in range(200)
}
LEAVES = _Leaves(
    {**dict.fromkeys([*punctuation, *ascii_letters, *_COMMON_WORDS]), **_NUMERALS, **_SMALL_ROOTS}
)
