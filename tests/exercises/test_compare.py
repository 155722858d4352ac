import random

import pytest

import grader
from benchmarks.pairs import fresh_pairs

EQUAL = [
    ("1 + sqrt(2)", "sqrt(3 + 2sqrt(2))"),
    ("1 + sqrt(2)", "(7 + 5sqrt(2))^(1/3)"),
    ("1", "cbrt(2 + sqrt(5)) + cbrt(2 - sqrt(5))"),
    ("cbrt(cbrt(2) - 1)", "cbrt(1/9) - cbrt(2/9) + cbrt(4/9)"),
    ("sqrt(5 + 2sqrt(6))", "sqrt(2) + sqrt(3)"),
    ("sqrt(2 + sqrt(2)) sqrt(2 - sqrt(2))", "sqrt(2)"),
    ("1/(1 + sqrt(2) + sqrt(3))", "(2 + sqrt(2) - sqrt(6))/4"),
    ("sqrt(10^40 * 7)", "10^20 sqrt(7)"),
    ("sqrt(1000003^2 * 1000033 * 1000037)", "1000003 sqrt(1000033) sqrt(1000037)"),
    (
        "+".join(f"sqrt({k})" for k in range(2, 90)),
        "+".join(f"sqrt({k})" for k in range(89, 1, -1)),
    ),
    ("-2", "(-8)^(1/3)"),
    ("2^(1/4) * 2^(1/4)", "sqrt(2)"),
    ("2i", "sqrt(-4)"),
    ("-6", "sqrt(-4) sqrt(-9)"),
    ("(1 + i)/sqrt(2)", "sqrt(i)"),
    ("5", "|3 + 4i|"),
    ("-1", "e^(i pi)"),
    ("1/sqrt(2)", "cos(pi/4)"),
    ("1/2", "sin(30°)"),
    ("(1 + sqrt(5))/4", "cos(pi/5)"),
    ("sqrt(2 + sqrt(2))/2", "cos(pi/8)"),
    ("1/2", "cos(pi/7) - cos(2pi/7) + cos(3pi/7)"),
    ("pi/4", "arctan(1)"),
    ("pi/6", "sin^-1(1/2)"),
    ("3", "log(8)/log(2)"),
    ("2", "log10(100)"),
    ("log(6)", "ln 2 + ln 3"),
    ("log(2)/2", "log(sqrt(2))"),
    ("2", "e^(ln 2)"),
    ("e^2", "exp(1)^2"),
    ("sqrt(e)", "e^(1/2)"),
    ("1", "sin(1)^2 + cos(1)^2"),
    ("(pi + 1)^2", "pi^2 + 2pi + 1"),
    ("x + 1", "(x^2 - 1)/(x - 1)"),
    ("(x - a)^6000", "(a - x)^6000"),
    ("(x + sqrt(2))(x - sqrt(2))", "x^2 - 2"),
    ("(x + i)(x - i)", "x^2 + 1"),
    ("b^2 - 4ac", "b*b - 4*c*a"),
    ("2xy", "2yx"),
    ("abs(x)", "sqrt(x^2)"),
    ("|2x - 2|", "2|1 - x|"),
    ("sqrt(4x)", "2sqrt(x)"),
    ("1/sqrt(x)", "sqrt(1/x)"),
    ("x^(3/2)", "x sqrt(x)"),
    ("x^(5/6)", "x^(1/2) x^(1/3)"),
    ("1/(sqrt(x) + 1)", "(sqrt(x) - 1)/(x - 1)"),
    ("sqrt(x^2 + 1)^2", "x^2 + 1"),
    ("1", "sin^2 x + cos^2 x"),
    ("sin(2x)", "2 sin x cos x"),
    ("cos(3x)", "4cos(x)^3 - 3cos(x)"),
    ("sin(x + y)", "sin(x)cos(y) + cos(x)sin(y)"),
    ("cos(x)", "sin(x + pi/2)"),
    ("sec(x)^2", "1 + tan(x)^2"),
    ("tan(x/2)", "sin(x)/(1 + cos(x))"),
    ("cosh(x)^2 - sinh(x)^2", "1"),
    ("e^(i x)", "cos(x) + i sin(x)"),
    ("e^(x + y)", "e^x e^y"),
    ("2^(x + 1)", "2*2^x"),
    ("4^x", "2^(2x)"),
    ("x", "log(e^x)"),
    ("x", "sin(asin(x))"),
    ("2/sqrt(5)", "cos(atan(1/2))"),
    ("log(x^2)", "2log(|x|)"),
    ("log(2x)", "log(2) + log(x)"),
    ("x^2", "f(x) = x*x"),
    ("(x + y + z + w)^400", "(w + z + y + x)^400"),
    ("(x - a)^59999", "-(a - x)^59999"),
    ("(x - a)^60000", "(x^2 - 2a x + a^2)^30000"),
    ("1", "sin(pi/59)^2 + cos(pi/59)^2"),
    ("{x, -x}", "{|x|, -|x|}"),
    ("{1, 2}", "{2, 1, 1}"),
    ("{x, 1/2}", "{0.5, x}"),
    ("{(1, 2), (3, 4)}", "{(3, 4), (1, 2)}"),
    ("{}", "∅"),
    ("1 ± sqrt(2)", "1 - sqrt(2), 1 + sqrt(2)"),
    ("[[1, 2], [3, 4]]^-1", "[-2 1; 3/2 -1/2]"),
    ("[[1, 0], [0, 1]]", "I"),
]
UNEQUAL = [
    ("sqrt(2)", "886731088897/627013566048"),
    ("sqrt(2)", "sqrt(2) + 10^-300"),
    ("sqrt(2 + sqrt(2))", "sqrt(2 + sqrt(2) + 10^-200)"),
    ("cbrt(2)", "cbrt(2 + 1/10^100)"),
    ("sqrt(10^60 + 1)", "10^30"),
    ("e^(pi sqrt(163))", "640320^3 + 744 + 10^-20"),
    ("pi", "355/113"),
    ("1", "cos(1/10^60)"),
    ("x", "sqrt(x^2)"),
    ("x + 20", "|x + 20|"),
    ("x", "asin(sin(x))"),
    ("x", "x + 10^-80"),
    ("x^2", "y^2"),
    ("sin(x)", "sin(x) + x/10^30"),
    ("(x - a)^6000", "(x - a)^5999"),
    ("(x - a)^6000", "(x - a)^6000 + 1"),
    ("(x - a)^60000", "(x + a)^60000"),
    ("(x + y + z + w)^400", "(x + y + z - w)^400"),
    ("sin(x)^2", "1 + cos(x)^2"),
    ("log(x + y)", "log(x) + log(y)"),
    ("exp(exp(exp(x)))", "exp(exp(x))"),
    ("{1, 2}", "{1, 2, 3}"),
    ("{1, 2, 3}", "{1, 2}"),
    ("{1, 2}", "{}"),
    ("sqrt(exp(i x)^4)", "exp(2i x)"),
    ("sqrt(log(-2)^4 x^2)", "log(-2)^2 |x|"),
    ("|x - 200|", "200 - x"),
    ("(1, 2)", "(2, 1)"),
    ("2 + 3i", "2 - 3i"),
]


