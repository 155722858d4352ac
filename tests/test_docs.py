"""The examples in the manual work as they are written."""

import doctest
import json
import re
import shlex
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator
from typer.testing import CliRunner

from grader.authoring.editors import json_schema
from grader.cli import app
from tests.helpers import marked, problem, problem_from_text

ROOT = Path(__file__).parents[1]


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.mark.parametrize("page", ["README.md", "docs/problems.md"])
def test_python_examples_hold(page):
    (example,) = blocks(page, "python")
    assert "assert" in example
    exec(example, {})


def test_the_readmes_problem_accepts_either_sign():
    problem = problem_from_text(blocks("README.md", "yaml")[0])
    assert problem.grade({"lead": "-(2, 1)/√5", "next": "[0.447 -0.894]"}).score == 2


def printed_by(command):
    return CliRunner().invoke(app, shlex.split(command)[1:], catch_exceptions=False).output


def test_the_manuals_problem_passes_its_check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("p.yaml").write_text(blocks("docs/problems.md", "yaml")[0], encoding="utf-8")
    assert printed_by("grader check p.yaml") == "Checked 1 file: 0 faults, 0 warnings.\n"


@pytest.mark.parametrize("page", ["docs/authoring.md", "docs/proofs.md", "docs/week.md"])
def test_a_guide_can_be_followed_from_top_to_bottom(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    guide = (ROOT / page).read_text(encoding="utf-8")
    steps = re.findall(
        r"(?:`(\S+)`:\n\n)?```(yaml|text|console|python)\n(.*?)```", guide, re.DOTALL
    )
    assert {language for _, language, _ in steps} > {"yaml", "console"}
    for name, language, text in steps:
        if language in ("yaml", "text"):
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(text, encoding="utf-8")
        elif language == "python":
            exec(text, {})
        for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
            printed = printed_by(command)
            assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


def test_the_readmes_proof_is_checked_as_it_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, language in (("p.yaml", "yaml"), ("p.txt", "text")):
        Path(name).write_text(blocks("docs/proofs.md", language)[0], encoding="utf-8")
    printed = printed_by("grader prove p.yaml p.txt")
    for line in blocks("README.md", "text")[0].splitlines():
        assert line.removesuffix(" ...") in printed


@pytest.mark.parametrize("example", blocks("docs/writing-proofs.md", "proof"), ids=lambda _: "")
def test_the_students_examples_are_correct(example):
    assume, prove, proof = re.fullmatch(r"Given: (.*)\nProve: (.*)\n\n((?s:.*))", example).groups()
    task = problem({}, x={"assume": assume, "prove": prove, "solution": proof})
    assert marked(task, proof) == "correct"


def test_the_students_sentences_are_understood():
    guide = (ROOT / "docs/writing-proofs.md").read_text(encoding="utf-8")
    sentences = re.findall(r"`([A-Z][^`]*\.)`", guide)
    task = problem_from_text(blocks("docs/proofs.md", "yaml")[0])
    assert len(sentences) > 10
    for sentence in sentences:
        text = re.sub(r"\b[PQ]\b", "d >= 1", sentence)
        steps = task.grade({"proof": text}).parts["proof"].steps
        assert steps and all(step.status != "unreadable" for step in steps), sentence


def test_the_guides_short_problems_are_short():
    first, *_, tied = blocks("docs/authoring.md", "yaml")
    assert len(first.splitlines()) == 10
    assert "tie=" in tied
    assert len(tied.splitlines()) <= 12


def test_the_manuals_files_fit_the_schemas():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    files = [yaml.load(text, yaml.CSafeLoader) for page in pages for text in blocks(page, "yaml")]
    for kind, key in (("problem", "parts"), ("assignment", "problems")):
        of_this_kind = [file for file in files if key in file]
        assert of_this_kind
        for file in of_this_kind:
            Draft7Validator(json.loads(json_schema(kind))).validate(file)
