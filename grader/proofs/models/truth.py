"""Whether a statement holds in a model. True and False are certain, and None is neither."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, islice
from typing import Any

from grader.exact.arrays import Matrix
from grader.exact.decide import is_zero, sign
from grader.exact.elimination import determinant
from grader.exact.errors import Undefined
from grader.exact.terms import Scalar
from grader.proofs.kernel.statements import conjuncts, denied, minus, unfolded
from grader.proofs.kernel.terms import Sort, Symbol, Term, bare
from grader.proofs.language.operations import is_zero as is_written_zero
from grader.proofs.models.candidates import Theme
from grader.proofs.models.evaluating import Model, value
from grader.proofs.models.solving import (
    Solutions,
    assignments,
    degrees,
    flattened,
    probes,
    shaped_like,
)

Truth = bool | None
_GUESSES = 6


def truth(statement: Term, model: Model, theme: Theme) -> Truth:
    """Raises `Undefined` if a part that is reached has no meaning."""
    statement = _unfolded(statement)
    match statement.op, statement.args:
        case "=" | "!=" as op, sides:
            left, right = (flattened(value(side, model)) for side in sides)
            if len(left) != len(right):
                raise Undefined("the sizes differ")
            return all(is_zero(a - b) for a, b in zip(left, right, strict=True)) == (op == "=")
        case "<" | "<=" as op, [left, right]:
            return sign(value(right, model) - value(left, model)) >= (op == "<")
        case "and", parts:
            return _all(truth(part, model, theme) for part in parts)
        case "or", parts:
            return _not(_all(_not(truth(part, model, theme)) for part in parts))
        case "implies", [premise, conclusion]:
            if (met := truth(premise, model, theme)) is False:
                return True
            follows = truth(conclusion, model, theme)
            return follows if met or follows else None
    if statement.variable.sort is Sort.INTEGER:
        return _over_indices(statement, model, theme)
    if statement.op == "exists":
        return _exists(statement, model, theme)
    return _for_all(statement, model, theme)


_unfolded = lru_cache(maxsize=256)(unfolded)
_denied = lru_cache(maxsize=256)(denied)


def _not(one: Truth) -> Truth:
    return None if one is None else not one


def _all(truths: Iterable[Truth]) -> Truth:
    result: Truth = True
    for each in truths:
        if each is False:
            return False
        result = result and each
    return result


def _over_indices(statement: Term, model: Model, theme: Theme) -> Truth:
    models, body, are_all = assignments(statement, model)
    truths = (truth(body, each, theme) for each in (models if are_all else islice(models, 30)))
    if statement.op == "forall":
        return _all(truths) and (are_all or None)
    return _not(_all(map(_not, truths)) and (are_all or None))


def _for_all(statement: Term, model: Model, theme: Theme) -> Truth:
    symbol, body = statement.variable, bare(statement.args[1])
    like = theme.value(symbol, model)
    if symbol.sort is Sort.REAL and body.op == "=" and max(degrees(body, symbol) or {3}) <= 2:
        return all(truth(body, {**model, symbol: point}, theme) for point in _grid(like))
    if (
        symbol.sort is Sort.REAL
        and (definite := _definiteness(symbol, like, body, model)) is not None
    ):
        return definite
    return _not(_exists(_denied(statement), model, theme))


def _grid(like: Any) -> Iterator[Any]:
    """Points that determine a polynomial of degree 2."""
    for one, other in combinations_with_replacement(map(flattened, probes(like)), 2):
        yield shaped_like(like, [a + b for a, b in zip(one, other, strict=True)])


def _definiteness(symbol: Symbol, like: Any, body: Term, model: Model) -> Truth:
    """For `0 <= q(x)`, or `if x != 0 then 0 < q(x)`, with q a quadratic form: by its minors."""
    premise, claim = body.args if body.op == "implies" else (None, body)
    is_nonzero = (
        premise
        and premise.op == "!="
        and premise.args[0] is symbol
        and is_written_zero(premise.args[1])
    )
    if claim.op != ("<" if is_nonzero else "<=") or (premise and not is_nonzero):
        return None
    if any(degrees(side, symbol) != {2} for side in claim.args if not is_written_zero(side)):
        return None
    form, units = minus(*claim.args[::-1]), [*map(flattened, probes(like)[1:])]

    def polar(u: list[Scalar], v: list[Scalar]) -> Scalar:
        ends = ([a + way * b for a, b in zip(u, v, strict=True)] for way in (1, -1))
        plus, less = (value(form, {**model, symbol: shaped_like(like, end)}) for end in ends)
        return plus - less  # type: ignore[no-any-return]

    if len(units) > 5:
        return None
    table = [[polar(u, v) for v in units] for u in units]
    subsets = (
        each for size in range(len(units)) for each in combinations(range(len(units)), size + 1)
    )
    minors = (Matrix((table[i][j] for i in x for j in x), len(x), len(x)) for x in subsets)
    return all(sign(determinant(minor)) >= (claim.op == "<") for minor in minors)


def _exists(statement: Term, model: Model, theme: Theme) -> Truth:
    symbol, body = statement.variable, statement.args[1]
    core, later = body, set[Symbol]()
    while core.op == "exists":
        later.add(core.variable)
        core = core.args[1]
    decided = [each for each in conjuncts(core) if each.free.isdisjoint(later)]
    if _all(truth(each, model, theme) for each in decided if symbol not in each.free) is False:
        return False
    guesses = [theme.value(symbol, model) for _ in range(_GUESSES if not later else 2)]
    if symbol.sort is Sort.REAL:
        solutions = Solutions(symbol, guesses[0], [x for x in decided if symbol in x.free], model)
        if solutions.are_none:
            return False
        guesses = [*map(solutions.near, guesses)]
        if solutions.is_unique:
            return truth(body, {**model, symbol: guesses[0]}, theme)
    return any(truth(body, {**model, symbol: each}, theme) for each in guesses) or None
