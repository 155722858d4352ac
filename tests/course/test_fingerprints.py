"""Records on instructors' disks hold these very texts, so none may ever change."""

import pytest

from grader.course.fingerprints import fingerprint
from tests.helpers import problem

SYMBOLS = {"r": "between(0, 1)", "t": "real()", "q": "orthonormal(2)"}


def fingerprint_of(given):
    return fingerprint(problem({**SYMBOLS, "x": given}, a="1").scope.value_of("x"))


@pytest.mark.parametrize(
    ("given", "text"),
    [
        ("-0.50", "-1/2"),
        ("1 + sqrt(8) - i", "-1*sqrt(-1) + 1 + 2*sqrt(2)"),
        ("-pi", "-3.1415926535897932385"),
        ("1000 log(2)", "693.14718055994530942"),
        ("[1, 2]", "(1, 2)"),
        ("[[1, r], [r, 1]]", "[1, r; r, 1]"),
        ("positive()", "x in 0.."),
        ("r", "r in 0..1"),
        ("sqrt(1 - r) + t", "formula(r, t)#136458ded9c1"),
        ("spectral([3, 1], q)", "[3, 0; 0, 1] in q"),
        ("2 I", "(2) I"),
        ("identity(12)", "12x12 sha256:dbbfeb0bf07657d905543a97178f82a0"),
    ],
)
def test_a_given_is_always_spelled_the_same(given, text):
    assert fingerprint_of(given) == text


def test_a_formula_is_known_by_its_values():
    assert fingerprint_of("(1 - r)(1 + r)") == fingerprint_of("1 - r^2")
    assert len({*map(fingerprint_of, ["t + r", "abs(t) + r", "t + r + 1e-12", "log(t) + r"])}) == 4
