"""Random givens. Students hold sheets with these draws, so no pinned value may ever change."""

from hashlib import sha256

import pytest

from grader import ProblemError, load_assignment
from grader.exact.arrays import entries_of, floats_of
from tests.helpers import marked, problem, problem_from_text

PINNED = {
    "random_integer(-9, 9)": "44270157784d1977",
    "random_choice([2, 0.50, sqrt(3)])": "ee988fe515e81e10",
    "random_vector(3, -4, 4)": "7b89c119022fd66d",
    "random_matrix(2, 3, -4, 4)": "9afea967dcfef4bb",
    "random_invertible(2)": "e6dae5af73ef6f08",
    "random_invertible(4)": "55296c8a0ed8a913",
    "random_frame(3)": "2659a1c99c27e25a",
    "random_frame(5)": "56fc9d1494876133",
    "random_covariance(2)": "dac4e1227cab581a",
    "random_covariance(3)": "14e822de1369c42d",
    "random_covariance(3, tie=[2, 3])": "8b4fe75a196365e1",
    "random_covariance(2, tie=[1, 2])": "59d520121f1c805c",
    "random_covariance(4)": "37f515053bc3d7c2",
    "random_covariance(6)": "9b37b9c334c9c6fd",
    "random_data(4, 1)": "049585f156a44733",
    "random_data(2, 2)": "cedaeb659ad3c162",
    "random_data(5, 2)": "73b1e7d7ad6f3ebc",
    "random_data(5, 3)": "5d38831628d13844",
    "random_data(8, 4)": "3120d4c38b3a0bd0",
}
SINGULAR_AT_TIMES = """
given:
  A: random_matrix(2, 2, -1, 1)
  k: random_integer(-9, 9)
require: [det(A) != 0, k^2 > 4]
text: Invert {{ A }}.
parts:
  x: {answer: inverse(A)}
"""


def entries(task, name="A"):
    values = entries_of(task.scope.value_of(name))
    return [int(x) if getattr(x, "q", 0) == 1 else round(abs(floats_of(x)[0]), 6) for x in values]


def draws(task, name="A"):
    return [entries(task.variant(seed), name) for seed in range(30)]


def assignment(folder, lines):
    (folder / "inverse.yaml").write_text(SINGULAR_AT_TIMES.replace("-1, 1", "-9, 9"))
    (folder / "homework.yaml").write_text(f"problems: [inverse.yaml]\n{lines}")
    return load_assignment(folder / "homework.yaml")


@pytest.mark.parametrize(("call", "digest"), PINNED.items())
def test_what_each_function_draws_is_pinned(call, digest):
    assert sha256(str(draws(problem({"A": call}, x="1"))).encode()).hexdigest()[:16] == digest


def test_what_is_drawn_after_rejections_is_pinned():
    assert draws(problem_from_text(SINGULAR_AT_TIMES))[:4] == [
        [1, -1, 1, 0],
        [-1, 1, -1, -1],
        [-1, 1, -1, 0],
        [0, -1, 1, 0],
    ]


def test_what_an_assignment_draws_is_pinned(tmp_path):
    seeded = assignment(tmp_path, "seed: k3v9")
    drawn = [seeded.for_student(each).problems[0] for each in ("s1", " S1", "zoë")]
    drawn += [*assignment(tmp_path, "").problems, *assignment(tmp_path, "variant: 7").problems]
    assert [*map(entries, drawn)] == [
        [3, -7, 4, 3],
        [3, -7, 4, 3],
        [3, 4, 3, -7],
        [-5, 1, 0, 8],
        [0, 2, -2, -2],
    ]


def test_no_seed_of_a_problem_draws_as_an_assignment_does(tmp_path):
    seeded = assignment(tmp_path, "seed: k3v9")
    own = seeded.for_student("s1").problems[0]
    guesses = ("k3v9", "s1", "assignment", str(own.seed), " ".join(own.seed))
    assert entries(own) not in [entries(own.variant(seed)) for seed in guesses]


def test_a_seeded_assignment_is_graded_only_for_somebody(tmp_path):
    seeded = assignment(tmp_path, "seed: k3v9")
    a, b, c, d = entries(seeded.for_student("s1").problems[0])
    answers = {"inverse.x": f"[[{d}, {-b}], [{-c}, {a}]]/({a * d - b * c})"}
    assert [seeded.grade(answers, student=each).score for each in ("s1", "s2")] == [1, 0]
    with pytest.raises(ValueError, match="whose answers"):
        seeded.grade(answers)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Invert", "Transpose"),
        ("inverse(A)", "A^T"),
        ("given:", "given:\n  j: random_integer(1, 9)"),
        ("2, 2, -1, 1", "2,2,-1,1"),
    ],
)
def test_other_edits_leave_a_draw_alone(old, new):
    edited = problem_from_text(SINGULAR_AT_TIMES.replace(old, new))
    assert draws(edited) == draws(problem_from_text(SINGULAR_AT_TIMES))


