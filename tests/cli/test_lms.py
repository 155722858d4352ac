"""The week, for each service: sheets out, the download in, grades and feedback back.

The class is made up. Two students are called Sam Lee, Ada hands in again after the deadline,
Bo's work cannot be read, and Cy hands nothing in. One Sam's Canvas id is the other's student number.
"""

import csv
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

import pytest

from tests.cli.classroom import contents, page, read, results, run, write
from tests.course.intake.saving import as_csv, as_xlsx, canvas_page, save, zipped

DOUBLE = """\
given: {n: "random_integer(1000, 999999)"}
text: Take $n = {{ n }}$.
parts:
  twice: {ask: Double it., answer: 2n}
  half: {ask: What is a half?, answer: 1/2}
"""


class MadeUp(NamedTuple):
    name: str
    number: str
    canvas: str
    participant: str
    email: str

    @property
    def twice(self):
        return str(2 * int(page(f"out/students/{self.number}.html").mn.text))

    def sheet(self, half="1/2"):
        return f"student: {self.number}\ndouble.twice: {self.twice}\ndouble.half: {half}\n"


SAM, OTHER_SAM, ADA, BO, CY = CLASS = [
    MadeUp("Sam Lee", "1042", "2077", "11", "sam1@example.edu"),
    MadeUp("Sam Lee", "2077", "31", "12", "sam2@example.edu"),
    MadeUp("Ada Öz", "007123", "32", "13", "ada@example.edu"),
    MadeUp("Bo Wu", "3001", "33", "14", "bo@example.edu"),
    MadeUp("Cy Fox", "3002", "34", "15", "cy@example.edu"),
]
CANVAS = as_csv(
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "HW 50 (78)", "HW 5 (77)", "Final Score"],
    ["    Points Possible", "", "", "", "", "10.00", "20.00", "(read only)"],
    *([x.name, x.canvas, x.number, x.email, "Made up, 1", "7.50", "", "75.00"] for x in CLASS),
)  # fmt: skip
MOODLE = as_csv(
    ["Identifier", "Full name", "Email address", "Status", "Grade", "Maximum Grade", "Grade can be changed", "Last modified (grade)"],
    *([f"Participant {x.participant}", x.name, x.email, "Submitted for grading" + " - 1 day late" * (x is ADA), "", "20.00", "Yes", "-"] for x in CLASS),
)  # fmt: skip
BEFORE, AFTER = datetime(2027, 3, 5, 9, 30), datetime(2027, 3, 6, 13, 5)


@pytest.fixture(autouse=True)
def handed_out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("double.yaml", DOUBLE)
    write("hw.yaml", "problems: [double.yaml]\nseed: k3v9q2\ndue: 2027-03-05 17:00\n")
    write("roster.csv", as_csv(["Student ID", "Email"], *([x.number, x.email] for x in CLASS)))
    run("handout", "hw.yaml", "--roster", "roster.csv", "--out", "out")


def attempts(a_date="2-Jan"):
    """Who, when and their answers, in no order of time."""
    return [
        (SAM, BEFORE, SAM.twice, "1/2"),
        (ADA, AFTER, ADA.twice, "1/2"),
        (OTHER_SAM, BEFORE, OTHER_SAM.twice, "1/3"),
        (ADA, BEFORE, "1", "1"),
        (BO, BEFORE, BO.twice, a_date),
    ]


def grade(download, content, gradebook, *, has_an_earlier_attempt=True):
    save(download, content), save("book.csv", gradebook)
    column = ["--column", "HW 5"] if gradebook is CANVAS else []
    said = run("grade", "hw.yaml", download, "--out", "marked", "--gradebook", "book.csv", *column)
    before, after = (
        [*csv.reader(x.splitlines())] for x in (gradebook, read("marked/gradebook.csv"))
    )
    place = before[0].index("HW 5 (77)" if column else "Grade")
    for row, mark in zip(before[-5:], ["20", "10", "20", "", ""], strict=True):
        row[place] = mark
    assert after == before
    assert list(results()) == ["007123", "1042", "2077", "3001"]
    ledger = csv.DictReader(Path("marked/ledger.csv").read_text("utf-8-sig").splitlines())
    assert sorted((row["student"], row["status"]) for row in ledger) == [
        *[("007123", "duplicate")] * has_an_earlier_attempt,
        *[("007123", "late"), ("1042", "graded"), ("2077", "graded")],
        *[("3001", "unreadable"), ("3002", "missing")],
    ]
    assert "Bo Wu" in said and "Cy Fox" in said and "scaled" in said


