"""What students may type, through the public interface."""

import random
from copy import deepcopy

import pytest

import grader
from grader.notation.lexicon import Lexicon
from grader.notation.parser import parse
from grader.notation.tree import Name, Number, Product
from tests.helpers import marked, problem

SPELLINGS = {
    "2*sqrt(3)": [
        "2sqrt3", "2 √3", "√(12)", r"\sqrt{12}", r"2\sqrt3", r"\(2\,\sqrt{3}\)", "12^(1/2)", "12**0.5",
        "np.sqrt(12)", "math.sqrt(12)", r"\sqrt[2]{12}", r"\left(2\cdot\sqrt{3}\right)", "2×√3.",
        "2\u00a0√3", "x = 2√3", r"\boxed{2\sqrt{3}}", "SQRT(12)", "6/√3", "２√３", "3.4641",
        r"\lambda_{\max} = 2\sqrt3", "np.float64(3.4641016151377544)", "[1] 3.464102", "[3.464]",
        "ans =\n\n    3.4641", "3,4641", "3{,}4641", "`2*sqrt(3)`", r"\|w\| = 2\sqrt{3}",
        "x = 6/√3\n  = 2√3", "x = √12\nx = 2√3", "2√3 or √12", r"\operatorname{Var}(Z_1) = \sqrt{12}",
        "‖(2, 2, 2)‖ = √12", "λ1 = √12", r"\frac{6}{\sqrt3}", r"\text{length} = \sqrt{12}",
    ],
    "7/9": ["≈ 0.778", "= 7/9", "0.7777...", "0.7777…", "Answer: 7/9", "x̄ = 7/9", r"\bar{x} = 7/9", "w^* = 7/9",
            r"\lambda_{\text{max}} = 7/9", "λ_max = 7/9", "λ1/(λ1 + λ2) = 7/(λ1 + λ2) = 7/9", "p = 3 u^T w = 7/9",
            "p = 7/trace(S) = 7/9", r"\begin{align*} p &= 14/18 \\ &= 7/9 \end{align*}"],
    "3/2": ["1.5", "1,5", "150%", "150 %", "15e-1", r"\frac32", r"\frac 3 2", "3⁄2", "3÷2", "(4 -1)/2",
            "Rational(3, 2)", "(1, 1)[[4, 0], [0, 1]](1, -1)^T/2 = 3/2", "(1, 1)·(1, 1/2) = 1.5", "3*2^-1", "3·2⁻¹"],
    "1234567": ["1,234,567", "1234567.0", "1.234567E6"],
    "1234.5": ["1,234.5", "1.234,5", "1234,5"],
    "0.707": ["0,707", ".707"],
    "2 + 3i": ["2+3j", "(2+3j)", "2 + 3*I", r"2+3\mathrm{i}", "3i + 2", "2.0000 + 3.0000i"],
    "(1, -1)/sqrt(2)": [
        "(1 -1)/√2", "1/√2 (1, -1)", "1/√2 [1 -1]", "1/sqrt(2) -1/sqrt(2)", "(1/√2 -1/√2)", "1/√2<1, -1>",
        "0.707 -0.707", "0.707\n-0.707", "(0.707; -0.707)", "x = 0.707, y = -0.707", "{0.707, -0.707}",
        "w_2 = -0.707, w_1 = 0.707", "[[0.707], [-0.707]]", "[[ 0.707 -0.707]]", "np.array([1, -1])/np.sqrt(2)",
        r"\begin{bmatrix}1 & -1\end{bmatrix}^\top/\sqrt{2}", r"\langle 0.707, -0.707 \rangle", "1/√2\n(1, -1)",
        r"\frac{1}{\sqrt{2}}\left[\begin{array}{r}1\\-1\\\end{array}\right]", "(1,-1)^t/√2", "(1, -1)/‖(1, -1)‖", "(0.707, -0.707,)",
        r"\mathbf{v}_1 = \frac{\sqrt2}{2}(1, -1)^{\mathsf T}", "array([ 0.707, -0.707], dtype=float32)",
        "        x1         x2\n 0.7071068 -0.7071068", "           PC1\nx  0.7071068\ny -0.7071068",
        "   [,1]\n[1,]  0.707\n[2,] -0.707", "(1, -1)/√2 ≈ (0.71, -0.71)", "(cos(pi/4), -sin(pi/4))",
        "(1/√2, -1/√2).", "(√2/2)(1, -1)", "(1, -1)*√2/2", "(1, -1)√½", "0    0.707\n1   -0.707\ndtype: float64", r"\vec{v} = (0.707, -0.707)",
    ],
    "[[1, -2], [3, 4]]": [
        "1 -2\n3 4", "1, -2; 3, 4", "1, -2\n3, 4", "[1 -2\n 3 4]", "((1, -2), (3, 4))", "{{1, -2}, {3, 4}}",
        "(1 -2; 3 4)", "[[1 -2][3 4]]", "[1 3; -2 4]'", "np.array([[1, 3], [-2, 4]]).T", "matrix([[1, -2], [3, 4]])",
        "   a  b\na  1 -2\nb  3  4", "   a  b\n0  1 -2\n1  3  4", "I + [0 -2; 3 3]", "A =\n\n  1  -2\n  3   4",
        "Columns 1 through 1\n 1\n 3\nColumn 2\n -2\n 4", "1\t-2\n3\t4", "A = 1 -2; 3 4", "A =\n1, -2\n3, 4", "   0  1\n0  1 -2\n1  3  4",
        "A = 2×2\n 1 -2\n 3 4", "1/2 *\n2 -4\n6 8", "diag(1, 4) + [0 -2; 3 0]",
    ],
    "[[1, 1], [1, 1]]": ["(1, 1)(1, 1)^T", "(1, 1)^T (1, 1)", "[1; 1][1 1]"],
}  # fmt: skip


