import json
from pathlib import Path

import pytest

from grader import load_assignment
from tests.cli.classroom import contents, edit, fill, needs_pdf, page, read, results, run, write

DOUBLE = """\
given:
  n: random_integer(1000, 999999)
  k: 2
  twice: k n
text: Take $n = {{ n }}$.
parts:
  twice: {ask: Double it., answer: twice, hint: HINTED, solution: SOLVED}
"""
FIXED = """\
given: {X: table("data.csv")}
parts:
  mean: {ask: Average the data., answer: mean(X)}
"""


@pytest.fixture(autouse=True)
def in_a_course_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("double.yaml", DOUBLE)
    write("fixed.yaml", FIXED)
    write("data.csv", "a,b\n1,2\n3,6\n")
    write("hw.yaml", "problems: [double.yaml, fixed.yaml]\nseed: k3v9q2\n")
    write("roster.txt", "s1042\ns2077\n")


def hand_out(*options, status=0):
    options = options or ("--roster", "roster.txt")
    return run("handout", "hw.yaml", "--out", "out", *options, status=status)


def number_of(stem):
    return int(page(f"out/students/{stem}.html").mn.text)


def hand_in(stem):
    write(sheet := f"class/{stem}.txt", read(f"out/students/{stem}.txt"))
    fill(sheet, {"double.twice": 2 * number_of(stem), "fixed.mean": "(2, 4)"})


def grade(*options, status=0):
    return run("grade", "hw.yaml", "class", "--out", "marked", *options, status=status)


def test_each_student_is_marked_on_the_numbers_on_their_own_page():
    hand_out()
    assert number_of("s1042") != number_of("s2077")
    for student in ("s1042", "s2077"):
        hand_in(student)
    assert "4 correct\nOpen" in grade()
    for student in ("s1042", "s2077"):
        assert page(f"marked/reports/{student}.html").mn.text == str(number_of(student))


def test_only_the_solutions_give_anything_away():
    write("double.yaml", DOUBLE + "  why: {ask: Why?, rubric: RUBRIC}\n")
    hand_out()
    secrets = ["SOLVED", "RUBRIC", str(2 * number_of("s1042"))]
    handed = b"".join(contents("out/students").values()).decode()
    assert not [word for word in [*secrets, "HINTED", "k3v9q2"] if word in handed]
    assert all(word in read("out/solutions/s1042.html") for word in secrets)


@pytest.mark.parametrize("student", ["../up", "a # b", "'x'", "|", "<b>Zoë</b>", "007", "CON"])
def test_any_id_comes_back_from_its_own_sheet(student):
    hand_out("--student", student)
    [sheet] = Path("out/students").glob("*.txt")
    assert page(sheet.with_suffix(".html")).bdi.text == student
    hand_in(sheet.stem)
    grade()
    assert results()[student]["score"] == 2


def test_without_a_roster_all_get_one_sheet_unless_there_is_a_seed():
    assert "--roster" in run("handout", "hw.yaml", status=2)
    edit("hw.yaml", "seed: k3v9q2", "")
    assert "one sheet for all" in hand_out("--out", "out")
    hand_in("everyone")
    edit("class/everyone.txt", "student: ", "student: s9")
    grade()
    assert results()["s9"]["score"] == 2
    write("hw.yaml", read("hw.yaml") + "seed: new")
    assert "Remove ‘seed: new’" in grade(status=1)


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("double.yaml", "k: 2", "k: 3", "double.yaml:3: in ‘double’, ‘s1042’ was handed k = 2, and it is now 3. Undo"),
        ("double.yaml", "999999", "99999", "was handed n = {n}, and it is now"),
        ("double.yaml", "{{ n }}", "{{ n }}, {{ twice }}", "was handed no twice"),
        ("data.csv", "3,6", "3,6.5", "X = [1, 2; 3, 6], and it is now [1, 2; 3, 13/2]"),
        ("hw.yaml", "k3v9q2", "other", "Put back ‘seed: k3v9q2’"),
        ("hw.yaml", "seed: k3v9q2", "", "Put back ‘seed: k3v9q2’"),
        ("hw.yaml", "double.yaml", "renamed.yaml", "no problem ‘renamed’. If it was ‘double’"),
        ("hw.yaml", "]", ", renamed.yaml]", "no problem ‘renamed’. Take it out"),
        ("hw.handout.json", '"format": 1', '"format": 2', "newer grader"),
        ("hw.handout.json", "]}", "", "damaged"),
        ("hw.handout.json", '"problems"', '"p"', "damaged"),
    ],
)  # fmt: skip
def test_nothing_is_marked_or_handed_out_against_the_record(file, old, new, words):
    write("renamed.yaml", DOUBLE)
    hand_out()
    hand_in("s1042")
    edit(file, old, new)
    before = contents(".")
    for refusal in (grade(status=1), hand_out("--student", "late", status=1)):
        assert words.format(n=number_of("s1042")) in refusal
    assert contents(".") == before


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("double.yaml", "Take", "Consider"),
        ("double.yaml", "twice: k n", "half: 1/2\n  twice: n/half"),
        ("double.yaml", "k: 2", "k: 2.0"),
        ("data.csv", ",", ";"),
        ("hw.yaml", "double.yaml, fixed.yaml", "fixed.yaml, double.yaml"),
    ],
)
def test_wording_and_working_may_be_corrected(file, old, new):
    hand_out()
    hand_in("s1042")
    edit(file, old, new)
    grade()
    assert results()["s1042"]["score"] == 2