def assert_feedback(names):
    with ZipFile("marked/feedback.zip") as archive:
        packed = {name: archive.read(name) for name in archive.namelist()}
    reports = contents("marked/reports")
    assert packed == {name: reports[f"{who.number}.html"] for who, name in names.items()}


def canvas_download():
    typed = "".join(f"<p>{line}</p>\n" for line in OTHER_SAM.sheet("1/3").splitlines())
    return {
        "leesam_2077_901_answers.txt": SAM.sheet(),
        "leesam_31_text.html": canvas_page(typed),
        "özada_32_902_answers.txt": ADA.sheet("1"),
        "özada_LATE_32_990_answers-1.txt": ADA.sheet(),
        "wubo_33_903_scan.pdf": b"%PDF-1.7",
    }


def test_a_canvas_download():
    grade("submissions.zip", zipped(canvas_download()), CANVAS)
    assert_feedback(
        {
            SAM: "leesam_2077_901_feedback.html",
            OTHER_SAM: "leesam_31_text.html",
            ADA: "özada_LATE_32_990_feedback.html",
            BO: "wubo_33_903_feedback.html",
        }
    )


def test_a_download_gives_the_same_files_unpacked():
    grade("submissions.zip", zipped(canvas_download()), CANVAS)
    for name, content in canvas_download().items():
        save(f"unpacked/{name}", content)
    run("grade", "hw.yaml", "unpacked", "--out", "again", "--gradebook", "book.csv", "--column", "hw 5")  # fmt: skip
    assert read("again/gradebook.csv") == read("marked/gradebook.csv")
    assert ZipFile("again/feedback.zip").namelist() == ZipFile("marked/feedback.zip").namelist()


def test_with_no_table_the_sheet_says_which_numbers_are_theirs():
    save("submissions.zip", zipped(canvas_download()))
    run("grade", "hw.yaml", "submissions.zip", "--out", "marked")
    scores = {student: each["score"] for student, each in results().items()}
    assert scores == {"31": 1, "32": 2, "33": 0, "canvas-2077": 2}


def test_a_canvas_quiz():
    header = [
        "name",
        "id",
        "sis_id",
        "section",
        "section_id",
        "section_sis_id",
        "submitted",
        "attempt",
    ]
    header += ["501: double.twice: Double it.", "1.0", "502: What is a half?", "1.0", "n correct", "n incorrect", "score"]  # fmt: skip
    rows = (
        [x.name, x.canvas, x.number, "One", 7, "", f"{when} UTC", 1 + (when == AFTER), twice, 0, half, 0, 0, 2, 0]
        for x, when, twice, half in attempts()
    )  # fmt: skip
    write("hw.yaml", read("hw.yaml") + "columns: {half: What is a h}\n")
    grade("analysis.csv", as_csv(header, *rows), CANVAS)
    assert not Path("marked/feedback.zip").exists()


def test_a_moodle_download():
    typed = f"<!DOCTYPE html><html><body><p>{OTHER_SAM.sheet('1/3').replace(chr(10), '<br>')}</p></body></html>"
    download = {
        "Sam Lee_11_assignsubmission_file/answers.txt": SAM.sheet(),
        "Sam Lee_12_assignsubmission_onlinetext/onlinetext.html": typed,
        "Ada Öz_13_assignsubmission_file_/second try.zip": zipped({"hw/a.txt": ADA.sheet()}),
        "Bo Wu_14_assignsubmission_file_scan.pdf": b"%PDF-1.7",
    }
    # Moodle keeps only the last files that a student handed in.
    grade("LA-HW 5-88.zip", zipped(download), MOODLE, has_an_earlier_attempt=False)
    assert_feedback(
        {
            SAM: "Sam Lee_11_assignsubmission_file/feedback.html",
            OTHER_SAM: "Sam Lee_12_assignsubmission_onlinetext/feedback.html",
            ADA: "Ada Öz_13_assignsubmission_file_/feedback.html",
            BO: "Bo Wu_14_assignsubmission_file_feedback.html",
        }
    )


