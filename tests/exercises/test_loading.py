import pytest

import grader
from tests.helpers import marked, problem, problem_from_text

HEAD = "title: T\ngiven:\n  S: [[2, 1], [1, 2]]\nparts:\n  x:\n"


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (HEAD + "    anwser: S\n", 6, "unknown key ‘anwser’. Did you mean ‘answer’?"),
        (HEAD + "    answer: S\n    answer: S\n", 7, "already given on line 6"),
        (HEAD + "    ask: What?\n", 5, "has no answer"),
        (HEAD + "    answer: eigenvalu(S, 1)\n", 6, "Did you mean ‘eigenvalue’?"),
        (HEAD + "    answer: eigenvalue(s, 1)\n", 6, "unknown name ‘s’. Did you mean ‘S’?"),
        (
            HEAD + "    answer: eigenvalue(S)\n",
            6,
            "eigenvalue(S, k): missing a required argument: 'k'",
        ),
        (HEAD + "    answer: eigenvalue(S, 3)\n", 6, "there are 2 eigenvalues"),
        (HEAD + "    answer: eigenvector(S, 2)\n", 6, "2 is not one of the eigenvalues"),
        (HEAD + "    answer: principal_direction([[1, 2], [3, 4]], 1)\n", 6, "real symmetric"),
        (HEAD + "    answer: principal_direction(S, 1, after=[(1, 0)])\n", 6, "no vector meets"),
        (HEAD + "    answer: S + (1, 2)\n", 6, "same shape"),
        (HEAD + "    answer: (1, 2\n", 6, "never closed"),
        (HEAD + "    answer: [1, 2]/3\n", 6, "single quotes"),
        (HEAD + "    answer: y\n  y:\n    answer: 1\n", 6, "earlier part"),
        (HEAD + "    answer: S\n    points: lots\n", 7, "‘points’ must be a number"),
        (HEAD + "    answer: S\n    decimals: two\n", 7, "‘decimals’ must be a valid integer"),
        (HEAD + "    answer: S\n    decimals: 2\n    tolerance: 0.1\n", 8, "one rule"),
        (HEAD + "    answer: S\n    credit: {not_unit: 0}\n", 7, "Did you mean ‘not-unit’?"),
        (HEAD + "    answer: S\n    credit: {not-unit: 2}\n", 7, "from 0 to 1"),
        (
            HEAD + "    answer: S\n    ask: |\n      One.\n      ${{ T }}$\n",
            9,
            "‘T’ is not a given",
        ),
        (HEAD + "    answer: S\n    ask: {{ S }}\n", 7, "single quotes"),
        (HEAD + '    answer: S\n    ask: "$\\lambda$"\n', 7, "single quotes around LaTeX"),
        (HEAD + '    answer: S\n    ask: "$\\frac12$"\n', 7, "single quotes around LaTeX"),
        (HEAD + "\tanswer: S\n", 6, "not tabs"),
        (HEAD + "    choices: {a: A, b: B}\n    answer: c\n", 7, "The choices are a, b"),
        (HEAD + "    find: {M: matrix(2, 2)}\n    such_that: M = S\n", 6, "quotes"),
        (HEAD + "    find: {v: vector(3)}\n    such_that: S v = v\n", 7, "cannot multiply"),
        (
            HEAD + "    answer: S\n    mistakes:\n      m:\n        answer: 1\n",
            9,
            "same shape as the answer",
        ),
        (HEAD + "    answer: S\ntests:\n  - expect: {y: blank}\n", 8, "no part ‘y’"),
        (HEAD + "    answer: __import__('os')\n", 6, "not expected"),
        ("given:\n  a: b\n  b: 1\nparts: {x: {answer: a}}", 2, "move it above"),
        ("given:\n  v1: 1\n  v_1: 1\nparts: {x: {answer: v1}}", 3, "already defined"),
        ("title: T\n", 1, "‘parts’ is missing"),
        ("", 1, "keys and values"),
        ("a: " + "[" * 100 + "]" * 100, 1, "nested"),
        ("a: &a [*a]", 1, "aliases"),
        (
            "a0: &a0 [x, x]\n"
            + "".join(f"a{k}: &a{k} [{f'*a{k - 1}, ' * 9}x]\n" for k in range(1, 12)),
            6,
            "aliases",
        ),
    ],
    ids=lambda value: value[-28:] if isinstance(value, str) else None,
)
def test_a_fault_gives_the_file_line_cause_and_fix(text, line, said):
    with pytest.raises(grader.ProblemError) as caught:
        problem_from_text(text)
    assert f"problem.yaml:{line}: " in str(caught.value)
    assert said in str(caught.value)


