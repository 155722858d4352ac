import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from zipfile import ZipFile

import pytest

from grader import load_assignment
from grader.course.gradescope.package import package_files
from tests.cli.classroom import edit, read, run, write
from tests.course.gradescope.service import exported

WITH_DATA = "given: {X: 'table(\"../data/x.csv\")'}\nparts: {m: {answer: mean(X)}}\n"


def test_the_zip_has_its_scripts_at_the_root_and_says_what_to_do():
    said = run("export", "gradescope", "week.yaml")
    assert "week-gradescope.zip" in said
    assert "set the autograder's points to 3." in said
    with ZipFile("week-gradescope.zip") as archive:
        for name in ("setup.sh", "run_autograder"):
            assert archive.getinfo(name).external_attr >> 16 & 0o111 == 0o111
            assert archive.read(name).startswith(b"#!/usr/bin/env bash\n")
        assert not [name for name in archive.namelist() if name.endswith(".pyc")]


def test_dependencies_are_pinned_and_grader_is_not_one():
    source = exported("week.yaml") / "source"
    required, pinned = (read(source / f"{x}.txt").lower() for x in ("requirements", "constraints"))
    assert "python-flint>=" in required
    assert f"mpmath=={version('mpmath')}\n" in pinned  # through sympy
    assert not {"grader", "pytest"} & {line.partition("=")[0].strip(">") for line in (required + pinned).split()}  # fmt: skip


def test_an_installed_package_exports_itself_with_the_dependencies_in_its_metadata():
    for name, content in package_files().items():
        write(f"site/{name}", content.decode())
    needs = "Requires-Dist: sympy>=1.14\nRequires-Dist: typst; extra == 'pdf'\n"
    write("site/grader-9.dist-info/METADATA", f"Name: grader\nVersion: 9\n{needs}")
    command = [sys.executable, "-m", "grader", "export", "gradescope", "bank:lesson/insurer"]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": "site"}, check=True)
    with ZipFile("insurer-gradescope.zip") as archive:
        assert archive.read("requirements.txt") == b"sympy>=1.14\n"
        assert {*package_files()} < {*archive.namelist()}


def test_the_copy_stands_alone_with_its_data_and_its_amendments():
    write("course/data/x.csv", "a,b\n1,2\n3,6\n")
    write("course/one/q.yaml", WITH_DATA)
    listed = "problems: [one/q.yaml, ../p.yaml, 'bank:pca/penguins']"
    write("course/hw 1.yaml", f"{listed}\ndrop: [p.first]\naccept: {{p.size: 007}}\n")
    root = exported("course/hw 1.yaml")
    shutil.rmtree("course")
    copy = load_assignment(root / "source/assignment.yaml")
    result = copy.grade({"q.m": "(2, 4)", "p.size": "7"})
    assert (copy.title, result.score, result.parts["p.first"].verdict) == ("hw 1", 3, "dropped")


def test_the_same_files_give_the_same_zip_which_replaces_only_its_like():
    run("export", "gradescope", "week.yaml", "--out", "new/a.zip")
    first = Path("new/a.zip").read_bytes()
    run("export", "gradescope", "week.yaml", "--out", "new/a.zip")
    assert Path("new/a.zip").read_bytes() == first
    assert "not written by grader" in run("export", "gradescope", "week.yaml", "--out", "p.yaml", status=2)  # fmt: skip
    assert "Cannot write" in run("export", "gradescope", "week.yaml", "--out", "new", status=2)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda: Path("week.handout.json").unlink(), "no record of a handout"),
        (lambda: edit("week.yaml", "one", "two"), "was handed"),
        (lambda: write("week.handout.json", "{"), "damaged"),
    ],
)
def test_variants_that_could_not_be_marked_are_refused(change, cause):
    write("week.yaml", "seed: one\nproblems: ['bank:pca/data-to-scores']\n")
    run("handout", "week.yaml", "--student", "made-up@example.edu")
    change()
    assert cause in run("export", "gradescope", "week.yaml", status=1)
    assert not Path("week-gradescope.zip").exists()
