"""Processes that do one job at a time, and are replaced if it takes too long.

Threads would not do: judging holds the interpreter, and flint's precision is global. Nor would
`concurrent.futures`, where to stop one worker is to fail the jobs of all the others.
"""

from __future__ import annotations

import asyncio
import gc
import multiprocessing
import os
import pickle
import signal
import socket
import struct
import traceback
from collections.abc import Awaitable, Callable, Sequence
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from grader.exercises.errors import ProblemError
from grader.web.visits import Refusal

MAX_WAITING = 500

_In = TypeVar("_In")
_Out = TypeVar("_Out")
_LENGTH = struct.Struct("!I")
_CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()
_CONTEXT: Any = multiprocessing.get_context("forkserver" if _CAN_FORK else "spawn")


def preload(modules: Sequence[str]) -> None:
    """Imports these once for all workers, where the system allows, so that a new one is quick."""
    _CONTEXT.set_forkserver_preload([*modules])


class Lane:
    """A queue with workers of its own, so that one kind of job never waits for another."""

    def __init__(self, workers: int, seconds: float, niceness: int = 0) -> None:
        self._seconds, self._waiting = seconds, 0
        self._workers = [_Worker(niceness) for _ in range(workers)]
        self._idle, self._turn = [*self._workers], asyncio.Semaphore(workers)

    async def run(
        self,
        job: Callable[[_In], _Out],
        argument: _In,
        is_abandoned: Callable[[], Awaitable[bool]] | None = None,
    ) -> _Out:
        """Raises the job's `Refusal` or `ProblemError`, and a `Refusal` if it cannot be done."""
        if self._waiting >= MAX_WAITING:
            raise Refusal(503, "The server is too busy. Try again in a moment.")
        self._waiting += 1
        try:
            async with self._turn:
                if is_abandoned and await is_abandoned():
                    raise Refusal(408, "Nobody waits for this any longer.")
                outcome: _Out | Exception = await self._on_a_worker(job, argument)
        finally:
            self._waiting -= 1
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _on_a_worker(self, job: Callable[[_In], _Out], argument: _In) -> Any:
        worker = self._idle.pop()  # the last to finish, which is likeliest to have the problem
        try:
            return await worker.run(job, argument, self._seconds)
        except TimeoutError:
            return Refusal(503, f"This took more than {self._seconds:g} seconds, and was stopped.")
        except (EOFError, OSError):
            return Refusal(500, "The grader stopped while it worked on this. Try again.")
        finally:
            self._idle.append(worker)

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()


class _Worker:
    """Its process starts with its first job, and again after one that did not end."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: BaseProcess | None = None

    async def run(self, job: Callable[[_In], _Out], argument: _In, seconds: float) -> Any:
        if not self._process:
            await self._start()
        try:
            async with asyncio.timeout(seconds):
                self._writer.write(_framed((job, argument)))
                (length,) = _LENGTH.unpack(await self._reader.readexactly(_LENGTH.size))
                return pickle.loads(await self._reader.readexactly(length))
        except BaseException:  # its reply would otherwise be taken for that to the next job
            self.stop()
            raise

    async def _start(self) -> None:
        ours, theirs = socket.socketpair()
        self._reader, self._writer = await asyncio.open_connection(sock=ours)
        process = _CONTEXT.Process(target=_work, args=(theirs, self._niceness), daemon=True)
        with theirs:
            await asyncio.to_thread(process.start)
        self._process = process

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._writer.close()
            self._process = None


def _work(connection: socket.socket, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which stops us
    if hasattr(os, "nice"):
        os.nice(niceness)
    gc.freeze()  # or a collection would copy all that is shared with other workers
    with connection.makefile("rb") as jobs:
        while header := jobs.read(_LENGTH.size):
            job, argument = pickle.loads(jobs.read(*_LENGTH.unpack(header)))
            connection.sendall(_framed(_outcome(job, argument)))


def _outcome(job: Callable[[_In], _Out], argument: _In) -> _Out | Exception:
    try:
        return job(argument)
    except (Refusal, ProblemError) as error:
        return error
    except Exception as error:  # its words may quote a key, so they are for the terminal only
        traceback.print_exc()
        return Refusal(500, f"The grader failed on this ({type(error).__name__}).")


def _framed(message: object) -> bytes:
    data = pickle.dumps(message)
    return _LENGTH.pack(len(data)) + data
