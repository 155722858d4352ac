"""Made-up classes on fresh numbers. No two answers to a part are the same text; half are wrong."""

import csv
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path

import numpy as np
import sympy
import yaml

import grader
from benchmarks.measuring import CHECKOUT

Row = dict[str, str]
Surd = tuple[Fraction, int]  # a coefficient, and what is under the root

GIVENS = {"S": "random_covariance(3)", "X": "random_data(5, 2)"}
PROOFS = "inverse-of-a-product", "cauchy-schwarz", "least-squares", "scores-are-uncorrelated"


def variances(matrix: np.ndarray) -> np.ndarray:
    return np.linalg.eigvalsh(matrix)[::-1]


def direction(matrix: np.ndarray, k: int) -> np.ndarray:
    return np.linalg.eigh(matrix)[1][:, -k]


# Each part's answer expression, and NumPy's answer to it.
PARTS: dict[str, tuple[str, Callable[[np.ndarray, np.ndarray], np.ndarray]]] = {
    "variances": ("principal_variances(S)", lambda S, X: variances(S)),
    "share": ("explained_variance(S, 1)", lambda S, X: variances(S)[0] / np.trace(S)),
    "first": ("principal_direction(S, 1)", lambda S, X: direction(S, 1)),
    "second": ("principal_direction(S, 2)", lambda S, X: direction(S, 2)),
    "spread": ("sqrt(eigenvalue(S, 2))", lambda S, X: np.sqrt(variances(S)[1])),
    "means": ("mean(X)", lambda S, X: X.mean(axis=0)),
    "matrix": ("covariance(X)", lambda S, X: np.cov(X.T)),
    "total": ("trace(covariance(X))", lambda S, X: np.trace(np.cov(X.T))),
    "along": ("variance_along(S, (1, 2, 2)/3)", lambda S, X: S @ [1, 2, 2] @ [1, 2, 2] / 9),
    "rest": ("max_variance(S, after=[principal_direction(S, 1)])", lambda S, X: variances(S)[1]),
}
# The same parts, marked on the student's own earlier answers too.
FOLLOWING = {
    "second": "principal_direction(S, 2, after=[first])",
    "total": "trace(matrix)",
    "rest": "max_variance(S, after=[first])",
}


@dataclass(frozen=True)
class Class:
    assignment: Path
    rows: Callable[[int], Iterator[Row]]  # for so many students

    def table(self, size: int) -> Path:
        path, rows = self.assignment.with_name(f"class-{size}.csv"), self.rows(size)
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, [*(first := next(rows))])
            writer.writeheader()
            writer.writerow(first)
            writer.writerows(rows)
        return path


def ids(size: int) -> list[str]:
    return [f"made-up-{k:06}" for k in range(size)]


def pca_class(
    folder: Path, rng: random.Random, *, following: bool = False, variants: bool = False
) -> Class:
    answers = {name: answer for name, (answer, _) in PARTS.items()} | (
        FOLLOWING if following else {}
    )
    parts = {name: {"ask": f"Find the {name}.", "answer": each} for name, each in answers.items()}
    text = "Take $S = {{ S }}$ and $X = {{ X }}$."
    _write(folder / "pca.yaml", {"given": GIVENS, "text": text, "parts": parts})
    draw = {"seed" if variants else "variant": str(rng.random())}
    path = _write(folder / "week.yaml", {"problems": ["pca.yaml"], **draw})
    assignment = grader.load_assignment(path)

    def rows(size: int) -> Iterator[Row]:
        typists = {name: _Typist(rng) for name in PARTS}
        for student in ids(size):
            keys = _keys(assignment.for_student(student).problems[0])
            yield {"student": student} | {f"pca.{k}": typists[k].answer(*keys[k]) for k in PARTS}

    return Class(path, rows)


