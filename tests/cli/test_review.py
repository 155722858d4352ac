import shutil
from pathlib import Path

import pytest

from tests.cli.classroom import edit, fill, page, read, results, run, write
from tests.cli.week import GRADE, PROBLEM, grade, hand_in, override, review, scores, set_up

WORDS = "along the diagonal"
DECISIONS = "hw.decisions.yaml"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_one_decision_covers_all_equal_answers():
    set_up(a={"total": "ten"}, b={"total": "ten "}, c={"total": "eleven"}, d={})
    grade()
    assert "3 answers waiting, in 2 groups." in review(options=["--list"])
    printed = review("1", "in words", "0", "")
    assert "1 of 2: p.total, from a, b" in printed
    assert scores() == {"a": 4, "b": 4, "c": 3, "d": 4}
    assert "p.total: pending → 1/1, as ta gave 1 of 1 (in words)" in printed
    assert "A person gave this mark. in words" in page("marked/reports/b.html").text
    hand_in("late", total="ten")
    grade()
    assert scores()["late"] == 4


def test_answers_after_different_earlier_ones_are_apart():
    set_up(a={"spread": "seven"}, b={"spread": "seven", "first": "(1, 0)"})
    grade()
    review("2", "", "q")
    assert scores("spread") == {"a": 2, "b": None}


def test_answers_to_different_givens_are_apart():
    set_up("given: {n: 'random_integer(1, 1000000)'}\ntext: '{{ n }}'\nparts: {total: {answer: n}}")
    write("hw.yaml", "problems: [p.yaml]\nseed: s\n")
    run("handout", "hw.yaml", "--student", "a", "--student", "b")
    for student in "ab":
        fill(f"hw-handout/students/{student}.txt", {"p.total": "ten"})
        write(f"class/{student}.txt", read(f"hw-handout/students/{student}.txt"))
    grade()
    review("1", "")
    assert scores() == {"a": 1, "b": None}


def test_a_reading_is_marked_and_later_parts_follow_from_it():
    set_up(a={"first": "the x axis", "spread": "5"})
    grade()
    assert scores("spread") == {"a": 0}
    printed = review("= still prose", "= (1, 0)", "")
    assert "That gets no mark either" in printed
    first, spread, _ = results()["a"]["parts"].values()
    assert (first["answer"], first["mistakes"]) == ("the x axis", ["coordinate-axis"])
    assert (spread["score"], spread["follow_through"]) == (2, True)
    assert "p.spread: 0/2 → 2/2, as it is marked again after p.first" in printed


def test_a_wrong_answer_after_a_mark_with_no_reading_goes_to_a_person():
    set_up(a={"first": WORDS, "spread": "5"}, b={"first": WORDS})
    grade()
    printed = review("0.5", "", "1", "")
    assert "This may follow from ‘p.first’" in printed
    assert scores() == {"a": 2.5, "b": 3.5}


def test_nothing_follows_from_a_zero_for_words_but_something_may_from_one_for_figures():
    set_up(a={"first": "no idea", "spread": "5"}, b={"first": "(1, 0", "spread": "5"})
    grade()
    review("0", "", "0", "", "q")
    assert scores("spread") == {"a": 0, "b": None}


def test_what_is_no_mark_is_asked_again_and_enter_skips():
    set_up(a={"total": "ten"})
    grade()
    printed = review("2", "-1", "yes", "")
    assert "marked out of 1" in printed
    assert "‘-1’ is not a mark" in printed
    assert scores() == {"a": None}
    assert not Path(DECISIONS).exists()


def test_an_override_is_for_one_student_and_outranks_the_group():
    set_up(a={"total": "ten"}, b={"total": "ten"}, c={"total": "9"}, d={"total": "9"})
    grade()
    override("A", "total", "1/3")
    override("c", "p.total", "0.5")
    review("1", "")
    assert scores("total") == {"a": 1 / 3, "b": 1, "c": 0.5, "d": 0}
    assert results()["c"]["parts"]["p.total"]["decision"] == "ta gave 0.5 of 1 (on appeal)"
    assert "look again" not in override("c", "total", "1").lower()
    assert scores("total")["c"] == 1


@pytest.mark.parametrize("change", [{"spread": "5"}, {"spread": "6", "first": "(0, 1)"}])
def test_a_decision_whose_answer_has_changed_is_flagged_and_kept(change):
    set_up(a={"spread": "6"})
    grade()
    override("a", "spread", "1.5")
    hand_in("a", **change)
    for shown in grade(), page("marked/index.html").text:
        assert "p.spread of a, ‘6’: ta gave 1.5 of 2 (on appeal). Not applied, as their" in shown
    assert scores("spread") == {"a": 0}
    hand_in("a", spread="6")
    grade()
    assert scores("spread") == {"a": 1.5}


