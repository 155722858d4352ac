from unittest.mock import patch

import pytest

from grader.authoring.checking import Checker
from grader.proofs.exercise import Exercise
from tests.theorems import ASSUME, FALSE_AT_3, FLAW_PART, PROOF_PART, file_of, line_of


def findings(tmp_path, text):
    (path := tmp_path / "p.yaml").write_text(text, encoding="utf-8")
    return [each.error for each in Checker().findings([str(path)])]


@pytest.mark.parametrize(
    ("change", "at", "said"),
    [
        ({"solution": FALSE_AT_3}, "> 0", "the solution is partial (false-step). False. Take m = "),
        (
            {"solution": "Let x in R^n.\nSquares are lovely.\n"},
            "lovely",
            "the solution is review. Not understood.",
        ),
        ({"solution": "Then m = m.\n" * 201}, "m = m", "more than 200 sentences"),
        ({"assume": f"{ASSUME}Assume m < 0.\n"}, "Let m", "no exact instance"),
        ({"assume": f"{ASSUME}Assume (A^T A)^-1 = I.\n"}, "Let m", "an inverse may not exist"),
        ({"assume": f"{ASSUME}Define B = (A^T A)^-1.\n"}, "Let m", "‘B’ has no meaning"),
        ({"prove": "1/(m - 1) >= 0."}, "prove", "the goal has no meaning, as a divisor may be 0"),
        (
            {"prove": "For every x in R^n, x^T A^T A x > 0."},
            "prove",
            "the goal is false. Take m = ",
        ),
    ],
)
def test_an_unsound_part_is_one_fault(tmp_path, change, at, said):
    (error,) = findings(tmp_path, text := file_of({"x": PROOF_PART | change}))
    assert said in str(error)
    assert error.line == line_of(text, at)


def test_a_solution_that_passes_as_it_is_measured_is_not_gone_through_again(tmp_path):
    unseen = {"solution": PROOF_PART["solution"] + "QED.\n"}  # as verdicts are remembered
    with patch.object(Exercise, "check", autospec=True, side_effect=Exercise.check) as check:
        assert not findings(tmp_path, file_of({"x": PROOF_PART | unseen}))
    assert [call.args[1].split()[0] for call in check.call_args_list] == ["Therefore"]


def test_a_goal_that_needs_no_argument_is_a_fault(tmp_path, monkeypatch):
    from grader.exercises import proof_parts

    checked = proof_parts.checked
    monkeypatch.setattr(
        proof_parts, "checked", lambda exercise, _: checked(exercise, exercise.solution)
    )
    (error,) = findings(tmp_path, file_of({"x": PROOF_PART}))
    assert "the bare ‘Therefore’" in error.cause


def test_a_flawed_proof_may_be_of_something_false(tmp_path):
    assert findings(tmp_path, file_of({"x": FLAW_PART | {"prove": "A = 0."}})) == []


def test_a_test_may_say_where_the_fault_is(tmp_path):
    def with_line(line):
        test = {"answers": {"x": FALSE_AT_3}, "expect": {"x": "false-step"}, "line": {"x": line}}
        return findings(tmp_path, file_of({"x": PROOF_PART}, tests=[test]))

    assert with_line(3) == []
    assert [each.cause for each in with_line(2)] == [
        "the test expects the first bad step on line 2, but it is on line 3"
    ]
