import os
import signal
from pathlib import Path
from types import SimpleNamespace

import pytest
from filelock import FileLock

from grader.course.grading import publishing
from tests.cli.classroom import contents, edit, page, read, results, run, write
from tests.cli.week import (
    GRADE,
    PROBLEM,
    grade,
    hand_in,
    override,
    review,
    scores,
    set_up,
    with_a_fault,
)

WRONG_KEY = PROBLEM.replace("trace(S)", "det(S)")
on_posix = pytest.mark.skipif(os.name != "posix", reason="needs links and SIGKILL")


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def output():
    return {k: v for k, v in contents("marked").items() if not k.startswith(".grader-draft")}


def test_a_dry_run_shows_the_changes_and_writes_nothing():
    set_up(WRONG_KEY, a={}, b={"total": "9"}, gone={}, new={})
    Path("class/new.txt").rename("new.txt")
    grade("--dry-run")
    assert not Path("marked").exists()
    grade()
    write("p.yaml", PROBLEM)
    Path("new.txt").rename("class/new.txt")
    Path("class/gone.txt").unlink()
    before = contents(".")
    changes = """Changes since the last run, for 3 students:
  a: 3/4 → 4/4. p.total: 0/1 → 1/1, as the key or its rules changed (correct)
  new: absent → 4/4. a new submission
  gone: 3/4 → absent. no submission now
"""
    assert changes in grade("--dry-run")
    assert contents(".") == before
    assert changes in grade()
    assert "3/4 → 4/4" in page("marked/index.html").text
    assert "No mark has changed" in grade()


def test_a_dropped_part_counts_for_nobody_and_holds_nobody_up():
    set_up(
        a={"first": "(1, 0)", "spread": "5"}, b={"first": "up"}, c={"first": "up", "spread": "5"}
    )
    grade()
    write("hw.yaml", "problems: [p.yaml]\ndrop: [first]\n")
    assert "p.first: 0/1 → 0/0, as the part is dropped" in grade()
    assert scores() == {"a": 3, "b": 3, "c": None}
    assert results()["a"]["max_score"] == 3
    assert "counts for nobody" in page("marked/reports/a.html").text


def test_a_further_answer_is_accepted_in_any_notation():
    set_up(
        a={"total": "42/2"}, b={"total": "5"}, c={"total": "6"}, d={"first": "[1 0]", "spread": "5"}
    )
    write("hw.yaml", "problems: [p.yaml]\naccept:\n  p.total: det(S) or 5\n  first: [1, 0]\n")
    grade()
    assert scores() == {"a": 4, "b": 4, "c": 3, "d": 4}


def test_a_further_answer_follows_each_students_numbers():
    set_up("given: {n: 'random_integer(2, 999)'}\nparts: {x: {answer: n}}")
    write("hw.yaml", "problems: [p.yaml]\nseed: s\naccept: {x: -n}\n")
    from grader import load_assignment

    assignment = load_assignment("hw.yaml")
    drawn = {s: assignment.for_student(s).parts["p.x"].key.example for s in "ab"}
    answers = {"p.x": f"-{drawn['a']}"}
    assert [assignment.grade(answers, student=s).score for s in "ab"] == [1, 0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("drop: [p.totl]", "Did you mean ‘p.total’?"),
        ("accept: {total: det(T)}", "unknown name ‘T’"),
        ("accept: {total: 1/0}", "zero"),
        ("accept: {essay: yes}", "grader review"),
        ("due: Friday", "not a date and time"),
    ],
)
def test_a_faulty_amendment_is_reported_on_its_own_line(line, cause):
    set_up(PROBLEM + "  essay: {rubric: Anything.}\n", a={})
    write("hw.yaml", f"problems: [p.yaml]\n{line}\n")
    assert (error := run(*GRADE, status=1)).startswith("hw.yaml:2: ")
    assert cause in error


@pytest.mark.parametrize("from_the_last_release", [False, True])
def test_stale_reports_go_and_other_files_stay(from_the_last_release):
    set_up(a={}, gone={})
    grade()
    if from_the_last_release:
        Path("marked/.grader-run.json").unlink()
        Path("marked/ledger.csv").unlink()
    for name in ("marked/reports/notes.html", "marked/notes.txt"):
        write(name, "mine")
    Path("class/gone.txt").unlink()
    grade()
    assert sorted(contents("marked/reports")) == ["a.html", "notes.html"]
    assert read("marked/notes.txt") == "mine"
    assert not Path("marked/kept").exists()


