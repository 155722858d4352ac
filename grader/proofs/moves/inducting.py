"""The sentences of an induction on one of the goal's integers."""

from __future__ import annotations

from dataclasses import replace

from grader.notation import tree
from grader.notation.errors import Unreadable
from grader.notation.tree import Name
from grader.proofs.kernel.indices import constraint
from grader.proofs.kernel.statements import (
    TRUE,
    both,
    conjuncts,
    for_all,
    implies,
    opened,
    unfolded,
)
from grader.proofs.kernel.terms import ONE, Sort, Symbol, Term, make, substituted
from grader.proofs.language.families import name_of
from grader.proofs.language.names import Entry
from grader.proofs.language.syntax import (
    Chain,
    Formula,
    Joined,
    Noun,
    Quantified,
    mentions,
    nodes_in,
)
from grader.proofs.moves.completing import close_half, finish, next_is_in_range
from grader.proofs.moves.walk import Induction, Walk
from grader.proofs.scopes import Kind


def begin(walk: Walk) -> None:
    assert walk.move.noun
    _begin(walk, name_of(walk.move.noun.subjects[0]))
    walk.assume()


def _begin(walk: Walk, name: str) -> Induction:
    if depth := walk.scopes.depth_of(name):
        walk.scopes.close_from(depth)
    variable, bounds, claim = (
        _on_a_hypothesis(walk, name) if depth == 0 else _in_the_goal(walk, name)
    )
    lows = [each for each in bounds if each.op in ("<", "<=") and each.args[1] is variable]
    if not lows:
        raise Unreadable(f"{name} has no least value for an induction to start from")
    first = make("plus", lows[0].args[0], ONE) if lows[0].op == "<" else lows[0].args[0]
    walk.judge.aim_at(claim)
    walk.induction = Induction(variable, both(*bounds), claim, first, len(walk.scopes.frames) - 1)
    return walk.induction


def _on_a_hypothesis(walk: Walk, name: str) -> tuple[Symbol, list[Term], Term]:
    setting = walk.task.setting
    old = setting.names[name].term
    about = [each for each in conjuncts(setting.supposed) if old in each.free]
    is_a_size = any(old in each.free for each in setting.symbols if each is not old)
    if not isinstance(old, Symbol) or is_a_size or not all(map(constraint, about)):
        raise Unreadable(f"the hypotheses depend on {name}, and such an induction is not followed")
    fresh = {old: old.renewed({})}
    return fresh[old], [substituted(x, fresh) for x in about], substituted(walk.task.goal, fresh)


def _in_the_goal(walk: Walk, name: str) -> tuple[Symbol, list[Term], Term]:
    for part in conjuncts(walk.task.goal):
        symbols, premises, body = list[Symbol](), list[Term](), unfolded(part)
        while body.op in ("forall", "implies"):
            more, body = opened(body) if body.op == "forall" else ([], body)
            symbols += more
            if body.op == "implies":
                premises, body = premises + conjuncts(body.args[0]), unfolded(body.args[1])
        for variable in (x for x in symbols if x.name == name and x.sort is Sort.INTEGER):
            others = [each for each in symbols if each is not variable]
            bounds = [x for x in premises if constraint(x) and x.free.isdisjoint(others)]
            rest = both(*(each for each in premises if each not in bounds))
            return variable, bounds, for_all(others, implies(rest, body))
    raise Unreadable("only an induction on one of the goal's own integers is followed")


def _current(walk: Walk, name: str = "") -> Induction:
    if walk.induction is None and not name:
        raise Unreadable("say first on which integer the induction is")
    induction = walk.induction or _begin(walk, name)
    close_half(walk, induction)
    return induction


def _open(
    walk: Walk, induction: Induction, bounds: Term, hypothesis: Term = TRUE, letter: str = ""
) -> None:
    """A step may have a letter of its own, and may go from k - 1 to k."""
    letter, is_from_below = letter or induction.variable.name, walk.move.is_from_below
    symbol = Symbol(f"{letter} - 1" if is_from_below else letter, Sort.INTEGER)
    bounds, hypothesis = (
        substituted(x, {induction.variable: symbol}) for x in (bounds, hypothesis)
    )
    induction.at = symbol if hypothesis is TRUE else make("plus", symbol, ONE)
    names = {letter: Entry(induction.at if is_from_below else symbol)}
    walk.scopes.open(Kind.INDUCTION, walk.line, bounds, [symbol], names, hypothesis)
    walk.premise = None


