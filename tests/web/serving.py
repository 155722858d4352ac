"""A real server on a free port, and a small course for it to serve."""

import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
from bs4 import BeautifulSoup

SEED = "walnut-secret"
SPREAD = """\
title: Spread
given:
  a: random_integer(1000, 9000)
  S: '[a, 0; 0, 1]'
text: The covariance is $S = {{ S }}$.
parts:
  lead: {ask: 'Which direction leads?', answer: 'principal_direction(S, 1)', hint: Hidden hint.}
  total: {ask: 'What is the total?', answer: trace(S), solution: Hidden solution.}
"""
HOMEWORK = f"title: Week 3\nseed: {SEED}\nproblems: [spread.yaml, 'bank:proofs/cauchy-schwarz']\n"


class Server(httpx.Client):
    def page(self, url, **query):
        return BeautifulSoup(self.get(url, params=query or None).text, "html.parser")

    @property
    def printed(self):
        return self.log.read_text(encoding="utf-8")


@contextmanager
def serving(folder, *arguments):
    line = [sys.executable, "-m", "grader", "serve", "--port", "0", *arguments]
    log = Path(folder, "server.log")
    with (
        log.open("w") as out,
        subprocess.Popen(line, cwd=folder, stdout=out, stderr=out) as process,
    ):
        try:
            eventually(lambda: "http://" in log.read_text("utf-8") or process.poll() is not None)
            address = re.search(r"http://\S+", printed := log.read_text("utf-8"))
            assert address, printed
            options = {"follow_redirects": True, "timeout": 120, "trust_env": False}
            with Server(base_url=address[0], **options) as server:
                server.log, server.folder = log, Path(folder)
                yield server
        finally:
            process.terminate()


def eventually(holds):
    for _ in range(2400):
        if holds():
            return
        time.sleep(0.05)
    raise AssertionError("it never came to hold")
