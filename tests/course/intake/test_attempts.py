import pytest

from tests.course.intake.saving import as_csv, zipped

PDF = b"%PDF-1.7"


def form(*rows):
    header = ["Timestamp", "student", "first", "second", "cov"]
    return {
        "form.csv": as_csv(header, *([when, who, k, 0, 0] for k, (who, when) in enumerate(rows)))
    }


def counted(intake):
    """The first student's first answer, unless it is left for a person."""
    got = intake.submissions[0]
    return None if "insurer.first" in got.withheld else got.answers["insurer.first"]


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("3/9/2027 9:59:00", "3/10/2027 10:00:00"),
        ("2027/03/05 11:00:00 AM EST", "2027/03/05 1:00:00\u202fPM EST"),
        ("2027/03/05 12:30:00 a.m.", "2027/03/05 1:00:00 a.m."),
        ("2027/03/05 3:00:00 PM GMT+2", "2027/03/05 2:00:00 PM GMT-1"),
        ("2027/11/07 1:50:00 AM EDT", "2027/11/07 1:10:00 AM EST"),
        ("2027-03-05 09:00 IST", "2027-03-05 10:00 IST"),
        ("2027-02-11T10:00:00Z", "2027-03-01T10:00:00+01:00"),
        ("28/02/2027 10:00", "01/03/2027 09:00"),
        ("02.03.2027 10:00", "01.04.2027 09:00"),
        ("Tuesday, 9 March 2027, 9:00 PM", "1 April 2027  8:00 AM"),
        ("2027-03-04", "2027-03-05"),
        ("46451.25", "46451,5"),
        ("5.3.2027 klo 9.00.00", "5.3.2027 klo 10.00.00"),
        ("05/03/2027 09.15", "05/03/2027 09.20"),
        ("2027/03/05 11:00:00 午前 GMT+9", "2027/03/05 1:00:00 午後 GMT+9"),
        ("2027/3/5 上午 11:00:00", "2027/3/5 下午1:00:00"),
        ("2027. 3. 5 오전 12:30:00", "2027. 3. 5 오전 1:00:00"),
    ],
)
def test_the_latest_counts_in_whichever_row_it_is(take, earlier, later):
    assert counted(take(form(("a", earlier), ("a", later)))) == "1"
    intake = take(form(("a", later), ("a", earlier)))
    assert counted(intake) == "0"
    assert [each.status for each in intake.ledger] == ["graded", "duplicate"]
    assert intake.ledger[1].note.startswith("form.csv:2 counts instead, as it is the latest")


@pytest.mark.parametrize(
    "times",
    [
        ("03/04/2027 10:00", "04/03/2027 10:00"),
        ("2027-03-05 10:00", "2027-03-05 10:00"),
        ("2027-03-05", "2027-03-05 10:00"),
        ("2027-03-05 10:00", ""),
        ("2027-03-05 10:00", "soon"),
        ("2027-03-05 10:00", "2027-03-05 11:00 UTC"),
        ("2027-03-05 10:00 IST", "2027-03-05 11:00 JST"),
    ],
)
def test_times_that_do_not_tell_go_to_a_person(take, times):
    intake = take(form(*(("a", each) for each in times)))
    assert counted(intake) is None
    assert "do not tell which is the latest" in intake.ledger[0].note


@pytest.mark.parametrize(("other", "latest"), [("13/03/2027 9:00", "0"), ("03/13/2027 9:00", "1")])
def test_other_rows_show_whether_the_day_comes_first(take, other, latest):
    assert (
        counted(take(form(("a", "03/04/2027 9:00"), ("a", "04/03/2027 9:00"), ("b", other))))
        == latest
    )


@pytest.mark.parametrize(
    ("due", "when", "is_late"),
    [
        ("2027-03-05", "2027-03-05 23:59:00", False),
        ("2027-03-05 17:00", "06/03/2027 9:00", True),
        ("2027-03-05 17:00", "04/03/2027 9:00", False),
        ("2027-03-05 17:00-05:00", "2027-03-05 21:00:00 UTC", False),
        ("2027-03-05 17:00-05:00", "2027-03-05 22:01:00 UTC", True),
    ],
)
def test_late_work_is_marked_and_listed(take, due, when, is_late):
    intake = take(form(("a", when)), more=f"due: {due}")
    assert (counted(intake), intake.submissions[0].late) == ("0", is_late)
    assert intake.ledger[0].status == ("late" if is_late else "graded")


def test_an_unfinished_attempt_never_replaces_a_finished_one(take):
    rows = [
        ["Email address", "State", "Completed", "Question 1", "Response 1", "Right answer 1"],
        ["a@x", "In progress", "-", "insurer.first: Which?", "2", "first: 9"],
        ["a@x", "Finished", "5 March 2027 9:00 AM", "insurer.first: Which?", "'-1", "first: 9"],
        ["b@x", "Never submitted", "-", "insurer.first: Which?", "3", "first: 9"],
    ]
    intake = take({"quiz.csv": as_csv(*rows)})
    assert counted(intake) == "-1"
    assert "never finished" in intake.submissions[1].withheld["insurer.first"]


