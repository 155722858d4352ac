"""Texts that parse in one way, and that a student may mean in another."""

import pytest

import grader

GIVEN = "given: {B: '[[4, 1], [2, 3]]', T: '[[2, 1], [0, 3]]', s: positive(), e: orthonormal(2)}"


@pytest.fixture
def verdict(tmp_path):
    def marked(key, text):
        path = tmp_path / "problem.yaml"
        given = GIVEN if "e_" in key else GIVEN.replace(", e: orthonormal(2)", "")
        path.write_text(f"{given}\nparts:\n  p:\n    ask: Find it.\n    answer: '{key}'\n")
        return grader.load_problem(path).grade({"p": text}).parts["p"].verdict

    return marked


@pytest.mark.parametrize("key", ["modal_matrix(T)", "[[1, 1], [0, 1]]"])
@pytest.mark.parametrize(
    "text",
    [
        "[[1; 0] [1; 1]]",
        "[1; 0], [1; 1]",
        "[[1, 0]', [1, 1]']",
        "v1 = [1; 0]\nv2 = [1; 1]",
        "0.5 [[2.00; 0] [2; 2]]",
        "[[1.000; 0] [1; 1.0]]",
        r"[\begin{pmatrix}1\\0\end{pmatrix} \begin{pmatrix}1\\1\end{pmatrix}]",
        "[1 1]\n[0 1]",
    ],
)
def test_vectors_written_as_columns_are_the_columns(verdict, key, text):
    assert verdict(key, text) == "correct"


def test_each_entry_of_a_column_keeps_the_way_it_was_written(verdict):
    assert verdict("[[1, 1/3], [2/3, 1]]", "[[1; 0.667] [1/3; 1]]") == "correct"
    assert verdict("[[1, 1/3], [2/3, 1]]", "[[1; 667/1000] [0.333; 1]]") == "incorrect"


@pytest.mark.parametrize("separator", [", ", "; ", "\n"])
def test_named_eigenvectors_are_the_columns_of_p(verdict, separator):
    assert verdict("modal_matrix(T)", f"v1 = (1, 0){separator}v2 = (1, 1)") == "correct"
    assert verdict("modal_matrix(T)", f"v1 = (1, 1){separator}v2 = (0, 1)") != "correct"


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("modal_matrix(T)", "[1 1] [0 1]"),
        ("diagonalization(T)", "P = (1, 0), (1, 1), D = 2, 3"),
        ("[[1, 1], [0, 1]]", "(1, 0), (1, 1)"),
        ("span((2, -1, -1))", "span{(1, -1, 0)} + span{(1, 0, -1)}"),
        ("eigenvector(B, 2)", "i - 2j"),
        ("eigenvector(B, 5)", "x1 = x2 = 1"),
        ("2 e_1 + 3 e_2", "2e1 + 3e2"),
        ("log(2s)", "log2s"),
        ("2 cbrt(2)", "2³√2"),
        ("1/6", "0.1(6)"),
        ("5", "λ - 5 = 0"),
        ("5", "λ - 3 = 5"),
        ("5", "λ/2 = 5"),
    ],
)
def test_what_has_two_meanings_goes_to_a_person(verdict, key, text):
    assert verdict(key, text) == "unreadable"


@pytest.mark.parametrize(
    ("key", "text", "expected"),
    [
        ("[[1, 1], [0, 1]]", "[[1, 0], [1, 1]]", "incorrect"),
        ("diagonalization(T)", "P = [1 0; 1 1], D = (2, 3)", "incorrect"),
        ("log(25)", "log25", "correct"),
        ("log(2 sqrt(2))", "ln 2√2", "correct"),
        ("23/5", "0.6(5) + 0.8(2) = 4.6", "correct"),
        ("5", "σ^2 = 5", "correct"),
        ("7", "λ_1 + λ_2 = 7", "correct"),
        ("B/2", "B/2 = [2 0.5; 1 1.5]", "correct"),
        ("null_space(B)", "span{}", "correct"),
        ("null_space(B)", "span()", "correct"),
    ],
)
def test_what_has_one_meaning_is_marked(verdict, key, text, expected):
    assert verdict(key, text) == expected
