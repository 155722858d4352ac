"""Small problems made in memory, and random matrices of the awkward kinds."""

import random
import tempfile
from fractions import Fraction
from pathlib import Path

import numpy as np
import yaml

import grader


def problem_from_text(text, **files):
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            raw = content if isinstance(content, bytes) else content.encode()
            Path(folder, f"{name}.csv").write_bytes(raw)
        path = Path(folder, "problem.yaml")
        path.write_text(text, encoding="utf-8")
        return grader.load_problem(path)


def problem(given, **parts):
    """Each part is an answer expression, or all of its keys."""
    content = {
        "given": {name: str(value) for name, value in given.items()},
        "parts": {k: {"answer": v} if isinstance(v, str) else v for k, v in parts.items()},
    }
    return problem_from_text(yaml.safe_dump(content, sort_keys=False))


def outcome(part):
    """The mistakes if there are any, and otherwise the verdict."""
    if part.follow_through:
        return "follow-through"
    return " ".join(sorted(part.mistakes)) or str(part.verdict)


def marked(task, text, name="x", **earlier):
    return outcome(task.grade({**earlier, name: text}).parts[name])


def written(array):
    """Exactly, for an array of whole numbers or fractions."""
    if np.ndim(array) == 0:
        return str(array)
    return f"[{', '.join(map(written, array))}]"


def floats(array):
    return np.array(array, dtype=float)


def rounded(array, places=3):
    return np.array2string(np.asarray(array), precision=places, suppress_small=True, separator=", ")


def whole_matrix(rng, height, width, size=4):
    return np.array([[rng.randint(-size, size) for _ in range(width)] for _ in range(height)])


def rotation(rng, size):
    """A rational orthogonal matrix: the product of two reflections."""
    result = np.identity(size, dtype=int).astype(object)
    for _ in range(2):
        v = np.array([Fraction(rng.choice([-2, -1, 1, 2, 3])) for _ in range(size)])
        result = result - 2 * np.outer(result @ v, v) / (v @ v)
    return result


def with_spectrum(rng, values):
    """A symmetric matrix with those eigenvalues, and its eigenvectors as columns."""
    basis = rotation(rng, len(values))
    return basis @ np.diag(values) @ basis.T, basis


def covariance_of_kind(kind, seed):
    rng = random.Random(f"{kind} {seed}")
    size = rng.randint(3, 5)
    values = sorted(rng.sample(range(1, 30), size), reverse=True)
    if kind == "irreducible":
        root = whole_matrix(rng, size + 1, size)
        return root.T @ root
    if kind == "tie":
        k = rng.randrange(size - 1)
        values[k + 1] = values[k]
    if kind == "singular":
        values[-1] = 0
    if kind == "tied zeros":
        values[-2:] = 0, 0
    return with_spectrum(rng, values)[0]


def data_of_kind(kind, seed):
    """A matrix that need not be square, whose Gram matrix is of that kind."""
    rng = random.Random(f"data {kind} {seed}")
    height, width = rng.choice([(3, 3), (4, 3), (3, 4), (5, 3)])
    if kind == "irreducible":
        return whole_matrix(rng, height, width)
    a, b, c = sorted(rng.sample(range(1, 12), 3), reverse=True)
    values = {
        "tie": rng.choice([(a, a, c), (a, b, b)]),
        "singular": (a, b, 0),
        "tied zeros": (a, 0, 0),
    }
    middle = np.zeros((height, width), dtype=int)
    np.fill_diagonal(middle, values.get(kind, (a, b, c)))
    return rotation(rng, height) @ middle @ rotation(rng, width)


KINDS = ["distinct", "tie", "singular", "tied zeros", "irreducible"]
DRAWS = [(kind, seed) for kind in KINDS for seed in range(4)]
