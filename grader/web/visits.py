"""What a job is given, and how it says no."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from urllib.parse import urlencode


class Source(NamedTuple):
    """A served file. Its `edition` changes when any file does, so that no worker keeps the old."""

    path: str
    url: str
    edition: int


class Visit(NamedTuple):
    """One request. Only `source` and `is_author` do not come from the browser."""

    source: Source
    is_author: bool
    query: Mapping[str, str]
    form: Mapping[str, str]

    @property
    def parts(self) -> Sequence[str]:
        return self.query.get("part", "").split("\n")

    def link(self, action: str = "", **changes: str) -> str:
        """To the same file, with the same variant."""
        kept = {k: v for k, v in self.query.items() if k in ("seed", "student", "topic")}
        query = urlencode({name: value for name, value in (kept | changes).items() if value})
        return self.source.url + f"/{action}" * bool(action) + f"?{query}" * bool(query)


class Refusal(Exception):
    """`reason` is for whoever sent the request."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(status, reason)
        self.status, self.reason = status, reason
