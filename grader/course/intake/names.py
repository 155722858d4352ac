"""A name never finds a student. It can only show that an id has found the wrong one."""

import re
import unicodedata

from grader.course.intake.labels import squeezed

_DROPPED_FROM_FILE_NAMES = re.compile("['’`\u0300-\u036f]")


def may_be_one(name: str, other: str) -> bool:
    ours, theirs = _words(name), _words(other)
    return ours <= theirs or theirs <= ours or "participant" in ours | theirs


def is_run_together(letters: str, name: str) -> bool:
    """Canvas writes Sam Lee as ‘leesam’."""
    return sorted(squeezed(letters)) == sorted(squeezed(name))


def may_be_run_together(letters: str, name: str) -> bool:
    """One word of it will do, as a list may have another form of the name, or none."""
    ours, theirs = "".join(sorted(_words(letters))), _words(name)
    has_a_word = any(len(word) > 1 and word in ours for word in theirs)
    return has_a_word or not (ours and theirs) or is_run_together(letters, name)


def _words(name: str) -> set[str]:
    letters = _DROPPED_FROM_FILE_NAMES.sub("", unicodedata.normalize("NFKD", name.casefold()))
    return {*re.findall(r"[^\W_]+", letters)}
