"""The reference page, from the docstrings of the functions, the mistakes and the lemmas."""

import inspect
import re
from collections.abc import Iterator
from types import ModuleType
from typing import NamedTuple

from grader.catalogue import FUNCTIONS, MODULES
from grader.catalogue.registry import usage
from grader.exact.elementary import FUNCTIONS as ELEMENTARY
from grader.keys.mistakes import MISTAKES, PROOF_MISTAKES
from grader.proofs import library
from grader.reports.pages import page

# What the examples refer to.
GIVENS = {
    "S": "[[5, 2], [2, 5]]",
    "T": "diag(3, 2, 2)",
    "A": "[[1, 2], [2, 4], [2, 4]]",
    "X": "[[4, 1], [1, 2], [1, 0]]",
    "u": "(3, 4)/5",
    "t": "real()",
    "s": "positive()",
    "r": "between(0, 1)",
    "q": "orthonormal(2)",
}
_DOCSTRING = re.compile(r"(.*) `(.+?)` accepts `(.+)`\.")


class Row(NamedTuple):
    usage: str
    meaning: str
    answer: str
    typed: str


def rows_of(module: ModuleType) -> Iterator[Row]:
    for name, function in FUNCTIONS.items():
        if function.compute.__module__ == module.__name__:
            match = _DOCSTRING.fullmatch(" ".join((inspect.getdoc(function.compute) or "").split()))
            assert match, f"the docstring of {name} must end with an example"
            yield Row(usage(name), *match.groups())


def lemma_rows() -> Iterator[tuple[str, str, str]]:
    """Each lemma's name, its title and what it says, fit for a cell of a table."""
    for name in library.names():
        fields = library.entry(name).fields
        said = " ".join(f"{fields['let']} Then {fields['then']}.".split())
        yield name, library.title_of(name), said.replace("|", r"\|")


def reference_page() -> str:
    topics = {(module.__doc__ or "").rstrip("."): list(rows_of(module)) for module in MODULES}
    context = {"givens": GIVENS, "topics": topics, "elementary": ELEMENTARY, "mistakes": MISTAKES}
    return page("reference.md", **context, proof_mistakes=PROOF_MISTAKES, lemmas=lemma_rows())
