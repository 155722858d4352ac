"""Noun phrases: `a unit vector w in R^d`, `an eigenvector of S with eigenvalue t`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import TypeVar

from grader.notation.errors import TooLarge, Unreadable
from grader.notation.tree import Call, Group, Name, Node, Number, Power, Product
from grader.proofs.language.maths import Maths
from grader.proofs.language.syntax import Chain, Formula, Noun, Property, with_families
from grader.proofs.language.vocabulary import ARTICLES, DOTS, ENGLISH, INTEGERS, NATURALS, REALS

_T = TypeVar("_T")
_MOST_ATTEMPTS = 3_000

_WITH_EIGENVALUES = """
    with eigenvalue | with eigenvalues | with real eigenvalue | with real eigenvalues |
    with corresponding eigenvalue | with corresponding eigenvalues | for the eigenvalue |
    for eigenvalue | corresponding to | corresponding to the eigenvalue |
    corresponding to the eigenvalues
"""
_PLAIN_ADJECTIVES = """
    symmetric orthonormal nonzero nonnegative negative zero singular idempotent distinct equal
    uncorrelated
"""
_ADJECTIVES = {
    "positive semidefinite|psd|positive - semidefinite": "positive semidefinite",
    "positive definite|positive - definite": "positive definite",
    "linearly independent": "independent",
    "linearly dependent": "dependent",
    "mutually orthogonal|pairwise orthogonal|orthogonal|perpendicular": "orthogonal",
    "invertible|nonsingular": "invertible",
    "unit - length|unit|unitary|normalized|normalised": "unit",
    "centered|centred|mean - zero|zero - mean": "centered",
    "skew-symmetric|skew symmetric|antisymmetric": "skew-symmetric",
    "strictly positive|positive": "positive",
    "real|arbitrary|fixed|column|square|random|given|two|three": "",
} | {word: word for word in _PLAIN_ADJECTIVES.split()}
_NOUNS = {
    "integer|integers|index|indices|natural number|whole number": "integer",
    "number|numbers|scalar|scalars|reals|coefficient|coefficients|constant|constants": "real",
    "vector|vectors|direction|directions|point|points": "vector",
    "projection matrix|projection|projector": "projection",
    "matrix|matrices": "matrix",
    "subspace|subspaces": "subspace",
    "variable|variables": "variable",
    "eigenvector|eigenvectors": "eigenvector",
    "eigenvalue|eigenvalues": "eigenvalue",
    "eigenbasis|basis of eigenvectors": "eigenbasis",
    "basis": "basis",
    "set|family|element|elements": "",
}
_KINDS = dict.fromkeys(["eigenvector", "eigenbasis", "basis"], "vector")
_KINDS |= {"eigenvalue": "real", "projection": "matrix", "variable": "real"}
_SETS: dict[str, str] = {REALS: "real", "R": "real", NATURALS: "integer", INTEGERS: "integer"}


@dataclass
class Description:
    noun: str = ""
    words: list[str] = field(default_factory=list)
    sizes: list[Node] = field(default_factory=list)
    of: Node | None = None
    traits: list[tuple[str, list[Node]]] = field(default_factory=list)
    companions: list[Noun] = field(default_factory=list)

    def applied(self, subjects: list[Node]) -> Noun:
        traits, of = list(self.traits), [self.of] if self.of else []
        if self.noun in ("eigenbasis", "eigenvector"):
            traits += [("eigenvector", of)] * (not self.has("eigenpairs"))
            if self.noun == "eigenbasis":
                traits.append(
                    (
                        "diagonalizing" if self.has("orthonormal") else "basis",
                        of * self.has("orthonormal"),
                    )
                )
            elif not self.has("orthonormal"):
                traits.append(("nonzero", []))
        elif self.noun in ("eigenvalue", "basis"):
            traits.append((self.noun, of))
        elif self.noun == "projection":
            traits += [("idempotent", [])] + [("symmetric", [])] * self.has("orthogonal")
            traits = [trait for trait in traits if trait[0] != "orthogonal"]
        elif self.of:
            traits.append(("subset" if self.noun == "subspace" else "in", of))
        if self.has("orthonormal"):  # then a basis needs only to be long enough
            traits = [("complete" if name == "basis" else name, x) for name, x in traits]
        kind = _KINDS.get(self.noun, self.noun) or None
        kind = "real" if kind is None and "real" in self.words else kind
        kind = f"random {kind}" if "random" in self.words else kind
        conditions: list[Formula] = [Property(name, subjects, objects) for name, objects in traits]
        extra = [x.conditions for x in self.companions]
        companions = [Noun(x.subjects, x.kind) for x in self.companions]
        sizes = self.sizes or ([Call("size of", of)] if of else [])
        return Noun(subjects, kind, sizes, sum(extra, conditions), companions)

    def has(self, trait: str) -> bool:
        return any(name == trait for name, _ in self.traits)


@cache
def _options(phrases: str) -> list[list[str]]:
    return sorted((phrase.lower().split() for phrase in phrases.split("|")), key=len, reverse=True)


class Phrases(Maths):
    """Reading by trial. `furthest` is the fault that was met furthest on."""

    furthest: Unreadable | None = None
    attempts = 0

    def sees(self, phrases: str) -> int:
        """The length of the longest of these phrases that stands here."""
        for words in _options(phrases):
            here = self.words[self.at : self.at + len(words)]
            if here[0].lower() == words[0] and [*map(str.lower, here)] == words:
                return len(words)
        return 0

    def skips(self, phrases: str) -> bool:
        self.at += (length := self.sees(phrases))
        return bool(length)

    def expects(self, phrases: str) -> None:
        if not self.skips(phrases):
            raise self.unexpected()

    def attempt(self, read: Callable[[], _T]) -> _T | None:
        self.attempts += 1
        if self.attempts > _MOST_ATTEMPTS:
            raise TooLarge("this sentence is too involved; split it")
        start = self.at
        try:
            return read()
        except TooLarge:
            raise
        except Unreadable as error:
            if self.furthest is None or (error.position or 0) > (self.furthest.position or 0):
                self.furthest = error
            self.at = start
            return None

    def listed(self, read: Callable[[], Node]) -> list[Node]:
        """`u`, `u, v and w`, or `v_1, …, v_p`."""
        items = [read()]

        def another() -> Node:
            if not self.skips(", and|,|and") and DOTS not in self.words[self.at - 1 : self.at + 1]:
                raise self.unexpected()
            return read()

        while Name(DOTS) not in items[:-1] and (item := self.attempt(another)):
            items.append(item)
        return with_families(items)

    def new_name(self) -> Node:
        word = self.words[self.at]
        if (
            word.isalpha()
            and len(word) > 1
            and self.words[self.at + 1] in ("be", "=")
            and word not in ENGLISH
        ):
            self.names = {*self.names, word}
        if word == "E":
            self.names = {*self.names, word}
        node = self.named(("", False, False))
        if isinstance(node, Call) and node.name != "_":
            raise self.error("a name is needed here")
        return node

    def skips_article(self) -> None:
        following = self.words[self.at + 1]
        is_a_name = self.words[self.at] in ("a", "A") and not (
            (following.isalnum() or following == "(")
            and following not in ("be", "in", "is", "and", "with", "such")
        )
        if not is_a_name and self.words[self.at] != "A":
            self.skips(ARTICLES)

    def head(self) -> Description:
        """Adjectives and a size in any order, and perhaps a noun."""
        self.skips_article()
        start, described = self.at, Description()
        while not (noun := next((x for x in _NOUNS if self.sees(x)), None)):
            if adjective := next((x for x in _ADJECTIVES if self.sees(x)), None):
                described.words.append(self.words[self.at].lower())
                described.traits += [(_ADJECTIVES[adjective], [])] * bool(_ADJECTIVES[adjective])
                self.skips(adjective)
                if self.sees(",|and") and self.attempt(self.another_adjective):
                    continue
            elif not described.sizes and (sizes := self.attempt(self.size)):
                described.sizes = sizes
            elif self.at > start:
                return described
            else:
                raise self.unexpected()
        described.noun = _NOUNS[noun]
        self.skips(noun)
        return described

    def another_adjective(self) -> bool:
        self.expects(", and|,|and")
        if not any(map(self.sees, _ADJECTIVES)):
            raise self.unexpected()
        return True

    def size(self) -> list[Node]:
        """`m x n`, or `p-dimensional`."""
        rows = self.script(("", False, False))
        if self.skips("- dimensional"):
            return [Call("dimensional", [rows])]
        self.expects("x|×|by|- by -|*")
        return [rows, self.script(("", False, False))]

    def tails(self, described: Description) -> Description:
        while self.attempt(lambda: self.tail(described)):
            pass
        return described

    def tail(self, described: Description) -> bool:
        def trait(name: str, *objects: Node) -> None:
            described.traits.append((name, list(objects)))

        if self.skips("of dimension|with dimension|of dim"):
            trait("dimension", self.expression())
        elif self.skips("of length|of norm|with length|with norm"):
            trait("length", self.expression())
        elif self.skips("with orthonormal columns"):
            trait("orthonormal columns")
        elif self.skips(_WITH_EIGENVALUES):
            self.eigenvalues(described)
        elif self.skips(
            "with covariance matrix|with covariance|and covariance matrix|and covariance"
        ):
            described.companions.append(Noun([matrix := self.new_name()], "matrix"))
            trait("covariance", matrix)
        elif self.skips("with mean|and mean"):
            mean = Number("0") if self.skips("zero") else self.power(("", False, False))
            described.companions += [Noun([mean], "like")] * (not isinstance(mean, Number))
            trait("mean", mean)
        elif self.skips("orthogonal to|perpendicular to") or (
            described.traits[-1:] == [("orthogonal", [])]
            and not described.noun
            and self.skips("to")
        ):
            described.traits = [
                x for x in described.traits if described.noun or x != ("orthogonal", [])
            ]
            trait("orthogonal to", *self.objects())
        elif self.skips("of eigenvectors of|of eigenvectors for|consisting of eigenvectors of"):
            described.noun, described.of = "eigenbasis", self.expression()
        else:
            self.expects(
                "in|of|for|from" if described.noun.startswith(("eigen", "basis")) else "in|of|from"
            )
            self.place(described, self.expression())
        return True

    def objects(self) -> list[Node]:
        """One, or a family. After `and` or a comma, more would be the next claim."""
        self.skips("each of|all of|all|each|every|the vectors")
        start = self.at
        first = self.listed(self.expression)
        if not (isinstance(first[0], Call) and first[0].name == DOTS):
            self.at = start
            return [self.expression()]
        return first

    def place(self, described: Description, where: Node) -> None:
        match where:
            case Name(name) if name in _SETS and name not in self.names:
                described.noun = described.noun or _SETS[name]
                described.traits += [("positive", [])] * (name == NATURALS)
            case Power(
                Name(name),
                Product([(_, rows), (_, Name("x")), (_, columns)])
                | Product([(_, rows), ("*", columns)]),
            ) if name in (REALS, "R"):
                described.noun, described.sizes = described.noun or "matrix", [rows, columns]
            case Power(Name(name), size) if name in (REALS, "R"):
                described.traits += [
                    ("dimension", x.arguments) for x in described.sizes if isinstance(x, Call)
                ]
                described.noun, described.sizes = described.noun or "vector", [size]
            case Group("{", [[first, *_, last]]) if Name(DOTS) in where.items:
                described.noun = described.noun or "integer"
                described.traits.append(("between", [first, last]))
            case _:
                described.noun, described.of = described.noun or "vector", where

    def eigenvalues(self, described: Description) -> None:
        """`t`, `lambda_1, …, lambda_d`, or the same joined by `>=`."""
        is_plural = self.words[self.at - 1] == "eigenvalues"
        values = self.listed(self.expression) if is_plural else [self.expression()]
        sides, signs = values[-1:], list[str]()
        while (sign := self.words[self.at]) in (">=", ">", "<=", "<", "!="):
            self.at += 1
            signs.append(sign)
            sides.append(self.expression())
        if signs and is_plural and len(values) == 1:
            count = sides.index(Name(DOTS)) + 2 if Name(DOTS) in sides else len(sides)
            values = [x for x in with_families(sides[:count]) if not isinstance(x, Number)]
        if described.of is None:
            raise self.error("say of which matrix these are eigenvalues")
        order: list[Formula] = [Chain(sides, signs)] if signs else []
        described.companions.append(Noun(values, "real", conditions=order))
        described.traits.append(("eigenpairs", [described.of, *values]))
