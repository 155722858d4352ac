"""An answer sheet: labels at the left edge, each with its answer beside or below it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise
from textwrap import dedent

from grader.course.errors import BadFile
from grader.course.intake.labels import ID_NAMES, Labels, mentions, opens_with, squeezed
from grader.course.intake.quoting import is_comment, proof_in, unquoted
from grader.course.intake.submissions import Submission
from grader.reports.records import Fault, Source
from grader.words import folded

MAX_LINES = 5_000

_HEADED = re.compile(r"(?P<head>[^:：]{1,200})[:：](?P<rest>.*)")
_DOTTED = re.compile(r"(?=.*[^\W\d])[\w-]+(\.[\w-]+)+")
_WORD = re.compile(r"[^\W\d][\w-]+")
_YAML_FRAME = re.compile(r"\A%YAML.*|^---[ \t]*$|^\.\.\.\s*\Z", re.MULTILINE)
_DASHED_LIST = re.compile(r"- .*(\n\s*- .*)*")


class _Kind(Enum):
    STUDENT = auto()
    ANSWER = auto()
    MISTYPED = auto()
    UNLABELLED = auto()


@dataclass
class _Entry:
    kind: _Kind
    source: Source
    head: str = ""  # the label as it was written, with its indentation
    beside: str = ""
    below: list[str] = field(default_factory=list)
    proof: str = ""  # the label, if it is that of a proof

    @property
    def text(self) -> str:
        return (proof_in if self.proof else unquoted)(self.beside, self.below)

    @property
    def id(self) -> str:
        is_plain = self.text == self.beside.strip()
        return self.text.partition(" # ")[0] if is_plain else self.text

    def takes(self, line: str) -> bool:
        """An id has one line, so what follows it is under no label."""
        return self.kind != _Kind.STUDENT or not line.strip() or is_comment(line) or not self.text


def read_sheet(text: str, file: str, default_id: str, labels: Labels) -> Submission:
    """Raises `BadFile` if the text is too long, or has no answer's label, right or mistyped."""
    if text.count("\n") > MAX_LINES:
        raise BadFile(f"It is longer than the limit of {MAX_LINES:,} lines.")
    return _Sheet(text, file, labels).submission(default_id)


def _split(line: str) -> tuple[str, str]:
    """What is before its colon, with the indentation, and what is after it."""
    headed = None if is_comment(line) else _HEADED.fullmatch(line)
    return (headed["head"].rstrip().strip("'\""), headed["rest"]) if headed else ("", line)


