"""Values in the forms that are written by hand: 2/√5, and (1/√5)(1, 2)."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from math import lcm
from typing import Any, TypeVar, cast

from flint import fmpq

from grader.derive.content import content
from grader.exact.arrays import Array, Matrix, Record, Value, Vector, Vectors, entries_of
from grader.exact.decide import sign
from grader.exact.display import as_tree, in_full, is_cut, sum_of
from grader.exact.elementary import absolute
from grader.exact.surds import ONE, Surd
from grader.exact.terms import Scalar, Term, in_order, is_symbolic
from grader.notation.tree import (
    Group,
    Name,
    Node,
    Number,
    Product,
    Relation,
    Sum,
    children,
    fraction,
    walk,
)
from grader.notation.typeset import to_text
from grader.working.choosing import common_factor

_LONGEST_EXACT = 24  # characters, past which a decimal says more
_LARGEST_WHOLE = 10_000
_MOST_SHOWN = 8  # rows, columns or entries
_CORNER = 3  # of those that stand for a larger array
_MOST_BY_HAND = 6
_MOST_KEPT = 10_000
_F = TypeVar("_F", bound=Callable[[Any], Any])
_A = TypeVar("_A", bound=Vector | Matrix)


def _remembered(write: _F) -> _F:
    """A solution writes the same few numbers again and again, and so do a class's solutions."""
    known: dict[object, Any] = {}

    @wraps(write)
    def remembering(value: Any) -> Any:
        if (content := _content(value)) is None:
            return write(value)
        if (found := known.get(content)) is None:
            if len(known) >= _MOST_KEPT:
                known.clear()
            found = known[content] = write(value)
        return found

    return cast(_F, remembering)


def _content(value: Value) -> object:
    """None unless it is a number or a small array of them, with at most square roots."""
    if isinstance(value, fmpq):
        return str(value)
    if isinstance(value, Surd):
        return str(value.terms)
    if not isinstance(value, Vector | Matrix) or is_large(value):
        return None
    entries = tuple(map(_content, value.entries))
    shape = value.is_row if isinstance(value, Vector) else value.width
    return None if None in entries else (type(value), shape, value.basis, entries)


@_remembered
def written(value: Value) -> Node:
    """Exactly where that is short, and otherwise in digits that end in an ellipsis."""
    if isinstance(value, Record | Vectors):
        return each_of(value, written)
    if isinstance(value, Vector | Matrix):
        factor, rest = factor_and_rest(value)
        inside = entry_by_entry(rest)
        return _times(_scalar(factor), inside)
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
    return all(map(_suits_the_hand, values))


@_remembered
def _suits_the_hand(value: Value) -> bool:
    return not (is_large(value, _MOST_BY_HAND) or is_cut(written(value)))


@_remembered
def entry_by_entry(array: Vector | Matrix) -> Node:
    is_on_a_basis = isinstance(array, Matrix) and array.basis and array.height == array.width
    return as_tree(array) if is_on_a_basis else laid_out(array, cells_of(array))


@_remembered
def cells_of(array: Vector | Matrix) -> list[Node]:
    """The entries, all in the same manner."""
    tree = as_tree(Vector(array.entries))
    if is_cut(tree) and factor_and_rest(array)[0] != ONE:
        return [in_full(entry) or tree for entry in array.entries]
    if is_cut(tree) and array.floats():
        return [as_tree(entry, decimal=True) for entry in array.entries]
    if all(isinstance(entry, fmpq) for entry in array.entries):
        return children(tree)
    columns = array.columns if isinstance(array, Matrix) else [array]
    return [cell for row in zip(*map(_over_one_root, columns), strict=True) for cell in row]


def rows_of(matrix: Matrix, cells: list[Node] | None = None) -> list[list[Node]]:
    cells = cells or cells_of(matrix)
    return [cells[k : k + matrix.width] for k in range(0, len(cells), matrix.width or 1)]


