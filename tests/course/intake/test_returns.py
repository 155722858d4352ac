"""The gradebook and the feedback that go back. All the students are made up."""

from pathlib import Path
from zipfile import ZipFile

import pytest

from grader import ProblemError
from grader.course.errors import WrongCall
from grader.course.intake.gradebook import read_gradebook
from grader.course.returns.returning import Returns
from tests.course.intake.saving import as_xlsx, save

HEADER = "Student,ID,Section,HW 50 (78),HW 5 (77),Quiz (1),Quiz (2),Final Score,Total\n"
COLUMNS = HEADER + "    Points Possible,,,1,1,1,1,(read only),(read only)\nA,1,x,,,,,,\n"


@pytest.fixture
def give_back(take):
    def give_back(book, totals, files=None):
        intake = take(files or {f"{each}.txt": "first: 1" for each in totals}, gradebook=book)
        returns = Returns(
            intake, read_gradebook(Path("book.csv"), "HW" if "Section" in book else None), 4
        )
        for student, total in totals.items():
            returns.add(student, total, save(f"{student}.html", student))
        return returns.write(Path()), Path("gradebook.csv").read_bytes().decode()

    return give_back


@pytest.mark.parametrize(("wanted", "column"), [("HW 5", 4), (" hw  50", 3), ("Quiz (2)", 6)])
def test_a_column_is_found_by_its_whole_name(tmp_path, wanted, column):
    assert read_gradebook(save(tmp_path / "b.csv", COLUMNS), wanted).column == column


@pytest.mark.parametrize(
    ("book", "wanted", "cause"),
    [
        (COLUMNS, "HW", "no column ‘HW’. It has ‘HW 5 .77.’, ‘HW 50 .78.’."),
        (COLUMNS, "ID", "no column"),
        (COLUMNS, None, "Say which column"),
        (COLUMNS, "Quiz", "More than one"),
        (COLUMNS, "Final Score", "read only"),
        (COLUMNS, "Total", "read only"),
        (HEADER + "A,1.2E+11,x,,,,,,", "HW 5", "lost the LMS's own id"),
        (HEADER + "Up, Made,1,x,,,,,,1", "HW 5", "do not fit"),
        ("student,mark\na,1", "mark", "neither"),
        ("Identifier,Grade,Scale\nParticipant 1,,Good", None, "on a scale"),
        ("Identifier,Grade,Maximum Grade\nParticipant 1,,5", "Maximum Grade", "Leave --column out"),
    ],
)
def test_a_gradebook_that_cannot_be_filled_says_why(tmp_path, book, wanted, cause):
    with pytest.raises((WrongCall, ProblemError), match=cause):
        read_gradebook(save(tmp_path / "b.csv", book), wanted)


def test_a_gradebook_may_have_been_saved_as_a_workbook(tmp_path):
    book = as_xlsx(
        ["Student", "ID", "Section", "HW (7)"], ["Points Possible", None, None, 20], ["A", 1, "x"]
    )
    [slot] = read_gradebook(save(tmp_path / "b.xlsx", book), "HW").slots.values()
    assert (slot.maximum, [*slot.person.ids.values()]) == ("20", ["1"])


@pytest.mark.parametrize(("points", "mark"), [("10,00", "6,25"), ("10", "6,25"), ("10.00", "6.25"), ("1.000,00", "625")])  # fmt: skip
def test_only_the_column_changes_and_in_the_sheets_own_notation(give_back, points, mark):
    book = f'\ufeffStudent;ID;Section;HW (7);Notes\r\n;;;Manual Posting;\r\n    Points Possible;;;{points};\r\nÉ, A;1;"x;y";{{}};"=1\n""2"""\r\n'
    returned, written = give_back(book.format(""), {"1": 2.5})
    assert written == book.format(mark)
    assert "scaled" in returned.notices[0]


def test_no_cell_is_emptied_and_no_excusal_is_lost(give_back):
    rows = "".join(f"{k},{k},x,{{}}\r\n" for k in range(1, 8))
    book = f"Student,ID,Section,HW (7)\r\nPoints Possible,,,4\r\n{rows}"
    totals = {"1": 3, "2": None, "4": 2, "5": 1 / 3, "6": None, "9": 4}
    returned, written = give_back(book.format("EX", 1, 2, 3, 0.33, "", ""), totals)
    assert written == book.format("EX", 1, 2, 2, 0.3333, "", "")
    assert {each.student: each.cause for each in returned.blank} == {
        "1": "excused, so ‘EX’ stays (they earned 3)",
        "2": "waiting for a person, so the earlier mark ‘1’ stays",
        "3": "missing, so the earlier mark ‘2’ stays",
        "6": "waiting for a person",
        "7": "missing",
    }
    assert returned.notices == ["gradebook.csv changes an earlier mark of 1 student: 4 (3 to 2)."]
    assert returned.without_a_row == ["9"]


def test_a_grade_that_moodle_has_locked_is_listed(give_back):
    book = "Identifier,Full name,Email address,Grade,Maximum Grade,Grade can be changed\r\nParticipant 1,../A_b,a,,4,No\r\n"
    returned, written = give_back(book, {"a": 3})
    assert (written, returned.blank[0].cause) == (
        book,
        "Moodle does not let this grade be changed (they earned 3)",
    )
    assert ZipFile("feedback.zip").namelist() == ["A b_1_assignsubmission_file_/feedback.html"]


def test_feedback_has_no_time_in_it_and_no_report_that_is_in_dispute(give_back):
    files = {"a_1_5_x.txt": "student: 2\nfirst: 1", "b_2_6_x.txt": "first:"}
    returned, _ = give_back("Student,ID,Section,HW (7)\nA,1,x,\nB,2,x,", {"1": None, "2": 0}, files)
    [entry] = ZipFile("feedback.zip").infolist()
    assert (entry.filename, entry.date_time) == ("b_2_6_feedback.html", (1980, 1, 1, 0, 0, 0))
    assert returned.notices[-2:] == [
        "No answers at all were handed in by 1 student: 2.",
        "Until you settle whose work it is, feedback.zip has nothing for 1 student: 1.",
    ]
