"""A blind reading owes nothing to the key, and still shows how the answer will be read."""

import pytest

import grader
from grader.exercises.previewing import preview
from grader.notation.typeset import to_text
from tests.helpers import problem

TEXTS = "1 -2|1,5|(1 -2)|(1, 2, 3)|[1 2; 3 4]|(1 -2; 3 -4)|3+-1|0|I|(1,,|1/0|x|yes".split("|")
TEXTS += ["not possible", "P = I, D = [1 0; 0 2]", "P = (1 -2; 3 -4), D = I"]


def read(task, text, name="x"):
    return preview(task.parts[name], text, task.vocabulary, blind=True)


def spelled(found):
    return [*map(to_text, found.readings)]


@pytest.mark.parametrize(
    "answers",
    [
        ("2", "-1/3"),
        ("(1, -2)", "(0, 1, 5)"),
        ("[1 2; 3 4]", "[1 2 3; 4 5 6]"),
        ("eigenvalues(identity(1))", "eigenvalues([1 0; 0 -2])", "eigenvalues(diag(1, 2, 3))"),
        ("null_space([1 1; 1 1])", "null_space([1 1 1; 2 2 2])"),
        ("diagonalization([1 0; 0 2])", "diagonalization([1 1 0; 0 1 0; 0 0 1])"),
        ("is_unique_direction([1 0; 0 1], 1)", "is_unique_direction([2 0; 0 1], 1)"),
    ],
    ids=lambda answers: answers[0],
)
def test_keys_of_one_kind_read_alike_and_as_they_will_when_marking(answers):
    tasks = [problem({}, x=answer) for answer in answers]
    for text in TEXTS:
        first, *others = (read(task, text) for task in tasks)
        assert all(other == first for other in others), text
        for task in tasks if text != "1,5" else ():  # a list of one would take it for 1.5
            marked = task.grade({"x": text}).parts["x"]
            if marked.read_as and "wrong-shape" not in marked.mistakes:
                assert marked.read_as in spelled(first), text


def test_a_text_that_the_size_would_settle_is_shown_both_ways():
    assert spelled(read(problem({}, x="eigenvalues(identity(2))"), "1 -2")) == ["1 - 2", "1, -2"]


def test_a_fault_has_its_position():
    found = read(problem({}, x="1"), "1 + * 2")
    assert found.position == 4 and "at character 5" in found.complaint


def test_sentences_are_read_with_the_names_that_earlier_ones_brought_in():
    task = grader.load_problem("bank:proofs/best-subspace")
    [(name, part)] = task.parts.items()
    said = read(task, f"{part.answer}\nWithout loss of generality all is well.", name).sentences
    assert all(each.readings for each in said[:-1])
    assert said[-1].line == part.answer.count("\n") + 2
    assert "nearest known form" in said[-1].complaint


def test_any_line_of_a_flawed_proof_is_read_as_its_number():
    task = grader.load_problem("bank:proofs/flaw-in-a-product")
    name = next(name for name, part in task.parts.items() if hasattr(part, "flaw"))
    for line in range(1, 9):
        assert spelled(read(task, f"line {line}", name)) == [str(line)]
    assert "number of one line" in read(task, "2 or 3", name).complaint