def test_a_missing_file_suggests_its_neighbour(tmp_path):
    (tmp_path / "insurer.yaml").touch()
    with pytest.raises(grader.ProblemError, match=r"Did you mean ‘insurer\.yaml’"):
        grader.load_problem(tmp_path / "insurre.yaml")


def test_givens_are_filled_in_and_other_latex_survives():
    latex = r"$\frac{{a}}{b} {# {% x_{{a}} {{b}}$"
    task = problem_from_text(
        f"given: {{a: 0.50, v: [1, 2], w: 2v}}\nparts: {{x: {{answer: a}}}}\n"
        f"text: |\n  {latex} ${{{{ a }}}}^2$ {{{{w}}}}"
    )
    assert task.text == latex + " ${0.50}^2$ $(2, 4)$"


def test_scalars_stay_text_and_names_hide_constants():
    assert marked(problem({"a": "0.1"}, x={"answer": "3a", "exact": True}), "3/10") == "correct"
    assert marked(problem({"before": "i^2", "i": "5"}, x="before + i"), "4") == "correct"
    assert marked(problem({"ρ": "real()"}, x="2rho"), r"\rho + ρ") == "correct"
    assert (
        marked(problem({"u": "[1, 2]", "T": "[[1, 2], [3, 4]]"}, x="u^T T^T u"), "27") == "correct"
    )
    assert marked(problem({"u": "[1, 2]"}, x="u^Tu + u^T(u + u)"), "15") == "correct"
    task = problem({"X": "[[1, 2], [3, 6]]"}, mean="mean(X)", x="mean(X) + (1, 1)", y="2mean")
    assert (marked(task, "(3, 5)"), marked(task, "(2, 2)", "y", mean="(1, 1)")) == (
        "correct",
        "follow-through",
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("c, a", "correct"), ("A and C.", "correct"), ("(a) (c)", "correct"), ("a", "incorrect"),
        ("a, c or b", "hedged"), ("d", "unreadable"), ("a, because it is", "unreadable"),
    ],
)  # fmt: skip
def test_choices(text, expected):
    task = problem({}, x={"choices": {"a": "One", "b": "Two", "c": "Three"}, "answer": ["a", "c"]})
    assert marked(task, text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [("No.", "correct"), (r"$\text{FALSE}$", "correct"), ("y", "incorrect"), ("yes or no", "hedged"), ("0", "unreadable")],
)  # fmt: skip
def test_conditions_take_yes_or_no(text, expected):
    assert marked(problem({"a": "2"}, x="a^2 < a"), text) == expected


def test_quotes_that_a_word_processor_has_curled(tmp_path):
    (tmp_path / "d.csv").write_text("a,b\n1,2\n3,8\n")
    (tmp_path / "p.yaml").write_text(
        """\
given: {X: table(“d.csv”), v: ‘(1, 2)’, w: “[v’ v, 0]”}
text: “Mean”, they said, isn’t “mode” at all  # nor “median”
parts:
  a: {answer: ‘mean(X) + w’, points: “2”}  # ‘both’
  b:
    find: {M: ‘matrix(1, 2)’}
    such_that: [‘M[1, 2] = 3’]
  c:
    choices: {x: “Yes, it’s so”, y: “No”}
    answer: ‘x’
""",
        encoding="utf-8",
    )
    loaded = grader.load_problem(tmp_path / "p.yaml")
    assert loaded.grade({"a": "(7, 5)", "b": "[0 3]", "c": "x"}).score == 4
    assert loaded.text == "“Mean”, they said, isn’t “mode” at all"
    assert loaded.parts["c"].choices == {"x": "“Yes, it’s so”", "y": "“No”"}
