"""Whether a theorem is fit to be set: its hypotheses can be met, and it has a meaning and holds."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from grader.proofs.kernel.indices import Bounds, constraints_among
from grader.proofs.kernel.statements import FALSE, conjuncts
from grader.proofs.kernel.terms import OUTCOMES, Term
from grader.proofs.language.definedness import conditions
from grader.proofs.language.showing import as_text, shown
from grader.proofs.models.finding import MANY, Models, Refutation, refutation
from grader.proofs.steps import Counterexample
from grader.proofs.task import Task


class Objection(NamedTuple):
    key: str  # assume or prove
    cause: str
    fix: str


def objection_to(task: Task, *, must_be_true: bool) -> Objection | None:
    """The first, since the others would follow from it."""
    return next(_objections(task, must_be_true), None)


def _objections(task: Task, must_be_true: bool) -> Iterator[Objection]:
    for name, term, models in _given(task):
        yield from _undefined("assume", f"‘{name}’", term, models)
    if next(task.models.among(MANY), None) is None:
        fix = "See that they agree. If they do, state them more plainly, or no step can be refuted."
        yield Objection("assume", "no exact instance was found that meets the hypotheses", fix)
    yield from _undefined("prove", "the goal", task.goal, task.models)
    if must_be_true and (found := refutation(task.models, task.goal, MANY)):
        fix = f"{Counterexample.of(Refutation(found.model, FALSE))} Mend it, or assume more."
        yield Objection("prove", "the goal is false", fix)


def _given(task: Task) -> Iterator[tuple[str, Term, Models]]:
    """Each hypothesis and definition, with the models of what it may take for granted."""
    setting, before = task.setting, list[Term]()
    symbols = [OUTCOMES, *setting.symbols]
    for hypothesis, formula in setting.hypotheses:
        yield as_text(shown(formula)), hypothesis, Models(None, symbols, [*before])
        before += conjuncts(hypothesis)
    for name, entry in setting.names.items():
        if entry.term.op == "named":
            yield name, entry.term.args[0], task.models


def _undefined(key: str, what: str, term: Term, models: Models) -> Iterator[Objection]:
    bounds = Bounds(constraints_among(models.hypotheses))
    for condition in (each for each in conditions(term) if not each.is_within(bounds)):
        if found := refutation(models, condition.statement, MANY):
            fix = f"{Counterexample.of(Refutation(found.model, FALSE))} Mend it, or assume more."
            yield Objection(key, f"{what} has no meaning, as {condition.fault}", fix)