def test_every_draw_meets_the_conditions():
    task = problem_from_text(SINGULAR_AT_TIMES)
    assert all(a * d != b * c for a, b, c, d in draws(task))
    assert all(abs(k) > 2 for (k,) in draws(task, "k"))


def test_a_draw_that_leaves_a_given_without_a_value_is_drawn_again():
    assert {k for (k,) in draws(problem({"A": "random_integer(-1, 1)", "B": "1/A"}, x="B"))} == {
        -1,
        1,
    }


def test_a_slip_works_on_the_same_draw():
    task = problem({"X": "random_data(5, 2)", "S": "covariance(X)"}, x="trace(S)").variant(3)
    total = task.scope.value_of("S").trace
    assert [marked(task, text) for text in (f"{total}", f"{total} * 4/5")] == [
        "correct",
        "wrong-divisor",
    ]


def test_variants_share_only_what_no_draw_touches():
    task = problem(
        {"S": "covariance([[1, 2], [0, 4]])", "k": "random_integer(1, 99)", "T": "k S"},
        x="det(T + I)",
    )
    for variant in map(task.variant, range(5)):
        assert variant.scope.value_of("S") is task.scope.value_of("S")
        assert marked(variant, f"1 + 2.5 * {variant.scope.value_of('k')}") == "correct"


@pytest.mark.parametrize(
    ("given", "text", "printed"),
    [
        (
            "random_integer(-2, -2)",
            "$x + {{ a }} = {{ a }}^2 = {{ a }}$",
            "$x + {(- 2)} = {(- 2)}^2 = {- 2}$",
        ),
        ("2 random_integer(3, 3)", "{{ a }}", "$6$"),
        ("random_choice([0.50])", "{{ a }}", "$0.50$"),
    ],
)
def test_a_draw_is_printed_as_a_person_would_write_it(given, text, printed):
    assert (
        problem_from_text(f"given:\n  a: {given}\ntext: '{text}'\nparts: {{x: {{answer: a}}}}").text
        == printed
    )


def test_a_sign_that_only_the_solution_prints_is_still_the_students_to_choose():
    givens = {"v": "principal_direction([[5, 2], [2, 5]], 1)"}
    task = problem(givens, x={"answer": "2v", "solution": "Double {{ v }}."})
    assert {marked(task, text) for text in ("(√2, √2)", "-(√2, √2)")} == {"correct"}


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        (
            "k^2 > 4",
            "k > 9",
            5,
            "none of 1,000 draws will do, most often because ‘k > 9’ does not hold",
        ),
        ("k^2 > 4", "1 > 2", 5, "‘1 > 2’ does not hold"),
        ("k^2 > 4", "k", 5, "k is no condition"),
        ("-9, 9", "9, -9", 4, "the lower end goes first"),
        ("random_integer(-9, 9)", "random_covariance(3, tie=[1, 3])", 4, "places in a row"),
        ("random_integer(-9, 9)", "random_data(2, 3)", 4, "observations must be from 3 to 20"),
        ("random_integer(-9, 9)", "random_choice(3)", 4, "takes a list in brackets"),
        ("inverse(A)", "random_frame(2)", 8, "defines a given"),
    ],
)
def test_a_fault_has_its_line_and_cause(old, new, line, cause):
    with pytest.raises(ProblemError) as raised:
        problem_from_text(SINGULAR_AT_TIMES.replace(old, new))
    assert raised.value.line == line and cause in raised.value.cause


def test_shapes_that_never_fit_are_not_blamed_on_chance():
    with pytest.raises(ProblemError) as raised:
        problem({"A": "random_matrix(2, 3, 1, 5)", "B": "A A"}, x="B")
    assert raised.value.cause.startswith("a 2×3 matrix cannot multiply")


def test_a_test_has_one_seed():
    with pytest.raises(ProblemError, match="‘seed’ must be one number or word"):
        problem_from_text("parts: {x: {answer: 1}}\ntests: [{seed: [1, 2], expect: {x: blank}}]")


def test_a_draw_with_no_key_names_its_seed():
    task = problem({"A": "random_integer(0, 3)"}, x="1/A")
    with pytest.raises(ProblemError, match=r"with seed \d+, this divides by zero.*‘require’"):
        draws(task)
