import multiprocessing
import os
import signal
import time
from pathlib import Path

import pytest

from grader.course.grading import workers
from grader.exercises import problem
from tests.cli.classroom import contents, edit, results, run, write
from tests.cli.week import GRADE, grade, review, scores, set_up, with_a_fault

forked = pytest.mark.skipif(
    multiprocessing.get_all_start_methods()[0] != "fork", reason="the fault reaches only forks"
)
RANDOM = """\
given:
  X: table("data/x.csv")
  n: random_integer(1, 3)
text: '{{ n }}'
parts:
  first: {answer: n}
  spread: {answer: 'first + 5'}
  total: {answer: trace(X)}
"""


@pytest.fixture(autouse=True)
def a_class(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(workers, "_BATCH_EFFORT", 9)


def with_their_own_numbers():
    set_up(
        RANDOM, **{f"s{k:02}": {"first": k % 4, "total": ["10", "ten"][k % 2]} for k in range(24)}
    )
    write("data/x.csv", "a,b\n4,1\n2,6\n")
    write("hw.yaml", "problems: [p.yaml]\nseed: s\n")
    run("handout", "hw.yaml", *(f"--student=s{k:02}" for k in range(24)))


def marked_in(folder, *options):
    run(*GRADE[:-1], folder, *options)
    return {name: content for name, content in contents(folder).items() if name[0] != "."}


def test_the_output_is_the_same_however_it_was_computed():
    with_their_own_numbers()
    alone = marked_in("marked", "--jobs", "1")
    assert marked_in("three", "--jobs", "3") == alone
    spawning = "import multiprocessing; multiprocessing.set_start_method('spawn')"
    assert with_a_fault(spawning, *GRADE[:-1], "spawned", "--jobs", "2").stderr == ""
    assert contents("spawned").items() > alone.items()


def crash():
    os.kill(os.getpid(), signal.SIGKILL)


def fail():
    raise MemoryError


@forked
@pytest.mark.parametrize(
    "fault", [crash, fail, lambda: time.sleep(600)], ids=["crash", "error", "hang"]
)
def test_an_answer_that_ends_its_worker_costs_only_itself(fault, monkeypatch):
    set_up(**{f"s{k}": {"spread": "666" if k == 4 else "7"} for k in range(9)})
    mark = problem.mark
    monkeypatch.setattr(
        problem, "mark", lambda text, *rest: fault() if text == "666" else mark(text, *rest)
    )
    monkeypatch.setattr(workers, "SECONDS", 1.5)
    grade("--jobs", "2")
    assert [score for score in scores().values() if score != 4] == [None]
    _, spread, _ = results()["s4"]["parts"].values()
    assert (results()["s4"]["score"], spread["feedback"]) == (2, workers.LOST)
    if fault is crash:
        review("1", "")
        assert scores()["s4"] == 3


@forked
def test_a_worker_that_is_killed_once_costs_nothing(monkeypatch):
    def mark_or_crash(*arguments, mark=problem.mark):
        if not Path("crashed").exists():
            write("crashed", "")
            crash()
        return mark(*arguments)

    set_up(**{f"s{k}": {} for k in range(60)})
    monkeypatch.setattr(problem, "mark", mark_or_crash)
    grade("--jobs", "2")
    assert [*scores().values()] == [4] * 60


@forked
def test_workers_that_always_fail_stop_the_run(monkeypatch):
    set_up(a={})
    monkeypatch.setattr(problem, "mark", lambda *_: crash())
    assert "fail whatever they are given" in run(*GRADE, status=2)
    assert not Path("marked").exists()


def test_a_dask_cluster_gives_the_same_output_though_a_worker_is_killed(monkeypatch):
    distributed = pytest.importorskip("distributed", reason="needs the extra ‘dask’")
    with_their_own_numbers()
    alone, oldest, killed = marked_in("marked"), workers.Crew._oldest, []

    def after_a_kill(crew, under_way):
        if not killed:
            killed.append(cluster.workers[0].pid)
            os.kill(killed[0], signal.SIGKILL)
        return oldest(crew, under_way)

    monkeypatch.setattr(workers.Crew, "_oldest", after_a_kill)
    options = {
        "n_workers": 2,
        "threads_per_worker": 2,
        "dashboard_address": None,
        "host": "127.0.0.1",
    }
    with distributed.LocalCluster(**options) as cluster:
        assert marked_in("dask", "--scheduler", cluster.scheduler_address) == alone
        edit("p.yaml", "(1, 3)", "(4, 6)")
        refusal = run(*GRADE, "--scheduler", cluster.scheduler_address, status=1)
    assert killed
    assert refusal.startswith("p.yaml:3: ")
