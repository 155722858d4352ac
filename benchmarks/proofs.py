"""The cost of checking each proof of the bank, in simplify checks: the solutions and their tests.

Each is checked once, as a student's would be, after its exercise has met its own solution.
"""

import argparse
import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

import yaml

from benchmarks.unit import seconds, simplify_check
from grader.proofs.exercise import Exercise

BANK = Path(__file__).parents[1] / "problems" / "proofs"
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    seed = parser.parse_args().seed
    unit = simplify_check(seed)
    found = sorted(cost for path in sorted(BANK.glob("*.yaml")) for cost in costs(path))
    print(f"Seed {seed}; one simplify check is {unit * 1000:.1f} ms")
    print(f"{len(found)} proofs of {len({each.problem for each in found})} problems\n")
    print("| Proof | Simplify checks | Budget |\n|---|---|---|")
    print(f"| The median | {median(each.seconds for each in found) / unit:.1f} | 5 |")
    dearest = found[-1]
    where = f"`{dearest.problem}`, " + (f"test {dearest.test}" if dearest.test else "its solution")
    print(f"| The dearest ({where}) | {dearest.seconds / unit:.1f} | 50 |")
    for each in found:
        if (each.problem, each.test) == (LONGEST, 0):
            print(f"| The solution of `{LONGEST}` | {each.seconds / unit:.1f} | 25 |")
    print(f"\nOver 50: {sum(each.seconds > 50 * unit for each in found)} of {len(found)}")


if __name__ == "__main__":
    main()
