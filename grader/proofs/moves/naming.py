"""Sentences that bring in names: arbitrary objects, chosen ones, and definitions."""

from __future__ import annotations

from dataclasses import replace

from grader.notation.tree import Name
from grader.proofs.kernel.statements import there_is
from grader.proofs.kernel.terms import Symbol, Term, substituted
from grader.proofs.kernel.theorems import admitted
from grader.proofs.language.defining import defined, unknowns_in
from grader.proofs.language.families import is_a_family, name_of
from grader.proofs.language.names import IllFormed
from grader.proofs.language.showing import shown_move
from grader.proofs.language.syntax import Act, Chain, Move, Noun, Quantified
from grader.proofs.moves import claiming, inducting
from grader.proofs.moves.walk import Walk
from grader.proofs.scopes import Kind
from grader.proofs.search.effort import QUICK


def introduce(walk: Walk) -> None:
    noun = walk.move.noun
    assert noun
    if inducting.takes_over(walk, noun) or not _make_room(walk, noun):
        return
    earlier = walk.remembered.get(name_of(noun.subjects[0]))
    if earlier and earlier.noun and not noun.kind and not noun.conditions:  # `Fix w.`
        walk.bring_in(earlier)
        walk.assume()
    else:
        new = walk.declaration(noun)
        walk.assume(there_is(new.symbols, new.condition))
        walk.open_for(walk.move, new)


def _make_room(walk: Walk, noun: Noun) -> bool:
    """A name may be used again once its own `Let` is done with. False if it is only recalled."""
    frames = walk.scopes.frames
    for subject in noun.subjects:
        if (depth := walk.scopes.depth_of(name := name_of(subject))) is None:
            continue
        if not frames[depth].names[name].either(is_a_family=is_a_family(subject)):
            continue  # a vector w beside a family w_j
        is_spent = frames[depth].kind is Kind.ARBITRARY and any(x.results for x in frames[depth:])
        if (
            frames[depth].is_done
            or frames[depth].is_tacit
            or (is_spent and walk.move.act is Act.INTRODUCE)
        ):
            walk.scopes.close_from(depth)
        elif depth == 0 and _is_recalled(walk, noun):
            walk.assume()
            return False
        else:
            raise IllFormed(f"{name} has been introduced already")
    return True


def _is_recalled(walk: Walk, noun: Noun) -> bool:
    """Whether the sentence only says again what the exercise says of its own objects."""
    new, names, old = walk.declaration(noun), walk.scopes.meaning.names, dict[Symbol, Term]()
    for symbol in new.symbols:
        if not (entry := names.get(symbol.name)) or entry.term.shape != symbol.shape:
            return False
        old[symbol] = entry.term.args[0] if entry.term.op == "member" else entry.term
    said = substituted(new.condition, old)
    return bool(walk.judge.prover(QUICK).prove(walk.scopes.top.known, said))


def choose(walk: Walk, noun: Noun | None = None) -> None:
    noun = noun or walk.move.noun
    assert noun
    new = walk.declaration(noun)
    claim = there_is(new.symbols, new.condition)
    is_the_goal = walk.judge.aims_in(claim)  # which may use a name again
    if not is_the_goal and not _make_room(walk, noun):
        return
    found = walk.judge.judged(claim)
    walk.record(walk.note(shown_move(walk.move), found), claim, found)
    frame = walk.scopes.open(Kind.WITNESS, walk.line, new.condition, new.symbols, new.names)
    outer = walk.scopes.frames[-2].context
    is_shown = found.proof and not found.refutation and outer.is_within(found.proof.context)
    frame.existence = lambda: found.proof if is_shown else admitted(outer, claim)


def define(walk: Walk) -> None:
    formula = walk.move.formula
    names = walk.reading(lambda: defined(formula, walk.scopes.meaning))
    ((name, entry),) = names.items()
    family = walk.scopes.meaning.names.get(name.partition("_")[0])
    depth = walk.scopes.depth_of(name)
    is_taken = depth is not None and not walk.scopes.frames[depth].is_done
    is_taken &= entry.namesake is None or entry.namesake != walk.scopes.meaning.names.get(name)
    if is_taken or (depth is None and family and family.span and not name.endswith("_0")):
        if not walk.judge.is_plain(walk.statement(formula)):
            raise IllFormed(f"{name} has been introduced already")
        walk.assume()
    else:
        walk.assume(entry.as_a_whole())
        walk.scopes.top.names |= names
        walk.remembered[name] = walk.move
    if isinstance(formula, Chain) and len(formula.sides) > 2:
        walk.move = Move(Act.CLAIM, Chain(formula.sides[1:], formula.signs[1:], formula.lines[1:]))
        claiming.claim(walk)


def write(walk: Walk) -> None:
    formula = walk.move.formula
    if isinstance(formula, Quantified) and formula.word == "exists":
        choose(walk, replace(formula.noun, conditions=[*formula.noun.conditions, formula.body]))
        return
    chain = formula.body if isinstance(formula, Quantified) else formula
    first = chain.sides[0] if isinstance(chain, Chain) else Name("")
    if isinstance(first, Name) and first.name in walk.remembered:
        walk.reading(lambda: walk.scopes.meaning(first))
    noun = unknowns_in(formula, walk.scopes.meaning)
    if first in noun.subjects:
        define(walk)
    elif noun.subjects:
        choose(walk, noun)
    else:
        claiming.claim(walk)
