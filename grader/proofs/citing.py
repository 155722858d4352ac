"""The facts that a step used, as a reader would name them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from grader.proofs import library
from grader.proofs.language.showing import Pieces
from grader.proofs.search.sources import WHAT_IS_DEFINED
from grader.proofs.wording import worded

_LINE = re.compile(r"line (\d+)")


def cited(facts: Sequence[str]) -> list[Pieces]:
    """Earlier lines first, then hypotheses, then lemmas."""
    lemmas = {name.replace("-", " "): name for name in library.names()}
    lines = sorted({int(match[1]) for match in map(_LINE.fullmatch, facts) if match})
    others = [x for x in facts if not _LINE.fullmatch(x) and x != WHAT_IS_DEFINED.name]
    earlier = f"line{'s' * (len(lines) > 1)} {', '.join(map(str, lines))}"
    titles = dict.fromkeys(library.title_of(lemmas[each]) for each in others if each in lemmas)
    hypotheses = [worded(each, {}) for each in others if each not in lemmas]
    said: list[Pieces] = [[earlier], *hypotheses] if lines else hypotheses
    return said + [[title] for title in titles]
