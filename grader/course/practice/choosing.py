"""Choosing a practice set: every problem that suits before any comes again, and no repeats."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import count
from pathlib import Path

from grader.chance.dice import Dice
from grader.exercises.documents import Document
from grader.exercises.errors import ProblemError
from grader.exercises.loading import problem_from
from grader.exercises.problem import Problem
from grader.exercises.schema import ProblemFile
from grader.words import folded

_MOST_MISSES = 60  # draws in a row that bring nothing new, before a problem counts as spent


@dataclass(frozen=True)
class Need:
    """`reason` says why a problem meets the need, and is None if it does not."""

    reason: Callable[[Problem], str | None] = lambda _: ""
    merit: Callable[[Problem], Fraction] | None = None


@dataclass(frozen=True)
class Pick:
    problem: Problem  # drawn under the name that it has in the set
    source: Path
    reason: str


@dataclass(eq=False)
class _Turn:
    """A problem's place in a round. It is not loaded or drawn unless somebody looks."""

    source: Path
    variants: Iterator[Problem]

    @cached_property
    def problem(self) -> Problem | None:
        return next(self.variants, None)


class Pool:
    """Problems in the order that the seed gives them, wherever their files are."""

    def __init__(self, paths: Sequence[Path], seed: str) -> None:
        documents = sorted(map(Document, paths), key=lambda x: (x.path.stem, repr(x.content)))
        usable = [*filter(_is_practice, documents)]
        self._seed, self._seen = seed, set[object]()
        self._reserved, self._named = {folded(each.path.stem) for each in usable}, set[str]()
        shuffled = Dice("practice", seed).shuffled(usable)
        self._round = [_Turn(each.path, self._variants_of(each)) for each in shuffled]

    def __bool__(self) -> bool:
        return any(turn.problem for turn in self._round)

    @property
    def problems(self) -> list[Problem]:
        return [turn.problem for turn in self._round if turn.problem]

    def picks(self, needs: Sequence[Need]) -> Iterator[Pick]:
        """The needs take turns. A problem that met none of them is not drawn again."""
        while picked := (yield from self._picks_of_the_round(needs)):
            self._round = [_Turn(x.source, x.variants) for x in self._round if x in picked]

    def _picks_of_the_round(self, needs: Sequence[Need]) -> Generator[Pick, None, set[_Turn]]:
        waiting, picked = deque(needs), set[_Turn]()
        while waiting:
            need = waiting.popleft()
            for turn, problem in self._best_first(need, picked):
                if (reason := need.reason(problem)) is not None:
                    picked.add(turn)
                    waiting.append(need)
                    yield Pick(problem, turn.source, reason)
                    break
        return picked

    def _best_first(self, need: Need, picked: set[_Turn]) -> Iterable[tuple[_Turn, Problem]]:
        left = ((x, x.problem) for x in self._round if x not in picked and x.problem)
        if merit := need.merit:
            return sorted(left, key=lambda each: merit(each[1]), reverse=True)
        return left

    def _variants_of(self, document: Document) -> Iterator[Problem]:
        """A problem's id is part of its draw, so a copy under another name has other numbers."""
        problem = problem_from(document, any_draw=True)
        misses = 0
        for name in self._names_for(problem):
            misses += 1
            with suppress(ProblemError):  # this draw has no key
                variant = _renamed(problem, name).variant(self._seed)
                if (wording := _wording(variant)) not in self._seen:
                    self._seen.add(wording)
                    self._named.add(folded(name))
                    misses = 0
                    yield variant
            if misses >= _MOST_MISSES or not problem.is_random:
                return

    def _names_for(self, problem: Problem) -> Iterator[str]:
        if folded(problem.id) not in self._named:
            yield problem.id
        for name in (f"{problem.id}-{k}" for k in count(2)):
            if folded(name) not in self._reserved and folded(name) not in self._named:
                yield name


def _is_practice(document: Document) -> bool:
    return any(part.rubric is None for part in document.validated(ProblemFile).parts.values())


def _renamed(problem: Problem, name: str) -> Problem:
    if name == problem.id:
        return problem
    document = copy(problem.scope.document)
    document.path = problem.path.with_stem(name)
    return problem_from(document, any_draw=True)


def _wording(problem: Problem) -> object:
    """Equal for two problems that a student could not tell apart."""
    parts, files = problem.parts.values(), problem.scope.file.parts.values()
    theorems = ((file.assume, file.prove, file.flawed) for file in files)
    return problem.text, *((x.name, x.ask, *x.choices.values()) for x in parts), *theorems
