"""What handing out and making a practice set print."""

import shlex
from collections.abc import Sequence
from pathlib import Path

from grader.cli.terminal import say
from grader.course.handout import SOLUTIONS, STUDENTS, Handout
from grader.course.practice.choosing import Pick
from grader.course.practice.sets import ANSWERS, ASSIGNMENT, QUESTIONS
from grader.course.record import record_path
from grader.reports.plain import one_line
from grader.words import counted


def summarize_handout(handout: Handout, column: str) -> None:
    students, out, assignment = handout.students, handout.out, handout.assignment
    sheets = f"sheets for {counted(len(students), 'student')}" if students else "one sheet for all"
    say(one_line(f"{assignment.title}: {sheets}"), "bold")
    if column:
        say(one_line(f"The ids are from the column ‘{column}’."))
    if len(students) > 1 and not assignment.varies_by_student:
        why = "there is no ‘seed’" if assignment.seed is None else "no problem is random"
        say(f"All have the same numbers, as {why}.")
    if outdated := handout.outdated:
        others = f"{counted(len(outdated), 'other student')}, such as ‘{outdated[0]}’"
        warning = f"The sheets of {others}, no longer fit. Replace them too before you grade them."
        say(one_line(warning), "yellow")
    say(one_line(f"Hand out {out / STUDENTS}, and keep {out / SOLUTIONS} back."))
    say(one_line(f"Keep {record_path(assignment.path)} beside the assignment, for grading."))


def summarize_practice(picks: Sequence[Pick], seed: str, out: Path) -> None:
    say(one_line(f"{counted(len(picks), 'problem')}, with --seed {shlex.quote(seed)}"), "bold")
    for number, pick in enumerate(picks, 1):
        say(one_line(f"{number:3}. {pick.problem.title} ({pick.problem.id})"))
        if pick.reason:
            say(one_line(f"     {pick.reason}"))
    say(one_line(f"Open {out / QUESTIONS}, and type your answers into {out / ANSWERS}. Then:"))
    paths = [str(out / ASSIGNMENT), str(out / ANSWERS), "--out", str(out / "marked")]
    say(one_line(f"  grader grade {shlex.join(paths)}"))
