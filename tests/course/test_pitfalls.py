import pytest

from grader.course.practice.pitfalls import pitfalls
from grader.keys.mistakes import MISTAKES
from grader.reports.reference import GIVENS
from tests.helpers import problem

OPEN_EVERYWHERE = {"hedged", "false-working"}


@pytest.mark.parametrize("name", [name for name in MISTAKES if name not in OPEN_EVERYWHERE])
def test_each_mistake_is_found_on_the_problem_that_shows_it(name):
    part = {"answer": MISTAKES[name].answer, "exact": name == "not-exact"}
    assert name in pitfalls(problem(GIVENS, x=part))


@pytest.mark.parametrize(
    ("answer", "name"),
    [
        ("covariance([[1, 1], [-1, 0], [0, -1]])", "not-centered"),
        ("principal_direction(covariance(X), 1)", "wrong-divisor"),
        ("is_unique_direction(S, 1)", "missed-tie"),
        ("eigenvector(S, 7)", "not-unit"),
        ("S", "transposed"),
        ("trace(S)", "too-few-digits"),
    ],
)
def test_a_mistake_that_would_change_nothing_is_no_pitfall(answer, name):
    assert name not in pitfalls(problem(GIVENS, x=answer))


def test_an_authors_own_mistake_is_found():
    part = {"answer": "5", "mistakes": {"off-by-one": {"answer": "6"}}}
    assert "off-by-one" in pitfalls(problem({}, x=part))
