"""The unit of cost: one *simplify check*, sympy's mean time to parse and compare a pair."""

import gc
import time
from collections.abc import Callable

import sympy
from sympy.parsing.sympy_parser import parse_expr

from benchmarks.pairs import Pair, fresh_pairs


def with_sympy(pair: Pair) -> bool:
    difference = sympy.simplify(parse_expr(pair.key.plain) - parse_expr(pair.answer.plain))
    return bool(difference.is_zero_matrix if difference.is_Matrix else difference == 0)


def seconds(work: Callable[[], object]) -> float:
    """CPU time of this thread, so that a library's idle threads do not count."""
    gc.collect()
    start = time.thread_time()
    work()
    return time.thread_time() - start


def simplify_check(seed: int, count: int = 180) -> float:
    pairs = fresh_pairs(count + 12, seed)
    list(map(with_sympy, pairs[:12]))
    return seconds(lambda: list(map(with_sympy, pairs[12:]))) / count
