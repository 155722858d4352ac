"""What the sections share: one run's inputs and units, and the cost of a whole command."""

import ctypes
import os
import random
import resource
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypeVar

import psutil

from benchmarks.unit import simplify_check

CHECKOUT = Path(__file__).parents[1]
IMPORT_SYMPY = "-c", "import sympy"

_PR_SET_CHILD_SUBREAPER = 36
_T = TypeVar("_T")


@dataclass
class Run:
    seed: int
    quick: bool

    @cached_property
    def unit(self) -> float:
        """The seconds of one simplify check."""
        return simplify_check(self.seed, self.size(180, 48))

    @cached_property
    def sympy_import(self) -> float:
        return min(timed(*IMPORT_SYMPY).clock for _ in range(self.size(5, 2)))

    def size(self, full: _T, quick: _T) -> _T:
        return quick if self.quick else full

    def dice(self, purpose: str) -> random.Random:
        """The same whichever other sections are run."""
        return random.Random(f"{self.seed} {purpose}")


class Cost(NamedTuple):
    clock: float
    cpu: float


@contextmanager
def scratch() -> Iterator[Path]:
    with TemporaryDirectory() as name:
        yield Path(name)


def timed(*arguments: object) -> Cost:
    """Of `python` with these arguments, and of every process that it starts."""
    cpu, start = _cpu_of_children(), time.perf_counter()
    with _running(*arguments) as process:
        process.wait()
        clock = time.perf_counter() - start
    return Cost(clock, _cpu_of_children() - cpu)


def command(*arguments: object) -> Cost:
    return timed("-m", "grader", *arguments)


def peak_memory(*arguments: object) -> tuple[int, int]:
    """Bytes in all of a command's processes, with shared pages counted once and counted in each."""
    once = in_each = 0
    with _running("-m", "grader", *arguments) as process:
        root = psutil.Process(process.pid)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                sizes = [x.memory_full_info() for x in (root, *root.children(recursive=True))]
                once = max(once, sum(size.pss for size in sizes))
                in_each = max(in_each, sum(size.rss for size in sizes))
            time.sleep(0.1)
    return once, in_each


@contextmanager
def _running(*arguments: object) -> Iterator[subprocess.Popen[bytes]]:
    """A process that is never waited for, such as a fork server, would hide its CPU time.

    So Linux is asked to make the command's orphans our children.
    """
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    line = [sys.executable, *map(str, arguments)]
    with subprocess.Popen(line, cwd=CHECKOUT, stdout=subprocess.DEVNULL) as process:
        yield process
    with suppress(ChildProcessError):
        while True:
            os.wait()
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, line)


def _cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