def test_a_moodle_quiz():
    header = ["Last name", "First name", "Email address", "State", "Started on", "Completed", "Grade/2.00", "Response 1", "Response 2"]  # fmt: skip
    rows = [
        [*x.name.split()[::-1], x.email, "Finished", "-", f"{when:%d %B %Y  %I:%M %p}", "0.00", half, twice]
        for x, when, twice, half in attempts()
    ]  # fmt: skip
    absent = ["Fox", "Cy", CY.email, *"------"]
    write("hw.yaml", read("hw.yaml") + "columns: {twice: Response 2, half: Response 1}\n")
    grade("responses.csv", as_csv(header, *rows, absent), MOODLE)
    folder = "{0.name}_{0.participant}_assignsubmission_file_/feedback.html"
    assert_feedback({each: folder.format(each) for each in CLASS[:4]})


def test_google_forms():
    header = ["Timestamp", "Username", "Double it. [double.twice]", "half: What is a half?"]
    rows = (
        [f"{when:%Y/%m/%d %I:%M:%S %p} GMT+1", x.email, *answers]
        for x, when, *answers in attempts()
    )
    grade("HW 5.csv.zip", zipped({"HW 5.csv": as_csv(header, *rows)}), CANVAS)


def test_microsoft_forms():
    header = ["ID", "Start time", "Completion time", "Email", "Name", "Student ID", "double.twice", "Points - double.twice", "double.half"]  # fmt: skip
    rows = (
        [k, BEFORE, when, "anonymous", None, int(x.number), int(twice), 0, half]
        for k, (x, when, twice, half) in enumerate(attempts(date(2027, 1, 2)), 1)
    )
    grade("HW 5(1-5).xlsx", as_xlsx(header, *rows), MOODLE)


def test_a_zip_with_a_path_outside_itself_is_refused_and_nothing_is_written():
    save("submissions.zip", zipped(canvas_download() | {"../hw.yaml": "problems: []"}))
    said = run("grade", "hw.yaml", "submissions.zip", "--out", "marked", status=2)
    assert "‘../hw.yaml’ in it leads outside the zip" in " ".join(said.split())
    assert not Path("marked").exists()


def test_a_mark_that_a_spreadsheet_may_have_changed_goes_to_a_person():
    write("p.yaml", 'parts: {v: {ask: Which?, answer: "(-1, 1)"}, x: {ask: How much?, answer: 1/3, exact: true}}')  # fmt: skip
    rows = [["a", -1.1, 1 / 3], ["b", "(1, 1)", 0.5], ["c", "-1,1", "=1/3"]]
    save("class.xlsx", as_xlsx(["student", "v", "x"], *rows))
    run("grade", "p.yaml", "class.xlsx", "--out", "marked")
    assert {k: each["pending"] for k, each in results().items()} == {"a": 2, "b": 0, "c": 1}
    assert "made it from ‘(-1,1)’" in results()["a"]["parts"]["p.v"]["feedback"]


def test_an_override_follows_a_student_whom_the_gradebook_gives_another_id():
    save("submissions.zip", zipped(canvas_download())), save("book.csv", CANVAS)
    command = "grade", "hw.yaml", "submissions.zip", "--out", "marked"
    run(*command)
    run("review", "marked", "--student", OTHER_SAM.canvas, "--part", "half", "--score", "0.5")
    run(*command, "--gradebook", "book.csv", "--column", "HW 5")
    assert results()[OTHER_SAM.number]["score"] == 1.5
