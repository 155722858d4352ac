"""The same crew, on a Dask cluster."""

import logging
import pickle
from concurrent.futures import Executor
from contextlib import suppress
from functools import cache, partial

from distributed import Client, WorkerPlugin

from grader.course.errors import WrongCall
from grader.course.grading.marker import Marker
from grader.course.grading.workers import MARKERS, Crew

_PATIENCE = 30  # seconds


class _Briefing(WorkerPlugin):
    """Dask gives this to every worker, also to one that joins or restarts later."""

    def __init__(self, run: str, marker: Marker) -> None:
        self.name, self._marker = run, pickle.dumps(marker)

    def setup(self, worker: object) -> None:
        """The keys wait for the first batch, as another run may be marking in this process."""
        MARKERS[self.name] = cache(partial(pickle.loads, self._marker))

    def teardown(self, worker: object) -> None:
        MARKERS.pop(self.name, None)


class ClusterCrew(Crew):
    def __init__(self, marker: Marker, address: str) -> None:
        logging.getLogger("distributed").setLevel(logging.CRITICAL)  # we say what went wrong
        try:
            self._client = Client(address, timeout=_PATIENCE, set_as_default=False)
        except (OSError, ValueError) as error:
            raise WrongCall(f"No Dask scheduler answers at ‘{address}’: {error}") from None
        try:
            self._client.wait_for_workers(1, timeout=_PATIENCE)
            super().__init__(marker, len(self._client.nthreads()))
        except Exception as error:
            self._client.close()
            raise WrongCall(f"The cluster at ‘{address}’ cannot do the marking: {error}") from None

    def started(self) -> Executor:
        self._client.register_plugin(_Briefing(self.run, self.marker))
        executor: Executor = self._client.get_executor(pure=False)
        return executor

    def close(self) -> None:
        with suppress(Exception), self._client:  # the cluster may be gone
            self._client.unregister_worker_plugin(self.run)
