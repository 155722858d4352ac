"""Division, powers, roots and the elementary functions of one scalar."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial

from flint import arb, fmpq, fmpq_poly, fmpz, fmpz_poly

from grader.exact.balls import MAX_BITS, as_complex, is_real
from grader.exact.decide import equal, is_zero, sign
from grader.exact.errors import Undecided, Undefined
from grader.exact.leaves import PI, AtRoot, Root
from grader.exact.ranges import sign_everywhere, symbolic_sqrt
from grader.exact.surds import IMAGINARY_UNIT, ONE, ZERO, Surd, denested, square_root
from grader.exact.terms import Scalar, Term, in_order, is_symbolic
from grader.notation.errors import TooLarge

MAX_EXPONENT = 1_000_000
_MAX_ROOT_DEGREE = 10_000
_HIGHEST_DEGREE = 8  # of the sines and cosines of fractions of π that are taken as algebraic
HALF = fmpq(1, 2)
E = Term("function", (ONE,), "exp")


def height_bits(scalar: Scalar) -> int:
    """The size of the largest integer that the scalar stores."""
    if isinstance(scalar, Surd):
        return max(c.height_bits() + r.bit_length() for r, c in scalar.terms.items())
    return scalar.height_bits() if isinstance(scalar, fmpq) else 0


def check_size(bits: int) -> None:
    if bits > MAX_BITS:
        raise TooLarge(f"a number here has more than {MAX_BITS * 3 // 10:,} digits")


def divide(top: Scalar, bottom: Scalar) -> Scalar:
    if is_zero(bottom):
        raise Undefined("this divides by zero")
    return top / bottom


def power(base: Scalar, exponent: Scalar) -> Scalar:
    if base is E:
        return exp(exponent)
    if not isinstance(exponent, fmpq) or (degree := int(exponent.q)) > _MAX_ROOT_DEGREE:
        if not is_zero(base):
            return exp(exponent * log(base))
        if sign_everywhere(exponent) > 0:
            return ZERO
        raise Undefined("this divides by zero")
    times = int(exponent.p)
    raised = _natural_power(base if degree == 1 else root(base, degree), abs(times))
    return raised if times >= 0 else divide(ONE, raised)


def _natural_power(base: Scalar, exponent: int) -> Scalar:
    if exponent < 2:
        return base if exponent else ONE
    if exponent > MAX_EXPONENT:
        raise TooLarge(f"an exponent here is larger than {MAX_EXPONENT:,}")
    if isinstance(base, Term):
        return Term("^", (base,), exponent)
    check_size((height_bits(base) - 1) * exponent)
    if isinstance(base, fmpq):
        return base**exponent
    half = _natural_power(base, exponent // 2)
    return half * half * base if exponent % 2 else half * half


def root(radicand: Scalar, degree: int) -> Scalar:
    """The principal root, except that an odd root of a negative number is real."""
    if not 1 <= degree <= _MAX_ROOT_DEGREE:
        raise Undefined(f"the degree of a root must be from 1 to {_MAX_ROOT_DEGREE:,}")
    if degree == 2:
        return sqrt(radicand)
    if (exponent := _real_exponent(radicand)) is not None:
        return exp(exponent / degree)
    if isinstance(radicand, fmpq):
        rational = fmpq(abs(radicand.p).root(degree), radicand.q.root(degree)) * sign(radicand)
        if rational**degree == radicand:
            return rational
    elif is_zero(radicand):
        return ZERO
    return Term("root", (radicand,), degree) if degree > 1 else radicand


def sqrt(radicand: Scalar) -> Scalar:
    if isinstance(radicand, fmpq):
        return square_root(radicand)
    if isinstance(radicand, Surd) and (simpler := denested(radicand)) is not None:
        return simpler
    if is_zero(radicand):
        return ZERO
    if (exponent := _real_exponent(radicand)) is not None:
        return exp(exponent / 2)
    return (
        symbolic_sqrt(radicand)
        if radicand.symbolic and is_real(radicand)
        else Term("root", (radicand,), 2)
    )


def _real_exponent(scalar: Scalar) -> Scalar | None:
    """The x of e^x."""
    if isinstance(scalar, Term) and scalar.detail == "exp" and is_real(scalar.operands[0]):
        return scalar.operands[0]
    return None


def conjugate(scalar: Scalar) -> Scalar:
    if isinstance(scalar, Surd):
        return scalar.conjugate()
    if isinstance(scalar, fmpq) or is_real(scalar):
        return scalar
    mirrored: dict[Term, Scalar] = {}
    for term in in_order([scalar]):
        operands = [mirrored[x] if isinstance(x, Term) else conjugate(x) for x in term.operands]
        if isinstance(term, AtRoot):
            mirrored[term] = AtRoot(term.polynomial, term.root.conjugate)
        elif term.operation in ("root", "function") and is_real(term.operands[0]):
            if not is_real(term) and not term.is_square_root:
                raise Undecided("a conjugate on a branch cut is not known")
            mirrored[term] = term if is_real(term) else -term
        else:
            mirrored[term] = Term(term.operation, (*operands,), term.detail) if operands else term
    return mirrored[scalar]


def absolute(scalar: Scalar) -> Scalar:
    if is_real(scalar) and not is_symbolic(scalar):
        return scalar * sign(scalar)
    return sqrt(scalar * conjugate(scalar))


def exp(argument: Scalar) -> Scalar:
    if (turn := _rational_multiple(argument, PI * IMAGINARY_UNIT)) is not None:
        return _cos_pi(turn) + IMAGINARY_UNIT * _cos_pi(HALF - turn)
    return Term("function", (argument,), "exp")


def log(argument: Scalar) -> Scalar:
    if is_zero(argument):
        raise Undefined("this takes the logarithm of zero")
    if (exponent := _real_exponent(argument)) is not None:
        return exponent
    return ZERO if argument == ONE else Term("function", (argument,), "log")


def cos(angle: Scalar) -> Scalar:
    turn = _rational_multiple(angle, PI)
    return Term("function", (angle,), "cos") if turn is None else _cos_pi(turn)


def sin(angle: Scalar) -> Scalar:
    turn = _rational_multiple(angle, PI)
    return Term("function", (angle,), "sin") if turn is None else _cos_pi(HALF - turn)


def tan(angle: Scalar) -> Scalar:
    return divide(sin(angle), cos(angle))


def _inverse_of(function: Callable[[Scalar], Scalar], name: str, argument: Scalar) -> Scalar:
    angle = Term("function", (argument,), name)
    turn = None if angle.symbolic else _nearby_fraction(angle / PI)
    return PI * turn if turn is not None and equal(function(PI * turn), argument) else angle


def _rational_multiple(scalar: Scalar, unit: Scalar) -> fmpq | None:
    if is_symbolic(scalar):
        return None
    guess = _nearby_fraction(scalar / unit)
    return guess if guess is not None and equal(scalar, unit * guess) else None


def _nearby_fraction(scalar: Scalar) -> fmpq | None:
    if not abs(value := as_complex(scalar)) < 1e6:
        return None
    guess = Fraction(value.real).limit_denominator(60)
    simple = fmpz(4 * guess.denominator).euler_phi() <= 2 * _HIGHEST_DEGREE
    return fmpq(*guess.as_integer_ratio()) if simple and abs(value - guess) < 1e-9 else None


def _cos_pi(turn: fmpq) -> Scalar:
    half = turn / 2
    doubled = arb.cos_pi_fmpq(turn) * 2
    return HALF * min(_doubled_cosines(half.q), key=lambda x: abs(as_complex(x) - float(doubled)))


@cache
def _doubled_cosines(order: fmpz) -> list[Scalar]:
    return roots_of(fmpq_poly(fmpz_poly.cos_minpoly(int(order))))


def roots_of(irreducible: fmpq_poly) -> list[Scalar]:
    """The roots of a monic irreducible polynomial: in radicals up to degree 2, then isolated."""
    match irreducible.coeffs():
        case [constant, _]:
            return [-constant]
        case [c, b, _]:
            gap = square_root(b * b - 4 * c)
            return [(gap - b) / 2, (-gap - b) / 2]
    return [each.value for each in Root.all_of(irreducible)]


def _sinh(x: Scalar) -> Scalar:
    return (exp(x) - exp(-x)) / 2


def _cosh(x: Scalar) -> Scalar:
    return (exp(x) + exp(-x)) / 2


CONSTANTS: dict[str, Scalar] = {"pi": PI, "e": E, "i": IMAGINARY_UNIT}
FUNCTIONS: dict[str, Callable[[Scalar], Scalar]] = {
    "sqrt": sqrt,
    "cbrt": lambda x: root(x, 3),
    "abs": absolute,
    "exp": exp,
    "log": log,
    "log2": lambda x: log(x) / log(fmpq(2)),
    "log10": lambda x: log(x) / log(fmpq(10)),
    "sin": sin,
    "cos": cos,
    "tan": tan,
    "sec": lambda x: divide(ONE, cos(x)),
    "csc": lambda x: divide(ONE, sin(x)),
    "cot": lambda x: divide(cos(x), sin(x)),
    "asin": partial(_inverse_of, sin, "asin"),
    "acos": partial(_inverse_of, cos, "acos"),
    "atan": partial(_inverse_of, tan, "atan"),
    "sinh": _sinh,
    "cosh": _cosh,
    "tanh": lambda x: divide(_sinh(x), _cosh(x)),
}
