"""The facts that a step used, as a reader would name them."""

from __future__ import annotations

import re
from collections.abc import Sequence

from grader.proofs import library
from grader.proofs.language.showing import Pieces
from grader.proofs.wording import worded

_LINE = re.compile(r"line (\d+)")
_GOES_WITHOUT_SAYING = "what is defined"
_IS_A_NOUN = re.compile(r"\w+-of-.*|.*-(theorem|inequality|decomposition|identity|rule|law)")

# For the lemmas whose names do not read well after ‘the’.
_TITLES = {
    "absolute-value": "the definition of the absolute value",
    "against-a-span": "inner products with spanning vectors",
    "both-inclusions": "inclusion both ways",
    "cauchy-schwarz": "the Cauchy–Schwarz inequality",
    "column-space": "the definition of the column space",
    "commuting-projections": "the product of commuting projections",
    "completeness": "the completeness of an orthonormal basis",
    "coordinates": "the expansion in coordinates",
    "definite-is-invertible": "the invertibility of a definite matrix",
    "dimension": "the bound on a dimension",
    "dimension-is-whole": "whole-number dimensions",
    "dimension-of-a-part": "the dimension of a smaller subspace",
    "dimensions-are-whole": "whole-number dimensions",
    "equal-column-spaces": "equal matrices having equal column spaces",
    "equal-determinants": "equal matrices having equal determinants",
    "equal-dimensions": "nested subspaces of equal dimension",
    "equal-inverses": "equal matrices having equal inverses",
    "equal-traces": "equal matrices having equal traces",
    "expansion-in-a-basis": "the expansion in a basis",
    "frobenius-norm": "the definition of the Frobenius norm",
    "gram-trace": "the sign of a Gram matrix's trace",
    "inclusion": "the definition of inclusion",
    "injective-is-invertible": "the null-space test for invertibility",
    "inner-square": "the sign of a squared length",
    "inside-a-plane": "the span of two vectors",
    "inside-a-span": "the definition of a span",
    "inside-a-sum": "the sum of subspaces",
    "inside-both": "the definition of an intersection",
    "inside-the-column-space": "the projection onto a column space",
    "intersection": "the definition of an intersection",
    "inverse": "the definition of the inverse",
    "inverse-is-injective": "the null space of an inverse",
    "inverse-is-unique": "the uniqueness of the inverse",
    "inverse-is-unique-on-the-right": "the uniqueness of the inverse",
    "invertible-by-an-inverse": "the definition of invertibility",
    "invertible-by-some-inverse": "the definition of invertibility",
    "invertible-is-injective": "the null space of an invertible matrix",
    "invertible-is-onto": "the solution of an invertible system",
    "length": "the definition of length",
    "line": "the projection onto a line",
    "member-of-both": "the definition of an intersection",
    "member-of-the-column-space": "the definition of the column space",
    "null-space": "the definition of the null space",
    "one-sided-inverse": "a one-sided inverse being two-sided",
    "orthogonal-complement": "the definition of the orthogonal complement",
    "orthogonal-to-a-subspace": "the definition of the orthogonal complement",
    "orthogonal-sum": "the projection onto an orthogonal sum",
    "orthonormal-basis": "the existence of an orthonormal basis",
    "orthonormal-plane": "the projection onto an orthonormal pair",
    "orthonormal-span": "the projection onto orthonormal vectors",
    "outside-a-span": "inner products with spanning vectors",
    "plane": "the span of two vectors",
    "projection-onto-its-columns": "the column space of a projection",
    "projection-shortens": "the length of a projection",
    "rayleigh-quotient": "the Rayleigh quotient",
    "reciprocal": "the definition of division",
    "span": "the definition of a span",
    "square": "the sign of a square",
    "square-root": "the definition of the square root",
    "squared-length": "the sign of a squared length",
    "unit-line": "the projection onto a line",
    "unit-vector": "the existence of a unit vector",
}


def title_of(lemma: str) -> str:
    words = lemma.replace("-", " ")
    plain = f"the {words}" if _IS_A_NOUN.fullmatch(lemma) else f"the lemma ‘{words}’"
    return _TITLES.get(lemma, plain)


def cited(facts: Sequence[str]) -> list[Pieces]:
    """Earlier lines first, then hypotheses, then lemmas."""
    lemmas = {name.replace("-", " "): name for name in library.names()}
    lines = sorted({int(match[1]) for match in map(_LINE.fullmatch, facts) if match})
    others = [x for x in facts if not _LINE.fullmatch(x) and x != _GOES_WITHOUT_SAYING]
    earlier = f"line{'s' * (len(lines) > 1)} {', '.join(map(str, lines))}"
    titles = dict.fromkeys(title_of(lemmas[each]) for each in others if each in lemmas)
    hypotheses = [worded(each, {}) for each in others if each not in lemmas]
    said: list[Pieces] = [[earlier], *hypotheses] if lines else hypotheses
    return said + [[title] for title in titles]
