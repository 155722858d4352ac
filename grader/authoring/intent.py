"""`intended`, by which an author says that what a warning is about is meant."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from grader.authoring.findings import Finding
from grader.exercises.documents import Document, Place
from grader.exercises.errors import suggestion

Intent = Mapping[Place, Sequence[str]]  # the names under the whole file, and under each part


def unless_intended(
    findings: Iterable[Finding], document: Document, intent: Intent, known: Sequence[str]
) -> Iterator[Finding]:
    for finding in findings:
        meant = [*intent.get((), ()), *intent.get(finding.place[:2], ())]
        if not finding.warning or finding.warning not in meant:
            yield finding
    for place, names in intent.items():
        for name in (name for name in names if name not in known):
            fix = suggestion(name, known, "Each warning ends with its name.")
            yield Finding(
                document.error((*place, "intended"), f"there is no warning ‘{name}’", fix)
            )
