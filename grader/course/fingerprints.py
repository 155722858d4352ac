"""Givens as the record of a handout spells them.

Records outlive releases, so this spelling owes nothing to how values are typeset. Do not change it.
"""

from hashlib import sha256

from flint import acb, arb, fmpq

from grader.chance.dice import Dice
from grader.exact.arrays import Array, Matrix, Record, Value, Vector
from grader.exact.balls import enclose, midpoint, symbols_in
from grader.exact.decimals import TEN, digits, leading_place, pin, rounded
from grader.exact.leaves import Symbol
from grader.exact.surds import Surd
from grader.exact.terms import Scalar, Term

_LONGEST = 300
_FIGURES, _BITS = 20, 512
_PRIME = 1_000_003


def fingerprint(value: Value) -> str:
    """Text that tells values apart, and that a person can read unless it would be long."""
    if isinstance(value, Symbol):
        low, high = ("" if end is None else end for end in (value.low, value.high))
        return f"{value.name} in {low}..{high}" if (low, high) != ("", "") else value.name
    if not isinstance(value, Array):
        return _scalar(value)
    if isinstance(value, Record):
        return ", ".join(f"{name} = {fingerprint(x)}" for name, x in value.fields.items())
    basis = f" in {value.basis}" if value.basis else ""
    if isinstance(value, Matrix):
        text = f"[{'; '.join(map(_row, value.rows))}]"
        return _short(text, f"{value.height}x{value.width} ") + basis
    return _short(f"({_row(value)})") + (basis if isinstance(value, Vector) else " I")


def _row(array: Array) -> str:
    return ", ".join(map(_scalar, array.entries))


def _short(text: str, size: str = "") -> str:
    return text if len(text) <= _LONGEST else f"{size}sha256:{_digest(text)[:32]}"


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def _scalar(scalar: Scalar) -> str:
    if isinstance(scalar, Surd):
        terms = sorted(scalar.terms.items())
        return " + ".join(f"{c}" if r == 1 else f"{c}*sqrt({r})" for r, c in terms)
    if not isinstance(scalar, Term):
        return str(scalar)
    if isinstance(scalar, Symbol):
        return scalar.name
    return _formula(scalar) if scalar.symbolic else _complex(*pin(scalar))


def _formula(term: Term) -> str:
    """By its values at fixed points, which do not depend on how it was rearranged."""
    symbols = symbols_in(term)
    points = ({name: _value(each, k) for name, each in symbols.items()} for k in range(4))
    values = " ".join(_ball(enclose(term, _BITS, point)) for point in points)
    return f"formula({', '.join(sorted(symbols))})#{_digest(values)[:12]}"


def _value(symbol: Symbol, point: int) -> fmpq:
    share = fmpq(Dice(symbol.name, str(point)).integer(1, _PRIME - 1), _PRIME)
    if symbol.low is None:
        return share * fmpq(-3) ** point
    width = fmpq(3) ** point if symbol.high is None else symbol.high - symbol.low
    return symbol.low + share * width


def _ball(ball: acb) -> str:
    if not ball.is_finite():
        return "none"
    return _complex(*(fmpq() if x.contains(arb()) else midpoint(x) for x in (ball.real, ball.imag)))


def _complex(real: fmpq, imaginary: fmpq) -> str:
    return f"{_figures(real)} + {_figures(imaginary)}*i" if imaginary else _figures(real)


def _figures(number: fmpq) -> str:
    """From certified digits, which are the same on every platform."""
    if not number:
        return "0"
    place = min(leading_place(number) / TEN ** (_FIGURES - 1), fmpq(1, 10))
    return "-" * (number < 0) + digits(rounded(number, place), len(str(place.q)) - 1)
