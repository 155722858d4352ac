"""Text and numbers as every output shows them."""

import re
from typing import SupportsFloat

from grader.keys.mistakes import MISTAKES, PROOF_MISTAKES

# Controls, invisible spaces, marks that reorder a line, and the stand-ins for undecodable bytes.
_UNSEEN = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060\u2066-\u2069"
    "\ud800-\udfff\ufeff]"
)


def visible(text: str) -> str:
    """Characters that would act on a screen, or hide on it, are spelled out: `\\x1b`."""
    return _UNSEEN.sub(lambda match: ascii(match[0])[1:-1], text)


def one_line(text: str) -> str:
    return visible(text).replace("\n", r"\n").replace("\t", r"\t")


def marks(score: float) -> str:
    return f"{score:.4f}".rstrip("0").rstrip(".")


def points(amount: SupportsFloat) -> str:
    return f"{marks(float(amount))} point{'s' * (amount != 1)}"


def mistake_title(name: str) -> str:
    kind = MISTAKES.get(name) or PROOF_MISTAKES.get(name)
    return kind.title if kind else name.replace("-", " ").capitalize()
