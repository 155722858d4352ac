"""A move as it was read: words, with formulas to be typeset between them."""

from __future__ import annotations

from collections.abc import Sequence

from grader.notation.tree import Number, Relation, Sum
from grader.proofs.language.phrasing import (
    Pieces,
    are_several,
    as_text,
    joined,
    listed,
    noun_phrase,
    said_of,
    typeset,
)
from grader.proofs.language.syntax import (
    ANY,
    NOTHING,
    Act,
    Chain,
    Formula,
    Joined,
    Move,
    Noun,
    Optimum,
    Property,
    Quantified,
    SetOf,
    nodes_in,
)

__all__ = ["Pieces", "as_text", "shown", "shown_move"]

_OPENINGS = {
    Act.DEFINE: "Define ",
    Act.WRITE: "Write ",
    Act.ASSUME: "Suppose that ",
    Act.DIVIDE: "Dividing needs ",
    Act.CASE: "Case: ",
    Act.BASE_CASE: "Base case: ",
}
_ALONE = {
    Act.CASE: "In the remaining case",
    Act.END_OF_CASES: "In every case",
    Act.CONVERSELY: "The next part of the proof",
    Act.CONTRADICTION: "This is a contradiction",
    Act.BASE_CASE: "Base case",
    Act.INDUCTIVE_STEP: "Inductive step",
    Act.SIGNPOST: "A remark, which claims nothing",
}
_CONNECTIVES = {"and": " and ", "or": " or ", "iff": " if and only if ", "implies": ", then "}


def shown_move(move: Move) -> Pieces:
    noun = move.noun
    if move.act is Act.DEFINE and isinstance(family := move.formula, Quantified):
        return ["Define ", *shown(family.body), " for ", *_every(family.noun)]
    if noun is None:
        said = shown(move.formula)
        if move.is_indirect:
            return ["Suppose, for a contradiction, that ", *said]
        return [_OPENINGS.get(move.act, ""), *said] if said else [_ALONE.get(move.act, "")]
    names = listed(noun.subjects)
    if move.act is Act.INDUCTION:
        return ["Induction on ", names]
    if move.act is Act.INDUCTIVE_STEP:
        value = Sum([("+", names), ("-", Number("1"))]) if move.is_from_below else names
        return [
            "Inductive step: the claim is assumed for ",
            value,
            *_with(noun.conditions, ", where "),
        ]
    if move.act is Act.CHOOSE:
        return _existence(noun, "There")
    if not noun.kind:
        return ["Let ", names, " be", *(_with(noun.conditions, " such that ") or [" arbitrary"])]
    return ["Let ", names, " be ", *_described(noun, [], has_an_article=True)]


def shown(formula: Formula) -> Pieces:
    match formula:
        case Chain(sides, signs):
            return [Relation([*map(typeset, sides)], signs)]
        case Property():
            return said_of(formula)
        case Joined("not", [Property(name) as said]) if name.isalpha() and not said.objects:
            return said_of(said, "not ")
        case Joined("not", [inside]):
            return (
                ["it is false that ", *_bracketed(inside)]
                if shown(inside)
                else ["the claim is false"]
            )
        case Joined(word, parts):
            opening = ["if "] if word == "implies" else []
            is_alone = len([x for x in parts if x != NOTHING]) == 1
            return [
                *opening,
                *joined(map(shown if is_alone else _bracketed, parts), _CONNECTIVES[word]),
            ]
        case Quantified("exists", noun, body):
            return _existence(
                Noun(noun.subjects, noun.kind, noun.sizes, [*noun.conditions, body]), "there"
            )
        case Quantified(_, noun, body):
            return ["for ", *_every(noun), ", ", *shown(body)]
        case SetOf(name, noun):
            return [typeset(name), " as the set that holds ", *_every(noun)]
    assert isinstance(formula, Optimum)
    return _optimum(formula)


def _bracketed(formula: Formula) -> Pieces:
    is_plain = not isinstance(formula, Joined | Quantified) or not shown(formula)[1:]
    return shown(formula) if is_plain else ["(", *shown(formula), ")"]


def _existence(noun: Noun, opening: str) -> Pieces:
    said = _described(noun, [listed(noun.subjects)], has_an_article=True)
    is_plural = are_several(noun.subjects) and said[0] not in ("a ", "an ")
    return [f"{opening} {'are' if is_plural else 'is'} ", *said]


def _every(noun: Noun) -> Pieces:
    names: Pieces = [] if noun.subjects in ([], [ANY]) else [listed(noun.subjects)]
    match noun:
        case Noun(_, None | "integer", _, [Chain() | Property("between") as bounds]):
            if all(each in nodes_in(bounds) for each in noun.subjects) and names:
                return ["all ", *names, " with ", *shown(bounds)]
    is_plural = are_several(noun.subjects) or not noun.kind
    return ["all " if is_plural else "every ", *_described(noun, names, has_an_article=False)]


def _described(noun: Noun, names: Pieces, *, has_an_article: bool) -> Pieces:
    phrase, rest = noun_phrase(noun, names, has_an_article=has_an_article)
    return [*phrase, *_with(rest, " such that ")]


def _with(conditions: Sequence[Formula], opening: str) -> Pieces:
    said = shown(Joined("and", [*conditions]))
    return [opening, *said] if said else []


def _optimum(said: Optimum) -> Pieces:
    noun, objective = said.noun, typeset(said.objective)
    over = [" over ", *_every(noun)] if noun.subjects else _with(noun.conditions, " subject to ")
    if said.point and not said.value:
        verb = f" is the only {said.sense}imizer of " if said.is_unique else f" {said.sense}imizes "
        return [typeset(said.point), verb, objective, *over]
    at: Pieces = (
        [f", attained {'only ' * said.is_unique}at ", typeset(said.point)] if said.point else []
    )
    return [
        f"the {said.sense}imum of ",
        objective,
        *over,
        " is ",
        typeset(said.value) if said.value else "",
        *at,
    ]
