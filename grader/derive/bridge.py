"""Exact scalars to sympy and back. Expressions are built node by node; no text is parsed."""

import operator
from functools import reduce
from typing import Any

import sympy
from flint import fmpq

from grader.exact import elementary
from grader.exact.errors import Undecided
from grader.exact.leaves import PI, AtRoot, Symbol
from grader.exact.surds import IMAGINARY_UNIT, Surd
from grader.exact.terms import Scalar, Term, in_order

Expression = Any  # sympy has no type information

_BINARY = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


class Bridge:
    """What sympy cannot work with crosses as an opaque symbol, and comes back as itself."""

    def __init__(self) -> None:
        self._there: dict[Term, Expression] = {}
        self._back: dict[Expression, Scalar] = {sympy.I: IMAGINARY_UNIT, sympy.pi: PI}

    def there(self, scalar: Scalar) -> Expression:
        if isinstance(scalar, fmpq):
            return sympy.Rational(int(scalar.p), int(scalar.q))
        if isinstance(scalar, Surd):
            return sympy.Add(*(self.there(c) * sympy.sqrt(r) for r, c in scalar.terms.items()))
        if scalar not in self._there:
            for term in in_order([scalar]):
                if term not in self._there:
                    self._there[term] = self._converted(term)
        return self._there[scalar]

    def _converted(self, term: Term) -> Expression:
        operands = [self.there(operand) for operand in term.operands]
        if term.operation in _BINARY:
            return _BINARY[term.operation](*operands)
        if term.operation == "^":
            return operands[0] ** term.detail
        if term.operation == "root" and term.detail == 2:
            return sympy.sqrt(operands[0])
        if isinstance(term, Symbol):
            positive = term.low is not None and term.low >= 0
            stand_in = sympy.Symbol(term.name, real=True, positive=positive or None)
        else:
            stand_in = sympy.Dummy("root" if isinstance(term, AtRoot) else "term")
        self._back[stand_in] = term
        return stand_in

    def back(self, expression: Expression) -> Scalar:
        if expression in self._back:
            return self._back[expression]
        if expression.is_Rational:
            return fmpq(expression.p, expression.q)
        operands = [self.back(argument) for argument in expression.args]
        if expression.is_Add or expression.is_Mul:
            return reduce(operator.add if expression.is_Add else operator.mul, operands)
        if expression.is_Pow:
            return elementary.power(*operands)
        if isinstance(expression, sympy.Abs):
            return elementary.absolute(*operands)
        raise Undecided(f"{expression} is outside the exact arithmetic")
