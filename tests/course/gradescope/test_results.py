import json
from pathlib import Path

import pytest
from openpyxl import Workbook

from grader import Problem, load_assignment, load_problem
from grader.course.gradescope.__main__ import main
from tests.cli.classroom import edit, run, write
from tests.course.gradescope.service import (
    exported,
    marks,
    results_in,
    shown_at_once,
    submit,
    waiting,
)

RIGHT = "p.first: (1, 1)/√2\np.size: 4321\n"
PDF = {"scan.pdf": "%PDF-1.7"}
PROOF = "bank:proofs/inverse-of-a-product"


def marked(root, files, *users):
    submit(root, {"answers.txt": files} if isinstance(files, str) else files, *users)
    main("run", root)
    return results_in(root)


def text_of(results):
    return json.dumps(results, ensure_ascii=False)


@pytest.fixture
def root():
    return exported("week.yaml")


def test_marks_wait_for_publication_and_the_reading_does_not(root):
    results = marked(root, "p.first: (1, 1)\np.size: 4321\n")
    assert (results["score"], marks(results)) == (2.5, {"p.first": 0.5, "p.size": 2})
    assert not waiting(results)
    shown = shown_at_once(results)
    assert shown["score"] is None
    assert "Read as (1, 1)" in text_of(shown)
    assert not any("score" in test for test in shown["tests"])
    assert {test["visibility"] for test in results["tests"]} == {"visible", "after_published"}


@pytest.mark.parametrize("when", ["visible", "after_due_date", "hidden"])
def test_the_instructor_may_choose_when_marks_show(when):
    results = marked(exported("week.yaml", "--visibility", when), RIGHT)
    assert {test["visibility"] for test in results["tests"] if "score" in test} == {when}
    assert shown_at_once(results)["score"] == (3 if when == "visible" else None)


@pytest.mark.parametrize(
    "answer",
    ["(1, 1)/√2", "(0,707; 0,707)", "(1, 1)", "(1, 1)/√2 or (1, 0)", "(1, 2, 3)", "(1,", ""],
)
def test_what_shows_at_once_is_the_same_under_another_key(root, answer):
    sheet = f"p.first: {answer}\np.size: 4321\n"
    before = marked(root, sheet)
    edit(root / "source/problems/p.yaml", "[[5, 2], [2, 5]]", "[[9, 3], [3, 1]]")
    after = marked(root, sheet)
    assert marks(before) != marks(after)
    assert shown_at_once(before) == shown_at_once(after)


def test_what_shows_at_once_does_not_tell_a_sound_proof_from_a_false_one():
    root, proof = exported(PROOF), load_problem(PROOF).parts["proof"].solution
    texts = proof, proof.replace("A A^-1 = I", "A A^-1 = A")
    sound, false = (marked(root, f"proof:\n{text}") for text in texts)
    assert sound["score"] > false["score"]
    assert "These values break it" in text_of(false)
    assert shown_at_once(sound) == shown_at_once(false)


def test_a_crash_in_marking_leaves_all_to_a_person_and_shows_the_same(root, monkeypatch):
    whole, grade = marked(root, RIGHT), Problem.grade

    def failing(problem, answers, withheld):
        return grade(problem, answers, withheld=withheld) if withheld else 1 / 0

    monkeypatch.setattr(Problem, "grade", failing)
    with pytest.raises(ZeroDivisionError):
        marked(root, RIGHT)
    assert marks(results := results_in(root)) == {"p.first": None, "p.size": None}
    assert "crashed" in text_of(results)
    assert waiting(results)
    assert shown_at_once(results) == shown_at_once(whole)


def test_a_crash_in_showing_a_reading_costs_no_marks(root, monkeypatch):
    monkeypatch.setattr("grader.course.gradescope.receipt.preview", lambda *_, blind: 1 / 0)
    assert (results := marked(root, RIGHT))["score"] == 3
    assert "failed to read" in text_of(shown_at_once(results))


def test_no_key_solution_or_rubric_is_anywhere():
    write("p.yaml", Path("p.yaml").read_text() + "  why: {ask: Why so, rubric: A secret rubric.}\n")
    results = marked(exported("week.yaml"), "p.first: (1, 0)\np.size: 5\np.why: Because.\n")
    assert marks(results) == {"p.first": 0, "p.size": 0, "p.why": None}
    assert not [x for x in ("secret", "4321", "4300", "0.707", "(1, 1)") if x in text_of(results)]


def test_an_answer_for_a_person_has_no_score_and_can_be_searched_for(root):
    results = marked(root, "p.first: (1, 1)/√2\np.size: 1/2x\n")
    assert (results["score"], marks(results)) == (1, {"p.first": 1, "p.size": None})
    assert results["tests"][0]["name"] == "NEEDS A PERSON: 1 of 3 so far, with 1 answer unmarked"
    assert waiting(results) == ["made-up@example.edu"]
    failed = [
        test["name"] for test in shown_at_once(results)["tests"] if test["status"] == "failed"
    ]
    assert failed == ["Reading p.size"]


@pytest.mark.parametrize(
    "files", ["p.first: (1, 0)\np.size: 1/2x\n", PDF | {"a.txt": "p.first: (1, 0)"}]
)
def test_the_entry_that_the_staff_are_shown_settles_the_answer_once_exported(root, capsys, files):
    marked(root, files)
    entry = capsys.readouterr().out.replace("score: '?'", "score: 1.5").replace("'?'", "staff")
    write("week.decisions.yaml", f"format: 1\ndecisions:\n{entry}")
    before, after = marked(root, files), marked(exported("week.yaml"), files)
    assert (marks(after), waiting(after)) == ({"p.first": 0, "p.size": 1.5}, [])
    assert shown_at_once(before) == shown_at_once(after)
    assert waiting(marked(root, {"scan.pdf": "%PDF-1.7 again", "a.txt": "p.first: (1, 0)"}))