def test_a_late_student_joins_the_record_and_a_filled_sheet_stays():
    hand_out()
    fill("out/students/s1042.txt", {"double.twice": "1"})
    before = contents("out/students")
    hand_out("--roster", "roster.txt", "--student", "late")
    assert contents("out/students").items() > before.items()
    sheets = json.loads(read("hw.handout.json"))["sheets"]
    assert [each["student"] for each in sheets] == ["s1042", "s2077", "late"]


def test_replacing_one_students_sheet_leaves_the_others_on_record():
    hand_out()
    hand_in("s2077")
    edit("hw.yaml", "k3v9q2", "other")
    assert "such as ‘s2077’, no longer fit" in hand_out("--student", "s1042", "--replace")
    assert "‘s2077’ was handed" in grade(status=1)
    hand_out("--roster", "roster.txt", "--replace")
    hand_in("s2077")
    assert "2 correct" in grade()


def test_a_withdrawn_sheet_for_all_is_removed():
    edit("hw.yaml", "seed:", "# seed:")
    hand_out("--out", "out")
    edit("hw.yaml", "# seed:", "seed:")
    assert "everyone was handed" in hand_out(status=1)
    hand_out("--student", "s1042", "--replace")
    assert sorted(contents("out/students")) == ["s1042.html", "s1042.txt"]


def test_a_mistyped_id_goes_to_a_person_and_is_shown_nobodys_numbers():
    hand_out()
    hand_in("s1042")
    edit("class/s1042.txt", "s1042", "s1024")
    assert "No sheet was handed to ‘s1024’, so their numbers are unknown. Did you mean ‘s1042’?" in grade("--solutions")  # fmt: skip
    assert [each["verdict"] for each in results()["s1024"]["parts"].values()] == [
        "review",
        "correct",
    ]
    assert not page("marked/reports/s1024.html").section.select("math, .aside")
    edit("data.csv", "3,6", "3,7")
    assert "was handed X" in grade(status=1)


def test_without_a_record_students_are_marked_by_id_and_that_is_said():
    hand_out()
    hand_in("s1042")
    Path("hw.handout.json").unlink()
    for text in (grade(), page("marked/index.html").text):
        assert "no record of a handout" in text
    assert results()["s1042"]["score"] == 2


def test_a_draw_with_no_key_costs_only_its_student_and_is_never_handed_out():
    write("double.yaml", "given: {n: 'random_integer(0, 7)'}\nparts: {a: {answer: 1/n}}")
    write("roster.txt", "\n".join(ids := [f"s{k}" for k in range(32)]))
    for student in ids:
        write(f"class/{student}.txt", "fixed.mean: (2, 4)")
    assert "‘double’ has no key for these numbers" in grade()
    unlucky = [student for student, result in results().items() if result["pending"]]
    assert 0 < len(unlucky) < 12
    assert {result["score"] for result in results().values()} == {1}
    assert f"no key for ‘{min(unlucky, key=ids.index)}’" in hand_out(status=1)
    assert not Path("out").exists() and not Path("hw.handout.json").exists()


def test_a_draw_that_nobody_has_needs_no_key():
    lone = "given: {n: 'random_integer(0, 3)'}\ntext: '{{ n }}'\nparts: {a: {answer: n}}"
    write("double.yaml", lone)
    assignment = load_assignment("hw.yaml")
    nobodys = {assignment.problems[0].variant(x).text for x in (0, assignment.seed_for(""))}
    ids = (f"s{k}" for k in range(50))
    student = next(x for x in ids if assignment.for_student(x).problems[0].text not in nobodys)
    edit("double.yaml", "answer: n", f"answer: 1/({''.join(f'(n - {x[1]})' for x in nobodys)})")
    hand_out("--student", student)
    write(f"class/{student}.txt", "fixed.mean: (2, 4)")
    assert "1 correct" in grade()


def test_students_get_the_data_that_a_question_names_and_no_other():
    write("metadata.csv", "a,b\n5,7\n")
    edit("fixed.yaml", '{X: table("data.csv")}', '{X: table("metadata.csv"), K: table("data.csv")}')
    edit("fixed.yaml", "the data", "`metadata.csv`")
    hand_out()
    assert contents("out/students/data") == {"fixed/metadata.csv": b"a,b\n5,7\n"}
    assert "The data is in data/fixed/metadata.csv." in page("out/students/s1042.html").text


@pytest.mark.parametrize(
    ("choices", "words"),
    [("{b: Odd, a: Even}", "(a) as ‘Odd’"), ("{a: Odd, b: Even, c: Both}", "no (c)")],
)
def test_choices_keep_their_labels(choices, words):
    write("fixed.yaml", FIXED + "  pick: {choices: {a: Odd, b: Even}, answer: a}\n")
    hand_out()
    hand_in("s1042")
    edit("fixed.yaml", "{a: Odd, b: Even}", choices)
    assert f"have changed, as ‘s1042’ was handed {words}" in grade(status=1)
    hand_out("--roster", "roster.txt", "--replace")
    assert "2 correct" in grade()


def test_somebody_elses_file_stops_the_handout_before_it_is_recorded():
    write("out/students/s2077.txt", "mine")
    assert "was not written by grader" in hand_out(status=2)
    assert contents("out") == {"students/s2077.txt": b"mine"}
    assert not Path("hw.handout.json").exists()


def test_nothing_is_recorded_inside_the_bank():
    assert "a file of your own" in run("handout", "bank:lesson/insurer", status=2)


@needs_pdf
def test_each_page_has_its_pdf():
    hand_out("--student", "s1042", "--pdf")
    for folder in ("students", "solutions"):
        assert contents("out")[f"{folder}/s1042.pdf"].startswith(b"%PDF")
