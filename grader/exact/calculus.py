"""Derivatives of terms."""

from collections.abc import Callable

from grader.exact.elementary import cos, sin, sqrt
from grader.exact.leaves import Symbol
from grader.exact.surds import ONE, ZERO
from grader.exact.terms import Scalar, Term, in_order

# Each takes the argument and the function's value there.
_SLOPES: dict[str, Callable[[Scalar, Scalar], Scalar]] = {
    "exp": lambda x, y: y,
    "log": lambda x, y: ONE / x,
    "sin": lambda x, y: cos(x),
    "cos": lambda x, y: -sin(x),
    "asin": lambda x, y: ONE / sqrt(ONE - x * x),
    "acos": lambda x, y: -ONE / sqrt(ONE - x * x),
    "atan": lambda x, y: ONE / (ONE + x * x),
}


def derivative(scalar: Scalar, symbol: Symbol) -> Scalar:
    slopes: dict[Term, Scalar] = {}

    def slope(operand: Scalar) -> Scalar:
        return slopes.get(operand, ZERO) if isinstance(operand, Term) else ZERO

    for term in in_order([scalar]):
        if isinstance(term, Symbol):
            slopes[term] = ONE if term.name == symbol.name else ZERO
        elif term.symbolic:
            slopes[term] = _chain_rule(term, slope(term.operands[0]), slope(term.operands[-1]))
    return slope(scalar)


def _chain_rule(term: Term, du: Scalar, dv: Scalar) -> Scalar:
    u, v = term.operands[0], term.operands[-1]
    match term.operation:
        case "+":
            return du + dv
        case "-":
            return du - dv
        case "*":
            return du * v + u * dv
        case "/":
            return (du - term * dv) / v
        case "^":
            return du * int(term.detail) * Term("^", (u,), term.detail - 1)
        case "root":
            return du * term / (u * int(term.detail))
    return du * _SLOPES[term.detail](u, term)
