"""Students hold sheets from the bank, so what a problem shows for a seed may never change.

A new problem adds its line to `bank_draws.json`. No line there is ever edited.
"""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from grader import load_problem
from grader.course.fingerprints import fingerprint
from grader.files import shipped

BANK = shipped("problems")
PINNED = json.loads(Path(__file__).with_name("bank_draws.json").read_text())
NAMES = {f"{path.parent.name}/{path.stem}" for path in BANK.glob("*/*.yaml")}
SEEDS = range(5)


def shown(problem):
    """A problem that prints nothing states its givens in words, or has them in a data file."""
    givens = problem.scope.givens
    names = sorted(givens.printed or givens.trees)
    return {name: fingerprint(problem.scope.value_of(name)) for name in names}


def digest(name):
    problem = load_problem(f"bank:{name}")
    sheets = [shown(problem.variant(seed)) for seed in SEEDS]
    return sha256(json.dumps(sheets).encode()).hexdigest()[:16]


@pytest.mark.parametrize("name", sorted(NAMES - {"example/assignment"} | PINNED.keys()))
def test_a_problem_shows_what_it_always_has(name):
    assert digest(name) == PINNED.get(name)
