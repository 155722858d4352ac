"""The cost of writing a student's report, apart from that of marking their answers."""

from collections.abc import Iterator

import grader
from benchmarks.measuring import Run, scratch
from benchmarks.students import Class, pca_class, proof_class
from benchmarks.tables import header, row, share
from benchmarks.unit import seconds
from grader.reports.records import Marked
from grader.reports.student import Reporter


def marked(made: Class, assignment: grader.Assignment, size: int) -> Iterator[Marked]:
    for answers in made.rows(size):
        drawn = assignment.for_student(student := answers.pop("student"))
        variants = {problem.id: problem for problem in drawn.problems}
        yield Marked(student, [], [], drawn.grade(answers), "", variants)


def cost(made: Class, size: int, *, solutions: bool) -> float:
    """For each answer, with its explanation, which is worked out only when it is shown."""
    assignment = grader.load_assignment(made.assignment)
    first, *rest = marked(made, assignment, size + 1)
    (reporter := Reporter(assignment, solutions=solutions)).report(first)
    return seconds(lambda: [*map(reporter.report, rest)]) / size / len(assignment.parts)


def pages(run: Run) -> None:
    """Reports"""
    header("Class", "Each answer, in simplify checks", "With `--solutions`")
    for name, maker, size in [
        ("One draw for all", pca_class, run.size(200, 10)),
        ("A variant for each", lambda *x: pca_class(*x, variants=True), run.size(50, 4)),
        ("Proofs", proof_class, run.size(8, 2)),
    ]:
        with scratch() as folder:
            made = maker(folder, run.dice(name))
            row(name, *(share(cost(made, size, solutions=x) / run.unit) for x in (False, True)))
