"""Whose work is whose. All the students are made up."""

import json

import pytest

from grader.course.intake.people import People
from grader.course.record import read_record
from tests.course.intake.saving import save

BOOK = "Student,ID,SIS User ID,SIS Login ID,Section,HW (7)\nA,1042,2077,a1,1,\nB,31,1042,b1,1,\nC,32,003001,c1,1,\n"
NO_SIS = "Student,ID,Section,HW (7)\nA,1042,1,\nB,31,1,\nC,32,1,\n"
HANDED = "2077\n1042\n003001\n"
WORKSHEET = "Identifier,Full name,Email address,Grade\nParticipant 1,Ann O'Éa,a@x.example,\nParticipant 2,Bo Wu,b@x.example,\n"


def sheet(student=""):
    return f"student: {student}\nfirst: 1"


def lines(intake):
    """Whose submission each line of the gradebook takes its mark from."""
    files = {each.student: each.sources[0].file for each in intake.submissions if not each.withheld}
    return {line: files[student] for line, student in intake.rows.items() if student in files}


def disputed(intake):
    return [each.student for each in intake.submissions if each.disputed]


@pytest.mark.parametrize(
    ("handed", "student"), [(HANDED, "2077"), ("a1\nb1\nc1", "a1"), (BOOK, "1042")]
)
def test_a_canvas_id_is_not_crossed_with_an_equal_student_number(take, handed, student):
    intake = take({"a_1042_9_x.txt": sheet()}, handed=handed, gradebook=BOOK)
    assert [each.drawn_for for each in intake.submissions] == [student]
    assert lines(intake) == {2: "a_1042_9_x.txt"}


@pytest.mark.parametrize("handed", [None, HANDED, BOOK])
def test_typed_ids_are_of_the_kind_that_most_of_them_are(take, handed):
    intake = take({"b.txt": sheet(1042), "c.txt": sheet("003001")}, handed=handed, gradebook=BOOK)
    assert lines(intake) == {3: "b.txt", 4: "c.txt"}


def test_among_canvas_ids_a_stranger_is_not_taken_for_a_student_number(take):
    intake = take({f"{each}.txt": sheet(each) for each in (31, 32, 2077)}, gradebook=BOOK)
    assert lines(intake) == {3: "31.txt", 4: "32.txt"}


def test_an_id_that_may_be_either_of_two_goes_to_a_person(take):
    intake = take({"x.txt": sheet(1042)}, gradebook=BOOK)
    assert lines(intake) == {}
    assert "an id of more than one student" in intake.submissions[0].faults[0].cause


def test_one_number_in_common_links_nothing_and_the_sheet_gives_the_variant(take):
    files = {"a_1042_9_x.txt": sheet(2077), "b_31_8_x.txt": sheet(1042)}
    intake = take(files, handed=HANDED, gradebook=NO_SIS)
    assert {x.student: x.handed_to for x in intake.submissions} == {
        "31": "1042",
        "canvas-1042": "2077",
    }
    assert lines(intake) == {2: "a_1042_9_x.txt", 3: "b_31_8_x.txt"}
    assert [x.student for x in intake.ledger if x.status == "missing"] == ["003001", "32"]


@pytest.mark.parametrize("says", ["1042", "9999"])
def test_a_sheet_that_names_another_than_its_sender_goes_to_a_person(take, says):
    files = {
        "a_1042_9_x.txt": sheet(says),
        "b_31_8_x.txt": sheet(1042),
        "c_32_7_x.txt": sheet("c1"),
    }
    intake = take(files, handed=HANDED, gradebook=BOOK)
    assert disputed(intake) == ["2077"]
    assert lines(intake) == {3: "b_31_8_x.txt", 4: "c_32_7_x.txt"}


@pytest.mark.parametrize("other", ["b_31_8_x.txt", "emailed.txt"])
@pytest.mark.parametrize("handed", [None, "s1\ns2"])
def test_two_that_claim_one_sheet_both_go_to_a_person(take, other, handed):
    assert (
        len(disputed(take({"a_30_9_x.txt": sheet("s1"), other: sheet("S1")}, handed=handed))) == 2
    )


def test_two_of_one_name_may_both_sign_with_it(take):
    files = {f"leesam_{k}_9{k}_x.txt": sheet("Sam Lee") for k in (1, 2)}
    assert [(x.student, x.withheld) for x in take(files).submissions] == [("1", {}), ("2", {})]


