"""What an answer claims, once its labels are set aside.

`λ = (10 + 4)/2 = 7 or 3` offers two alternatives, and the first is a chain of two sides.
"""

from collections.abc import Sequence
from itertools import islice, product

from grader.notation.errors import Ambiguous, Unreadable
from grader.notation.spellings import GREEK
from grader.notation.tree import (
    Call,
    Either,
    Group,
    Name,
    Node,
    Number,
    Postfix,
    Product,
    Relation,
    Sum,
    names_in,
    walk,
    with_children,
)
from grader.notation.typeset import to_text
from grader.reading.shapes import Shape
from grader.reading.vocabulary import Vocabulary

MAX_CLAIMS = 64

Chain = list[Node]


def alternatives(tree: Node, shape: Shape, vocabulary: Vocabulary) -> list[Chain]:
    if type(tree) is Either:
        if shape.kind != "values":
            return [c for option in tree.options for c in alternatives(option, shape, vocabulary)]
        tree = Group("", [[item for option in tree.options for item in _items(option)]])
    if type(tree) is Relation:
        sides = _labels_and_sides(tree, vocabulary)[1]
        if shape.kind == "polynomial":
            sides = [side for side in sides if side != Number("0")] or sides
        return [sides]
    if type(tree) is Group and Relation in map(type, tree.items):
        first, *rest = tree.items
        labels, sides = _labels_and_sides(first, vocabulary)
        if len(labels) == 1 == len(sides) and Relation not in map(type, rest):
            rows = [[sides[0], *tree.rows[0][1:]], *tree.rows[1:]]  # one label for it all
            return [[Group(tree.bracket, rows)]]
        return _labelled_list(tree.items, shape, vocabulary)
    return [[tree]]


def fields(tree: Node, shape: Shape) -> dict[str, Node]:
    """The text for each name in `u = ..., w = ...`. Without labels, they come in order."""
    names, items = list(shape.fields), _items(tree)
    if isinstance(tree, Call) and tree.options and not tree.arguments:  # NumPy's named results
        items = [Relation([Name(name), value], ["="]) for name, value in tree.options.items()]
    if not any(isinstance(item, Relation) for item in items):
        if len(names) == 1:
            return {names[0]: tree}
        if len(items) == len(names) and not shape.aliases:
            return dict(zip(names, items, strict=True))
    found: dict[str, list[Node]] = {}
    current: list[Node] | None = None
    for item in items:
        if isinstance(item, Relation):
            name, item = _field(item, shape)
            if name in found:
                raise Unreadable(f"{name} is given twice")
            current = found[name] = []
        if current is None:
            raise Unreadable(f"say which is which: {', '.join(f'{n} = …' for n in names)}")
        current.append(item)
    return {name: rest[0] if len(rest) == 1 else Group("", [rest]) for name, rest in found.items()}


def _field(relation: Relation, shape: Shape) -> tuple[str, Node]:
    """A label may be another name for a value, or for its transpose."""
    written, *sides = relation.sides
    label, turned = written, False
    if isinstance(label, Postfix) and label.mark == "'":
        label, turned = label.operand, True
    spellings = (
        (label.name, label.name.lower(), label.name.upper()) if isinstance(label, Name) else ()
    )
    for spelling in spellings if relation.signs[0] in "=≈" else ():
        name, _, mark = shape.aliases.get(spelling, spelling).partition("^")
        if name in shape.fields:
            sides = [Postfix(side, "'") if turned != bool(mark) else side for side in sides]
            return name, Relation(sides, relation.signs[1:]) if len(sides) > 1 else sides[0]
    raise Unreadable(f"‘{to_text(written)}’ is not asked for; give {', '.join(shape.fields)}")


def both_signs(chain: Chain, shape: Shape) -> list[Chain]:
    """The chains that one with ± stands for. In a list of values, it is a longer list."""
    if shape.kind == "vectors" and len(chain) == 1 and len(items := _items(chain[0])) > 1:
        choices = (with_each_sign([item]) for item in items)  # each vector has its own sign
        return [[Group("", [[*chosen]])] for chosen in islice(product(*choices), MAX_CLAIMS + 1)]
    if shape.kind != "values":
        return [list(sides) for sides in zip(*map(_both_signs, chain), strict=True)]
    lists = (side.items if isinstance(side, Group) else [side] for side in chain)
    return [[Group("", [with_each_sign(items)]) for items in lists]]


def with_each_sign(items: Sequence[Node]) -> list[Node]:
    """The list with two items in the place of each that has a ±."""
    pairs = map(_both_signs, items)
    return [item for plus, minus in pairs for item in ([plus] if plus == minus else [plus, minus])]


def _both_signs(node: Node) -> tuple[Node, Node]:
    signs = [sign for each in walk(node) if isinstance(each, Sum) for sign, _ in each.terms]
    if signs.count("±") > 1 and "∓" not in signs:
        raise Ambiguous("signs that go together", "any choice of signs")
    return _with_signs(node, {"±": "+", "∓": "-"}), _with_signs(node, {"±": "-", "∓": "+"})


def _with_signs(node: Node, meaning: dict[str, str]) -> Node:
    node = with_children(node, lambda child: _with_signs(child, meaning))
    if isinstance(node, Sum):
        return Sum([(meaning.get(sign, sign), term) for sign, term in node.terms])
    return node


def _items(node: Node) -> list[Node]:
    return node.items if isinstance(node, Group) and not node.bracket else [node]