def test_a_students_text_stays_text(root):
    results = marked(
        root, {"<b>\x1b[2J.txt": "p.first: <img src=x>\x1b[2J\np.size: " + "1+" * 30_000}
    )
    assert results["output_format"] == "text"
    assert "<" not in results["output"]
    assert {test[x] for test in results["tests"] for x in ("name_format", "output_format")} == {
        "text"
    }
    assert not any("\x1b" in test["output"] or len(test["output"]) > 21_000 for test in results["tests"])  # fmt: skip


@pytest.mark.parametrize(
    ("files", "first", "size", "told"),
    [
        ({}, None, None, "no files"),
        ({"a.txt": ""}, None, None, "It is empty"),
        (PDF, None, None, "scan.pdf"),
        (PDF | {"a.txt": RIGHT}, 1, 2, "scan.pdf"),
        (PDF | {"a.txt": "p.size: 4321"}, None, 2, "scan.pdf"),
        ({"a.txt": "p.size: 4321"}, 0, 2, "Nothing was written"),
        ({"a.txt": "p.size: 4321", "in/b.txt": "p.first: (1, 1)/√2"}, 1, 2, "in/b.txt"),
        ({"a.txt": RIGHT, "b.txt": RIGHT, ".DS_Store": "", "__MACOSX/._a.txt": ""}, 1, 2, "b.txt"),
        ({"a.txt": RIGHT, "b.txt": "p.size: 5"}, 1, None, "has different answers"),
        ({"a.txt": "p.frist: (1, 1)/√2\np.size: 4321"}, None, 2, "Did you mean ‘p.first’?"),
        ({"a.csv": "student,p.first,p.size\nx,[1 1]/√2,4321\n"}, 1, 2, "a.csv"),
    ],
)
def test_whatever_is_uploaded(root, files, first, size, told):
    results = marked(root, files)
    assert marks(results) == {"p.first": first, "p.size": size}
    assert bool(waiting(results)) == (None in (first, size))
    assert told in text_of(shown_at_once(results))


def test_a_number_that_a_spreadsheet_may_have_changed_is_doubted_only_in_private():
    write("p.yaml", "parts: {x: {answer: '(1, 2)'}}")
    root, book = exported("week.yaml"), Workbook()
    book.active.append(["student", "p.x"])
    book.active.append(["made-up", 1.2])  # what some locales make of (1,2)

    def uploaded():
        submit(root, {})
        book.save(root / "submission/a.xlsx")
        main("run", root)
        return results_in(root)

    near = uploaded()
    edit(root / "source/problems/p.yaml", "(1, 2)", "(3, 4)")
    assert (marks(near), marks(far := uploaded())) == ({"p.x": None}, {"p.x": 0})
    assert shown_at_once(near) == shown_at_once(far)


def test_a_link_is_not_followed_to_the_keys(root):
    write(root / "source/keys.txt", RIGHT)
    submit(root, {})
    for name, target in {"a.txt": "../source/keys.txt", "up": "..", "loop": "loop"}.items():
        (root / "submission" / name).symlink_to(target)
    main("run", root)
    assert marks(results := results_in(root)) == {"p.first": None, "p.size": None}
    assert "4321" not in text_of(results)


ONE, TWO = ({"email": f"Made-Up-{k}@example.edu", "sid": f"0070{k}", "id": 3 - k} for k in (1, 2))
STRANGER = {"email": "made-up-3@example.edu", "sid": None, "id": 701}


@pytest.mark.parametrize(
    ("users", "named", "score"),
    [
        ([ONE], "00701", 1),
        ([ONE], "00702", 1),
        ([TWO], "00701", 0),
        ([{"email": ONE["email"]}], "", 1),
        ([{"email": "other@example.org", "sid": 701}], "", 1),
        ([ONE | {"sid": TWO["sid"]}], "00701", None),
        ([STRANGER], "00701", None),
        ([TWO, ONE], "00701", 1),
        ([TWO, STRANGER], "00701", None),
        ([TWO, ONE], "", None),
        ([], "00701", 1),
        (None, "00701", None),
    ],
)
def test_the_account_says_whose_numbers_count(users, named, score):
    n = hand_out("SID,Email\n00701,made-up-1@example.edu\n00702,made-up-2@example.edu\n", "00701")
    sheet = f"student: {named}\n{RIGHT}r.x: 2*{n}\n"
    results = marked(exported("week.yaml"), sheet, users)
    assert marks(results) == {"p.first": 1, "p.size": 2, "r.x": score}
    assert "secret" not in text_of(results)
    assert ("Your numbers" in text_of(shown_at_once(results))) == (score is None)
    assert TWO["email"].lower() not in text_of(results)


@pytest.mark.parametrize(("named", "score"), [("ann", 1), ("bo", None), ("", None)])
def test_an_address_stands_for_a_login_only_if_the_sheet_agrees(named, score):
    sheet = f"student: {named}\nr.x: 2*{hand_out('ann', 'ann')}\n"
    run("handout", "week.yaml", "--student", "bo")
    assert marks(marked(exported("week.yaml"), sheet, [{"email": "Ann@x.example"}]))["r.x"] == score


def hand_out(roster, student):
    """Gives that student's number."""
    given = "given: {n: 'random_integer(1, 9999)'}\n"
    write("r.yaml", given + "text: '{{ n }}'\nparts: {x: {answer: 2n}}")
    write("week.yaml", "seed: a secret\nproblems: [p.yaml, r.yaml]\n")
    write("roster.csv", roster)
    run("handout", "week.yaml", "--roster", "roster.csv")
    return load_assignment("week.yaml").for_student(student).problems[1].text
