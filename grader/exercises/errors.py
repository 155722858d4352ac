"""A fault in what an author wrote."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


class ProblemError(Exception):
    def __init__(
        self, cause: str, file: Path | None = None, line: int | None = None, fix: str = ""
    ) -> None:
        super().__init__(cause, file, line, fix)
        self.cause, self.file, self.line, self.fix = cause, file, line, fix

    def __str__(self) -> str:
        place = ":".join(str(each) for each in (self.file, self.line) if each)
        message = f"{place}: {self.cause}" if place else self.cause
        return f"{message.rstrip('.')}. {self.fix}".rstrip()


def suggestion(word: str, known: Iterable[str], otherwise: str = "") -> str:
    by_case = {name.casefold(): name for name in known}
    longer = sorted((name for name in by_case if len(word) > 2 and name.startswith(word)), key=len)
    close = longer or get_close_matches(word.casefold(), by_case, n=1)
    return f"Did you mean ‘{by_case[close[0]]}’?" if close else otherwise
