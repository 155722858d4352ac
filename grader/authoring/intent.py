"""`intended`, by which an author says that what a warning is about is meant."""

from collections.abc import Iterable, Iterator, Sequence

from grader.authoring.findings import Finding
from grader.exercises.documents import Document
from grader.exercises.errors import suggestion


def unless_intended(
    findings: Iterable[Finding], document: Document, intended: Sequence[str], known: Sequence[str]
) -> Iterator[Finding]:
    yield from (each for each in findings if not each.warning or each.warning not in intended)
    for k, name in enumerate(intended):
        if name not in known:
            fix = suggestion(name, known, "Each warning ends with its name.")
            yield Finding(document.error(("intended", k), f"there is no warning ‘{name}’", fix))
