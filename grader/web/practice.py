"""Jobs for a practice problem: its page, and each thing that the page asks for."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from secrets import randbelow

from starlette.responses import RedirectResponse, Response

from grader.course.copies import data_for_students
from grader.exercises.documents import Document
from grader.exercises.errors import ProblemError
from grader.exercises.loading import problem_from
from grader.exercises.problem import Problem
from grader.exercises.proof_parts import ProofPart
from grader.reports.feedback import Tutor
from grader.reports.pages import page
from grader.reports.questions import TypesetPart, TypesetProblem
from grader.web.showing import attachment, reading_of, refuse_if_outdated, worksheet
from grader.web.visits import Refusal, Source, Visit

_FRESH_SEEDS, _DRAWS_TRIED = 10**6, 20


def show(visit: Visit) -> str | Response:
    """A random problem without a seed is given one, so that the address says which variant."""
    problem = _problem(visit.source)
    if problem.is_random and not visit.query.get("seed"):
        return RedirectResponse(visit.link(seed=_fresh_seed(problem)), 303)
    return worksheet("web/practice.html", visit, [_variant(visit)])


def read(visit: Visit) -> str:
    """While a student types. The lines of a proof are marked, and other answers only read."""
    variant = _variant(visit)
    part = _part(variant, visit.parts[0]).source
    text = visit.form.get(part.name, "")
    if isinstance(part, ProofPart):
        return page("web/steps.html", result=part.mark(text))
    return reading_of(part, text, variant.source, blind=False)


def check(visit: Visit) -> str:
    """Marks all the answers, as a later one may follow from them, and explains those asked for."""
    variant = _variant(visit)
    results = variant.source.grade(visit.form).parts
    tutor = Tutor(variant.parts, {x.label: results[x.source.name] for x in variant.parts})
    explained = {name: tutor.explain(_part(variant, name)) for name in visit.parts}
    return page("web/checked.html", parts=explained)


def solution(visit: Visit) -> str:
    return str(_part(_variant(visit), visit.parts[0]).worked_solution)


def data(visit: Visit) -> Response:
    name = visit.query.get("file", "")
    return attachment(name, data_for_students(_variant(visit).source).get(name))


def _fresh_seed(problem: Problem) -> str:
    seeds = [str(randbelow(_FRESH_SEEDS)) for _ in range(_DRAWS_TRIED)]
    for seed in seeds:
        with suppress(ProblemError):  # this draw has no key
            problem.variant(seed)
            return seed
    return seeds[0]


def _part(variant: TypesetProblem, name: str) -> TypesetPart:
    for part in variant.parts:
        if part.source.name == name:
            return part
    raise Refusal(404, "The problem has no such part. Load the page again.")


def _variant(visit: Visit) -> TypesetProblem:
    variant = _typeset(visit.source, visit.query.get("seed", "0"))
    refuse_if_outdated(visit, [variant])
    return variant


@lru_cache(maxsize=512)
def _typeset(source: Source, seed: str) -> TypesetProblem:
    return TypesetProblem(_problem(source).variant(seed))


@lru_cache(maxsize=128)
def _problem(source: Source) -> Problem:
    return problem_from(Document(Path(source.path)), any_draw=True)
