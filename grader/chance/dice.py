"""A stream of choices that is the same on every platform and under every Python."""

import json
from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import count
from typing import TypeVar

_T = TypeVar("_T")


class Dice:
    """The k-th throw is the SHA-256 of the labels and k, so no stream tells of another."""

    def __init__(self, *labels: str) -> None:
        self._prefix, self._throws = json.dumps(labels).encode(), count()

    def integer(self, low: int, high: int) -> int:
        digest = sha256(b"%s%d" % (self._prefix, next(self._throws))).digest()
        return low + int.from_bytes(digest, "big") % (high - low + 1)

    def choice(self, options: Sequence[_T]) -> _T:
        return options[self.integer(0, len(options) - 1)]

    def sign(self) -> int:
        return self.choice((1, -1))

    def sample(self, options: Iterable[_T], size: int) -> list[_T]:
        left = list(options)
        return [left.pop(self.integer(0, len(left) - 1)) for _ in range(size)]

    def shuffled(self, items: Sequence[_T]) -> list[_T]:
        return self.sample(items, len(items))
