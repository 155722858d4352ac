"""What only an author sees: faults, each with the lines of the file that it is in."""

from contextlib import suppress
from dataclasses import dataclass, field

from grader.exercises.errors import ProblemError
from grader.files import read_text
from grader.reports.pages import page
from grader.web.visits import Visit

_LINES_AROUND = 1


@dataclass(frozen=True)
class Located:
    words: str
    line: int | None
    lines: dict[int, str] = field(default_factory=dict)
    is_a_warning: bool = False


def findings(visit: Visit) -> str:
    """Those of `grader check`."""
    from grader.authoring.checking import Checker

    found = Checker().findings([visit.source.path])
    located = [Located(str(x), x.error.line, _excerpt(x.error), bool(x.warning)) for x in found]
    return page("web/findings.html", findings=located)


def locate(error: ProblemError) -> Located:
    return Located(str(error), error.line, _excerpt(error))


def _excerpt(error: ProblemError) -> dict[int, str]:
    with suppress(OSError):
        if error.file and error.line:
            lines = enumerate(read_text(error.file).split("\n"), 1)
            return {k: text for k, text in lines if abs(k - error.line) <= _LINES_AROUND}
    return {}
