"""Every shipped problem passes the tests in its own file."""

import pytest

from grader import load_problem
from grader.files import shipped

BANK = shipped("problems")
PROBLEMS = sorted(path for path in BANK.rglob("*.yaml") if path.parent.name != "example")


def descriptions(result):
    """Each word that a test's `expect` may use for this result."""
    words = {result.verdict, *result.mistakes}
    if result.verdict in ("incorrect", "partial"):
        words.add("wrong")
    if result.follow_through:
        words.add("follow-through")
    return words


def test_the_lesson_is_all_there():
    assert sum(path.parent.name == "lesson" for path in PROBLEMS) == 9


@pytest.mark.parametrize("path", PROBLEMS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_problem_marks_as_its_author_expects(path):
    problem = load_problem(path)
    assert problem.tags
    assert problem.tests
    for test in problem.tests:
        results = problem.grade(test.answers, seed=test.seed).parts
        for name, expected in test.expect.items():
            assert expected in descriptions(results[name]), (name, test.answers)
