"""An author's file that is past a limit is refused, with the limit."""

import pytest

from grader import ProblemError
from grader.working import solve
from tests.helpers import marked, problem, problem_from_text

PART = "parts: {a: {answer: 1}}\n"
LONG = f"({'1, ' * 5_000}1)"
BOMB = "".join(f"a{k + 1}: &a{k + 1} [{f'*a{k}, ' * 9}]\n" for k in range(12))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lambda: PART + "text: " + "a" * 10**7, "larger than 10 MB"),
        (lambda: PART + f"tags: [{'a,' * 200_000}]", "more than 200,000 keys and values"),
        (lambda: PART + "tags: " + "[" * 21 + "]" * 21, "nested more than 20 deep"),
        (lambda: PART + "a0: &a0 [x]\n" + BOMB, "once its aliases are written out"),
        (lambda: PART + "tags: &a [*a]", "once its aliases are written out"),
        (lambda: PART + f"text: &a {'1' * 10**5}\ntags: [{'*a,' * 200}]", "once its aliases"),
        (lambda: "parts:\n" + "".join(f" a{k}: {{answer: 1}}\n" for k in range(501)), "500 keys"),
        (lambda: f"parts: {{a: {{answer: 1, points: {'9' * 10**5}x}}}}", "must be a number"),
        (lambda: f"parts: {{a: {{find: {{u: vector({'9' * 5000})}}, such_that: u = u}}}}", "no kind"),
    ],
)  # fmt: skip
def test_a_file_past_a_limit_is_refused(text, cause):
    with pytest.raises(ProblemError, match=cause):
        problem_from_text(text())


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("identity(10^6)", "from 1 to 100"),
        ("covariance([v, 2v])", "5,001 dimensions, and the limit is 500"),
        ("null_space([v])", "the limit is 500"),
        ("projector(v)", "the limit is 500"),
        ("det(t identity(13))", "at most 12 columns"),
        ("eigenvalues([[t^4000, 1, 2], [1, t, 3], [2, 3, 1]])", "no form that can be worked with"),
        ('table(".")', "is not a file"),
        ("svd([])", "not an empty list"),
        ("projector([])", "not an empty list"),
    ],
)
def test_an_expression_past_a_limit_is_refused(answer, cause):
    with pytest.raises(ProblemError, match=cause):
        problem({"t": "real()", "v": LONG}, x=answer)


def test_a_random_matrix_has_a_largest_size():
    with pytest.raises(ProblemError, match="from 1 to 100"):
        problem({"A": "random_matrix(5000, 5000, 1, 9)"}, x="1")


def test_a_long_vector_is_fine_where_no_basis_is_needed():
    assert marked(problem({"v": LONG}, x="norm(project(2v, v))^2"), "20004") == "correct"


def test_a_table_has_a_largest_size():
    text = 'given: {X: table("x.csv")}\nparts: {a: {answer: mean(X)}}'
    with pytest.raises(ProblemError, match="more than 1,000,000 cells"):
        problem_from_text(text, x="1,2\n" * 500_001)


def chain(first, step, length):
    return {"a0": first, **{f"a{k + 1}": step.format(f"a{k}") for k in range(length - 1)}}


def test_givens_may_build_on_each_other_up_to_a_limit():
    assert marked(problem(chain(1, "{} + 1", 40), x="a39"), "40") == "correct"
    with pytest.raises(ProblemError, match="a chain of more than 40 givens"):
        problem(chain(1, "{} + 1", 41), x="1")


def test_a_given_with_a_choice_of_sign_is_not_worked_out_at_each_mention():
    givens = chain("principal_direction([[2, 0], [0, 1]], 1)", "{0} + {0}", 40)
    doubled = problem(givens, x="a39")
    verdicts = [marked(doubled, f"({entry}, 0)") for entry in ("2^39", "-2^39", "2^38")]
    assert verdicts == ["correct", "correct", "incorrect"]
    assert "a_39 = a_38 + a_38" in str(solve(doubled)["x"])


def test_givens_cannot_square_a_number_without_end():
    with pytest.raises(ProblemError, match="more than 30,000 digits"):
        problem(chain(3, "{0} * {0}", 40), x="1")
