"""What is said of a thing: `a unit vector in R^d`, `an eigenvector of S with eigenvalue t`."""

from __future__ import annotations

from grader.notation.tree import Call, Name, Node, Number, Power
from grader.proofs.language.families import ends_of, sizes_in, with_families
from grader.proofs.language.grammar.traits import SILENT, Description
from grader.proofs.language.grammar.wordings import Wordings
from grader.proofs.language.syntax import Chain, Formula, Noun
from grader.proofs.language.vocabulary import COMPARISONS, DOTS, INTEGERS, NATURALS, ORDERS, REALS

_ARTICLES = "(a|an|the|any|some|its|another) [corresponding|associated]"
_PLAIN = "symmetric diagonal orthonormal zero singular idempotent distinct equal uncorrelated"
_ADJECTIVES = {word: word for word in _PLAIN.split()} | {
    "positive semidefinite": "positive [-] (semidefinite|semi definite) | psd",
    "positive definite": "positive [-] definite",
    "negative semidefinite": "negative [-] semidefinite",
    "negative definite": "negative [-] definite",
    "independent": "linearly independent",
    "dependent": "linearly dependent",
    "orthogonal": "[mutually|pairwise] (orthogonal|perpendicular)",
    "distinct": "[pairwise] (distinct|different)",
    "invertible": "invertible | nonsingular",
    "unit": "unit [[-] (length|norm)] | unitary | normali(z|s)ed",
    "centered": "centered | centred | mean [-] zero | zero [-] mean",
    "skew-symmetric": "skewsymmetric | skew symmetric | antisymmetric",
    "positive": "[strictly] positive",
    "negative": "[strictly] negative",
    "nonnegative": "nonnegative",
    "nonpositive": "nonpositive",
    "nonzero": "nonzero | nontrivial",
    "real": "real",
    "square": "square",
    "random": "random",
    "arbitrary": "arbitrary | fixed | given | column | linear | two | three",
}
_NOUNS = {
    "integer": "integer[s] | index | indices | whole number[s]",
    "natural": "natural number[s]",
    "real": "(number|scalar|coefficient|constant|weight)[s] | reals",
    "vector": "(vector|direction|[data] point|observation)[s] | (set|family|list) of vectors",
    "projection": "projection [matrix] | projector",
    "matrix": "matrix | matrices",
    "subspace": "[vector] subspace[s]",
    "variable": "variable[s]",
    "eigenvector": "eigenvector[s]",
    "eigenvalue": "eigenvalue[s]",
    "eigenbasis": "eigenbasis",
    "basis": "basis",
    "element": "set | family | system | element[s]",
}
_MEASURES = {
    "dimension": "dim[ension]",
    "length": "length | norm",
    "rank": "rank",
    "trace": "trace",
}
_FEATURES = {
    "unit": "unit (length|norm)",
    "centered": "zero mean",
    "orthonormal columns": "orthonormal columns",
    "independent columns": "[linearly] independent columns | full column rank",
    "real": "real entries",
}
_EIGENVALUES = """
    [,] (with|for|and|corresponding to|associated (with|to)) [the]
    [real|corresponding|associated|respective] [distinct] eigenvalue[s] | corresponding to
"""
_EIGENVECTOR = "[,] (with|and) [a|an] [corresponding|associated] eigenvector"
_RANKED = "[,] [ranked|sorted|ordered|listed|arranged] in [a]"
_RANKINGS = {
    ">=": f"{_RANKED} (decreasing|descending|nonincreasing) order",
    "<=": f"{_RANKED} (increasing|ascending|nondecreasing) order",
}
_SETS = {REALS: "real", "R": "real", NATURALS: "natural", INTEGERS: "integer"}


