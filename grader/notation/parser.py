"""Tokens to a syntax tree, by recursive descent. It reads all the text or says where it stopped."""

from __future__ import annotations

from grader.notation.cursor import (
    CLOSERS,
    DIGITS,
    ENDS_ITEM,
    ENDS_PRODUCT,
    MAX_DEPTH,
    SIGNS,
    USUAL,
    Layout,
    Spacing,
    Within,
)
from grader.notation.errors import Ambiguous
from grader.notation.leaves import LEAVES
from grader.notation.lexicon import Lexicon
from grader.notation.lists import ARGUMENT, BARS, Lists, row_of_decimals
from grader.notation.spellings import canonical_name
from grader.notation.tree import (
    Call,
    Group,
    Index,
    Name,
    Node,
    Number,
    Pair,
    Postfix,
    Power,
    Product,
    Quoted,
    Relation,
    Sum,
    fraction,
)

__all__ = ["USUAL", "Layout", "Parser", "Spacing", "Within", "parse"]

_POSTFIXES = {"^", "**", "'", "%", "°", "["}
_OPERATORS = {"*", "/"}


def parse(text: str, lexicon: Lexicon, layout: Layout = USUAL) -> Node:
    return Parser(text, lexicon, layout).whole()


class Parser(Lists):
    __slots__ = ()

    def sum(self, within: Within) -> Node:
        words = self.words
        if words[self.at] in SIGNS:
            terms = [(self.opening_sign(), self.term(within))]
        else:
            first = self.term(within)
            if words[self.at] not in SIGNS:
                return first
            terms = [("+", first)]
        while (sign := words[self.at]) in SIGNS and (
            self.gaps[self.at + 1] or not self.item_ends(within)
        ):
            self.at += 1
            terms.append((sign, self.term(within)))
        return Sum(terms) if len(terms) > 1 or terms[0][0] != "+" else terms[0][1]

    def term(self, within: Within) -> Node:
        """Most terms are one leaf or two, as `3/4` and `3*sqrt(2)` are."""
        words = self.words
        at = self.at
        first = LEAVES[words[at]]
        if first is None or (following := words[at + 1]) in _POSTFIXES:
            first = self.power(within)
            following = words[self.at]
        elif (
            following in _OPERATORS
            and (second := LEAVES[words[at + 2]])
            and words[at + 3] in ENDS_PRODUCT
        ):
            self.at = at + 3
            return Pair(first, following, second)
        else:
            self.at = at + 1
        if following in ENDS_PRODUCT or (
            within[1] and following[0] in DIGITS and self.item_ends(within)
        ):
            return first
        return self.product(first, within)

    def opening_sign(self) -> str:
        sign = self.words[self.at]
        self.at += 1
        if sign == "+" and self.words[self.at] == "-":
            self.at += 1
            return "±"
        return sign

    def product(self, first: Node, within: Within) -> Node:
        words = self.words
        factors = [("", first)]
        while (operator := words[self.at]) not in ENDS_PRODUCT:
            if operator in _OPERATORS:
                self.at += 1
            elif self.factor_follows(factors[-1][1], within):
                operator = ""
            else:
                break
            factors.append((operator, self.power(within)))
        if len(factors) == 2:
            operator, second = factors[1]
            return Pair(first, operator, second)
        return Product(factors) if len(factors) > 2 else first

    def power(self, within: Within) -> Node:
        """An atom with its sign, exponent and marks."""
        words = self.words
        at = self.at
        word = words[at]
        if (leaf := LEAVES[word]) and words[at + 1] not in _POSTFIXES:
            self.at = at + 1
            return leaf
        depth = self.depth
        if depth > MAX_DEPTH:
            raise self.too_deep()
        self.depth = depth + 1
        if word in CLOSERS:  # `atom` would do for all, but these two are the commonest
            node = self.group()
        elif word.isalpha() and word not in ENDS_ITEM:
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
            return self.indexed(node) if indexable and self.indices_follow() else None
        self.at += 1
        if mark != "^" and mark != "**":
            return Postfix(node, mark)
        word = self.words[self.at]
        if word[:1] == "T" and not self.lexicon.is_value(canonical_name(word)):
            self.replace(self.at, ["T", *filter(None, [word[1:]])])  # as in u^Tv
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

    def indexed(self, node: Node) -> Index:
        start, indices = self.at + 2, self.arguments("]")
        signs = (k for k in range(start, self.at) if self.words[k] in SIGNS)
        is_spaced = any(self.gaps[k] and not self.gaps[k + 1] for k in signs)
        return Index(node, indices, is_spaced and len(indices) == 1)

    def atom(self, within: Within) -> Node:
        word = self.words[self.at]
        if word == r"\frac":
            self.at += 1
            return fraction(self.latex_argument(within), self.latex_argument(within))
        if word == r"\sqrt":
            return self.latex_root(within)
        if word in CLOSERS:
            return self.group()
        if leaf := LEAVES[word]:
            self.at += 1
            return leaf
        if word[:1].isalpha() and word not in ENDS_ITEM:
            return self.named(within)
        if word in BARS:
            return Call("abs", self.arguments(word))
        self.at += 1
        if word in SIGNS:
            return Sum([(word, self.power(within))])
        if word[:1] == "[":
            return row_of_decimals(word)
        if word == "∅":
            return Group("{", [])
        if word[:1] == '"' and len(word) > 1:
            return Quoted(word[1:-1])
        self.at -= 1
        raise self.unexpected()

    def named(self, within: Within) -> Node:
        lexicon, word = self.lexicon, self.words[self.at]
        self.at += 1
        if word in lexicon.values:
            return Name(word)
        if function := lexicon.functions.get(word):
            if self.words[self.at] == "(":
                return self.call(function, ")")
            return self.application(function, within)
        if len(word) == 1 and word != "j" and word.isascii() and self.words[self.at] != "(":
            return Name(word)
        name = canonical_name(word)
        if name not in lexicon.values:
            if word == "j" and self.follows_number(self.at - 1):
                name = "i"
            elif pieces := lexicon.split(word):
                self.at -= 1
                self.replace(self.at, pieces)
                return self.named(within)
            elif self.words[self.at] == "(" and (word == "c" or not lexicon.is_value(name)):
                if self.words[self.at - 2] in ("^", "**"):
                    return Name(name)
                return self.call(word, ")")
        return Name(name)

    def application(self, function: str, within: Within) -> Node:
        """A function with its argument, in brackets or not: `sin(x)`, `sin 2x`, `sin^2 x`."""
        word = self.words[self.at]
        if word in ("(", "{"):
            return self.call(function, CLOSERS[word])
        if word in ENDS_PRODUCT - SIGNS or word in ("*", "/"):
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
        words, at = self.words, self.at
        word = words[at]
        if word == "{":
            if (leaf := LEAVES[words[at + 1]]) and words[at + 2] == "}":
                self.at = at + 3
                return leaf
            return self.group(ARGUMENT)
        if len(word) > 1 and word.isdigit():
            self.replace(at, [word[0], word[1:]])
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise self.too_deep()
        return self.atom(within)

    def latex_root(self, within: Within) -> Node:
        self.at += 1
        degree = self.arguments("]") if self.words[self.at] == "[" else None
        word = self.words[self.at]
        if len(word) > 1 and word.isdigit():
            position = self.position(self.at)
            raise Ambiguous(f"√({word})", f"√({word[0]}) × {word[1:]}", position)
        radicand = self.latex_argument(within)
        return Call("root", [radicand, *degree]) if degree else Call("sqrt", [radicand])
