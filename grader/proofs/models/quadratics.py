"""Whether any solution of some linear equations also meets one relation of degree 2.

The point may also have to be a unit vector, or not 0. This decides definiteness, the extremes of a
quadratic form on a subspace, and least squares.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import combinations_with_replacement

from grader.exact.arrays import Vector
from grader.exact.decide import is_zero, sign
from grader.exact.terms import Scalar
from grader.proofs.kernel.statements import equal, inner
from grader.proofs.kernel.terms import ONE, RELATIONS, SCALAR, Symbol, Term, bare, make, number
from grader.proofs.language.operations import is_zero as is_written_zero
from grader.proofs.models.candidates import Theme
from grader.proofs.models.solving import Solutions, degrees, gaps

_MOST_DIRECTIONS = 9

Table = list[list[Scalar]]


def is_met(solutions: Solutions, theme: Theme) -> bool | None:
    """Whether some solution meets the unsolved statements too. There must be more than one."""
    said = [*map(bare, solutions.unsolved)]
    symbol, *others = solutions.symbols
    unit = [x for x in said if not others and says_unit(x, symbol)]
    nonzero = [x for x in said if not others and _says_nonzero(x, symbol)]
    rest = [x for x in said if x not in (*unit, *nonzero)]
    if len(rest) > 1 or solutions.dimension > _MOST_DIRECTIONS:
        return None
    base, directions = solutions.flat()
    if not rest:
        return True if base.is_zero() or not unit else None
    relation = rest[0]
    powers = degrees(relation, solutions.symbols)
    if relation.op not in RELATIONS or not powers or max(powers) > 2:
        return None

    def differences(point: Vector) -> list[Scalar]:
        return gaps(relation, solutions.model_at(point), theme)

    if relation.op == "!=" and not unit:  # a polynomial that is 0 off one point is 0 there too
        steps = combinations_with_replacement([Vector.zero(len(base)), *directions], 2)
        return not all(Vector(differences(base + a + b)).is_zero() for a, b in steps)
    if relation.args[0].shape != SCALAR:
        return None

    def gap(point: Vector) -> Scalar:
        return differences(point)[0]

    if (unit or nonzero) and base.is_zero() and 1 not in powers and (unit or is_zero(gap(base))):
        level = gap(base)  # which on the unit sphere is this multiple of the squared length
        table = _table(lambda x: gap(x) - level + level * x.dot(x), directions)
        return _holds_somewhere(relation.op, table)
    found = _holds_somewhere(relation.op, _bordered(lambda x: gap(base + x), directions))
    # A strict inequality that holds at infinity holds on the way there. Others need not.
    return None if found and (unit or relation.op != "<") else found


def says_unit(statement: Term, symbol: Symbol) -> bool:
    norm = make("norm", symbol)
    lengths = (inner(symbol, symbol), norm, make("power", norm, number(2)))
    return symbol.shape.kind == (True, False) and any(statement is equal(x, ONE) for x in lengths)


def _says_nonzero(statement: Term, symbol: Symbol) -> bool:
    return (
        statement.op == "!=" and statement.args[0] is symbol and is_written_zero(statement.args[1])
    )


def _table(form: Callable[[Vector], Scalar], basis: Sequence[Vector]) -> Table:
    """The matrix of a quadratic form."""
    own = [*map(form, basis)]
    above = {
        (i, j): (form(basis[i] + basis[j]) - own[i] - own[j]) / 2 if i < j else own[i]
        for i, j in combinations_with_replacement(range(len(basis)), 2)
    }
    return [[above[min(i, j), max(i, j)] for j in range(len(basis))] for i in range(len(basis))]


def _bordered(polynomial: Callable[[Vector], Scalar], basis: Sequence[Vector]) -> Table:
    """The matrix of xᵀAx + 2bᵀx + c, as a form in (x, 1)."""
    c = polynomial(Vector.zero(len(basis[0])))
    b = [(polynomial(x) - polynomial(-x)) / 4 for x in basis]
    square = _table(lambda x: (polynomial(x) + polynomial(-x)) / 2 - c, basis)
    return [*([*row, x] for row, x in zip(square, b, strict=True)), [*b, c]]


def _holds_somewhere(relation: str, table: Table) -> bool:
    """Whether the form is so related to 0 at some point other than 0."""
    if relation == "!=":
        return not all(is_zero(x) for row in table for x in row)
    if relation == "=":
        negated = [[-x for x in row] for row in table]
        return _holds_somewhere("<=", table) and _holds_somewhere("<=", negated)
    return not _is_positive(table, strictly=relation == "<=")


def _is_positive(table: Table, *, strictly: bool) -> bool:
    """By completing squares."""
    if not table:
        return True
    (pivot, *first), *rows = table
    if is_zero(pivot):
        is_absent = not strictly and all(map(is_zero, first))
        return is_absent and _is_positive([row[1:] for row in rows], strictly=False)
    rest = [[x - lead * y / pivot for x, y in zip(row, first, strict=True)] for lead, *row in rows]
    return sign(pivot) > 0 and _is_positive(rest, strictly=strictly)
