import pytest

from tests.cli.classroom import write
from tests.course.gradescope.service import PROBLEM


@pytest.fixture(autouse=True)
def course(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("p.yaml", PROBLEM)
    write("week.yaml", "problems: [p.yaml]\n")
