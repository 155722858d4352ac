"""Signs and square roots of expressions in symbols, over the whole of the symbols' ranges.

A sign is +1 if the expression is never negative and not always zero.
"""

from __future__ import annotations

from collections.abc import Iterator
from math import prod

from flint import arb, fmpq, fmpq_mpoly, fmpq_poly

from grader.exact.balls import is_real, symbols_in
from grader.exact.decide import is_zero, sampled, sign
from grader.exact.errors import DependsOnSymbol, Undecided
from grader.exact.expansion import Expansion
from grader.exact.leaves import Symbol, isolated_roots
from grader.exact.surds import IMAGINARY_UNIT, ONE, square_root
from grader.exact.terms import Scalar, Term, is_symbolic

_MOST_TERMS, _HIGHEST_DEGREE = 200, 60

Factor = tuple[Scalar, int, int | None]  # with its exponent, and its sign if that is known


def sign_everywhere(scalar: Scalar) -> int:
    """-1, 0 or 1. Raises `DependsOnSymbol` if it changes, and `Undecided` if it is not known."""
    if not is_symbolic(scalar):
        return sign(scalar)
    if is_zero(scalar):
        return 0
    if is_real(scalar) and (known := _sign_if_known(scalar)) is not None:
        return known
    values = [ball.real for ball in sampled(scalar) if ball.imag.is_zero()]
    names = ", ".join(symbols_in(scalar))
    if any(value > 0 for value in values) and any(value < 0 for value in values):
        raise DependsOnSymbol(f"an order or a sign depends on {names}")
    raise Undecided(f"an order or a sign could not be proved for every {names}")


def is_never_zero(scalar: Scalar) -> bool:
    """Whether no factor of it changes sign within the symbols' ranges."""
    if not is_symbolic(scalar) or is_zero(scalar):
        return not is_zero(scalar)
    return all(known is not None or exponent < 0 for _, exponent, known in factored(scalar)[1])


