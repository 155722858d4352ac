"""Lemmas, and rules about all vectors or matrices, put to the terms at hand."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from grader.meter import CHECKING
from grader.proofs.kernel.logic import specialized, split
from grader.proofs.kernel.terms import Sort, Symbol, Term, Unsound, bare
from grader.proofs.kernel.theorems import Theorem
from grader.proofs.search.facts import Fact
from grader.proofs.search.knowledge import Knowledge
from grader.proofs.search.occurrences import Binding, Occurrence, as_written, bindings

_MOST_INSTANCES = 12

Unless = Callable[[Knowledge, Occurrence], bool]
EXCEPTIONS: dict[str, Unless] = {
    "the exponent is a number": lambda _, found: bare(found.term).args[1].op == "number",
    "it has a closed form": Knowledge.has_in_closed_form,
}


@dataclass(frozen=True, eq=False)
class Lemma:
    """It is tried where all its `triggers` occur. A variable that they omit takes any term."""

    theorem: Theorem
    triggers: tuple[Term, ...]
    unknowns: frozenset[Symbol]  # its variables, and any more that the triggers have
    reach: str  # when it is tried: `goal`, `facts`, `closed form`, `existence` or `last resort`
    unless: Unless | None = None  # the occurrences that it passes over


Choice = tuple[Binding, tuple[Occurrence, ...]]


def lemma_instances(known: Knowledge, lemma: Lemma, terms: Terms) -> Iterator[Fact]:
    if not all(map(terms.with_op, lemma.triggers)):
        return iter(())
    choices: Iterator[Choice] = iter([({}, ())])
    for trigger in lemma.triggers:
        options = [
            x
            for x in terms.with_op(trigger)
            if _fitted(trigger, x.term, lemma.unknowns) is not None
            and not (lemma.unless and lemma.unless(known, x))
        ]
        if not options:
            return iter(())
        choices = _extended(choices, trigger, lemma.unknowns, options)
    return _instances(known, lemma.theorem, choices, terms)


def licensed_instances(known: Knowledge, rule: Fact, stated: Terms) -> Iterator[Fact]:
    """Those for which a premise has been stated in so many words."""
    unknowns = frozenset(rule.theorem.variables)
    arrays = {each for each in unknowns if each.sort is not Sort.INTEGER}
    for premise in (each for each in rule.owed if arrays and arrays <= each.free):
        choices = _extended(iter([({}, ())]), premise, unknowns, stated.with_op(premise))
        yield from _instances(known, rule.theorem, choices, stated)


def rule_instances(known: Knowledge, rule: Fact, terms: Terms, is_deep: bool) -> Iterator[Fact]:
    """An index is left open, unless a premise is about it."""
    if rule.owed and not is_deep:
        terms = Terms([*filter(_is_plain, terms.all)])
    indices = [x for x in rule.theorem.variables if any(x in each.free for each in rule.owed)]
    if rule.is_rule:
        yield from _instances(known, rule.theorem, iter([({}, ())]), terms)
    if any(each.sort is Sort.INTEGER for each in indices):
        yield from _instances(known, rule.theorem, iter([({}, ())]), terms, indices)


def _is_plain(found: Occurrence) -> bool:
    """Little is known of most products and sums, or of a sum's general term."""
    return found.term.sort is Sort.INTEGER or not (
        found.indices or found.term.op in ("times", "plus")
    )


class Terms:
    """Occurrences, the likeliest first."""

    def __init__(self, found: Sequence[Occurrence]) -> None:
        self.bare: dict[Term, Occurrence] = {}
        for each in found:
            self.bare.setdefault(bare(each.term), each)
        self.all = list(self.bare.values())
        self._by_op: dict[str, list[Occurrence]] = {}
        for each in self.all:
            self._by_op.setdefault(as_written(bare(each.term))[0], []).append(each)
        self.values = sorted(self.all, key=lambda each: each.term.op not in ("symbol", "named"))

    def with_op(self, pattern: Term) -> Sequence[Occurrence]:
        if isinstance(pattern, Symbol):
            return self.values
        return self._by_op.get(as_written(bare(pattern))[0], ())


def _extended(
    choices: Iterator[Choice],
    pattern: Term,
    unknowns: frozenset[Symbol],
    options: Sequence[Occurrence],
) -> Iterator[Choice]:
    for binding, used in choices:
        if pattern in binding:
            yield binding, used
            continue
        CHECKING.charge(2 * len(options))
        for each in options:
            if (alone := _fitted(pattern, each.term, unknowns)) is None:
                continue
            larger = bindings(pattern, each.term, unknowns, binding) if binding else alone
            if larger is not None:
                yield larger, (*used, each)


@lru_cache(maxsize=1 << 14)
def _fitted(pattern: Term, term: Term, unknowns: frozenset[Symbol]) -> Binding | None:
    return bindings(pattern, term, unknowns, {})


def _instances(
    known: Knowledge,
    rule: Theorem,
    choices: Iterator[Choice],
    terms: Terms,
    indices: Sequence[Symbol] = (),
) -> Iterator[Fact]:
    unknowns = frozenset(rule.variables)
    arrays = (each for each in rule.variables if each.sort is not Sort.INTEGER)
    for variable in (*arrays, *indices):
        choices = _extended(choices, variable, unknowns, terms.values)
    seen = set[object]()
    for binding, used in islice(choices, 8 * _MOST_INSTANCES):
        values = {variable: binding[variable] for variable in rule.variables if variable in binding}
        if (key := (rule, *map(bare, values.values()))) not in seen and len(seen) < _MOST_INSTANCES:
            seen.add(key)
            earlier = (each.instances[key] for each in known.lineage() if key in each.instances)
            if (facts := next(earlier, None)) is None:
                facts = known.instances[key] = _specialized(known, rule, values, used)
            yield from facts


def _specialized(
    known: Knowledge, rule: Theorem, values: Binding, used: Sequence[Occurrence]
) -> list[Fact]:
    CHECKING.charge(100 + 5 * rule.claim.size)
    free = frozenset[Symbol]().union(*(value.free for value in values.values()))
    under = [each for each in used if not free.isdisjoint(each.indices)]
    indices = dict.fromkeys(index for each in under for index in each.indices)
    bounds = dict.fromkeys(bound for each in under for bound in each.bounds)
    try:
        theorem = specialized(known.context, rule, values, [*indices], [*bounds])
    except Unsound:
        return []
    about = tuple(bare(each.term) for each in used)
    return [Fact(part, known.algebra, about) for part in split(theorem)]
