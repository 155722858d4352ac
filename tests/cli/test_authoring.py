"""The commands for writing problems, as an author types them."""

import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator
from typer.testing import CliRunner

from grader import load_assignment
from grader.authoring.plain_latex import readable
from grader.authoring.starting import kinds
from grader.cli import app
from grader.exercises.finding import files_under
from grader.files import shipped

INSURER = "bank:lesson/insurer"
DOCS = Path(__file__).parents[2] / "docs"
CENTERED = "given: {X: [[2, 1], [-1, 2], [-1, -3]]}\nparts: {x: {answer: covariance(X)}}"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, status=0):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def test_check_fails_on_faults_and_only_if_strict_on_warnings():
    Path("warned.yaml").write_text(CENTERED)
    assert run("check", ".").endswith("Checked 1 file: 0 faults, 1 warning.\n")
    assert "warned.yaml:2: warning: " in run("check", "--strict", ".", status=1)
    Path("broken.yaml").write_text("parts: {x: {answer: y}}")
    assert "2 files: 2 faults, 1 warning" in run("check", ".", "warned.yaml", "gone.yaml", status=1)
    run("check", "--seeds", "0", ".", status=2)


def test_check_does_not_pass_a_folder_with_nothing_in_it():
    assert "holds no problem or assignment" in run("check", ".", status=1)


@pytest.mark.parametrize("kind", kinds())
def test_each_start_passes_a_strict_check_under_any_name(kind):
    assert kind in run("new")
    run("new", kind)
    run("new", kind, "week 1/mine")
    run("check", "--strict", f"{kind}.yaml", "week 1/mine.yaml")


def test_new_never_overwrites():
    Path("mine.yaml").write_text("kept")
    assert "mine.yaml was not written" in run("new", "tie", "mine.yaml", status=2)
    assert Path("mine.yaml").read_text() == "kept"
    assert "Wrote tie.yaml" in run("new", "tie", ".")
    assert "Did you mean ‘direction’" in run("new", "directon", status=2)


def test_a_new_assignment_finds_its_problems_and_has_its_own_seed():
    run("new", "tie", "no: #1.yaml")
    for name in ("a", "b"):
        run("new", "assignment", f"sets/{name}.yaml", "no: #1.yaml", INSURER)
    first, second = (load_assignment(f"sets/{name}.yaml") for name in "ab")
    assert [problem.id for problem in first.problems] == ["no: #1", "insurer"]
    assert len(first.seed) == 32
    assert first.seed != second.seed
    run("new", "assignment", "c.yaml", "gone.yaml", status=1)
    assert not Path("c.yaml").exists()


def test_list_shows_what_can_be_named_elsewhere():
    rows = run("list", "--tag", "PCA", "--tag", "ties").splitlines()
    assert "bank:lesson/tied-eigenvalues" in [row.split()[0] for row in rows]
    assert all("ties" in row and "pca" in row for row in rows)
    assert "Did you mean ‘pca’" in run("list", "--tag", "pcs")


def test_list_goes_on_past_a_broken_file_and_keeps_text_as_text():
    Path("a.yaml").write_text("parts: 3")
    Path("b.yaml").write_text('title: "[red]\\x9b2J\\nx"\nparts: {x: {answer: 1}}')
    assert r"b.yaml  [red]\x9b2J\nx" in run("list", ".", status=1)


def test_try_shows_the_problem_and_each_mark():
    said = run("try", INSURER, "first=w = (1, 0)", "second=(1, -1)")
    assert "Σ = [5, 2; 2, 5]" in said
    assert (
        "Read as: w = (1, 0)\n  incorrect 0/1, coordinate-axis\n  For your w, Σw = (5, 2)" in said
    )
    assert "partial 1/2, not-unit" in said
    assert said.endswith("Total: 1 of 4\n")
    assert "Answer:" not in said


def test_try_shows_a_solution_that_it_marks_as_correct():
    run("new", "direction")
    said = run("try", "direction.yaml", "--seed", "4", "--solution")
    answer = said.partition("Answer: ")[2].partition("\n")[0]
    assert "correct 1/1" in run("try", "direction.yaml", "--seed", "4", f"first={answer}").split(
        "\n  "
    )


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        (["frist=1"], "Did you mean ‘first’"),
        (["first=(1,", "0)"], "Quote an answer"),
        (["cov=1", "cov=2"], "answered twice"),
    ],
)
def test_try_refuses_answers_that_it_cannot_place(answers, cause):
    assert cause in run("try", INSURER, *answers, status=2)


def test_formulas_are_readable_in_a_terminal():
    latex = r"\(\tfrac12\lambda \le \frac{a + 1}{\sqrt{2}} \begin{pmatrix} 1 & 0 \\ 0 & 1 \end{pmatrix} \oplus\)"
    assert readable(f"For $5: {latex}") == r"For $5: (1/2)λ <= ((a + 1)/√2) [1, 0; 0, 1] \oplus"


def validator(kind):
    return Draft7Validator(json.loads(run("schema", kind)))


@pytest.mark.parametrize("kind", ["problem", "assignment"])
def test_the_committed_schema_is_current(kind):
    assert (DOCS / f"{kind}.schema.json").read_text(encoding="utf-8") == run("schema", kind)
    Draft7Validator.check_schema(schema := validator(kind).schema)
    models = [schema, *schema.get("definitions", {}).values()]
    assert all(key["description"] for model in models for key in model["properties"].values())


def test_shipped_files_fit_the_schemas_as_an_editor_reads_them():
    for kind in kinds():
        run("new", kind)
    validators = {kind: validator(kind) for kind in ("problem", "assignment")}
    for path, kind in [*files_under(shipped("problems")), *files_under(Path())]:
        validators[kind].validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))


@pytest.mark.parametrize(
    ("part", "fits"),
    [
        ("{answer: [[1, 2], [3, 4]], points: 1/2, exact: yes}", True),
        ("{answer: no, decimals: 2, hint: 3, solution: }", True),
        ("{anwser: 1}", False),
        ("{answer: {a: 1}}", False),
        ("{answer: 1, decimals: 99}", False),
        ("{answer: 1, ask: [a]}", False),
    ],
)
def test_the_schema_draws_the_line_where_the_loader_does(part, fits):
    Path("p.yaml").write_text(text := f"parts: {{x: {part}}}")
    assert validator("problem").is_valid(yaml.safe_load(text)) == fits
    run("check", "p.yaml", status=int(not fits))
