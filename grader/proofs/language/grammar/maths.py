"""The parser of answers, with what proofs add: subscripts, sums, optima and subspaces."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial
from itertools import pairwise

from grader.notation.parser import Within
from grader.notation.spellings import GREEK
from grader.notation.tree import (
    Call,
    Group,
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
from grader.proofs.language.families import ZERO_SPACE, family, indexed, subscript, with_families
from grader.proofs.language.grammar.phrases import Phrases
from grader.proofs.language.tokens import outermost
from grader.proofs.language.vocabulary import DIRECT_SUMS, DOTS, FUNCTIONS, OPTIMA, REALS, SIGNS

OUTSIDE: Within = "", False, False
_MOST_OPERANDS = 8
_BRACKETS = {"(": ")", "[": "]", "{": "}"}
_STARTERS = {*_BRACKETS, *FUNCTIONS, *OPTIMA, "⟨", "|", "‖", r"\frac", r"\sqrt", "sum", DOTS}


class Maths(Phrases):
    """It reads an expression at `at`, and stops at the first word that is no part of one."""

    def expression(self) -> Node:
        return self.sum(OUTSIDE)

    def listed(self, read: Callable[[], Node]) -> list[Node]:
        """`u`, `u, v and w`, or `v_1, …, v_p`."""
        items = [read()]
        while Name(DOTS) not in items[:-1]:
            if self.skips(f"[,] {DOTS} [,]"):
                items += [Name(DOTS), read()]
            elif item := self.after(", [and] | and", read):
                items.append(item)
            else:
                break
        return with_families(items)

    def is_name(self, word: str) -> bool:
        is_letter = (len(word) == 1 and word.isalpha()) or word in GREEK
        return is_letter or word in self.names or "_" in word[1:]

    def starts_a_value(self, word: str) -> bool:
        return word in _STARTERS or word[:1].isdigit() or self.is_name(word)

    def is_prose(self, word: str) -> bool:
        return word.isalpha() and not self.starts_a_value(word)

    def factor_follows(self, last: Node, within: Within) -> bool:
        word, following = self.words[self.at : self.at + 2]
        if word == "a" and "a" not in self.names and self.is_prose(following):
            return False
        if word == "(" and any(x.word in ("for", *SIGNS) for x in outermost(self.source, self.at)):
            return False
        if self.sees("{ 0 }"):  # as in `H \\ {0}`
            return False
        return word not in (within[0], DOTS, "span") and self.starts_a_value(word)

    def relation(self, first: Node, within: Within) -> Node:
        sides, signs = [first], list[str]()
        while self.word in SIGNS:
            signs.append(self.word)
            self.at += 1
            sides.append(self.sum(within))
        return Relation(sides, signs) if signs else first

    def sum(self, within: Within) -> Node:
        return self.folded(super().sum(within), DIRECT_SUMS, partial(super().sum, within))

    def folded(self, node: Node, signs: Collection[str], read: Callable[[], Node]) -> Node:
        for _ in range(_MOST_OPERANDS):
            if (sign := self.word) not in signs:
                return node
            self.at += 1
            node = (
                Product([("", node), ("*", read())]) if sign == "×" else Call(sign, [node, read()])
            )
        raise self.too_deep()

    def product(self, first: Node, within: Within) -> Node:
        plain, below = super().product, self.words[self.at + 1]
        if (
            isinstance(first, Number)
            and self.word == "/"
            and below.isdigit()
            and self.gaps[self.at + 2]
        ):
            first, self.at = fraction(first, Number(below)), self.at + 2  # `1/2 t`, unlike `1/2t`
        return self.folded(
            plain(first, within), ("×", "cap"), lambda: plain(self.power(within), within)
        )

    def group(self, within: Within | None = None) -> Node:
        if self.word == "⟨":
            return Call("inner", self.arguments("⟩"))
        if self.word not in _BRACKETS:
            raise self.unexpected()
        if self.word == "[" and self.words[self.at + 2] == ":":
            return self.index_set()
        if self.skips("{ 0 }"):
            return ZERO_SPACE
        is_round, node = self.word == "(", super().group(within)
        is_subscripted = self.word == "_" and (is_round or self.words[self.at + 1] == "{")
        return self.subscripted(node) if is_subscripted else node

    def index_set(self) -> Node:
        """`[1:d]` is `{1, …, d}`."""
        first, self.at = self.words[self.at + 1], self.at + 3
        ends = [Number(first) if first.isdigit() else Name(first), Name(DOTS), self.expression()]
        if not self.takes("]"):
            raise self.unexpected()
        return Group("{", [ends])

    def subscripted(self, inside: Node) -> Node:
        """The family `(x_i)_{1 <= i <= n}`, or the entry `(A x)_i`."""
        limits = self.limits()
        if ends := indexed(inside, limits):
            return family(*ends)
        return (
            Power(subscript(inside, limits[0]), limits[1])
            if limits[1:]
            else subscript(inside, *limits)
        )

    def atom(self, within: Within) -> Node:
        word = self.word
        if word == DOTS or "_" in word[1:]:
            return self.named(within)
        node = super().atom(within)
        if word == "‖" and isinstance(node, Call):
            kind = self.script() if self.takes("_") else Number("2")
            if kind not in (Number("2"), Name("F")):
                raise self.refusal("only the Euclidean and Frobenius norms are known")
            return Call("norm" if kind == Number("2") else "frobenius", node.arguments)
        return node

    def latex_argument(self, within: Within) -> Node:
        if len(self.word) > 1 and self.word.isdigit():  # as in \frac12
            first, self.words[self.at] = self.word[0], self.word[1:]
            return Number(first)
        return self.script()

    def named(self, within: Within) -> Node:
        word, following, third = self.words[self.at : self.at + 3]
        if word == "sum" or (word == "Sigma" and following == "_" and third in ("{", *"ijk")):
            return self.summation(within)
        if word in OPTIMA and following == "_":
            self.at += 2
            limit = self.script()
            over = limit if isinstance(limit, Group) else Group("{", [[limit]])
            return Call(word, [over, self.sum(within)])
        if word in FUNCTIONS and word not in self.names:
            return self.application(FUNCTIONS[word], within)
        if not self.is_name(word) and word != DOTS:
            raise self.unexpected()
        if self.is_applied(word):
            raise self.refusal(f"{word}(…) is no known function; write out its value")
        self.at += 1
        is_indexed = following.isdigit() and not self.gaps[self.at] and word not in (DOTS, REALS)
        return subscript(Name(word), self.script()) if is_indexed or self.takes("_") else Name(word)

    def is_applied(self, word: str) -> bool:
        """A new letter that only ever stands before a bracket, as the f of `f(x)`."""
        if self.words[self.at + 1] != "(" or self.gaps[self.at + 1] or word in self.names:
            return False
        return word != "I" and all(b == "(" for a, b in pairwise(self.words) if a == word)

    def script(self) -> Node:
        """One word, or all that is in brackets."""
        if (word := self.word) in ("{", "("):
            with self.deeper():
                return self.conditions(_BRACKETS[word])
        if not word.isalnum():
            raise self.unexpected()
        self.at += 1
        return Number(word) if word.isdigit() else Name(word)

    def conditions(self, closer: str) -> Node:
        """An index, several, or what stands under a sum or a maximum."""
        within, items = (closer, False, False), list[Node]()
        self.at += 1
        while not items or self.skips(", | : | ; | and | such that"):
            items.append(self.relation(self.sum(within), within))
        if not self.takes(closer):
            raise self.unexpected()
        return Group("{", [items]) if items[1:] else items[0]

    def postfix(self, node: Node, within: Within) -> Node | None:
        if self.takes("'"):
            is_a_name = isinstance(node, Name) and f"{node.name}′" in self.names
            return Name(f"{self.words[self.at - 2]}′") if is_a_name else Postfix(node, "'")
        if not self.skips("^ | **"):
            return None
        if self.skips("perp | { perp }"):
            return Power(node, Name("perp"))
        if self.skips("{ perp perp }"):
            return Power(Power(node, Name("perp")), Name("perp"))
        if self.skips("{ ' }"):
            return Postfix(node, "'")
        exponent = Sum([("-", self.script())]) if self.takes("-") else self.script()
        is_transpose = exponent == Name("T") or (exponent == Name("t") and "t" not in self.names)
        return Postfix(node, "'") if is_transpose else Power(node, exponent)

    def application(self, function: str, within: Within) -> Node:
        self.at += 1
        if function == "proj" and self.takes("_"):
            return subscript(Name("P"), self.script())
        if self.word in _BRACKETS:
            return Call(function, self.arguments(_BRACKETS[self.word]))
        if function == "E" and not self.starts_a_value(self.word):
            return Name(function)
        argument = self.power(within)
        if self.is_name(self.word) and self.factor_follows(argument, within):
            raise self.refusal(f"put the argument of {function} in brackets")
        return Call(function, [argument])

    def limits(self) -> list[Node]:
        limits = [self.script()] if self.takes("_") else []
        return limits + ([self.script()] if limits and self.takes("^") else [])

    def summation(self, within: Within) -> Node:
        """`sum(body)`, `sum(indices, body)` or `sum(indices, upper bound, body)`."""
        self.at += 1
        return Call("sum", [*self.limits(), self.product(self.power(within), within)])