def either_sqrt(radicand: Scalar) -> Scalar:
    """One of the two square roots, for use after ±. That of b² is b, not |b|."""
    content, factors = factored(radicand)
    outside: Scalar = prod((_raised(factor, k // 2) for factor, k, _ in factors), start=ONE)
    inside: Scalar = prod((factor for factor, k, _ in factors if k % 2), start=content)
    if isinstance(inside, fmpq):
        return outside * square_root(inside)
    return outside * (symbolic_sqrt(inside) if is_real(inside) else _root(inside))


def _sign_if_known(scalar: Scalar) -> int | None:
    if not is_symbolic(scalar):
        return sign(scalar)
    content, factors = factored(scalar)
    signs = [known for _, exponent, known in factors if exponent % 2]
    return None if None in signs else sign(content) * prod(filter(None, signs))


def factored(scalar: Scalar) -> tuple[fmpq, list[Factor]]:
    """A rational and the irreducible factors. Those of the denominator have negative exponents."""
    expansion = Expansion(scalar)
    content, factors = ONE, list[Factor]()
    for polynomial, side in zip(expansion.quotient(scalar), (1, -1), strict=True):
        if len(polynomial) > _MOST_TERMS or polynomial.total_degree() > _HIGHEST_DEGREE:
            raise Undecided("the expression is too large to factor")
        unit, irreducibles = polynomial.factor()
        content *= unit**side
        factors += [
            (expansion.value(factor), side * int(power), _sign_of(factor, expansion))
            for factor, power in irreducibles
        ]
    return content, factors


def _sign_of(polynomial: fmpq_mpoly, expansion: Expansion) -> int | None:
    used = [k for k, degree in enumerate(polynomial.degrees()) if degree > 0]
    atoms = [expansion.atoms[k] for k in used]
    if not all(map(is_real, atoms)):
        return None
    if not any(map(is_symbolic, atoms)):
        return sign(expansion.value(polynomial))
    if len(atoms) == 1 and isinstance(atoms[0], Symbol):
        return _univariate_sign(polynomial, used[0], atoms[0])
    signs = set(_term_signs(polynomial, expansion))
    if len(signs) == 1 and None not in signs:
        return signs.pop()
    return _sign_with_root(polynomial, used[0], expansion)


def _univariate_sign(polynomial: fmpq_mpoly, index: int, symbol: Symbol) -> int | None:
    """An irreducible polynomial changes sign at each real root."""
    by_degree = {int(powers[index]): c for powers, c in polynomial.terms()}
    plain = fmpq_poly([by_degree.get(k, 0) for k in range(max(by_degree) + 1)])
    if plain.degree() == 1:
        roots: list[arb | fmpq] = [-plain[0] / plain[1]]
    else:
        roots = [ball.real for ball in isolated_roots(plain) if ball.imag.is_zero()]
    low, high = symbol.low, symbol.high
    if all((low is not None and r <= low) or (high is not None and r >= high) for r in roots):
        return sign(plain(symbol.sample(0)))
    return None


def _term_signs(polynomial: fmpq_mpoly, expansion: Expansion) -> Iterator[int | None]:
    """Each term's sign, once every symbol with a range is written through a positive one."""
    for k, atom in enumerate(expansion.atoms):
        if isinstance(atom, Symbol) and atom.low is not None:
            polynomial = _over_positives(polynomial, k, atom.low, atom.high)
    for monomial, coefficient in expansion.coefficients(polynomial).items():
        odd = (atom for atom, power in zip(expansion.atoms, monomial, strict=True) if power % 2)
        if not is_zero(coefficient):
            yield sign(coefficient) if all(map(_is_positive, odd)) else None


def _over_positives(polynomial: fmpq_mpoly, k: int, low: fmpq, high: fmpq | None) -> fmpq_mpoly:
    """With x = low + u, or x = (low + high·u)/(1 + u) and the denominator cleared."""
    ring, degree = polynomial.context(), polynomial.degrees()[k]
    u = ring.gen(k)
    top, bottom = (u + low, u * 0 + 1) if high is None else (u * high + low, u + 1)
    total = u * 0
    for powers, c in polynomial.terms():
        rest = ring.term(c, (*map(int, powers[:k]), 0, *map(int, powers[k + 1 :])))
        total += rest * top ** int(powers[k]) * bottom ** int(degree - powers[k])
    return total


def _is_positive(atom: Scalar) -> bool:
    if isinstance(atom, Symbol):
        return atom.low is not None
    return isinstance(atom, Term) and (atom.is_square_root or atom.detail == "exp")


def _sign_with_root(polynomial: fmpq_mpoly, k: int, expansion: Expansion) -> int | None:
    """In a + b√x the terms agree, or the sign is that of the larger in size."""
    root = expansion.atoms[k]
    if not (isinstance(root, Term) and root.is_square_root) or polynomial.degrees()[k] != 1:
        return None
    a, b = map(expansion.value, (polynomial.subs({k: 0}), polynomial.derivative(k)))
    of_a, of_b = _sign_if_known(a), _sign_if_known(b)
    if of_a is not None and of_a == of_b:
        return of_a
    gap = a * a - b * b * root * root
    larger = None if is_zero(gap) else _sign_if_known(gap)
    return None if larger is None else of_a if larger > 0 else of_b


def symbolic_sqrt(radicand: Scalar) -> Scalar:
    """With every factor of known sign taken apart, so that equal roots come out alike."""
    try:
        content, factors = factored(radicand)
    except Undecided:
        return _root(radicand)
    total: Scalar = ONE
    unknown: list[tuple[Scalar, int]] = []
    for factor, exponent, known in factors:
        if known is not None:
            total *= _raised(_root(factor * known), exponent % 2)
            total *= _raised(factor * known, exponent // 2)
            content *= known ** (exponent % 2)
        elif exponent % 2:
            unknown.append((factor, exponent))
        else:
            total *= _raised(_root(factor * factor), exponent // 2)
    total *= square_root(abs(content))
    if not unknown:
        return total * IMAGINARY_UNIT if content < 0 else total
    if len(unknown) == 1:  # wherever the root is real, this factor has the sign of the rest
        factor, exponent = unknown[0][0] * sign(content), unknown[0][1]
        return total * _root(factor) * _raised(factor, exponent // 2)
    rest: Scalar = prod((_raised(*pair) for pair in unknown), start=fmpq(sign(content)))
    return total * _root(rest)


def _root(radicand: Scalar) -> Scalar:
    return Term("root", (radicand,), 2)


def _raised(base: Scalar, exponent: int) -> Scalar:
    if abs(exponent) != 1:
        base = Term("^", (base,), abs(exponent)) if exponent else ONE
    return base if exponent >= 0 else ONE / base
