"""Choosing a practice set: every problem that suits before any comes again, and no repeats."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from pathlib import Path

from grader.chance.dice import Dice
from grader.exercises.documents import Document
from grader.exercises.errors import ProblemError
from grader.exercises.loading import problem_from
from grader.exercises.parts import Part
from grader.exercises.problem import Problem
from grader.exercises.proof_parts import TheoremPart
from grader.words import folded

_MOST_MISSES = 60  # draws in a row that bring nothing new, before a problem counts as spent


@dataclass(frozen=True)
class Need:
    """`reason` says why a problem meets the need, and is None if it does not."""

    reason: Callable[[Problem], str | None] = lambda _: ""
    merit: Callable[[Problem], Fraction] = lambda _: Fraction()


@dataclass(frozen=True)
class Pick:
    problem: Problem  # drawn under the name that it has in the set
    source: Path
    reason: str


class Pool:
    """Problems in the order that the seed gives them, wherever their files are."""

    def __init__(self, paths: Sequence[Path], seed: str) -> None:
        documents = sorted(map(Document, paths), key=lambda x: (x.path.stem, repr(x.content)))
        loaded = (problem_from(document, any_draw=True) for document in documents)
        problems = [*filter(_is_practice, loaded)]
        self._seed, self._seen = seed, set[object]()
        self._reserved, self._named = {folded(each.id) for each in problems}, set[str]()
        shuffled = Dice("practice", seed).shuffled(problems)
        self._variants = {problem.path: self._variants_of(problem) for problem in shuffled}
        self._round = self._next_round()

    @property
    def problems(self) -> list[Problem]:
        return [*self._round]

    def picks(self, needs: Sequence[Need]) -> Iterator[Pick]:
        """The needs take turns. A problem that met none of them is not drawn again."""
        while picked := (yield from self._picks_of_the_round(needs)):
            self._variants = {k: v for k, v in self._variants.items() if k in picked}
            self._round = self._next_round()

    def _picks_of_the_round(self, needs: Sequence[Need]) -> Generator[Pick, None, set[Path]]:
        turns, picked = deque(needs), set[Path]()
        while turns:
            need = turns.popleft()
            for problem in sorted(self._round, key=need.merit, reverse=True):
                if (reason := need.reason(problem)) is not None:
                    picked.add(source := self._round.pop(problem))
                    turns.append(need)
                    yield Pick(problem, source, reason)
                    break
        return picked

    def _next_round(self) -> dict[Problem, Path]:
        drawn = ((next(variants, None), path) for path, variants in self._variants.items())
        return {problem: path for problem, path in drawn if problem}

    def _variants_of(self, problem: Problem) -> Iterator[Problem]:
        """A problem's id is part of its draw, so a copy under another name has other numbers."""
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


def _is_practice(problem: Problem) -> bool:
    return any(isinstance(part, Part | TheoremPart) for part in problem.parts.values())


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
