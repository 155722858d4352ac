"""Answers that a spreadsheet held as numbers. It keeps the value, and not what was typed."""

from collections.abc import Iterator
from decimal import Decimal

from grader.course.intake.submissions import Submission
from grader.exercises.parts import Part
from grader.exercises.problem import Problem
from grader.reports.records import Fault

_FULL_PRECISION = 14  # digits, which are those of a fraction or a formula


def withhold_doubtful_numbers(submission: Submission, problem: Problem) -> None:
    for label, cause in [*_doubts(submission, problem)]:
        submission.report(Fault(submission.sources[0], cause), [label])


def _doubts(submission: Submission, problem: Problem) -> Iterator[tuple[str, str]]:
    """The labels, each with the cause, where what was typed may have been worth more."""
    labels = {k: f"{problem.id}.{k}" for k, part in problem.parts.items() if isinstance(part, Part)}
    open_ = {name: label for name, label in labels.items() if label not in submission.withheld}
    if not (numbers := [name for name, label in open_.items() if label in submission.numbers]):
        return
    answers = {name: submission.answers.get(label, "") for name, label in open_.items()}
    results = problem.grade(answers).parts
    for name in numbers:
        text, result = answers[name], results[name]
        if result.score == result.max_score:
            continue
        changed = f"A spreadsheet holds the answer to ‘{labels[name]}’ as the number {text}"
        scores = ((x, problem.grade(answers | {name: x}).parts[name].score) for x in _typed(text))
        if len(Decimal(text).as_tuple().digits) >= _FULL_PRECISION:
            yield labels[name], f"{changed}, and may have made it from an exact one."
        elif better := next((each for each, score in scores if score > result.score), None):
            yield labels[name], f"{changed}, and may have made it from ‘{better}’."


def _typed(number: str) -> Iterator[str]:
    """What else comes out as this number, in some locale."""
    if "e" in number:
        return
    yield from (f"{number}{'' if '.' in number else '.'}{'0' * count}" for count in (1, 2, 3))
    yield f"{Decimal(number).scaleb(2):f}%"
    if "." in number:
        yield f"({number.replace('.', ',')})"
        yield f"({number.replace('.', ',').lstrip('-')})"  # as accountants write a loss
    elif number.startswith("-"):
        yield f"({number[1:]})"
