"""`grader.compare` beside sympy, math-verify and Maxima, on the same fresh pairs, in CPU time.

Every checker parses both texts of every pair, and sees each pair once.
"""

import argparse
import ctypes
import json
import logging
import random
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from statistics import median
from typing import Any

import math_verify

import grader
from benchmarks.pairs import KINDS, Pair, fresh_pairs
from benchmarks.unit import seconds, with_sympy

Check = Callable[[list[Pair]], tuple[float, list[bool]]]  # gives the seconds spent, and verdicts

_MIXED, _ROUNDS = "Mixed", 3

# `parsed` calls Maxima's reader directly, as Debian's maxima comes without `eval_string`.
_MAXIMA = """
display2d: false$ linel: 1000000$
:lisp (defun $parsed (text) (meval (third (mread (make-string-input-stream ($sconcat text ";"))))))
Matrix(rows) := apply(matrix, rows)$
agree(pair) := block([gap: radcan(parsed(pair[1]) - parsed(pair[2]))], is(gap = 0*gap))$
"""


@dataclass
class Checker:
    name: str
    notation: str
    check: Check
    costs: dict[str, list[float]] = field(default_factory=dict)  # seconds for a pair, by batch
    wrong: int = 0

    def measure(self, column: str, pairs: list[Pair]) -> None:
        spent, verdicts = self.check(pairs)
        self.costs.setdefault(column, []).append(spent / len(pairs))
        self.wrong += sum(ok != pair.right for ok, pair in zip(verdicts, pairs, strict=True))

    def cost(self, column: str) -> float:
        return median(self.costs[column])


def with_grader(pair: Pair) -> bool:
    return is_correct(grader.compare(pair.key.plain, pair.answer.plain, exact=True))


def with_grader_on_latex(pair: Pair) -> bool:
    return is_correct(grader.compare(pair.key.latex, pair.answer.latex, exact=True))


def is_correct(result: grader.PartResult) -> bool:
    assert result.verdict in ("correct", "incorrect"), result.typed
    return result.verdict == "correct"


def with_math_verify(pair: Pair) -> bool:
    key, answer = (math_verify.parse(f"${text.latex}$") for text in (pair.key, pair.answer))
    return bool(math_verify.verify(key, answer))


def timed(agree: Callable[[Pair], bool], pairs: list[Pair]) -> tuple[float, list[bool]]:
    verdicts: list[bool] = []
    return seconds(lambda: verdicts.extend(map(agree, pairs))), verdicts


class Maxima:
    """One process. It is timed from when it has the texts to when it has the verdicts."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process, clock = process, ctypes.c_int()
        if ctypes.CDLL(None).clock_getcpuclockid(process.pid, ctypes.byref(clock)):
            raise OSError("Maxima's CPU clock cannot be read")
        self.clock = clock.value
        print(_MAXIMA, file=process.stdin)

    def ask(self, expression: str) -> Any:
        assert self.process.stdout
        print(f'print("reply", errcatch({expression}))$', file=self.process.stdin, flush=True)
        line = next((line for line in self.process.stdout if line.startswith("reply")), "[]")
        if not (values := json.loads(line.removeprefix("reply"))):
            raise RuntimeError(f"Maxima failed on {expression[:60]}")
        return values[0]

    def check(self, pairs: list[Pair]) -> tuple[float, list[bool]]:
        texts = json.dumps([[pair.key.plain, pair.answer.plain] for pair in pairs])
        self.ask(f"length(pairs: {texts})")
        start = time.clock_gettime(self.clock)
        verdicts = self.ask("map(agree, pairs)")
        return time.clock_gettime(self.clock) - start, verdicts


def with_maxima(warm_up: list[Pair], pairs: list[Pair]) -> tuple[float, list[bool]]:
    """Each batch has a warm process of its own, since one slows down as it is used."""
    pipe = subprocess.PIPE
    with subprocess.Popen(
        ["maxima", "--very-quiet"], stdin=pipe, stdout=pipe, text=True
    ) as process:
        maxima = Maxima(process)
        maxima.check(warm_up)
        return maxima.check(pairs)


def warm_checkers(warm_up: list[Pair]) -> list[Checker]:
    """Ours come first."""
    checkers = [
        Checker("grader", "plain", partial(timed, with_grader)),
        Checker("grader", "LaTeX", partial(timed, with_grader_on_latex)),
        Checker("sympy simplify", "plain", partial(timed, with_sympy)),
        Checker("math-verify", "LaTeX", partial(timed, with_math_verify)),
    ]
    for checker in checkers:
        checker.check(warm_up)
    if sys.platform == "linux" and shutil.which("maxima"):
        return [*checkers, Checker("Maxima radcan", "plain", partial(with_maxima, warm_up))]
    print("Maxima is left out: timing it needs Linux, with `maxima` installed.\n")
    return checkers


def print_table(measured: list[Checker]) -> None:
    """Each ratio is to grader on the same notation, over the mixed pairs."""
    ours = {each.notation: each.cost(_MIXED) for each in measured if each.name == "grader"}
    columns = [_MIXED, *KINDS]
    print(f"| Checker | Notation | {' | '.join(columns)} | Wrong verdicts | Times grader's |")
    print("|---" * (len(columns) + 4) + "|")
    for each in measured:
        times = " | ".join(f"{each.cost(column) * 1e6:,.0f}" for column in columns)
        ratio = each.cost(_MIXED) / ours[each.notation]
        print(f"| {each.name} | {each.notation} | {times} | {each.wrong} | {ratio:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=600)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    options = parser.parse_args()
    logging.disable()  # math-verify logs each comparison that it gives up
    size, few = options.pairs, 4 * len(KINDS)
    pairs = fresh_pairs(few + (_ROUNDS + 1) * size, options.seed)
    *rounds, last = (pairs[start : start + size] for start in range(few, len(pairs), size))
    batches = [(_MIXED, batch) for batch in rounds]
    batches += [(kind, [pair for pair in last if pair.kind == kind]) for kind in KINDS]
    print(f"Rounds of {size} pairs, seed {options.seed}; microseconds for each\n")
    everyone = warm_checkers(pairs[:few])
    for column, batch in batches:
        for checker in everyone:
            checker.measure(column, batch)
    print_table(everyone)


if __name__ == "__main__":
    main()
