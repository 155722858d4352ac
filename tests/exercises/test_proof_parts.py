import subprocess
import sys

import pytest

from grader import ProblemError
from grader.proofs.exercise import Exercise
from grader.working import final_answers
from tests.helpers import marked, problem_from_text
from tests.theorems import (
    ASSUME,
    FALSE_AT_3,
    FLAW_PART,
    PROOF,
    PROOF_PART,
    file_of,
    line_of,
    with_parts,
)

TASK = with_parts(x=PROOF_PART, flaw=FLAW_PART, number={"answer": "2"})


def result(text, task=TASK, name="x"):
    return task.grade({name: text}).parts[name]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (PROOF, "correct"),
        (FALSE_AT_3, "false-step"),
        ("Let x in R^n. Then A x = y.", "ill-formed"),
        ("Therefore for every x in R^n, x^T A^T A x >= 0.", "skipped-argument"),
        ("Let x in R^n.", "goal-not-reached"),
        ("Squares are lovely things.", "review"),
        (" \n# to do\n", "blank"),
        ("Let x in R^n. " + "Then x = x. " * 300, "unreadable"),
    ],
    ids=lambda text: text[:20],
)
def test_each_outcome(text, expected):
    assert marked(TASK, text) == expected


def test_only_a_proof_has_steps():
    parts = TASK.grade({"x": PROOF, "flaw": "3", "number": "2"}).parts
    assert [(step.line, step.status) for step in parts["x"].steps] == [
        (1, "assumed"),
        (2, "proved"),
        (3, "proved"),
        (4, "proved"),
    ]
    assert parts["flaw"].steps == parts["number"].steps == []


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_lines_count_with_blanks_and_comments(line_end):
    text = "# Let x = 0.\n\n" + FALSE_AT_3.replace("\nSo", "\n  # and now\nSo")
    steps = result(text.replace("\n", line_end)).steps
    assert next(step.line for step in steps if step.status == "refuted") == 6


def test_a_heading_that_the_proof_needs_is_no_comment():
    cases = "Let x in R^n.\n## Case 1: x = 0.\nThen x^T A^T A x = 0 >= 0.\n## Case 2: x != 0.\nThen x^T A^T A x = ||A x||^2 >= 0."
    assert marked(TASK, cases) == "correct"
    assert marked(TASK, f"# Assume nothing, they told us\n{PROOF}") == "correct"


def test_an_authors_credit_replaces_the_computed_share():
    assert result(FALSE_AT_3).verdict == "partial"
    assert 0 < result(FALSE_AT_3).score < 0.5
    for share, verdict in ((0, "incorrect"), (0.75, "partial")):
        part = result(FALSE_AT_3, with_parts(x=PROOF_PART | {"credit": {"false-step": share}}))
        assert (part.verdict, part.score) == (verdict, share)


def test_a_failure_of_the_checker_goes_to_a_person(monkeypatch):
    monkeypatch.setattr(Exercise, "check", lambda *_: 1 / 0)
    part = result("A proof that no other test has.")
    assert (part.verdict, part.feedback) == (
        "review",
        "The checker failed on this proof (ZeroDivisionError).",
    )


def test_all_variants_share_one_check_of_a_proof(monkeypatch):
    parts = {"x": PROOF_PART, "y": {"ask": "{{ a }}", "answer": "a"}}
    task, calls, check = (
        problem_from_text(file_of(parts, given={"a": "random_integer(1, 99)"})),
        [],
        Exercise.check,
    )
    monkeypatch.setattr(Exercise, "check", lambda *given: calls.append(given) or check(*given))
    scores = [task.grade({"x": f"{PROOF}\n\nQED."}, seed).score for seed in range(5)]
    assert (scores, len(calls)) == ([1] * 5, 1)


def test_other_problems_do_not_import_the_checker():
    script = (
        "import sys, grader, grader.course.run, grader.authoring.checking;"
        "grader.load_problem('bank:lesson/insurer').grade({'first': '(1, 0)'})._repr_html_();"
        "sys.exit('grader.proofs' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_final_answers_earn_full_marks():
    assert final_answers(TASK) == {"x": PROOF, "flaw": "3", "number": "2"}


@pytest.mark.parametrize(
    "text", ["3", "line 3", "Line 3.", "l. 3", "#3", "(3)", "the 3rd line", "“Line #3”"]
)
def test_the_flaw_may_be_named_in_the_usual_ways(text):
    part = result(text, name="flaw")
    assert part.verdict == "correct"
    assert "The left side is 0, and the right side is 0." in part.feedback


def test_every_wrong_line_is_told_the_same():
    parts = [result(f"line {k}", name="flaw") for k in (0, 1, 2, 4, 99)]
    assert {(part.verdict, part.feedback) for part in parts} == {
        ("incorrect", "That is not the first line that fails.")
    }


@pytest.mark.parametrize("text", ["3 or 4", "2-3", "3.5", "not line 3", "So x^T A^T A x > 0."])
def test_anything_but_one_line_goes_to_a_person(text):
    assert marked(TASK, text, "flaw") == "unreadable"


@pytest.mark.parametrize(
    ("part", "at", "said"),
    [
        (PROOF_PART | {"assume": f"{ASSUME}Let A be a real number.\n"}, "real number", "twice"),
        (PROOF_PART | {"prove": "A = B."}, "A = B", "B"),
        (
            PROOF_PART | {"without": ["cauchy-schwartz"]},
            "schwartz",
            "Did you mean ‘cauchy-schwarz’?",
        ),
        (PROOF_PART | {"credit": {"not-unit": 0}}, "not-unit", "no mistake in a proof"),
        (PROOF_PART | {"answer": "2"}, "answer", "‘answer’ cannot go with ‘prove’"),
        (
            PROOF_PART | {"assume": f"{ASSUME}Assume n = {{{{ a }}}}.\n"},
            "Assume",
            "a given cannot be filled",
        ),
        (PROOF_PART | {"solution": ""}, "x:", "has no proof"),
        ({"assume": ASSUME}, "x:", "nothing to prove"),
        (FLAW_PART | {"flawed": PROOF}, "Let x in", "no line of the flawed proof"),
        (FLAW_PART | {"flawed": f"Squares are lovely.\n{FALSE_AT_3}"}, "lovely", "unreadable"),
        (
            FLAW_PART | {"flawed": "For every y in R^n,\n  y^T y < 0.\n"},
            "every y",
            "no step of its own",
        ),
    ],
)
def test_an_authors_fault_has_its_line(part, at, said):
    text = file_of({"x": part}, given={"a": "2"})
    with pytest.raises(ProblemError) as caught:
        problem_from_text(text)
    assert said in str(caught.value)
    assert caught.value.line == line_of(text, at)


def test_macros_serve_authors_and_students():
    macros = "\\newcommand{\\sq}[1]{\\|#1\\|^2}\n"
    task = problem_from_text(file_of({"x": PROOF_PART}, macros=macros))
    assert marked(task, PROOF.replace("||A x||^2", "\\sq{A x}")) == "correct"
    with pytest.raises(ProblemError, match="newcommand"):
        problem_from_text(file_of({"x": PROOF_PART}, macros="Hello."))
