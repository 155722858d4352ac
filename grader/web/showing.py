"""What practice and homework both show."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from urllib.parse import quote

from starlette.responses import PlainTextResponse, Response

from grader.course.copies import data_for_students
from grader.exercises.parts import Part, Question
from grader.exercises.previewing import preview
from grader.exercises.problem import Problem
from grader.exercises.proof_parts import TheoremPart
from grader.reports.pages import page
from grader.reports.prose import prose
from grader.reports.questions import TypesetProblem
from grader.web.visits import Refusal, Visit

_OUTDATED = "The questions have changed. Load the page again; what you typed is kept."


def worksheet(
    template: str, visit: Visit, problems: Sequence[TypesetProblem], **context: object
) -> str:
    """A page with a box for each answer."""
    has_proofs = any(part.is_a_proof for problem in problems for part in problem.parts)
    return page(
        template,
        visit=visit,
        problems=problems,
        shown=_digest(*problems),
        edition=visit.source.edition if visit.is_author else None,
        forms=_sentence_forms() if has_proofs else (),
        data_of=data_for_students,
        is_marked=lambda part: isinstance(part, Part | TheoremPart),
        prose=prose,
        **context,
    )


def refuse_if_outdated(visit: Visit, problems: Sequence[TypesetProblem]) -> None:
    """Or a page left open through an edit would be marked on numbers that it does not show."""
    if "shown" in visit.query and visit.query["shown"] != _digest(*problems):
        raise Refusal(409, _OUTDATED)


@lru_cache(maxsize=512)
def _digest(*problems: TypesetProblem) -> str:
    """Of what a student is shown and no more, or it would be a way to test guesses at a key."""
    shown = [(each.text, data_for_students(each.source)) for each in problems]
    asked = [(part.label, part.question) for each in problems for part in each.parts]
    return sha256(repr((shown, asked)).encode()).hexdigest()[:12]


def _sentence_forms() -> Sequence[str]:
    from grader.proofs.language.forms import FORMS

    return FORMS


def reading_of(part: Question, text: str, problem: Problem, *, blind: bool) -> str:
    return page("web/reading.html", preview=preview(part, text, problem.vocabulary, blind=blind))


def attachment(name: str, text: str | None) -> Response:
    if text is None:
        raise Refusal(404, "There is no such file.")
    headers = {"content-disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
    return PlainTextResponse(text, headers=headers)
