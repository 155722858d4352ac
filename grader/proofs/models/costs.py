"""What it costs to evaluate a relation in a model. The count is the same whatever is cached."""

from __future__ import annotations

from functools import lru_cache

from grader.exact.arrays import Matrix
from grader.proofs.kernel.indices import linear
from grader.proofs.kernel.statements import minus
from grader.proofs.kernel.terms import Term
from grader.proofs.models.evaluating import (
    Model,
)


def cost_of(relation: Term, model: Model) -> int:
    size = max(map(_height, map(model.get, relation.free)), default=0)
    once = 10 + min(relation.size, 60) + _repeats(relation) // 4
    return once * max(size**2 // 16, 1)


def _height(thing: object) -> int:
    """That of an array, or of a family's members."""
    if isinstance(thing, dict):
        thing = next(iter(thing.values()), None)
    return thing.height if isinstance(thing, Matrix) else 0


@lru_cache(maxsize=4096)
def _repeats(term: Term) -> int:
    """About how often its innermost part is evaluated, were each index in a sum's ends 3."""
    inner = max(map(_repeats, term.args), default=1)
    if term.op != "sum":
        return inner
    span = linear(minus(term.args[2], term.args[1]))
    return inner * (9 if span is None else 1 + abs(sum(c * (3 if x else 1) for x, c in span)))