@pytest.mark.parametrize(("key", "answer"), EQUAL)
def test_equal_values_are_correct(key, answer):
    assert grader.compare(key, answer, exact=True).verdict == "correct"


@pytest.mark.parametrize(("key", "answer"), UNEQUAL)
def test_unequal_values_are_incorrect(key, answer):
    assert grader.compare(key, answer, exact=True).verdict == "incorrect"


@pytest.mark.parametrize(
    ("key", "answer"),
    [
        ("x = 2", "x = 2"),
        ("x < 2", "2 > x"),
        ("pi/4", "4atan(1/5) - atan(1/239)"),
        ("sqrt(xy)", "sqrt(x) sqrt(y)"),
        ("x + 10^9", "|x + 10^9|"),
        ("{{1, 2}, {3, 4}}", "{{2, 1}, {3, 4}}"),
    ],
)
def test_what_is_not_proved_goes_to_review(key, answer):
    result = grader.compare(key, answer, exact=True)
    assert (result.verdict, result.score) == ("review", 0)
    assert result.feedback.startswith("Not decided: ")


@pytest.mark.parametrize("key", ["1 +", "(1", "1/0", "", "hello there", "1/2x"])
def test_a_bad_key_is_the_authors_fault(key):
    with pytest.raises(grader.ProblemError, match="the key"):
        grader.compare(key, "1")


