"""Which decisions are about a student's answers, and what they do to the marks."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from grader.course.grading.decisions import Case, Decision
from grader.course.intake.ids import LMS_KINDS
from grader.course.intake.submissions import Submission, without_places
from grader.course.record import EVERYONE, Sheet
from grader.exercises.assignment import Assignment
from grader.exercises.judging import FULL, NONE
from grader.exercises.marking import is_blank
from grader.exercises.parts import Part
from grader.exercises.problem import Problem
from grader.exercises.proof_parts import TheoremPart
from grader.exercises.results import PartResult, Verdict
from grader.reports.plain import visible
from grader.words import folded


@dataclass(frozen=True)
class Work:
    """One student's work on one problem. If their numbers are unknown, any draw stands in."""

    submission: Submission
    problem: Problem
    has_own_numbers: bool

    def label(self, name: str) -> str:
        return f"{self.problem.id}.{name}"

    def typed(self, name: str) -> str:
        return self.submission.answers.get(self.label(name), "")

    def case(self, name: str, *, for_one: bool = False) -> Case:
        """What a fault in the files holds back is a case of its own, whatever the text says."""
        submission, label = self.submission, self.label(name)
        is_held = label in submission.withheld
        unread = [submission.unread, *(fault.text for fault in submission.faults)] * is_held
        return Case(
            part=label,
            student=submission.student if is_held or for_one else "",
            sender=submission.sender if is_held or for_one else "",
            answer=tidied(self.typed(name)),
            after={self.label(k): tidied(self.typed(k)) for k in rests_on(self.problem, name)},
            givens=self._givens if self.has_own_numbers else "",
            unread=_digest(unread),
        )

    @property
    def _givens(self) -> str:
        """As a handout records them, which is the same in every release."""
        sheet = Sheet.of(Assignment(self.problem.path, "", [self.problem]), EVERYONE)
        return _digest([json.dumps([sheet.problems, sheet.choices], sort_keys=True)])

    def graded(
        self, decided: Mapping[str, Decision], lost: Mapping[str, str]
    ) -> dict[str, PartResult]:
        """By label. `decided` is by name, and `lost` has the labels that must not be tried."""
        labels = {name: self.label(name) for name in self.problem.parts}
        answers = {name: self.typed(name) for name in labels}
        answers |= {name: each.read_as for name, each in decided.items() if each.read_as}
        held = self.submission.withheld
        withheld = {
            name: cause
            for name, label in labels.items()
            if (cause := lost.get(label) or held.get(label))
            and (label in lost or name not in decided or not self.has_own_numbers)
        }
        results = self.problem.grade(answers, withheld=withheld).parts
        for name, result in results.items():
            if result.verdict == Verdict.DROPPED:
                continue
            if name in decided:
                results[name] = _as_decided(replace(result, typed=self.typed(name)), decided[name])
            elif result.verdict.is_wrong and (source := self._unread(name, results, decided)):
                why = f"This may follow from ‘{source}’, which nobody has put into notation."
                results[name] = result.overruled(Verdict.REVIEW, NONE, why)
        return {labels[name]: result for name, result in results.items()}

    def _unread(
        self, name: str, results: Mapping[str, PartResult], decided: Collection[str]
    ) -> str | None:
        """An earlier answer that may have a value, of which we know nothing and now never shall."""
        for earlier in rests_on(self.problem, name):
            result = results[earlier]
            is_dropped = result.verdict == Verdict.DROPPED and not is_blank(result.typed)
            has_figures = earlier in decided and any(map(str.isdigit, result.typed))
            if result.value is None and (result.credit or is_dropped or has_figures):
                return self.label(earlier)
        return None


class Rulings:
    def __init__(self, decisions: Sequence[Decision]) -> None:
        self._about: dict[tuple[str, str], list[tuple[int, Decision]]] = {}
        for number, each in enumerate(decisions):
            key = folded(each.part), without_places(tidied(each.answer))
            self._about.setdefault(key, []).append((number, each))

    def on(self, work: Work) -> tuple[dict[str, Decision], list[int]]:
        """The decision on each part by its name, and the numbers of all those that fit."""
        decided, fitting = {}, list[int]()
        for name in work.problem.parts if self._about else ():
            if found := [*self._fitting(work, name)]:
                _, decided[name] = max(found, key=lambda x: (bool(x[1].student), x[0]))
                fitting += (number for number, _ in found)
        return decided, fitting

    def _fitting(self, work: Work, name: str) -> Iterator[tuple[int, Decision]]:
        key = folded(work.label(name)), without_places(tidied(work.typed(name)))
        if candidates := self._about.get(key):
            case = work.case(name)
            yield from (each for each in candidates if _fits(each[1], case, work.submission))


def _fits(decision: Decision, case: Case, submission: Submission) -> bool:
    """An entry that was written by hand for one student need not say what the answer rests on."""
    gist = without_places if submission.disputed else str
    if gist(tidied(decision.answer)) != gist(case.answer):
        return False
    if not decision.student:
        return not case.student and (decision.givens, decision.after) == (case.givens, case.after)
    then, now = ({k: gist(text) for k, text in x.after.items()} for x in (decision, case))
    return (
        _is_about(decision, submission)
        and decision.givens in ("", case.givens)
        and then in ({}, now)
        and decision.unread == case.unread
    )


def _is_about(decision: Decision, submission: Submission) -> bool:
    """Under another roster, a student may have another id, and their old one be a classmate's."""
    then, now = folded(decision.sender), folded(submission.sender)
    if then and then == now:
        return True
    is_another = any(then.startswith(kind) and now.startswith(kind) for kind in LMS_KINDS)
    return not is_another and folded(decision.student) == folded(submission.student)


def rests_on(problem: Problem, name: str) -> list[str]:
    """The earlier parts that bear on its mark. Prose may be about any of them."""
    part, names = problem.parts[name], [*problem.parts]
    if not isinstance(part, Part):
        return [] if isinstance(part, TheoremPart) else names[: names.index(name)]
    used = {each.name for variant in (part, *part.alternatives) for each in variant.uses.values()}
    used = used.union(*(rests_on(problem, each) for each in used))
    return [each for each in names if each in used]


def key_of(problem: Problem, name: str) -> str:
    part = problem.scope.file.parts[name]
    return tidied(" or ".join([part.answer or "", *part.amendment.accepted]))


def tidied(text: str) -> str:
    """Answers that differ only in the amount of space are equal."""
    return "\n".join(visible(" ".join(line.split())) for line in text.strip().split("\n"))


def _as_decided(result: PartResult, decision: Decision) -> PartResult:
    if decision.read_as:
        note = f"A person read this as ‘{decision.read_as}’. {decision.why}"
        return result.prefaced(note.strip())
    verdict = {NONE: Verdict.INCORRECT, FULL: Verdict.CORRECT}.get(decision.credit, Verdict.PARTIAL)
    note = f"A person gave this mark. {decision.why}"
    return result.overruled(verdict, decision.credit, note.strip())


def _digest(texts: Sequence[str]) -> str:
    whole = "\n".join(filter(None, texts))
    return whole and sha256(visible(whole).encode()).hexdigest()[:16]
