"""A description as it is gathered, and the noun that it comes to once its subjects are known."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from grader.notation.tree import Call, Node, Number
from grader.proofs.language.syntax import SIZE_OF, Formula, Noun, Property

Trait = tuple[str, list[Node]]

_KINDS = {
    **dict.fromkeys(["eigenvector", "eigenbasis", "basis"], "vector"),
    **dict.fromkeys(["eigenvalue", "variable"], "real"),
    "projection": "matrix",
    "natural": "integer",
    "element": "",
}
SILENT = ("real", "random", "arbitrary")
_OF_MATRICES = ("symmetric", "invertible", "square", "positive semidefinite", "positive definite")


@dataclass
class Description:
    noun: str = ""
    adjectives: list[str] = field(default_factory=list)
    sizes: list[Node] = field(default_factory=list)
    dimension: Node | None = None  # the p of `p-dimensional`
    of: Node | None = None  # the subspace that it is in, or the matrix that it belongs to
    space: Node | None = None  # of an eigenbasis, if it is not the whole
    eigenvector: Node | None = None  # of an eigenvalue
    traits: list[Trait] = field(default_factory=list)
    companions: list[Noun] = field(default_factory=list)

    @property
    def needs_an_owner(self) -> bool:
        return self.noun.startswith(("eigen", "basis"))

    @property
    def kind(self) -> str | None:
        kind = _KINDS.get(self.noun, self.noun)
        if not kind and (self.sizes[1:] or not {*self.adjectives}.isdisjoint(_OF_MATRICES)):
            kind = "matrix"
        kind = kind or "real" * ("real" in self.adjectives)
        return f"random {kind or 'real'}" if "random" in self.adjectives else kind or None

    def suggest(self, noun: str) -> None:
        self.noun = noun if self.noun in ("", "element") else self.noun

    def add(self, trait: str, *objects: Node) -> None:
        self.traits.append((trait, list(objects)))

    def add_companion(self, trait: str, value: Node, kind: str) -> None:
        self.companions += [Noun([value], kind)] * (not isinstance(value, Number))
        self.add(trait, value)

    def add_eigenvalues(self, values: Noun, are_distinct: bool) -> None:
        assert self.of
        values.conditions += [Property("distinct", values.subjects)] * are_distinct
        self.companions.append(values)
        self.add("eigenpairs", self.of, *values.subjects)

    def applied(self, subjects: list[Node]) -> Noun:
        if self.eigenvector and self.of:
            own = replace(self, noun="real", of=None, eigenvector=None).applied(subjects)
            noun = eigenvector(self.eigenvector, self.of, subjects)
            return replace(noun, conditions=noun.conditions + own.conditions)
        conditions: list[Formula] = [each for x in self.companions for each in x.conditions]
        conditions[:0] = [Property(name, subjects, objects) for name, objects in self._traits()]
        companions = [Noun(each.subjects, each.kind) for each in self.companions]
        return Noun(subjects, self.kind, self._sizes(), conditions, companions)

    def _sizes(self) -> list[Node]:
        if self.dimension and self.noun != "subspace" and not self.sizes:
            return [self.dimension]
        return self.sizes or ([Call(SIZE_OF, [self.of])] if self.of else [])

    def _traits(self) -> Iterator[Trait]:
        for name in self.adjectives:
            is_of_a_projection = name == "orthogonal" and self.noun == "projection"
            if name not in SILENT:
                yield "symmetric" if is_of_a_projection else name, []
        yield from self.traits
        if self.dimension and self.noun == "subspace":
            yield "dimension", [self.dimension]
        yield from self._implied_by_the_noun([self.of] if self.of else [])

    def _implied_by_the_noun(self, owner: list[Node]) -> Iterator[Trait]:
        is_orthonormal = "orthonormal" in self.adjectives
        basis = "complete" if is_orthonormal else "basis"  # orthonormal ones are independent
        if self.noun in ("eigenvector", "eigenbasis") and "eigenpairs" not in dict(self.traits):
            yield "eigenvector", owner
        match self.noun:
            case "eigenvector":
                yield from [("nonzero", [])] * (not is_orthonormal)
            case "eigenbasis" if self.space:
                yield basis, [self.space]
            case "eigenbasis":
                yield ("diagonalizing", owner) if is_orthonormal else (basis, [])
            case "basis":
                yield basis, owner
            case "eigenvalue":
                yield "eigenvalue", owner
            case "projection":
                yield "idempotent", []
            case "natural":
                yield "positive", []
            case _ if owner:
                yield "subset" if self.noun == "subspace" else "in", owner


def eigenvector(name: Node, matrix: Node, values: list[Node]) -> Noun:
    described = Description("eigenvector", of=matrix)
    described.add_eigenvalues(Noun(values, "real"), are_distinct=False)
    return described.applied([name])
