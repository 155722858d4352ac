"""A process that does the jobs that it is sent, and is replaced if one takes too long.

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
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from ctypes import Structure, c_int
from multiprocessing.process import BaseProcess
from typing import Any

from grader.exercises.errors import ProblemError
from grader.web.visits import Refusal

Call = tuple[Callable[[Any], Any], Any]  # a job and its argument

_BATCH_SECONDS = 0.02  # after which the outcomes so far are sent, and the other jobs left undone
_LENGTH = struct.Struct("!I")
_CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()
_CONTEXT: Any = multiprocessing.get_context("forkserver" if _CAN_FORK else "spawn")


def preload(modules: Sequence[str]) -> None:
    """Imports these once for all workers, where the system allows, so that a new one is quick."""
    if _CAN_FORK:
        from multiprocessing import forkserver

        forkserver.set_forkserver_preload([*modules])
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)  # or Ctrl-C would break its imports
        forkserver.ensure_running()
        signal.signal(signal.SIGINT, handler)


class _Progress(Structure):
    """In shared memory: the places in the batch of the job at hand, and of the last one wanted."""

    _fields_ = ("at", c_int), ("last", c_int)


class Worker:
    """Its process starts with its first batch, and again after one that did not end."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: BaseProcess | None = None
        self._progress: _Progress = _CONTEXT.RawValue(_Progress)

    @property
    def at(self) -> int:
        """The place in its batch of the job that it is doing, or was doing when it stopped."""
        return int(self._progress.at)

    def cut_short(self) -> int:
        """Has it do no job after the one at hand, and gives the place of that."""
        self._progress.last = at = self.at
        return at

    async def run(self, batch: Sequence[Call], seconds: float) -> list[Any]:
        """The outcomes of the first jobs, of which an exception may be one.

        Raises `TimeoutError`, or `EOFError` or `OSError` if the process dies.
        """
        self._progress.at, self._progress.last = 0, len(batch) - 1
        if not self._process:
            await self._start()
        try:
            async with asyncio.timeout(seconds):
                self._writer.write(_framed(batch))
                (length,) = _LENGTH.unpack(await self._reader.readexactly(_LENGTH.size))
                return [*pickle.loads(await self._reader.readexactly(length))]
        except BaseException:  # its reply would otherwise be taken for that to the next batch
            self.stop()
            raise

    async def _start(self) -> None:
        ours, theirs = socket.socketpair()
        self._reader, self._writer = await asyncio.open_connection(sock=ours)
        arguments = theirs, self._progress, self._niceness
        process = _CONTEXT.Process(target=_work, args=arguments, daemon=True)
        with theirs:
            await asyncio.to_thread(process.start)
        self._process = process

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._writer.close()
            self._process = None


def _work(connection: socket.socket, progress: _Progress, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which stops us
    if hasattr(os, "nice"):
        os.nice(niceness)
    gc.freeze()  # or a collection would copy all that is shared with other workers
    gc.set_threshold(20_000)
    with suppress(ConnectionError), connection.makefile("rb") as batches:
        while header := batches.read(_LENGTH.size):
            batch = pickle.loads(batches.read(*_LENGTH.unpack(header)))
            connection.sendall(_framed([*_outcomes(batch, progress)]))


def _outcomes(batch: Sequence[Call], progress: _Progress) -> Iterator[object]:
    end = time.monotonic() + _BATCH_SECONDS
    for place, (job, argument) in enumerate(batch):
        progress.at = place
        yield _outcome(job, argument)
        if place >= progress.last or time.monotonic() > end:
            return


def _outcome(job: Callable[[Any], object], argument: object) -> object:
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
