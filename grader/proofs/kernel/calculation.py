"""Facts as polynomials: their instances, and the contradiction that proves a relation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter

from flint import fmpq

from grader.proofs.kernel.algebra import Algebra
from grader.proofs.kernel.elimination import combined
from grader.proofs.kernel.indices import Constraint, Renaming, constraint, renamed
from grader.proofs.kernel.monomials import (
    CHAIN,
    COLUMN,
    HOLE_COLUMN,
    HOLE_ROW,
    LOOP,
    PLUG_COLUMN,
    PLUG_ROW,
    ROW,
    UNIT,
    Atom,
    Monomial,
    Polynomial,
    apart,
    backwards,
    constraints,
    is_closed,
    is_symbol,
    joined,
    names_in,
    ports_of,
    readings,
    with_indices,
    with_ports,
)
from grader.proofs.kernel.nonlinear import unsatisfiable_core
from grader.proofs.kernel.normal import Normalizer, squared_length
from grader.proofs.kernel.statements import FALSE, denied, minus
from grader.proofs.kernel.terms import RELATIONS, SCALAR, Sort, Term, Unsound, bare, require
from grader.proofs.kernel.theorems import SEAL, Context, Sealed, Theorem, citing, derived

_SIGNS = {"=": "=", "!=": "!=", "<": ">", "<=": ">="}
_SOCKETS = {PLUG_ROW: HOLE_ROW, PLUG_COLUMN: HOLE_COLUMN}
FIRST_FREE_SLOT = 4  # for the indices of a cofactor


@dataclass(frozen=True, slots=True, eq=False)
class Clause(Sealed):
    """For all `variables` within the `guard`, the polynomial is `sign` 0, if nothing is `owed`."""

    polynomial: Polynomial
    sign: str
    variables: tuple[int, ...]
    guard: tuple[Constraint, ...]
    owed: tuple[Term, ...]
    sources: tuple[Theorem, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Row(Sealed):
    """The polynomial is `sign` 0 if `denies` is false. `columns` is it with its sums from 1."""

    polynomial: Polynomial
    columns: Polynomial
    sign: str
    sources: tuple[Theorem, ...]
    denies: Term


Factor = tuple[Clause, Renaming]


def clause(algebra: Algebra, fact: Theorem) -> Clause:
    is_flat = all(each.sort is Sort.INTEGER for each in fact.variables)
    require(is_flat and fact.claim.op in RELATIONS, "a clause is a relation, for some indices")
    said = (source.claim.free for source in algebra.sources if fact.variables)
    require(all(free.isdisjoint(fact.variables) for free in said), "a variable must be new")
    bounds = {premise: constraint(premise) for premise in fact.premises}
    guard = [known for known in bounds.values() if known]
    polynomial, sign = _compared(algebra.given(guard), fact.claim, by_length=True)
    plugs = {ROW: PLUG_ROW, COLUMN: PLUG_COLUMN}
    return Clause(
        SEAL,
        {with_ports(each, plugs): c for each, c in polynomial.items()},
        sign,
        tuple(each.serial for each in fact.variables),
        tuple(guard),
        tuple(premise for premise, known in bounds.items() if not known),
        (fact, *algebra.sources),
    )


def _compared(algebra: Normalizer, relation: Term, *, by_length: bool) -> tuple[Polynomial, str]:
    left, right = relation.args
    if left.shape != SCALAR:
        require(relation.op in ("=", "!="), "only numbers are ordered")
        if relation.op == "!=" and by_length:
            return algebra.normal(squared_length(minus(left, right))), ">"
    polynomial = algebra.difference(right, left)
    if relation.op == "<" and left.sort is Sort.INTEGER is right.sort:
        return combined(polynomial, 1, {UNIT: fmpq(1)}, -1), ">="
    return polynomial, _SIGNS[relation.op]


def denial(algebra: Algebra, relation: Term, *, by_length: bool = False) -> Row:
    """That two arrays differ is said of some ports, or `by_length` of their distance."""
    opposite = denied(relation)
    require(opposite.op in RELATIONS, "only a relation is denied in a row")
    if opposite.op == "=" and opposite.args[0].shape != SCALAR:
        polynomial, sign = algebra.normal(squared_length(minus(*opposite.args))), "="
    else:
        polynomial, sign = _compared(algebra, opposite, by_length=by_length)
    columns = algebra.sums.from_one(polynomial)
    return Row(SEAL, polynomial, columns, sign, algebra.sources, relation)


def instance(algebra: Algebra, factors: Sequence[Factor], cofactor: Monomial) -> Row | None:
    """Clauses at some indices, multiplied together and by a cofactor, and summed over its ranges.

    None if an index may be outside a guard, or if nothing follows about the sign.
    """
    _check_cofactor(cofactor)
    _check_factors(factors, {each.name for each in cofactor.ranges})
    bounds = algebra.bounds.given(constraints(cofactor.ranges))
    for each, values in factors:
        if not all(bounds.entails(Constraint(renamed(x, values), s)) for x, s in each.guard):
            return None
    if (sign := _sign(algebra, [each.sign for each, _ in factors], cofactor)) is None:
        return None
    terms: list[tuple[Monomial, fmpq]] = [(cofactor, fmpq(1))]
    for slot, (each, values) in enumerate(factors):
        own = [(with_indices(apart(x, slot), values), c) for x, c in each.polynomial.items()]
        terms = [(_plugged(x, y), a * b) for x, a in terms for y, b in own]
    polynomial = algebra.sums.total(terms)
    sources = (*algebra.sources, *(source for each, _ in factors for source in each.sources))
    return Row(SEAL, polynomial, algebra.sums.from_one(polynomial), sign, sources, FALSE)


def _check_cofactor(cofactor: Monomial) -> None:
    require(is_closed(cofactor), "an index would be captured")
    require(cofactor == apart(cofactor, FIRST_FREE_SLOT), "the summed indices must be new")
    if needs := {x.name: names_in(Monomial((x,))) for x in cofactor.ranges}:
        try:
            TopologicalSorter(needs).prepare()
        except CycleError:
            raise Unsound("a sum must be finite") from None


def _check_factors(factors: Sequence[Factor], summed: set[int]) -> None:
    require(len(factors) <= FIRST_FREE_SLOT, "there are too many factors")
    for each, values in factors:
        require(not each.owed, "a premise is not proved")
        require(values.keys() == set(each.variables), "each index needs a value")
        names = (name for form in values.values() for name, _ in form)
        require(all(name in summed or is_symbol(name) for name in names), "an index is unknown")


def _sign(algebra: Algebra, signs: Sequence[str], cofactor: Monomial) -> str | None:
    """A sum of positive terms is positive only if it has some."""
    if "=" in signs:
        return "="
    if "!=" in signs:
        return "!=" if cofactor == UNIT and len(signs) == 1 else None
    if unsigned(cofactor.atoms):
        return None
    has_terms = all(algebra.bounds.orders(low, high) for _, low, high in cofactor.ranges)
    return ">" if has_terms and not cofactor.atoms and ">=" not in signs else ">="


def unsigned(atoms: Iterable[Atom]) -> list[Atom]:
    """What is left once squares are taken out, and whatever else is never negative."""
    return [atom for atom, count in Counter(atoms).items() if count % 2 and not _is_square(atom)]


def _is_square(atom: Atom) -> bool:
    """uᵀAᵀAu and tr(AᵀA) are, also with a projection in the middle."""
    if atom.kind not in (CHAIN, LOOP):
        return atom.links[0].head in ("root", "weight")
    return any(
        links == backwards(links)
        and (len(links) % 2 == 0 or links[len(links) // 2].head in ("space", "range"))
        for links in readings(atom)
    )


@lru_cache(maxsize=1 << 14)
def _plugged(cofactor: Monomial, monomial: Monomial) -> Monomial:
    atoms, plugs = [*cofactor.atoms, *monomial.atoms], ports_of(monomial)
    holes = [side for side in ports_of(cofactor) if side not in (ROW, COLUMN)]
    require(holes == [_SOCKETS[plug] for plug in plugs], "the shapes do not fit")
    for plug in plugs:
        atoms = joined(atoms, _SOCKETS[plug], plug)
    return Monomial(cofactor.ranges + monomial.ranges, tuple(atoms))


def by_combination(context: Context, claim: Term, rows: Sequence[tuple[fmpq, Row]]) -> Theorem:
    """The claim, if multiples of the rows add up to something false."""
    total: Polynomial = {}
    for factor, row in rows:
        require(factor > 0 or (factor and row.sign in ("=", "!=")), "an inequality is turned round")
        total = combined(total, 1, row.columns, factor)
    require(total.keys() <= {UNIT}, "the rows do not cancel")
    value, signs = total.get(UNIT, 0), [row.sign for _, row in rows if row.sign != "="]
    if "!=" in signs:
        require(signs == ["!="] and not value, "the rows agree")
    else:
        require(value < 0 or (not value and ">" in signs), "the rows agree")
    return _concluded(context, claim, [row for _, row in rows])


def by_real_arithmetic(context: Context, claim: Term, rows: Sequence[Row]) -> Theorem | None:
    """z3 is trusted to say that the rows conflict. Which of them do matters only for citing."""
    if (core := unsatisfiable_core([(row.columns, row.sign) for row in rows])) is None:
        return None
    cites = (each for k in core for source in rows[k].sources for each in source.cites)
    return citing(_concluded(context, claim, rows), *cites)


def by_bounds(context: Context, algebra: Algebra, claim: Term) -> Theorem | None:
    known = constraint(claim)
    holds = algebra.bounds.entails(known) if known else False
    if holds or ((known or bare(claim) is FALSE) and algebra.bounds.are_impossible):
        return derived(context, claim, algebra.sources)
    return None


def _concluded(context: Context, claim: Term, rows: Sequence[Row]) -> Theorem:
    require(all(row.denies in (FALSE, claim) for row in rows), "a row denies another claim")
    return derived(context, claim, {source: None for row in rows for source in row.sources})
