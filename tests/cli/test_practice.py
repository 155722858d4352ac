import re
import shutil
from pathlib import Path

import pytest

from grader import load_assignment
from grader.working import final_answers
from tests.cli.classroom import contents, edit, fill, needs_pdf, page, read, results, run, write

OWN = {
    "square": "tags: [arithmetic]\ngiven: {n: 'random_integer(2, 4)'}\ntext: Square {{ n }}.\nparts: {a: {answer: n^2}}",
    "sum": "tags: [arithmetic, sums]\ntext: Add 1 and 2.\nparts: {a: {answer: 3}}",
    "essay": "tags: [arithmetic]\nparts: {a: {ask: Why?, rubric: Because.}}",
    "spread": "tags: [data]\ngiven: {X: 'random_data(4, 2)'}\ntext: '{{ X }}'\nparts: {a: {answer: covariance(X)}}",
    "lead": "tags: [data]\ngiven: {S: random_covariance(2)}\ntext: '{{ S }}'\nparts: {a: {answer: 'principal_direction(S, 1)'}}",
}  # fmt: skip


@pytest.fixture(autouse=True)
def beside_some_problems(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in OWN.items():
        write(f"own/{name}.yaml", text)


def practice(*options, status=0):
    return run("practice", "own", "--seed", 7, *options, status=status)


def problems(folder="practice"):
    return load_assignment(f"{folder}/assignment.yaml").problems


def ids():
    return [problem.id for problem in problems()]


def grade(folder="practice", status=0):
    files = f"{folder}/assignment.yaml", f"{folder}/answers.txt"
    return run("grade", *files, "--out", "marked", status=status)


def test_a_set_from_the_bank_is_marked_by_its_own_files():
    run("practice", "--tag", "PCA", "--count", 6, "--seed", 1)
    assert len(page("practice/problems.html").select("section")) == 6
    assert not page("practice/problems.html").select(".aside")
    assert page("practice/solutions.html").select(".final")
    assert re.search(r"\n\d+ blank\nOpen", grade())
    right = {f"{p.id}.{k}": text for p in problems() for k, text in final_answers(p).items()}
    fill("practice/answers.txt", right)
    assert f"{len(right)} correct" in grade()


def test_the_printed_seed_gives_the_same_bytes_wherever_the_files_are():
    seed = re.search(r"--seed (\d+)", run("practice", "own"))[1]
    shutil.move("own", "elsewhere")
    run(
        "practice",
        *sorted(Path("elsewhere").iterdir(), reverse=True),
        "--seed",
        seed,
        "--out",
        "a/b",
    )
    assert contents("practice") == contents("a/b")
    run("practice", "elsewhere", "--seed", "other")
    assert read("practice/problems.html") != read("a/b/problems.html")


@needs_pdf
def test_pdfs_have_the_same_bytes_too_and_never_outlive_their_set():
    for out in ("practice", "again"):
        practice("--count", 2, "--pdf", "--out", out)
    assert {"problems.pdf", "solutions.pdf"} < contents("practice").keys()
    assert contents("practice") == contents("again")
    practice("--seed", 8)
    assert not [*Path("practice").glob("*.pdf")]


@pytest.mark.parametrize("seed", range(4))
def test_every_problem_comes_before_any_comes_again_and_none_repeats(seed):
    practice("--tag", "arithmetic", "--count", 4, "--seed", seed)
    assert sorted(ids()[:2]) == ["square", "sum"]
    shown = [
        each.text.strip() for each in page("practice/problems.html").select(".opening .wording")
    ]
    assert sorted(shown) == ["Add 1 and 2.", "Square 2.", "Square 3.", "Square 4."]
    answers = [3 if "Add" in text else int(text[-2]) ** 2 for text in shown]
    fill("practice/answers.txt", {f"{k}.a": x for k, x in zip(ids(), answers, strict=True)})
    assert "4 correct" in grade()


def test_a_set_stands_alone_with_data_files_that_share_a_name():
    for topic, path, last in (("a", "data.csv", 3), ("b/deep", "../data.csv", 5)):
        write(f"tables/{topic}/mean.yaml", f'text: Of {last}\nparts:\n  m:\n    answer: mean(table("{path}"))')  # fmt: skip
        write(f"tables/{topic[0]}/data.csv", f"x\n1\n{last}\n")
    run("practice", "tables")
    shutil.rmtree("tables")
    shutil.move("practice", "moved")
    assert "The data is in problems/mean/data.csv." in read("moved/problems.html")
    means = {"Of 3": 2, "Of 5": 3}
    fill("moved/answers.txt", {f"{p.id}.m": means[p.text] for p in problems("moved")})
    assert "2 correct" in grade("moved")


def test_an_edited_copy_is_not_marked_against():
    practice()
    edit("practice/problems/square.yaml", "2, 4", "5, 9")
    assert "was handed n" in grade(status=1)


def test_a_filled_sheet_is_never_lost():
    practice()
    fill("practice/answers.txt", {"sum.a": "3"})
    before = contents("practice")
    assert "answers.txt’ has been edited" in practice("--seed", 8, status=2)
    practice()
    assert contents("practice") == before


def test_files_that_we_did_not_write_are_neither_replaced_nor_removed():
    write("practice/problems.html", "mine")
    assert "was not written by grader" in practice(status=2)
    assert contents("practice") == {"problems.html": b"mine"}
    shutil.move("own", "problems")
    for tag in ("sums", "data"):
        run("practice", "problems", "--tag", tag, "--count", 1, "--out", ".")
    assert len(contents("problems")) == len(OWN)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--tag", "aritmetic"], "Did you mean ‘arithmetic’?"),
        (["--tag", "zzz"], "The tags are arithmetic, data, sums."),
        (["--tag", "data", "--tag", "sums"], "all of the tags"),
        (["--tag", "arithmetic", "--count", "5"], "Only 4 different problems"),
        (["missing"], "no such file or folder"),
        (["--student", "s1"], "goes with --from"),
        (["--seed", ""], "a number or a word"),
        (["--from", "own/sum.yaml"], "not a results.json"),
        (["--from", "missing.json"], "cannot be opened"),
        (["--out", "own/sum.yaml"], "Cannot write to"),
    ],
)
def test_a_wrong_call_says_why(options, cause):
    assert cause in practice(*options, status=2)
    assert not Path("practice").exists()


