"""The examples in the manual work as they are written."""

import re
from pathlib import Path

import pytest

from tests.helpers import problem_from_text

ROOT = Path(__file__).parents[1]


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.mark.parametrize("page", ["README.md", "docs/problems.md"])
def test_python_examples_hold(page):
    (example,) = blocks(page, "python")
    assert "assert" in example
    exec(example, {})


def test_the_readmes_problem_accepts_either_sign():
    problem = problem_from_text(blocks("README.md", "yaml")[0])
    assert problem.grade({"lead": "-(2, 1)/√5", "next": "[0.447 -0.894]"}).score == 2


def test_the_manuals_problem_meets_its_own_expectations():
    problem = problem_from_text(blocks("docs/problems.md", "yaml")[0])
    (test,) = problem.tests
    parts = problem.grade(test.answers).parts
    assert {
        name: [*parts[name].mistakes, parts[name].verdict][0] for name in test.expect
    } == test.expect
