"""A move as it was read: words, with formulas to be typeset between them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from grader.notation.tree import Group, Node, Relation
from grader.notation.typeset import to_text
from grader.proofs.language.syntax import Act, Chain, Formula, Joined, Move, Noun, Property

Pieces = list[str | Node]

_OPENINGS = {
    Act.INTRODUCE: "Let ",
    Act.CHOOSE: "There is ",
    Act.DEFINE: "Define ",
    Act.WRITE: "Write ",
    Act.ASSUME: "Suppose ",
    Act.DIVIDE: "To divide: ",
    Act.CASE: "Case: ",
    Act.END_OF_CASES: "In every case",
    Act.CONVERSELY: "Conversely",
    Act.CONTRADICTION: "A contradiction",
    Act.INDUCTION: "Induction on ",
    Act.BASE_CASE: "Base case: ",
    Act.INDUCTIVE_STEP: "Inductive step: ",
    Act.SIGNPOST: "A remark",
}
_CONNECTIVES = {"and": " and ", "or": " or ", "iff": " if and only if ", "implies": ", then "}
_PHRASES = {
    "eigenvector": "an eigenvector of",
    "eigenvalue": "an eigenvalue of",
    "has eigenvalue": "a matrix with eigenvalue",
    "eigenpairs": "eigen for",
    "diagonalizing": "a basis for",
    "complete": "a basis",
    "basis": "a basis",
    "unit": "of length 1",
    "length": "of length",
    "dimension": "of dimension",
    "mean": "of mean",
    "covariance": "of covariance",
    "subset": "inside",
    "orthonormal columns": "a matrix with orthonormal columns",
}


def as_text(pieces: Pieces) -> str:
    return "".join(each if isinstance(each, str) else to_text(each) for each in pieces)


def shown_move(move: Move) -> Pieces:
    said = shown_noun(move.noun) if move.noun else shown(move.formula)
    return [_OPENINGS.get(move.act, ""), *said]


def shown(formula: Formula) -> Pieces:
    match formula:
        case Chain(sides, signs):
            return [Relation(sides, signs)]
        case Property("eigenpairs", subjects, [matrix, *values]):
            return [_listed(subjects), ": eigenvectors of ", matrix, " for ", _listed(values)]
        case Property("between", subjects, [low, high]):
            return [Relation([low, _listed(subjects), high], ["<=", "<="])]
        case Property(name, subjects, objects):
            after: Pieces = [" ", _listed(objects)] if objects else []
            return [_listed(subjects), f" is {_PHRASES.get(name, name)}", *after]
        case Joined("not", [inside]):
            return ["not (", *(shown(inside) or ["the claim"]), ")"]
        case Joined(word, parts):
            opening = ["if "] if word == "implies" else []
            return [*opening, *_joined(map(_bracketed, parts), _CONNECTIVES[word])]
    opening = ["for all " if formula.word == "forall" else "there is "]
    return [*opening, *_joined([shown_noun(formula.noun), shown(formula.body)], ": ")]


def _bracketed(formula: Formula) -> Pieces:
    is_plain = isinstance(formula, Chain | Property) or not shown(formula)[1:]
    return shown(formula) if is_plain else ["(", *shown(formula), ")"]


def shown_noun(noun: Noun) -> Pieces:
    sizes = [size for size in noun.sizes if to_text(size)[:4] not in ("size", "dime")]
    kind: Pieces = [
        f" ({noun.kind}",
        *([", size "] if sizes else []),
        *_joined(([x] for x in sizes), " × "),
        ")",
    ]
    conditions = _joined(map(_bracketed, noun.conditions), " and ")
    return [
        _listed(noun.subjects),
        *(kind if noun.kind else []),
        *([" where "] if conditions else []),
        *conditions,
    ]


def _listed(nodes: Sequence[Node]) -> Node:
    return nodes[0] if len(nodes) == 1 else Group("", [list(nodes)])


def _joined(parts: Iterable[Pieces], word: str) -> Pieces:
    return [piece for part in filter(None, parts) for piece in (word, *part)][1:]
