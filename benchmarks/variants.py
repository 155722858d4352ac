"""The cost of a new variant with its keys, and of `grader check` on one problem, over the bank."""

import argparse
import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import grader
from benchmarks.unit import seconds, simplify_check
from grader.exercises.finding import problem_files, reference_to

VARIANTS = 20


def variant_cost(problem: grader.Problem, seed: int) -> float:
    """The mean over seeds that have not been drawn before, refused draws included."""
    seeds = [f"{seed} {k}" for k in range(VARIANTS)]
    return seconds(lambda: list(map(problem.variant, seeds))) / VARIANTS


def wall_time(*arguments: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    return time.perf_counter() - start


def check_cost(path: Path, runs: int) -> float:
    """In imports of sympy, which are timed in turn with it so that both meet the same load."""
    commands = ("-m", "grader", "check", str(path)), ("-c", "import sympy")
    checks, imports = zip(*([wall_time(*c) for c in commands] for _ in range(runs)), strict=True)
    return min(checks) / min(imports)


def row(what: str, costs: dict[Path, float], budget: int) -> str:
    worst = max(costs, key=costs.__getitem__)
    over = sum(cost > budget for cost in costs.values())
    return (
        f"| {what} | {median(costs.values()):.2f} | {costs[worst]:.2f} (`{reference_to(worst)}`) "
        f"| {budget} | {over} of {len(costs)} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--runs", type=int, default=3, help="the least time of so many counts")
    options = parser.parse_args()
    unit, problems = simplify_check(options.seed), [*map(grader.load_problem, problem_files())]
    print(f"Seed {options.seed}; one simplify check is {unit * 1000:.1f} ms\n")
    print("| Cost | Median | Dearest | Budget | Over it |\n|---|---|---|---|---|")
    variants = {p.path: variant_cost(p, options.seed) / unit for p in problems if p.is_random}
    print(row("A new variant with its keys, in simplify checks", variants, 1), flush=True)
    checks = {problem.path: check_cost(problem.path, options.runs) for problem in problems}
    print(row("`grader check` on one problem, in imports of sympy", checks, 4))


if __name__ == "__main__":
    main()
