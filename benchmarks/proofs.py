"""The cost of checking each proof of the bank, in simplify checks: the solutions and their tests.

Each is checked once, as a student's would be, after its exercise has met its own solution.
"""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

import yaml

from benchmarks.measuring import CHECKOUT, Run
from benchmarks.tables import BUDGET, at_most, header, row
from benchmarks.unit import seconds
from grader.proofs.exercise import Exercise

BANK = CHECKOUT / "problems" / "proofs"
LONGEST = "best-subspace"


class Cost(NamedTuple):
    seconds: float
    problem: str
    test: int  # 0 for the solution


def costs(path: Path) -> Iterator[Cost]:
    problem = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)
    for name, part in problem["parts"].items():
        if "prove" not in part or "solution" not in part:
            continue
        wording = part.get("assume", ""), part["prove"], part["solution"], part.get("without", ())
        exercise = Exercise(*wording, problem.get("macros", ""))
        exercise.check("QED.")
        answers = [test["answers"].get(name) for test in problem.get("tests", [])]
        for test, text in enumerate([part["solution"], *answers]):
            if text:
                yield Cost(seconds(partial(exercise.check, text)), path.stem, test)


def bank(run: Run) -> None:
    """Checking proofs"""
    paths = {*sorted(BANK.glob("*.yaml"))[:: run.size(1, 6)], BANK / f"{LONGEST}.yaml"}
    found = sorted(cost for path in sorted(paths) for cost in costs(path))
    middle, dearest = median(each.seconds for each in found), found[-1]
    [longest] = (each for each in found if (each.problem, each.test) == (LONGEST, 0))
    which = f"test {dearest.test}" if dearest.test else "its solution"
    header("Proof", "Simplify checks", *BUDGET)
    row(f"The median of {len(found)}", *at_most(5, middle / run.unit))
    row(f"The dearest (`{dearest.problem}`, {which})", *at_most(50, dearest.seconds / run.unit))
    row(f"The solution of `{LONGEST}`", *at_most(25, longest.seconds / run.unit))
