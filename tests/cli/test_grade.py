import csv
import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote

import pytest
from bs4 import BeautifulSoup
from typer.testing import CliRunner

import grader
from grader.cli import app

INSURER = "bank:lesson/insurer"
RIGHT = "first: (1, 1)/√2\nsecond: (0.707, -0.707)\ncov: 0\n"


@pytest.fixture(autouse=True)
def in_a_class_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("class").mkdir()


def hand_in(name, text):
    Path("class", name).write_text(text, encoding="utf-8")


def grade(*arguments):
    arguments = arguments or (INSURER, "class", "--out", "out")
    return CliRunner().invoke(app, ["grade", *arguments], catch_exceptions=False)


def python(*arguments, **variables):
    variables |= {"PYTHONPATH": str(Path(grader.__file__).parents[1])}
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=os.environ | variables, capture_output=True, check=True)


def students():
    return json.loads(Path("out/results.json").read_bytes())["students"]


def grades():
    with Path("out/grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def page(name):
    return BeautifulSoup(Path("out", name).read_text(encoding="utf-8"), "html.parser")


def test_a_class_gets_its_grades():
    hand_in("s1.txt", RIGHT)
    hand_in("s2.txt", "first: (1, 1)\nsecond: no idea\n")
    hand_in("s3.pdf", "%PDF")
    run = grade()
    assert (run.exit_code, run.stderr) == (0, "")
    assert Path("out/grades.csv").read_bytes().decode().split("\r\n") == [
        "\ufeffstudent,total,marks_so_far,max_score,pending,insurer.first,insurer.second,insurer.cov",
        "s1,4,4,4,0,1,2,1",
        "s2,,0.5,4,1,0.5,,0",
        "s3,,0,4,3,,,",
        "",
    ]
    for listing in (run.stdout, page("index.html").text, students()[2]["faults"][0]["cause"]):
        assert "PDF files are not supported" in listing


def test_results_hold_each_part():
    hand_in("s2.txt", "first: [1 1]")
    grade()
    [student] = students()
    first = student.pop("parts")["insurer.first"]
    assert student == {
        "student": "s2",
        "score": 0.5,
        "max_score": 4,
        "pending": 0,
        "report": "reports/s2.html",
        "sources": [str(Path("class/s2.txt"))],
        "faults": [],
    }
    assert "√2" in first.pop("feedback")
    assert first == {
        "verdict": "partial",
        "score": 0.5,
        "max_score": 1,
        "mistakes": ["not-unit"],
        "follow_through": False,
        "answer": "[1 1]",
        "read_as": "[1, 1]",
        "steps": [],
    }


def test_markup_stays_text_everywhere():
    markup = "<script>x</script>[/red]\x1b[2J\u202e"
    hand_in("a.txt", f"student: {markup}\nfirst: {markup}\ninsurer.<img src=x>cov: 0")
    hand_in("b.txt", f"student: {markup}\n{RIGHT}")
    hand_in("<img src=x>#?.pdf", "")
    shown = r"<script>x</script>[/red]\x1b[2J\u202e"
    assert shown in grade().stdout
    for name in ["index.html", *(student["report"] for student in students())]:
        assert not page(name).select("script, img")
        assert not {"\x1b", "\u202e"} & set(page(name).text)
    assert shown in page(students()[1]["report"]).pre.text


def test_no_id_is_a_formula_in_a_spreadsheet():
    for k, student in enumerate(["=1+1", "+1", "-1", "@a", "b;=1", "c-1"]):
        hand_in(f"{k}.txt", f"student: {student}\n{RIGHT}")
    grade()
    assert [row[0] for row in grades()[1:]] == ["'+1", "'-1", "'=1+1", "'@a", "b;'=1", "c-1"]


def test_every_link_leads_to_its_own_report_inside_the_folder():
    ids = ["../../up", "50% #1?", "Zoë B"]
    for k, student in enumerate(ids):
        hand_in(f"{k}.txt", f"student: '{student}'\n{RIGHT}")
    grade()
    links = page("index.html").select(".students a")
    assert [page(unquote(link["href"])).bdi.text for link in links] == ids
    assert links[2]["href"] == "reports/Zo%C3%AB%20B.html"
    assert len(list(Path("out/reports").iterdir())) == 3


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_undecodable_names_and_an_ascii_locale_stop_nothing():
    hand_in(os.fsdecode(b"caf\xe9.txt"), "frist: 1")
    hand_in("s2.txt", f"student: Zoë\n{RIGHT}")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    run = python("-m", "grader", "grade", INSURER, "class", "--out", "out", **ascii_only)
    assert rb"caf\udce9.txt:1" in run.stdout
    assert [each["student"] for each in students()] == [r"caf\udce9", "Zoë"]


def test_a_link_to_itself_costs_one_student():
    Path("class/s1.txt").symlink_to("s1.txt")
    hand_in("s2.txt", RIGHT)
    grade()
    assert [row[:2] for row in grades()[1:]] == [["s1", ""], ["s2", "4"]]


def test_the_authors_files_and_earlier_output_are_no_submissions():
    hand_in("one.yaml", "parts: {a: {answer: 1}}")
    hand_in("homework.yaml", "problems: [one.yaml]")
    hand_in("s1.txt", "a: 1")
    for _ in range(2):
        assert "1 student\n1 correct\n" in grade("class/homework.yaml", ".", "--out", "out").stdout


def test_a_fault_in_a_problem_gives_status_1_and_its_line():
    Path("p.yaml").write_text("given: {Sigma: 1}\nparts:\n  a:\n    answer: Sigm\n")
    run = grade("p.yaml", "class", "--out", "out")
    assert run.exit_code == 1
    assert run.stderr.startswith("p.yaml:4: ")
    assert not Path("out").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.yaml", "class", "--out", "out"], "no assignment or problem file"),
        ([INSURER, "missing", "--out", "out"], "no file or folder ‘missing’"),
        ([INSURER, "empty", "--out", "out"], "No submissions were found"),
        ([INSURER, "class", "--out", "class/grades.csv/out"], "Cannot write to"),
        ([INSURER, "class/grades.csv", "--out", "class"], "would overwrite"),
        ([INSURER, "class", "--out", "class"], "a folder of its own"),
        ([INSURER, "class"], "--out"),
    ],
)
def test_a_wrong_call_gives_status_2_and_changes_nothing(arguments, cause):
    Path("empty").mkdir()
    hand_in("grades.csv", "student,cov\ns1,0")
    run = grade(*arguments)
    assert (run.exit_code, cause in run.stderr) == (2, True)
    assert [path.read_text() for path in Path("class").iterdir()] == ["student,cov\ns1,0"]


def test_help_does_not_wait_for_the_mathematics():
    run = python("-X", "importtime", "-m", "grader", "--help")
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.decode().splitlines()}
    assert b"grade " in run.stdout
    assert "typer" in imported
    assert not imported & {"sympy", "flint", "numpy", "jinja2", "pydantic"}
