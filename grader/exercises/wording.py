"""Givens filled into an author's text. Nothing else in the text is touched, and nothing runs."""

import re
from collections.abc import Callable

from grader.notation.spellings import canonical_name

_MATHS = re.compile(
    r"((?<!\\)\$\$.+?\$\$|(?<!\\)\$.+?(?<!\\)\$|\\\(.+?\\\)|\\\[.+?\\\])", re.DOTALL
)
_PLACEHOLDER = re.compile(
    r"(?P<argument>\\[A-Za-z]+|[}^_])?\{\{(?P<pad> *)(?P<name>[^\W\d]\w*) *\}\}"
)


class NoSuchGiven(Exception):
    def __init__(self, name: str) -> None:
        self.name = name


def filled(text: str, latex_of: Callable[[str], str | None]) -> str:
    """Without the spaces, `{{a}}` is a given only if there is one and it is no LaTeX argument."""

    def fill(match: re.Match[str], wrapping: str) -> str:
        if match["argument"] and not match["pad"]:
            return match[0]
        if (latex := latex_of(canonical_name(match["name"]))) is not None:
            return (match["argument"] or "") + wrapping.replace("…", latex.strip())
        if match["pad"]:
            raise NoSuchGiven(match["name"])
        return match[0]

    pieces = _MATHS.split(text)
    pieces[0::2] = [_PLACEHOLDER.sub(lambda match: fill(match, "$…$"), x) for x in pieces[0::2]]
    pieces[1::2] = [_PLACEHOLDER.sub(lambda match: fill(match, "{…}"), x) for x in pieces[1::2]]
    return "".join(pieces)