def _labels_and_sides(node: Node, vocabulary: Vocabulary) -> tuple[list[Node], Chain]:
    if not isinstance(node, Relation):
        return [], [node]
    if wrong := [sign for sign in node.signs if sign not in "=≈"]:
        raise Unreadable(f"‘{wrong[0]}’ does not give a value; use =")
    labels = [side for side in node.sides if not vocabulary.allows(side)]
    for label in labels:
        if _hides_a_value(label, vocabulary):
            raise Unreadable(f"in ‘{to_text(label)[:60]}’, a value runs on into a name or a word")
        if _is_left_to_solve(label, vocabulary):
            raise Unreadable(f"‘{to_text(node)[:60]}’ is an equation to solve; give the value")
    sides = [side for side in node.sides if vocabulary.allows(side)]
    if len(sides) > 1 and sides[0] is node.sides[0] and _names_the_answer(sides[0], vocabulary):
        labels.insert(0, sides.pop(0))
    return labels, sides or node.sides[-1:]


def _hides_a_value(side: Node, vocabulary: Vocabulary) -> bool:
    """`λ = 7 since det = 0` has a side `7 since det`. It is no label, as `3 u^T w` is."""
    terms = side.terms if isinstance(side, Sum) else [("+", side)]
    opening, closing = (
        t.factors if isinstance(t, Product) else [("", t)] for _, t in (terms[0], terms[-1])
    )
    if not vocabulary.allows(opening[0][1]):
        return len(terms) == 1 and terms[0][0] != "+"  # -v
    unknown = [(operator, x) for operator, x in closing if not vocabulary.allows(x)]
    if any(isinstance(x, Name) and _is_word(x.name) for operator, x in unknown if not operator):
        return True
    if any(isinstance(x, Postfix) and isinstance(x.operand, Name) for _, x in closing):
        return False
    operator, last = closing[-1]
    dotted = operator == "*" and len(unknown) > 1
    return not (vocabulary.allows(last) or dotted) and (not operator or isinstance(last, Name))


def _is_left_to_solve(side: Node, vocabulary: Vocabulary) -> bool:
    """`λ - 3` names no answer, as `σ^2`, `λ_1 + λ_2` and half of a given may."""
    names = names_in(side)
    return (
        isinstance(side, Sum | Product)
        and len(names) == 1
        and names.isdisjoint(vocabulary.reserved)
    )


def _is_word(name: str) -> bool:
    return len(name) > 1 and name.isalpha() and name not in GREEK and name.lower() == name


def _names_the_answer(side: Node, vocabulary: Vocabulary) -> bool:
    match side:
        case Name():
            return True
        case Product([(_, Name(function)), ("", Name())]):  # f(x), where any letter is a symbol
            return function not in vocabulary.lexicon.values
    return False


def _labelled_list(items: list[Node], shape: Shape, vocabulary: Vocabulary) -> list[Chain]:
    if lists := _equal_lists(items, shape, vocabulary):
        return [[Group("", [entries]) for entries in lists]]
    parts = [_labels_and_sides(item, vocabulary) for item in items]
    labels = [to_text(labels[0]) for labels, _ in parts if labels]
    if shape.kind != "values" and len(labels) == len(parts) and len(set(labels)) == 1:
        return [chain for _, chain in parts]  # one thing, stated again
    if len(labels) > 1 and (shape.is_single or not _name_a_sequence(labels)):
        raise Unreadable(f"it is not clear which of {', '.join(labels[:4])} is the answer")
    if all(numbers := [_numbers(names) for names, _ in parts]):
        # Numbered items go in their own order. `λ₁ = λ₂ = 4` is two values, as `3 ± 1` is anyway.
        single = (shape.kind != "values" or with_each_sign(c[-1:]) != c[-1:] for _, c in parts)
        kept = (found[:1] if once else found for found, once in zip(numbers, single, strict=True))
        places = sorted((n, k) for k, found in enumerate(kept) for n in found)
        parts = [parts[k] for _, k in places]
    steps = range(max(len(chain) for _, chain in parts))
    return [[Group("", [[chain[min(k, len(chain) - 1)] for _, chain in parts]]) for k in steps]]


def _equal_lists(items: list[Node], shape: Shape, vocabulary: Vocabulary) -> list[list[Node]]:
    """The lists in `λ₁, λ₂ = 3+4, 3 = 7, 3`, where the commas bind more tightly than the `=`."""
    segments: list[list[Node]] = [[]]
    for item in items:
        first, *rest = item.sides if isinstance(item, Relation) else [item]
        if isinstance(item, Relation) and not set(item.signs) <= {"=", "≈"}:
            return []
        segments[-1].append(first)
        segments += [[side] for side in rest]
    if all(isinstance(item, Name) for item in segments[0]):
        del segments[0]
    lists = [segment for segment in segments if any(map(vocabulary.allows, segment))]
    whole = all(vocabulary.allows(entry) for entries in lists for entry in entries)
    sizes = {len(with_each_sign(x) if shape.kind == "values" else x) for x in lists}
    if any(
        _hides_a_value(x, vocabulary) for each in segments for x in each if not vocabulary.allows(x)
    ):
        return []
    return lists if whole and len(sizes) == 1 and sizes != {1} else []


def _numbers(labels: list[Node]) -> list[int]:
    endings = (label.name.rpartition("_")[2] for label in labels if isinstance(label, Name))
    places = (place for ending in endings for place in ending.split(","))
    return [int(place) for place in places if place.isdigit() and len(place) < 9]


def _name_a_sequence(labels: list[str]) -> bool:
    """`λ_1, λ_2` and `x, y` do. `trace, λ` is working, and `y, x` is out of order."""
    stems = [label.removesuffix("^T").partition("_")[0] for label in labels]
    return len(set(stems)) == 1 or (stems == sorted(set(stems)) and max(map(len, stems)) == 1)
