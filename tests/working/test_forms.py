"""Values and formulas come out as they are written by hand, in text and on the page."""

import pytest
from bs4 import BeautifulSoup

from grader.notation.tree import Name
from grader.notation.typeset import to_text
from grader.reports.pages import _environment
from grader.working import final_answers, solve
from grader.working.formulas import formula
from tests.helpers import problem
from tests.working.cases import case


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        ("2/sqrt(5)", "2/√5"),
        ("3/2 + sqrt(5)/2", "(3 + √5)/2"),
        ("sqrt(3 + sqrt(2))", "√(3 + √2)"),
        ("(2, -4)/sqrt(20)", "(1/√5)(1, -2)"),
        ("[[5, 2], [2, 5]]^-1", "(1/21)[5, -2; -2, 5]"),
        ("[[1/sqrt(6), 0], [-2/sqrt(6), 1], [1/sqrt(6), 0]]", "[1/√6, 0; -2/√6, 1; 1/√6, 0]"),
        ("2pi", "2π"),
        ("null_space([[2, 1]])", "(-1, 2)"),
        ("eigenvalues([[1, 0], [0, 4]])", "4, 1"),
        ("log(2)/log(7) + sin(1)/pi + sqrt(5)", "2.860"),
    ],
)
def test_values(answer, typed):
    assert final_answers(problem({}, x=answer)) == {"x": typed}


@pytest.mark.parametrize(
    ("pattern", "fillers", "text"),
    [
        ("A - k I", {"k": -1}, "A + I"),
        ("A + k I", {"k": -3}, "A - 3I"),
        ("(1/k) A", {"k": 1}, "A"),
        ("2 * k", {"k": -1}, "2·(-1)"),
        ("A = k = sqrt(j) = 1", {"k": None, "j": 1}, "A = 1"),
    ],
)
def test_formulas(pattern, fillers, text):
    assert to_text(formula(pattern, A=Name("A"), **fillers)) == text


def test_the_page_keeps_to_plain_elements():
    macro = _environment().get_template("working.html").module.working
    steps = solve(case("singular"))["factors"].steps
    page = BeautifulSoup(macro(steps), "html.parser")
    assert [each.text for each in page.select("ol > li > p > strong")] == [
        step.title for step in steps
    ]
    assert {tag.name for tag in page.find_all() if not tag.find_parent("math")} == {
        "ol",
        "li",
        "p",
        "strong",
        "math",
    }
    assert len(page.select("p.displayed")) == sum(
        line.is_displayed for step in steps for line in step.lines
    )
