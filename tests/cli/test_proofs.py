"""Proofs from the terminal, and from sheets and tables to reports."""

import csv
from pathlib import Path

import pytest
from typer.testing import CliRunner

from grader.cli import app
from tests.cli.classroom import edit, needs_pdf, page, read, results, run, write
from tests.theorems import FALSE_AT_3, FLAW_PART, PROOF, PROOF_PART, file_of

OF_THE_SOLUTION = "(Ax)T(Ax)"


@pytest.fixture(autouse=True)
def with_a_problem(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("gram.yaml", file_of({"proof": PROOF_PART, "converse": FLAW_PART}))


def graded(sheet, *options):
    write("class/s.txt", sheet)
    run("grade", "gram.yaml", "class", "--out", "marked", *options)
    return results()["s"]["parts"]


def first_refuted(part):
    return next(step for step in part["steps"] if step["status"] == "refuted")


def test_prove_shows_each_step_and_the_counterexample():
    write("proof.txt", FALSE_AT_3)
    printed = run("prove", "gram.yaml", "proof.txt")
    assert "  3 refuted     x^T A^T A x > 0\n" in printed
    assert "The left side is 0, and the right side is 0." in printed
    piped = CliRunner().invoke(
        app, ["prove", "gram.yaml", "-"], input=FALSE_AT_3.replace("\n", "\r\n").encode("utf-16")
    )
    assert (piped.exit_code, piped.stdout) == (0, printed)


def test_prove_says_what_is_wrong_with_a_call():
    write("proof.txt", PROOF)
    Path("photo.txt").write_bytes(bytes(range(256)) * 4)
    write("two.yaml", file_of({"one": PROOF_PART, "other": PROOF_PART}))
    assert "cannot be opened" in run("prove", "gram.yaml", "gone.txt", status=2)
    assert "not a text file" in run("prove", "gram.yaml", "photo.txt", status=2)
    assert "asks for no proof" in run("prove", "bank:lesson/insurer", "proof.txt", status=2)
    assert "--part: one, other" in run("prove", "two.yaml", "proof.txt", status=2)
    assert "Did you mean ‘other’?" in run(
        "prove", "two.yaml", "proof.txt", "--part", "othre", status=2
    )
    assert "correct 1/1" in run("prove", "two.yaml", "proof.txt", "--part", "other")


@pytest.mark.parametrize("label", ["proof", "gram.proof"])
@pytest.mark.parametrize(
    "heading",
    ["Proof: ", "  Proof: ", "Note: ", "Conversely: ", "Case 1: ", "Base case: ", "Claim: "],
)
def test_a_heading_does_not_end_a_proof(label, heading):
    for text in (f"{heading}{PROOF}", f"Let y in R^n.\n\n{heading}{PROOF}"):
        parts = graded(f"{label}:\n{text}\n\n# 2. The next one\nconverse: 3\n")
        assert parts["gram.proof"]["answer"].split() == text.split()
        assert results()["s"]["faults"] == []
        assert parts["gram.converse"]["verdict"] == "correct"


def test_a_proof_that_a_stray_label_cuts_short_goes_to_a_person():
    parts = graded("proof: Let x in R^n.\nConversely: x = x.\n")
    assert [part["verdict"] for part in parts.values()] == ["review", "review"]


def test_a_proof_given_twice_goes_to_a_person():
    for label in ("proof", "Proof"):
        assert graded(f"{label}: {PROOF}\n{label}: {PROOF}\n")["gram.proof"]["verdict"] == "review"


def test_lines_count_alike_in_a_sheet_and_a_cell():
    text = FALSE_AT_3.replace("\nSo", "\n\n# I am not sure of this\n    So")
    with Path("table.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(
            [["student", "proof", "converse"], ["t", text.replace("\n", "\r\n"), "3"]]
        )
    in_a_sheet = graded(f"proof:\n\n{text}\n".replace("\n", "\r\n"), "table.csv")["gram.proof"]
    assert in_a_sheet == results()["t"]["parts"]["gram.proof"]
    step = first_refuted(in_a_sheet)
    assert (step["line"], step["read_as"], step["counterexample"]["sides"]) == (
        5,
        "x^T A^T A x > 0",
        ["0", "0"],
    )


@pytest.mark.parametrize("wrapped", ["“{}”", '"{}"', "|\n  {}"])
def test_quotes_round_a_proof_are_no_part_of_it(wrapped):
    text = PROOF.replace("A^T", "A’").replace("\n", "\n  ")
    assert graded(f"proof: {wrapped.format(text)}\n")["gram.proof"]["verdict"] == "correct"


def test_a_report_shows_the_steps_and_keeps_the_solutions_back():
    graded(f"proof:\n{FALSE_AT_3}\n<script>alert(1)</script>\nconverse: 2\n")
    report = page("marked/reports/s.html")
    assert "Left side 0" in report.select_one(".step-refuted").text
    assert not report.script
    assert OF_THE_SOLUTION not in report.text
    assert "Line 3" not in report.select(".part")[1].text
    graded("proof:\nconverse: 2\n", "--solutions")
    assert OF_THE_SOLUTION in page("marked/reports/s.html").text


def test_a_handout_states_the_theorem_and_records_the_flawed_lines():
    run("handout", "gram.yaml")
    questions = page("gram-handout/students/everyone.html").text
    assert "Let A be an m×n matrix." in questions
    assert OF_THE_SOLUTION not in questions
    assert "Line 3" not in questions
    assert OF_THE_SOLUTION in page("gram-handout/solutions/everyone.html").text
    write("class/s.txt", read("gram-handout/students/everyone.txt"))
    edit("gram.yaml", "      So x^T", "      Also x = x.\n      So x^T")
    assert "the lines of ‘converse’ have changed" in run(
        "grade", "gram.yaml", "class", "--out", "marked", status=1
    )


@needs_pdf
def test_a_practice_set_of_proofs_can_be_printed():
    from pypdf import PdfReader

    run("practice", "gram.yaml", "--pdf")
    assert "be positive integers" in PdfReader("practice/problems.pdf").pages[0].extract_text()
