"""The whole `grader grade` command on made-up classes."""

import json
import shutil
from collections import Counter
from pathlib import Path

from benchmarks.measuring import Cost, Run, command, peak_memory, scratch
from benchmarks.students import PARTS, Class, pca_class, proof_class
from benchmarks.tables import BUDGET, at_least, at_most, header, row, share


def marginal(run: Run) -> None:
    """Each further answer"""
    small, large = run.size((100, 1500), (20, 220))
    header("Class", "Correct", "Microseconds of CPU", "Simplify checks", *BUDGET)
    for name, following in (("Independent parts", False), ("Three parts follow through", True)):
        with scratch() as folder:
            made = pca_class(folder, run.dice(name), following=following)
            few, many = (graded(made, made.table(size), jobs=1).cpu for size in (small, large))
            each, verdicts = (many - few) / (large - small) / len(PARTS), _verdicts(made)
        correct = f"{verdicts['correct'] / verdicts.total():.0%} of {verdicts.total():,}"
        row(name, correct, each * 1e6, *at_most(1 / 25, each / run.unit, shown=share))


def jobs(run: Run) -> None:
    """Two cores"""
    header("Class", "Students", "`--jobs 1`, seconds", "`--jobs 2`", "Gain", *BUDGET)
    with scratch() as folder:
        made, size = proof_class(folder, run.dice("proofs")), run.size(120, 12)
        _gain("Four proofs", made, made.table(size), size)
    with scratch() as folder:
        made = pca_class(folder, run.dice("variants"), following=True, variants=True)
        table = made.table(size := run.size(1000, 60))
        command("handout", made.assignment, "--roster", table, "--out", folder / "handout")
        _gain("A variant for each student", made, table, size)


def growth(run: Run) -> None:
    """Larger classes"""
    header("Students", "Seconds", "Seconds of CPU", "Times the row above", "In CPU", *BUDGET)
    above = None
    with scratch() as folder:
        made = pca_class(folder, run.dice("growth"))
        for size in run.size((400, 4_000, 40_000), (4, 40, 400)):
            cost = graded(made, made.table(size), jobs=2)
            ratios = above and at_most(10, cost.clock / above.clock, cost.cpu / above.cpu)
            row(size, *cost, *ratios or [""] * 4)
            above = cost


def memory(run: Run) -> None:
    """Memory"""
    header("Students", "Answers", "Sum of RSS, MB", "Sum of PSS, MB", *BUDGET)
    with scratch() as folder:
        made = pca_class(folder, run.dice("memory"))
        table = made.table(size := run.size(100_000, 300))
        once, in_each = peak_memory("grade", made.assignment, table, "--out", _out(made))
    row(size, size * len(PARTS), in_each / 1e6, *at_most(1000, once / 1e6))


def graded(made: Class, submissions: Path, *, jobs: int) -> Cost:
    """Into an empty folder, since a regrade is other work."""
    shutil.rmtree(_out(made), ignore_errors=True)
    return command("grade", made.assignment, submissions, "--out", _out(made), "--jobs", jobs)


def _out(made: Class) -> Path:
    return made.assignment.with_name("marked")


def _gain(name: str, made: Class, table: Path, size: int) -> None:
    one, verdicts = graded(made, table, jobs=1).clock, _verdicts(made)
    two = graded(made, table, jobs=2).clock
    assert verdicts == _verdicts(made)
    row(name, size, one, two, *at_least(1.7, one / two))


def _verdicts(made: Class) -> Counter[str]:
    """An answer that was passed to a person unjudged would make the run look cheap."""
    students = json.loads((_out(made) / "results.json").read_bytes())["students"]
    found = Counter(part["verdict"] for each in students for part in each["parts"].values())
    assert not found["unreadable"] and found["correct"] > found["review"], found
    return found
