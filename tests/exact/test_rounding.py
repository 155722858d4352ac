import pytest

from tests.helpers import marked, problem

CASES = {
    "1/sqrt(2)": {
        "0.707": "correct", "0.708": "correct", "0.7062": "correct", "70.7%": "correct",
        "1/1.414": "correct", "0.706": "rounding", "0.709": "rounding", "0.71": "too-few-digits",
        "71%": "too-few-digits", "0.70": "incorrect", "0.7": "incorrect", "707/1000": "incorrect",
        "1": "incorrect", "1/√2 ≈ 0.7": "correct", "0.707 = 0.71": "too-few-digits",
        "1/√2 = 1": "false-working", "0.707 or 0.71": "hedged",
    },
    "3": {"3.0000000001": "correct", "3.00000001": "rounding", "3.02": "incorrect", "3 or 7": "hedged"},
    "1.25": {"1.25": "correct", "1.251": "rounding", "1.3": "too-few-digits", "1.25 ≈ 1.3": "correct"},
    "1026": {"1026": "correct", "1030": "incorrect", "1027": "incorrect", "1.03e3": "too-few-digits"},
    "0": {"-4e-16": "correct", "1e-8": "incorrect", "0.0": "correct"},
    "1/3": {"0.334": "correct", "0.333": "correct", "0.3344": "rounding", "0.33": "too-few-digits"},
    "73519.4": {"73500": "correct", "73600": "correct", "74000": "too-few-digits", "73620": "incorrect"},
    "12.34": {"12.3": "correct", "12": "too-few-digits", "12.44": "incorrect"},
    "sqrt(2 + sqrt(2)) sqrt(2 - sqrt(2)) sqrt(2)": {"2": "correct", "2.001": "rounding"},
    "(1500.17, 150.17, 1.83)": {
        "1500, 150, 1.8": "correct", "1510, 151, 1.9": "correct", "1500, 152, 1.8": "rounding",
    },
    "(1/3, 2/3)": {"(1/3, 0.667)": "correct", "(333/1000, 0.667)": "incorrect"},
    "sqrt(2) + i/3": {"1.41 + 0.333i": "correct", "1.41 - 0.333i": "incorrect"},
}  # fmt: skip


@pytest.mark.parametrize(
    ("key", "text", "expected"),
    [(k, *case) for k, cases in CASES.items() for case in cases.items()],
)
def test_the_default_rule(key, text, expected):
    assert marked(problem({}, x=key), text) == expected


@pytest.mark.parametrize(
    ("key", "option", "text", "expected"),
    [
        ("6/7", {"decimals": 2}, "0.86", "correct"),
        ("6/7", {"decimals": 2}, "0.85", "correct"),
        ("6/7", {"decimals": 2}, "0.852", "correct"),
        ("6/7", {"decimals": 2}, "0.87", "incorrect"),
        ("6/7", {"decimals": 2}, "86/100", "incorrect"),
        ("-7/8", {"decimals": 2}, "-0.88", "correct"),
        ("-7/8", {"decimals": 2}, "-0.87", "correct"),
        ("6/7", {"decimals": 4}, "0.857", "too-few-digits"),
        ("3/2", {"decimals": 2}, "1.51", "incorrect"),
        ("sqrt(50)", {"decimals": 0}, "7", "correct"),
        ("2", {"tolerance": 0.05}, "2.05", "correct"),
        ("2", {"tolerance": 0.05}, "41/20", "correct"),
        ("2", {"tolerance": 0.05}, "2.051", "incorrect"),
        ("sqrt(2)", {"exact": True}, "1.414", "not-exact"),
        ("sqrt(2)", {"exact": True}, "√2 ≈ 1.41", "correct"),
        ("1/8", {"exact": True}, "0.125", "correct"),
        ("up_to_scale((1, 2))", {"decimals": 2}, "(0.01, 0.01)", "incorrect"),
    ],
)
def test_the_authors_rule(key, option, text, expected):
    assert marked(problem({}, x={"answer": key, **option}), text) == expected


def test_a_slip_inside_the_bound_is_named_only_at_its_own_digits():
    data = [[k % 7, k % 11] for k in range(400)]
    task = problem({"X": data}, x="covariance(X)[1, 1]")
    true, slipped = (problem({"X": data}, x=f"covariance(X, ddof={d})[1, 1]") for d in (1, 0))
    value, slip = (float(each.parts["x"].key.example) for each in (true, slipped))
    assert marked(task, f"{value:.4f}") == "correct"
    assert marked(task, f"{slip:.4f}") == "wrong-divisor"
