import pickle
import shutil
from pathlib import Path

import pytest

from grader import load_assignment
from grader.course.grading.marker import Marker
from grader.course.record import Record
from tests.cli.classroom import write


def packed(data="../x.csv", folder=""):
    write("course/x.csv", "a,b\n4,1\n2,6\n")
    write(
        "course/p/p.yml", f"given: {{X: 'table(\"{data}\")'}}\nparts: {{t: {{answer: trace(X)}}}}"
    )
    write(
        "course/hw.yaml",
        f"problems: ['{folder}p/p.yml', 'bank:lesson/insurer']\ndrop: [insurer.cov]",
    )
    return pickle.dumps(Marker(load_assignment("course/hw.yaml"), Record(), []))


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("by_full_path", [False, True])
def test_a_worker_needs_none_of_the_courses_files(by_full_path):
    sent = packed(folder=f"{Path.cwd().as_posix()}/course/" * by_full_path)
    shutil.rmtree("course")
    assignment = pickle.loads(sent).assignment
    assert (assignment.title, assignment.max_score) == ("hw", 4)
    assert assignment.problems[0].grade({"t": "10"}).score == 1


def test_data_that_is_named_by_its_full_path_is_read_there():
    sent = packed(data=Path("course/x.csv").absolute().as_posix())
    assert pickle.loads(sent).assignment.problems[0].grade({"t": "10"}).score == 1