def test_a_file_that_a_person_changed_is_kept():
    set_up(a={"total": "ten"})
    grade()
    edit("marked/grades.csv", "a,,3", "a,4,3")
    edited = Path("marked/grades.csv").read_bytes()
    assert "kept as" in grade()
    assert [*contents("marked/kept").values()] == [edited]
    assert "a,,3" in read("marked/grades.csv")


def test_a_forged_list_of_files_removes_nothing_else():
    set_up(a={})
    grade()
    edit("marked/.grader-run.json", "reports/a.html", "../p.yaml")
    grade()
    assert read("p.yaml") == PROBLEM


@on_posix
def test_a_stop_at_any_step_of_publishing_leaves_one_run_whole(monkeypatch):
    """Nothing tidies up after a stop here, as nothing would after a kill."""
    set_up(WRONG_KEY, a={}, b={"total": "9"}, gone={})
    grade()
    earlier, states = output(), []
    write("p.yaml", PROBLEM)
    Path("class/gone.txt").rename("class/new.txt")

    def watched(act):
        return lambda *arguments, **options: (act(*arguments, **options), states.append(output()))[
            0
        ]

    with monkeypatch.context() as patch:
        for name in ("replace", "unlink", "symlink_to", "hardlink_to"):
            patch.setattr(Path, name, watched(getattr(Path, name)))
        grade()
    later = output()
    switch = states.index(later)
    assert switch > 10
    assert states == [earlier] * switch + [later] * (len(states) - switch)
    assert not any(path.is_symlink() for path in Path("marked").rglob("*"))


def test_on_windows_no_link_is_tried(monkeypatch):
    set_up(a={})
    grade()
    hand_in("a", total="9")
    monkeypatch.setattr(publishing, "os", SimpleNamespace(name="nt"))
    monkeypatch.setattr(Path, "hardlink_to", lambda *_: pytest.fail("a link was made"))
    grade()
    assert scores()["a"] == 3


def test_a_drive_without_links_gets_the_same_output(monkeypatch):
    def refuse(*_):
        raise PermissionError

    set_up(a={}, gone={})
    grade()
    Path("class/gone.txt").unlink()
    monkeypatch.setattr(Path, "symlink_to", refuse)
    grade()
    assert ([*results()], [*contents("marked/reports")]) == (["a"], ["a.html"])


KILL_AT = """
import itertools, os, pathlib, signal
calls, act = itertools.count(1), pathlib.Path.{0}
def killing(*arguments):
    if next(calls) == {1}:
        os.kill(os.getpid(), signal.SIGKILL)
    return act(*arguments)
pathlib.Path.{0} = killing
"""


@on_posix
@pytest.mark.parametrize(
    ("act", "nth", "is_done"),
    [("write_bytes", 2, False), ("replace", 3, False), ("replace", 11, True)],
)
def test_no_decision_is_lost_to_a_kill_and_a_key_fix(act, nth, is_done):
    set_up(WRONG_KEY, a={"first": "along the diagonal"}, b={"spread": "6"}, c={})
    grade()
    review("= (1, 1)/sqrt(2)", "")
    override("b", "spread", "1")
    earlier = output()
    write("p.yaml", PROBLEM)
    assert with_a_fault(KILL_AT.format(act, nth), *GRADE).returncode == -signal.SIGKILL
    assert (output() != earlier) == is_done
    assert scores() == {"a": 3 + is_done, "b": 2 + is_done, "c": 3 + is_done}
    assert ("No mark has changed" in grade()) == is_done
    assert scores() == {"a": 4, "b": 3, "c": 4}
    assert not [
        path for path in Path("marked").rglob("*") if path.is_symlink() or "draft" in path.name
    ]


def test_two_runs_cannot_write_to_one_folder(monkeypatch):
    set_up(a={})
    grade()
    monkeypatch.setattr(publishing, "_PATIENCE", 0)
    with FileLock("marked/.grader-lock"):
        assert "Another run is writing" in run(*GRADE, status=2)