def test_options():
    assert grader.compare("sqrt(5)", "2.2", decimals=1).verdict == "correct"
    assert grader.compare("sqrt(5)", "9/4", tolerance=0.05).verdict == "correct"
    assert grader.compare("t/3", "0.333t").verdict == "correct"
    assert grader.compare("3^20", "3486784400").verdict == "incorrect"
    assert grader.compare("t/3", "0.333t + 0.0005t^9").verdict == "incorrect"
    assert grader.compare("t/3", "0.333t", exact=True).mistakes == ["not-exact"]
    assert grader.compare("sin(t)/3", "0.333sin(t)").verdict == "review"


def test_generated_pairs_in_both_notations():
    for pair in fresh_pairs(600, seed=1):
        for key in (pair.key.plain, pair.key.latex):
            for answer in (pair.answer.plain, pair.answer.latex):
                verdict = grader.compare(key, answer, exact=True).verdict
                assert verdict == ("correct" if pair.right else "incorrect"), pair


def radical_expression(rng, depth):
    if not depth:
        return str(rng.randint(1, 9))
    left, right = radical_expression(rng, depth - 1), radical_expression(rng, rng.randrange(depth))
    return rng.choice(["({}+{})", "({}*{})", "({}/{})", "sqrt({}+{})", "cbrt({}+{})"]).format(
        left, right
    )


@pytest.mark.parametrize("seed", range(60))
def test_identities_in_radicals_are_proved_and_any_change_is_refuted(seed):
    rng = random.Random(seed)
    a, b = radical_expression(rng, 2), radical_expression(rng, 2)
    key, answer = f"sqrt({a}^2 + 2*{a}*{b} + {b}^2)", f"{b} + {a}"
    assert grader.compare(key, answer, exact=True).verdict == "correct"
    changed = f"{answer} + 1/10^{rng.randint(1, 250)}"
    assert grader.compare(key, changed, exact=True).verdict == "incorrect"


@pytest.mark.parametrize(
    "typed",
    [
        "√10[3, 0; 0, 1]",
        "sqrt(10)[3 0; 0 1]",
        "sqrt(10)[[3, 0], [0, 1]]",
        "10/√10[3 0; 0 1]",
        "√10[3, 0\n0, 1]",
    ],
)
def test_a_matrix_straight_after_a_root_is_a_factor_and_no_index(typed):
    assert grader.compare("sqrt(10)[3, 0; 0, 1]", typed).verdict == "correct"


LARGE = 2**41 + 27  # too large to be made squarefree


@pytest.mark.parametrize(
    ("key", "answer", "verdict"),
    [
        (f"sqrt({9 * LARGE}) + 1", f"3 sqrt({LARGE}) + 1", "correct"),
        (f"sqrt({9 * LARGE}) + 1", f"2 sqrt({LARGE}) + 1", "incorrect"),
        ("sqrt(2) + sqrt(3)", "sqrt(2) + 2 sqrt(3)", "incorrect"),
        ("1/2 + sqrt(2)/3", "sqrt(17/36 + sqrt(2)/3)", "correct"),
        ("1/2 - sqrt(2)/3", "sqrt(17/36 - sqrt(2)/3)", "correct"),
        ("sqrt(2) - 1", "sqrt(3 - 2 sqrt(2))", "correct"),
        ("1 - sqrt(2)", "sqrt(3 - 2 sqrt(2))", "incorrect"),
        ("0", "3*sqrt(0) + 0*sqrt(2) + 0/4", "correct"),
        ("2i/3", "sqrt(-4/9)", "correct"),
        ("3/16", "3/4^2", "correct"),
        ("6", r"2\sqrt{3}^2", "correct"),
        ("9/16", r"\frac{3}{4}^2", "correct"),
        ("1/2", r"\sqrt\frac{1}{4}", "correct"),
        ("3/2", r"\frac\frac{3}{4}\frac{1}{2}", "correct"),
        ("5/2", r"2\frac{1}{2}", "unreadable"),
        ("1", "3/0", "unreadable"),
        ("2*sqrt(5)/5", "2√5/5", "correct"),
        ("sqrt(5/2)", "√2.5", "correct"),
        ("sqrt(123)", "√123", "correct"),
        ("sqrt(2)/10", "√2%", "correct"),
        ("sin(2 sqrt(2))", "sin 2√2", "correct"),
    ],
)
def test_whole_numbers_and_their_roots_keep_their_meaning_in_any_company(key, answer, verdict):
    assert grader.compare(key, answer).verdict == verdict


def test_an_ambiguous_divisor_is_named_though_its_number_stands_twice():
    feedback = grader.compare("1", "2*(1)/(3)(2)").feedback
    assert "(2·1/3)·2 or 2·1/(3·2)" in feedback


