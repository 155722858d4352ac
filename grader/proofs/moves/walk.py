"""A proof in progress: its scopes, the steps so far, and the sentence at hand."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from typing import TypeVar

from grader.meter import CHECKING
from grader.notation.errors import Unreadable
from grader.proofs.arguing import Claimed, Only
from grader.proofs.judging import Finding, Judge
from grader.proofs.kernel.statements import TRUE, there_is
from grader.proofs.kernel.terms import Symbol, Term
from grader.proofs.kernel.theorems import Theorem
from grader.proofs.language.declaring import Declaration
from grader.proofs.language.defining import defined
from grader.proofs.language.families import name_of
from grader.proofs.language.interpreting import declared, statement
from grader.proofs.language.names import IllFormed, Undeclared
from grader.proofs.language.showing import Pieces, shown_move
from grader.proofs.language.syntax import NOTHING, Act, Formula, Move, Noun
from grader.proofs.recording import record
from grader.proofs.scopes import Kind, Scopes
from grader.proofs.search.effort import DEEP, JOINING, QUICK, Work
from grader.proofs.search.knowledge import Knowledge
from grader.proofs.search.sources import Source
from grader.proofs.steps import Counterexample, Status, Step
from grader.proofs.task import Task, Yardstick

_WORK_FOR_ANY_STEP = 1_000
_WORK_FOR_EXISTENCE = 1_000
_T = TypeVar("_T")


@dataclass
class Judged:
    """A step that claims something. The two ends of a chain make one that has no text."""

    step: Step
    finding: Finding
    source: Claimed


@dataclass
class Induction:
    """`claim` is to hold for each value of the `variable` within the `bounds`."""

    variable: Symbol
    bounds: Term
    claim: Term
    first: Term
    depth: int  # of the frame that the base case and the step open in
    bases: tuple[Term, ...] = ()
    has_a_step: bool = False
    range: Noun | None = None  # of the step, as it was said
    step_bounds: Term = TRUE
    at: Term | None = None  # the value for which the open frame is to show the claim
    shown: tuple[Theorem, ...] = ()


class Walk:
    def __init__(self, task: Task, text: str, yardstick: Yardstick) -> None:
        self.task, self.text, self.scopes = task, text, Scopes(task.frame())
        self.judge = Judge(task, self.scopes, yardstick)
        self.steps: list[Step] = []
        self.judged: list[Judged] = []
        self.line, self.said, self.move = 0, "", Move(Act.SIGNPOST)
        self.remembered = dict(task.variables)  # for a name, the move that brings it in again
        self.premise: Formula | None = None  # of the last claim, which the next may go on under
        self.unsettled: Formula | None = None  # the P of `P ⇒ Q`, if it was not shown
        self.induction: Induction | None = None
        self.by_induction: Theorem | None = None  # what the last one has shown
        self.halves_done: list[int] = []  # how many claims had been judged, as each was shown
        self.doubts: list[str] = []  # what may keep a sound argument from reaching the goal

    @contextmanager
    def step_for(self, reading: Pieces, line: int = 0) -> Iterator[None]:
        """What cannot be read in the block, or has no meaning, becomes a step that says so."""
        CHECKING.charge(_WORK_FOR_ANY_STEP + 20 * len(self.steps))
        self.judge.renew_work()
        try:
            yield
        except Unreadable as error:
            self.add(reading, Status.UNREADABLE, line).note = error.cause
            self.scopes.top.has_unread_text = True
        except IllFormed as error:
            self.add(reading, Status.ILL_FORMED, line).note = str(error)

    def add(self, reading: Pieces, status: Status, line: int = 0) -> Step:
        is_in_doubt = self.move.is_tentative or any(x.has_unread_text for x in self.scopes.frames)
        text = self.text.split("\n")[line - 1] if line and "\n" in self.said else self.said
        step = Step(line or self.line, " ".join(text.split()), reading, status)
        step.is_in_doubt = is_in_doubt and status.is_a_fault
        self.judge.has_found_a_fault |= status.is_a_fault and not is_in_doubt
        self.steps.append(step)
        return step

    def note(self, reading: Pieces, found: Finding, line: int = 0, is_turned: bool = False) -> Step:
        step = self.add(reading, found.status, line)
        step.note, step.facts = found.note, self.task.facts_used(found.proof)
        if found.refutation:
            step.counterexample = Counterexample.of(found.refutation, is_turned=is_turned)
        return step

    def record(self, step: Step, claim: Term, found: Finding) -> None:
        self.judged.append(Judged(step, found, record(self.judge, claim, found, step.line)))

    def from_last_steps(
        self, known: Knowledge, goal: Term, shown: Sequence[Theorem] = ()
    ) -> Theorem | None:
        """A short cut to a goal, from what was `shown`, or from the steps that end arguments."""
        ends = (x.source for x in self.judged if x.finding.restates or x is self.judged[-1])
        last = {x for each in shown for x in each.cites} if shown else set(ends)

        def allows(source: Source) -> bool:
            return source in last if isinstance(source, Claimed) else Only()(source)

        self.judge.renew_work()
        arguer = self.judge.arguer(replace(QUICK, nesting=3), spare=0, must_be_stated=True)
        return replace(arguer, allows=allows).prove(known, goal)

    def joined_up(
        self, known: Knowledge, goal: Term, shown: Sequence[Theorem], *, must_be_stated: bool
    ) -> Theorem | None:
        """A goal from the student's steps and no major fact besides, by the cheap ways first."""
        proof = self.from_last_steps(known, goal, shown)
        for effort in (JOINING,) if must_be_stated else (JOINING, DEEP):
            self.judge.renew_work()
            arguer = self.judge.arguer(effort, spare=0, must_be_stated=must_be_stated)
            proof = proof or arguer.prove(known, goal)
        return proof

    def assume(self, term: Term = TRUE) -> None:
        """The move claims nothing, but the term must have a meaning."""
        fault = self.judge.undefined(term)
        self.note(shown_move(self.move), fault or Finding(Status.ASSUMED, 0))

    def reading(self, read: Callable[[], _T], tried: Collection[str] = ()) -> _T:
        """A goal's variable needs no introduction, nor one whose scope has only been closed."""
        try:
            return read()
        except Undeclared as missing:
            if missing.name in tried or (move := self.remembered.pop(missing.name, None)) is None:
                raise
            self.bring_in(move)
            self.scopes.top.is_tacit |= bool(move.noun)
            return self.reading(read, [*tried, missing.name])

    def statement(self, formula: Formula) -> Term:
        return self.reading(lambda: statement(formula, self.scopes.meaning))

    def declaration(self, noun: Noun, body: Formula = NOTHING) -> Declaration:
        size = self.scopes.meaning.only_dimension or self.task.size_of(name_of(noun.subjects[0]))
        return self.reading(lambda: declared(noun, self.scopes.meaning, body, size))

    def bring_in(self, move: Move) -> None:
        if move.noun:
            self.open_for(move, self.declaration(move.noun, move.formula))
        else:
            names = self.reading(lambda: defined(move.formula, self.scopes.meaning))
            self.scopes.top.names |= names
            self.remembered |= dict.fromkeys(names, move)

    def open_for(self, move: Move, new: Declaration) -> None:
        """`Let` may stand for a choice, so what does not name its objects holds if some exist."""
        frame = self.scopes.open(Kind.ARBITRARY, self.line, new.condition, new.symbols, new.names)
        known, claim = self.scopes.frames[-2].known, there_is(new.symbols, new.condition)
        prover = replace(self.judge.prover(DEEP), work=Work(_WORK_FOR_EXISTENCE))
        frame.existence = cache(lambda: prover.prove(known, claim))
        self.remembered |= dict.fromkeys(new.names, move)
