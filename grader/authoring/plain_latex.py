"""An author's LaTeX made readable in a terminal. Unknown commands stay as they are written."""

import re

from grader.exercises.wording import MATHS
from grader.notation.spellings import CANONICAL, DECORATION, GREEK, SPACES

_MATRIX = re.compile(r"\\begin\{[pb]?matrix\}(.*?)\\end\{[pb]?matrix\}", re.DOTALL)
_ARGUMENT = r"\s*(?:\{([^{}]*)\}|(\w))"
_FRACTION = re.compile(rf"\\[dt]?frac{_ARGUMENT}{_ARGUMENT}")
_ROOT = re.compile(rf"\\sqrt{_ARGUMENT}")
_FONT = re.compile(r"\\(?:text|math[a-z]+|operatorname)\{([^{}]*)\}")
_COMMAND = re.compile(r"\\(?:[A-Za-z]+|.)|\$")
_SIGNS = {
    **{rf"\{name}": letter for name, letter in GREEK.items()},
    **{rf"\{name}": name for name in ("det", "dim", "log", "max", "min", "sin", "cos")},
    **dict.fromkeys(DECORATION - {r"\hat"}, ""),
    **dict.fromkeys(SPACES, " "),
    r"\times": "×",
    r"\cdot": "·",
    r"\dots": "…",
    r"\ldots": "…",
    r"\perp": "⊥",
}


def readable(text: str) -> str:
    return MATHS.sub(lambda match: _formula(match[0]), text)


def _formula(latex: str) -> str:
    latex, before = _FONT.sub(r"\1", _MATRIX.sub(_matrix, latex)), ""
    while latex != before:  # from the inside out
        before, latex = latex, _ROOT.sub(lambda match: "√" + "".join(_operands(match)), latex)
        latex = _FRACTION.sub(lambda match: f"({'/'.join(_operands(match))})", latex)
    return _COMMAND.sub(lambda match: _sign(match[0]), latex)


def _sign(command: str) -> str:
    return _SIGNS.get(command, CANONICAL.get(command, command))


def _matrix(match: re.Match[str]) -> str:
    rows = (", ".join(map(str.strip, row.split("&"))) for row in match[1].split(r"\\"))
    return f"[{'; '.join(filter(None, rows))}]"


def _operands(match: re.Match[str]) -> list[str]:
    operands = (text.strip() for text in match.groups() if text is not None)
    return [text if re.fullmatch(r"√?(\d+|\w)", text) else f"({text})" for text in operands]
