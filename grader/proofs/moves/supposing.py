"""Sentences that open a supposition or a case, and those that close one."""

from __future__ import annotations

from grader.notation.errors import Unreadable
from grader.proofs.arguing import own_work
from grader.proofs.kernel.logic import denying_supposition
from grader.proofs.kernel.statements import FALSE, TRUE, both, denied
from grader.proofs.kernel.terms import Term, make
from grader.proofs.kernel.theorems import citing
from grader.proofs.language.showing import shown_move
from grader.proofs.language.syntax import NOTHING, Joined
from grader.proofs.moves import inducting
from grader.proofs.moves.walk import Walk
from grader.proofs.scopes import Kind
from grader.proofs.search.effort import DEEP, QUICK
from grader.proofs.search.sources import Source, Weight, sources_of


def assume(walk: Walk) -> None:
    formula = inducting.as_hypothesis(walk, walk.move.formula)
    if formula == Joined("not", [NOTHING]):
        term = denied(walk.statement(walk.task.conclusion))
    else:
        term = walk.statement(formula)
    walk.assume(term)
    walk.premise = None
    if _replaces_the_last(walk, term) is Kind.CASE:
        _open_case(walk, term)
    elif (proof := walk.judge.is_plain(term)) and not all(x.is_lemma for x in sources_of(proof)):
        stated = citing(proof, Source(f"line {walk.line}", Weight.STATED))
        walk.scopes.learn(len(walk.scopes.frames) - 1, stated)  # it only recalls a hypothesis
    else:
        walk.scopes.open(Kind.SUPPOSITION, walk.line, term)


def _replaces_the_last(walk: Walk, term: Term) -> Kind | None:
    """`Now suppose` what the open supposition rules out, or has led to, starts afresh."""
    scopes, quick = walk.scopes, walk.judge.prover(QUICK)
    depth = scopes.innermost(Kind.SUPPOSITION, Kind.CASE)
    if not depth or scopes.frames[depth].is_done or walk.move.is_indirect:
        return None
    if not all(term.free.isdisjoint(frame.context.symbols) for frame in scopes.frames[depth:]):
        return None
    last = scopes.frames[depth]
    if quick.prove(last.known_at_first, denied(term)):
        scopes.close_from(depth)
        scopes.top.cases += [last.context.supposed] * (last.kind is not Kind.CASE)
        return Kind.CASE
    if (proof := quick.prove(scopes.top.known, term)) and own_work(proof):
        scopes.close_from(depth)
        return Kind.SUPPOSITION
    return None


def case(walk: Walk) -> None:
    if depth := walk.scopes.innermost(Kind.CASE):
        walk.scopes.close_from(depth)
    is_the_rest = walk.move.formula == NOTHING
    term = (
        both(*map(denied, _cases_so_far(walk)))
        if is_the_rest
        else walk.statement(walk.move.formula)
    )
    walk.assume(term)
    walk.premise = None
    _open_case(walk, term)


def _cases_so_far(walk: Walk) -> list[Term]:
    scopes = walk.scopes
    if not scopes.top.cases and walk.premise:
        earlier = walk.statement(walk.premise)
        scopes.top.cases.append(earlier)
    elif not scopes.top.cases and (depth := scopes.innermost(Kind.SUPPOSITION)):
        earlier = scopes.frames[depth].context.supposed
        scopes.close_from(depth)
        scopes.top.cases.append(earlier)
    if not scopes.top.cases:
        raise Unreadable("there is no case above for this to be the rest of")
    return scopes.top.cases


def _open_case(walk: Walk, term: Term) -> None:
    """Once the cases leave nothing out, that is a fact, and their list is emptied."""
    depth = walk.scopes.live(term.free)
    walk.scopes.close_from(depth + 1)
    frame = walk.scopes.top
    frame.cases.append(term)
    either = make("or", *frame.cases)
    if frame.cases[1:] and (proof := walk.judge.prover(DEEP).prove(frame.known, either)):
        walk.scopes.learn(depth, citing(proof, Source("the cases", Weight.STATED)))
        frame.cases = []
    walk.scopes.open(Kind.CASE, walk.line, term)


def end_cases(walk: Walk) -> None:
    walk.scopes.close_from(walk.scopes.innermost(Kind.CASE) or len(walk.scopes.frames))
    walk.premise = None


def turn_round(walk: Walk) -> None:
    """`Conversely` closes the suppositions, or else the last `Let` that has a condition."""
    floor = walk.scopes.innermost(Kind.INDUCTION) or 0
    inside = list(enumerate(walk.scopes.frames))[floor + 1 :]
    supposing = [k for k, frame in inside if frame.kind.is_conditional]
    taking = [k for k, x in inside if x.kind is Kind.ARBITRARY and x.context.supposed is not TRUE]
    walk.scopes.close_from((supposing or taking[-1:] or [len(walk.scopes.frames)])[0])
    walk.premise = None
    walk.assume()


def contradict(walk: Walk) -> None:
    scopes = walk.scopes
    if walk.premise and not scopes.innermost(Kind.SUPPOSITION):  # `If P then Q, a contradiction.`
        scopes.open(Kind.SUPPOSITION, walk.line, walk.statement(walk.premise))
    walk.premise = None
    depth = scopes.innermost(Kind.SUPPOSITION, Kind.CASE) or scopes.innermost(Kind.ARBITRARY)
    found = walk.judge.judged(FALSE)
    walk.record(walk.note(shown_move(walk.move), found), FALSE, found)
    if depth:
        frame = scopes.frames[depth]
        absurd = [x for x in (*frame.results, *scopes.carried_to(depth)) if x.proves(FALSE)]
        scopes.close_from(depth)
        scopes.learn(depth - 1, *(denying_supposition(x, frame.context) for x in absurd[-1:]))
