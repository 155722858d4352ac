"""A proof's text as raw pieces, with the course's `\\newcommand`s written out."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from grader.notation.errors import TooLarge, Unreadable

MAX_PIECES = 20_000

_PIECE = re.compile(
    r"""(?:^|(?<=\s))%[^\n]* | \\begin\{(?:array|alignat\*?)\}\{[^{}\n]*\}
    | \\(?:begin|end|label|eqref|[cC]?ref|[hv]space|phantom)\*?\s*\{[^{}\n]*\}
    | \\tag\*?\s*\{[^{}\s=<>]*\} | \^\*(?!\*) | \^\{(?:\*|\\ast|\\star)\} | \^\\(?:ast|star)\b
    | \\\\(?:\[[0-9.]+[a-z]{2}\])? | \\[A-Za-z]+ | \\. | \#[1-9]
    | (?i:i\.e\.|e\.g\.|q\.e\.d\b|s\.t\.|eqn?\.) | \.\ ?\.\ ?\. | (?<=\w)\.\.(?=\w) | ··· | \.T\b
    | (?i:semi|non|pre|left|right|skew|anti)-[a-z]{2,}
    | [A-Za-z]{2,}['’](?:s|ll|ve|re|t)\b | [A-Za-z]+
    | [0-9]+(?:\.[0-9]+)? | <==?> | <-+> | ==> | --?> | [=<>!:/]= | => | \|\| | \*\*
    | [⁺⁻⁰¹²³⁴-⁹ⁿⁱʲᵏᵈᵐᵖ]+ | [₀-₉₊₋ᵢⱼₖₗₘₙₚ]+ | \S""",
    re.VERBOSE | re.MULTILINE,
)
_DEFINERS = (r"\newcommand", r"\renewcommand", r"\providecommand", r"\def", r"\DeclareMathOperator")


class Piece(NamedTuple):
    word: str
    start: int
    end: int


class Macro(NamedTuple):
    arguments: int
    body: list[str]


Macros = Mapping[str, Macro]


def read_macros(text: str) -> Macros:
    macros: dict[str, Macro] = {}
    if rest := expanded(text, macros):
        raise Unreadable(r"only \newcommand lines can stand here", rest[0].start)
    return macros


def expanded(text: str, macros: dict[str, Macro]) -> list[Piece]:
    """Definitions in the text are added to `macros`. What a macro gives stands where it stood."""
    found = (Piece(match[0], *match.span()) for match in _PIECE.finditer(text))
    pending, done, work = [x for x in found if x.word[0] != "%"][::-1], list[Piece](), 0
    while pending:
        piece = pending.pop()
        if (work := work + 1) + len(pending) > MAX_PIECES:
            raise TooLarge(f"the text has more than {MAX_PIECES:,} words and signs", piece.start)
        if piece.word in _DEFINERS:
            macros.update([_definition(pending, piece)])
        elif macro := macros.get(piece.word):
            pending += reversed(_call(macro, pending, piece))
        else:
            done.append(piece)
    return done


def _definition(pending: list[Piece], definer: Piece) -> tuple[str, Macro]:
    if pending and pending[-1].word == "*":
        pending.pop()
    name, count = "".join(each.word for each in _argument(pending, definer)), 0
    match [each.word for each in pending[:-4:-1]]:
        case ["[", digit, "]"] if digit in tuple("123456789"):
            count = int(digit)
            del pending[-3:]
    while pending and pending[-1].word[0] == "#":
        count += bool(pending.pop())
    if pending and pending[-1].word == "[":
        raise Unreadable(f"{name} has an optional argument, which is not supported", definer.start)
    return name, Macro(count, [each.word for each in _argument(pending, definer)])


def _call(macro: Macro, pending: list[Piece], name: Piece) -> list[Piece]:
    arguments = {f"#{k + 1}": _argument(pending, name) for k in range(min(macro.arguments, 9))}
    return [x for word in macro.body for x in arguments.get(word, [name._replace(word=word)])]


def _argument(pending: list[Piece], name: Piece) -> list[Piece]:
    taken, depth = list[Piece](), 0
    while pending:
        taken.append(pending.pop())
        if (depth := depth + {"{": 1, "}": -1}.get(taken[-1].word, 0)) <= 0:
            return taken[1:-1] if len(taken) > 1 else taken
    raise Unreadable(f"{name.word} lacks an argument", name.start)