@pytest.mark.parametrize(("key", "text"), [(k, t) for k, texts in SPELLINGS.items() for t in texts])
def test_every_spelling_is_correct(key, text):
    assert marked(problem({}, x=key), text) == "correct"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("7 3 3", "correct"),
        ("λ₃ = 3, λ₁ = 7, λ₂ = 3", "correct"),
        ("λ1 = 7, λ2 = λ3 = 3", "correct"),
        ("λ1 = 7\nλ2 = 3\nλ3 = 3", "correct"),
        ("λ1, λ2, λ3 = 7, 3, 3", "correct"),
        ("λ = 7, 3, and 3", "correct"),
        ("λ = 7 or λ = 3 or λ = 3", "correct"),
        ("5 ± 2, 3", "correct"),
        ("5 +- 2, 3", "correct"),
        ("λ = 5 ± 2, 3 = 7, 3, 3", "correct"),
        ("λ1 = 7 λ2 = 3 λ3 = 3", "correct"),
        ("diag(7, 3, 3)", "unreadable"),
        ("7, 3 (2)", "unreadable"),
        ("5+2, 5-2, 3 = 7, 3, 3", "correct"),
        ("λ1 = 5+2 = 7, λ2 = 3, λ3 = 3", "correct"),
        ("λ1 = 5+1 = 7, λ2 = 3, λ3 = 3", "false-working"),
        ("3, 3, 7", "wrong-order"),
        ("7, 3", "incomplete"),
        ("7, 3, 3, 0", "wrong-shape"),
        ("trace = 13, λ = 7, 3", "unreadable"),
        ("7,0; 3,0; 3,0", "unreadable"),
        ("7 and 3 (twice)", "unreadable"),
    ],
)
def test_lists_of_values(text, expected):
    assert marked(problem({"S": "diag(3, 7, 3)"}, x="principal_variances(S)"), text) == expected


