import re
import unicodedata

import pytest

from grader.course.outbox import FileNames, write_whole


@pytest.mark.parametrize("student", ["s1042", "007", "made-up-01", "Zoë O'Neil", "a.b@uni.example"])
def test_an_ordinary_id_names_its_report(student):
    assert FileNames().of(student) == student


@pytest.mark.parametrize(
    "student", ["../index", "/tmp/x", "a\\b", "C:x", "..", ".a", "CON", "nul.a", "é" * 300, "<b>"]
)
def test_any_other_id_gets_a_plain_name_inside_the_folder(student):
    assert re.fullmatch(r"[A-Za-z0-9-]{1,40}~[0-9a-f]{16}", FileNames().of(student))


def test_no_two_ids_share_a_report_on_any_file_system():
    ids = ["a/b", "a\\b", "a-b", "Ali", "ali", "alı", "é", "e\u0301", "x" * 300, "x" * 301]
    paths = map(FileNames().of, ids)
    assert len({unicodedata.normalize("NFD", path).upper() for path in paths}) == len(ids)


def test_a_failed_write_leaves_the_earlier_file_whole(tmp_path):
    def interrupt(draft):
        raise KeyboardInterrupt

    write_whole(tmp_path / "grades.csv", b"earlier")
    with pytest.raises(KeyboardInterrupt):
        write_whole(tmp_path / "grades.csv", b"later", check=interrupt)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"grades.csv": "earlier"}
