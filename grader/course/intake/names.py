"""A name never finds a student. It can only show that an id has found the wrong one."""

import re
import unicodedata

_DROPPED_FROM_FILE_NAMES = re.compile("['’`\u0300-\u036f]")


def may_be_one(name: str, other: str) -> bool:
    ours, theirs = _words(name), _words(other)
    return ours <= theirs or theirs <= ours or "participant" in ours | theirs


def _words(name: str) -> set[str]:
    letters = _DROPPED_FROM_FILE_NAMES.sub("", unicodedata.normalize("NFKD", name.casefold()))
    return {*re.findall(r"[^\W_]+", letters)}
