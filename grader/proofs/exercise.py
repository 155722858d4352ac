"""A theorem to be proved, with the author's own proof as the measure of a step."""

from __future__ import annotations

import gc
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from grader.meter import CHECKING, Exhausted
from grader.proofs.arguing import Only
from grader.proofs.kernel.terms import Term
from grader.proofs.kernel.theorems import Theorem, admitted
from grader.proofs.moves.reading import go_through
from grader.proofs.moves.walk import Walk
from grader.proofs.search.effort import QUICK, Work
from grader.proofs.search.knowledge import Knowledge
from grader.proofs.search.prover import Prover
from grader.proofs.search.sources import Source, majors
from grader.proofs.sketches import Sketcher
from grader.proofs.substance import substantial_steps
from grader.proofs.task import Task, Yardstick
from grader.proofs.verdict import Checked, broken_off, concluded

MOST_WORK = 6_000_000
_MOST_MAJOR_FACTS = 3  # in a step, where the author's whole proof has fewer than two
_WORK_FOR_A_SURVEY = 2_000


@contextmanager
def _without_collections() -> Iterator[None]:
    """A check frees little until it ends, and looking for cycles takes a quarter of its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class Exercise:
    """Raises `BadWording` if the macros, the hypotheses or the goal cannot be read."""

    def __init__(
        self,
        assume: str,
        prove: str,
        solution: str = "",
        without: Collection[str] = (),
        macros: str = "",
    ) -> None:
        self.task, self.solution = Task(assume, prove, without, macros), solution

    def check(self, text: str) -> Checked:
        """Raises `Unreadable` if the text is past a limit."""
        with _without_collections():
            walk = Walk(self.task, text, self._measure.yardstick)
            try:
                return CHECKING.run(MOST_WORK, _checked, walk)
            except Exhausted:
                return broken_off(walk)

    @property
    def solution_has_passed(self) -> bool:
        """Whether measuring it showed it to be correct. If not, only `check` can tell."""
        with _without_collections():
            return self._measure.has_passed

    @cached_property
    def _measure(self) -> _Measure:
        try:
            return CHECKING.run(MOST_WORK, _measured, self.task, self.solution)
        except Exhausted:  # `grader check` says so, when it finds that the solution is not correct
            return _Measure(Yardstick(self.task.pieces), has_passed=False)


class _Measure(NamedTuple):
    yardstick: Yardstick
    has_passed: bool


def _checked(walk: Walk) -> Checked:
    go_through(walk)
    return concluded(walk)


def _measured(task: Task, solution: str) -> _Measure:
    """No step may do all that the author's proof does. What that takes for granted, all may."""
    easy = _easy_pieces(task)
    idle = easy & task.side_conditions
    at_first = aims = {k: v for k, v in task.pieces.items() if k not in idle} or task.pieces
    found = CHECKING.run(MOST_WORK, _checked, walk := Walk(task, solution, Yardstick(aims)))
    sound = [each.finding for each in walk.judged if each.finding.status.is_sound]
    if argued := {key for each in sound for key in each.restates}:
        aims = {k: v for k, v in aims.items() if k in argued or k not in easy}
    used = [majors(each.proof) for each in sound if each.proof]
    yardstick = Yardstick(aims, _most_major_facts(used), max(substantial_steps(walk), 1))
    return _Measure(yardstick, has_passed=bool(found.theorem) and aims == at_first)


def _most_major_facts(used: list[list[Source]]) -> int:
    in_all = len({each for step in used for each in step})
    return max(in_all - 1 if in_all > 1 else _MOST_MAJOR_FACTS, 0, *map(len, used))


def _easy_pieces(task: Task) -> set[str]:
    survey = _Survey(task.lemmas, QUICK, Work(_WORK_FOR_A_SURVEY), Only(), sketch=task.sketch)
    survey.prove(task.frame().known, task.goal)
    return survey.easy


@dataclass(frozen=True)
class _Survey(Prover):
    """Finds the pieces of a goal that need no major fact."""

    sketch: Sketcher = field(kw_only=True)
    easy: set[str] = field(default_factory=set)

    def outright(self, known: Knowledge, goal: Term) -> Theorem:
        if proof := super().outright(known, goal):
            self.easy.add(self.sketch(goal))
        return proof or admitted(known.context, goal)