@pytest.mark.parametrize(
    ("key", "text", "shown"),
    [
        ("1234", "1,234", ["1.234", "1234"]),
        ("3/2", "1 1/2", ["1 + 1/2", "1 × 1/2"]),
        ("3/2", "1½", ["1 + 1/2"]),
        ("3/2", r"1\frac{1}{2}", ["1 + 1/2"]),
        ("x/2", "1/2x", ["(1/2)·x", "1/(2x)"]),
        ("sqrt(3)/2", "1/2√3", ["(1/2)·√3", "1/(2√3)"]),
        ("sqrt(12)", r"\sqrt12", ["√(12)"]),
        ("3/2", "(1,5)", ["(1, 5)", "1.5"]),
        ("(1, 1)", "(±1, ±1)", ["go together"]),
        ("(0.707, 0.707)", "(0,707; 0,707)", ["0.707"]),
    ],
)
def test_two_readings_are_both_shown(key, text, shown):
    result = grader.compare(key, text)
    assert result.verdict == "unreadable"
    assert all(reading in result.feedback for reading in shown), result.feedback


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("7 +", "at the end"),
        ("(7", "never closed (at character 1"),
        ("7 # 3", "character 3"),
        ("3 + λ", "character 5"),
        ("I think 7", "character 9"),
        ("S", "restates the question"),
        ("eigenvalue(S, 1)", "restates the question"),
        ("7/0", "divides by zero"),
        ("x > 6", "does not give a value"),
        ("7 000", "operator or a comma"),
        ("det = 21, λ = 7", "not clear which"),
        ("__import__('os')", "not expected"),
        ("(1, 0) diag(7, 3) (1, 0)^T", "to be worked out"),
        ("|(7, 0)|", "to be worked out"),
        ("٧", "not expected"),
    ],
)
def test_unreadable_text_says_where_and_why(text, said):
    part = problem({"S": "diag(7, 3)"}, x="eigenvalue(S, 1)").grade({"x": text}).parts["x"]
    assert part.verdict == "unreadable"
    assert said in part.feedback


@pytest.mark.parametrize(
    "text",
    [
        "((((9^64)^64)^64)^64)^64", "9^9^9^9", "1e999999999", "(" * 5000 + "1" + ")" * 5000,
        "-" * 5000 + "1", "1" * 5000, "1+" * 40000 + "1", "(1+√2)^999999", "[[2,1],[1,1]]^9999999",
        "diag(" + "1," * 500 + "1)", "*".join(["9^30000"] * 200), "√" * 5000 + "2", "1" + "'" * 5000,
        r"\sqrt" * 5000 + "2", " or ".join("1" * 500), "+".join(["sin(1)"] * 2000), r"\frac" * 5000,
        "sin^2 " * 3000 + "1",
    ],
    ids=lambda text: text[:24],
)  # fmt: skip
def test_past_a_limit_is_unreadable(text):
    assert grader.compare("2", text).verdict == "unreadable"


def test_a_long_sum_is_within_the_limits():
    assert grader.compare("499500", "+".join(map(str, range(1, 1000)))).verdict == "correct"


PIECES = (
    r"1 2 0 0.5 1e3 x q_1 i e pi sqrt sin log diag ( ) ( ) [ ] { } < > , , ; + - * / ^ = ≈ ± ' % | "
    r"\frac \sqrt \\ & \begin{pmatrix} \end{pmatrix} or and I T ² ₁ ½ _ . span c P D U V S u w"
).split()


@pytest.mark.parametrize("seed", range(8))
def test_no_text_makes_the_grader_fail(seed):
    rng = random.Random(seed)
    task = problem(
        {"x": "real()", "A": "[[2, 1], [1, 2]]", "B": "diag(2, 2, 1)", "q": "orthonormal(2)"},
        number="2", vector="principal_direction(A, 1)", tie="principal_direction(B, 1)", matrix="A",
        values="eigenvalues(A)", basis="span((1, 2))", factors="diagonalization(A)", whole="svd(A)",
        abstract="q_1", follows="variance_along(A, vector) + number",
        example={"find": {"u": "vector(2)"}, "such_that": "norm(u) = 1"},
    )  # fmt: skip
    for _ in range(400):
        text = "".join(
            rng.choice(PIECES) + rng.choice(["", "", " ", "\n"]) for _ in range(rng.randint(1, 7))
        )
        for part in task.grade(dict.fromkeys(task.parts, text)).parts.values():
            assert "grader failed" not in part.feedback and "No explanation" not in part.feedback, (
                text
            )


