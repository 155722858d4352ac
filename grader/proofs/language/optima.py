"""Maxima and minima, and the sets of points that attain them, as plain statements."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeGuard

from grader.notation.errors import Unreadable
from grader.notation.tree import Call, Group, Name, Node, Relation
from grader.proofs.kernel.statements import both, denied, for_all, implies, there_is
from grader.proofs.kernel.terms import SCALAR, Sort, Symbol, Term, is_alike, make, substituted
from grader.proofs.language import operations as ops
from grader.proofs.language.declaring import Declaration
from grader.proofs.language.definedness import has_sizes_that_agree
from grader.proofs.language.families import names_free_in
from grader.proofs.language.meaning import Meaning
from grader.proofs.language.names import IllFormed
from grader.proofs.language.syntax import (
    ANY,
    SIZE_OF,
    Chain,
    Noun,
    Optimum,
    Property,
    all_of,
    free_names,
)
from grader.proofs.language.vocabulary import OPTIMA

Declare = Callable[[Noun, Node, Meaning, Term | None], Declaration]
_TURNED = {">": "<", ">=": "<="}


class _Problem(NamedTuple):
    sense: str
    variable: Symbol
    feasible: Term
    objective: Term

    def renewed(self) -> _Problem:
        fresh = self.variable.renewed({})
        return _Problem(self.sense, fresh, self.at(fresh, self.feasible), self.value(fresh))

    def at(self, point: Term, term: Term) -> Term:
        point = ops.alike(point, self.variable)[0]
        if self.variable.sort is Sort.INTEGER and point.sort is not Sort.INTEGER:
            raise IllFormed("this optimum is over integers, and the point need not be one")
        return substituted(term, {self.variable: point})

    def value(self, point: Term) -> Term:
        return self.at(point, self.objective)

    def always(self, claim: Term) -> Term:
        return for_all([self.variable], implies(self.feasible, claim))

    def somewhere(self, claim: Term) -> Term:
        return there_is([self.variable], both(self.feasible, claim))

    def no_better(self, one: Term, other: Term) -> Term:
        return ops.related(one, "<=" if self.sense == "max" else ">=", other)

    def bounded_by(self, value: Term) -> Term:
        own = self.renewed()
        return own.always(self.no_better(own.objective, value))

    def solved_by(self, point: Term) -> Term:
        return both(self.at(point, self.feasible), self.bounded_by(self.value(point)))

    def solved_only_by(self, points: Sequence[Term]) -> Term:
        """Given that they solve it."""
        is_as_good = ops.related(self.objective, "=", self.value(points[0]))
        options = [ops.related(self.variable, "=", each) for each in points]
        return self.always(implies(is_as_good, make("or", *options) if points[1:] else options[0]))


def attained(said: Optimum, meaning: Meaning, declare: Declare) -> Term:
    point = meaning(said.point) if said.point else None
    problem = _problem(said, point, meaning, declare)
    if point is None:
        assert said.value
        return _has_the_value(problem, meaning(said.value))
    claim = problem.solved_by(point)
    if said.value:
        value = meaning(said.value)
        reached = ops.related(problem.value(point), "=", value)
        claim = both(problem.at(point, problem.feasible), reached, problem.bounded_by(value))
    return both(claim, problem.solved_only_by([point])) if said.is_unique else claim


def _has_the_value(problem: _Problem, value: Term) -> Term:
    reached = problem.somewhere(ops.related(problem.objective, "=", value))
    return both(problem.bounded_by(value), reached)


def is_one(node: Node) -> TypeGuard[Call]:
    return isinstance(node, Call) and node.name in OPTIMA and isinstance(node.arguments[0], Group)


def written_out(node: Call) -> Optimum:
    """`max_{x in H, ||x|| = 1} f` as the words for it."""
    (over, objective), noun = node.arguments, Noun([])
    assert isinstance(over, Group)
    for item in over.items:
        match item:
            case Name():
                noun.subjects.append(item)
            case Relation([Name() as name, where], ["in" | "subset" as sign]) if not noun.subjects:
                kind = "vector" if sign == "in" else "subspace"
                noun = Noun([name], kind, [Call(SIZE_OF, [where])], noun.conditions)
                noun.conditions.append(Chain(item.sides, item.signs))
            case Relation(sides, signs):
                noun.conditions.append(Chain(sides, signs))
            case _:
                raise Unreadable(f"under {node.name} stand a name and its conditions")
    return Optimum(node.name[-3:], objective, noun)


def related(left: Node, sign: str, right: Node, meaning: Meaning, declare: Declare) -> Term:
    if sign in _TURNED or (sign == "=" and not is_one(right)):
        return related(right, _TURNED.get(sign, sign), left, meaning, declare)
    if sign in ("!=", "notin"):
        return denied(related(left, "=" if sign == "!=" else "in", right, meaning, declare))
    if is_one(right) and right.name.startswith("arg"):
        return _among_the_solutions(left, sign, written_out(right), meaning, declare)
    if sign not in ("=", "<", "<=") or (is_one(left) and left.name.startswith("arg")):
        raise IllFormed("argmax and argmin are sets of points, and max and min are numbers")
    one, other = (
        _problem(written_out(x), None, meaning, declare) if is_one(x) else meaning(x)
        for x in (left, right)
    )
    if sign == "=" and isinstance(one, Term) and isinstance(other, _Problem):
        return _has_the_value(other, one)
    below = _compared(one, "<" if sign == "<" else "<=", other)
    return both(below, _compared(other, "<=", one)) if sign == "=" else below


def _compared(low: _Problem | Term, sign: str, high: _Problem | Term) -> Term:
    """A maximum is below a number if every value is, and above one if some value is."""
    values = (x.objective if isinstance(x, _Problem) else x for x in (low, high))
    claim = ops.related(next(values), sign, next(values))
    sides = [
        (x, x.sense == sense)
        for x, sense in ((low, "max"), (high, "min"))
        if isinstance(x, _Problem)
    ]
    for problem, is_of_all in sorted(sides, key=lambda side: side[1]):
        claim = problem.always(claim) if is_of_all else problem.somewhere(claim)
    return claim


def _among_the_solutions(
    left: Node, sign: str, said: Optimum, meaning: Meaning, declare: Declare
) -> Term:
    """`V = argmax` says that there is no other solution, and `V in argmax` does not."""
    if is_one(left) and left.name.startswith("arg") and sign == "=":
        one, other = (_problem(x, None, meaning, declare) for x in (written_out(left), said))
        return _alike(one, other)
    if sign not in ("=", "in") or is_one(left):
        raise IllFormed("argmax and argmin are sets of points, and have no order")
    points = [
        *map(meaning, left.items if isinstance(left, Group) and left.bracket == "{" else [left])
    ]
    if not points:
        raise Unreadable("name the points that are meant")
    problem = _problem(said, points[0], meaning, declare)
    solved = both(*map(problem.solved_by, points))
    return both(solved, problem.solved_only_by(points)) if sign == "=" else solved


def _alike(one: _Problem, other: _Problem) -> Term:
    """That they have the same solutions. Over one set, it is said of each point of that."""
    x = one.variable
    if is_alike(one.feasible, other.at(x, other.feasible)):
        ours, theirs = (each.bounded_by(each.value(x)) for each in (one, other))
        return one.always(both(implies(ours, theirs), implies(theirs, ours)))
    ours, theirs = one.solved_by(x), other.solved_by(x)
    return for_all([x], both(implies(ours, theirs), implies(theirs, ours)))


def _problem(said: Optimum, point: Term | None, meaning: Meaning, declare: Declare) -> _Problem:
    """A variable whose kind or size is not said has the point's, or else the one that fits."""
    noun, problems = _named(said, meaning), []
    if point and not noun.kind:
        noun = replace(noun, kind=_kind_of(point))
    sizes: Sequence[Term | None] = [point.shape.rows] if point else meaning.dimensions or [None]
    for size in sizes:
        new = declare(noun, said.objective, meaning, size)
        if len(new.symbols) != 1 or new.symbols[0].span:
            raise Unreadable("an optimum is read only over one number, vector, matrix or subspace")
        objective = ops.of_kind(meaning.binding(new.names)(said.objective), SCALAR.kind)
        problems.append(_Problem(said.sense, new.symbols[0], new.condition, objective))
    return next((x for x in problems if has_sizes_that_agree(x.objective)), problems[0])


def _kind_of(point: Term) -> str:
    return "real" if ops.described(point) == "a number" else ops.described(point).split()[-1]


def _named(said: Optimum, meaning: Meaning) -> Noun:
    """The variable is the objective's one unknown name, or else the point's own."""
    noun, used = said.noun, list(dict.fromkeys(names_free_in(said.objective)))
    if noun.subjects not in ([], [ANY]):
        return noun
    constrained = free_names(all_of(noun.conditions))
    guesses = (
        [
            x
            for x in used
            if not any(key.partition("_")[0] == x.partition("_")[0] for key in meaning.names)
        ],
        [x for x in used if Name(x) == said.point],
        [x for x in used if x in constrained],
    )
    found = next((names for names in guesses if names), [])
    if len(found) != 1:
        raise Unreadable("say over which variable this optimum is taken")
    name = Name(found[0])
    conditions = [
        replace(x, subjects=[name]) if isinstance(x, Property) and x.subjects == [ANY] else x
        for x in noun.conditions
    ]
    return replace(noun, subjects=[name], conditions=conditions)
