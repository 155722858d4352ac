"""Whether a statement holds in a model. True and False are certain, and None is neither."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from grader.exact.decide import is_zero, sign
from grader.proofs.kernel.statements import conjuncts, denied, unfolded
from grader.proofs.kernel.terms import OUTCOMES, RELATIONS, Sort, Symbol, Term, bare
from grader.proofs.models.candidates import Theme
from grader.proofs.models.evaluating import Model, sizes_of, whole
from grader.proofs.models.quadratics import is_met, says_unit
from grader.proofs.models.ranging import assignments
from grader.proofs.models.solving import Solutions, gaps

Truth = bool | None
_GUESSES = 6

_unfolded = lru_cache(maxsize=1024)(unfolded)
_denied = lru_cache(maxsize=1024)(denied)


def truth(statement: Term, model: Model, theme: Theme) -> Truth:
    """Raises `Undefined` if a part that is reached has no meaning."""
    statement = _unfolded(statement)
    if statement.op in RELATIONS:
        return _relates(statement, model, theme)
    match statement.op, statement.args:
        case "and", parts:
            return _all(truth(part, model, theme) for part in parts)
        case "or", parts:
            return _any(truth(part, model, theme) for part in parts)
        case "implies", [premise, conclusion]:
            if (met := truth(premise, model, theme)) is False:
                return True
            follows = truth(conclusion, model, theme)
            return follows if met or follows else None
    if statement.variable.sort is Sort.INTEGER:
        return _over_indices(statement, model, theme)
    if statement.op == "exists":
        return _exists(statement, model, theme)
    return _not(_exists(_denied(statement), model, theme))


def _relates(relation: Term, model: Model, theme: Theme) -> bool:
    differences = gaps(relation, model, theme)
    if relation.op in ("=", "!="):
        return all(map(is_zero, differences)) == (relation.op == "=")
    (gap,) = differences
    return sign(gap) < 0 if relation.op == "<" else sign(gap) <= 0


def _not(one: Truth) -> Truth:
    return None if one is None else not one


def _all(truths: Iterable[Truth]) -> Truth:
    result: Truth = True
    for each in truths:
        if each is False:
            return False
        result = result and each
    return result


def _any(truths: Iterable[Truth]) -> Truth:
    return _not(_all(map(_not, truths)))


def _over_indices(statement: Term, model: Model, theme: Theme) -> Truth:
    models, body, are_all = assignments(statement, model)
    truths = (truth(body, each, theme) for each in models)
    if statement.op == "forall":
        return _all(truths) and (are_all or None)
    return _not(_all(map(_not, truths)) and (are_all or None))


def _exists(statement: Term, model: Model, theme: Theme) -> Truth:
    """Guessing can show that there are such objects. Only solving shows that there are none."""
    symbols, core = list[Symbol](), statement
    while core.op == "exists":
        symbols.append(core.variable)
        core = bare(core.args[1])
    said = conjuncts(core)
    if _all(truth(x, model, theme) for x in said if x.free.isdisjoint(symbols)) is False:
        return False
    if any(_are_too_many(each, symbols, model) for each in said):
        return False
    if all(map(_has_known_entries, symbols)):
        solutions = _solutions(symbols, said, model, theme)
        if solutions.are_none or not solutions.dimension:
            return _among(solutions, core, theme)
        if (found := _met_exactly(solutions, said, theme)) is None:
            found = _guessed(core, _points(solutions, symbols, model, theme), theme)
        if found is not None or not symbols[1:]:
            return found
    own = [each for each in said if each.free.isdisjoint(symbols[1:])]
    return _first_exists(statement, own, model, theme)


def _first_exists(statement: Term, own: Sequence[Term], model: Model, theme: Theme) -> Truth:
    """One object at a time. `own` is what is said of the first alone."""
    symbol, body = statement.variable, statement.args[1]
    if not _has_known_entries(symbol):
        guesses = ({**model, symbol: theme.value(symbol, model)} for _ in range(_GUESSES))
        return _guessed(body, guesses, theme)
    solutions = _solutions([symbol], own, model, theme)
    if solutions.are_none or not solutions.dimension:
        return _among(solutions, body, theme)
    return _guessed(body, islice(_points(solutions, [symbol], model, theme), _GUESSES // 2), theme)


def _has_known_entries(symbol: Symbol) -> bool:
    """A new random variable need not be one on the model's few outcomes."""
    return symbol.sort is Sort.REAL and OUTCOMES not in symbol.span


def _are_too_many(statement: Term, symbols: Sequence[Symbol], model: Model) -> bool:
    """Whether it asks for more orthonormal vectors than their space has dimensions."""
    if statement.op != "orthonormal":
        return False
    _, low, high, vector = statement.args
    if any(size and not size.free.isdisjoint(symbols) for size in (low, high, *vector.shape)):
        return False
    return whole(high, model) - whole(low, model) >= sizes_of(vector, model)[0]


def _solutions(
    symbols: Sequence[Symbol], said: Sequence[Term], model: Model, theme: Theme
) -> Solutions:
    like = {symbol: theme.value(symbol, model) for symbol in symbols}
    return Solutions(like, [x for x in said if not x.free.isdisjoint(symbols)], model, theme)


def _among(solutions: Solutions, body: Term, theme: Theme) -> Truth:
    """Where there is one solution at most."""
    if solutions.are_none:
        return False
    return truth(body, solutions.model_at(solutions.flat()[0]), theme)


def _met_exactly(solutions: Solutions, said: Sequence[Term], theme: Theme) -> Truth:
    """The rest must be certain too, as an equation for endlessly many indices is not."""
    if not (found := is_met(solutions, theme)):
        return found
    rest = (each for each in said if each not in solutions.unsolved)
    point = solutions.model_at(solutions.flat()[0])
    return _all(truth(each, point, theme) for each in rest) or None


def _points(
    solutions: Solutions, symbols: Sequence[Symbol], model: Model, theme: Theme
) -> Iterator[Model]:
    is_unit = any(says_unit(each, symbols[0]) for each in solutions.unsolved) and not symbols[1:]
    for _ in range(_GUESSES):
        point = solutions.near({symbol: theme.value(symbol, model) for symbol in symbols})
        yield solutions.model_at(point.normalized() if is_unit and not point.is_zero() else point)


def _guessed(body: Term, guesses: Iterable[Model], theme: Theme) -> Truth:
    return any(truth(body, each, theme) for each in guesses) or None
