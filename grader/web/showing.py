"""What practice and homework both show."""

from collections.abc import Sequence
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


def worksheet(
    template: str, visit: Visit, problems: Sequence[TypesetProblem], **context: object
) -> str:
    """A page with a box for each answer."""
    has_proofs = any(part.is_a_proof for problem in problems for part in problem.parts)
    return page(
        template,
        visit=visit,
        problems=problems,
        edition=visit.source.edition if visit.is_author else None,
        forms=_sentence_forms() if has_proofs else (),
        data_of=data_for_students,
        is_marked=lambda part: isinstance(part, Part | TheoremPart),
        prose=prose,
        **context,
    )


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
