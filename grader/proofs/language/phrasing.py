"""The English for nouns and properties, with formulas to be typeset between the words."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from grader.notation.tree import Call, Group, Name, Node, Power, Product, Relation, with_children
from grader.notation.typeset import to_text
from grader.proofs.language.families import is_a_family, subscript
from grader.proofs.language.syntax import Formula, Noun, Property
from grader.proofs.language.vocabulary import DIRECT_SUMS, OPTIMA, REALS

Pieces = list[str | Node]

# After `is`, and after `are` where that differs. The rest are adjectives as they stand.
_COMPLEMENTS = {
    "eigenvector": ("an eigenvector of", "eigenvectors of"),
    "eigenvalue": ("an eigenvalue of", "eigenvalues of"),
    "unit": ("a unit vector", "unit vectors"),
    "diagonalizing": ("an eigenbasis of",),
    "complete": ("a basis",),
    "basis": ("a basis",),
    "independent": ("linearly independent",),
    "dependent": ("linearly dependent",),
    "subset": ("contained in",),
}
_POSSESSIONS = {
    **{x: x for x in ("length", "dimension", "rank", "trace", "mean", "orthonormal columns")},
    "independent columns": "linearly independent columns",
    "covariance": "covariance matrix",
    "has eigenvalue": "the eigenvalue",
}
_KINDS = {
    "real": ("real number", "real numbers"),
    "matrix": ("matrix", "matrices"),
    "random real": ("random variable", "random variables"),
}
# Properties that are a better noun than the kind is, the best first.
_HEADS = {
    "diagonalizing": ("eigenbasis",),
    "complete": ("basis",),
    "basis": ("basis",),
    "eigenpairs": ("eigenvector", "eigenvectors"),
    "eigenvector": ("eigenvector", "eigenvectors"),
    "eigenvalue": ("eigenvalue", "eigenvalues"),
}
_TAILS = {"in": "in", "subset": "of", "dimension": "of dimension", "orthogonal to": "orthogonal to"}
_ACCENTS = {"bar": "\u0304", "hat": "\u0302", "tilde": "\u0303", "star": "*"}


def as_text(pieces: Pieces) -> str:
    return "".join(each if isinstance(each, str) else to_text(each) for each in pieces)


def said_of(said: Property, denial: str = "") -> Pieces:
    subjects, several = listed(said.subjects), are_several(said.subjects)
    verb = f" {'are' if several else 'is'} {denial}"
    objects: Pieces = [" ", listed(said.objects)] if said.objects else []
    match said.name, said.objects:
        case "eigenpairs", [matrix, *_]:
            return [
                *said_of(Property("eigenvector", said.subjects, [matrix])),
                " ",
                *_eigenvalues(said),
            ]
        case "between", [low, high]:
            return [Relation([typeset(low), subjects, typeset(high)], ["<=", "<="])]
        case "complete" | "basis", [_]:
            objects.insert(0, " of")
        case name, sizes if name.startswith("a "):
            noun = Noun(said.subjects, name[2:], sizes)
            return [subjects, verb, *noun_phrase(noun, [], has_an_article=True)[0]]
        case name, _ if name in _POSSESSIONS:
            return [subjects, f" {'have' if several else 'has'} {_POSSESSIONS[name]}", *objects]
    return [subjects, verb + _COMPLEMENTS.get(said.name, (said.name,))[-several], *objects]


def _eigenvalues(pairs: Property) -> Pieces:
    values = pairs.objects[1:]
    return [f"with eigenvalue{'s' * are_several(values)} ", listed(values)]


def noun_phrase(noun: Noun, names: Pieces, *, has_an_article: bool) -> tuple[Pieces, list[Formula]]:
    """`a unit vector w in ℝ^d`, and the conditions that it leaves to be said."""
    if not noun.kind:
        return names, noun.conditions
    own = [x for x in noun.conditions if isinstance(x, Property) and x.subjects == noun.subjects]
    heads = [x for name in _HEADS for x in own if x.name == name][:1]
    forms = _HEADS[heads[0].name] if heads else _KINDS.get(noun.kind, (noun.kind, f"{noun.kind}s"))
    is_plural = are_several(noun.subjects) and len(forms) > 1
    adjectives = [(x, _adjective(x, forms[0])) for x in own if _is_an_adjective(x)]
    tails = [(x, tail) for x in own if (tail := _tail(x, heads)) is not None]
    before, after = _size(noun, forms[0])
    words: list[Pieces] = [
        *(said for _, said in adjectives),
        before,
        [forms[is_plural]],
        names,
        after,
    ]
    phrase = joined(
        [*words, *(tail for _, tail in sorted(tails, key=lambda x: x[0] not in heads))], " "
    )
    article = _article(as_text(phrase)) if has_an_article and not is_plural else ""
    used = [each for each, _ in (*adjectives, *tails)]
    return [article, *phrase], [each for each in noun.conditions if each not in used]


def _size(noun: Noun, head: str) -> tuple[Pieces, Pieces]:
    """What stands before the noun, and what after."""
    if not (sizes := [*map(typeset, noun.stated_sizes)]) or head.startswith("eigen"):
        return [], []
    if noun.kind == "matrix":
        return [sizes[0], " × ", sizes[-1]], []
    return [], ["of " if head in ("subspace", "basis") else "in ", Power(Name(REALS), sizes[0])]


def _is_an_adjective(said: Property) -> bool:
    is_a_noun = said.name in (*_HEADS, *_POSSESSIONS, "not all zero") or said.name.startswith("a ")
    return not is_a_noun and not said.objects


def _adjective(said: Property, head: str) -> Pieces:
    if said.name == "nonzero" and head == "eigenvector":  # it goes without saying
        return []
    return ["unit" if said.name == "unit" else _COMPLEMENTS.get(said.name, (said.name,))[0]]


def _tail(said: Property, heads: list[Property]) -> Pieces | None:
    """The words for it after the noun, if it can be said there."""
    owner: Pieces = ["of ", typeset(said.objects[0])] if said.objects else []
    if said.name in ("eigenpairs", "eigenvector") and heads[0].objects[:1] == said.objects[:1]:
        values: Pieces = _eigenvalues(said) if said.name == "eigenpairs" else []
        return joined([owner if said in heads else [], values], " ")
    if said in heads:
        return owner
    words: str = _TAILS.get(said.name) or f"with {_POSSESSIONS.get(said.name)}"
    is_known = said.name in _TAILS or said.name in _POSSESSIONS
    return (
        joined([[words], [listed(said.objects)] if said.objects else []], " ") if is_known else None
    )


def _article(phrase: str) -> str:
    word = phrase.split()[0]
    has_a_vowel = word in (*"aefhilmnorsx",) or (word[0] in "aeiou" and word != "unit")
    return "an " if has_a_vowel else "a "


def typeset(node: Node) -> Node:
    """With the signs that only proofs have, made of what the typesetter knows."""
    match node := with_children(node, typeset):
        case Name(name) if (mark := _ACCENTS.get(name.rpartition("_")[2])) and "_" in name:
            return Name(to_text(Name(name.rpartition("_")[0])) + mark)
        case Call("_", [whole, below]):
            whole = whole if isinstance(whole, Name) else Group("(", [[whole]])
            return subscript(whole, _bare(below))
        case Call("sum", [limit, *rest]) if rest:
            return Call("sum", [_bare(limit), *rest])
        case Call(sign, parts) if sign in DIRECT_SUMS:
            return Relation(parts, [sign])
        case Call(word, [Group() as over, objective]) if word in OPTIMA:
            return Product(
                [("", subscript(Name(word), _bare(over))), ("", Group("(", [[objective]]))]
            )
    return node


def _bare(script: Node) -> Node:
    return Group("", script.rows) if isinstance(script, Group) else script


def are_several(nodes: Sequence[Node]) -> bool:
    return len(nodes) > 1 or any(map(is_a_family, nodes))


def listed(nodes: Sequence[Node]) -> Node:
    return typeset(nodes[0] if len(nodes) == 1 else Group("", [list(nodes)]))


def joined(parts: Iterable[Pieces], word: str) -> Pieces:
    return [piece for part in filter(None, parts) for piece in (word, *part)][1:]
