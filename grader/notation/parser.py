"""Tokens to a syntax tree, by recursive descent. It reads all the text or says where it stopped."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum

from grader.notation.errors import Ambiguous, TooLarge, Unreadable
from grader.notation.lexer import END, tokenize
from grader.notation.lexicon import Lexicon
from grader.notation.spellings import canonical_name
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
    Relation,
    Sum,
    fraction,
)

MAX_DEPTH = 60

_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">", "⟨": "⟩", r"\begin": r"\end"}
_BARS = {"|": "abs", "‖": "norm"}
_SIGNS = {"+", "-", "±", "∓"}
_RELATIONS = {"=", "≈", "!=", "<", "<=", ">", ">="}
_SEPARATORS = {",", "&", "and"}
_POSTFIXES = {"^", "'", "%", "°", "["}
_ENDS_PRODUCT = {END, ";", "or", *_SEPARATORS, *_SIGNS, *_RELATIONS, *_CLOSERS.values()}
_ENDS_ITEM = _ENDS_PRODUCT - _SIGNS - _RELATIONS
_DIGITS = frozenset("0123456789.")
_ONE = Number("1")


class Spacing(IntEnum):
    """Where white space separates entries, as in `[1 -1]`."""

    NOWHERE = 0
    SQUARE_BRACKETS = 1  # those without commas
    BRACKETS = 2
    EVERYWHERE = 3


@dataclass(frozen=True, slots=True)
class Layout:
    spacing: Spacing = Spacing.SQUARE_BRACKETS
    lines_are_rows: bool = True


USUAL = Layout()


def parse(text: str, lexicon: Lexicon, layout: Layout = USUAL) -> Node:
    return _Parser(text, lexicon, layout).whole()


class _Parser:
    __slots__ = (
        "at",
        "closer",
        "depth",
        "gaps",
        "layout",
        "lexicon",
        "lined",
        "spaced",
        "tokens",
        "words",
    )

    def __init__(self, text: str, lexicon: Lexicon, layout: Layout) -> None:
        self.tokens = tokenize(text)
        self.words, self.gaps = self.tokens.words, self.tokens.gaps
        self.lexicon, self.layout = lexicon, layout
        self.at = self.depth = 0
        # The innermost list: what closes it, and whether a space or a line break ends an item.
        self.closer = END
        self.spaced = layout.spacing is Spacing.EVERYWHERE
        self.lined = layout.lines_are_rows

    def whole(self) -> Node:
        if len(self.words) > 2 and self.words[-2] == ".":  # a full stop
            self.words[-2] = END
        options = [self.bare_list()]
        while self.words[self.at] == "or":
            self.at += 1
            options.append(self.bare_list())
        if self.words[self.at] != END:
            raise self.unexpected()
        return options[0] if len(options) == 1 else Either(options)

    def bare_list(self) -> Node:
        rows = self.rows()
        return rows[0][0] if len(rows) == 1 == len(rows[0]) else Group("", rows)

    def rows(self) -> list[list[Node]]:
        words = self.words
        rows = [[self.relation()]]
        while (word := words[self.at]) != self.closer:
            if word in _SEPARATORS or word == ";":
                self.at += 2 if word == "," and words[self.at + 1] in ("and", "or") else 1
                if words[self.at - 1] == "or":
                    self.at -= 1
                    break
                if word in ",;" and words[self.at] == self.closer:
                    break
                new_row = word == ";"
            elif word in _ENDS_ITEM or not self.item_ends():
                break
            else:
                new_row = self.lined and "\n" in self.gaps[self.at]
            if new_row:
                rows.append([])
            rows[-1].append(self.relation())
        return rows

    def item_ends(self) -> bool:
        """Whether the next token is set off from the last as a new item."""
        gap = self.gaps[self.at]
        if self.spaced:
            return bool(gap) or self.words[self.at - 1 : self.at + 1] == ["]", "["]
        return self.lined and "\n" in gap

    def relation(self) -> Node:
        first = self.sum()
        if self.words[self.at] not in _RELATIONS:
            return first
        sides, signs = [first], []
        while (sign := self.words[self.at]) in _RELATIONS and sign != self.closer:
            self.at += 1
            signs.append(sign)
            sides.append(self.sum())
        return Relation(sides, signs) if signs else first

    def sum(self) -> Node:
        words = self.words
        if words[self.at] in _SIGNS:
            terms = []
        else:
            first = self.product()
            if words[self.at] not in _SIGNS:
                return first
            terms = [("+", first)]
        while (sign := words[self.at]) in _SIGNS:
            if terms and not self.gaps[self.at + 1] and self.item_ends():
                break
            self.at += 1
            if not terms and sign == "+" and words[self.at] == "-":
                self.at += 1
                sign = "±"
            terms.append((sign, self.product()))
        return terms[0][1] if len(terms) == 1 and terms[0][0] == "+" else Sum(terms)

    def product(self) -> Node:
        words = self.words
        first = self.power()
        if words[self.at] in _ENDS_PRODUCT and words[self.at] != "<":
            return first
        factors = [("", first)]
        while True:
            word = words[self.at]
            if word == "*" or word == "/":
                self.at += 1
                factors.append((word, self.power()))
            elif self.factor_follows(factors[-1][1]):
                factors.append(("", self.power()))
            else:
                return Product(factors) if len(factors) > 1 else first

    def factor_follows(self, last: Node) -> bool:
        word = self.words[self.at]
        if word in _ENDS_PRODUCT:
            return word == "<" and not self.item_ends() and self.angle_vector_follows()
        if word == self.closer or self.item_ends():
            return False
        if isinstance(last, Number) and last.text.isdigit():
            self.refuse_mixed_number(last.text)
        if word[0] in _DIGITS and self.words[self.at - 1] not in (")", "]", "}"):
            raise self.error("an operator or a comma is missing before this number")
        return True

    def angle_vector_follows(self) -> bool:
        """`2<1, -1>` is a product, where `2 < 1` is a relation."""
        for word in self.words[self.at + 1 :]:
            if word in _RELATIONS:
                return word == ">"
        return False

    def refuse_mixed_number(self, whole: str) -> None:
        ahead = [word for word in self.words[self.at : self.at + 7] if word not in "{}"]
        match ahead:
            case [top, "/", bottom, *_] if (top + bottom).isdigit():
                part = f"{top}/{bottom}"
            case [r"\frac", top, bottom, *_] if (top + bottom).isdigit():
                part = f"{top}/{bottom}"
            case [r"\frac", both, *_] if both.isdigit() and self.words[self.at + 1] == both:
                if len(both) == 1:
                    return
                part = f"{both[0]}/{both[1]}"
            case _:
                return
        raise Ambiguous(f"{whole} + {part}", f"{whole} × {part}", self.tokens.positions[self.at])

    def power(self) -> Node:
        """An atom with its sign, exponent and marks."""
        words = self.words
        word = words[self.at]
        if word.isdigit() and word.isascii() and words[self.at + 1] not in _POSTFIXES:
            self.at += 1
            return Number(word)
        depth = self.descend()
        if word in _SIGNS:
            self.at += 1
            node: Node = Sum([(word, self.power())])
        else:
            node = self.atom()
            while words[self.at] in _POSTFIXES and (marked := self.postfix(node)):
                self.descend()
                node = marked
        self.depth = depth
        return node

    def descend(self) -> int:
        if self.depth >= MAX_DEPTH:
            raise TooLarge(f"this is nested more than {MAX_DEPTH} deep")
        self.depth += 1
        return self.depth - 1

    def postfix(self, node: Node) -> Node | None:
        mark = self.words[self.at]
        if mark == "[":
            indexable = isinstance(node, Name | Index | Call) and not self.gaps[self.at]
            return Index(node, self.group().items) if indexable else None
        self.at += 1
        if mark != "^":
            return Postfix(node, mark)
        exponent = self.power()
        if isinstance(exponent, Name):
            if exponent.name in ("T", "t") and (
                isinstance(node, Group) or not self.lexicon.is_value(exponent.name)
            ):
                return Postfix(node, "'")
            if exponent.name == "circ":
                return Postfix(node, "°")
        return Power(node, exponent)

    def atom(self) -> Node:
        word = self.words[self.at]
        if word in _CLOSERS:
            group = self.group()
            if len(group.rows) == 1 == len(group.rows[0]) and word != "[":
                return group.rows[0][0]
            return group
        if word[:1] in _DIGITS and word[:2].strip(".").strip("eE")[:1].isdigit():
            self.at += 1
            return Number(word)
        if word[:1].isalpha() and word not in _ENDS_PRODUCT:
            return self.named()
        if word == r"\frac":
            self.at += 1
            return fraction(self.latex_argument(), self.latex_argument())
        if word == r"\sqrt":
            return self.latex_root()
        if word in _BARS:
            return Call(_BARS[word], self.enclosed(word, Spacing.NOWHERE).items)
        if word == "∅":
            self.at += 1
            return Group("{", [])
        raise self.unexpected()

    def group(self) -> Group:
        opener = self.words[self.at]
        needed = Spacing.SQUARE_BRACKETS if opener == "[" else Spacing.BRACKETS
        spacing = self.layout.spacing
        if opener == r"\begin" or spacing < needed:
            spacing = Spacing.NOWHERE
        return self.enclosed(_CLOSERS[opener], spacing)

    def enclosed(self, closer: str, spacing: Spacing) -> Group:
        opener = self.words[self.at]
        outer = self.closer, self.spaced, self.lined
        self.at += 1
        self.closer = closer
        self.spaced = bool(spacing) and (spacing is Spacing.EVERYWHERE or not self.comma_ahead())
        self.lined = self.layout.lines_are_rows and bool(spacing)
        empty = self.words[self.at] == closer and opener not in _BARS
        rows = [] if empty else self.rows()
        if self.words[self.at] != closer:
            if self.words[self.at] != END:
                raise self.unexpected()
            raise self.error(f"the ‘{opener}’ is never closed")
        self.at += 1
        self.closer, self.spaced, self.lined = outer
        return Group("[" if opener in ("[", r"\begin") else opener if opener == "{" else "(", rows)

    def comma_ahead(self) -> bool:
        """Whether the list that starts here has a comma of its own."""
        depth, words = 0, self.words
        for index in range(self.at, len(words)):
            word = words[index]
            if word == "," and not depth:
                return True
            depth += (word in ("(", "[", "{")) - (word in (")", "]", "}"))
            if depth < 0:
                break
        return False

    def named(self) -> Node:
        lexicon, word, position = self.lexicon, self.words[self.at], self.tokens.positions[self.at]
        if function := lexicon.function_named(word):
            self.at += 1
            return self.application(function, position)
        name = canonical_name(word)
        if name not in lexicon.values:
            if word == "j" and self.at and not self.gaps[self.at] and self.follows_number():
                name = "i"
            elif pieces := lexicon.split(word):
                self.tokens.replace(self.at, pieces)
                return self.named()
            elif self.words[self.at + 1] == "(" and not lexicon.is_value(name):
                self.at += 1
                return self.call(word, position)
        self.at += 1
        return Name(name, position)

    def follows_number(self) -> bool:
        return self.words[self.at - 1][0] in _DIGITS

    def application(self, function: str, position: int) -> Node:
        """A function with its arguments, in brackets or not: `sin(x)`, `sin 2x`, `sin^2 x`."""
        word = self.words[self.at]
        if word in ("(", "{"):
            return self.call(function, position)
        if word in _ENDS_PRODUCT - _SIGNS or word in ("*", "/"):
            return Name(function, position)
        if word == "^":
            self.at += 1
            exponent = self.power()
            if exponent == Sum([("-", _ONE)]):
                return self.application(f"a{function}", position)
            depth = self.descend()
            applied = self.application(function, position)
            self.depth = depth
            return Power(applied, exponent)
        factors = [("", self.power())]
        if function not in ("sqrt", "cbrt"):
            while not self.function_follows() and self.factor_follows(factors[-1][1]):
                factors.append(("", self.power()))
            if self.words[self.at] == "/":
                raise self.error(f"put the argument of {function} in brackets")
        argument = Product(factors) if len(factors) > 1 else factors[0][1]
        return Call(function, [argument], position=position)

    def function_follows(self) -> bool:
        return bool(self.lexicon.function_named(self.words[self.at]))

    def call(self, function: str, position: int) -> Call:
        call = Call(function, [], position=position)
        group = self.enclosed(_CLOSERS[self.words[self.at]], Spacing.NOWHERE)
        for item in group.items:
            match item:
                case Relation([Name(option), value], ["="]) if option not in call.options:
                    call.options[option] = value
                case _:
                    call.arguments.append(item)
        return call

    def latex_argument(self) -> Node:
        """A braced group, or one character as in `\\frac35`."""
        word = self.words[self.at]
        if len(word) > 1 and word.isdigit():
            self.tokens.replace(self.at, [word[0], word[1:]])
        depth = self.descend()
        node = self.atom()
        self.depth = depth
        return node

    def latex_root(self) -> Node:
        self.at += 1
        degree = self.enclosed("]", Spacing.NOWHERE).items if self.words[self.at] == "[" else []
        word = self.words[self.at]
        if len(word) > 1 and word.isdigit():
            position = self.tokens.positions[self.at]
            raise Ambiguous(f"√({word})", f"√({word[0]}) × {word[1:]}", position)
        radicand = self.latex_argument()
        return Call("root", [radicand, *degree]) if degree else Call("sqrt", [radicand])

    def unexpected(self) -> Unreadable:
        word = self.words[self.at]
        if word == END:
            return self.error("the text stops where a value is needed")
        if word in _CLOSERS.values() and word != self.closer:
            return self.error(f"this ‘{word}’ closes nothing that is open")
        return self.error(f"‘{word}’ was not expected here")

    def error(self, cause: str) -> Unreadable:
        return Unreadable(cause, self.tokens.positions[self.at])
