"""The cost of reading and judging a matrix in each way that students write one."""

from collections.abc import Callable, Iterable

import numpy as np
import sympy

from benchmarks.keys import load
from benchmarks.measuring import Run, scratch
from benchmarks.tables import BUDGET, at_most, header, row, share
from benchmarks.unit import seconds

ROOT = 7  # the key is a matrix of whole numbers over the root of this


def written(entry: str, between: str, below: str, whole: str) -> Callable[[np.ndarray], str]:
    def write(matrix: np.ndarray) -> str:
        return whole % below.join(between.join(entry % x for x in each) for each in matrix)

    return write


def printed(corner: str, top: str, side: str, start: int) -> Callable[[np.ndarray], str]:
    """A table of decimals with numbered rows and columns."""

    def line(head: str, cells: Iterable[str]) -> str:
        return head.ljust(6) + "".join(cell.rjust(12) for cell in cells)

    def write(matrix: np.ndarray) -> str:
        heads = line(corner, (top % k for k in range(start, start + len(matrix))))
        rows = enumerate(matrix / ROOT**0.5, start)
        return "\n".join([heads, *(line(side % k, map("{:.6f}".format, x)) for k, x in rows)])

    return write


def matlab(matrix: np.ndarray) -> str:
    return written("%10.4f", "", "\n", "ans =\n\n%s\n")(matrix / ROOT**0.5)


NOTATIONS: dict[str, Callable[[np.ndarray], str]] = {
    "Plain": written(f"%d/sqrt({ROOT})", ", ", "; ", "[%s]"),
    "A common factor": written("%d", " ", "; ", f"[%s]/sqrt({ROOT})"),
    "Unicode": lambda A: written(f"%d·√{ROOT}/{ROOT}", ", ", "; ", "[%s]")(A).replace("-", "−"),
    "LaTeX": written(
        rf"\frac{{%d}}{{\sqrt{{{ROOT}}}}}", " & ", r" \\ ", r"$\begin{pmatrix}%s\end{pmatrix}$"
    ),
    "NumPy's `array(...)`": lambda A: repr(A / ROOT**0.5),
    "NumPy's `print`": lambda A: str(A / ROOT**0.5),
    "sympy": lambda A: repr(sympy.Matrix(A) / sympy.sqrt(ROOT)),
    "pandas": printed("", "%d", "%d", 0),
    "MATLAB": matlab,
    "R": printed("", "[,%d]", "[%d,]", 1),
}


def cost(write: Callable[[np.ndarray], str], size: int, rng: np.random.Generator) -> float:
    """For each answer. Each meets a key of its own, and half have a slip in one entry."""
    with scratch() as folder:
        keys = rng.integers(-40, 40, (12, size, size))
        problems = [load(folder, f"A: {A.tolist()}", f"A/sqrt({ROOT})")[0] for A in keys]
    for problem, key in zip(problems, keys, strict=True):
        problem.grade({"x": write(key + 1)})  # a key's slips are derived for its first wrong answer
    keys[1::2, -1, 0] += rng.integers(3, 9)
    work, found = [*zip(problems, map(write, keys), strict=True)], []
    spent = seconds(lambda: found.extend(problem.grade({"x": text}) for problem, text in work))
    assert [(each.score, each.pending) for each in found] == [(1, 0), (0, 0)] * 6, work[0]
    return spent / len(work)


def matrices(run: Run) -> None:
    """Notations"""
    rng = np.random.default_rng(run.seed)
    header("Notation", "3×3, in simplify checks", *BUDGET, "12×12")
    for name, write in NOTATIONS.items():
        small, large = (cost(write, size, rng) / run.unit for size in (3, 12))
        row(name, *at_most(1 / 40, small, shown=share), share(large))
