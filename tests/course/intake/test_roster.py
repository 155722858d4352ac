import pytest

from grader import ProblemError
from grader.course.intake.roster import read_roster


@pytest.fixture
def roster(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "roster.csv").write_bytes(text.encode(encoding))
        return read_roster(tmp_path / "roster.csv").ids

    return read


@pytest.mark.parametrize(
    "text",
    [
        "007\ns2\n",
        "# Section 1\r\n 007 \r\n\r\n\"s2\"",
        "007,,\ns2,,\n,,",
        "Student ID\n007\ns2",
        "Made-up class\nName;Student no.\nA, made up;007\nB;s2\nTotal;2",
        "email\tstudent\na@x.example\t007\nb@x.example\ts2",
        'Student,ID,SIS User ID,Section,HW 5 (12)\n,,,,Manual Posting\n    Points Possible,,,,20\n"Up, Made",007,x,1,\n"Too, Made",s2,,1,',
        '"First name","Last name","ID number","Email address"\nA,B,007,a@x.example\nC,D,s2,c@x.example',
        '"First name","Last name","ID number","Email address"\nA,B,,007\nC,D,,s2',
        'Identifier,"Full name","Email address",Status\n"Participant 1",A,007,\n"Participant 2",B,s2,',
    ],
)  # fmt: skip
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_lists_and_exports_give_their_ids(roster, text, encoding):
    assert roster(text, encoding) == ["007", "s2"]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("s1\ns2\nS1", 3, "already on line 1"),
        ("name,id\nA,s1\nB,", 3, "no id"),
        ("name,id\nUp, Made,s1", 2, "shifted"),
        ('name,id\n"A,s1\nB,s2', 2, "never closed"),
        ("A,s1\nname,id\nB,s2", 1, "above the header"),
        ("id,id\ns1,s2", 2, "two ids"),
        ("id\n1.23457E+11", 2, "rounded"),
        ("s1,A\ns2,B", 1, "more than an id"),
        ("name;number\nA;s1", 1, "more than an id"),
        ("student\n", None, "no students"),
        ("", None, "empty"),
    ],
)
def test_a_fault_is_named_with_its_line(roster, text, line, cause):
    with pytest.raises(ProblemError, match=cause) as raised:
        roster(text)
    assert raised.value.line == line
