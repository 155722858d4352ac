"""The command, run in the current folder, and the files that it leaves there."""

import json
from importlib.util import find_spec
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from typer.testing import CliRunner

from grader.cli import app

needs_pdf = pytest.mark.skipif(not find_spec("typst"), reason="needs the extra ‘pdf’")


def run(*arguments, status=0):
    result = CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.stderr if status else result.stdout


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def read(name):
    return Path(name).read_text(encoding="utf-8")


def edit(name, old, new):
    assert old in read(name)
    write(name, read(name).replace(old, new))


def fill(sheet, answers):
    for label, text in answers.items():
        edit(sheet, f"\n{label}: \n", f"\n{label}: {text}\n")


def page(name):
    return BeautifulSoup(read(name), "html.parser")


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def results(folder="marked"):
    return {
        each["student"]: each for each in json.loads(read(f"{folder}/results.json"))["students"]
    }
