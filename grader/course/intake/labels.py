"""The labels of an assignment, as students write them and as they miswrite them."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches

from grader.exercises.assignment import Assignment
from grader.exercises.proof_parts import ProofPart
from grader.words import folded

# What a student's id may be called, without spaces or punctuation, the surest name first.
ID_NAMES = ("studentid", "studentnumber", "studentno", "student")
_LIKENESS = 0.8


def squeezed(text: str) -> str:
    return "".join(filter(str.isalnum, folded(text)))


class Labels:
    def __init__(self, assignment: Assignment) -> None:
        self.all = list(assignment.parts)
        self.of_proofs = {k for k, part in assignment.parts.items() if isinstance(part, ProofPart)}
        self.columns = assignment.columns
        self._spellings = assignment.spellings
        self._squeezed = {squeezed(written): label for written, label in self._spellings.items()}
        self._halves = {squeezed(half) for label in self.all for half in label.rsplit(".", 1)}

    def find(self, written: str) -> str | None:
        return self._spellings.get(folded(written))

    def respelled(self, written: str) -> str | None:
        """The label that differs from this only in spaces and punctuation."""
        return self._squeezed.get(squeezed(written))

    def is_near(self, written: str) -> bool:
        """Whether this is a label with a slip in it, or one half of a label."""
        letters = squeezed(written)
        return letters in self._halves or bool(_closest(letters, [*self._squeezed, *ID_NAMES]))

    def meant(self, written: str, unanswered: Collection[str]) -> str | None:
        """The likeliest label. One that has no answer yet is likelier than one that has."""
        letters = squeezed(written)
        by_name = (label for label in unanswered if _part_in(label) == _part_in(written))
        vacant = (each for each, label in self._squeezed.items() if label in unanswered)
        close = _closest(letters, vacant) or _closest(letters, self._squeezed)
        return self.respelled(written) or next(by_name, None) or self._squeezed.get(close)

    def advice(self, meant: str | None = None) -> str:
        return f"Did you mean ‘{meant}’?" if meant else f"Labels look like ‘{self.all[0]}’."


def mentions(text: str, label: str) -> bool:
    name, words = folded(label), folded(text)
    return name in words and bool(re.search(rf"(?<!\w){re.escape(name)}(?![\w-])", words))


def opens_with(line: str, label: str) -> bool:
    """Whether the line starts with the name of the label's part, as `second = (1, -1)` does."""
    return bool(re.match(rf"{re.escape(folded(label).rpartition('.')[2])}[\s=]", folded(line)))


def _part_in(label: str) -> str:
    return squeezed(label.rpartition(".")[2])


def _closest(letters: str, known: Iterable[str]) -> str:
    return next(iter(get_close_matches(letters, list(known), n=1, cutoff=_LIKENESS)), "")
