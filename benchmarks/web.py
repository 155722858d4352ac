"""`grader serve` under 50 clients: checking an answer, beside a route that does nothing.

No answer is sent twice, and each reply must have the verdict that its answer deserves. The
empty route needs one core and checking takes all, so on a busy machine their ratio falls.
"""

import argparse
import random
import re
import selectors
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, islice, repeat
from statistics import median
from typing import NamedTuple
from urllib.parse import urlencode

import psutil

from benchmarks.measuring import CHECKOUT, Run

CLIENTS = 50

_LENGTH = re.compile(rb"content-length: (\d+)")


class Exchange(NamedTuple):
    request: bytes
    expected: bytes  # somewhere in the reply


class Round(NamedTuple):
    """Times are CPU seconds for each request."""

    rate: float
    front: float
    workers: float
    clients: float
    errors: int


EMPTY = Exchange(b"GET /up HTTP/1.1\r\nHost: localhost\r\n\r\n", b"HTTP/1.1 204")


def checks(dice: random.Random) -> Iterator[Exchange]:
    """Right and wrong by turns. Those to `insurer` come back with a figure."""
    for a in count(dice.randrange(1000, 2000)):
        b = dice.randrange(1, 1000)
        yield _check("insurer", "first", f"({a}, {a})/sqrt({2 * a * a})", "correct")
        yield _check("insurer", "first", f"({a}, {b})/{a + b}", "incorrect")
        mixture = f"({a} q2 + {b} q3)/sqrt({a * a + b * b})"
        yield _check("tied-eigenvalues", "second", mixture, "correct")
        yield _check("tied-eigenvalues", "variance", f"{a}.{b}", "incorrect")


def _check(problem: str, part: str, answer: str, verdict: str) -> Exchange:
    body = urlencode({part: answer})
    request = (
        f"POST /practice/lesson/{problem}/check?part={part} HTTP/1.1\r\nHost: localhost\r\n"
        f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    return Exchange((request + body).encode(), f'<div class="{verdict}"'.encode())


def errors_in(exchanges: list[Exchange], port: int) -> int:
    """Each client sends its next request as soon as it has the reply to its last."""
    waiting, errors = exchanges[::-1], 0
    with selectors.DefaultSelector() as clients:
        for _ in range(CLIENTS):
            client = socket.create_connection(("127.0.0.1", port))
            client.sendall((first := waiting.pop()).request)
            clients.register(client, selectors.EVENT_READ, [first, b""])
        while clients.get_map():
            for (client, _, _, state), _ in clients.select():
                state[1] += (received := client.recv(1 << 16))
                if received and not _is_whole(state[1]):
                    continue
                errors += state[0].expected not in state[1]
                if received and waiting:
                    state[:] = waiting.pop(), b""
                    client.sendall(state[0].request)
                else:
                    clients.unregister(client)
                    client.close()
    return errors + len(waiting)


def _is_whole(reply: bytes) -> bool:
    head, blank_line, body = reply.partition(b"\r\n\r\n")
    length = _LENGTH.search(head)
    return bool(blank_line) and len(body) >= int(length[1] if length else 0)


def measured(exchanges: list[Exchange], server: psutil.Process, port: int) -> Round:
    def clocks() -> list[float]:
        workers = sum(sum(each.cpu_times()[:2]) for each in server.children(recursive=True))
        return [time.perf_counter(), sum(server.cpu_times()[:2]), workers, time.thread_time()]

    before, errors = clocks(), errors_in(exchanges, port)
    clock, *cpu = (
        (now - then) / len(exchanges) for now, then in zip(clocks(), before, strict=True)
    )
    return Round(1 / clock, *cpu, errors)


@contextmanager
def serving() -> Iterator[tuple[psutil.Process, int]]:
    line = [sys.executable, "-m", "grader", "serve", "--port", "0"]
    with subprocess.Popen(line, cwd=CHECKOUT, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield psutil.Process(server.pid), int(re.findall(r":(\d+)/", next(server.stdout))[0])
        finally:
            server.terminate()


def load(run: Run) -> None:
    """Serving 50 clients"""
    size, sources = run.size(6000, 500), {"Empty": repeat(EMPTY), "Check": checks(run.dice("web"))}
    rounds: dict[str, list[Round]] = {name: [] for name in sources}
    with serving() as (server, port):
        errors_in([*islice(sources["Check"], size)], port)  # each worker starts, and derives keys
        for _ in range(run.size(5, 1)):
            for name, source in sources.items():
                rounds[name].append(measured([*islice(source, size)], server, port))
    _print(rounds)


def _print(rounds: dict[str, list[Round]]) -> None:
    print("\n| Route | Requests/s | CPU µs: server | workers | clients | Cores used | Errors |")
    print("|---|---|---|---|---|---|---|")
    for name, own in rounds.items():
        rate, *cpu, _ = map(median, zip(*own, strict=True))
        times = " | ".join(f"{seconds * 1e6:,.0f}" for seconds in cpu)
        errors = sum(each.errors for each in own)
        print(f"| {name} | {rate:,.0f} | {times} | {rate * sum(cpu):.1f} | {errors} |")
    shares = sorted(check.rate / empty.rate for empty, check in zip(*rounds.values(), strict=True))
    print(
        f"\nChecking keeps {median(shares):.2f} of the empty route's rate (budget 0.25): the "
        f"median of {len(shares)} rounds, from {shares[0]:.2f} to {shares[-1]:.2f}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--quick", action="store_true", help="small sizes, to see that it works")
    options = parser.parse_args()
    print(f"Seed {options.seed}")
    load(Run(options.seed, options.quick))


if __name__ == "__main__":
    main()
