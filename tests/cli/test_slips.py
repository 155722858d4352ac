"""What goes astray between runs: ids, folders and files. All the students are made up."""

import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.cli.classroom import edit, fill, read, results, run, write
from tests.cli.week import GRADE, grade, hand_in, override, review, scores, set_up

BOOK = "Student,ID,SIS User ID,Section,HW (7)\nPoints Possible,,,,4\nA,11,50,x,\nB,12,11,x,\n"
TO_CANVAS = "--gradebook", "book.csv", "--column", "HW"
DECISIONS = "hw.decisions.yaml"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("book.csv", BOOK)


def hand_out_random(*students):
    set_up("given: {n: 'random_integer(1, 1000000)'}\ntext: '{{ n }}'\nparts: {total: {answer: n}}")
    write("hw.yaml", "problems: [p.yaml]\nseed: s\n")
    run("handout", "hw.yaml", *(word for each in students for word in ("--student", each)))


def test_an_override_follows_a_forms_address_to_the_rosters_id():
    set_up()
    write("class/form.csv", "Email,first,spread,total\na@x,,,9\nb@x,,,9\n")
    grade()
    override("a@x", "total", "1")
    write("roster.csv", "Student ID,Email\ns1,a@x\ns2,b@x\n")
    grade("--roster", "roster.csv")
    assert scores() == {"s1": 1, "s2": 0}


def test_a_dry_run_too_says_that_addresses_were_taken_for_logins():
    set_up()
    write("class/form.csv", "Email,first,spread,total\na@x,,,9\nb@x,,,9\n")
    write("roster.csv", "login\na\nb\n")
    for options in (["--dry-run"], []):
        assert grade("--roster", "roster.csv", *options).count("‘a@x’ for ‘a’") == 1
    assert "‘a@x’ for ‘a’" in read("marked/index.html")


def test_an_override_does_not_follow_an_address_that_two_students_gave():
    set_up()
    write("class/t.csv", "student,Email,first,spread,total\na,lab@x,,,9\nb,lab@x,,,9\n")
    grade()
    override("a", "total", "1")
    assert scores() == {"a": 1, "b": 0}


def test_an_override_stays_off_the_classmate_whose_number_was_their_canvas_id():
    set_up(a_11_1_hw={"total": "9"}, b_12_2_hw={"total": "9"})
    grade()
    override("11", "total", "1")
    write("roster.csv", "ID number\n50\n11\n")
    grade("--roster", "roster.csv", *TO_CANVAS)
    assert scores() == {"50": 4, "11": 3}


@pytest.mark.parametrize(("student", "advice"), [("s1001", "listed as missing"), ("a@x", "under ‘s1000’"), ("s100", "Did you mean ‘s1000’")])  # fmt: skip
def test_no_classmate_is_offered_for_an_id_that_is_known(student, advice):
    set_up()
    write("class/form.csv", "Email,total\na@x,9\n")
    write("roster.csv", "Student ID,Email\ns1000,a@x\ns1001,b@x\n")
    grade("--roster", "roster.csv")
    options = "--student", student, "--part", "total", "--score", "1"
    assert advice in run("review", "marked", *options, status=2)


def test_a_score_is_flagged_once_a_further_answer_is_accepted():
    set_up(a={"total": "9"})
    grade()
    override("a", "total", "0.5")
    write("hw.yaml", "problems: [p.yaml]\naccept: {total: 9}\n")
    assert "Applied, but the key was then ‘trace(S)’" in grade()


def test_a_review_in_a_copy_of_the_course_decides_there(monkeypatch, tmp_path_factory):
    set_up(a={"total": "ten"})
    grade()
    original = Path.cwd()
    monkeypatch.chdir(shutil.copytree(original, tmp_path_factory.mktemp("ta") / "course"))
    review("1", "")
    assert scores() == {"a": 4}
    assert Path(DECISIONS).exists()
    assert not (original / DECISIONS).exists()


def test_decisions_are_not_left_behind_by_a_renaming():
    set_up(a={"total": "9"})
    grade()
    override("a", "total", "1")
    Path("hw.yaml").rename("hw5.yaml")
    renamed = "grade", "hw5.yaml", *GRADE[2:]
    assert "Rename this to ‘hw5.decisions.yaml’" in run(*renamed, status=1)
    Path(DECISIONS).rename("hw5.decisions.yaml")
    assert "No mark has changed" in run(*renamed)


def test_an_emptied_file_of_decisions_is_a_fault_and_an_empty_list_is_not():
    set_up(a={"total": "ten"})
    write(DECISIONS, "")
    assert "it is empty" in run(*GRADE, status=1)
    write(DECISIONS, "format: 1\ndecisions: []\n")
    grade()
    review("1", "q")
    assert scores() == {"a": 4}
    assert "why" not in read(DECISIONS)


def test_what_a_mistyped_id_held_back_can_be_marked_as_it_stands():
    set_up(a_11_1_hw={"total": "9\nstudent: 51"})
    write("roster.csv", "ID number\n50\n11\n")
    grade("--roster", "roster.csv", *TO_CANVAS)
    assert scores() == {"50": None}
    review(*["=", ""] * 3)
    assert scores() == {"50": 3}


