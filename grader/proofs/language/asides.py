"""Remarks that interrupt a sentence: in brackets, or at the end of a line of a chain."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from grader.meter import CHECKING
from grader.proofs.language.tokens import Token, closing, outermost
from grader.proofs.language.vocabulary import COMPARISONS, DOTS, INDEX_LETTERS, LABEL, SIGNS

REASONS = ("by", "since", "because", "as", "using", "from", "recall", "note")
_OF_THE_STATEMENT = ("for", "if", "forall", "when", "whenever", "provided")


class Aside(NamedTuple):
    tokens: list[Token]
    is_unclear: bool = False  # a bare `(t > 0)` may be a reason or a condition


def asides(tokens: list[Token], names: Collection[str]) -> tuple[list[Token], list[Aside]]:
    """The sentence without its asides, and those."""
    kept, found, k = list[Token](), list[Aside](), 0
    while k < len(tokens):
        end = closing(tokens, k)
        inside = tokens[k + 1 : end]
        if tokens[k].word in ("(", "[") and _is_a_remark(inside, kept, names):
            found.append(Aside(inside, is_unclear=not inside[0].is_prose))
            k = end + 1
        elif length := _reason_for_a_link(kept, tokens[k:]):
            found.append(Aside(tokens[k : k + length]))
            k += length
        else:
            kept.append(tokens[k])
            k += 1
    return kept, found


def _is_a_remark(inside: list[Token], before: list[Token], names: Collection[str]) -> bool:
    """Brackets after a value hold a factor, a range or a remark."""
    first = inside[0].word.lower() if inside else ""
    if first in REASONS and inside[0].is_prose:
        return True
    if not before or not before[-1].ends_a_value or first in _OF_THE_STATEMENT:
        return False
    words = {each.word for each in outermost(inside)}
    if before[-2:-1] and before[-2].word.lower() == "case":
        return False
    is_a_range = DOTS in words or bool(words & {*INDEX_LETTERS} - {*names} and "_" not in words)
    is_prose = any(each.is_prose and each.word not in names for each in outermost(inside))
    return is_prose or (not is_a_range and not words.isdisjoint(SIGNS))


def _reason_for_a_link(before: list[Token], rest: list[Token]) -> int:
    """The length of the words that end a line of a chain, if the next line goes on with it."""
    if not rest[0].is_prose:
        return 0
    end = next((k for k, each in enumerate(rest) if k and each.gap == "\n"), 0)
    if rest[end].word not in COMPARISONS:
        return 0
    CHECKING.charge(len(before) + end)
    return end if _ends_in_a_link(before) and _is_a_reason(rest[:end], before) else 0


def _ends_in_a_link(tokens: list[Token]) -> bool:
    last = next((x for x in reversed(tokens) if x.word not in (",", LABEL)), None)
    has_a_sign = any(each.word in COMPARISONS for each in outermost(tokens))
    return last is not None and last.ends_a_value and has_a_sign


def _is_a_reason(line: list[Token], before: list[Token]) -> bool:
    """Not `by symmetry, x^T S x`, which starts a chain of its own."""
    words = [each.word for each in outermost(line)]
    if (
        "we" in words
        or words[0] in _OF_THE_STATEMENT
        or ("," in words[:-1] and line[-1].ends_a_value)
    ):
        return False
    if any(word in COMPARISONS for word in words):
        return words[0] in REASONS and _is_inside_a_chain(before)
    return words[0].lower() in REASONS or not any(each.ends_a_value for each in line)


def _is_inside_a_chain(before: list[Token]) -> bool:
    """After a comma on a first line, the next line may as well go on with the reason."""
    first = next((each for each in reversed(before) if each.gap == "\n"), before[0])
    return first.word in COMPARISONS or before[-1].word != ","