@pytest.mark.parametrize(
    ("files", "first", "statuses"),
    [
        ({"a_1_5_hw.txt": "first: 1", "a_1_6_hw-1.txt": "first: 2"}, "2", "graded duplicate"),
        ({"a_1_10_hw-10.txt": "first: 2", "a_1_9_hw-9.txt": "first: 1"}, "2", "graded duplicate"),
        ({"a_1_5_hw.txt": "first: 1", "a_1_6_hw-1.pdf": PDF}, None, "unreadable duplicate"),
        ({"a_1_5_hw.txt": "first: 1", "a_LATE_1_6_scan.pdf": PDF}, None, "unreadable duplicate"),
        ({"a_1_text.html": "first: 1", "a_LATE_1_6_x.txt": "first: 2"}, "2", "late duplicate"),
        ({"a_1_5_hw.txt": "first: 1\ncov: 1", "a_1_6_hw-1.txt": "cov: 2"}, None, "unreadable duplicate"),
        ({"a_1_5_part-1.txt": "first: 1", "a_1_6_part-2.txt": "cov: 2"}, "1", "graded graded"),
        ({"a_1_5_x.txt": "first: 1", "a_1_6_y.txt": "first: 2"}, None, "unreadable unreadable"),
        ({"a_1_5_x.txt": "first: 1", "a_1_6_scan.pdf": PDF}, "1", "graded unreadable"),
        ({"a_1_5_x.txt": "cov: 1", "a_1_6_scan.pdf": PDF}, None, "graded unreadable"),
        ({"new/a_1_6_y.txt": "first: 2", "old/a_1_5_x.txt": "first: 1"}, "2", "graded duplicate"),
        ({"x/a_1_text.html": "first: 1", "y/a_1_text.html": "first: 1"}, "1", "graded duplicate"),
        ({"x/a_1_text.html": "first: 1", "y/a_1_text.html": "first: 2"}, None, "duplicate duplicate"),
        ({"a_1_link.html": "<a href='x'>first: 1</a>"}, None, "unreadable"),
    ],
)  # fmt: skip
def test_several_files_of_one_student(take, files, first, statuses):
    intake = take({"submissions.zip": zipped(files)}, roster="Canvas ID\n1")
    assert (len(intake.submissions), counted(intake)) == (1, first)
    assert [each.status for each in intake.ledger] == statuses.split()


@pytest.mark.parametrize(
    "upload",
    [
        zipped({"b_2_7_hw.txt": "first: 1"}),
        zipped({"B_2_assignsubmission_file/hw.txt": "first: 1"}),
        zipped({"class.csv": "student,first,second,cov\n1,1,1,1\n2,1,1,1"}),
    ],
)
def test_nothing_in_an_upload_counts_for_a_classmate(take, upload):
    assert [each.student for each in take({"a_1_5_mine.zip": upload}).submissions] == ["1"]


@pytest.mark.parametrize("other", ["{}.txt", "hw_5_{}_final.txt"])
def test_names_that_look_like_canvass_by_chance_are_plain_sheets(take, other):
    names = ["hw_5_1042_final.txt", *map(other.format, "123")]
    intake = take({name: f"student: s{k}\nfirst: 1" for k, name in enumerate(names)})
    assert ([each.student for each in intake.submissions], intake.feedback) == (
        ["s0", "s1", "s2", "s3"],
        {},
    )


def test_what_could_not_be_read_is_known_by_its_content(take):
    ways = [{"a.pdf": PDF}, {"x.zip": zipped({"a.pdf": PDF})}, {"a.pdf": PDF + b"!"}]
    loose, packed, changed = (take(each).submissions[0].unread for each in ways)
    assert loose == packed != changed


@pytest.mark.parametrize(("name", "answer"), [("up, made", "2"), ("Also Invented", None)])
def test_a_classmate_who_mistypes_their_id_replaces_no_attempt(take, name, answer):
    header = ["Timestamp", "Name", "Student ID", "first"]
    rows = ["2027-03-01 10:00", "Made Up", "s1", 1], ["2027-03-02 10:00", name, "s1", 2]
    assert counted(take({"form.csv": as_csv(header, *rows)})) == answer


def test_sheets_with_one_stem_are_no_canvas_download(take):
    files = {f"hw_5_2027_{each}.txt": f"student: {each}\nfirst: 1" for each in "ab"}
    assert [(x.student, x.withheld) for x in take(files).submissions] == [("a", {}), ("b", {})]
