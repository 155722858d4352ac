"""The cost of deriving each kind of key, and of judging answers to it, in simplify checks.

Matrices are drawn afresh: half with irreducible characteristic polynomials, half with a tie.
Answers are NumPy's, printed to three to six places. Half of them are spoiled, and so diagnosed.
"""

import argparse
import random
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

import grader
from benchmarks.unit import seconds, simplify_check

Printer = Callable[[Any], str]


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


def measure(answer: str, size: int, folder: Path, rng: np.random.Generator) -> tuple[float, float]:
    """Seconds to derive (the worst draw) and to judge with feedback (the mean)."""
    deriving, judging = [], []
    for draw in range(6):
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    seed = parser.parse_args().seed
    rng, unit = np.random.default_rng(seed), simplify_check(seed)
    print(f"Seed {seed}; one simplify check is {unit * 1000:.1f} ms\n")
    print("| Answer | Deriving, 3×3 | 6×6 | Judging, 3×3 | 6×6 |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        measure("svd(S)", 3, folder, rng)  # imports
        for answer in KINDS:
            (a, b), (c, d) = (measure(answer, size, folder, rng) for size in (3, 6))
            print(
                f"| `{answer}` | {a / unit:.2f} | {c / unit:.2f} "
                f"| 1/{unit / b:.0f} | 1/{unit / d:.0f} |"
            )
        print("\n| Reading a file and deriving every direction | Simplify checks |\n|---|---|")
        for rows, columns, summary in [
            (150, 4, "covariance"),
            (178, 13, "correlation"),
            (10_000, 20, "covariance"),
        ]:
            cost = large(folder, rows, columns, summary, rng) / unit
            print(f"| {rows:,} × {columns}, {summary} | {cost:.1f} |")


if __name__ == "__main__":
    main()
