import os
import shutil
from contextlib import chdir
from importlib.util import find_spec

import pytest

from tests.cli.classroom import run, write
from tests.web.serving import HOMEWORK, SPREAD, serving

_QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The bank, some problems of the course's own, and homework that two made-up students have."""
    folder = tmp_path_factory.mktemp("course")
    with chdir(folder):
        write("set/spread.yaml", SPREAD)
        write("set/week3.yaml", HOMEWORK)
        write("set/quiz.yaml", "problems: ['bank:pca/penguins']\n")
        write("own/no-key.yaml", "given: {hidden: 77}\nparts: {x: {answer: hidden/0}}\n")
        write("own/broken.yaml", "parts: [\n")
        write("own/marked up.yaml", "title: <i>T</i>\nparts: {x: {ask: <i>A</i>, answer: 1}}\n")
        write("outside.yaml", "title: Outside\nparts: {x: {answer: 2}}\n")
        run("handout", "set/week3.yaml", "--student", "ann", "--student", "bo")
    with serving(folder, "bank:", "own", "set", "set/week3.yaml", "set/quiz.yaml") as server:
        yield server


@pytest.fixture(scope="module")  # while playwright runs, no other test can run an event loop
def browser():
    names = "chromium", "chromium-browser", "google-chrome"
    path = next(filter(None, map(shutil.which, names)), None)
    if not path or not find_spec("playwright"):
        give_up = pytest.fail if os.environ.get("GRADER_NEEDS_BROWSER") else pytest.skip
        give_up("the tests in a browser need playwright, and chromium on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    return expect


@pytest.fixture
def tab(browser):
    """No script may fail, break the page's policy, or ask another host for anything."""
    with browser.new_context(viewport={"width": 360, "height": 700}) as context:
        tab, faults = context.new_page(), []
        tab.on("pageerror", lambda error: faults.append(error))
        tab.on("console", lambda said: "Policy" in said.text and faults.append(said.text))
        tab.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url))
        yield tab
        assert not faults
        assert tab.evaluate("document.documentElement.scrollWidth") <= 360
