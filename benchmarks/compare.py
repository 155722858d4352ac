"""`grader.compare` beside sympy and math-verify, on the same fresh pairs, in CPU time.

Every checker parses both texts of every pair, and sees each pair once.
"""

import argparse
import logging
import random
from collections.abc import Callable

import math_verify

import grader
from benchmarks.pairs import KINDS, Pair, fresh_pairs
from benchmarks.unit import seconds, with_sympy

Checker = Callable[[Pair], bool]


def with_grader(pair: Pair) -> bool:
    verdict = grader.compare(pair.key.plain, pair.answer.plain, exact=True).verdict
    assert not verdict.is_pending, pair
    return verdict == "correct"


def with_grader_on_latex(pair: Pair) -> bool:
    verdict = grader.compare(pair.key.latex, pair.answer.latex, exact=True).verdict
    assert not verdict.is_pending, pair
    return verdict == "correct"


def with_math_verify(pair: Pair) -> bool:
    key, answer = (math_verify.parse(f"${text.latex}$") for text in (pair.key, pair.answer))
    return bool(math_verify.verify(key, answer))


CHECKERS: dict[str, Checker] = {
    "grader": with_grader,
    "grader on LaTeX": with_grader_on_latex,
    "sympy simplify": with_sympy,
    "math-verify": with_math_verify,
}


def measure(checker: Checker, pairs: list[Pair]) -> tuple[float, int]:
    """Seconds for each pair, and the number of wrong verdicts."""
    verdicts: list[bool] = []
    cost = seconds(lambda: verdicts.extend(map(checker, pairs)))
    return cost / len(pairs), sum(ok != p.right for ok, p in zip(verdicts, pairs, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=600)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    options = parser.parse_args()
    logging.disable()  # math-verify logs each comparison that it gives up
    warm_up = 4 * len(KINDS)
    pairs = fresh_pairs(options.pairs + warm_up, options.seed)
    print(f"{options.pairs} pairs, seed {options.seed}; microseconds for each\n")
    print(f"| Checker | {' | '.join(KINDS)} | All | Wrong verdicts | Times grader's |")
    print("|---" * (len(KINDS) + 4) + "|")
    ours = 0.0
    for name, checker in CHECKERS.items():
        measure(checker, pairs[:warm_up])
        by_kind = [measure(checker, [p for p in pairs[warm_up:] if p.kind == k]) for k in KINDS]
        mean = sum(cost for cost, _ in by_kind) / len(KINDS)
        ours = ours or mean
        times = " | ".join(f"{cost * 1e6:,.0f}" for cost, _ in [*by_kind, (mean, 0)])
        print(f"| {name} | {times} | {sum(wrong for _, wrong in by_kind)} | {mean / ours:.1f} |")


if __name__ == "__main__":
    main()
