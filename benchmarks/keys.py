"""The cost of deriving each kind of key, and of judging answers to it, in simplify checks.

Matrices are drawn afresh: half with irreducible characteristic polynomials, half with a tie.
Answers are NumPy's, printed to three to six places. Half of them are spoiled, and so diagnosed.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

import grader
from benchmarks.measuring import Run, scratch
from benchmarks.tables import BUDGET, at_most, header, row, share
from benchmarks.unit import seconds

Printer = Callable[[Any], str]

DATA = [(150, 4, "covariance"), (178, 13, "correlation"), (10_000, 20, "covariance")]


def eigenvectors(matrix: np.ndarray) -> np.ndarray:
    return np.linalg.eigh(matrix)[1][:, ::-1]


def svd(matrix: np.ndarray, show: Printer) -> str:
    return "U = {}\nS = {}\nVh = {}".format(*map(show, np.linalg.svd(matrix)))


def diagonalization(matrix: np.ndarray, show: Printer) -> str:
    values, vectors = np.linalg.eigh(matrix)
    return f"P = {show(vectors)}\nD = {show(np.diag(values))}"


def best_rank(matrix: np.ndarray, show: Printer) -> str:
    top = eigenvectors(matrix)[:, :2]
    return show(matrix @ top @ top.T)


# An answer expression in a symmetric S, and NumPy's answer to it.
KINDS: dict[str, Callable[[np.ndarray, Printer], str]] = {
    "eigenvalue(S, 1)": lambda S, show: show(np.linalg.eigvalsh(S)[-1]),
    "explained_variance(S, 1)": lambda S, show: show(np.linalg.eigvalsh(S)[-1] / np.trace(S)),
    "eigenvalue(covariance(S), 1)": lambda S, show: show(np.linalg.eigvalsh(np.cov(S.T))[-1]),
    "principal_variances(S)": lambda S, show: show(np.linalg.eigvalsh(S)[::-1]),
    "singular_values(S)": lambda S, show: show(np.linalg.svd(S)[1]),
    "covariance(S)": lambda S, show: show(np.cov(S.T)),
    "principal_direction(S, 2)": lambda S, show: show(eigenvectors(S)[:, 1]),
    "eigenvector(S, eigenvalue(S, 2))": lambda S, show: show(3 * eigenvectors(S)[:, 1]),
    "principal_directions(S, 2)": lambda S, show: show(eigenvectors(S)[:, :2]),
    "principal_subspace(S, 2)": lambda S, show: show(eigenvectors(S)[:, :2] @ [[1, 2], [1, -1]]),
    "complement(span(S[1]))": lambda S, show: show(2 * np.linalg.svd(S[:1])[2][1:]),
    "orthonormal_basis(span(S[1], S[2]))": lambda S, show: show(np.linalg.qr(S[:2].T)[0]),
    "best_rank(S, 2)": best_rank,
    "modal_matrix(S)": lambda S, show: show(eigenvectors(S)),
    "diagonalization(S)": diagonalization,
    "diagonalization(S, orthogonal=true)": diagonalization,
    "svd(S)": svd,
}


def drawn(size: int, tied: bool, rng: np.random.Generator) -> np.ndarray:
    root = rng.integers(1, 6, (1 if tied else size, size)) * rng.choice([-1, 1], size)
    return root.T @ root + np.eye(size, dtype=int) * rng.integers(1, 9)


def printer(spoil: bool, rng: np.random.Generator) -> Printer:
    def show(array: Any) -> str:
        noise = rng.normal(size=np.shape(array)) * 0.2 * spoil
        kept = np.asarray(array * (1 + noise))
        return np.array2string(kept, precision=int(rng.integers(3, 7)), suppress_small=True)

    return show


def load(folder: Path, given: str, answer: str) -> tuple[grader.Problem, float]:
    """The problem, and the time to read its file and derive its key."""
    path, loaded = folder / "problem.yaml", []
    path.write_text(f"given:\n  {given}\nparts:\n  x:\n    answer: {answer}\n")
    cost = seconds(lambda: loaded.append(grader.load_problem(path)))
    return loaded[0], cost


def measure(
    answer: str, size: int, draws: int, folder: Path, rng: np.random.Generator
) -> tuple[float, float]:
    """Seconds to derive (the worst draw) and to judge with feedback (the mean)."""
    deriving, judging = [], []
    for draw in range(draws):
        matrix = drawn(size, draw % 2 == 1, rng)
        problem, cost = load(folder, f"S: {matrix.tolist()}", answer)
        texts = [KINDS[answer](matrix, printer(k % 2 == 1, rng)) for k in range(44)]

        def grade(texts: list[str], problem: grader.Problem = problem) -> None:
            for text in texts:
                assert not problem.grade({"x": text}).pending, text

        grade(texts[:4])  # the keys of slips are derived once, for the first wrong answer
        deriving.append(cost)
        judging.append(seconds(lambda texts=texts: grade(texts[4:])) / len(texts[4:]))
    return max(deriving), float(np.mean(judging))


def large(folder: Path, rows: int, columns: int, summary: str, rng: np.random.Generator) -> float:
    data = rng.normal(size=(rows, columns)) @ rng.normal(size=(columns, columns))
    np.savetxt(folder / "data.csv", data, fmt="%.3f", delimiter=",")
    return load(folder, 'X: table("data.csv")', f"principal_directions({summary}(X), {columns})")[1]


def kinds(run: Run) -> None:
    """Deriving keys and judging answers"""
    rng, draws = np.random.default_rng(run.seed), run.size(6, 2)
    header("Answer", "Deriving, 3×3", "6×6", *BUDGET, "Judging, 3×3", "6×6", *BUDGET)
    with scratch() as folder:
        measure("svd(S)", 3, draws, folder, rng)  # imports
        for answer in KINDS:
            costs = [measure(answer, size, draws, folder, rng) for size in (3, 6)]
            deriving, judging = np.transpose(costs) / run.unit
            row(f"`{answer}`", *at_most(2, *deriving), *at_most(1 / 40, *judging, shown=share))
        header("Reading a file and deriving every direction", "Simplify checks", *BUDGET)
        for rows, columns, summary in DATA[: run.size(None, 2)]:
            cost = large(folder, rows, columns, summary, rng) / run.unit
            row(f"{rows:,} × {columns}, {summary}", *at_most(100, cost))
