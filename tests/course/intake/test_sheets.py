import pytest
import yaml

from grader import load_assignment
from grader.course.intake.labels import Labels

R_MATRIX = "     [,1] [,2]\n[1,]    3    0\n[2,]    0    1"
LATEX = r"\tfrac{1}{\sqrt2}\begin{pmatrix}1\\-1\end{pmatrix}"


@pytest.fixture
def sheet(read, labels):
    return lambda text, labels=labels: read("s7.txt", text, labels)[0]


def test_a_sheet_gives_its_id_and_answers(sheet):
    got = sheet("# mine\nStudent: 007 # me\n\nINSURER.First : (1, 1)\n# why\ninsurer.cov:0\n")
    assert (got.student, got.faults, got.withheld) == ("007", [], {})
    assert got.answers == {"insurer.first": "(1, 1)", "insurer.cov": "0"}


@pytest.mark.parametrize("start", ["", "student:\n", "---\n", "```yaml\n"])
def test_without_an_id_the_file_name_serves(sheet, start):
    got = sheet(start + "insurer.cov: 0")
    assert (got.student, got.faults) == ("s7", [])


@pytest.mark.parametrize(
    ("written", "answer"),
    [
        (f"\n{R_MATRIX}", R_MATRIX),
        (" |\n" + "".join(f"  {line}\n" for line in R_MATRIX.split("\n")), R_MATRIX),
        ("\n   0.7071  \n  -0.7071\n\n", " 0.7071\n-0.7071"),
        (" so\nCase 1: x > 0\n  P: 2", "so\nCase 1: x > 0\n  P: 2"),
        ("\n## [1] 0.707 0.707", "## [1] 0.707 0.707"),
        (" [1 -1]'", "[1 -1]'"),
        (" '[1 -1]'''  # a column", "[1 -1]'"),
        (" |x| + 1", "|x| + 1"),
        (" >-\n  (1,\n  2)", "(1, 2)"),
        (' "[1 2\n3 4]"', "[1 2\n3 4]"),
        (f' "{LATEX}"', LATEX),
        (f" '{LATEX}'", LATEX),
        (r' "\frac12"', r"\frac12"),
        (r' "\nu + \rho"', r"\nu + \rho"),
        (r' "\\frac{1}{\u221a2}"', r"\frac{1}{√2}"),
        (' ""', ""),
        (" # your answer here", ""),
    ],
)
def test_an_answer_keeps_its_lines_and_loses_its_quotes(sheet, written, answer):
    got = sheet(f"insurer.first:{written}\ninsurer.cov: 0")
    assert got.answers == {"insurer.first": answer, "insurer.cov": "0"}
    assert got.faults == []


@pytest.mark.parametrize("style", ["'", '"', "|"])
def test_what_a_yaml_library_writes_reads_back(sheet, style):
    answers = {
        "insurer.first": R_MATRIX,
        "insurer.second": LATEX,
        "insurer.cov": "1/√2 + " * 20 + "1",
    }
    assert sheet(yaml.dump(answers, default_style=style)).answers == answers


@pytest.mark.parametrize(
    "label",
    ["insurer.frist", "insurer first", "insurer_first", "**insurer.first**", "first", "x.first"],
)
def test_a_mistyped_label_sends_the_blank_parts_to_a_person(sheet, labels, label):
    got = sheet(f"insurer.cov: 0\n{label}: (1, 1)\ntwo-variables.first: (1, 0)")
    [fault] = got.faults
    assert str(fault) == f"s7.txt:2: ‘{label}’ is not a label. Did you mean ‘insurer.first’?"
    assert (got.answers["insurer.cov"], got.answers["insurer.first"]) == ("0", "(1, 1)")
    assert set(got.withheld) == {"insurer.first", "insurer.second", "two-variables.second"}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("insurer.cov: 0\n  insurer.first: 1", 2, "‘insurer.first:’ is indented"),
        ("\n(1, 1)\ninsurer.cov: 0", 2, "line 2 is under no label"),
        ("student: s1\n(1, 1)\ninsurer.cov: 0", 2, "line 2 is under no label"),
        ("insurer.cov: 0\ninsurer.first = (1, 1)", 1, "inside another answer"),
        ("insurer.cov: 0 insurer.first: (1, 1)", 1, "inside another answer"),
        ("insurer.first:\n  - 1\n  - 1", 1, "may mark a list"),
        ("student: a\ninsurer.first: 1\nstudent: b", 3, "more than one student: a, b"),
        ("insurer.first: 1\ninsurer first: 2", 2, "is not a label"),
    ],
)
def test_no_slip_becomes_a_silent_zero(sheet, text, line, cause):
    got = sheet(text)
    assert [fault.source.line for fault in got.faults] == [line]
    assert cause in got.withheld["insurer.first"]


@pytest.mark.parametrize(
    ("text", "withheld"),
    [
        ("first: (1, 1)/sqrt2\nsecond = (1, -1)/sqrt2", {"insurer.first", "insurer.second"}),
        ("cov:\n  - 0.5", {"insurer.cov"}),
        ("cov: - 0.5", set()),
        ("first: 1, 1\nsecond: 1, 2\ncov: 0\nsecnod: 1, -1", {"insurer.second"}),
    ],
)
def test_text_that_may_change_an_answer_sends_it_to_a_person(sheet, insurer_labels, text, withheld):
    assert set(sheet(text, insurer_labels).withheld) == withheld


def test_knitted_output_is_no_comment(sheet):
    got = sheet("insurer.first:\n##     PC1\n## x 0.707\n## y 0.707\ninsurer.cov:\n## Problem 2")
    assert got.answers == {"insurer.first": "##     PC1\n## x 0.707\n## y 0.707", "insurer.cov": ""}


def test_a_repeated_label_keeps_both_answers_for_a_person(sheet):
    got = sheet("insurer.first: (1, 0)\ninsurer.cov: 0\nInsurer.First: (0, 1)")
    assert got.answers["insurer.first"] == "(1, 0)\n\n(0, 1)"
    assert got.withheld == {"insurer.first": "‘insurer.first’ is given twice, first on line 1."}


def test_with_one_problem_a_part_name_is_a_label(sheet, insurer_labels):
    got = sheet("First: (1, 1)\ninsurer.second: 2\nsecond: 3\ncovariance: 0", insurer_labels)
    assert got.answers["insurer.first"] == "(1, 1)"
    assert set(got.withheld) == {"insurer.second", "insurer.cov"}


def test_a_problem_id_may_have_dots_and_spaces(sheet, tmp_path):
    (tmp_path / "HW 5.2-b.yaml").write_text("parts: {a: {answer: 1}}")
    labels = Labels(load_assignment(tmp_path / "HW 5.2-b.yaml"))
    assert sheet("hw 5.2-B.a: 1", labels).answers == {"HW 5.2-b.a": "1"}


def test_curly_quotes_are_quotes(sheet):
    got = sheet("student: ‘007’\ninsurer.first: “(1, 1)”\ninsurer.second: [1 -1]’")
    assert (got.student, [*got.answers.values()]) == ("007", ["(1, 1)", "[1 -1]’"])


def test_an_answer_behind_a_hash_is_no_blank(read):
    [got] = read("a.txt", "## first: (1, 1)\n# second: 1\nsecond: 2\n# cov:\n")
    assert [*got.withheld] == ["insurer.first"]
    assert got.answers == {"insurer.second": "2"}
