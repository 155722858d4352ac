"""Reading on past a fault, so that an author can hear of all of them at once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from grader.exercises.errors import ProblemError
from grader.notation.spellings import canonical_name


class _OnlyFollows(Exception):
    pass


@dataclass
class Faults:
    """Those of one variant. Unless `gathering`, the first is raised."""

    gathering: bool = False
    broken: set[str] = field(default_factory=set)  # givens and parts with a fault, or built on one
    found: list[ProblemError] = field(default_factory=list)

    @contextmanager
    def in_defining(self, *names: str) -> Iterator[None]:
        """A fault ends the block, and leaves these names without a value."""
        try:
            yield
        except (ProblemError, _OnlyFollows) as error:
            if not self.gathering:
                raise
            self.found += [error] if isinstance(error, ProblemError) else []
            self.broken.update(map(canonical_name, names))

    def stop_at(self, names: Iterable[str]) -> None:
        """If one is broken, ends the block with nothing said: a fault there may only follow."""
        # A basis `q` would have defined `q_1`.
        if any({name, name.rpartition("_")[0]} & self.broken for name in names):
            raise _OnlyFollows
