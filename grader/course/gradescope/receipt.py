"""What a student sees at once: how their work was read.

They may submit again and again, so none of it may come from marking. A verdict of ‘unreadable’
would not do: an answer with two readings gets it only if the other one is right.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from grader.course.intake.submissions import Submission
from grader.exercises.marking import is_blank
from grader.exercises.parts import Question
from grader.exercises.previewing import Preview, preview
from grader.exercises.problem import Problem
from grader.notation.typeset import to_text
from grader.words import counted

_UNLESS = "Put it right and submit again, or a person will have to mark it."


class Check(NamedTuple):
    name: str
    passed: bool
    text: str


def receipt(problems: Iterable[Problem], submission: Submission) -> Iterator[Check]:
    yield _files(submission)
    for problem in problems:
        for name, part in problem.parts.items():
            text = submission.answers.get(label := f"{problem.id}.{name}", "")
            if cause := submission.withheld.get(label):
                outcome = False, f"{cause}\n{_UNLESS}"
            elif is_blank(text):
                outcome = False, "Nothing was written."
            else:
                outcome = _as_read(_previewed(part, text, problem))
            yield Check(f"Reading {label}", *outcome)


def _files(submission: Submission) -> Check:
    lines = [f"Received: {', '.join(dict.fromkeys(each.file for each in submission.sources))}"]
    if submission.handed_to:
        lines.append(f"It is marked on the numbers that were handed to ‘{submission.handed_to}’.")
    lines += map(str, submission.faults)
    return Check("Reading your files", not submission.faults, "\n".join(lines))


def _previewed(part: Question, text: str, problem: Problem) -> Preview:
    try:
        return preview(part, text, problem.vocabulary, blind=True)
    except Exception:  # a fault of ours on one answer must not keep the others from being marked
        return Preview(complaint="The grader failed to read this answer.")


def _as_read(read: Preview) -> tuple[bool, str]:
    unread = (each for each in read.sentences if each.complaint)
    complaints = [f"Line {each.line}: {each.text}\n  {each.complaint}" for each in unread]
    if read.complaint or complaints:
        return False, "\n".join([*filter(None, [read.complaint]), *complaints, _UNLESS])
    if read.readings:
        return True, f"Read as {', or as '.join(map(to_text, read.readings))}"
    if read.sentences:
        return True, f"Read as {counted(len(read.sentences), 'sentence')}."
    return True, "Received."