class Descriptions(Wordings):
    def head(self) -> Description:
        """Adjectives and a size in any order, and perhaps a noun."""
        self.skips_article()
        start, described = self.at, Description()
        while not (noun := self.which(_NOUNS)):
            if adjective := self.which(_ADJECTIVES):
                described.adjectives.append(adjective)
                length = self.sees(", [and] | and")
                self.at += length * any(self.sees(x, length) for x in _ADJECTIVES.values())
            elif described.sizes or not self.attempt(lambda: self.size(described)):
                break
        if self.at == start:
            raise self.unexpected()
        described.noun = noun or described.noun
        return described

    def sees_an_adjective(self) -> bool:
        return any(self.sees(x) for name, x in _ADJECTIVES.items() if name not in SILENT)

    def skips_article(self) -> None:
        following = self.words[self.at + 1]
        goes_on = following.isalnum() or following == "("
        is_a_name = not goes_on or self.sees("be | in | is | and | with | such", ahead=1)
        if self.word != "A" and not (self.word == "a" and is_a_name):
            self.skips(_ARTICLES)

    def size(self, described: Description) -> bool:
        """`m x n`, or `p-dimensional`."""
        first = Number("1") if self.skips("one") else self.side()
        if self.skips("[-] dimensional"):
            described.dimension = first
            described.suggest("subspace")
        else:
            self.expects("x | × | by | - by - | *")
            described.sizes = [first, self.side()]
        return True

    def side(self) -> Node:
        if self.is_prose(self.word):
            raise self.unexpected()
        return self.script()

    def tails(self, described: Description) -> Description:
        while self.attempt(lambda: self.tail(described)):
            pass
        return described

    def tail(self, described: Description) -> bool:
        if self.sees(_EIGENVALUES):
            self.eigenvalues(described)
        elif self.after("of | with | and | having", lambda: self.possession(described)):
            pass
        elif self.skips("(orthogonal|perpendicular) to") or self.turns_into_orthogonal_to(
            described
        ):
            self.skips("(each|all) [of] | every | both")
            described.add("orthogonal to", *self.values())
        elif described.noun == "eigenvalue" and self.skips(_EIGENVECTOR):
            described.eigenvector = self.new_name()
        elif self.skips("[setminus] { 0 }"):
            described.adjectives.append("nonzero")
        elif self.skips("[,] not all (zero|0)"):
            described.add("not all zero")
        elif self.skips("[consisting|made [up]] of eigenvectors (of|for)"):
            described.space, described.noun, described.of = described.of, "eigenbasis", self.value()
        elif self.skips("subset [of]"):
            described.suggest("subspace")
            self.place(described, self.value())
        elif self.skips("between"):
            low = self.expression()
            self.expects("and")
            described.add("between", low, self.expression())
        else:
            self.expects("in | of | from | for" if described.needs_an_owner else "in | of | from")
            self.place(described, self.value())
        return True

    def turns_into_orthogonal_to(self, described: Description) -> bool:
        is_last = described.adjectives[-1:] == ["orthogonal"] and not described.noun
        return is_last and self.skips("to") and bool(described.adjectives.pop())

    def possession(self, described: Description) -> bool:
        """What follows `with` or `has`."""
        if feature := self.which(_FEATURES):
            described.adjectives.append(feature)
        elif measure := self.which(_MEASURES):
            described.add(measure, self.value())
            if self.word in COMPARISONS:  # it was a function: `with dim(H) = p`
                described.traits.pop()
                raise self.unexpected()
        elif self.skips("size"):
            self.size(described)
        elif self.skips("covariance [matrix]"):
            described.add_companion("covariance", self.expression(), "matrix")
        else:
            self.expects("mean [vector] | expectation")
            described.add_companion("mean", self.value(), "like")
        return True

    def place(self, described: Description, where: Node) -> None:
        match where:
            case Name(name) if name in _SETS and name not in self.names:
                described.noun = (
                    described.noun if described.noun in ("integer", "variable") else _SETS[name]
                )
            case Power(Name(name), size) if name == REALS or (
                name == "R" and "R" not in self.names
            ):
                described.sizes = sizes_in(size)
                described.suggest("matrix" if described.sizes[1:] else "vector")
            case _ if ends := ends_of(where):
                described.suggest("integer")
                described.add("between", *ends)
            case Call("_", [Name(stem), _]) if f"{stem}_" in self.names:  # a set with a parameter
                described.of = where
            case _ if described.of and described.needs_an_owner:
                described.add("in", where)
            case _:
                described.suggest("vector")
                described.of = where

    def eigenvalues(self, described: Description) -> None:
        """`t`, `lambda_1, …, lambda_d`, or the same joined by `>=`."""
        said = self.lowered[self.at : self.at + self.sees(_EIGENVALUES)]
        self.expects(_EIGENVALUES)
        if described.of is None or not described.noun.startswith("eigen"):
            raise self.error("say of which matrix these are eigenvalues")
        is_plural = said[-1] == "eigenvalues"
        values = self.listed(self.expression) if is_plural else [self.value()]
        order = Chain(values[-1:], [])
        while self.word in ORDERS:
            order.signs.append(self.word)
            self.at += 1
            order.sides.append(self.expression())
        if order.signs and is_plural and len(values) == 1:
            count = order.sides.index(Name(DOTS)) + 2 if Name(DOTS) in order.sides else None
            values = [x for x in with_families(order.sides[:count]) if not isinstance(x, Number)]
        self.skips("[,] respectively")
        conditions: list[Formula] = [order] if order.signs else []
        if sign := self.which(_RANKINGS):
            conditions.append(_ranked(values, sign))
        described.add_eigenvalues(Noun(values, "real", conditions=conditions), "distinct" in said)


def _ranked(values: list[Node], sign: str) -> Chain:
    match values:
        case [Call(name, [first, last])] if name == DOTS:
            values = [first, Name(DOTS), last]
    return Chain(values, [sign] * (len(values) - 1))
