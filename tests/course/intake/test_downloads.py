"""Names that are Canvas's, and names that only look so. All the students are made up."""

import pytest

BOOK = "Student,ID,Section,HW (7)\n"
CLASSMATES = {"elmbo_2012_90002_hw.txt": "first: 1", "ashcy_2013_90003_hw.txt": "first: 1"}


def sheets(*names):
    return dict.fromkeys(names, "first: 1")


def marked(intake):
    return {each.student: len(each.sources) for each in intake.submissions if not each.withheld}


@pytest.mark.parametrize(
    "files",
    [
        sheets("hw_5_1042_ann.txt", "hw_5_1043_bob.txt"),
        {"hw_5_1042_ann.txt": "student: ann\nfirst: 1", "hw_5_1043_bob.txt": "cov: 1"},
        {"hw_5_1042_ann.txt": "first: 1", "hw_5_1043_bob.txt": "first:"},
        sheets("hw_5_1042_final.txt", "hw_5_1043_final.txt"),
        sheets("ann/hw_5_1042_ann.txt", "bob/hw_5_1043_bob.txt"),
        sheets("lab_1_1042_ann.txt", "lab_1_1043_bob.txt", "lab_2_1044_cy.txt", "lab_3_1045_di.txt"),
        sheets("mon_1_1042_ann.txt", "mon_1_1043_bob.txt", "tue_2_1044_cy.txt"),
    ],
)  # fmt: skip
def test_files_that_may_be_two_students_are_not_put_together(take, files):
    got = take(files).submissions[0]
    assert "or those of several" in got.withheld["insurer.first"]
    assert (len(got.sources), got.may_be_shared) == (2, True)


@pytest.mark.parametrize(
    ("more", "line", "book"),
    [
        (CLASSMATES, "", None),
        ({"elmbo_LATE_2012_90002_hw.txt": "first: 1"}, "", None),
        ({"elmbo_2012_text.html": "first: 1"}, "", None),
        ({}, "student: s1\n", None),
        ({}, "", f'{BOOK}"Öak, Ann",2011,1,\n'),
    ],
)
def test_one_students_files_are_put_together_once_anything_shows_that_they_are(take, more, line, book):  # fmt: skip
    own = {"öakann_2011_90000_a.txt": f"{line}first: 1", "öakann_2011_90001_b.txt": f"{line}cov: 1"}
    assert marked(take(own | more, gradebook=book))["2011"] == 2


def test_a_name_that_looks_like_canvass_puts_no_mark_on_the_user_with_that_number(take):
    [got] = take(sheets("hw_5_1042_ann.txt"), gradebook=f"{BOOK}Di Fir,5,1,\n").submissions
    assert "user 5 is ‘Di Fir’" in got.withheld["insurer.first"]


def test_in_a_whole_download_a_name_need_not_be_the_gradebooks(take):
    files = sheets("group4_2011_90001_hw.txt") | CLASSMATES
    assert "2011" in marked(take(files, gradebook=f"{BOOK}Ann Oak,2011,1,\n"))


@pytest.mark.parametrize(
    ("name", "rows", "student"),
    [
        ("ann_123_2011_90001_hw.txt", "", "2011"),
        ("ann_123_2011_text.html", "", "2011"),
        ("ann_123_LATE_2011_90001_hw.txt", "", "2011"),
        ("ann_1234_20111_90001_hw.txt", "ann_1234,20111,1,\nDi Fir,1234,1,\n", "20111"),
        ("team_1234_20111_90001_hw.txt", "Ann Oak,20111,1,\n", "20111"),
        ("oakann_2011_90001_2027_hw.txt", "", "2011"),
        ("oakann_2011_90001_2027_hw.txt", "Ann Oak,2011,1,\nDi Fir,90001,1,\n", "2011"),
        ("oakann_LATE_2011_90001_2027_hw.txt", "Di Fir,90001,1,\n", "2011"),
    ],
)
def test_a_number_at_the_end_of_a_name_or_the_start_of_a_files_is_no_id(take, name, rows, student):
    intake = take(sheets(name) | CLASSMATES, gradebook=(rows and BOOK + rows) or None)
    assert marked(intake).keys() == {student, "2012", "2013"}


def test_a_name_that_fits_two_students_goes_to_a_person(take):
    book = f"{BOOK}Ann Oak,2011,1,\nDi Fir,123,1,\n"
    intake = take(sheets("team_123_2011_90001_hw.txt") | CLASSMATES, gradebook=book)
    assert marked(intake).keys() == {"2012", "2013"}
    assert any("user 123 or 2011" in each.note for each in intake.ledger)