def test_a_report_of_rival_sheets_is_never_sent():
    set_up(a_11_1_hw={}, b_12_2_hw={})
    hand_in("mail/50", total="31337")
    grade(*TO_CANVAS)
    assert "may show a classmate's work" in review(*["1", ""] * 3)
    assert None not in scores().values()
    assert ZipFile("marked/feedback.zip").namelist() == ["b_12_2_feedback.html"]


def test_a_sheet_that_lies_as_it_was_handed_out_is_no_submission():
    hand_out_random("a", "b")
    fill("hw-handout/students/a.txt", {"p.total": "0"})
    assert "missing: b" in run("grade", "hw.yaml", "hw-handout", "--out", "marked")
    assert scores() == {"a": 0}


def test_an_lms_id_that_no_list_links_is_not_taken_for_a_slip():
    hand_out_random("110")
    write("class/a_11_1_hw.txt", "total: 1")
    printed = grade()
    assert "unreadable: 11" in printed
    assert "--gradebook or --roster" in printed
    assert "Did you mean" not in printed


def test_nobody_gets_a_zero_where_no_part_counts():
    set_up(a_11_1_hw={})
    edit("hw.yaml", "\n", "\ndrop: [first, spread, total]\n")
    assert "no part counts" in grade(*TO_CANVAS)
    assert read("marked/gradebook.csv") == BOOK


def test_a_part_that_nobody_answered_and_an_empty_sheet_are_told():
    set_up(a={"total": ""}, b=dict.fromkeys(["first", "spread", "total"], ""))
    printed = grade()
    assert "download has them:\n  p.total\n" in printed
    assert "b, class/b.txt, It has no answers." in printed


def test_a_fault_in_a_header_is_not_told_for_each_row():
    set_up()
    write("class/t.csv", "student,first,spread\n" + "".join(f"s{k},1,2\n" for k in range(30)))
    assert "unreadable: 30 files or rows, from class/t.csv:2 on." in grade()
    assert len(results()) == read("marked/ledger.csv").count("unreadable") == 30


def test_files_that_only_look_like_canvass_stay_with_their_own_students():
    set_up(ann_5_1_hw={"total": ""}, bo_5_2_hw={"spread": ""})
    grade()
    assert scores() == {"ann_5_1_hw": 3, "bo_5_2_hw": 2}


def test_two_names_with_one_id_in_a_download_are_not_put_together():
    set_up(ann_5_1_hw={"total": ""}, bo_5_2_hw={}, cy_6_3_hw={}, di_7_4_hw={})
    assert "As it may show a classmate's work" in grade()
    assert scores() == {"5": None, "6": 4, "7": 4}


def test_a_choice_between_rival_rows_holds_when_they_move_but_not_when_they_change():
    set_up()
    write("class/t.csv", "student,first,spread,total\na,1,7,10\na,1,7,9\n")
    grade()
    override("a", "spread", "1,5")
    edit("class/t.csv", "total\n", "total\nb,1,7,10\n")
    assert "Not applied" not in grade()
    assert scores("spread")["a"] == 1.5
    edit("class/t.csv", "a,1,7,9", "a,1,8,9")
    assert "Not applied" in grade()
    assert scores("spread")["a"] is None


def test_a_decision_on_prose_is_not_for_prose_under_another_heading():
    set_up("parts: {why: {rubric: Says why.}}")
    write("class/t.csv", "student,why\na,# It is\nb,# It is not\n")
    grade()
    review("1", "", "q")
    assert scores() == {"a": 1, "b": None}


def test_an_empty_row_of_a_plain_table_puts_no_zero_in_the_gradebook():
    set_up()
    write("class/t.csv", "student,first,spread,total\n11,,,10\n12,,,\n")
    assert "12 (B): their row has no answers" in grade(*TO_CANVAS)
    assert read("marked/gradebook.csv").splitlines()[2:] == ["A,11,50,x,1", "B,12,11,x,"]


def test_an_override_by_another_of_their_ids_names_the_right_one():
    set_up(a_11_1_hw={})
    grade(*TO_CANVAS)
    call = "review", "marked", "--student", "50", "--part", "total", "--score", "0"
    assert "is under ‘11’" in run(*call, status=2)


def test_an_empty_download_is_refused():
    set_up()
    ZipFile("empty.zip", "w").close()
    assert "It is empty" in run("grade", "hw.yaml", "empty.zip", "--out", "marked", status=2)


def test_a_fault_is_told_once():
    set_up(a={})
    write("class/b.pdf", "%PDF")
    assert grade().count("PDF files are not supported") == 1


def test_a_sheet_that_is_indented_as_a_whole_is_marked():
    set_up()
    write("class/a.txt", "  first: 1\n\n  total:\n    10\n")
    grade()
    assert scores() == {"a": 1}


def test_an_earlier_runs_output_among_the_submissions_is_passed_over():
    set_up(a_11_1_hw={}, gone={})
    run(*GRADE[:-1], "class/earlier")
    Path("class/gone.txt").unlink()
    hand_in("earlier/late")
    grade()
    assert scores() == {"11": 4, "late": 4}
