import re
from pathlib import Path

import pytest
import yaml

from grader.catalogue import FUNCTIONS, MODULES
from grader.keys.mistakes import MISTAKES
from grader.reports.reference import GIVENS, reference_page, rows_of
from tests.helpers import problem, problem_from_text

ROWS = [row for module in MODULES for row in rows_of(module)]


def graded(answer, typed, **options):
    text = yaml.safe_dump({"given": GIVENS, "parts": {"x": {"answer": answer, **options}}})
    return problem_from_text(text, data="a,b\n4,1\n1,2\n1,0\n").grade({"x": typed}).parts["x"]


def test_the_page_is_current_and_complete():
    page = Path(__file__).parents[2] / "docs" / "reference.md"
    is_current = page.read_text(encoding="utf-8") == reference_page() + "\n"
    assert is_current, "run `make reference`, or `python -m grader reference > docs/reference.md`"
    assert len(ROWS) == len(FUNCTIONS)


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.usage)
def test_each_functions_example_is_correct(row):
    if drawn := re.search(r"random_\w+\([^()]*\)", row.answer):
        task = problem({"given": drawn[0]}, x=row.answer.replace(drawn[0], "given"))
        assert all(task.grade({"x": row.typed}, seed).score == 1 for seed in range(10))
        return
    assert graded(row.answer, row.typed).verdict == "correct"


@pytest.mark.parametrize(("name", "kind"), MISTAKES.items())
def test_each_mistakes_example_is_named_and_earns_its_credit(name, kind):
    part = graded(kind.answer, kind.typed, exact=name == "not-exact")
    assert name in part.mistakes
    assert part.score == kind.credit
