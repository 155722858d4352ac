"""The walk over a syntax tree that all typesetting shares. A style supplies the marks."""

from abc import ABC, abstractmethod

from grader.notation.spellings import GREEK, WRAPPERS
from grader.notation.tree import (
    Call,
    Either,
    Group,
    Index,
    Name,
    Node,
    Number,
    Postfix,
    Power,
    Product,
    Quoted,
    Relation,
    Sum,
    is_a_row,
    is_continuation,
    walk,
)

CLOSERS = {"(": ")", "[": "]", "{": "}", "|": "|", "‖": "‖", "⟨": "⟩"}
_COMPOUND = Sum, Product, Power, Relation
FENCED = ("sqrt", "abs", "norm", "inner", "frobenius", "c", *WRAPPERS)  # they show no name


class Style(ABC):
    stacks_fractions = True

    @abstractmethod
    def number(self, digits: str) -> str: ...
    @abstractmethod
    def letter(self, name: str) -> str: ...
    @abstractmethod
    def operator(self, sign: str) -> str: ...
    @abstractmethod
    def row(self, *parts: str) -> str: ...
    @abstractmethod
    def fenced(self, opener: str, inside: str, tall: bool) -> str: ...
    @abstractmethod
    def fraction(self, top: str, bottom: str) -> str: ...
    @abstractmethod
    def script(self, base: str, mark: str, script: str) -> str: ...
    @abstractmethod
    def square_root(self, radicand: str) -> str: ...
    @abstractmethod
    def table(self, rows: list[list[str]]) -> str: ...

    def __call__(self, node: Node) -> str:
        if isinstance(node, Number):  # most nodes are, and a class pattern is slow
            return self.number(node.text)
        match node:
            case Sum():
                return self.sum(node.terms)
            case Product():
                return self.product(node.factors)
            case Group():
                return self.group(node)
            case Call():
                return self.call(node)
            case Name():
                return self.name(node.name)
            case Quoted(text):
                return self.letter(f'"{text}"')
            case Power(base, exponent):
                raised = self.scripted(exponent) if self.stacks_fractions else self.atom(exponent)
                return self.script(self.base(base), "^", raised)
            case Postfix(operand, "'"):
                return self.script(self.base(operand), "^", self.letter("T"))
            case Postfix(operand, mark):
                return self.row(self.atom(operand), self.operator(mark))
            case Index(operand, indices):
                return self.row(self.atom(operand), self.listed("[", indices))
            case Relation(sides, signs):
                return self.joined(sides, signs)
            case Either(options):
                return self.joined(options, ["or"] * (len(options) - 1))

    def pieces(self, node: Node) -> list[str]:
        """A list or chain in pieces that a line may break between, as it cannot in a formula."""
        while isinstance(node, Call) and node.name in WRAPPERS and len(node.arguments) == 1:
            node = node.arguments[0]
        if isinstance(node, Sum | Relation) and _is_long(node):
            return self.terms_apart(node)
        if isinstance(node, Relation) and (len(node.sides) > 2 or _has_a_table(node)):
            links = zip(node.signs, node.sides[1:], strict=True)
            return [self(node.sides[0]), *(self.row(self.resumed(s), self(x)) for s, x in links)]
        if not isinstance(node, Group) or len(items := node.items) < 2:
            return [self(node)]
        is_flat = len(node.rows) == 1 and not any(isinstance(item, Group) for item in items)
        labelled = any(isinstance(item, Relation) for item in items)
        if not (is_flat and len(items) > 3) and (
            node.bracket or not (labelled or len(node.rows) == 1)
        ):
            return [self(node)]
        if _is_long(node):
            return [self(node)]
        marks = [","] * (len(items) - 1) + [CLOSERS.get(node.bracket, "")]
        pieces = [
            self.row(self(x), self.operator(m) if m else "")
            for x, m in zip(items, marks, strict=True)
        ]
        return [
            self.row(self.operator(node.bracket), pieces[0]) if node.bracket else pieces[0],
            *pieces[1:],
        ]

    def terms_apart(self, node: Node) -> list[str]:
        match node:
            case Relation([first, *others], signs):
                links = [*zip(signs, others, strict=True)]
            case Sum([("+", first), *links]) if not any(isinstance(x, Sum) for _, x in node.terms):
                pass
            case _:
                return [self(node)]
        pieces = [] if is_continuation(node) else self.terms_apart(first)
        for sign, side in links:
            head, *rest = self.terms_apart(side)
            pieces += [self.row(self.resumed(sign), head), *rest]
        return pieces

    def resumed(self, sign: str) -> str:
        """The sign that starts a piece, which has a space before it already."""
        return self.operator(sign)

    def name(self, name: str) -> str:
        stem, _, subscript = name.partition("_")
        if subscript and (len(stem) == 1 or stem in GREEK):
            below = self.number(subscript) if subscript.isdigit() else self.letter(subscript)
            return self.script(self.letter(stem), "_", below)
        return self.letter(name)

    def joined(self, nodes: list[Node], signs: list[str]) -> str:
        parts = [self(node) for node in nodes[:1]]
        for sign, node in zip(signs, nodes[1:], strict=False):
            parts += [self.operator(sign), self(node)]
        return self.row(*parts)

    def listed(self, bracket: str, items: list[Node]) -> str:
        inside = self.joined(items, [","] * len(items))
        if not bracket:
            return inside
        return self.fenced(bracket, inside, self.stacks_fractions and any(map(_is_tall, items)))

    def atom(self, node: Node) -> str:
        if isinstance(node, _COMPOUND) or calls(node, "sqrt", "sum", "cap"):
            return self.listed("(", [node])
        return self(node)

    def base(self, node: Node) -> str:
        is_raised = isinstance(node, Postfix) and node.mark == "'"
        return self.listed("(", [node]) if is_raised else self.atom(node)

    def factor(self, node: Node, *, is_last: bool = False) -> str:
        """A summation takes in all that is after it."""
        if isinstance(node, Number):
            return self.number(node.text)
        if calls(node, "cap") or (calls(node, "sum") and not is_last):
            return self.atom(node)
        stacked = self.stacks_fractions and _is_fraction(node)
        return self(node) if stacked or isinstance(node, Power | Call) else self.atom(node)

    def sum(self, terms: list[tuple[str, Node]]) -> str:
        parts: list[str] = []
        for sign, term in terms:
            if parts or sign != "+":
                parts.append(self.operator(sign if parts else f"{sign}prefix"))
            is_compound = isinstance(term, Sum | Relation) or calls(term, "cap")
            parts.append(self.atom(term) if is_compound else self(term))
        return self.row(*parts)

    def product(self, factors: list[tuple[str, Node]]) -> str:
        first = factors[0][1]
        plain = isinstance(first, Product) and not any(operator for operator, _ in first.factors)
        parts = [self(first) if plain and factors[1][0] == "/" else self.factor(first)]
        for count, (operator, node) in enumerate(factors[1:]):
            if operator == "/" and self.stacks_fractions:
                top = self.row(*parts) if count else self(first)
                parts = [self.fraction(top, self(node))]
            elif operator == "/":
                parts = [self.fraction(self.row(*parts), self.factor(node))]
            else:
                dotted = operator or _starts_with_digit(node)
                gap = self.operator("*") if dotted else self.gap(factors[count][1], node)
                parts += [gap, self.factor(node, is_last=count + 2 == len(factors))]
        return self.row(*parts)

    def gap(self, before: Node, after: Node) -> str:
        """Between factors that stand side by side."""
        is_named = calls(base_of(after)) and not calls(base_of(after), "_", "sum", *FENCED)
        return self.operator(" ") if is_named else ""

    def call(self, call: Call) -> str:
        match call.name, call.arguments:
            case "sqrt", [radicand]:
                bare = self.stacks_fractions or isinstance(radicand, Number | Name)
                return self.square_root(self(radicand) if bare else self.listed("(", [radicand]))
            case "abs" | "norm", [inside]:
                double = call.name == "norm" or isinstance(inside, Group)
                return self.listed("‖" if double else "|", call.arguments)
            case name, [Group() | Number() as contents] if name in WRAPPERS:
                return self(contents)
            case "det", [Group("[", [_, _, *_]) as matrix]:
                return self.row(self.letter("det"), self(matrix))
            case "_", [stem, below]:
                return self.script(self(stem), "_", self.scripted(below))
            case "sum", [*limits, body]:
                return self.summation(limits, body)
            case "E", inside:
                return self.row(self.letter("E"), self.listed("[", inside))
            case "inner", pair:
                return self.listed("⟨", pair)
            case "frobenius", inside:
                return self.script(self.listed("‖", inside), "_", self.letter("F"))
            case "cap", pair:
                return self.row(self.factor(pair[0]), self.operator("cap"), self.factor(pair[1]))
            case "…", [first, last]:
                return self.listed("", [first, Name("…"), last])
            case "c", entries:
                return self.listed("(", entries)
        options = [
            Relation([Name(name), value], ["="]) for name, value in (call.options or {}).items()
        ]
        return self.row(self.letter(call.name), self.listed("(", [*call.arguments, *options]))

    def scripted(self, node: Node) -> str:
        """As a subscript or a limit, which is set tight."""
        return self(node)

    def summation(self, limits: list[Node], body: Node) -> str:
        summand = self.atom(body) if isinstance(body, Sum) else self(body)
        return self.row(self.summation_sign([*map(self.scripted, limits)]), summand)

    def summation_sign(self, limits: list[str]) -> str:
        sign = self.operator("∑")
        for mark, limit in zip("_^", limits, strict=False):
            sign = self.script(sign, mark, limit)
        return sign

    def group(self, group: Group) -> str:
        rows, items = group.rows, group.items
        inner = [x for x in items if isinstance(x, Group) and is_a_row(x)]
        if group.bracket == "[" and len(inner) == len(items):
            rows = [row.items for row in inner]
        elif len(rows) <= 1 or Relation in map(type, items):
            return self.listed(group.bracket, items)
        return self.table([[self(item) for item in row] for row in rows])


def calls(node: Node, *names: str) -> bool:
    """One of these functions, or any if none is named."""
    return isinstance(node, Call) and (not names or node.name in names)


def _is_long(node: Node) -> bool:
    """The formulas of proofs are, and only they have these."""
    return is_continuation(node) or any(calls(each, "sum", "proj", "dim") for each in walk(node))


def _has_a_table(node: Node) -> bool:
    return any(isinstance(each, Group) and each.rows[1:] for each in walk(node))


def _is_fraction(node: Node) -> bool:
    return isinstance(node, Product) and node.factors[-1][0] == "/"


def base_of(node: Node) -> Node:
    while isinstance(node, Power | Postfix):
        node = node.base if isinstance(node, Power) else node.operand
    return node


def _starts_with_digit(node: Node) -> bool:
    return isinstance(base_of(node), Number) or _is_fraction(base_of(node))


def _is_tall(node: Node) -> bool:
    """Scripts alone do not make brackets grow."""
    return any(
        calls(each, "sum", "sqrt")
        or (isinstance(each, Product) and any(mark == "/" for mark, _ in each.factors))
        or (isinstance(each, Group) and (len(each.rows) > 1 or each.bracket == "["))
        for each in walk(node)
    )
