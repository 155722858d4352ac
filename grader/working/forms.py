"""Values in the forms that are written by hand: 2/√5, and (1/√5)(1, 2)."""

from __future__ import annotations

from collections.abc import Callable

from flint import fmpq

from grader.exact.arrays import Array, Matrix, Record, Value, Vector, Vectors
from grader.exact.display import as_tree, in_full, is_cut
from grader.exact.surds import ONE, Surd, square_root
from grader.exact.terms import Scalar, Term, in_order, is_symbolic
from grader.notation.tree import Group, Name, Node, Product, Relation, Sum, fraction, walk
from grader.notation.typeset import to_text
from grader.working.choosing import content

_LONGEST_EXACT = 24  # characters, past which a decimal says more
_LARGEST_WHOLE = 10_000


def written(value: Value) -> Node:
    """Exactly where that is short, and otherwise in digits that end in an ellipsis."""
    if isinstance(value, Record | Vectors):
        return each_of(value, written)
    if isinstance(value, Vector | Matrix):
        return _with_factor_outside(value) or entry_by_entry(value)
    assert not isinstance(value, Array)
    return _scalar(value)


def entry_by_entry(array: Vector | Matrix) -> Node:
    tree = as_tree(array)
    if array.basis or not any(isinstance(entry, Surd) for entry in array.entries):
        return tree
    return as_tree(array, decimal=True) if is_cut(tree) else laid_out(array, _scalar)


def laid_out(array: Vector | Matrix, write: Callable[[Scalar], Node]) -> Group:
    rows = array.rows if isinstance(array, Matrix) else [array]
    cells = [[write(entry) for entry in row.entries] for row in rows]
    if isinstance(array, Matrix) and array.height == 1:  # or it would be taken for a vector
        return Group("[", [[Group("[", cells)]])
    return Group("[" if isinstance(array, Matrix) else "(", cells)


def each_of(value: Record | Vectors, write: Callable[[Value], Node]) -> Node:
    if isinstance(value, Record):
        return Group("", [[Relation([Name(k), write(v)], ["="]) for k, v in value.fields.items()]])
    return Group("", [[*map(write, value.rows)]]) if value.height else as_tree(value)


def common_factor(array: Array) -> Scalar:
    """A positive number whose removal leaves whole numbers, with no root that all of them share."""
    radicands = {
        radicand
        for entry in array.entries
        for radicand in (entry.terms if isinstance(entry, Surd) else [1] if entry != 0 else [])
    }
    root = square_root(fmpq(abs(radicands.pop()))) if len(radicands) == 1 else ONE
    return root * content(array)


def _with_factor_outside(array: Vector | Matrix) -> Node | None:
    factor = common_factor(array)
    whole = array.scaled(ONE / factor)
    entries = [entry for entry in whole.entries if entry != 0]
    if len(entries) < 2 or not all(_is_small_whole(entry) for entry in entries):
        return None
    if isinstance(factor, fmpq):
        has_points = any("." in to_text(each) for each in walk(as_tree(array)))
        if factor.q == 1 or (has_points and 10**6 % factor.q == 0):
            return None
        if isinstance(array, Vector) and array.dot(array) != ONE and factor.q < 100:
            return None
        if factor.q < 10 and isinstance(array, Matrix) and not _are_mostly_fractions(array):
            return None
        factor, whole = fmpq(1, factor.q), whole.scaled(fmpq(factor.p))
    if not all(map(_is_small_whole, whole.entries)) or is_cut(outside := _scalar(factor)):
        return None
    return Product([("", outside), ("", as_tree(whole))])


def _is_small_whole(entry: Scalar) -> bool:
    return isinstance(entry, fmpq) and entry.q == 1 and abs(entry) < _LARGEST_WHOLE


def _are_mostly_fractions(array: Array) -> bool:
    return 2 * sum(not _is_small_whole(entry) for entry in array.entries) > len(array.entries)


def _scalar(value: Scalar) -> Node:
    if isinstance(value, Surd) and (quotient := _over_its_root(value)) is not None:
        return quotient
    tree = as_tree(value)
    if not is_cut(tree) or is_symbolic(value):
        return tree
    if isinstance(value, Term) and len(in_order([value])) > 4:
        return tree
    exact = in_full(value)
    longest = 9 if isinstance(value, fmpq) else _LONGEST_EXACT
    return exact if exact is not None and len(to_text(exact)) <= longest else tree


def _over_its_root(value: Surd) -> Node | None:
    """2√5/5 as 2/√5."""
    (radicand, coefficient), *others = value.terms.items()
    if others or radicand < 0 or coefficient.q % radicand or coefficient.q >= 100 * radicand:
        return None
    if max(radicand, abs(int(coefficient.p))) >= _LARGEST_WHOLE:
        return None
    below = Surd({radicand: fmpq(coefficient.q // radicand)})
    size = fraction(as_tree(fmpq(abs(coefficient.p))), as_tree(below))
    return size if coefficient > 0 else Sum([("-", size)])
