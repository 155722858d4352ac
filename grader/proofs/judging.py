"""One claim against all that precedes it: is it defined, is it true, and is the step small?"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from grader.proofs.arguing import Arguer, Only, Policy, own_work
from grader.proofs.kernel.statements import FALSE, unfolded
from grader.proofs.kernel.terms import RELATIONS, Sort, Term
from grader.proofs.kernel.theorems import Theorem, citing
from grader.proofs.language.definedness import conditions
from grader.proofs.models.finding import FEW, MANY, Refutation, refutation
from grader.proofs.scopes import Kind, Scopes
from grader.proofs.search.effort import AS_STATED, DEEP, QUICK, Effort, Work
from grader.proofs.search.knowledge import Knowledge
from grader.proofs.search.occurrences import bindings
from grader.proofs.search.prover import Prover
from grader.proofs.search.sources import WHAT_IS_DEFINED, Source, Weight, majors
from grader.proofs.sketches import pieces
from grader.proofs.steps import Status
from grader.proofs.task import Task, Yardstick

_WORK_FOR_A_STEP = 3_000
_WORK_AFTER_A_FAULT = 600  # the verdict is settled by then


@dataclass
class Finding:
    status: Status
    depth: int  # of the frame in which it holds
    proof: Theorem | None = None
    note: str = ""
    refutation: Refutation | None = None
    restates: list[str] = field(default_factory=list)  # the pieces of the goal that it states
    is_supposed: bool = False  # whether it only repeats the open supposition


class Judge:
    def __init__(self, task: Task, scopes: Scopes, yardstick: Yardstick) -> None:
        self.task, self.scopes, self.yardstick = task, scopes, yardstick
        self.aims = dict(yardstick.aims)
        self.work = Work(_WORK_FOR_A_STEP)
        self.has_found_a_fault = False

    def prover(self, effort: Effort) -> Prover:
        return Prover(self.task.lemmas, effort, self.work)

    def arguer(self, effort: Effort, spare: int = 1, must_be_stated: bool = False) -> Arguer:
        policy = Policy(self.task.sketch, self.aims, spare, must_be_stated)
        return Arguer(self.task.lemmas, effort, self.work, policy=policy)

    def aim_at(self, statement: Term) -> None:
        self.aims |= self.task.sketch.aims(statement)

    def aims_in(self, statement: Term) -> list[str]:
        """The pieces of the goal that it states, perhaps of all objects in place of the given."""
        for piece in pieces(statement):
            general = piece.free - statement.free
            for goal in pieces(self.task.goal) if general else ():
                terms = self.aims.get(self.task.sketch(goal))
                if terms is not None and bindings(piece, goal, general, {}) is not None:
                    self.aims.setdefault(self.task.sketch(piece), terms)
        return [key for key in map(self.task.sketch, pieces(statement)) if key in self.aims]

    def renew_work(self) -> None:
        self.work = Work(_WORK_AFTER_A_FAULT if self.has_found_a_fault else _WORK_FOR_A_STEP)

    def is_plain(self, statement: Term, known: Knowledge | None = None) -> Theorem | None:
        """A proof from facts as they stand, with no calculation."""
        return self.prover(AS_STATED).prove(known or self.scopes.top.known, statement)

    def undefined(self, term: Term) -> Finding | None:
        """What is shown to be defined is then known."""
        depth = len(self.scopes.frames) - 1
        for condition in conditions(term):
            if not condition.is_within(self.scopes.top.known.algebra.bounds):
                found = self.decided(condition.statement, [depth])
                if found.proof is None or found.refutation:
                    status = Status.ILL_FORMED if found.refutation else Status.UNPROVED
                    refuted = found.refutation and replace(found.refutation, claim=FALSE)
                    return Finding(status, depth, note=condition.fault, refutation=refuted)
                if all(each.sort is Sort.INTEGER for each in condition.variables):
                    self.scopes.learn(depth, citing(found.proof, WHAT_IS_DEFINED))
        top = self.scopes.top
        top.known = self.prover(QUICK).with_closed_forms(top.known, term)
        return None

    def judged(self, statement: Term) -> Finding:
        if fault := self.undefined(statement):
            return fault
        depths, restates = self._depths(statement), self.aims_in(statement)
        if restates and (proof := self._as_supposed(statement)):
            return Finding(Status.PROVED, len(self.scopes.frames) - 1, proof, is_supposed=True)
        for depth in depths if restates else ():
            if proof := self.arguer(self._quick(depth)).prove(
                self.scopes.known_at(depth), statement
            ):
                return Finding(Status.PROVED, depth, proof, restates=restates)
        found = self.decided(statement, depths)
        if restates and not found.refutation:
            return replace(self._argued(statement, depths, found), restates=restates)
        return self._within_size(statement, found)

    def _as_supposed(self, statement: Term) -> Theorem | None:
        """In an equivalence, what one direction is to show is what the other starts from."""
        frame, sketch = self.scopes.top, self.task.sketch
        supposed = {sketch(each) for each in pieces(frame.context.supposed)}
        is_supposed = (
            frame.kind is not Kind.EXERCISE and not frame.is_done and sketch(statement) in supposed
        )
        return (
            self.is_plain(statement, frame.known_at_first)
            if is_supposed and unfolded(statement).op in RELATIONS
            else None
        )

    def from_links(
        self, statement: Term, links: Sequence[tuple[Finding, Source]]
    ) -> Finding | None:
        """A chain's two ends, unless one of its links is the bare goal."""
        sources, restates = {source for _, source in links}, self.aims_in(statement)
        depth = max(*self._depths(statement)[:1], *(found.depth for found, _ in links))
        if depth >= len(self.scopes.frames) or any(
            x.status is Status.TOO_LARGE and x.restates for x, _ in links
        ):
            return None
        prover = replace(
            self.prover(QUICK), allows=lambda x: x in sources or x.weight is Weight.ROUTINE
        )
        known = self.scopes.known_at(depth)
        if doubted := self.scopes.doubted_at(depth):
            known = known.adding(doubted)
        proof = replace(prover, lemmas=()).prove(known, statement) or replace(
            prover, effort=replace(QUICK, nesting=3)
        ).prove(known, statement)
        if proof is None:
            return None
        proof = citing(proof, *proof.cites, *sources)
        return Finding(Status.PROVED, depth, proof, restates=restates) if own_work(proof) else None

    def _depths(self, statement: Term) -> list[int]:
        """Where to try it: outside the frames that it may generalize or discharge, then inside."""
        frames, inner = self.scopes.frames, self.scopes.live(statement.free)
        inner = max(inner, self.scopes.innermost(Kind.CASE) or 0)
        form = unfolded(statement)
        is_compound = form.op not in RELATIONS or form.args[0].sort is Sort.SPACE
        outer = inner
        while (
            outer
            and statement is not FALSE
            and statement.free.isdisjoint(frames[outer].context.symbols)
        ):
            is_exhaustive = frames[outer].kind is Kind.CASE and not frames[outer - 1].cases
            if frames[outer].kind is Kind.INDUCTION or (
                frames[outer].kind.is_conditional and not (is_compound or is_exhaustive)
            ):
                break
            outer -= 1
        return list(dict.fromkeys([outer, inner]))

    def _quick(self, depth: int) -> Effort:
        has_cases = any(x.theorem.claim.op == "or" for x in self.scopes.frames[depth].known.facts)
        return replace(QUICK, cases=2) if has_cases else QUICK

    def decided(self, statement: Term, depths: Sequence[int]) -> Finding:
        """The cheap ways first. What follows only from a doubted step is proved, with its gaps."""
        inner, known = depths[-1], {depth: self.scopes.known_at(depth) for depth in depths}
        models = self.scopes.frames[inner].models
        for is_deep, count in ((False, FEW), (True, MANY)):
            for depth in depths:
                if is_deep and depth != inner and self.scopes.frames[inner].kind is Kind.CASE:
                    continue
                if proof := self.prover(DEEP if is_deep else self._quick(depth)).prove(
                    known[depth], statement
                ):
                    return Finding(Status.PROVED, depth, proof)
            if refuted := refutation(models, statement, FEW if self.has_found_a_fault else count):
                self.renew_work()
                return Finding(
                    Status.REFUTED,
                    inner,
                    self._from_doubts(statement, inner, QUICK),
                    refutation=refuted,
                )
        self.renew_work()
        proof = self._from_doubts(statement, inner, QUICK) or self._from_doubts(
            statement, inner, DEEP
        )
        return Finding(Status.PROVED if proof else Status.UNPROVED, inner, proof)

    def _from_doubts(self, statement: Term, depth: int, effort: Effort) -> Theorem | None:
        if not (doubted := self.scopes.doubted_at(depth)):
            return None
        return self.prover(effort).prove(self.scopes.known_at(depth).adding(doubted), statement)

    def _argued(self, statement: Term, depths: Sequence[int], found: Finding) -> Finding:
        for depth in depths[-1:] if self.scopes.frames[depths[-1]].kind is Kind.CASE else depths:
            self.renew_work()
            known, doubted = self.scopes.known_at(depth), self.scopes.doubted_at(depth)
            for each in [known, known.adding(doubted)] if doubted else [known]:
                has_work = any(own_work(fact.theorem) for fact in each.facts)
                if has_work and (proof := self.arguer(DEEP).prove(each, statement)):
                    return Finding(Status.PROVED, depth, proof)
        routine = replace(self.prover(DEEP), allows=Only()).prove(
            self.scopes.known_at(found.depth), statement
        )
        found = replace(found, proof=routine or found.proof)
        note = "this is what was to be shown, and the lines above do not yet add up to it"
        return Finding(Status.TOO_LARGE, found.depth, found.proof, note)

    def _within_size(self, statement: Term, found: Finding) -> Finding:
        limit = self.yardstick.most_major_facts
        if (
            found.status is not Status.PROVED
            or not found.proof
            or len(used := majors(found.proof)) <= limit
        ):
            return found
        known = self.scopes.known_at(found.depth)
        for allowed in (frozenset[Source](), *(frozenset(used) - {each} for each in used)):
            proof = replace(self.prover(DEEP), allows=Only(allowed)).prove(known, statement)
            if proof and len(majors(proof)) <= limit:
                return replace(found, proof=proof)
        return replace(
            found, status=Status.TOO_LARGE, note="this does the whole argument in one step"
        )
