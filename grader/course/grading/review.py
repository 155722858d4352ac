"""The answers that wait for a person, with equal ones together, and deciding them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from fractions import Fraction

from grader.course.errors import WrongCall
from grader.course.grading.decisions import Case, Decision, add_decision
from grader.course.grading.earlier import EarlierResults, Stored, parsed
from grader.course.grading.rulings import Work, key_of, rests_on, tidied
from grader.course.intake.ids import participant
from grader.course.intake.person import id_key
from grader.course.outbox import RESULTS
from grader.course.run import Class
from grader.exercises.errors import suggestion
from grader.exercises.parts import Part, Question
from grader.exercises.results import PartResult
from grader.reports.plain import marks, one_line
from grader.words import folded, in_quotes


@dataclass
class Matter:
    """One case, with the students who share it. `work` and `stored` are the first one's."""

    work: Work
    name: str
    stored: Stored
    case: Case
    students: list[str] = field(default_factory=list)
    is_blocked: bool = False  # by an earlier part, whose decision may settle this one too

    @property
    def part(self) -> Question:
        return self.work.problem.parts[self.name]

    @property
    def cause(self) -> str:
        return self.stored.parts[self.case.part].feedback

    @property
    def identity(self) -> str:
        return self.case.model_dump_json()

    @property
    def followers(self) -> list[str]:
        problem = self.work.problem
        later = (name for name, part in problem.parts.items() if isinstance(part, Part))
        return [self.work.label(k) for k in later if self.name in rests_on(problem, k)]


class Review:
    def __init__(self, graded: Class, by: str) -> None:
        self._class, self._by = graded, by
        self._results = EarlierResults(graded.call.out / RESULTS)
        self._submissions = {folded(each.student): each for each in graded.intake.submissions}
        self.is_outdated = False  # whether the files have moved on since the results

    def queue(self, part: str | None = None) -> list[Matter]:
        """In the order of the parts, and then the commonest first."""
        wanted = self._class.assignment.parts if part is None else [self._label(part)]
        matters: dict[str, Matter] = {}
        for stored in (each for each in self._results if each.pending):
            for matter in (x for x in self._pending(stored) if x.case.part in wanted):
                first = matters.setdefault(matter.identity, matter)
                first.students.append(stored.student)
        places = {label: k for k, label in enumerate(self._class.assignment.parts)}
        return sorted(matters.values(), key=lambda x: (places[x.case.part], -len(x.students)))

    def _pending(self, stored: Stored) -> Iterator[Matter]:
        pending = {label for label, part in stored.parts.items() if part.verdict.is_pending}
        for work in self._works(stored.student):
            decided, _ = self._class.marker.rulings.on(work)
            for name in (k for k in work.problem.parts if work.label(k) in pending):
                part, case = stored.parts[work.label(name)], work.case(name)
                is_as_stored = case.answer == tidied(part.answer)
                if not is_as_stored or str(decided.get(name, "")) != part.decision:
                    self.is_outdated = True
                    continue
                may_follow = isinstance(work.problem.parts[name], Part) and not case.student
                is_blocked = may_follow and not pending.isdisjoint(case.after)
                yield Matter(work, name, stored, case, is_blocked=is_blocked)

    def _works(self, student: str) -> Iterator[Work]:
        if submission := self._submissions.get(folded(student)):
            self._class.marker.check(submission)
            yield from self._class.marker.works(submission)
        else:
            self.is_outdated = True

    def matter(self, student: str, written: str) -> Matter:
        """One student's answer, pending or not, for them alone. Raises `WrongCall`."""
        label, student = self._label(written), self._student(student)
        problem_id, _, name = label.rpartition(".")
        work = next(x for x in self._works(student) if x.problem.id == problem_id)
        stored, case = parsed(self._results.line_of(student)), work.case(name, for_one=True)
        seen = stored.parts.get(label) if stored else None
        if not stored or not seen or tidied(seen.answer) != case.answer:
            raise WrongCall(f"The answer of ‘{student}’ has changed since the run. Grade again.")
        return Matter(work, name, stored, case, [stored.student])

    def _student(self, written: str) -> str:
        """An absentee's id, or an LMS's, is no slip for the id that is most like it."""
        if folded(written) in self._submissions:
            return written
        if not (known := self._known_as(written)):
            advice = suggestion(written, [each.student for each in self._submissions.values()])
        elif present := [each for each in known if folded(each) in self._submissions]:
            advice = f"The work that goes with that id is under {in_quotes(present, ' or ')}."
        else:
            advice = "They are listed as missing, so give their mark in the LMS."
        raise WrongCall(f"There is no submission from ‘{written}’. {advice}".strip())

    def _known_as(self, written: str) -> list[str]:
        """What the results call those who have this id."""
        ids, wanted = self._class.intake.ids, {id_key(written), id_key(participant(written))}
        called = [student for student in ids if folded(student) == folded(written)]
        return called or [k for k, own in ids.items() if wanted & {*map(id_key, own)}]

    def _label(self, written: str) -> str:
        assignment = self._class.assignment
        if label := assignment.spellings.get(folded(written)):
            return label
        raise WrongCall(f"There is no part ‘{written}’. {suggestion(written, assignment.parts)}")

    def scored(self, matter: Matter, score: Fraction) -> Decision:
        if score > (points := matter.part.points):
            raise WrongCall(f"‘{matter.case.part}’ is marked out of {marks(float(points))}.")
        key = key_of(matter.work.problem, matter.name)
        return self._decision(matter, score=str(score), out_of=str(points), key=key)

    def read(self, matter: Matter, text: str) -> tuple[Decision, PartResult]:
        """The decision to read the answer so, and its mark. Raises `WrongCall` if it has none."""
        if not (text := tidied(text) or matter.case.answer):
            raise WrongCall("Type the answer, as in ‘= (1, 1)/sqrt(2)’.")
        decision, work = self._decision(matter, read_as=text), matter.work
        decided = self._class.marker.rulings.on(work)[0] | {matter.name: decision}
        apart = self._class.assignment.parts.keys() - {matter.case.part, *matter.case.after}
        result = work.graded(decided, dict.fromkeys(apart, "Not tried."))[matter.case.part]
        if result.verdict.is_pending:
            raise WrongCall(f"That gets no mark either. {result.feedback}")
        return decision, result

    def _decision(self, matter: Matter, **ruling: str) -> Decision:
        when = datetime.now().astimezone().isoformat(" ", "minutes")
        signed = {"by": self._by, "when": when}
        return Decision.model_validate(dict(matter.case) | ruling | signed)

    def record(self, decision: Decision, why: str) -> None:
        complete = decision.model_copy(update={"why": one_line(" ".join(why.split()))})
        add_decision(self._class.decisions_file, complete)
        self.is_outdated = True
