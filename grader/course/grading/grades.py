"""grades.csv and ledger.csv for a spreadsheet, and results.json for a program."""

from __future__ import annotations

import csv
import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain, repeat
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from grader.course.intake.ledger import Entry
from grader.exercises.assignment import Assignment
from grader.exercises.results import PartResult
from grader.keys.messages import Message
from grader.notation.typeset import to_text
from grader.reports.plain import marks, one_line
from grader.reports.records import Fault, Marked

if TYPE_CHECKING:
    from grader.proofs.steps import Step

FORMAT = 1

_LEDGER = ("status", "student", "name", "source", "note")
_TOTALS = ("student", "total", "marks_so_far", "max_score", "pending")
_FORMULA_START = re.compile(r'(?:^|(?<=;))(?=[\s"]*[-=+@＝＋－＠])')


@contextmanager
def grades_csv(path: Path, assignment: Assignment) -> Iterator[Callable[[Sequence[str]], object]]:
    with _spreadsheet(path) as file:
        writer = csv.writer(file)
        writer.writerow([*_TOTALS, *map(_inert, assignment.parts)])
        yield writer.writerow


def write_ledger(path: Path, ledger: Iterable[Entry]) -> None:
    with _spreadsheet(path) as file:
        rows = ([x.status, x.student, x.name, str(x.source or ""), x.note] for x in ledger)
        csv.writer(file).writerows(map(_inert, row) for row in chain([_LEDGER], rows))


def _spreadsheet(path: Path) -> TextIO:
    return path.open("w", encoding="utf-8-sig", newline="")  # Excel takes UTF-8 only after a BOM


def grades_row(marked: Marked) -> list[str]:
    result = marked.result
    so_far, pending = marks(result.score), result.pending
    parts = ("" if part.verdict.is_pending else marks(part.score) for part in result.parts.values())
    total = "" if pending else so_far
    return [_inert(marked.student), total, so_far, marks(result.max_score), str(pending), *parts]


def _inert(text: str) -> str:
    """Text that no spreadsheet takes for a formula, even one that splits cells at `;`."""
    return _FORMULA_START.sub("'", one_line(text))


@contextmanager
def results_json(path: Path, assignment: Assignment) -> Iterator[Callable[[str], object]]:
    """A student to a line, so that the next run can read it without holding it all."""
    with path.open("w", encoding="ascii", newline="") as file:
        tags = {problem.id: problem.tags for problem in assignment.problems}
        file.write(f'{{"format": {FORMAT}, "title": {json.dumps(assignment.title)}, ')
        file.write(f'"tags": {json.dumps(tags)}, "students": [')
        separators = chain(["\n"], repeat(",\n"))
        yield lambda line: file.write(next(separators) + line)
        file.write("\n]}\n")


def results_line(marked: Marked, decisions: Mapping[str, str], *, late: bool) -> str:
    parts = {label: _part(result) for label, result in marked.result.parts.items()}
    for label, decision in decisions.items():
        parts[label]["decision"] = decision
    student = {
        "student": marked.student,
        "score": _number(marked.result.score),
        "max_score": _number(marked.result.max_score),
        "pending": marked.result.pending,
        "report": marked.report,
        "sources": [str(source) for source in marked.sources],
        "faults": [_fault(fault) for fault in marked.faults],
        "parts": parts,
    }
    return json.dumps(student | {"late": True} if late else student)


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
