"""An assignment's pages give nothing away, and its sheet is read back as it was typed."""

import random
import shutil
from textwrap import dedent

import pytest

from grader import load_assignment
from grader.course.intake.labels import Labels
from grader.course.intake.sheets import read_sheet
from grader.web.sheets import filled_sheet
from tests.cli.classroom import edit, page, results, run, write
from tests.web.serving import HOMEWORK, SEED, SPREAD, eventually, serving

WEEK = "/homework/week3"
LATEX, NOTES = r"\frac{1}{2}\ne \tfrac12 \\ \nu", "# a note\nneq\n\tx\n# the end"
LABELS = "Case 1: x = 0.\n\n  = 0\nProof: so\nstudent: ann\nspread.total: 9\n---\n..."
AWKWARD = [LATEX, NOTES, LABELS, "(1, 0)", "[1 2\n 3 4]", "# 3", "- 1\n- 2", "|", "'1'", '"1" # 2']
AWKWARD += ["1\x1b\u200b\u2028\x85\x0c2 λ 𝑥", "   1 2\n10 20"]


def test_a_student_sees_the_numbers_that_were_handed_to_them(site):
    shown = {}
    for student in ("ann", "bo"):
        shown[student] = site.page(WEEK, student=f" {student.upper()}").select_one(".wording")
        handed = page(site.folder / f"week3-handout/students/{student}.html")
        assert shown[student] == handed.select_one(".wording")
    assert shown["ann"] != shown["bo"]


def test_no_numbers_are_shown_without_an_id_that_has_a_sheet(site):
    assert "<math" not in site.get(WEEK).text
    stranger = site.get(WEEK, params={"student": "anne"})
    assert stranger.status_code == 404 and "‘ann’" not in stranger.text
    assert site.post(f"{WEEK}/sheet?student=anne").status_code == 404


def test_numbers_that_changed_since_the_handout_are_not_shown(site, tmp_path):
    shutil.copytree(site.folder / "set", tmp_path / "set")
    edit(tmp_path / "set/week3.yaml", SEED, "another")
    with serving(tmp_path, "set/week3.yaml") as server:
        eventually(lambda: f"Put back ‘seed: {SEED}’" in server.printed)  # before anybody comes
        reply = server.get(WEEK, params={"student": "ann"})
        assert reply.status_code == 500 and SEED not in reply.text


def test_no_route_gives_a_key_a_verdict_or_a_solution(site):
    shown = site.get(WEEK, params={"student": "ann"}).text
    assert not any(x in shown for x in (SEED, "Hidden", "Subtract from", "Multiplying by ||y"))
    for base in (WEEK, "/practice/set/spread", "/practice/proofs/cauchy-schwarz"):
        for action in ("solution", "findings"):
            assert site.get(f"{base}/{action}?student=ann&part=total").status_code == 404
        assert site.post(f"{base}/check?student=ann&part=total").status_code == 404
    assert "Cauchy" not in site.get("/").text


@pytest.mark.parametrize(
    ("label", "text"),
    [("spread.lead", "({}, 0)"), ("cauchy-schwarz.proof", "Then ||x||^2 = {} x^T x.")],
)
def test_a_right_and_a_wrong_answer_are_read_alike(site, label, text):
    url = f"{WEEK}/read?student=ann&part={label}"
    right, wrong = (site.post(url, data={label: text.format(k)}).text for k in (1, 7))
    assert "<mn>7</mn>" in wrong and wrong.replace("<mn>7</mn>", "<mn>1</mn>") == right


def test_data_that_a_question_names_can_be_had(site):
    link = site.page("/homework/quiz").find("a", string="penguins.csv")
    assert site.get(link["href"]).text.count("\n") > 300


def test_a_saved_sheet_is_graded_on_what_was_typed(site, tmp_path):
    typed = {"spread.lead": LATEX, "spread.total": NOTES, "cauchy-schwarz.proof": LABELS}
    sent = {label: text.replace("\n", "\r\n") for label, text in typed.items()}
    (tmp_path / "x.txt").write_bytes(site.post(f"{WEEK}/sheet?student=bo", data=sent).content)
    run("grade", site.folder / "set/week3.yaml", tmp_path / "x.txt", "--out", tmp_path / "marked")
    marked = results(tmp_path / "marked")["bo"]
    assert {label: part["answer"] for label, part in marked["parts"].items()} == typed
    assert not marked["faults"]


def test_a_sheet_needs_an_id_even_where_all_have_the_same_numbers(site):
    assert site.post("/homework/quiz/sheet").status_code == 400
    saved = site.post("/homework/quiz/sheet", data={"student": "../o'neil # 2"})
    assert "student: '../o''neil # 2'" in saved.text
    assert "%2F" not in saved.headers["content-disposition"]


def test_any_text_is_read_back_from_a_sheet(tmp_path):
    write(tmp_path / "spread.yaml", SPREAD)
    write(tmp_path / "week3.yaml", HOMEWORK)
    assignment, dice = load_assignment(tmp_path / "week3.yaml"), random.Random(0)
    mixed = ["\n".join(dice.sample(AWKWARD, 2)) for _ in range(40)]
    for text in AWKWARD + mixed:
        typed = dict.fromkeys(assignment.parts, text)
        read = read_sheet(filled_sheet(assignment, "bo", typed), "", "", Labels(assignment))
        assert (read.student, read.answers) == ("bo", dict.fromkeys(typed, dedent(text)))
    plain = filled_sheet(assignment, "bo", {"spread.lead": "(1, 0)", "spread.total": "1\n+ 2"})
    assert "spread.lead: (1, 0)\n\nspread.total: |\n  1\n  + 2\n" in plain
