"""What a person needs to mark an answer, each item under a heading."""

from collections.abc import Iterator
from contextlib import suppress

from grader.authoring.plain_latex import readable
from grader.course.grading.review import Matter
from grader.exact.errors import Undecided, Undefined
from grader.exercises.parts import Part, Question
from grader.exercises.problem import Problem
from grader.exercises.proof_parts import FlawPart, TheoremPart
from grader.keys.messages import Message
from grader.notation.errors import TooLarge
from grader.notation.typeset import to_text

Item = tuple[str, str]


def particulars(matter: Matter) -> Iterator[Item]:
    work, case = matter.work, matter.case
    if work.has_own_numbers:
        yield from _question(work.problem, matter.part)
    yield "Rubric", readable(matter.part.rubric)
    yield "Earlier", "\n".join(f"{k}: {text}" for k, text in case.after.items())
    yield "Answer", matter.stored.parts[case.part].answer or "(none was found)"
    yield "Cause", matter.cause
    yield "Files", "\n".join(map(str, work.submission.sources))
    yield "Report", matter.stored.report
    if case.student and case.answer and work.has_own_numbers:
        yield "Note", "Type = alone, to have it marked as it stands."
    elif followers := ", ".join(matter.followers):
        yield "Note", f"Type = and the answer, to have {followers} marked against it."


def _question(problem: Problem, part: Question) -> Iterator[Item]:
    scope, file = problem.scope, problem.scope.file.parts[part.name]
    lines = [file.ask, *(f"({label}) {text}" for label, text in file.choices.items())]
    yield "Problem", readable(scope.typed(scope.file.text, ()))
    yield "Question", "\n".join(readable(scope.typed(line, ())) for line in lines)
    if isinstance(part, TheoremPart):
        yield from _theorem(part)
    elif isinstance(part, Part):
        with suppress(Undecided, Undefined, TooLarge):
            yield "Right", _one_right_answer(part)


def _theorem(part: TheoremPart) -> Iterator[Item]:
    statement = part.statement
    yield "Given", str(Message.of(statement.assume))
    yield "Claim" if isinstance(part, FlawPart) else "Prove", str(Message.of(statement.prove))
    if isinstance(part, FlawPart):
        yield "Proof", "\n".join(f"{k}. {Message.of(x)}" for k, x in statement.proof.items())
        yield "Right", part.answer


def _one_right_answer(part: Part) -> str:
    earlier = ", ".join(f"{x.name} = {to_text(x.key.shown())}" for x in part.uses.values())
    return to_text(part.key.shown()) + f", if {earlier}" * bool(earlier)
