"""Texts that parse, though their writer may well mean something else."""

import re

from grader.notation.errors import Ambiguous, Unreadable
from grader.reading.vocabulary import Vocabulary

_AXES = [re.compile(rf"(?<![A-Za-z_\\]){unit}\b") for unit in "ij"]
_TIMES_A_BASIS_VECTOR = re.compile(r"(?<![0-9.])([0-9.]++)e([1-9])\b")
_RAISED_BEFORE_A_ROOT = re.compile("[³⁴-⁹]√")
_REPEATING = re.compile(r"(?:^|[=≈]) *+[-−]?([0-9]++\.[0-9]++)\(([0-9]++)\)$")


def refuse_lookalikes(text: str, vocabulary: Vocabulary) -> None:
    if "j" in text and all(x.search(text) for x in _AXES) and not vocabulary.lexicon.is_value("j"):
        raise Unreadable("both i and j are the imaginary unit here; write a vector as (a, b)")
    if "e_1" in vocabulary.names and (found := _TIMES_A_BASIS_VECTOR.search(text)):
        raise Ambiguous(f"{found[1]} e_{found[2]}", f"{found[1]} × 10^{found[2]}")
    if "√" in text and _RAISED_BEFORE_A_ROOT.search(text):
        raise Ambiguous("a power times a square root", "a root of a higher degree")
    if "." in text and (found := _REPEATING.search(text.rstrip())):
        raise Ambiguous(f"{found[1]} × {found[2]}", f"{found[1]}{found[2] * 3}…")