def laid_out(array: Vector | Matrix, cells: list[Node]) -> Node:
    """The cells in the array's shape, or as the weights of its basis vectors."""
    if isinstance(array, Matrix):
        rows = rows_of(array, cells)
        return Group("[", rows if array.height > 1 else [[Group("[", rows)]])
    if not array.basis:
        return Group("(" if cells[1:] else "[", [cells])
    terms: list[tuple[str, Node]] = []
    for k, cell in enumerate(cells, 1):
        mark, size = cell.terms[0] if isinstance(cell, Sum) and not cell.terms[1:] else ("+", cell)
        if size != Number("0"):
            terms.append((mark, _times(size, Name(f"{array.basis}_{k}"))))
    return sum_of(terms)


def _times(weight: Node, unit: Node) -> Node:
    if isinstance(weight, Product) and not any(mark for mark, _ in weight.factors):
        return Product([*weight.factors, ("", unit)])
    return unit if weight == Number("1") else Product([("", weight), ("", unit)])


def _over_one_root(column: Vector) -> list[Node]:
    """1/√6 beside 2/√6, though that alone would be √6/3."""
    factor, rest = factor_and_rest(column)
    below = ONE / factor
    if not isinstance(below, Surd) or content(Vector([below])).q != 1:
        return [*map(_scalar, column.entries)]
    return [_quotient(top, below) if top != 0 else as_tree(top) for top in rest.entries]


def _quotient(top: Scalar, below: Surd) -> Node:
    size = fraction(as_tree(absolute(top)), as_tree(below))
    return size if sign(top) > 0 else Sum([("-", size)])


def each_of(value: Record | Vectors, write: Callable[[Value], Node]) -> Node:
    if isinstance(value, Record):
        return Group("", [[Relation([Name(k), write(v)], ["="]) for k, v in value.fields.items()]])
    return Group("", [[*map(write, value.rows)]]) if value.height else as_tree(value)


@_remembered
def factor_and_rest(array: _A) -> tuple[Scalar, _A]:
    """A root or a denominator that is better written in front, if there is one, and the rest."""
    factor = common_factor(array)
    if isinstance(factor, fmpq):
        factor = fmpq(1, factor.q) if _prefers_a_denominator(array, int(factor.q)) else ONE
    if factor == ONE or sum(entry != 0 for entry in array.entries) < 2:
        return ONE, array
    rest = cast(_A, array.scaled(ONE / factor))
    is_short = all(map(_is_small_whole, rest.entries)) and not is_cut(_scalar(factor))
    return (factor, rest) if is_short else (ONE, array)


def _prefers_a_denominator(array: Array, denominator: int) -> bool:
    is_measured = 10**6 % denominator == 0 or denominator % 50 == 0
    if is_measured and "." in to_text(as_tree(Vector(array.entries))):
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
    if not is_cut(tree):
        return _over_one_denominator(value, tree) if isinstance(tree, Sum) else tree
    if is_symbolic(value):
        return tree
    if isinstance(value, Term) and len(in_order([value])) > 4:
        return tree
    exact = in_full(value)
    return exact if exact is not None and _is_short(exact) else tree


def _is_short(tree: Node) -> bool:
    numbers = (node.text for node in walk(tree) if isinstance(node, Number))
    return len(to_text(tree)) <= _LONGEST_EXACT and all(len(text) <= 3 for text in numbers)


def _over_one_denominator(value: Scalar, tree: Sum) -> Node:
    """3/2 + √5/2 as (3 + √5)/2."""
    products = (node for node in walk(tree) if isinstance(node, Product))
    divisors = [factor for node in products for mark, factor in node.factors if mark == "/"]
    wholes = [int(x.text) for x in divisors if isinstance(x, Number) and x.text.isdigit()]
    if len(tree.terms) < 2 or not wholes or len(wholes) < len(divisors):
        return tree
    top = as_tree(value * lcm(*wholes))
    return tree if is_cut(top) else fraction(top, Number(str(lcm(*wholes))))


def _over_its_root(value: Surd) -> Node | None:
    """2√5/5 as 2/√5."""
    (radicand, coefficient), *others = value.terms.items()
    if others or radicand < 0 or coefficient.q % radicand or coefficient.q >= 100 * radicand:
        return None
    if max(radicand, abs(int(coefficient.p))) >= _LARGEST_WHOLE:
        return None
    return _quotient(fmpq(coefficient.p), Surd({radicand: fmpq(coefficient.q // radicand)}))
