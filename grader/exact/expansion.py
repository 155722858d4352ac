"""Terms multiplied out, as quotients of polynomials in their symbols, roots and functions."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import cache, reduce
from math import comb, prod
from operator import mul, sub

from flint import fmpq, fmpq_mpoly, fmpq_mpoly_ctx

from grader.exact.errors import Undecided
from grader.exact.leaves import AtRoot, Root, Symbol
from grader.exact.surds import Surd, square_root
from grader.exact.terms import BINARY, RATIONAL, Scalar, Term, in_order, is_symbolic
from grader.meter import ARITHMETIC

_MOST_WORK = 10_000_000  # in machine words, roughly
_MOST_ATOMS = 200
_HIGHEST_POWER = 2**64

Quotient = tuple[fmpq_mpoly, fmpq_mpoly]
Monomial = tuple[int, ...]


class Expansion:
    """A polynomial ring with a variable for each atom: all that is not rational arithmetic.

    Later atoms are greater in the ring's order, so dividing by the known relations between them
    (r² = x for r = √x) always simplifies.
    """

    def __init__(self, *scalars: Scalar, most_work: int = _MOST_WORK) -> None:
        terms = in_order(scalars)
        count = _count_atoms(scalars, terms)
        if count > _MOST_ATOMS:
            raise Undecided("the expression has too many distinct parts to settle")
        self._ring = _ring(count)
        self._one = self._ring.constant(1)
        self._variables: dict[Hashable, fmpq_mpoly] = {}
        self._relations: list[fmpq_mpoly] = []
        self._unsplit: dict[str, list[fmpq_mpoly]] = {}
        self._work_left = most_work
        self.atoms: list[Scalar] = [fmpq(0)] * count  # by variable; unused ones come first
        self._quotients: dict[Term, Quotient] = {}
        for term in terms:
            self._quotients[term] = self._expand(term)

    def quotient(self, scalar: Scalar) -> Quotient:
        """The scalar in lowest terms."""
        top, bottom = map(self._reduced, self._operand(scalar))
        if bottom.is_zero():
            raise Undecided("a divisor is zero")
        common = top.gcd(bottom)
        common *= (bottom / common).leading_coefficient()
        return top / common, bottom / common

    def numerator(self, scalar: Scalar) -> fmpq_mpoly:
        return self._reduced(self._operand(scalar)[0])

    def coefficients(self, polynomial: fmpq_mpoly) -> dict[Monomial, Scalar]:
        """The constant that multiplies each monomial in the symbolic atoms."""
        self._spend(len(polynomial) * 400)
        terms: dict[Monomial, Scalar] = {tuple(map(int, m)): c for m, c in polynomial.terms()}
        # Square roots of integers go first, so that they cancel in their normal form.
        return self._absorbed(self._absorbed(terms, lambda x: isinstance(x, Term)), is_symbolic)

    def _absorbed(
        self, terms: dict[Monomial, Scalar], stays: Callable[[Scalar], bool]
    ) -> dict[Monomial, Scalar]:
        kept = [stays(atom) for atom in self.atoms]
        found: dict[Monomial, Scalar] = {}
        for powers, coefficient in terms.items():
            monomial = tuple(map(mul, powers, kept))
            constant = self._monomial([*map(sub, powers, monomial)]) * coefficient
            found[monomial] = found[monomial] + constant if monomial in found else constant
        return found

    def value(self, polynomial: fmpq_mpoly) -> Scalar:
        pairs = self.coefficients(polynomial).items()
        return sum((self._monomial(monomial) * c for monomial, c in pairs), fmpq(0))

    def in_symbols_only(self, polynomial: fmpq_mpoly) -> bool:
        """Whether its symbolic atoms are plain symbols, which are independent of each other."""
        used = (atom for atom, k in zip(self.atoms, polynomial.degrees(), strict=True) if k > 0)
        return all(isinstance(atom, Symbol) or not is_symbolic(atom) for atom in used)

    def _monomial(self, powers: Sequence[int]) -> Scalar:
        factors = (
            Term("^", (atom,), k) if k > 1 else atom
            for atom, k in zip(self.atoms, powers, strict=True)
            if k
        )
        return prod(factors, start=fmpq(1))

    def _expand(self, term: Term) -> Quotient:
        if term.operation in BINARY:
            left, right = term.operands
            return self._combined(term.operation, left, right)
        if isinstance(term, Symbol):
            return self._atom(term.name, lambda: term), self._one
        if isinstance(term, AtRoot):
            return _horner(term.polynomial.coeffs(), self._root_of(term.root)), self._one
        if term.operation == "^":
            top, bottom = self._operand(term.operands[0])
            return self._power(top, term.detail), self._power(bottom, term.detail)
        if term.operation == "root":
            return self._radical(term)
        arguments = (str(self.quotient(operand)) for operand in term.operands)
        return self._atom((term.detail, *arguments), lambda: term), self._one

    def _combined(self, operation: str, left: Scalar, right: Scalar) -> Quotient:
        a, b = self._operand(left)
        if type(right) is fmpq and (b is self._one or operation in "*/"):
            return BINARY[operation](a, right), b
        (c, d), times = self._operand(right), self._times
        if operation == "*":
            return times(a, c), times(b, d)
        if operation == "/":
            return times(a, d), times(b, c)
        if b is not d and b != d:
            if len(b) > 3 and len(d) > 3:  # small denominators are not worth a gcd
                common = b.gcd(d)
                a, c, b = times(a, d / common), times(c, b / common), times(b, d / common)
            else:
                a, c, b = times(a, d), times(c, b), times(b, d)
        return a + c if operation == "+" else a - c, b

    def _operand(self, scalar: Scalar) -> Quotient:
        if isinstance(scalar, Term):
            return self._quotients[scalar]
        if isinstance(scalar, fmpq):
            return self._ring.constant(scalar), self._one
        parts = (self._square_root(radicand) * c for radicand, c in scalar.terms.items())
        return sum(parts, self._one * 0), self._one

    def _square_root(self, radicand: int) -> fmpq_mpoly:
        if radicand == 1:
            return self._one
        return self._atom(radicand, lambda: square_root(fmpq(radicand)), lambda r: r**2 - radicand)

    def _radical(self, term: Term) -> Quotient:
        # The atom is the root times the radicand's denominator, which makes its relation monic.
        top, bottom = self.quotient(term.operands[0])
        atom = self._atom(
            (term.detail, str(top), str(bottom)),
            lambda: self._scaled_root(top, bottom, term.detail),
            lambda r: r**term.detail - self._times(top, self._power(bottom, term.detail - 1)),
        )
        return atom, bottom

    def _scaled_root(self, top: fmpq_mpoly, bottom: fmpq_mpoly, degree: int) -> Scalar:
        divisor = self.value(bottom)
        return Term("root", (self.value(top) / divisor,), degree) * divisor

    def _root_of(self, root: Root) -> fmpq_mpoly:
        """Each further root of a polynomial satisfies what is left after dividing out the last."""
        name, _ = root.identity

        def relation(variable: fmpq_mpoly) -> fmpq_mpoly:
            whole = [self._ring.constant(c) for c in root.polynomial.coeffs()]
            left = self._unsplit.get(name, whole)
            self._unsplit[name] = [_horner(left[k:], variable) for k in range(1, len(left))]
            self._spend(100 * sum(map(len, self._unsplit[name])))
            return _horner(left, variable)

        return self._atom(root.identity, lambda: root.value, relation)

    def _atom(
        self,
        identity: Hashable,
        value: Callable[[], Scalar],
        relation: Callable[[fmpq_mpoly], fmpq_mpoly] | None = None,
    ) -> fmpq_mpoly:
        if identity not in self._variables:
            index = len(self.atoms) - 1 - len(self._variables)
            self.atoms[index] = value()
            self._variables[identity] = self._ring.gen(index)
            if relation:
                self._relations.append(relation(self._variables[identity]))
        return self._variables[identity]

    def _reduced(self, polynomial: fmpq_mpoly) -> fmpq_mpoly:
        for relation in reversed(self._relations):
            index, degree = next((k, d) for k, d in enumerate(relation.degrees()) if d > 0)
            if (steps := int(polynomial.degrees()[index] // degree)) > 0:
                self._spend(len(polynomial) * (steps + comb(len(relation) + steps - 2, steps)))
                polynomial %= relation
        return polynomial

    def _times(self, left: fmpq_mpoly, right: fmpq_mpoly) -> fmpq_mpoly:
        if right is self._one:
            return left
        if left is self._one:
            return right
        if (pairs := len(left) * len(right)) <= 16 and not self._relations:
            return left * right
        words = (_bits(left) + _bits(right)) // 64
        self._spend(pairs * (4 + words + words * words // 100))
        return self._reduced(left * right)

    def _power(self, base: fmpq_mpoly, exponent: int) -> fmpq_mpoly:
        if base is self._one:
            return base
        if exponent > _HIGHEST_POWER:
            raise Undecided("the expression is too large to multiply out")
        if self._relations and exponent > 2:  # reduce along the way
            half = self._power(base, exponent // 2)
            return self._times(self._times(half, half), base if exponent % 2 else self._one)
        if exponent > 2 or len(base) > 1:
            degrees = (int(degree) * exponent + 1 for degree in base.degrees() if degree > 0)
            terms = min(comb(max(len(base), 1) + exponent - 1, exponent), prod(degrees))
            bits = exponent * (_bits(base) + len(base).bit_length() - 2)
            self._spend(terms * len(base) * (4 + max(bits, 0) // 64))
        return base**exponent

    def _spend(self, work: int) -> None:
        self._work_left -= work
        if self._work_left < 0:
            raise Undecided("the expression is too large to multiply out")
        ARITHMETIC.charge(20 + work // 10)


@cache
def _ring(variables: int) -> fmpq_mpoly_ctx:
    return fmpq_mpoly_ctx.get(("x", variables), "lex")


def simplified(scalar: Scalar) -> Scalar:
    """An expression in symbols in lowest terms, so that those which cancel are gone."""
    if not is_symbolic(scalar):
        return scalar
    expansion = Expansion(scalar)
    top, bottom = map(expansion.value, expansion.quotient(scalar))
    return top / bottom


def without_denominators(scalars: Sequence[Scalar]) -> list[Scalar]:
    """The scalars in lowest terms, times the least that clears their denominators."""
    expansion = Expansion(*scalars)
    quotients = [expansion.quotient(scalar) for scalar in scalars]
    common = reduce(lambda a, b: a * b / a.gcd(b), (bottom for _, bottom in quotients))
    return [expansion.value(top * (common / bottom)) for top, bottom in quotients]


def _bits(polynomial: fmpq_mpoly) -> int:
    return max((c.height_bits() for c in polynomial.coeffs()), default=0)


def _horner(coefficients: Sequence[fmpq | fmpq_mpoly], variable: fmpq_mpoly) -> fmpq_mpoly:
    total = variable * 0
    for coefficient in reversed(coefficients):
        total = total * variable + coefficient
    return total


def _count_atoms(scalars: Sequence[Scalar], terms: list[Term]) -> int:
    """At least as many as there are."""
    atoms: set[Hashable] = {None}
    operands = list(scalars)
    for term in terms:
        operands += term.operands
        if term.operation not in RATIONAL:
            atoms.add(term.root if isinstance(term, AtRoot) else getattr(term, "name", term))
    if Surd in map(type, operands):
        atoms.update(*(operand.terms for operand in operands if type(operand) is Surd))
    return len(atoms)
