"""The grammar of lists: rows, relations, alternatives and brackets, around the sums in them."""

from itertools import chain

from grader.notation.cursor import (
    ENDS_ITEM,
    NEVER,
    RELATIONS,
    SEPARATORS,
    Cursor,
    Within,
)
from grader.notation.lexer import END
from grader.notation.tree import (
    Decimals,
    Either,
    Group,
    Node,
    Relation,
)

ARGUMENT: Within = "}", NEVER, False  # of a LaTeX command: `\frac{2 x}{5}` is one number
BARS = {"|", "‖"}
_BRACKETS = {"[": "[", r"\begin": "[", "{": "{"}  # the rest are as round ones


def row_of_decimals(word: str) -> Decimals:
    return Decimals(word[1:-1].replace(",", " ").split())


class Lists(Cursor):
    __slots__ = ()

    def sum(self, within: Within) -> Node:
        raise NotImplementedError

    def whole(self) -> Node:
        words, within = self.words, self.layout.outermost
        if words[0] in {"=", "≈"}:  # it carries on from the question
            self.at = 1
        first = self.sum(within)
        return first if words[self.at] == END else self.alternatives(first, within)

    def alternatives(self, first: Node, within: Within) -> Node:
        """The lists, joined by `or`, whose first sum has been read."""
        options: list[Node] = []
        while True:
            rows = self.rows(first, within)
            options.append(rows[0][0] if len(rows) == 1 == len(rows[0]) else Group("", rows))
            if self.words[self.at] == END:
                return Either(options) if len(options) > 1 else options[0]
            if self.words[self.at] != "or":
                raise self.unexpected()
            self.at += 1
            first = self.sum(within)

    def rows(self, item: Node, within: Within) -> list[list[Node]]:
        """The list whose first sum has been read."""
        words, closer = self.words, within[0]
        row = [item]
        rows = [row]
        while (word := words[self.at]) != closer:
            if word in RELATIONS:
                row[-1] = self.relation(row[-1], within)
                word = words[self.at]
            if word in SEPARATORS:
                self.at += 2 if words[self.at + 1] == "and" and word == "," else 1
                if words[self.at] in (closer, "or") and word in ",;":
                    break
                new_row = word == ";"
            elif word == closer or word in ENDS_ITEM or not self.item_ends(within):
                break
            else:
                new_row = within[2] and "\n" in self.gaps[self.at]
                if word == "(" and not new_row:
                    self.refuse_aside()
            if new_row:
                rows.append(row := [])
            row.append(self.sum(within))
        return rows

    def relation(self, first: Node, within: Within) -> Node:
        sides, signs = [first], []
        while (sign := self.words[self.at]) in RELATIONS and sign != within[0]:
            if sign == "<" and self.angle_vector_follows():
                break
            self.at += 1
            signs.append(sign)
            sides.append(self.sum(within))
        return Relation(sides, signs) if signs else first

    def group(self, within: Within | None = None) -> Node:
        """A list in brackets, or one expression that they only hold together."""
        words, start = self.words, self.at
        opener, following = words[start], words[start + 1]
        within = within or self.layout.inside[opener]
        if opener == "{":
            within = ARGUMENT if words[start - 1] == "^" else within
        elif "." in following and opener == "[" and within[1] and (pasted := self.pasted_rows()):
            return Group("[", pasted)
        if following == (closer := within[0]):
            self.at = start + 2
            return Group(_BRACKETS.get(opener, "("), [])
        self.at = start + 1
        first = self.sum(within)
        if words[self.at] == closer:
            self.at += 1
            return Group("[", [[first]]) if opener == "[" else first
        rows = self.rest_of_list(first, within, start)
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
        return [[row_of_decimals(word)] for word in words[start:end]]

    def rest_of_list(self, first: Node, within: Within, opener: int) -> list[list[Node]]:
        rows = self.rows(first, within)
        if self.words[self.at] != within[0]:
            raise self.unclosed(opener)
        self.at += 1
        return rows

    def arguments(self, closer: str) -> list[Node]:
        start, within = self.at, (closer, NEVER, False)
        self.at = start + 1
        if self.words[self.at] == closer and closer not in BARS:
            self.at += 1
            return []
        first = self.sum(within)
        if self.words[self.at] == closer:
            self.at += 1
            return [first]
        return [*chain(*self.rest_of_list(first, within, start))]
