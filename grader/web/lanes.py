"""A queue of jobs with workers of its own, so that one kind of job never waits for another.

To wake a worker costs as much as to check an answer, so jobs that wait together go as a batch.
If one of them turns out slow, the others are taken back, and a spare worker stands in.
"""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from grader.web.visits import Refusal
from grader.web.workers import Call, Worker

MAX_WAITING = 500

_PATIENCE = 0.1  # the seconds for which a job may hold up the rest of its batch
_In = TypeVar("_In")
_Out = TypeVar("_Out")


class _Ticket(NamedTuple):
    call: Call
    outcome: asyncio.Future[Any]

    def settle(self, outcome: object) -> None:
        """A job that was taken back may be done twice, and one may be given up."""
        if not self.outcome.done():
            self.outcome.set_result(outcome)


class Lane:
    def __init__(
        self, workers: int, seconds: float, *, spares: int = 0, batch: int = 1, niceness: int = 0
    ) -> None:
        self._size, self._seconds, self._batch = workers, seconds, batch
        self._workers = [Worker(niceness) for _ in range(workers + spares)]
        self._idle = [*self._workers]  # the last to finish is likeliest to have the problem
        self._busy: dict[Worker, asyncio.Task[None]] = {}
        self._late: set[Worker] = set()  # those of the busy that have a slow job
        self._waiting: deque[_Ticket] = deque()

    async def run(self, job: Callable[[_In], _Out], argument: _In) -> _Out:
        """Raises the job's `Refusal` or `ProblemError`, and a `Refusal` if it cannot be done."""
        if len(self._waiting) >= MAX_WAITING:
            raise Refusal(503, "The server is too busy. Try again in a moment.")
        ticket = _Ticket((job, argument), asyncio.get_running_loop().create_future())
        self._waiting.append(ticket)
        self._wake_a_worker()
        outcome: _Out | Exception = await ticket.outcome
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def close(self) -> None:
        for task in self._busy.values():
            task.cancel()
        for worker in self._workers:
            worker.stop()

    @property
    def _in_service(self) -> int:
        return len(self._busy) - len(self._late)

    def _wake_a_worker(self) -> None:
        if self._idle and self._waiting and self._in_service < self._size:
            worker = self._idle.pop()
            self._busy[worker] = asyncio.create_task(self._keep_busy(worker))

    async def _keep_busy(self, worker: Worker) -> None:
        try:
            while self._in_service <= self._size and (batch := self._next_batch()):
                await self._run_batch(worker, batch)
        finally:
            del self._busy[worker]
            self._idle.append(worker)

    def _next_batch(self) -> list[_Ticket]:
        batch = list[_Ticket]()
        while self._waiting and len(batch) < self._batch:
            if not (ticket := self._waiting.popleft()).outcome.done():
                batch.append(ticket)
        return batch

    async def _run_batch(self, worker: Worker, batch: list[_Ticket]) -> None:
        held = [*batch]

        def take_back() -> None:
            self._late.add(worker)
            held[:] = [batch[worker.cut_short()]]
            self._put_back(ticket for ticket in batch if ticket is not held[0])

        timer = asyncio.get_running_loop().call_later(_PATIENCE, take_back)
        try:
            outcomes = await worker.run([ticket.call for ticket in batch], self._seconds)
            for ticket, outcome in zip(batch, outcomes, strict=False):
                ticket.settle(outcome)
        except TimeoutError:
            words = f"This took more than {self._seconds:g} seconds, and was stopped."
            batch[worker.at].settle(Refusal(503, words))
        except (EOFError, OSError):
            batch[worker.at].settle(Refusal(500, "The grader stopped while it worked on this."))
        timer.cancel()
        self._late.discard(worker)
        self._put_back(ticket for ticket in held if not ticket.outcome.done())

    def _put_back(self, tickets: Iterable[_Ticket]) -> None:
        self._waiting.extendleft(reversed([*tickets]))
        self._wake_a_worker()
