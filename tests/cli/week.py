"""A made-up class at work on one problem."""

import os
import subprocess
import sys
from pathlib import Path

from typer.testing import CliRunner

import grader
from grader.cli import app
from tests.cli.classroom import results, run, write

PROBLEM = """\
given:
  S: [[5, 2], [2, 5]]
parts:
  first: {ask: Find it., answer: 'principal_direction(S, 1)'}
  spread: {answer: 'variance_along(S, first)', points: 2}
  total: {answer: trace(S)}
"""
RIGHT = {"first": "(1, 1)/√2", "spread": "7", "total": "10"}
GRADE = "grade", "hw.yaml", "class", "--out", "marked"


def set_up(problem=PROBLEM, **students):
    write("p.yaml", problem)
    write("hw.yaml", "problems: [p.yaml]\n")
    for student, answers in students.items():
        hand_in(student, **answers)


def hand_in(student, **answers):
    lines = (f"{name}: {text}\n" for name, text in (RIGHT | answers).items())
    write(f"class/{student}.txt", "".join(lines))


def grade(*options):
    return run(*GRADE, *options)


def review(*replies, options=()):
    arguments, typed = ["review", "marked", "--by", "ta", *options], "\n".join([*replies, ""])
    result = CliRunner().invoke(app, arguments, input=typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def override(student, part, score, why="on appeal"):
    return review(options=["--student", student, "--part", part, "--score", score, "--why", why])


def scores(part=None):
    """None stands for pending."""
    if part is None:
        return {k: None if each["pending"] else each["score"] for k, each in results().items()}
    parts = {student: each["parts"][f"p.{part}"] for student, each in results().items()}
    waiting = "review", "unreadable"
    return {k: None if each["verdict"] in waiting else each["score"] for k, each in parts.items()}


def with_a_fault(fault, *arguments):
    """The command in a process of its own, after the Python in `fault` has run there."""
    program = f"{fault}\nfrom grader.cli import app\napp()"
    variables = os.environ | {"PYTHONPATH": str(Path(grader.__file__).parents[1])}
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.run(command, env=variables, capture_output=True, text=True, timeout=120)
