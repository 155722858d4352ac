"""Sentences that claim something."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from grader.notation.tree import Name
from grader.proofs.judging import Finding
from grader.proofs.kernel.terms import SCALAR, Term, make
from grader.proofs.language.families import name_of
from grader.proofs.language.interpreting import statement
from grader.proofs.language.names import IllFormed, Undeclared
from grader.proofs.language.showing import shown, shown_move
from grader.proofs.language.syntax import Act, Formula, Joined, Move, Noun, Quantified, nodes_in
from grader.proofs.moves import inducting
from grader.proofs.moves.links import Claim, claims_in
from grader.proofs.moves.walk import Walk
from grader.proofs.search.effort import QUICK
from grader.proofs.steps import Status, Step


def claim(walk: Walk) -> None:
    formula = walk.move.formula
    inducting.notice(walk, formula)
    for each in claims_in(formula, walk.line):
        with walk.step_for(shown(each.formula), each.line):
            (_join_ends if each.links else _establish)(walk, each)
    while isinstance(formula, Quantified):  # the next sentence may go on about the same objects
        move = Move(Act.INTRODUCE, formula.body, formula.noun)
        walk.remembered |= dict.fromkeys(map(name_of, formula.noun.subjects), move)
        formula = formula.body
    if isinstance(formula, Joined) and formula.word == "implies":
        walk.premise = formula.parts[0]


def _establish(walk: Walk, claim: Claim) -> None:
    formula, term = _with_free_indices(walk, claim.formula)
    found = walk.judge.judged(term)
    if found.refutation or found.status is Status.UNPROVED:
        formula, term, found = _under_a_premise(walk, formula) or (formula, term, found)
    step = walk.note(shown(formula), found, claim.line, claim.is_turned)
    if found.status is not Status.ILL_FORMED:
        walk.record(step, term, found)


def _under_a_premise(walk: Walk, formula: Formula) -> tuple[Formula, Term, Finding] | None:
    """People go on under the last `if`, or under the goal's own, without saying so."""
    for premise in filter(None, [walk.premise, walk.task.premise]):
        with suppress(IllFormed):
            weaker = Joined("implies", [premise, formula])
            term = statement(weaker, walk.scopes.meaning)
            walk.judge.renew_work()
            if not (found := walk.judge.judged(term)).refutation:
                return weaker, term, found
    return None


def _with_free_indices(walk: Walk, formula: Formula) -> tuple[Formula, Term]:
    """An index that was never introduced runs over its family, if the claim can hold so."""
    try:
        return formula, walk.statement(formula)
    except Undeclared as missing:
        if not walk.scopes.meaning.span_of(missing.name, nodes_in(formula)):
            raise
        general = Quantified("forall", Noun([Name(missing.name)]), formula)
        result = _with_free_indices(walk, general)
        if walk.judge.judged(result[1]).refutation:
            raise
        return result


def _join_ends(walk: Walk, claim: Claim) -> None:
    links = walk.judged[-claim.links :]
    if [each.step for each in links] == walk.steps[-claim.links :]:
        term = _with_free_indices(walk, claim.formula)[1]
        if found := walk.judge.from_links(term, [(each.finding, each.source) for each in links]):
            walk.record(Step(claim.line, "", [], found.status), term, found)


def mention(walk: Walk) -> None:
    formula, term = _with_free_indices(walk, walk.move.formula)
    is_shown = walk.judge.prover(QUICK).prove(walk.scopes.top.known, term)
    walk.unsettled = None if is_shown else formula
    if is_shown:
        claim(walk)


def follow(walk: Walk) -> None:
    if walk.unsettled:
        conditional = Joined("implies", [walk.unsettled, walk.move.formula])
        walk.move = replace(walk.move, formula=conditional)
    claim(walk)


def divide(walk: Walk) -> None:
    """A true conclusion does not excuse dividing by what may be 0."""
    with suppress(IllFormed):  # the words are only a hint
        divisor = walk.statement(walk.move.formula).args[0]
        if divisor.shape == SCALAR and (fault := walk.judge.undefined(make("reciprocal", divisor))):
            walk.note(shown_move(walk.move), fault)
