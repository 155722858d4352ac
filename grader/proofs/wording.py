"""Sentences in their writer's own words, with the formulas in them ready to be typeset.

This is only for show. What cannot be made out as a formula stays as it was typed.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from itertools import groupby

from grader.notation.errors import Unreadable
from grader.notation.tree import Name, Node, Power, Product, Relation, with_children
from grader.proofs.language.grammar.maths import Maths
from grader.proofs.language.letters import with_letters_apart
from grader.proofs.language.macros import Macros
from grader.proofs.language.phrasing import typeset
from grader.proofs.language.scanning import scanned
from grader.proofs.language.showing import Pieces
from grader.proofs.language.tokens import Token
from grader.proofs.language.vocabulary import FUNCTIONS, LABEL, REALS, SIGNS

_AFTER_A_NAME = {"and", "are", "be", "for", "has", "in", "is", "or", "such", "with"}
_SPELLED_OUT = {"forall": "for all", "exists": "there exists", "qed": "∎"}
_SPELLED_OUT |= {"<=": "≤", ">=": "≥", "!=": "≠"}
_LABEL_NAME = re.compile(r"[({]+([^(){}]*)")


def worded_lines(text: str, macros: Macros, names: Collection[str]) -> dict[int, Pieces]:
    """Each line that says something, by its number."""
    try:
        tokens = with_letters_apart(scanned(text, macros), names)
    except Unreadable:
        return {k: [line] for k, line in enumerate(text.split("\n"), 1) if line.strip()}
    lines = groupby(tokens, lambda token: token.line)
    return {k: [*_Line([*own], {*names, "t"}, text).pieces()] for k, own in lines}


def worded(text: str, macros: Macros, names: Collection[str] = ()) -> Pieces:
    """As one paragraph."""
    lines = worded_lines(text, macros, names).values()
    return [piece for line in lines for piece in (" ", *line)][1:]


class _Line(Maths):
    def __init__(self, tokens: list[Token], names: Collection[str], text: str) -> None:
        super().__init__(tokens, names)
        self.text = text
        for k, word in enumerate(self.words):
            if word in ("x", "×") and k and self.is_a_size(k):
                self.words[k] = "by"
            elif word == "×" or self._is_english(k):
                self.words[k] = "*" if word == "×" else "the"

    def is_a_size(self, at: int) -> bool:
        """The x of `m x n matrix`."""
        is_of_a_matrix = any(word.startswith("matri") for word in self.words[at + 2 : at + 6])
        return is_of_a_matrix and {",", "=", "in", "be", "is", "and"}.isdisjoint(
            self.words[at : at + 3]
        )

    def _is_english(self, k: int) -> bool:
        """The article, a bracket round words, or a word such as `rank` applied to nothing."""
        if k >= len(self.source):
            return False
        word, following = self.words[k : k + 2]
        if word in FUNCTIONS or word == "sum":
            is_a_word = len(word) > 3 and self._typed(k) == word
            return is_a_word and following not in ("(", "[", "{", "_")
        is_prose = following.isalpha() and not self.starts_a_value(following)
        if word == "(":
            return is_prose
        is_a_size = self.words[k + 2] in ("x", "×") and self.is_a_size(k + 2)
        is_described = (is_prose and following not in _AFTER_A_NAME) or is_a_size
        return word in ("a", "A") and (is_described or self.words[k + 3] == "dimensional")

    def _typed(self, k: int) -> str:
        return self.text[self.source[k].start : self.source[k].end]

    def pieces(self) -> Iterator[str | Node]:
        while (start := self.at) < len(self.source):
            yield from [" "] * bool(start and self.gaps[start])
            try:
                yield typeset(_with_reals(self._chain(), self.names))
            except Unreadable:
                self.at = start + 1
                yield self._word(start)

    def _chain(self) -> Node:
        is_continued = not self.at and self.words[0] in SIGNS[:6]
        sides, signs = [Name("") if is_continued else self._side()], list[str]()
        while (sign := self._sign()) is not None:
            start, self.at = self.at, self.at + 1
            try:
                sides.append(self._side())
            except Unreadable:
                if is_continued and not signs:
                    raise
                self.at = start
                break
            signs.append(sign)
        return Relation(sides, signs) if signs else sides[0]

    def _sign(self) -> str | None:
        """`w in R^d` keeps its word, where it was typed as one."""
        word = self.words[self.at]
        if word == "by" and self._typed(self.at) != "by":
            return "×"
        return word if word in SIGNS and (word != "in" or self._typed(self.at) != "in") else None

    def _side(self) -> Node:
        if not self.starts_a_value(self.words[self.at]) and self.words[self.at] != "-":
            raise self.unexpected()
        return self.expression()

    def _word(self, k: int) -> str | Node:
        token, typed = self.source[k], self._typed(k)
        if token.word == LABEL:
            name = _LABEL_NAME.search(self.text, token.start)
            return f"({name[1] if name else '*'})"
        if token.is_letter and self.words[k] == token.word:
            return Name(token.word)
        is_a_word = token.word.isalpha() and typed.lower().replace("-", "") == token.word.lower()
        is_as_typed = is_a_word or len(typed) == 1
        return typed if is_as_typed else _SPELLED_OUT.get(token.word, token.word)


def _with_reals(node: Node, names: Collection[str]) -> Node:
    match node:
        case Power(Name(name), size) if name == REALS or (name == "R" and name not in names):
            match size:
                case Product([(_, rows), (_, Name("x")), (_, columns)] | [(_, rows), (_, columns)]):
                    size = Relation([rows, columns], ["×"])
            return Power(Name(REALS), size)
    return with_children(node, lambda child: _with_reals(child, names))