def test_what_only_a_person_can_mark_is_no_practice():
    assert "without a person" in run("practice", "own/essay.yaml", status=2)


@pytest.fixture
def marked():
    write("set.yaml", "tags: [sums, arithmetic]\ngiven: {X: '[1 2; 3 6]'}\nparts:\n  s: {answer: covariance(X)}\n  v: {answer: 'principal_direction(covariance(X), 1)'}")  # fmt: skip
    rows = ["student,s,v", "divisor,[1 2; 2 4],[1 2]/√5", "both,[1 2; 2 4],[1 2]", "lost,[9 9; 9 8],[1 2]/√5", "right,[2 4; 4 8],[1 2]/√5"]  # fmt: skip
    write("class.csv", "\n".join(rows))
    run("grade", "set.yaml", "class.csv", "--out", "marked")
    return "--from", "marked/results.json", "--student"


def test_a_named_mistake_brings_problems_where_it_can_be_made(marked):
    said = practice(*marked, "divisor", "--count", 3)
    assert [name.partition("-")[0] for name in ids()] == ["spread"] * 3
    for text in (said, page("practice/problems.html").text):
        assert text.count("‘Wrong divisor’, the mistake in set.s") == 3
    grade()
    assert [*results()] == ["divisor"]


def test_mistakes_take_turns(marked):
    practice(*marked, "BOTH", "--count", 2)
    assert ids() == ["spread", "lead"]


def test_a_mistake_with_no_name_brings_the_problems_with_the_nearest_tags(marked):
    assert "On arithmetic, sums, like ‘set’" in practice(*marked, "lost", "--count", 2)
    assert ids() == ["sum", "square"]


def test_from_needs_a_student_who_lost_marks(marked):
    assert "lost no marks" in practice(*marked, "right", status=2)
    assert "Did you mean ‘both’?" in practice(*marked, "bth", status=2)
    assert "has 4 students" in practice(*marked[:2], status=2)
    assert "bears on" in practice(*marked, "lost", "--tag", "data", status=2)