def test_marks_for_a_pdf_hold_until_the_file_changes():
    set_up()
    for student in "ab":
        write(f"class/{student}.pdf", "%PDF one")
    grade()
    review("1", "", "", "2", "", "", "0", "", "")
    assert scores() == {"a": 3, "b": None}
    write("class/a.pdf", "%PDF two")
    assert grade().count("Not applied") == 3
    assert scores() == {"a": None, "b": None}


def test_decisions_survive_a_key_fix_new_points_and_a_cleared_folder():
    set_up(PROBLEM.replace("trace(S)", "det(S)"), a={"first": WORDS}, b={})
    grade()
    review("1", "")
    override("b", "total", "0.5")
    shutil.rmtree("marked")
    write("p.yaml", PROBLEM.replace("trace(S)", "trace(S), points: 4"))
    assert "Applied, but the key was then ‘det(S)’." in grade()
    assert scores() == {"a": 7, "b": 5}


@pytest.mark.parametrize(
    "text",
    [
        "no",
        "null",
        "1e3x y",
        "a: b # c",
        "'q' \"r\"",
        "\\frac\tx \x1b[2J ￾",
        "x\n\n  - y\n```",
        "é\u00a0ü",
    ],
)
def test_any_answer_is_stored_and_found_again(text):
    set_up("parts: {essay: {rubric: Anything.}}")
    write("class/t.csv", 'student,essay\na,"{}"\n'.format(text.replace('"', '""')))
    grade()
    assert "\x1b" not in review("")
    review("1", text.split("\n")[0])
    assert scores() == {"a": 1}


def test_a_file_edited_by_hand_keeps_its_comments():
    set_up(a={"total": "9"}, b={"total": "ten"})
    by_hand = "format: 1\ndecisions:\n  # agreed\n  - {part: p.total, student: a, answer: 9, score: 1, out_of: 1, by: me}"
    write(DECISIONS, by_hand)
    grade()
    review("1", "")
    assert scores() == {"a": 4, "b": 4}
    assert read(DECISIONS).startswith(by_hand)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format: 1", "format: 2", "format 2"),
        ("score: 1", "scor: 1", "Did you mean ‘score’?"),
        ("score: 1", "score: 5", "no smaller"),
        ("- part", "- [part", "not valid YAML"),
    ],
)
def test_a_damaged_file_of_decisions_stops_the_run(old, new, cause):
    set_up(a={"total": "9"})
    grade()
    override("a", "total", "1")
    edit(DECISIONS, old, new)
    assert cause in (error := run(*GRADE, status=1))
    assert error.startswith(f"{DECISIONS}:")
    assert scores() == {"a": 4}


def test_review_works_from_any_folder(monkeypatch):
    set_up(a={"total": "9"})
    grade()
    monkeypatch.chdir("class")
    run("review", "../marked", "--student", "a", "--part", "total", "--read-as", "10")
    assert results("../marked")["a"]["score"] == 4


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["class"], "no record of a run"),
        (["marked", "--student", "aa", "--part", "total", "--score", "1"], "Did you mean ‘a’?"),
        (["marked", "--student", "a", "--part", "totl", "--score", "1"], "Did you mean ‘p.total’?"),
        (["marked", "--student", "a", "--part", "total", "--score", "2"], "marked out of 1"),
        (["marked", "--student", "b", "--part", "total", "--score", "1"], "has changed since"),
        (["marked", "--score", "1"], "go with --student"),
    ],
)
def test_a_wrong_call_decides_nothing(arguments, cause):
    set_up(a={}, b={})
    grade()
    hand_in("b", total="9")
    assert cause in run("review", *arguments, status=2)
    assert not Path(DECISIONS).exists()


def test_the_question_is_shown_in_plain_text_and_a_proof_with_its_theorem():
    set_up(
        "given: {S: '[[5, 2], [2, 5]]'}\ntext: Take $\\Sigma = {{ S }}$.\n"
        "parts: {why: {assume: Let x be a real number., prove: x^2 >= 0, solution: 'Then x^2 >= 0.'}}"
    )
    write("class/a.txt", "why: Squares are nice.")
    grade()
    printed = review("q")
    assert "Take Σ = [5, 2; 2, 5]." in printed
    assert "Given    Let x be a real number" in printed
    assert "Prove    x^2 ≥ 0" in printed
