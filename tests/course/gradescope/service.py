"""Gradescope's side, in a scratch folder: its layout, its schema, and what it shows a student."""

import json
import shutil
from pathlib import Path
from zipfile import ZipFile

from jsonschema import validate

from tests.cli.classroom import run, write

WHEN = {"enum": ["hidden", "after_due_date", "after_published", "visible"]}
FORMAT = {"enum": ["text", "html", "simple_format", "md", "ansi"]}
NUMBER, TEXT, OBJECT = ({"type": kind} for kind in ("number", "string", "object"))
SHARED = {"score": NUMBER, "output": TEXT, "output_format": FORMAT, "visibility": WHEN, "extra_data": OBJECT}  # fmt: skip
TEST = {"max_score": NUMBER, "status": {"enum": ["passed", "failed"]}, "name": TEXT, "name_format": FORMAT}  # fmt: skip
TESTS = {"type": "array", "items": {"properties": SHARED | TEST, "additionalProperties": False}}
SCHEMA = {
    "properties": SHARED | {"stdout_visibility": WHEN, "tests": TESTS},
    "additionalProperties": False,
    "anyOf": [
        {"required": ["score"]},
        {"required": ["tests"], "properties": {"tests": {"items": {"required": ["score"]}}}},
    ],
}

PROBLEM = """\
given:
  S: [[5, 2], [2, 5]]
text: Take $S = {{ S }}$.
parts:
  first:
    answer: principal_direction(S, 1)
    solution: A secret solution.
  size:
    answer: det(S) + 4300
    points: 2
"""


def deploy(archive, root):
    with ZipFile(archive) as files:
        for entry in files.infolist():
            Path(files.extract(entry, root / "source")).chmod(entry.external_attr >> 16)
    shutil.copy(root / "source/run_autograder", root)
    return root


def exported(assignment, *options):
    run("export", "gradescope", assignment, "--out", "autograder.zip", *options)
    return deploy("autograder.zip", Path("autograder").absolute())


def submit(root, files, users=({"email": "made-up@example.edu", "id": 7, "name": "Made Up"},)):
    for name in ("submission", "results"):
        shutil.rmtree(root / name, ignore_errors=True)
        (root / name).mkdir()
    for name, text in files.items():
        write(root / "submission" / name, text)
    write(root / "submission_metadata.json", json.dumps({"id": 1, "users": users}))


def results_in(root):
    results = json.loads((root / "results/results.json").read_bytes())
    validate(results, SCHEMA)
    assert results["stdout_visibility"] == "hidden"
    return results


def shown_at_once(results):
    default = results.get("visibility", "visible")
    tests = [test for test in results["tests"] if test.get("visibility", default) == "visible"]
    total = results["score"] if tests == results["tests"] else None
    return {"output": results["output"], "tests": tests, "score": total}


def marks(results):
    """By label. None for a part that has no score."""
    parts = (test for test in results["tests"] if "." in test["name"].partition(": ")[0].split()[0])
    return {test["name"].partition(": ")[0]: test.get("score") for test in parts}


def waiting(results):
    return [
        test["extra_data"]["needs_a_person"] for test in results["tests"] if "extra_data" in test
    ]
