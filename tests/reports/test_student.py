import pytest
from bs4 import BeautifulSoup

from grader import load_assignment
from grader.reports.records import Marked
from grader.reports.student import Reporter

FIRST, SECOND = "(1, 1)/√2", "(1, -1)/√2"


def parts(problem="insurer", solutions=False, **answers):
    assignment = load_assignment(f"bank:lesson/{problem}")
    result = assignment.grade({f"{problem}.{name}": text for name, text in answers.items()})
    page = Reporter(assignment, solutions=solutions).report(Marked("s1", [], [], result, ""))
    return BeautifulSoup(page, "html.parser").select("article")


def asides(part):
    return [heading.text for heading in part.select(".aside > b")]


def test_a_wrong_answer_is_explained_in_the_students_own_numbers():
    first, *_ = parts(first="[1; 0]")
    assert first.select_one(".mark").text == "✗ Incorrect · 0/1"
    assert first.pre.text == "[1; 0]"
    assert [cell.text for cell in first.select("dd mtd")] == ["1", "0"]
    assert "coordinate axis" in first.select_one(".mistake").text
    assert "(5,2)" in first.select_one(".why").text
    assert "three significant figures" in first.select_one(".accuracy").text
    assert [label.text for label in first.select("svg text")] == ["Σw", "w"]
    assert asides(first) == ["Hint"]


@pytest.mark.parametrize(
    ("answers", "ellipses"),
    [
        ({"first": FIRST, "second": SECOND}, 2),
        ({"first": FIRST, "second": "(1, 0)"}, 0),
        ({"first": "(1, 0)", "second": SECOND}, 0),
        ({"first": FIRST}, 0),
        ({"first": "(1, 0)", "solutions": True}, 1),
    ],
)
def test_the_ellipse_waits_for_every_direction(answers, ellipses):
    assert sum(len(part.select("ellipse")) for part in parts(**answers)) == ellipses


@pytest.mark.parametrize(
    ("answers", "shown"),
    [
        ({"first": FIRST, "second": SECOND, "cov": "0"}, [True, True, True]),
        ({"first": FIRST, "second": "(1, 0)"}, [True, False, False]),
        ({"first": "(1, 0)", "second": "(0, 1)", "cov": "2"}, [False, False, False]),
        ({"second": SECOND, "cov": "0"}, [False, False, False]),
        ({"solutions": True}, [True, True, True]),
    ],
)
def test_a_solution_shows_only_once_it_gives_nothing_away(answers, shown):
    assert ["Solution" in asides(part) for part in parts(**answers)] == shown


@pytest.mark.parametrize("solutions", [False, True])
def test_a_rubric_is_for_solutions_only(solutions):
    *_, explain = parts("sum-and-difference", solutions, explain="No idea.")
    assert explain.select_one(".mark").text == "A person will mark it · ?/1"
    assert ("Full marks for" in explain.text) == solutions


def test_choices_and_an_authors_own_feedback_are_typeset():
    cov, independent = parts("uncorrelated-scores", cov="4")
    assert cov.select_one(".mistake").text == "Eigenvalue for covariance"
    assert "That is v2TΣv2, the variance" in cov.text
    assert independent.select(".choices li")[1].text == "(b) Z2 has variance 4."


@pytest.mark.parametrize(
    ("answers", "shown"),
    [
        ({"first": FIRST, "second": SECOND, "cov": "0"}, True),
        ({"first": FIRST, "second": SECOND, "cov": "1"}, False),
        ({"first": "(1, 0)", "second": "(0, 1)", "cov": "2"}, False),
        ({"solutions": True}, True),
    ],
)
def test_the_working_waits_for_the_whole_problem(answers, shown):
    assert [bool(part.select(".working")) for part in parts(**answers)] == [shown] * 3