def test_lists_link_through_each_other(take):
    roster = "username,email\na9,a@x.example\nb9,b@x.example"
    intake = take({"Ann OEa_1_assignsubmission_file/x.txt": sheet()}, handed="a9\nb9", roster=roster, gradebook=WORKSHEET)  # fmt: skip
    assert [(x.student, x.name, x.withheld) for x in intake.submissions] == [("a9", "Ann O'Éa", {})]


def test_a_quiz_links_a_gradebook_without_sis_ids_to_the_handout(take):
    quiz = "name,id,sis_id,section,section_id,submitted,1: first,1,2: second,1,3: cov,1\nB,31,1042,1,1,-,1,0,1,0,1,0"
    intake = take({"quiz.csv": quiz}, handed=HANDED, gradebook=NO_SIS)
    assert (intake.submissions[0].student, lines(intake)) == ("1042", {3: "quiz.csv"})


def test_a_name_alone_matches_nobody(take):
    assert lines(take({"Bo Wu.txt": "first: 1"}, gradebook=WORKSHEET)) == {}


def test_another_assignments_participant_numbers_give_nobody_a_mark(take):
    files = {"Bo Wu_1_assignsubmission_file/x.txt": sheet("b@x.example")}
    assert lines(take(files, gradebook=WORKSHEET)) == {}
    for lists in ({"handed": WORKSHEET}, {"roster": WORKSHEET}):
        [got] = take(files, **lists).submissions
        assert (got.student, got.handed_to, got.withheld) == ("Participant 1", "b@x.example", {})


def test_lost_zeros_are_forgiven_unless_they_tell_two_apart(take):
    [got] = take({"x.txt": sheet(7)}, handed="007\n8").submissions
    assert got.student == "007"
    assert disputed(take({"x.txt": sheet(7)}, handed="007\n07")) == ["7"]
    assert disputed(take({"x.txt": sheet("07")}, handed="007\n07")) == []


def test_an_address_that_several_share_links_nobody(take):
    book = "Identifier,Email address,Grade\nParticipant 1,none@x.example,\nParticipant 2,none@x.example,"
    assert (
        lines(take({"x.txt": sheet("s1")}, handed="id,email\ns1,none@x.example", gradebook=book))
        == {}
    )


@pytest.mark.parametrize(
    ("rows", "roster", "in_dispute"),
    [
        (["a@x,s2", "b@x,s2"], "id,email\ns1,a@x\ns2,b@x", ["s1"]),
        (["a@x,s2", "b@x,s2"], None, ["s2"]),
        (["a@x,s2", "a@x,s1"], None, ["s1", "s2"]),
        (["a@x,s1", "c@x,s3", "z@x,s2"], "id,email\ns1,a@x\ns2,b@x\ns3,c@x", ["s2"]),
        (["a@home,s1", "b@home,s2"], "id,email\ns1,a@x\ns2,b@x", []),
    ],
)
def test_an_id_typed_into_a_form_cannot_replace_a_classmates_work(take, rows, roster, in_dispute):
    rows = "".join(f"2027-03-0{k} 10:00,{row},{k},1,1\n" for k, row in enumerate(rows, 1))
    form = f"Timestamp,Username,Student ID,first,second,cov\n{rows}"
    assert disputed(take({"form.csv": form}, roster=roster)) == in_dispute


def test_any_of_a_persons_ids_finds_their_sheet(tmp_path):
    sheets = [
        {"student": "1042", "aliases": {"canvas": "31", "email": "a@x.example", "newer": "x"}},
        {"student": "2077", "aliases": {"canvas": "1042", "email": "b@x.example"}},
        {"student": "s3"},
    ]
    record = {"format": 1, "sheets": [each | {"draw": "", "problems": {}} for each in sheets]}
    save(tmp_path / "hw.handout.json", json.dumps(record))
    handed_to = People(read_record(tmp_path / "hw.yaml")).handed_to
    assert [handed_to("A@x.example", "1042"), handed_to("", "31"), handed_to("S3")] == [
        "1042",
        "1042",
        "s3",
    ]
    assert [handed_to("1042"), handed_to("a@x.example", "2077"), handed_to("nobody")] == [None] * 3
