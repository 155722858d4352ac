"""Signs that say more than one relation does: ⊕, Kronecker's δ, and `…` inside a chain."""

from __future__ import annotations

from collections.abc import Iterator

from grader.notation.tree import Call, Name, Node, Number, walk
from grader.proofs.kernel.statements import both, for_all, implies
from grader.proofs.kernel.terms import ZERO, Sort, Symbol, Term, make, substituted
from grader.proofs.language import functions
from grader.proofs.language import operations as ops
from grader.proofs.language.families import indices_in, names_free_in, replaced, summed_indices
from grader.proofs.language.meaning import Meaning
from grader.proofs.language.names import Listed
from grader.proofs.language.syntax import Formula, nodes_in
from grader.proofs.language.vocabulary import DIRECT_SUMS

_MOST_DELTAS = 4


def directness(formula: Formula, meaning: Meaning) -> Iterator[Term]:
    """Whoever writes G ⊕ H claims that the sum is direct."""
    for node in (each for side in nodes_in(formula) for each in walk(side)):
        if isinstance(node, Call) and node.name in DIRECT_SUMS:
            one, other = map(meaning, node.arguments)
            meet = functions.applied("cap", [one, other], [])
            yield (
                ops.related(meet, "=", ZERO) if node.name == "⊕" else ops.perpendicular(one, other)
            )


def kronecker_cases(left: Node, right: Node, meaning: Meaning) -> list[tuple[Term, Node, Node]]:
    """If a δ_{ij} stands in them: the two sides where i = j, and where not."""
    nodes = [node for side in (left, right) for node in walk(side)]
    summed = {name for node in nodes for name in summed_indices(node)}
    deltas = [(node, pair) for node in nodes if (pair := _under_a_delta(node, meaning))]
    if not 0 < len(deltas) <= _MOST_DELTAS or not summed.isdisjoint(names_free_in(deltas[0][0])):
        return []
    delta, pair = deltas[0]
    return [
        (make(sign, *map(meaning.index, pair)), replaced(left, delta, x), replaced(right, delta, x))
        for sign, x in (("=", Number("1")), ("!=", Number("0")))
    ]


def _under_a_delta(node: Node, meaning: Meaning) -> list[Node]:
    match node:
        case Call("_", [Name("delta"), below]) if "delta" not in meaning.names:
            return indices_in(below) if indices_in(below)[1:] else []
    return []


def in_order(listed: Listed, sign: str) -> Term:
    """Between every two members, so that no step needs an induction."""
    i, j, (low, high) = Symbol("i", Sort.INTEGER), listed.variable, listed.span
    assert j
    before = make("<" if sign in ("<", ">", "!=") else "<=", i, j)
    ordered = ops.related(substituted(listed.term, {j: i}), sign, listed.term)
    return for_all([i, j], implies(both(make("<=", low, i), before, make("<=", j, high)), ordered))
