"""Valid steps, with all that was known when they were made, and small changes to them."""

from dataclasses import dataclass, replace
from itertools import product
from unittest.mock import patch

from grader.proofs.kernel.statements import TRUE, both, minus, times
from grader.proofs.kernel.terms import (
    BINDERS,
    MINUS_ONE,
    ONE,
    OUTCOMES,
    RELATIONS,
    SCALAR,
    Sort,
    Symbol,
    Term,
    make,
)
from grader.proofs.kernel.theorems import Context
from grader.proofs.language.operations import is_zero
from grader.proofs.models.finding import Models
from grader.proofs.moves.reading import go_through
from grader.proofs.moves.walk import Walk
from grader.proofs.recording import record
from grader.proofs.search.knowledge import Knowledge
from grader.proofs.steps import Status
from grader.proofs.task import Task, Yardstick

OPPOSITES = {"and": "or", "or": "and", "forall": "exists", "exists": "forall"}
OPPOSITES |= {"inverse": "transpose", "trace": "det", "root": "norm"}


@dataclass(frozen=True)
class Step:
    task: Task
    known: Knowledge
    models: Models
    statement: Term
    where: str


def steps_of(task, proof, title):
    """Those that are proved, each in the scope in which it holds."""
    steps = []

    def recording(judge, statement, found, line, *rest, **options):
        if found.status is Status.PROVED and found.proof and not found.proof.has_gaps:
            known, frame = judge.scopes.known_at(found.depth), judge.scopes.frames[found.depth]
            steps.append(Step(task, known, frame.models, statement, f"{title}, line {line}"))
        return record(judge, statement, found, line, *rest, **options)

    with patch("grader.proofs.moves.walk.record", recording):
        go_through(Walk(task, proof, Yardstick(task.pieces)))
    return steps


def with_another_claim(step):
    scope = [each for each in step.models.symbols if each is not OUTCOMES]
    return [replace(step, statement=each) for each in mutants(step.statement, scope)]


def other_hypotheses(step):
    """Each list of them with one dropped or changed."""
    said, scope = step.models.hypotheses, step.models.symbols[1:]
    return [
        [*said[:k], other, *said[k + 1 :]]
        for k, each in enumerate(said)
        for other in [TRUE, *mutants(each, [x for x in scope if x in each.free])]
    ]


def under(hypotheses, step):
    """The step from these alone, since the lines above it may hold no longer."""
    symbols = step.models.symbols
    context = Context(step.task.context.outer, symbols[1:], both(*hypotheses))
    known = Knowledge.of(context.outer).entering(context)
    return replace(step, known=known, models=Models(None, symbols, hypotheses))


def mutants(term, scope):
    """Every term of its kind that is one change away."""
    found = [each for each in _changed(term, scope) if _kind(each) == _kind(term)]
    is_binder = term.op in BINDERS
    for place, part in enumerate(() if is_zero(term) else term.args):
        if place or not (is_binder or term.op in ("identity", "axis")):  # no variable, no size
            is_inside = is_binder and place == len(term.args) - 1
            for other in mutants(part, [*scope, term.variable] if is_inside else scope):
                args = (*term.args[:place], other, *term.args[place + 1 :])
                found.append(make(term.op, *args, data=term.data))
    return [each for each in dict.fromkeys(found) if each is not term]


def _kind(term):
    return term.sort, term.shape, isinstance(term, Symbol) and bool(term.span)


def _changed(term, scope):
    if isinstance(term, Symbol):
        yield from scope
        if term.span:
            return
    if term.op not in BINDERS:
        yield from term.args  # a factor, a term, a premise or an operation is dropped
    if term.op in OPPOSITES:
        yield make(OPPOSITES[term.op], *term.args)
    if term.op == "implies" or (term.op == "times" and _are_square(term.args)):
        yield make(term.op, *term.args[::-1])
    if term.op in RELATIONS:
        yield from (make(sign, *term.args) for sign in ("=", "!="))
        orders = product(("<", "<="), (term.args, term.args[::-1]))
        yield from (make(sign, *sides) for sign, sides in orders if sides[0].shape == SCALAR)
    elif term.sort is Sort.INTEGER:
        yield from (make("plus", term, ONE), minus(term, ONE))
    elif term.sort is Sort.SPACE:
        yield make("complement", term)
    elif term.sort is Sort.REAL:
        yield times(MINUS_ONE, term)
        if _are_square([term]):
            yield make("transpose", term)


def _are_square(terms):
    return all(each.shape.rows and each.shape.rows is each.shape.columns for each in terms)
