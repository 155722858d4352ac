"""The parser of answers, with what proofs add: subscripts, sums, inner products and subspaces."""

from __future__ import annotations

from collections.abc import Collection

from grader.notation.lexicon import Lexicon
from grader.notation.parser import Layout, Parser, Spacing, Within
from grader.notation.spellings import GREEK
from grader.notation.tree import Call, Name, Node, Number, Postfix, Power, Product, Sum
from grader.proofs.language.scanning import Token
from grader.proofs.language.vocabulary import DOTS, FUNCTIONS, REALS

_LAYOUT = Layout(Spacing.NOWHERE, lines_are_rows=False)
_OUTSIDE: Within = "", False, False
_BRACKETS = {"(": ")", "[": "]", "{": "}"}
_STARTERS = {*_BRACKETS, "⟨", "|", "‖", r"\frac", r"\sqrt", "sum", DOTS}
_PERP = Name("perp")


class Maths(Parser):
    """It reads an expression at `at`, and stops at the first word that is no part of one."""

    def __init__(self, tokens: list[Token], names: Collection[str]) -> None:
        self.source, self.names = tokens, names
        self.words, self.gaps = (
            [x.word for x in tokens] + [""] * 3,
            [x.gap for x in tokens] + [""] * 3,
        )
        self.lexicon, self.layout, self.at, self.depth = Lexicon((), {}), _LAYOUT, 0, 0

    def position(self, at: int) -> int:
        return at

    def expression(self) -> Node:
        self.depth = 0
        return self.sum(_OUTSIDE)

    def is_name(self, word: str) -> bool:
        is_letter = (len(word) == 1 and word.isalpha()) or word in GREEK
        return is_letter or word in self.names or "_" in word[1:]

    def starts_a_value(self, word: str) -> bool:
        return word in _STARTERS or word in FUNCTIONS or word[:1].isdigit() or self.is_name(word)

    def factor_follows(self, last: Node, within: Within) -> bool:
        word, following = self.words[self.at : self.at + 2]
        is_english = following.isalpha() and not self.starts_a_value(following)
        if word == "x" and self.is_a_size(self.at):
            return False
        if word == "a" and "a" not in self.names and is_english:
            return False
        return word != within[0] and self.starts_a_value(word)

    def is_a_size(self, at: int) -> bool:
        """The x of `m x n matrix`."""
        return any(word.startswith("matri") for word in self.words[at + 2 : at + 6]) and not any(
            word in (",", "=", "in", "be", "is", "and") for word in self.words[at : at + 3]
        )

    def product(self, first: Node, within: Within) -> Node:
        node = super().product(first, within)
        while self.words[self.at] in ("×", "cap"):
            self.at += 1
            is_meet = self.words[self.at - 1] == "cap"
            other = self.product(self.power(within), within)
            node = Call("cap", [node, other]) if is_meet else Product([("", node), ("*", other)])
        return node

    def group(self) -> Node:
        if self.words[self.at] == "⟨":
            return Call("inner", self.arguments("⟩"))
        if self.words[self.at] not in _BRACKETS:
            raise self.unexpected()
        return super().group()

    def atom(self, within: Within) -> Node:
        word = self.words[self.at]
        if word == DOTS or "_" in word[1:]:
            return self.named(within)
        node = super().atom(within)
        if word == "‖" and isinstance(node, Call):
            kind = self.script(within) if self.takes("_") else Number("2")
            if kind not in (Number("2"), Name("F")):
                raise self.error("only the Euclidean and Frobenius norms are known")
            return Call("norm" if kind == Number("2") else "frobenius", node.arguments)
        return node

    def named(self, within: Within) -> Node:
        word, following = self.words[self.at : self.at + 2]
        is_sigma = (
            word == "Sigma" and following == "_" and self.words[self.at + 2] in ("{", "i", "j", "k")
        )
        if word == "sum" or is_sigma:
            return self.summation(within)
        if word in FUNCTIONS and word not in self.names:
            return self.application(FUNCTIONS[word], within)
        if not self.is_name(word) and word != DOTS:
            raise self.unexpected()
        self.at += 1
        if following.isdigit() and not self.gaps[self.at] and word not in (DOTS, REALS):
            return Call("_", [Name(word), self.script(within)])
        return Call("_", [Name(word), self.script(within)]) if self.takes("_") else Name(word)

    def takes(self, word: str) -> bool:
        found = self.words[self.at] == word
        self.at += found
        return found

    def script(self, within: Within) -> Node:
        """One word, or all that is in brackets."""
        word = self.words[self.at]
        if word in ("{", "("):
            return self.group()
        if not word.isalnum():
            raise self.unexpected()
        self.at += 1
        return Number(word) if word.isdigit() else Name(word)

    def postfix(self, node: Node, within: Within) -> Node | None:
        mark = self.words[self.at]
        if mark not in ("^", "**", "'"):
            return None
        self.at += 1
        if mark == "'":
            return Postfix(node, mark)
        if self.words[self.at : self.at + 3] == ["{", "perp", "}"] or self.words[self.at] == "perp":
            self.at += 1 if self.words[self.at] == "perp" else 3
            return Power(node, _PERP)
        exponent = self.exponent(within)
        is_transpose = exponent == Name("T") or (exponent == Name("t") and "t" not in self.names)
        return Postfix(node, "'") if is_transpose else Power(node, exponent)

    def exponent(self, within: Within) -> Node:
        if self.words[self.at : self.at + 2] == ["{", "'"]:
            self.words[self.at + 1] = "T"
        return Sum([("-", self.script(within))]) if self.takes("-") else self.script(within)

    def application(self, function: str, within: Within) -> Node:
        self.at += 1
        if function == "proj" and self.takes("_"):
            return Call("_", [Name("P"), self.script(within)])
        if (opener := self.words[self.at]) in _BRACKETS:
            return Call(function, self.arguments(_BRACKETS[opener]))
        if function == "E" and not self.starts_a_value(opener):
            return Name(function)
        return Call(function, [self.power(within)])

    def summation(self, within: Within) -> Node:
        """`sum(body)`, `sum(indices, body)` or `sum(indices, upper bound, body)`."""
        self.at += 1
        limits = [self.script(within)] if self.takes("_") else []
        limits += [self.script(within)] if limits and self.takes("^") else []
        return Call("sum", [*limits, self.product(self.power(within), within)])
