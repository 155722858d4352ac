"""What the commands ask of the machine."""

import os
import sys
from pathlib import Path

import pytest

from grader.course.grading.workers import crew_size
from grader.web.site import Site
from tests.cli.classroom import run
from tests.cli.week import GRADE, set_up


@pytest.mark.parametrize(
    ("module", "extra", "call"),
    [
        ("typst", "pdf", ["practice", "--pdf"]),
        ("typst", "pdf", ["handout", "hw.yaml", "--pdf"]),
        ("uvicorn", "web", ["serve"]),
        ("distributed", "dask", [*GRADE, "--scheduler", "inproc://none"]),
    ],
)
def test_a_missing_extra_is_named_with_how_to_get_it(module, extra, call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, module, None)
    set_up(a={})
    assert f"pip install '.[{extra}]' or pipx install --force '.[{extra}]'" in run(*call, status=2)
    assert sorted(each.name for each in Path().iterdir()) == ["class", "hw.yaml", "p.yaml"]


def test_only_the_cores_that_we_may_use_count(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {4, 5, 6}, raising=False)
    assert crew_size(10**6, None) == Site([tmp_path], print, for_author=False).quick._size == 3