def proof_class(folder: Path, rng: random.Random) -> Class:
    """The bank's solutions and test answers, each under a comment so that it is checked anew."""
    texts = {}
    for name in PROOFS:
        problem = grader.load_problem(CHECKOUT / "problems" / "proofs" / f"{name}.yaml")
        for part in problem.parts.values():
            tried = (test.answers.get(part.name) for test in problem.tests)
            texts[f"{name}.{part.name}"] = [part.solution, *filter(None, tried)]

    def rows(size: int) -> Iterator[Row]:
        for student in ids(size):
            proofs = {label: f"# {student}\n{rng.choice(each)}" for label, each in texts.items()}
            yield {"student": student} | proofs

    problems = [f"bank:proofs/{name}" for name in PROOFS]
    return Class(_write(folder / "week.yaml", {"problems": problems}), rows)


def _write(path: Path, content: object) -> Path:
    path.write_text(yaml.safe_dump(content, sort_keys=False))
    return path


def _keys(problem: grader.Problem) -> dict[str, tuple[list[Surd], tuple[int, ...]]]:
    rows = (problem.scope.value_of(name).rows for name in GIVENS)
    return _solved(*(tuple(tuple(map(int, row.entries)) for row in each) for each in rows))


@cache
def _solved(*givens: tuple[tuple[int, ...], ...]) -> dict[str, tuple[list[Surd], tuple[int, ...]]]:
    """Each answer's entries and shape. The draws are such that every entry's square is rational."""
    values = {name: solve(*map(np.array, givens)) for name, (_, solve) in PARTS.items()}
    return {name: ([*map(_surd, each.flat)], each.shape) for name, each in values.items()}


def _surd(value: float) -> Surd:
    square = sympy.Rational(Fraction(value**2).limit_denominator(10**5))
    coefficient, root = sympy.sqrt(square).as_coeff_Mul()
    return int(np.sign(value)) * Fraction(coefficient.p, coefficient.q), int(root**2)


class _Typist:
    """Answers one part. Where a text has been typed before, its fractions are left unreduced."""

    def __init__(self, rng: random.Random) -> None:
        self.rng, self.typed = rng, set[str]()

    def answer(self, entries: list[Surd], shape: tuple[int, ...]) -> str:
        rng, factor = self.rng, 1
        entries = self.spoiled(entries) if rng.random() < 0.5 else entries
        text = _laid_out([f"{c * r**0.5:.{rng.randint(4, 6)}f}" for c, r in entries], shape)
        if rng.random() < 0.5 or text in self.typed:
            forms = rng.choice(_EXACT_FORMS)
            while (
                text := _laid_out([_exact(x, factor, forms) for x in entries], shape)
            ) in self.typed:
                factor += rng.randint(1, 4 * factor)
        self.typed.add(text)
        return text

    def spoiled(self, entries: list[Surd]) -> list[Surd]:
        """Scaled as a whole, or with a slip in one entry."""
        slip = Fraction(self.rng.randint(5, 60), self.rng.randint(7, 40))
        if self.rng.random() < 0.3:
            return [(c * (1 + slip), r) for c, r in entries]
        place = self.rng.randrange(len(entries))
        return [(c + slip * (k == place), r) for k, (c, r) in enumerate(entries)]


_EXACT_FORMS = [
    ("{0}/{1}", "{0}*sqrt({2})/{1}"),
    ("{0}/{1}", "{0}√{2}/{1}"),
    (r"\frac{{{0}}}{{{1}}}", r"\frac{{{0}\sqrt{{{2}}}}}{{{1}}}"),
]


def _exact(entry: Surd, factor: int, forms: tuple[str, str]) -> str:
    c, radicand = entry
    return forms[radicand > 1].format(c.numerator * factor, c.denominator * factor, radicand)


def _laid_out(entries: list[str], shape: tuple[int, ...]) -> str:
    if len(shape) < 2:
        return f"({', '.join(entries)})" if shape else entries[0]
    return f"[{'; '.join(', '.join(row) for row in np.reshape(entries, shape))}]"