@pytest.mark.parametrize(
    "text",
    [
        "λ1 = 3\nλ2 = 7", "λ1 = 7\nλ2 = 3", "λ = 3 OR λ = 7", "λ = 3 / λ = 7", r"λ = 3 \quad λ = 7", "λ = 3 maybe λ = 7",
        "λ = 7\ntrace = 10", "max = 7 at w = (1, 0)", "λ = 7 since det(S - 7I) = 0", "λ = 7\nv = (2,1)/√5", "2λ = 7", "-λ = 7",
        "7 (70%)", "λ = 5 + 2 so x = 3",
    ],
)  # fmt: skip
def test_no_value_is_swallowed_by_a_label(text):
    assert marked(problem({"S": "diag(7, 3)"}, x="eigenvalue(S, 1)"), text) == "unreadable"


@pytest.mark.parametrize(
    ("answer", "text", "expected"),
    [
        ("charpoly(S, lambda)", "λ² − 5λ + 5 = 0", "correct"),
        ("charpoly(S, lambda)", "λ² + 1 = λ^2 - 5λ + 5", "incorrect"),
        ("charpoly(S, lambda)", "λ² = 5λ - 5", "correct"),
        ("null_space([[1, 2, 3]])", "λ(-2, 1, 0) + λ^2(-3, 0, 1)", "review"),
        ("principal_direction(S, 1)", "##     PC1\n## x 0.526\n## y 0.851", "correct"),
        ("eigenvalues(S)", "(5 ± √5)/2 ≈ 3.6, 1.4", "correct"),
        ("eigenvalues(S)", "λ = (5 ± √5)/2 = 3.618 or 1.382", "correct"),
        ("eigenvalues(S)", "λ1 = (5 + √5)/2 ≈ 3.6, λ2 = 1.382", "correct"),
        ("principal_directions(S, 2)", "v1 = ±(0.526, 0.851), v2 = ±(0.851, -0.526)", "correct"),
        ("principal_directions(S, 2)", "v1 = (0.526, 0.851) v2 = (0.851, -0.526)", "correct"),
        ("principal_direction(S, 1)", "0.526i + 0.851j", "unreadable"),
        ("covariance([1, 2, 3, 6])", "14/3", "correct"),
        ("principal_direction(spectral([2, 2], q), 1)", "0.71q1 + 0.71q2", "too-few-digits"),
        ("dot(q_1, q_2)", "q1^T q2", "unreadable"),
        ("dot(q_1, q_2)", "q1^T Σ q2 = 4 q1·q2 = 4 u·w = 0", "correct"),
        ("principal_direction(spectral([2, 2], q), 1)", "cos(1) q1 + sin(1) q2", "correct"),
        ("principal_direction(S, 1)", "(0.526, 0.851) = -(0.526, 0.851)", "false-working"),
        ("eigenvalues(diag(6, 3, 3))", "λ_1 = 6, λ_{2,3} = 3", "correct"),
        ("eigenvalues(diag(6, 4, 2))", "λ_1 = 6, λ_{2,3} = 3 ± 1", "correct"),
        ("eigenvalues(diag(7, 2))", "- 7\n- 2", "unreadable"),
        ("7/9", "7/9, 77.8%", "unreadable"),
        ("7/9", "7/9, 1/2", "wrong-shape"),
        ("det(S) > 0", "[1] TRUE", "correct"),
        ("det(S) > 0", "np.True_", "correct"),
    ],
)
def test_how_students_finish_their_working(answer, text, expected):
    given = {"S": "[[2, 1], [1, 3]]", "λ": "real()", "q": "orthonormal(2)"}
    assert marked(problem(given, x=answer), text) == expected


def test_a_value_named_sqrt_hides_the_function():
    lexicon = Lexicon({"sqrt"}, {"sqrt": "sqrt"})
    assert parse("sqrt(2)", lexicon) == Product([("", Name("sqrt")), ("", Number("2"))])


@pytest.mark.parametrize("text", ["3/4", r"\frac{3}{4}", "(3)/(4)", "3 / (4)"])
def test_a_product_is_its_factors_however_it_was_built(text):
    tree = parse(text, Lexicon((), {}))
    assert Product([("", Number("3")), ("/", Number("4"))]) == tree == deepcopy(tree)
