"""Ties that the author did not ask for. They are marked rightly, but make another exercise."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from grader.authoring.findings import Finding, Variant
from grader.exact.decide import equal, is_zero
from grader.exact.errors import Undecided
from grader.keys.components import BestRank, BestSubspace, PrincipalDirections
from grader.keys.diagonalizations import ModalMatrix
from grader.keys.eigenvectors import Eigenvector
from grader.keys.key import Key
from grader.keys.svd import Svd
from grader.notation.tree import Call, Name, Node, walk
from grader.notation.typeset import to_text
from grader.working.answers import Answer
from grader.working.context import Context

# A course meets repeated eigenvalues here on purpose, and by accident only in some draws.
_OF_ANY_MATRIX = {"eigenvector", "diagonalization", "modal_matrix"}
_OF_COMPONENTS = {"principal_direction", "principal_directions", "principal_subspace"}
_OPEN_IN_A_TIE = {*_OF_ANY_MATRIX, *_OF_COMPONENTS, "best_subspace", "best_rank", "svd"}
_ASKS_ABOUT_IT = re.compile(r"is_unique_direction|eigenspace")
_SHOWS_IT = re.compile(r"\btie[ds]?\b|\b(spectral|diag) *\(", re.IGNORECASE)
_NO_ACCIDENT = 5  # so many draws in a row are tied only by design


def ties_are_meant(variants: Sequence[Variant]) -> Iterator[Finding]:
    file = variants[0].file
    answers = [part.answer or "" for part in file.parts.values()]
    if any(map(_ASKS_ABOUT_IT.search, answers)):
        return
    ties = [(variant, *tie) for variant in variants if (tie := _first_tie(variant))]
    is_known = any(map(_SHOWS_IT.search, [file.title, *file.tags, *file.given.values(), *answers]))
    for variant, name, call in ties:
        by_design = variant.scope.givens.varies(call) and len(ties) >= _NO_ACCIDENT
        if len(ties) == len(variants) and (is_known or by_design or call.name in _OF_ANY_MATRIX):
            continue
        cause = f"a tie leaves a choice in {to_text(call)[:60]}, beyond its sign or scale"
        fix = "Change the numbers."
        if variant.problem.is_random:
            fix = "Under ‘require’, is_unique_direction(S, k) keeps the k-th apart from the next."
        yield variant.showing(variant.warning("tie", ("parts", name, "answer"), cause, fix))


def _first_tie(variant: Variant) -> tuple[str, Call] | None:
    for answer in variant.answers:
        for call, context in _calls(answer):
            with suppress(Undecided):
                if _is_tied(answer.key if call is answer.part.expression else context.key(call)):
                    return answer.part.name, call
    return None


def _calls(answer: Answer) -> Iterator[tuple[Call, Context]]:
    """Those that a tie could open up, in the answer or in the givens behind it."""
    if (expression := answer.part.expression) is None:
        return
    context, trees = answer.context, list[tuple[Node, Context]]()
    for name in sorted(context.givens.reach(expression)):
        if (tree := context.definition(Name(name))) is not None:
            trees.append((tree, context.of_givens))
    for tree, where in [(expression, context), *trees]:
        calls = (node for node in walk(tree) if isinstance(node, Call))
        yield from ((call, where) for call in calls if call.name in _OPEN_IN_A_TIE)


def _is_tied(key: Key) -> bool:
    match key:
        case Eigenvector() | PrincipalDirections() | BestSubspace() | BestRank():
            return key.has_a_tie
        case ModalMatrix():
            return any(each.multiplicity > 1 for each in key.ranked)
        case Svd():
            return any(equal(a, b) and not is_zero(a) for a, b in pairwise(key.system.values))
    return False
