"""Names, subscripts and families in the syntax tree: `v_1, …, v_p` and its general term."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from grader.notation.errors import Unreadable
from grader.notation.spellings import GREEK
from grader.notation.tree import (
    Call,
    Group,
    Name,
    Node,
    Number,
    Product,
    Relation,
    Sum,
    children,
    walk,
    with_children,
)
from grader.notation.typeset import to_text
from grader.proofs.language.vocabulary import DOTS, OPTIMA, REALS

ZERO_SPACE = Group("{", [[Number("0")]])


def subscript(stem: Node, below: Node) -> Node:
    return Call("_", [stem, below])


def family(first: Node, last: Node) -> Node:
    return Call(DOTS, [first, last])


def is_a_family(node: Node) -> bool:
    return isinstance(node, Call) and node.name == DOTS


def key_of(node: Node) -> str:
    """`w_0` and `S_n` can be names of their own."""
    match node:
        case Call("_", [Name(stem), Number(below) | Name(below)]):
            return f"{stem}_{below}"
    return node.name if isinstance(node, Name) else to_text(node)


def name_of(subject: Node) -> str:
    """That of the family, for `v_1, …, v_p`."""
    match subject:
        case Call(name, [Call("_", [Name(stem), _]), _]) if name == DOTS:
            return stem
    return key_of(subject)


def stems_of(names: Collection[str]) -> set[str]:
    """The names, and the w of each such as `w_0`."""
    return {*names, *(name.partition("_")[0] for name in names)}


def indices_in(below: Node) -> list[Node]:
    """The two of `A_{ij}` or `A_{i,j}`, or else the one."""
    match below:
        case Product([(_, Name() as i), ("", Name() as j)]) | Group(_, [[i, j]]):
            return [i, j]
    return [below]


def with_families(items: list[Node]) -> list[Node]:
    """`v_1, v_2, …, v_p` is one item, and what stands around it stays apart."""
    if Name(DOTS) not in items[1:-1]:
        return items
    start, end = run_in(items)
    return [*items[:start], family(items[start], items[end]), *with_families(items[end + 1 :])]


def run_in(items: Sequence[Node]) -> tuple[int, int]:
    """The places of the first and the last of the items that `…` joins into one run."""
    dots = items.index(Name(DOTS), 1)
    start, end = dots - 1, dots + 1
    while start and _is_next(items[start - 1], items[start]):
        start -= 1
    while items[end + 1 :] and _is_next(items[end], items[end + 1]):
        end += 1
    before = varying(items[start - 1], items[start], Name("")) if start else None
    if before and all(isinstance(each, Number) for each in before[1:]):
        raise Unreadable("‘…’ is read only in steps of 1")
    return start, end


def _is_next(item: Node, following: Node) -> bool:
    general = varying(item, following, Name(""))
    return general is not None and follows(general[2], general[1])


def follows(later: Node, earlier: Node) -> bool:
    """Whether it is written as one more: 2 and 1, `k + 1` and k, or n and `n - 1`."""
    (one, offset), (other, less) = _with_offset(later), _with_offset(earlier)
    return one == other and offset == less + 1


def _with_offset(node: Node) -> tuple[Node | None, int]:
    match node:
        case Number(text) if text.isdigit() and len(text) < 9:
            return None, int(text)
        case Sum([("+", base), (sign, Number() as number)]) if not _with_offset(number)[0]:
            return base, _with_offset(number)[1] * (1 if sign == "+" else -1)
    return node, 0


def ends_of(node: Node) -> tuple[Node, Node] | None:
    """Those of the integers `{1, …, d}`."""
    match with_families(node.items) if isinstance(node, Group) and node.bracket == "{" else []:
        case [Call(name, [first, last])] if name == DOTS and not isinstance(first, Call):
            return first, last
    return None


def sizes_in(exponent: Node) -> list[Node]:
    """Those of `R^d` or `R^{m x n}`."""
    match exponent:
        case Product([(_, rows), (_, Name("x")), (_, columns)] | [(_, rows), ("*", columns)]):
            return [rows, columns]
    return [exponent]


def indexed(term: Node, limits: Sequence[Node]) -> tuple[Node, Node] | None:
    """The first and the last of `(x_i)_{1 <= i <= n}` or `(x_i)_{i=1}^n`."""
    match limits:
        case [Relation([low, index, high], ["<=", "<="])] | [Relation([index, low], ["="]), high]:
            return replaced(term, index, low), replaced(term, index, high)
        case [Relation([index, where], ["in"])] if ends := ends_of(where):
            return replaced(term, index, ends[0]), replaced(term, index, ends[1])
    return None


def varying(first: Node, last: Node, index: Node) -> tuple[Node, Node, Node] | None:
    """The general term of `first, …, last`, and the two ends of its index."""
    ends: list[tuple[Node, Node]] = []

    def general(one: Node, other: Node) -> Node:
        if one == other:
            return one
        if isinstance(one, Call) and isinstance(other, Call) and one.name == "_" == other.name:
            ends.append((one.arguments[1], other.arguments[1]))
            return subscript(one.arguments[0], index)
        theirs = children(other)[::-1]
        if len(theirs) != len(children(one)) or not theirs:
            ends.append((one, other))
            return index
        return with_children(one, lambda child: general(child, theirs.pop()))

    term = general(first, last)
    if not ends or any(pair != ends[0] for pair in ends):
        return None
    is_faithful = [replaced(term, index, end) for end in ends[0]] == [first, last]
    return (term, *ends[0]) if is_faithful else None


def replaced(node: Node, old: Node, new: Node) -> Node:
    return new if node == old else with_children(node, lambda child: replaced(child, old, new))


def summed_indices(node: Node) -> set[str]:
    """The letters that a sum binds."""
    match node:
        case Call("sum", [Relation([_, Name(name), _]), *_, _]):
            return {name}
        case Call("sum", [limit, *_, _]):
            items = limit.items if isinstance(limit, Group) else [limit]
            firsts = (x.sides[0] if isinstance(x, Relation) else x for x in items)
            return {each.name for each in firsts if isinstance(each, Name)}
        case Call("sum", [body]):
            return {x.name for x in walk(body) if isinstance(x, Name) and x.name in (*"ijkl",)}
    return set()


def names_free_in(node: Node) -> list[str]:
    """In reading order, without those that need no introduction."""
    match node:
        case Name(name):
            return [name] * (name not in (DOTS, REALS, "I", "perp"))
        case Call("_", [Name("P" | "e"), below]):
            return names_free_in(below)
        case Call("_", [Name(stem), Name(below)]) if len(below) > 1 and below not in GREEK:
            return [stem]  # as in `x_bar`
        case Call(name, [Group(), _]) if name in OPTIMA:
            return []
    bound = summed_indices(node)
    return [name for child in children(node) for name in names_free_in(child) if name not in bound]
