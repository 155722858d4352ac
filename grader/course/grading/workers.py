"""Marking on any executor. An answer that kills its worker goes to a person, and costs no other."""

import faulthandler
import gc
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from multiprocessing import get_context, parent_process
from secrets import token_hex

from grader.course.errors import WrongCall
from grader.course.grading.marker import Marker, Outcome, Task
from grader.course.machine import cores
from grader.exercises.errors import ProblemError

SECONDS, SECONDS_A_PROOF = 30, 5  # after which a worker has run away
LOST = "The grader crashed or ran out of time on this answer."

_BATCH_EFFORT = 300  # in plain answers; sending a batch then costs little beside marking it
_WORKER_EFFORT = 1500  # the least that repays the start of a further worker
_MOST_FORKED = 20_000  # students; a fork of more would come to hold a copy of them all

MARKERS: dict[str, Callable[[], Marker]] = {}  # in a worker, by run
_ONE_AT_A_TIME = threading.Lock()  # flint's precision and the watchdog belong to the process


def _mark(run: str, batch: Sequence[Task]) -> list[Outcome]:
    with _ONE_AT_A_TIME:
        marker = MARKERS[run]()
        proofs = sum(marker.proofs_in(task.submission) for task in batch)
        with _ending_after(SECONDS + SECONDS_A_PROOF * proofs):
            return [*map(marker.mark, batch)]


@contextmanager
def _ending_after(seconds: float) -> Iterator[None]:
    """Ends the process, even from inside compiled code."""
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123
        faulthandler.dump_traceback_later(seconds, exit=True, file=nowhere)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()


class Crew:
    """`size` workers that each have the `marker`. A subclass says how they are started."""

    def __init__(self, marker: Marker, size: int, students: int = 0) -> None:
        self.marker, self.size, self.run = marker, size, token_hex(8)
        self._start_method = "spawn" if students > _MOST_FORKED else None
        self.executor = self.started()

    def started(self) -> Executor:
        context = get_context(self._start_method)
        return ProcessPoolExecutor(self.size, context, _begin, (self.run, self.marker))

    def close(self) -> None:
        self.executor.shutdown(cancel_futures=True)

    def outcomes(self, tasks: Iterable[Task]) -> Iterator[Outcome]:
        """In the order of the tasks, with only a few batches under way at a time."""
        under_way: deque[tuple[list[Task], Future[list[Outcome]]]] = deque()
        for batch in self._batches(tasks):
            under_way.append((batch, self._sent(batch)))
            if len(under_way) > 4 * self.size:
                yield from self._oldest(under_way)
        while under_way:
            yield from self._oldest(under_way)

    def _batches(self, tasks: Iterable[Task]) -> Iterator[list[Task]]:
        batch, effort = [], 0
        for task in tasks:
            batch.append(task)
            if (effort := effort + self.marker.effort(task.submission)) >= _BATCH_EFFORT:
                yield batch
                batch, effort = [], 0
        if batch:
            yield batch

    def _sent(self, batch: Sequence[Task]) -> Future[list[Outcome]]:
        try:
            return self.executor.submit(_mark, self.run, batch)
        except BrokenExecutor:
            self.executor.shutdown()
            self.executor = self.started()
            return self.executor.submit(_mark, self.run, batch)

    def _oldest(self, under_way: deque[tuple[list[Task], Future[list[Outcome]]]]) -> list[Outcome]:
        batch, future = under_way.popleft()
        if outcomes := self._result(batch, future):
            return outcomes
        wait([other for _, other in under_way])  # or another's crash could be laid at this door
        return [self._tried(task, {}) or self._without_the_culprits(task) for task in batch]

    def _result(self, batch: Sequence[Task], future: Future[list[Outcome]]) -> list[Outcome] | None:
        try:
            return future.result()
        except ProblemError:
            for task in batch:  # the worker's paths may not be ours
                self.marker.check(task.submission)
            raise
        except Exception as error:
            self._failure = error
            return None

    def _tried(self, task: Task, lost: Mapping[str, str]) -> Outcome | None:
        batch = [task._replace(lost=lost)]
        outcomes = self._result(batch, self._sent(batch))
        return outcomes[0] if outcomes else None

    def _without_the_culprits(self, task: Task) -> Outcome:
        """Lets the answers back in one at a time."""
        lost = dict.fromkeys(self.marker.assignment.parts, LOST)
        if not (outcome := self._tried(task, lost)):
            raise WrongCall(f"The workers fail whatever they are given: {self._failure!r}")
        for label in [*lost]:
            fewer = {each: cause for each, cause in lost.items() if each != label}
            if better := self._tried(task, fewer):
                outcome, lost = better, fewer
        return outcome


def crew_size(effort: int, jobs: int | None) -> int:
    """Without `jobs`, as many of the cores as the work repays."""
    most = jobs or min(cores(), effort // _WORKER_EFFORT)
    return max(1, min(most, effort, 61 if os.name == "nt" else most))


def _begin(run: str, marker: Marker) -> None:
    MARKERS[run] = lambda: marker
    gc.freeze()  # or a collection would copy all the memory that forks share
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command answers for all
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
