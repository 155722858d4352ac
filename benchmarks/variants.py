"""The cost of a new variant with its keys, and of `grader check` on one problem, over the bank."""

from pathlib import Path
from statistics import median

import grader
from benchmarks.measuring import IMPORT_SYMPY, Run, command, timed
from benchmarks.tables import BUDGET, at_most, figure, header, row
from benchmarks.unit import seconds
from grader.exercises.finding import problem_files, reference_to


def variant_cost(problem: grader.Problem, seed: int, count: int) -> float:
    """The mean over seeds that have not been drawn before, refused draws included."""
    seeds = [f"{seed} {k}" for k in range(count)]
    return seconds(lambda: list(map(problem.variant, seeds))) / count


def check_cost(path: Path) -> float:
    """In imports of sympy, which are timed in turn with it so that both meet the same load."""
    return command("check", path).clock / timed(*IMPORT_SYMPY).clock


def summary(costs: dict[Path, float]) -> tuple[float, float, float, str]:
    worst = max(costs, key=costs.__getitem__)
    return len(costs), median(costs.values()), costs[worst], f"`{reference_to(worst)}`"


def bank(run: Run) -> None:
    """Variants and checks"""
    random = [each for each in map(grader.load_problem, problem_files()) if each.is_random]
    costs = {each.path: variant_cost(each, run.seed, run.size(20, 3)) / run.unit for each in random}
    count, middle, worst, which = summary(costs)
    header("A new variant with its keys", "Dearest, in simplify checks", "Median", *BUDGET)
    row(f"{count} problems", f"{figure(worst)} ({which})", *at_most(1, middle))

    sample = run.dice("check").sample(problem_files(), run.size(20, 3))
    count, middle, worst, which = summary({path: check_cost(path) for path in sample})
    header("`grader check`", "Median, in imports of sympy", "Dearest", "Its cost", *BUDGET)
    row(f"{count} problems", middle, which, *at_most(4, worst))
