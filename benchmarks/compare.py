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
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import math_verify

import grader
from benchmarks.pairs import KINDS, Pair, fresh_pairs
from benchmarks.unit import seconds, with_sympy

Check = Callable[[list[Pair]], tuple[float, list[bool]]]  # gives the seconds spent, and verdicts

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
    costs: list[float] = field(default_factory=list)  # seconds for a pair of each kind
    wrong: int = 0

    def measure(self, pairs: list[Pair]) -> None:
        spent, verdicts = self.check(pairs)
        self.costs.append(spent / len(pairs))
        self.wrong += sum(ok != pair.right for ok, pair in zip(verdicts, pairs, strict=True))

    @property
    def mean(self) -> float:
        return sum(self.costs) / len(self.costs)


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
    """One warm process. It is timed from when it has the texts to when it has the verdicts."""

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


@contextmanager
def checkers() -> Iterator[list[Checker]]:
    """Ours come first. Maxima is one process throughout."""
    in_python = [
        Checker("grader", "plain", partial(timed, with_grader)),
        Checker("grader", "LaTeX", partial(timed, with_grader_on_latex)),
        Checker("sympy simplify", "plain", partial(timed, with_sympy)),
        Checker("math-verify", "LaTeX", partial(timed, with_math_verify)),
    ]
    if sys.platform != "linux" or not shutil.which("maxima"):
        print("Maxima is left out: timing it needs Linux, with `maxima` installed.\n")
        yield in_python
        return
    pipe = subprocess.PIPE
    with subprocess.Popen(["maxima", "--very-quiet"], stdin=pipe, stdout=pipe, text=True) as maxima:
        yield [*in_python, Checker("Maxima radcan", "plain", Maxima(maxima).check)]


def print_table(measured: list[Checker]) -> None:
    """Each ratio is to grader on the same notation."""
    ours = {each.notation: each.mean for each in measured if each.name == "grader"}
    print(f"| Checker | Notation | {' | '.join(KINDS)} | All | Wrong verdicts | Times grader's |")
    print("|---" * (len(KINDS) + 5) + "|")
    for each in measured:
        times = " | ".join(f"{cost * 1e6:,.0f}" for cost in [*each.costs, each.mean])
        ratio = each.mean / ours[each.notation]
        print(f"| {each.name} | {each.notation} | {times} | {each.wrong} | {ratio:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=600)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    options = parser.parse_args()
    logging.disable()  # math-verify logs each comparison that it gives up
    warm_up = 4 * len(KINDS)
    pairs = fresh_pairs(options.pairs + warm_up, options.seed)
    print(f"{options.pairs} pairs, seed {options.seed}; microseconds for each\n")
    with checkers() as everyone:
        for checker in everyone:
            checker.check(pairs[:warm_up])
        for kind in KINDS:  # they take turns, so that a busy spell falls on all alike
            for checker in everyone:
                checker.measure([pair for pair in pairs[warm_up:] if pair.kind == kind])
    print_table(everyone)


if __name__ == "__main__":
    main()
