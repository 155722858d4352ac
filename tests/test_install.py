"""The wheel carries all that grading needs. Dependencies are borrowed, so nothing is fetched."""

import json
import os
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).parents[1]


def test_the_installed_wheel_grades_the_example_outside_the_checkout(tmp_path):
    site = tmp_path / "site"

    def run(*command):
        environment = os.environ | {"PYTHONPATH": str(site)}
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", ".", CHECKOUT)
    [wheel] = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "pip", "install", "--no-index", "--no-deps", "--target", site, wheel)

    where = run(sys.executable, "-c", "from grader.files import *; print(shipped('templates'))")
    assert Path(where.strip()) == site / "grader/templates"
    assert run(site / "bin/grader", "--version") == f"grader {wheel.name.split('-')[1]}\n"

    run(site / "bin/grader", "demo", "--out", "out")
    results = json.loads((tmp_path / "out/results.json").read_bytes())
    assert results["format"] == 1
    assert [each["score"] for each in results["students"]] == [14, 13, 5.5, 8.5, 14, 10.5, 6.5]
    assert [each["pending"] for each in results["students"]] == [0, 0, 0, 2, 0, 0, 0]
    assert "<math" in (tmp_path / "out/reports/made-up-01.html").read_text(encoding="utf-8")
