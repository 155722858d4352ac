"""Values and new names, which may be put in words: `the trace of A`, `the vectors u and v`."""

from __future__ import annotations

from grader.notation.tree import Call, Group, Name, Node, Number, Postfix, Power, Sum
from grader.proofs.language.families import name_of, subscript
from grader.proofs.language.grammar.maths import OUTSIDE, Maths
from grader.proofs.language.vocabulary import DOTS, ENGLISH, FUNCTIONS

_NUMBERS = {"0": "zero | the zero (vector|matrix|subspace)", "1": "one", "2": "two"}
_OF_ONE = {
    "tr": "the trace of",
    "det": "the determinant of",
    "rank": "the rank of",
    "dim": "the dimension of",
    "norm": "the (norm|length) of",
    "null": "the (null space|nullspace|kernel) of",
    "col": "the (column space|range|image) of",
    "E": "the (mean|expectation|expected value) of",
    "Var": "the variance of",
    "Cov": "the covariance matrix of",
    "transpose": "the transpose of",
    "inverse": "the inverse of",
    "complement": "the orthogonal complement of",
}
_OF_SEVERAL = {
    "span": "the span of | the (subspace|space|line|plane) spanned by",
    "diag": "the diagonal matrix (with [diagonal] entries|whose [diagonal] entries are)",
    "columns": "the matrix (with columns|whose columns are)",
}
_OF_TWO = {
    "inner": "the (inner|dot|scalar) product of",
    "Cov": "the covariance (of|between)",
    "cap": "the intersection of",
    "⊕": "the direct sum of",
    "⊕⊥": "the orthogonal [direct] sum of",
}
_EXPONENTS: dict[str, Node] = {"inverse": Sum([("-", Number("1"))]), "complement": Name("perp")}
_APPOSITIONS = """
    the (vector|matrix|subspace|number|scalar|family|set|eigenvector|eigenvalue|coefficient)[s] |
    the (matrices|product|quantity) | the
"""


class Wordings(Maths):
    def value(self) -> Node:
        return self.attempt(self.worded) or self.expression()

    def worded(self) -> Node:
        with self.deeper():
            if digits := self.which(_NUMBERS):
                return Number(digits)
            if self.skips("the identity [matrix]"):
                return Name("I")
            if self.skips("the [orthogonal] (projection|projector) [matrix]"):
                return self.projection()
            if function := self.which(_OF_ONE):
                return _applied(function, self.value())
            if function := self.which(_OF_SEVERAL):
                items = self.values()
                return Group("[", [items]) if function == "columns" else Call(function, items)
            if function := self.which(_OF_TWO):
                first = self.value()
                self.expects("and | with")
                return Call(function, [first, self.value()])
            self.expects(_APPOSITIONS)
            return self.expression()

    def projection(self) -> Node:
        vector = self.after("of", self.value)
        self.expects("onto | on | on to")
        return (
            Call("proj", [self.value(), vector]) if vector else subscript(Name("P"), self.value())
        )

    def values(self) -> list[Node]:
        """A list after a verb. It stops before a value of which something else is said."""
        start = self.at

        def item() -> Node:
            is_first, node = self.at == start, self.value()
            if not is_first and self.predicate_follows():
                raise self.unexpected()
            return node

        return self.listed(item)

    def predicate_follows(self) -> bool:
        raise NotImplementedError

    def new_name(self) -> Node:
        word = self.word
        is_a_word = word.isalpha() and word.lower() not in ENGLISH and len(word) > 1
        if word == "E" or (is_a_word and word not in FUNCTIONS and self.sees("be | =", ahead=1)):
            self.names = {*self.names, word}
        node = self.group() if word in ("(", "{") else self.named(OUTSIDE)
        if isinstance(node, Group) and Name(DOTS) in node.items[1:-1]:
            node = Call(DOTS, [node.items[0], node.items[-1]])
        if not isinstance(node, Name) and not (isinstance(node, Call) and node.name in ("_", DOTS)):
            raise self.error("a name is needed here")
        if isinstance(node, Name) and self.takes("'"):
            node = Name(f"{word}′")
            self.names = {*self.names, node.name}
        return node

    def is_new(self, node: Node) -> bool:
        return name_of(node) not in self.names


def _applied(function: str, argument: Node) -> Node:
    if function in _EXPONENTS:
        return Power(argument, _EXPONENTS[function])
    return Postfix(argument, "'") if function == "transpose" else Call(function, [argument])
