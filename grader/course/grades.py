"""grades.csv for a spreadsheet and results.json for a program, written a student at a time."""

from __future__ import annotations

import csv
import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain, repeat
from typing import TYPE_CHECKING

from grader.course.outbox import GRADES, RESULTS, Outbox
from grader.exercises.assignment import Assignment
from grader.exercises.results import PartResult
from grader.keys.messages import Message
from grader.notation.typeset import to_text
from grader.reports.plain import marks, one_line
from grader.reports.records import Fault, Marked

if TYPE_CHECKING:
    from grader.proofs.steps import Step

FORMAT = 1

Recorder = Callable[[Marked], object]
_TOTALS = ("student", "total", "marks_so_far", "max_score", "pending")
_FORMULA_START = re.compile(r'(?:^|(?<=;))(?=[\s"]*[-=+@＝＋－＠])')


@contextmanager
def grades_csv(outbox: Outbox, assignment: Assignment) -> Iterator[Recorder]:
    with outbox.writing(GRADES, "utf-8-sig") as file:  # Excel takes UTF-8 only after a BOM
        writer = csv.writer(file)
        writer.writerow([*_TOTALS, *map(_inert, assignment.parts)])
        yield lambda marked: writer.writerow(_row(marked))


def _row(marked: Marked) -> list[str]:
    result = marked.result
    so_far, pending = marks(result.score), result.pending
    parts = ("" if part.verdict.is_pending else marks(part.score) for part in result.parts.values())
    total = "" if pending else so_far
    return [_inert(marked.student), total, so_far, marks(result.max_score), str(pending), *parts]


def _inert(text: str) -> str:
    """Text that no spreadsheet takes for a formula, even one that splits cells at `;`."""
    return _FORMULA_START.sub("'", one_line(text))


@contextmanager
def results_json(outbox: Outbox, assignment: Assignment) -> Iterator[Recorder]:
    with outbox.writing(RESULTS) as file:
        tags = {problem.id: problem.tags for problem in assignment.problems}
        file.write(f'{{"format": {FORMAT}, "title": {json.dumps(assignment.title)}, ')
        file.write(f'"tags": {json.dumps(tags)}, "students": [')
        separators = chain(["\n"], repeat(",\n"))
        yield lambda marked: file.write(next(separators) + json.dumps(_student(marked)))
        file.write("\n]}\n")


def _student(marked: Marked) -> dict[str, object]:
    return {
        "student": marked.student,
        "score": _number(marked.result.score),
        "max_score": _number(marked.result.max_score),
        "pending": marked.result.pending,
        "report": marked.report,
        "sources": [str(source) for source in marked.sources],
        "faults": [_fault(fault) for fault in marked.faults],
        "parts": {label: _part(result) for label, result in marked.result.parts.items()},
    }


def _fault(fault: Fault) -> dict[str, object]:
    source = fault.source
    return {"file": source.file, "line": source.line, "cause": fault.cause, "text": fault.text}


def _part(result: PartResult) -> dict[str, object]:
    return {
        "verdict": result.verdict,
        "score": _number(result.score),
        "max_score": _number(result.max_score),
        "mistakes": result.mistakes,
        "follow_through": result.follow_through,
        "answer": result.typed,
        "read_as": result.read_as,
        "feedback": result.feedback,
        "steps": [*map(_step, result.steps)],
    }


def _step(step: Step) -> dict[str, object]:
    found = step.counterexample
    return {
        "line": step.line,
        "text": step.text,
        "read_as": step.read_as,
        "status": step.status,
        "facts": [str(Message.of(fact)) for fact in step.grounds],
        "note": step.note,
        "counterexample": found
        and {"values": [*map(to_text, found.values)], "sides": [*map(to_text, found.sides or ())]},
    }


def _number(score: float) -> float:
    return int(score) if score.is_integer() else score
