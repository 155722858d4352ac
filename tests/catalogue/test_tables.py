import pytest

import grader
from tests.helpers import marked, problem_from_text


def with_table(content, options=""):
    text = f'given:\n  X: table("data.csv"{options})\nparts:\n  x:\n    answer: X\n'
    return problem_from_text(text, data=content)


@pytest.mark.parametrize(
    "content",
    [
        "a,b,kind\n1.5,-2,x\n0.25,30,y\n",
        "1.5,-2\n.25,3e1",
        "a;b\r\n1,5;-2\r\n0,25;30\r\n\r\n",
        "a\tb\n1.5\t−2\n0.25\t30\n".encode("utf-16"),
        '\ufeff"","a","b"\n"1",1.5,-2\n"2",0.25,30\n',
        "Measurements\n\na, b\n1.5, -2\n,\n0.25, 30\n",
    ],
)
def test_tables_as_people_save_them(content):
    assert marked(with_table(content), "[3/2 -2; 1/4 30]") == "correct"


def test_named_columns_come_in_the_order_asked():
    assert (
        marked(with_table("a,b,c\n1,2,3\n4,5,\n", ', columns=["B", "a"]'), "[2 1; 5 4]")
        == "correct"
    )


@pytest.mark.parametrize(
    ("content", "options", "said"),
    [
        ("a,b\n1,2\n3,NA\n", "", "line 3 has ‘NA’ among the numbers in column b"),
        ("a,b\n1,\n3,4\n5,6\n", "", "line 2 has an empty cell"),
        ("a,b\n1,2\n3\n4,5\n", "", "line 3 has 1 cell,"),
        ('a,b\n"1,234",2\n5,6\n', "", "decimals or thousands"),
        ("k,a\nx,1\ny,2\nTotal,3\n", "", "line 4 looks like a summary row"),
        ("a,b\nx,y\n", "", "no column of numbers"),
        ("a,b\n1,2\n", ', columns=["c"]', "no column ‘c’; its columns are a, b"),
        ("a,b\n1,2\n", ", columns=[1]", "double quotes"),
    ],
)
def test_no_cell_is_passed_over(content, options, said):
    with pytest.raises(grader.ProblemError) as caught:
        with_table(content, options)
    assert said in str(caught.value)
    assert caught.value.line == 2
