"""Which files are served, and which are kept out of practice."""

from pathlib import Path

import pytest

from grader.exercises.finding import existing, problem_files
from grader.web.secrecy import Secrets
from grader.web.shelf import shelf_of
from tests.cli.classroom import run, write
from tests.web.serving import SPREAD

OTHER = "/practice/c/other"


@pytest.fixture(autouse=True)
def course(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("c/spread.yaml", SPREAD)
    write("c/other.yaml", SPREAD.replace("9000", "8000"))


def shelved(*references, secrets=None, for_author=False):
    return shelf_of([*map(existing, references)], secrets or Secrets(), for_author=for_author)


def test_the_whole_bank_is_served_though_its_example_sets_some_of_it():
    shelf = shelved("bank:", "bank:lesson/insurer")
    assert {entry.path for entry in shelf.entries.values()} == {*problem_files()}
    assert not shelf.notices


@pytest.mark.parametrize(
    "assignment",
    [
        "problems: [spread.yaml]",
        "problems: [../c/spread.yaml]",
        "problems: [spread.yaml, missing.yaml]",
        "problems: [elsewhere/spread.yaml]",
        "problems: [spreed.yaml]",
        "problems: [spread]",
        "problems: [spread.yaml]\nsede: 1",
        "problems: [spread.yaml]\ntext: Good luck.",
        "problems:\n  - spread.yaml\n - [",
        "problms: [spread.yaml]",
    ],
)
def test_an_assignment_in_a_folder_keeps_its_problems_out_even_with_a_fault(assignment):
    write("c/hw.yaml", assignment)
    shelf = shelved("c")
    assert [address for address, entry in shelf.entries.items() if not entry.fault] == [OTHER]
    assert "c/hw.yaml keeps 1 problem out of practice: c/spread.yaml." in shelf.notices


def test_links_and_copies_are_kept_out_too():
    write("hw.yaml", "problems: [c/spread.yaml, 'bank:lesson/insurer']")
    Path("c/link.yaml").symlink_to("spread.yaml")
    write("c/copy.yaml", "# reworded\n" + SPREAD.replace("Spread", "New").replace("Which", "What"))
    write("c/mine.yaml", existing("bank:lesson/insurer").read_text("utf-8").replace("\n", "\r\n"))
    assert {*shelved("c", "hw.yaml", "bank:lesson/insurer").entries} == {OTHER, "/homework/hw"}


def test_a_copy_is_known_by_what_it_asks_of_which_numbers():
    write("hw.yaml", "problems: ['bank:lesson/insurer']")
    asking = "parts: {x: {answer: 'principal_direction(M, 1)'}}"
    write("d/same.yaml", f"given: {{k: 3, M: '[5 2; 2 5]'}}\n{asking}")
    write("d/other.yaml", f"given: {{k: 3, M: '[5 -2; -2 5]'}}\n{asking}")
    assert {*shelved("d", "hw.yaml").entries} == {"/practice/d/other", "/homework/hw"}


def test_a_copy_with_curly_quotes_is_kept_out():
    write("hw.yaml", "problems: [c/spread.yaml]")
    write(
        "c/curly.yaml",
        "given: {a: ‘random_integer(1000, 9000)’, S: ‘[a, 0; 0, 1]’}\nparts: {x: {answer: “trace(S)”}}",
    )
    assert {*shelved("c", "hw.yaml").entries} == {OTHER, "/homework/hw"}


def test_a_broken_problem_keeps_its_namesakes_out():
    write("hw.yaml", "problems: [spread.yaml]")
    write("spread.yaml", SPREAD + "  [")
    assert {*shelved("c", "hw.yaml").entries} == {OTHER, "/homework/hw"}


def test_a_problem_that_was_handed_out_alone_is_homework():
    run("handout", "c/spread.yaml")
    assert [*shelved("c").entries] == [OTHER]
    [entry] = shelved("c/spread.yaml").entries.values()
    assert (entry.address, entry.title, entry.fault) == ("/homework/spread", "Spread", None)


def test_a_problem_stays_out_while_its_assignment_is_being_saved():
    secrets = Secrets()
    for text in ("problems: [spread.yaml]", ""):
        write("c/hw.yaml", text)
        assert [*shelved("c", secrets=secrets).entries] == [OTHER]


def test_an_author_gets_an_assignment_and_its_problems():
    write("hw.yaml", "problems: [c/spread.yaml]")
    assert {*shelved("hw.yaml", for_author=True).entries} == {"/homework/hw", "/practice/c/spread"}


def test_decisions_are_never_served():
    write("c/hw.decisions.yaml", "text: marks\nparts: {x: {answer: 1}}\n")
    shelf = shelved("c", "c/hw.decisions.yaml", for_author=True)
    assert {*shelf.entries} == {OTHER, "/practice/c/spread"}


def test_files_of_one_name_get_addresses_of_their_own():
    write("d/c/other.yaml", SPREAD)
    assert shelved("c", "d").entries[f"{OTHER}-2"].path == Path("d/c/other.yaml")
