"""Tokens to a syntax tree, by recursive descent. It reads all the text or says where it stopped."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum
from itertools import count, takewhile

from grader.notation.errors import Ambiguous, TooLarge, Unreadable
from grader.notation.lexer import END, Tokens
from grader.notation.lexicon import Lexicon
from grader.notation.spellings import canonical_name
from grader.notation.tree import (
    Call,
    Decimals,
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
    fraction,
)

MAX_DEPTH = 60

_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">", "⟨": "⟩", r"\begin": r"\end"}
_BRACKETS = {"[": "[", r"\begin": "[", "{": "{"}  # the rest are as round ones
_BARS = {"|", "‖"}
_SIGNS = {"+", "-", "±", "∓"}
_RELATIONS = {"=", "≈", "!=", "<", "<=", ">", ">="}
_SEPARATORS = {",", "&", "and", ";"}
_POSTFIXES = {"^", "**", "'", "%", "°", "["}
_ENDS_ITEM = {END, "or", *_SEPARATORS, *_CLOSERS.values()}
_ENDS_PRODUCT = _ENDS_ITEM | _SIGNS | _RELATIONS - {"<"}
_PARENTHESES = ["(", ")"]
_DIGITS = frozenset("0123456789.")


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
_, _SQUARE, _ALL_BRACKETS, _EVERYWHERE = Spacing  # a global is faster than an enum attribute

# The innermost list: what closes it, and whether a space or a line break ends an item.
# Where a space does so only in the absence of commas, it is the place of the opening bracket.
Within = tuple[str, bool | int, bool]


def parse(text: str, lexicon: Lexicon, layout: Layout = USUAL) -> Node:
    return Parser(text, lexicon, layout).whole()


def _decimals(word: str) -> Decimals:
    return Decimals(word[1:-1].replace(",", " ").split())


class Parser:
    __slots__ = ("at", "depth", "gaps", "layout", "lexicon", "tokens", "words")

    def __init__(self, text: str, lexicon: Lexicon, layout: Layout) -> None:
        self.tokens = tokens = Tokens(text)
        self.words, self.gaps = tokens.words, tokens.gaps
        self.lexicon, self.layout = lexicon, layout
        self.at = self.depth = 0

    def whole(self) -> Node:
        within = END, self.layout.spacing == _EVERYWHERE, self.layout.lines_are_rows
        options: list[Node] = []
        self.at += self.words[0] in ("=", "≈")  # it carries on from the question
        while True:
            node = self.sum(within)
            if self.words[self.at] != END:
                rows = self.rows(node, within)
                node = rows[0][0] if len(rows) == 1 == len(rows[0]) else Group("", rows)
            if self.words[self.at] == END:
                return Either([*options, node]) if options else node
            if self.words[self.at] != "or":
                raise self.unexpected()
            options.append(node)
            self.at += 1

    def rows(self, item: Node, within: Within) -> list[list[Node]]:
        """The list whose first sum has been read."""
        words, closer = self.words, within[0]
        row: list[Node] = []
        rows = [row]
        while True:
            if words[self.at] in _RELATIONS:
                item = self.relation(item, within)
            row.append(item)
            word = words[self.at]
            if word in _SEPARATORS:
                self.at += 2 if word == "," and words[self.at + 1] == "and" else 1
                if word in ",;" and words[self.at] in (closer, "or"):
                    return rows
                new_row = word == ";"
            elif word == closer or word in _ENDS_ITEM or not self.item_ends(within):
                return rows
            else:
                new_row = within[2] and "\n" in self.gaps[self.at]
                if word == "(" and not new_row:
                    self.refuse_aside()
            if new_row:
                rows.append(row := [])
            item = self.sum(within)

    def item_ends(self, within: Within) -> bool:
        """Whether the next token is set off from the last as a new item."""
        _, spaced, lined = within
        gap = self.gaps[self.at]
        if spaced is True or (spaced is not False and not self.tokens.has_comma(spaced)):
            return bool(gap) or self.words[self.at - 1][-1] + self.words[self.at][:1] == "]["
        return lined and "\n" in gap

    def relation(self, first: Node, within: Within) -> Node:
        sides, signs = [first], []
        while (sign := self.words[self.at]) in _RELATIONS and sign != within[0]:
            if sign == "<" and self.angle_vector_follows():
                break
            self.at += 1
            signs.append(sign)
            sides.append(self.sum(within))
        return Relation(sides, signs) if signs else first

    def sum(self, within: Within) -> Node:
        words = self.words
        terms: list[tuple[str, Node]] = []
        sign = "+"
        if words[self.at] in _SIGNS:
            sign = words[self.at]
            self.at += 1
            if sign == "+" and words[self.at] == "-":
                sign = "±"
                self.at += 1
        while True:
            term = self.power(within)
            following = words[self.at]
            if following not in _ENDS_PRODUCT and not (
                within[1] is True and self.gaps[self.at] and following[0] in _DIGITS
            ):
                term = self.product(term, within)
                following = words[self.at]
            if following not in _SIGNS or (not self.gaps[self.at + 1] and self.item_ends(within)):
                if not terms and sign == "+":
                    return term
                terms.append((sign, term))
                return Sum(terms)
            terms.append((sign, term))
            sign = following
            self.at += 1

    def product(self, first: Node, within: Within) -> Node:
        words = self.words
        factors = [("", first)]
        word = words[self.at]
        while word not in _ENDS_PRODUCT:
            if word == "*" or word == "/":
                self.at += 1
            elif self.factor_follows(factors[-1][1], within):
                word = ""
            else:
                break
            factors.append((word, self.power(within)))
            word = words[self.at]
        return Product(factors) if len(factors) > 1 else first

    def factor_follows(self, last: Node, within: Within) -> bool:
        word = self.words[self.at]
        if word == within[0] or self.item_ends(within):
            return False
        if word == "<":
            return self.angle_vector_follows()
        if word == "(" and (self.gaps[self.at] or self.words[self.at - 1].endswith(".")):
            self.refuse_aside()
        if word[0] in _DIGITS or word == r"\frac":
            if isinstance(last, Number) and last.text.isdigit():
                self.refuse_mixed_number(last.text)
            if word != r"\frac" and self.words[self.at - 1][-1] not in ")]}":
                raise self.error("an operator or a comma is missing before this number")
        return True

    def angle_vector_follows(self) -> bool:
        """`2<1, -1>` is a product, where `2 < 1` is a relation."""
        words = self.words
        ahead = (words[k] for k in range(self.at + 1, len(words)) if words[k] in _RELATIONS)
        return next(ahead, None) == ">" and (self.lexicon.any_letter or not self.lexicon.by_author)

    def refuse_aside(self) -> None:
        match self.words[self.at + 1 : self.at + 4]:
            case [number, ")", *_] | [number, "%", ")"] if "0" <= number < ":":
                where = self.position(self.at)
                raise Ambiguous(f"a product with {number}", "a remark in brackets", where)

    def refuse_mixed_number(self, whole: str) -> None:
        match self.words[self.at : self.at + 7]:
            case [top, "/", bottom, *_] | [r"\frac", "{", top, "}", "{", bottom, "}"]:
                pass
            case [r"\frac", both, *_]:
                top, bottom = both[:1], both[1:2]
            case _:
                return
        if top.isdigit() and bottom.isdigit():
            one, other = f"{whole} + {top}/{bottom}", f"{whole} × {top}/{bottom}"
            raise Ambiguous(one, other, self.position(self.at))

    def power(self, within: Within) -> Node:
        """An atom with its sign, exponent and marks."""
        words, at = self.words, self.at
        word = words[at]
        if "0" <= word < ":" and words[at + 1] not in _POSTFIXES:  # it starts with a digit
            self.at = at + 1
            return Number(word)
        if (
            word == "sqrt"  # of a whole number, it is most of what is not itself a number
            and (root := words[at + 1 : at + 5])[::2] == _PARENTHESES
            and root[1].isdigit()
            and root[3] not in _POSTFIXES
            and word not in self.lexicon.values
        ):
            self.at = at + 4
            return Call(word, [Number(root[1])])
        depth = self.depth
        self.depth = depth + 1
        if depth > MAX_DEPTH:
            raise self.too_deep()
        if word in _CLOSERS:
            node = self.group()
        elif word.isalpha() and word not in _ENDS_ITEM:
            node = self.named(within)
        else:
            node = self.atom(within)
        while words[self.at] in _POSTFIXES and (marked := self.postfix(node, within)):
            node = marked
            self.depth += 1
            if self.depth > MAX_DEPTH:
                raise self.too_deep()
        self.depth = depth
        return node

    def postfix(self, node: Node, within: Within) -> Node | None:
        mark = self.words[self.at]
        if mark == "[":
            indexable = isinstance(node, Name | Index | Call) and not self.gaps[self.at]
            return Index(node, self.arguments("]")) if indexable and self.indices_follow() else None
        self.at += 1
        if mark != "^" and mark != "**":
            return Postfix(node, mark)
        word = self.words[self.at]
        if word[:1] == "T" and not self.lexicon.is_value(canonical_name(word)):
            self.tokens.replace(self.at, ["T", *filter(None, [word[1:]])])  # as in u^Tv
            self.at += 1
            return Postfix(node, "'")
        exponent = self.power(within)
        if isinstance(exponent, Name):
            if exponent.name in ("T", "t") and (
                isinstance(node, Group) or not self.lexicon.is_value(exponent.name)
            ):
                return Postfix(node, "'")
            if exponent.name == "circ":
                return Postfix(node, "°")
        return Power(node, exponent)

    def indices_follow(self) -> bool:
        """`√10[3, 0; 0, 1]` is a product. Only an author picks entries, and never by rows."""
        inside = takewhile(lambda k: self.words[k] not in ("]", END), count(self.at + 1))
        has_rows = any(self.words[k] == ";" or "\n" in self.gaps[k] for k in inside)
        return self.lexicon.by_author and not has_rows and self.words[self.at + 1][:1] != "["

    def atom(self, within: Within) -> Node:
        word = self.words[self.at]
        if word in _CLOSERS:
            return self.group()
        if word[:1].isalpha() and word not in _ENDS_ITEM:
            return self.named(within)
        if word == r"\sqrt":
            return self.latex_root(within)
        if word in _BARS:
            return Call("abs", self.arguments(word))
        self.at += 1
        if word[:1] in _DIGITS and word != ".":
            return Number(word)
        if word == r"\frac":
            return fraction(self.latex_argument(within), self.latex_argument(within))
        if word in _SIGNS:
            return Sum([(word, self.power(within))])
        if word[:1] == "[":
            return _decimals(word)
        if word == "∅":
            return Group("{", [])
        if word[:1] == '"' and len(word) > 1:
            return Quoted(word[1:-1])
        self.at -= 1
        raise self.unexpected()

    def group(self) -> Node:
        """A list in brackets, or one expression that they only hold together."""
        opener, layout = self.words[self.at], self.layout
        closer = _CLOSERS[opener]
        if layout.spacing < (_SQUARE if opener == "[" else _ALL_BRACKETS) or opener == r"\begin":
            rows = self.enclosed((closer, False, False))
        elif opener == "[" == self.words[self.at + 1][:1] and (pasted := self.pasted_rows()):
            rows = pasted
        else:
            spaced = layout.spacing == _EVERYWHERE or not self.tokens.has_commas or self.at
            rows = self.enclosed((closer, spaced, layout.lines_are_rows))
        if opener != "[" and len(rows) == 1 == len(rows[0]):
            return rows[0][0]
        return Group(_BRACKETS.get(opener, "("), rows)

    def pasted_rows(self) -> list[list[Node]]:
        """A matrix as NumPy prints it, with `Decimals` on each line, needs no descent."""
        words, start = self.words, self.at + 1
        end = start
        while words[end][:1] == "[" != words[end] and (end == start or "\n" in self.gaps[end]):
            end += 1
        if end == start or words[end] != "]" or not self.layout.lines_are_rows:
            return []
        self.at = end + 1
        return [[_decimals(word)] for word in words[start:end]]

    def enclosed(self, within: Within) -> list[list[Node]]:
        words, start, closer = self.words, self.at, within[0]
        self.at += 1
        rows = []
        if words[self.at] != closer or closer in _BARS:
            first = self.sum(within)
            rows = [[first]] if words[self.at] == closer else self.rows(first, within)
        if words[self.at] != closer:
            if words[self.at] != END:
                raise self.unexpected()
            self.at = start
            raise self.error("this bracket is never closed")
        self.at += 1
        return rows

    def arguments(self, closer: str) -> list[Node]:
        rows = self.enclosed((closer, False, False))
        return rows[0] if len(rows) == 1 else [item for row in rows for item in row]

    def named(self, within: Within) -> Node:
        lexicon, word = self.lexicon, self.words[self.at]
        self.at += 1
        if word in lexicon.values:
            return Name(word)
        if function := lexicon.functions.get(word):
            if self.words[self.at] == "(":
                return self.call(function, ")")
            return self.application(function, within)
        name = canonical_name(word)
        if name not in lexicon.values:
            if word == "j" and self.follows_number(self.at - 1):
                name = "i"
            elif pieces := lexicon.split(word):
                self.at -= 1
                self.tokens.replace(self.at, pieces)
                return self.named(within)
            elif self.words[self.at] == "(" and (word == "c" or not lexicon.is_value(name)):
                if self.words[self.at - 2] in ("^", "**"):
                    return Name(name)
                return self.call(word, ")")
        return Name(name)

    def follows_number(self, at: int) -> bool:
        return at > 0 and not self.gaps[at] and self.words[at - 1][0] in _DIGITS

    def application(self, function: str, within: Within) -> Node:
        """A function with its argument, in brackets or not: `sin(x)`, `sin 2x`, `sin^2 x`."""
        word = self.words[self.at]
        if word in ("(", "{"):
            return self.call(function, _CLOSERS[word])
        if word in _ENDS_PRODUCT - _SIGNS or word in ("*", "/"):
            return Name(function)
        if word in ("^", "**") and self.words[self.at - 1].isalpha():
            self.at += 1
            exponent = self.power(within)
            if exponent == Sum([("-", Number("1"))]):
                return self.application(f"a{function}", within)
            return Power(self.application(function, within), exponent)
        factors = [("", self.power(within))]
        if function not in ("sqrt", "cbrt"):
            while self.continues_argument() and self.factor_follows(factors[-1][1], within):
                factors.append(("", self.power(within)))
            if self.words[self.at] == "/":
                raise self.error(f"put the argument of {function} in brackets")
        return Call(function, [Product(factors) if len(factors) > 1 else factors[0][1]])

    def continues_argument(self) -> bool:
        word = self.words[self.at]
        return not (word in _ENDS_PRODUCT or word in ("*", "/") or word in self.lexicon.functions)

    def call(self, function: str, closer: str) -> Call:
        arguments = self.arguments(closer)
        if not arguments or type(arguments[-1]) is not Relation:
            return Call(function, arguments)
        options: dict[str, Node] = {}
        while arguments:
            match arguments[-1]:
                case Relation([Name(option), value], ["="]) if option not in options:
                    options = {option: value, **options}
                    arguments.pop()
                case _:
                    break
        return Call(function, arguments, options)

    def latex_argument(self, within: Within) -> Node:
        """A braced group, or one character as in `\\frac35`."""
        word = self.words[self.at]
        if word == "{":
            return self.group()
        if len(word) > 1 and word.isdigit():
            self.tokens.replace(self.at, [word[0], word[1:]])
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise self.too_deep()
        return self.atom(within)

    def latex_root(self, within: Within) -> Node:
        self.at += 1
        degree = self.arguments("]") if self.words[self.at] == "[" else []
        word = self.words[self.at]
        if len(word) > 1 and word.isdigit():
            position = self.position(self.at)
            raise Ambiguous(f"√({word})", f"√({word[0]}) × {word[1:]}", position)
        radicand = self.latex_argument(within)
        return Call("root", [radicand, *degree]) if degree else Call("sqrt", [radicand])

    def position(self, at: int) -> int:
        return self.tokens.position(at)

    def too_deep(self) -> TooLarge:
        return TooLarge(f"this is nested more than {MAX_DEPTH} deep", self.position(self.at))

    def unexpected(self) -> Unreadable:
        word = self.words[self.at]
        if word == END:
            return self.error("the text stops where a value is needed")
        return self.error(f"‘{word}’ was not expected here")

    def error(self, cause: str) -> Unreadable:
        return Unreadable(cause, self.position(self.at))
