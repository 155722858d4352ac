"""All that a running server holds: its files as they are now, and its workers."""

from __future__ import annotations

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from grader.course.machine import cores
from grader.exercises.errors import ProblemError
from grader.web.homework import try_out
from grader.web.lanes import Lane
from grader.web.secrecy import Secrets
from grader.web.shelf import HOMEWORK, Entry, shelf_of
from grader.web.visits import Refusal, Source
from grader.web.watching import stamps_of
from grader.web.workers import preload

QUICK_SECONDS, SLOW_SECONDS = 20, 120

_MOST_WORKERS = 8
_LEAST_PAUSE = 0.25
_PRELOADED = [
    "grader.web.practice",
    "grader.web.homework",
    "grader.derive.spectra",
    "grader.exercises.proof_building",
]


class Site:
    """`tell` prints a line for whoever runs the server."""

    def __init__(
        self, paths: Sequence[Path], tell: Callable[[str], None], *, for_author: bool
    ) -> None:
        self._paths, self._tell, self.for_author = paths, tell, for_author
        self._secrets, self._told = Secrets(), set[str]()
        self._shelve()
        workers = min(cores(), _MOST_WORKERS)
        self.quick = Lane(workers, QUICK_SECONDS, spares=4, batch=24)
        self.slow = Lane(max(workers, 2), SLOW_SECONDS, niceness=5)

    def source_of(self, entry: Entry) -> Source:
        return Source(str(entry.path), entry.url, self.edition)

    def tell_once(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._tell(notice)

    @asynccontextmanager
    async def running(self, _app: object) -> AsyncIterator[None]:
        preload(_PRELOADED)
        first_worker = self.quick.run(str, "any job starts it")
        chores = self._watch(), self._try_assignments(), first_worker
        tasks = [*map(asyncio.create_task, chores)]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            self.quick.close()
            self.slow.close()

    def _shelve(self) -> None:
        """Stamps are taken first, so that a save in the meantime still counts as a change."""
        before = stamps_of(self._paths, ())
        self.shelf = shelf_of(self._paths, self._secrets, for_author=self.for_author)
        self._stamps = stamps_of((), self.shelf.folders) | before
        self.edition = time.time_ns()  # so that it changes with a restart too
        for notice in self.shelf.notices:
            self.tell_once(notice)

    async def _watch(self) -> None:
        while True:
            seconds = await asyncio.to_thread(self._refresh)
            await asyncio.sleep(max(_LEAST_PAUSE, 50 * seconds))

    async def _try_assignments(self) -> None:
        """After each change, so that whoever set them hears of a fault before a student does."""
        while True:
            edition = self.edition
            for entry in self.shelf.under(HOMEWORK):
                try:
                    await self.slow.run(try_out, self.source_of(entry))
                except ProblemError as fault:
                    self.tell_once(str(fault))
                except Refusal as refusal:
                    self.tell_once(f"{entry.path} could not be tried out. {refusal.reason}")
            while edition == self.edition:
                await asyncio.sleep(_LEAST_PAUSE)

    def _refresh(self) -> float:
        """Gives the time that looking took, which grows with the folders."""
        start = time.thread_time()
        has_changed = stamps_of(self._paths, self.shelf.folders) != self._stamps
        seconds = time.thread_time() - start
        try:
            if has_changed:
                self._shelve()
        except Exception as error:  # a file that is half saved must not end the watch
            self.tell_once(f"The files could not be read again: {error}")
        return seconds
