"""How close to zero an algebraic expression can come without being zero.

This is the bound of Burnikel, Funke, Mehlhorn, Schirra and Schmitt. Write the value as U/L for
algebraic integers whose conjugates are at most u and l in size. If it has degree at most D and is
not zero, its size is at least 1/(l u^(D-1)). Here u and l are kept as base-2 logarithms.
"""

from collections.abc import Hashable
from math import ceil, gcd, lcm, log2

from flint import fmpq

from grader.exact.leaves import AtRoot
from grader.exact.surds import Surd
from grader.exact.terms import Scalar, Term, in_order

_MOST_BITS = 1_000_000

_Size = tuple[float, float]


def separation_bits(term: Term) -> int | None:
    """A `b` such that the term is zero or larger than 2^-b. None if no useful bound is known."""
    bound = _Bound()
    for each in in_order([term]):
        if each.operation in ("function", "pi", "symbol"):
            return None
        bound.include(each)
        if max(bound.sizes[each]) * bound.degree > _MOST_BITS:
            return None
    upper, lower = bound.sizes[term]
    # The margin covers the rounding of the logarithms.
    return ceil(1.001 * ((bound.degree - 1) * upper + lower)) + 8


class _Bound:
    def __init__(self) -> None:
        self.degree = 1
        self.sizes: dict[Term, _Size] = {}
        self._numbers: dict[Hashable, int] = {}  # equal subterms share a number
        self._number_of: dict[Term, int] = {}
        self._radicands = {1}  # those whose roots are in the field so far

    def include(self, term: Term) -> None:
        if isinstance(term, AtRoot):
            self._adjoin(term.root.identity, term.root.polynomial.degree())
            self._number_of[term] = self._number(term)
            self.sizes[term] = _size_at_root(term)
            return
        structure = (term.operation, term.detail, *map(self._identity, term.operands))
        if term.operation == "root":
            self._adjoin(structure, term.detail)
        self._number_of[term] = self._number(structure)
        self.sizes[term] = _size_after(term, [self._size(operand) for operand in term.operands])

    def _number(self, structure: Hashable) -> int:
        return self._numbers.setdefault(structure, len(self._numbers))

    def _identity(self, scalar: Scalar) -> Hashable:
        if isinstance(scalar, Term):
            return self._number_of[scalar]
        if isinstance(scalar, Surd):
            return frozenset((r, str(c)) for r, c in scalar.terms.items())
        return str(scalar)

    def _adjoin(self, root: Hashable, degree: int) -> None:
        if root not in self._numbers:
            self._number(root)
            self.degree *= degree

    def _size(self, scalar: Scalar) -> _Size:
        if isinstance(scalar, Term):
            return self.sizes[scalar]
        if isinstance(scalar, fmpq):
            return log2(abs(int(scalar.p)) or 1), log2(int(scalar.q))
        common = lcm(*(int(c.q) for c in scalar.terms.values()))
        largest = 0.0
        for radicand, c in scalar.terms.items():
            largest = max(largest, log2(abs(int((c * common).p))) + log2(abs(radicand)) / 2)
            if radicand not in self._radicands:
                self.degree *= 2
                if len(self._radicands) < 1024:
                    self._radicands |= {
                        radicand * other // gcd(radicand, other) ** 2 for other in self._radicands
                    }
        return largest + log2(len(scalar.terms)), log2(common)


def _size_after(term: Term, operands: list[_Size]) -> _Size:
    (u1, l1), (u2, l2) = operands[0], operands[-1]
    match term.operation:
        case "+" | "-":
            larger, smaller = max(u1 + l2, l1 + u2), min(u1 + l2, l1 + u2)
            return larger + log2(1 + 2 ** (smaller - larger)), l1 + l2
        case "*":
            return u1 + u2, l1 + l2
        case "/":
            return u1 + l2, l1 + u2
        case "^":
            return u1 * term.detail, l1 * term.detail
    return (u1 + (term.detail - 1) * l1) / term.detail, l1


def _size_at_root(term: AtRoot) -> _Size:
    # Times the leading coefficient the root is an algebraic integer, within Cauchy's bound.
    minimal, numerator = term.root.polynomial.numer(), term.polynomial.numer()
    upper, lower = minimal.height_bits() + 1, log2(int(minimal.leading_coefficient()))
    degree = numerator.degree()
    return (
        numerator.height_bits() + log2(degree + 1) + degree * upper,
        log2(int(term.polynomial.denom())) + degree * lower,
    )
