"""Values in the forms that are written by hand: 2/√5, and (1/√5)(1, 2)."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from flint import fmpq

from grader.exact.arrays import Array, Matrix, Record, Value, Vector, Vectors, entries_of, outline
from grader.exact.display import as_tree, in_full, is_cut
from grader.exact.surds import ONE, Surd, square_root
from grader.exact.terms import Scalar, Term, in_order, is_symbolic
from grader.notation.tree import Group, Name, Node, Product, Relation, Sum, fraction
from grader.notation.typeset import to_text
from grader.working.choosing import content

_LONGEST_EXACT = 24  # characters, past which a decimal says more
_LARGEST_WHOLE = 10_000
_MOST_SHOWN = 8  # rows, columns or entries
_CORNER = 3  # of those that stand for a larger array
_MOST_BY_HAND = 6
_A = TypeVar("_A", bound=Vector | Matrix)


def written(value: Value) -> Node:
    """Exactly where that is short, and otherwise in digits that end in an ellipsis."""
    if isinstance(value, Record | Vectors):
        return each_of(value, written)
    if isinstance(value, Vector | Matrix):
        factor, rest = factor_and_rest(value)
        inside = entry_by_entry(rest)
        return inside if factor == ONE else Product([("", _scalar(factor)), ("", inside)])
    assert not isinstance(value, Array)
    return _scalar(value)


def abridged(value: Value) -> Node:
    """As `written`, but of a large array only the first entries."""
    if not is_large(value):
        return written(value)
    if isinstance(value, Record):
        return each_of(value, abridged)
    if isinstance(value, Vectors):
        rest = [Name("…")] * (value.height > _CORNER)
        return Group("", [[*map(abridged, value.rows[:_CORNER]), *rest]])
    if isinstance(value, Vector):
        first = as_tree(Vector(value.entries[:_CORNER], value.basis), decimal=True)
        if isinstance(first, Group):
            return Group("(", [[*first.items, Name("…")]])
        return Sum([("+", first), ("+", Name("…"))])
    assert isinstance(value, Matrix)
    height, width = (n if n <= _MOST_SHOWN else _CORNER for n in (value.height, value.width))
    rows = [
        [as_tree(value[i, j], decimal=True) for j in range(width)]
        + [Name("⋯")] * (width < value.width)
        for i in range(min(height, _CORNER + 1))
    ]
    return Group("[", rows + [[Name("⋮")] * len(rows[0])] * (len(rows) < value.height))


def is_large(value: Value, limit: int = _MOST_SHOWN) -> bool:
    if isinstance(value, Record):
        return any(is_large(field, limit) for field in value.fields.values())
    if isinstance(value, Matrix):
        return max(value.height, value.width) > limit
    return len(entries_of(value)) > limit


def is_by_hand(*values: Value) -> bool:
    """Whether they are small and exact enough for their arithmetic to be worth writing out."""
    return not any(is_large(each, _MOST_BY_HAND) or is_cut(written(each)) for each in values)


def entry_by_entry(array: Vector | Matrix) -> Node:
    tree = as_tree(array)
    if array.basis:
        return tree
    if not any(isinstance(entry, Surd) for entry in array.entries):
        return Group("[", [[tree]]) if outline(array)[:-1] == (1,) else tree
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


def factor_and_rest(array: _A) -> tuple[Scalar, _A]:
    """A root or a denominator that is better written in front, if there is one, and the rest."""
    factor = common_factor(array)
    if isinstance(factor, fmpq):
        factor = fmpq(1, factor.q) if _prefers_a_denominator(array, int(factor.q)) else ONE
    if factor == ONE or sum(entry != 0 for entry in array.entries) < 2:
        return ONE, array
    rest = array.scaled(ONE / factor)
    is_short = all(map(_is_small_whole, rest.entries)) and not is_cut(_scalar(factor))
    return (factor, rest) if is_short else (ONE, array)


def _prefers_a_denominator(array: Array, denominator: int) -> bool:
    if 10**6 % denominator == 0 and "." in to_text(as_tree(array)):
        return False
    if isinstance(array, Vector):
        return denominator >= 100 or array.dot(array) == ONE
    fractions = sum(not _is_small_whole(entry) for entry in array.entries)
    return denominator >= 10 or 2 * fractions > len(array.entries)


def _is_small_whole(entry: Scalar) -> bool:
    return isinstance(entry, fmpq) and entry.q == 1 and abs(entry) < _LARGEST_WHOLE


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
