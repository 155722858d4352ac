import numpy as np
import pytest

from grader.exercises.assignment import Assignment
from grader.reports.overview import Overview, Standing
from grader.reports.records import Marked
from grader.reports.tallies import Gist
from tests.helpers import problem

TASK = problem({}, a={"answer": "1"}, b={"answer": "2", "points": "2"}, c={"answer": "3"})
A, B, C = (f"{TASK.id}.{name}" for name in "abc")


def overview_of(*students):
    assignment = Assignment(TASK.path, "", [TASK])
    overview = Overview(assignment)
    for answers in students:
        result = assignment.grade(dict(zip((A, B, C), answers, strict=True)))
        gists = [*map(Gist.of, result.parts.values())]
        overview.add(Standing.of(Marked("s", [], [], result, "")), gists, [])
    return overview


def test_difficulty_and_discrimination_agree_with_numpy():
    right = np.random.default_rng(1).random((40, 3)) < np.linspace(0.2, 0.9, 40)[:, None]
    tally = overview_of(*(right * [1, 2, 3]).astype(str)).tallies[A]
    assert tally.difficulty == pytest.approx(right[:, 0].mean())
    rest = right[:, 1:] @ [2, 1]
    assert tally.discrimination == pytest.approx(np.corrcoef(right[:, 0], rest)[0, 1])


def test_pending_answers_are_no_zeros():
    overview = overview_of(*[("1", "2", "3")] * 5, ("one", "2", ""), ("", "", ""))
    assert overview.tallies[A].difficulty == 5 / 6
    bars = [(bar.low, bar.final, bar.so_far) for bar in overview.distribution]
    assert bars == [(0, 1, 0), (1, 0, 0), (2, 0, 1), (3, 0, 0), (4, 5, 0)]


def test_a_part_that_all_get_right_tells_nobody_apart():
    assert overview_of(*[("1", "2", "3"), ("1", "0", "3")] * 4).tallies[A].discrimination is None


def test_one_wrong_value_in_any_notation_raises_an_alarm():
    wrong = [(text, "2", "3") for text in ("1/√2", "0.7071", r"\frac{\sqrt2}{2}", "5", "6")]
    [(label, alarm)] = overview_of(*wrong, *[("1", "2", "3")] * 5).alarms
    assert (label, str(alarm)) == (A, "3 of 10 answered ‘0.7071’")
    assert not overview_of(*wrong, *[("1", "2", "3")] * 30).alarms


def test_a_part_that_nobody_gets_right_raises_an_alarm():
    [(_, alarm)] = overview_of(*[(str(k), "2", "3") for k in range(5, 11)]).alarms
    assert str(alarm) == "0 of 6 were right"
