"""Whether a goal was argued for, or only stated. This is policy: it never makes a step sound."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from grader.proofs.kernel.calculation import by_bounds
from grader.proofs.kernel.terms import Term
from grader.proofs.kernel.theorems import Theorem
from grader.proofs.search.facts import Fact
from grader.proofs.search.instances import Terms, lemma_instances
from grader.proofs.search.knowledge import Knowledge
from grader.proofs.search.occurrences import occurrences
from grader.proofs.search.prover import Prover, anything
from grader.proofs.search.sources import Source, Weight, majors, sources_of
from grader.proofs.sketches import Sketcher, inclusions


@dataclass(eq=False)
class Claimed(Source):
    """A step of the student's."""

    sketches: Collection[str] = ()
    terms: Collection[str] = ()
    is_a_copy: Callable[[], bool] = lambda: False  # of a hypothesis, or of itself
    is_from_a_supposition: bool = False

    @cached_property
    def is_own_work(self) -> bool:
        return not self.is_a_copy()


def own_work(theorem: Theorem) -> bool:
    """Whether it leans on a step that is more than a copy."""
    return any(each.is_own_work for each in sources_of(theorem)[::-1] if isinstance(each, Claimed))


def leans_on_a_supposition(theorem: Theorem) -> bool:
    stated = (each for each in sources_of(theorem) if each.weight is Weight.STATED)
    return any(not isinstance(each, Claimed) or each.is_from_a_supposition for each in stated)


@dataclass(frozen=True)
class Only:
    """Allows these major sources, and all the lesser ones."""

    majors: frozenset[Source] = frozenset()

    def __call__(self, source: Source) -> bool:
        return source.weight is not Weight.MAJOR or source in self.majors


@dataclass(frozen=True)
class Policy:
    sketch: Sketcher
    aims: Collection[str]  # the sketches of the goal's pieces
    spare: int  # how many major facts the step to one may use: 0 or 1
    must_be_stated: bool


@dataclass(frozen=True)
class Arguer(Prover):
    """A piece of the goal must lean on the student's own work, and on few major facts besides.

    Work that is pure algebra leaves no trace in a calculation, so it is enough that it is about
    the piece's longer side, or is all that a lemma needs to give the piece. Where it
    `must_be_stated`, it must be the piece itself.
    """

    policy: Policy = field(kw_only=True)

    def as_a_whole(self, known: Knowledge, goal: Term) -> Theorem | None:
        plain = Prover(self.lemmas, self.effort, self.work, next(self._allowances(known, goal)))
        proof = plain.as_a_whole(known, goal)
        return proof if proof and own_work(proof) else None

    def outright(self, known: Knowledge, goal: Term) -> Theorem | None:
        if self.policy.sketch(goal) not in self.policy.aims:
            return super().outright(known, goal)
        for allows in self._allowances(known, goal):
            proof = Prover(self.lemmas, self.effort, self.work, allows).outright(known, goal)
            if proof and self._is_argued(known, goal, proof):
                return proof
        return None

    def splits_indices(self, known: Knowledge) -> bool:
        """Only the student's own cases are joined up."""
        guarded = (fact for fact in known.facts if fact.theorem.premises)
        return self.effort.is_deep and any(own_work(fact.theorem) for fact in guarded)

    def _is_argued(self, known: Knowledge, goal: Term, proof: Theorem) -> bool:
        is_by_halves = any(each.name == "both-inclusions" for each in sources_of(proof))
        if not is_by_halves and (own_work(proof) or self._is_worked_on(known, goal, proof)):
            return True
        halves = inclusions(goal)
        return bool(halves) and all(self.prove(known, each) for each in halves)

    def _allowances(self, known: Knowledge, goal: Term) -> Iterator[Callable[[Source], bool]]:
        yield self.allows if self.allows is not anything else Only()
        if self.policy.spare and (proof := super().outright(known, goal)):
            yield from (Only(frozenset([each])) for each in majors(proof))

    def _grounds(self, known: Knowledge, goal: Term, proof: Theorem) -> Iterator[str]:
        """The sketch of each premise from which a lemma of the proof gives the goal."""
        stated = (each for fact in known.facts[::-1] for each in fact.occurrences)
        sketch, terms = self.policy.sketch, Terms([*occurrences(goal), *stated])
        for lemma in (each for each in self.lemmas if each.theorem.cites <= proof.cites):
            for fact in lemma_instances(known, lemma, terms):
                if len(fact.owed) == 1 and sketch(fact.theorem.claim) == sketch(goal):
                    yield sketch(fact.owed[0])

    def _is_worked_on(self, known: Knowledge, goal: Term, proof: Theorem) -> bool:
        enough, terms = {self.policy.sketch(goal)}, set[str]()
        if not self.policy.must_be_stated:
            enough.update(self._grounds(known, goal, proof))
            terms = self.policy.sketch.main_terms(goal)
        helper = Prover(self.lemmas, self.effort, self.work, next(self._allowances(known, goal)))

        def is_about(step: Source) -> bool:
            if not isinstance(step, Claimed):
                return False
            is_near = not (enough.isdisjoint(step.sketches) and terms.isdisjoint(step.terms))
            return is_near and step.is_own_work

        facts = (fact for fact in helper.relevant(known, goal) if any(map(is_about, fact.sources)))
        return any(_applies(fact, known) and helper.discharged(known, fact) for fact in facts)


def _applies(fact: Fact, known: Knowledge) -> bool:
    """Whether its bounds on the indices in scope hold here."""
    theorem = fact.theorem
    bounds = (
        x for x in theorem.premises if x not in fact.owed and x.free.isdisjoint(theorem.variables)
    )
    return all(by_bounds(known.context, known.algebra, each) for each in bounds)