def base_case(walk: Walk) -> None:
    match walk.move.formula:
        case Chain([Name(name), value], ["="]):
            induction, start = _current(walk, name), walk.scopes.meaning.index(value)
        case _:
            start = (induction := _current(walk)).first
    induction.bases += (start,)
    _open(walk, induction, make("=", induction.variable, start))
    walk.assume()


def step(walk: Walk) -> None:
    noun = walk.move.noun
    _step(walk, _current(walk, name_of(noun.subjects[0]) if noun else ""), noun)
    walk.assume()


def _step(walk: Walk, induction: Induction, noun: Noun | None = None) -> None:
    """Where the step's range is not said, it is all that is needed."""
    variable = induction.variable
    bounds = both(make("<=", induction.first, variable), next_is_in_range(induction))
    if noun and noun.conditions:
        new = walk.declaration(replace(noun, kind="integer"))
        said = make("plus", variable, ONE) if walk.move.is_from_below else variable
        bounds = substituted(new.condition, {new.symbols[0]: said})
        if not any(each.args[1:] == (said,) for each in conjuncts(bounds)):
            bounds = both(make("<=", induction.first, variable), bounds)
    induction.has_a_step, induction.range, induction.step_bounds = True, noun, bounds
    _open(walk, induction, bounds, induction.claim, name_of(noun.subjects[0]) if noun else "")


def takes_over(walk: Walk, noun: Noun) -> bool:
    """`Let k >= 1`, after the base case, opens the step."""
    induction = walk.induction
    if not induction or noun.subjects != [Name(induction.variable.name)]:
        return False
    _step(walk, _current(walk), noun)
    walk.assume()
    return True


def as_hypothesis(walk: Walk, formula: Formula) -> Formula:
    """`Assume P for some k >= 1`, after the base case, opens the step too."""
    if not (induction := walk.induction):
        return formula
    noun, is_first = None, bool(induction.bases) and not induction.has_a_step
    match formula:
        case Joined("and", [Quantified("exists", Noun([Name(name)]) as some, body)]) if (
            name == induction.variable.name or (is_first and some.kind in (None, "integer"))
        ):
            noun, formula = some, body
    own = noun or Noun([Name(induction.variable.name)])
    if _ranges_up_to(formula, own):
        walk.doubts.append(f"Line {walk.line} starts a strong induction, which is not followed.")
    is_bare = induction.at and not any(x.results for x in walk.scopes.frames[induction.depth + 1 :])
    if mentions(formula, own) and _speaks_of_the_one_before(formula, own):
        walk.move = replace(walk.move, is_from_below=True)
        if noun or is_first or (induction.has_a_step and is_bare):
            _step(walk, _current(walk), noun or induction.range)
    elif noun or (is_first and mentions(formula, own)):
        _step(walk, _current(walk), noun)
    return formula


def _ranges_up_to(formula: Formula, own: Noun) -> bool:
    """As in `P(j) for all j <= k`."""
    if isinstance(formula, Joined):
        return any(_ranges_up_to(each, own) for each in formula.parts)
    is_general = isinstance(formula, Quantified) and formula.word == "forall"
    return is_general and mentions(formula, own)


def _speaks_of_the_one_before(formula: Formula, own: Noun) -> bool:
    """Whether each mention of k is as k - 1."""
    nodes = [each for node in nodes_in(formula) for each in tree.walk(node)]
    before = tree.Sum([("+", own.subjects[0]), ("-", tree.Number("1"))])
    return 0 < nodes.count(before) == nodes.count(own.subjects[0])


def notice(walk: Walk, formula: Formula) -> None:
    """`For k = 1, P` is a base case, and `P for all k` ends the induction."""
    if (induction := walk.induction) and isinstance(formula, Quantified):
        own = Name(induction.variable.name)
        match formula.noun:
            case Noun([subject], _, _, [Chain([_, value], ["="])]) if subject == own:
                induction.bases += (walk.scopes.meaning.index(value),)
            case Noun([subject]) if subject == own and induction.has_a_step:
                finish(walk)
