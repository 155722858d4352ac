"""Answers that are words: yes or no, and the labels of choices."""

import re
from collections.abc import Mapping

from grader.notation.errors import Unreadable

_TRUTHS = {"yes": True, "y": True, "true": True, "no": False, "n": False, "false": False}
_MARKUP = re.compile(
    r"^\s*(?:answer\s*[:=]|\[1\] (?=TRUE|FALSE)|np\.)|_$"
    r"|\\(?:text(?:bf|rm|it)?|boxed|mathrm)|[$*\"'“”‘’{}()\[\]!]",
    re.IGNORECASE,
)
_OR = re.compile(r"\s+or\s+|\s*/\s*")


def _alternatives(text: str) -> list[str]:
    return _OR.split(bare(text))


def bare(text: str) -> str:
    return " ".join(_MARKUP.sub(" ", text).split()).rstrip(". ").casefold()


def read_truth(text: str) -> set[bool]:
    """Both values if the answer hedges."""
    words = _alternatives(text)
    if not all(word in _TRUTHS for word in words):
        raise Unreadable("answer yes or no, and nothing more")
    return {_TRUTHS[word] for word in words}


def read_choices(text: str, choices: Mapping[str, str]) -> list[frozenset[str]]:
    """The labels chosen, once for each alternative if the answer hedges."""
    labels = {bare(label): label for label in choices}
    whole = bare(text)
    if whole not in labels:
        for label, wording in choices.items():
            spelled = (f"{label}{mark} {wording}" for mark in ("", ".", ":"))
            if whole in map(bare, (wording, *spelled)):
                return [frozenset([label])]
    return [_chosen(option, labels) for option in _alternatives(text)]


def _chosen(text: str, labels: Mapping[str, str]) -> frozenset[str]:
    words = [text] if text in labels else re.split(r"(?:[\s,;&]|\band\b)+", text.strip(" ,;"))
    for word in words:
        if word not in labels:
            raise Unreadable(f"‘{word[:20]}’ is not one of {', '.join(labels.values())}")
    return frozenset(labels[word] for word in words)