@pytest.mark.parametrize(
    ("key", "typed"), [("10", "１０"), ("19/2", "９．５"), ("(12, -1)", "（１２，－１）")]
)
def test_full_width_digits_make_one_number(key, typed):
    assert grader.compare(key, typed, exact=True).verdict == "correct"


@pytest.mark.parametrize(
    ("key", "answer", "verdict"),
    [
        ("(2/5, sqrt(5)/5)", r"\frac{2 \sqrt{5}}{5}", "incorrect"),
        ("(2/5, x/5)", r"\frac{2 x}{5}", "incorrect"),
        ("(sqrt(3), sqrt(x))", r"\sqrt{3 x}", "incorrect"),
        ("(2x/5, 1)", r"\frac{2 x}{5} \quad 1", "correct"),
        ("(exp(2t), 1)", r"e^{2 t} \quad 1", "correct"),
        ("(1/5, 2/5)", r"\frac{(1 2)}{5}", "correct"),
        ("{1, 2}", r"\{1 2\}", "correct"),
    ],
)
def test_a_space_in_a_latex_argument_never_separates_entries(key, answer, verdict):
    assert grader.compare(key, answer).verdict == verdict


@pytest.mark.parametrize(
    ("key", "answer", "verdict"),
    [
        ("±(1, 0)", "±(1, 0)", "correct"),
        ("±(1, 0)", "(1, 0) or (-1, 0)", "correct"),
        ("±(1, 0)", "±(2, 0)/2 = ±(1, 0)", "correct"),
        ("±(1, 1)/√2", "±(0.707, 0.707)", "correct"),
        ("{(1, 0), (-1, 0)}", "(±1, 0)", "correct"),
        ("±(1, 0)", "(1, 0)", "incorrect"),
        ("{(1, 0), (0, 1)}", "{(1, 0)} or {(0, 1)}", "incorrect"),
        ("{(1, 0), (0, 1)}", "(1, 0), (0, 1) or (1, 0)", "incorrect"),
        ("{(1, 0), (0, 1)}", "0 or 0", "incorrect"),
        ("±(1, 0)", "±(0, 1)", "incorrect"),
        ("{(1, 0), (0, 1)}", "(1, 0), ±(0, 1)", "incorrect"),
        ("{(1, 0), (2, 0), (3, 0)}", "{(1, 0), (2, 0)} or {(2, 0), (3, 0)}", "incorrect"),
    ],
)
def test_in_a_set_of_vectors_a_choice_of_sign_names_two_elements(key, answer, verdict):
    assert grader.compare(key, answer).verdict == verdict


@pytest.mark.parametrize(
    ("key", "answer", "verdict"),
    [
        ("[1, 2; 3, 4]", "[[(1, 2)], [(3, 4)]]", "correct"),
        ("[1, 2; 3, 4]", "[[1, 2], [3]]", "unreadable"),
        ("[1, 2; 3, 4]", "[[1], [2, 3, 4]]", "unreadable"),
        ("[1, 2; 3, 4]", "[[1, (2, 3)], [3, 4]]", "unreadable"),
        ("(sqrt(2) sin(2), 1)", "(sin 2 sqrt(2), 1)", "correct"),
        ("sqrt(2)", "sqrt(2)_1", "unreadable"),
        ("(1, 2)", "(2, 4)/2 x", "unreadable"),
        ("xpi", "x*π", "correct"),
        ("pix", "x*π", "correct"),
        ("2lnx", "2 ln(x)", "correct"),
    ],
)
def test_tables_and_roots_in_odd_company(key, answer, verdict):
    assert grader.compare(key, answer).verdict == verdict


@pytest.mark.parametrize("answer", ["(1, 2)", "(1, 2), (2, 1), (3, 3)", "0"])
def test_too_few_or_too_many_vectors_for_a_fixed_list_are_incorrect(answer):
    result = grader.compare("(1, 2), (2, 1)", answer)
    assert result.verdict == "incorrect"
    assert result.feedback == "That is not the right number of vectors."


def test_a_spaced_row_straight_after_a_number_is_not_taken_for_an_index():
    with pytest.raises(grader.ProblemError, match=r"put \* before the bracket"):
        grader.compare("sqrt(2)[1 -1]", "0")
    assert grader.compare("x[x - 1]", "x^2 - x").verdict == "correct"
    assert grader.compare("sqrt(2)*[1 -1]", "sqrt(2)[1 -1]").verdict == "correct"
