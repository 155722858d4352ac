"""Addresses on one side and logins on the other. All the students are made up."""

import pytest

BOOK = (
    "Student,ID,SIS Login ID,Section,HW (7)\nAnn Oak,11,ann,1,\nBo Elm,12,bo,1,\nCy Ash,13,cy,1,\n"
)
WORKSHEET = (
    "Identifier,Email address,Grade\nParticipant 1,bo@u.example,\nParticipant 2,Ann@u.example,\n"
)


def form(*rows):
    return {"form.csv": "Email,Name,first,second,cov\n" + "".join(f"{x},1,1,1\n" for x in rows)}


def filled(intake):
    """The row of the form that each line of the gradebook takes its mark from."""
    rows = {each.student: each.sources[0].line for each in intake.submissions if not each.withheld}
    return {line: rows[student] for line, student in intake.rows.items() if student in rows}


def test_a_form_fills_a_gradebook_of_logins_and_says_how(take):
    intake = take(form("Bo@u.example,", "ann@u.example,", "cy@home.example,"), gradebook=BOOK)
    assert filled(intake) == {2: 3, 3: 2}
    assert "For 2 students" in intake.notices[0]
    assert "‘bo@u.example’ for ‘bo’" in intake.notices[0]


@pytest.mark.parametrize(
    ("file", "handed", "book", "student"),
    [
        ("X_2_assignsubmission_file/a.txt", "ann\nbo", WORKSHEET, "ann"),
        ("x_12_9_a.txt", "ann@u.example\nbo@u.example", BOOK, "bo@u.example"),
    ],
)
def test_a_download_finds_the_sheet_that_was_handed_out(take, file, handed, book, student):
    intake = take({file: "first: 1"}, handed=handed, gradebook=book)
    assert [each.drawn_for for each in intake.submissions] == [student]


@pytest.mark.parametrize(
    "rows",
    [
        ["ann@u.example,"],
        ["ann@u.example,", "bo@home.example,"],
        ["ann@u.example,", "bo@u.example,", "c.ash@u.example,", "d.fir@u.example,"],
        ["11@u.example,", "12@u.example,"],
    ],
)
def test_a_few_that_fit_may_be_chance(take, rows):
    intake = take(form(*rows), gradebook=BOOK)
    assert (filled(intake), intake.notices) == ({}, [])


def test_an_address_under_another_name_is_not_that_login(take):
    rows = form("ann@u.example,Ann Oak", "bo@u.example,Bo Elm", "cy@u.example,Cyra Yew")
    assert filled(take(rows, gradebook=BOOK)) == {2: 2, 3: 3}


def test_a_roster_with_both_outranks_the_likeness(take):
    roster = "login,email\nann,bo@u.example\nbo,ann@u.example\n"
    intake = take(form("ann@u.example,", "bo@u.example,"), roster=roster, gradebook=BOOK)
    assert (filled(intake), intake.notices) == ({2: 3, 3: 2}, [])
