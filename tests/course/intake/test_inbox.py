from pathlib import Path

import pytest

from grader.course.intake.inbox import files_in, read_file


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("s1.txt", b"%PDF-1.7 first: 1", "PDF files are not supported"),
        ("s1.docx", b"PK\x03\x04", "Word and RTF files are not supported"),
        ("s1.txt", rb"{\rtf1 first: 1}", "Word and RTF files are not supported"),
        ("s1.zip", b"PK\x03\x04", "not a zip, or it is damaged"),
        ("s1.XLSX", b"PK\x03\x04", "damaged or cut short"),
        ("s1.png", bytes(range(256)), "not a text file"),
        ("s1.txt", b"", "It is empty"),
        ("s1.txt", b"I ran out of time.", "no labels such as ‘insurer.first:’"),
        ("other.txt", b"student: s1", "no labels"),
        pytest.param("s1.txt", b"first: " + b"1" * 1_000_000, "limit of 1 MB", id="large"),
        pytest.param("s1.txt", b"first: 1\n" * 5_001, "limit of 5,000 lines", id="long"),
        ("s1.csv", b"name,mark\nA,1", "no header"),
        ("s1.csv", b"student,first", "no rows"),
    ],
)
def test_a_bad_file_goes_to_a_person_with_its_cause(read, insurer_labels, name, content, cause):
    [got] = read(name, content)
    assert (got.student, list(got.withheld)) == ("s1", insurer_labels.all)
    assert cause in got.faults[0].cause


def test_a_file_that_cannot_be_opened_is_a_bad_file(tmp_path, insurer_labels):
    (tmp_path / "s1.txt").symlink_to("gone")
    [path] = files_in([tmp_path], skipping=set())
    assert "cannot be opened" in read_file(path, insurer_labels)[0].faults[0].cause


def test_folders_give_each_submission_once(tmp_path):
    for name in ["a.txt", "deep/b.txt", ".git/c", "._a.txt", "out/index.html", "homework.yaml"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "deep/loop").symlink_to(tmp_path)
    skipping = {tmp_path / "out", tmp_path / "homework.yaml"}
    found = files_in([tmp_path, tmp_path / "a.txt"], skipping)
    assert [path.relative_to(tmp_path) for path in found] == [Path("a.txt"), Path("deep/b.txt")]


def test_two_claims_on_one_id_go_to_a_person_with_every_answer(take, insurer_labels):
    table = "student,first,second,cov\n ZOE\u0308 ,[0 1],,5\ns2,1,2,3"
    other, both = take({"a.txt": "student: Zoë\nfirst: (1, 0)", "b.csv": table}).submissions
    assert (other.student, other.withheld) == ("s2", {})
    assert both.answers["insurer.first"] == "# a.txt\n(1, 0)\n\n# b.csv:2\n[0 1]"
    cause = "2 submissions claim the id ‘Zoë’: a.txt, b.csv:2."
    assert both.withheld == dict.fromkeys(insurer_labels.all, cause)