class _Sheet:
    def __init__(self, text: str, file: str, labels: Labels) -> None:
        self.file, self.labels = file, labels
        self.entries: list[_Entry] = []
        self.lines = lines = dedent(_YAML_FRAME.sub("", text)).split("\n")
        heads = {x for x, _ in map(_split, lines) if x.lower() != "proof" or x.islower()}
        self.headed = {*map(labels.find, (head for head in heads if not head[:1].isspace()))}
        for number, line in enumerate(lines, 1):
            self.take(line, number)

    def take(self, line: str, number: int) -> None:
        (head, rest), source = _split(line), Source(self.file, number)
        if head and not self.is_in_a_proof(head.strip()) and (kind := self.kind_of(head)):
            label = self.labels.find(head) if kind == _Kind.ANSWER else None
            proof = label if label in self.labels.of_proofs else None
            self.entries.append(_Entry(kind, source, head, rest, proof=proof or ""))
        elif self.entries and self.entries[-1].takes(line):
            self.entries[-1].below.append(line)
        elif line.strip() and not is_comment(line):
            self.entries.append(_Entry(_Kind.UNLABELLED, source, beside=line))

    def is_in_a_proof(self, head: str) -> bool:
        """`Proof:`, `Claim:` and `Conversely:` look like labels, but no part lacks them for one."""
        above = self.entries[-1] if self.entries else None
        if not above or not above.proof or "." in head or squeezed(head) in ID_NAMES:
            return False
        label = self.labels.find(head)
        if head in ("Proof", "PROOF"):
            return not label or label in self.headed or (label == above.proof and not above.text)
        lacking = [each for each in self.labels.all if each not in self.headed]
        may_be_one = self.labels.is_near(head) and self.labels.meant(head, lacking) in lacking
        return not self.labels.respelled(head) and not may_be_one

    def kind_of(self, head: str) -> _Kind | None:
        """None for the likes of `Case 1:`, which belong to the answer above them."""
        is_id = squeezed(head) in ID_NAMES
        if head[:1].isspace():
            is_label = is_id or self.labels.respelled(head) or self.is_near_in_full(head)
            return _Kind.MISTYPED if is_label else None
        if is_id:
            return _Kind.STUDENT
        if self.labels.find(head):
            return _Kind.ANSWER
        if _DOTTED.fullmatch(head) or self.labels.is_near(head) or self.is_bare(head):
            return _Kind.MISTYPED
        return None

    def is_near_in_full(self, head: str) -> bool:
        return "." in head and self.labels.is_near(head)

    def is_bare(self, head: str) -> bool:
        """Where the labels are single words, any single word may be meant for one."""
        above = next((each for each in reversed(self.entries) if each.kind == _Kind.ANSWER), None)
        return bool(above and "." not in above.head and _WORD.fullmatch(head))

    def of_kind(self, *kinds: _Kind) -> list[_Entry]:
        return [entry for entry in self.entries if entry.kind in kinds]

    def submission(self, default_id: str) -> Submission:
        ids = {entry.id: entry for entry in self.of_kind(_Kind.STUDENT)}
        ids.pop("", None)
        submission = Submission(next(iter(ids), default_id), [Source(self.file)])
        if not self.of_kind(_Kind.ANSWER, _Kind.MISTYPED):
            raise BadFile(f"It has no labels such as ‘{self.labels.all[0]}:’.", submission.student)
        if len(set(map(folded, ids))) > 1:
            cause = f"The sheet names more than one student: {', '.join(ids)}."
            submission.report(Fault([*ids.values()][-1].source, cause), self.labels.all)
        self.add_answers(submission)
        unanswered = submission.unanswered(self.labels.all)
        self.add_strays(submission, unanswered)
        unanswered = submission.unanswered(unanswered)
        for fault, labels in [*self.buried_labels(unanswered), *self.commented_out(unanswered)]:
            submission.report(fault, labels)
        return submission

    def add_answers(self, submission: Submission) -> None:
        first_lines: dict[str, int | None] = {}
        for entry in self.of_kind(_Kind.ANSWER):
            label, text = self.labels.find(entry.head) or "", entry.text
            submission.add(label, text)
            if (first := first_lines.setdefault(label, entry.source.line)) != entry.source.line:
                cause = f"‘{label}’ is given twice, first on line {first}."
                submission.report(Fault(entry.source, cause), [label])
            is_dashed = not entry.proof and _DASHED_LIST.fullmatch(text)
            if is_dashed and ("\n" in text or not entry.beside.strip()):
                cause = f"The dashes under ‘{label}’ may mark a list, or be minus signs."
                submission.report(Fault(entry.source, cause), [label])

    def add_strays(self, submission: Submission, unanswered: Sequence[str]) -> None:
        """Text under no known label may be the answer to any part that has none.

        Under a near miss of a label, it may also be a correction, or the rest of a proof.
        """
        for above, entry in pairwise([None, *self.entries]):
            if not entry or entry.kind not in (_Kind.MISTYPED, _Kind.UNLABELLED):
                continue
            meant = self.labels.meant(entry.head, unanswered) if entry.head else None
            fault = Fault(entry.source, self.complaint(entry, meant), entry.text)
            cut_short = above.proof if above else None
            submission.report(fault, [*unanswered, *filter(None, [meant, cut_short])])
            if meant and (meant in unanswered or self.labels.respelled(entry.head)):
                submission.add(meant, entry.text)
                submission.withheld[meant] = fault.cause

    def complaint(self, entry: _Entry, meant: str | None) -> str:
        head = entry.head.strip()
        if entry.kind == _Kind.UNLABELLED:
            return f"The text on line {entry.source.line} is under no label. {self.labels.advice()}"
        if self.labels.find(head) or squeezed(head) in ID_NAMES:
            return f"‘{head}:’ is indented. A label starts at the left edge."
        return f"‘{head}’ is not a label. {self.labels.advice(meant)}"

    def buried_labels(self, unanswered: Sequence[str]) -> Iterator[tuple[Fault, list[str]]]:
        """A label with no colon, or in the middle of a line, becomes part of another answer."""
        for entry in self.of_kind(_Kind.ANSWER) if unanswered else ():
            text, host = entry.text, self.labels.find(entry.head) or ""
            for label in unanswered:
                if mentions(text, label) or any(opens_with(line, label) for line in entry.below):
                    cause = f"‘{label}’ is inside another answer. Start a line with ‘{label}:’."
                    yield Fault(entry.source, cause), [label, host]

    def commented_out(self, unanswered: Sequence[str]) -> Iterator[tuple[Fault, list[str]]]:
        """In Markdown, `## first: 2` is a heading."""
        for number, line in enumerate(self.lines if unanswered else (), 1):
            head, rest = _split(line.lstrip("# \t"))
            label = self.labels.find(head) if is_comment(line) and rest.strip() else None
            if label and label in unanswered:
                cause = f"‘{label}’ is answered only after a #, and such lines are not read."
                yield Fault(Source(self.file, number), cause, line), [label]
