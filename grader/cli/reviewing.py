"""The dialogue of `grader review`."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from textwrap import indent

import pydantic
import typer

from grader.cli.grades import summarize
from grader.cli.particulars import particulars
from grader.cli.terminal import progress_bar, say, tabulate
from grader.course.calls import Call
from grader.course.errors import WrongCall
from grader.course.grading.decisions import Decision
from grader.course.grading.review import Matter, Review
from grader.course.run import Class
from grader.exercises.schema import Amount
from grader.reports.plain import marks, one_line
from grader.words import counted

_HELP = "Type a mark; or = and the answer in notation, to have it marked; Enter to skip; q to stop."
_OUTDATED = "The files have changed since the run, so there may be more. Grade again."
_MOST_NAMED = 6


class Sitting:
    def __init__(
        self, call: Call, by: str, part: str | None, jobs: int | None, scheduler: str | None
    ) -> None:
        self._call, self._by, self._part = call, one_line(by), part
        self._jobs, self._scheduler = jobs, scheduler
        self._review = Review(Class(call), self._by)

    def list(self) -> None:
        if queue := self._review.queue(self._part):
            rows = [[x.case.part, _students(x), f"{x.case.answer:.40}", x.cause] for x in queue]
            tabulate([["Part", "Students", "Answer", "Cause"], *rows])
        answers = counted(sum(len(matter.students) for matter in queue), "answer")
        say(f"{answers} waiting, in {counted(len(queue), 'group')}.")
        if self._review.is_outdated:
            say(_OUTDATED, "yellow")

    def override(self, student: str, reply: str | None, why: str) -> None:
        matter = self._review.matter(student, self._part or "")
        if reply is None:
            _show(matter, matter.case.part)
            say(_HELP)
            with suppress(typer.Abort):
                self._ask(matter)
        else:
            self._review.record(self._decision(matter, reply), why)
        self._regrade()

    def go_through(self) -> None:
        """In rounds, since to decide one part may settle those that follow from it."""
        asked = set[str]()
        with suppress(typer.Abort):
            while fresh := self._still_to_ask(asked):
                ready = [each for each in fresh if not each.is_blocked] or fresh
                say(_HELP)
                for number, matter in enumerate(ready, 1):
                    _show(matter, f"{number} of {len(ready)}: {matter.case.part}")
                    asked.add(matter.identity)
                    self._ask(matter)
                if len(ready) == len(fresh) and not any(each.followers for each in ready):
                    break
        if not self._regrade() and not asked:
            say("Nothing is waiting for a person.")

    def _still_to_ask(self, asked: set[str]) -> Sequence[Matter]:
        # Making the queue is what shows that the files have moved on, unless that is known.
        queue = [] if self._review.is_outdated else self._review.queue(self._part)
        if self._regrade():
            queue = self._review.queue(self._part)
        return [matter for matter in queue if matter.identity not in asked]

    def _ask(self, matter: Matter) -> None:
        while reply := _prompt(f"Mark, out of {marks(float(matter.part.points))}"):
            try:
                decision = self._decision(matter, reply)
            except WrongCall as error:
                say(str(error), "red")
                continue
            why = ""
            try:
                why = _prompt("Why (the student sees this)")
            finally:
                self._review.record(decision, why)
            return

    def _decision(self, matter: Matter, reply: str) -> Decision:
        if reply.startswith("="):
            decision, result = self._review.read(matter, reply[1:])
            mark = f"{marks(result.score)} of {marks(result.max_score)}"
            say(one_line(", ".join([result.verdict, *result.mistakes, mark])))
            return decision
        return self._review.scored(matter, _mark(reply))

    def _regrade(self) -> bool:
        if not self._review.is_outdated:
            return False
        say("")
        graded = Class(self._call)
        summary = graded.grade(jobs=self._jobs, scheduler=self._scheduler, progress=progress_bar)
        summarize(summary, self._call.out)
        self._review = Review(graded, self._by)
        return True


def _mark(reply: str) -> Fraction:
    try:
        return pydantic.TypeAdapter[Fraction](Amount).validate_python(reply.replace(",", "."))
    except pydantic.ValidationError:
        raise WrongCall(f"‘{one_line(reply)}’ is not a mark, such as 1, 0.5 or 1/3.") from None


def _prompt(question: str) -> str:
    reply = str(typer.prompt(question, default="", show_default=False)).strip()
    if reply.lower() in ("q", "quit"):
        raise typer.Abort
    return reply


def _students(matter: Matter) -> str:
    more = len(matter.students) - _MOST_NAMED
    return ", ".join(matter.students[:_MOST_NAMED]) + f" and {more:,} more" * (more > 0)


def _show(matter: Matter, heading: str) -> None:
    say("")
    say(one_line(f"{heading}, from {_students(matter)}"), "bold")
    for name, text in particulars(matter):
        if text.strip():
            say(f"  {name:<9}{indent(text.strip(), ' ' * 11).lstrip()}")
