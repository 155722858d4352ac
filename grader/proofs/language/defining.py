"""Definitions, and the new names that an equation brings with it."""

from __future__ import annotations

from grader.notation.errors import Unreadable
from grader.notation.tree import Call, Name, Node, walk
from grader.proofs.kernel.statements import conjuncts
from grader.proofs.kernel.terms import ZERO, Sort, Symbol, Term, make, number
from grader.proofs.language import operations as ops
from grader.proofs.language.families import family, is_a_family, key_of, names_free_in
from grader.proofs.language.interpreting import declared
from grader.proofs.language.meaning import Meaning
from grader.proofs.language.names import Entry
from grader.proofs.language.sets import key_of_a_set
from grader.proofs.language.syntax import Chain, Formula, Noun, Quantified, SetOf, nodes_in
from grader.proofs.language.vocabulary import DOTS


def defined(formula: Formula, meaning: Meaning) -> dict[str, Entry]:
    """`y = A x`, or the family `a_j = v_j^T w for j = 1, …, d`."""
    if isinstance(formula, SetOf):
        return {key_of_a_set(formula.name): Entry(ZERO, definition=formula)}
    name, entry = _definition(formula, meaning)
    return {name: entry.hiding(meaning.names.get(name))}


def _definition(formula: Formula, meaning: Meaning) -> tuple[str, Entry]:
    chain = formula.body if isinstance(formula, Quantified) else formula
    if not isinstance(chain, Chain) or chain.signs[0] != "=":
        raise Unreadable("a definition is an equation, with the new name on its left")
    name, value = chain.sides[:2]
    match name:
        case Call("_", [Name(stem), Name(index)]) if isinstance(formula, Quantified):
            new = declared(formula.noun, meaning, chain)
            if index not in new.names:
                raise Unreadable(f"say for which {index} this defines a family")
            return stem, _family(
                new.names[index].term, new.condition, value, meaning.binding(new.names)
            )
        case Call("_", [Name(stem), Name(index)]) if index not in meaning.names and (
            span := meaning.span_of(index, [value])
        ):
            j = Symbol(index, Sort.INTEGER)
            return stem, Entry(make("family", j, meaning.binding({index: Entry(j)})(value)), span)
    if isinstance(formula, Quantified) or is_a_family(name):
        raise Unreadable("a family is defined as in: Set a_j = v_j^T w for j = 1, ..., d")
    term = ops.settled(meaning(value), meaning.dimensions)
    return key_of(name), Entry(make("named", term, data=key_of(name)))


def _family(index: Term, condition: Term, value: Node, meaning: Meaning) -> Entry:
    lows, highs = list[Term](), list[Term]()
    for bound in conjuncts(condition):
        if bound.op in ("<", "<=") and index in bound.args:
            end, step = (bound.args[0], 1) if bound.args[1] is index else (bound.args[1], -1)
            (lows if step == 1 else highs).append(
                make("plus", end, number(step)) if bound.op == "<" else end
            )
    if len(lows) != 1 or len(highs) != 1 or len(conjuncts(condition)) != 2:
        raise Unreadable("say for which indices this defines a family: for j = 1, ..., d")
    return Entry(make("family", index, meaning(value)), (lows[0], highs[0]))


def unknowns_in(formula: Formula, meaning: Meaning) -> Noun:
    """The coefficients that `Write w = sum_j a_j v_j` claims to exist."""
    sides = list(nodes_in(formula))
    nodes = [node for side in sides for node in walk(side)]
    subjects: list[Node] = []
    for stem in dict.fromkeys(name for side in sides for name in names_free_in(side)):
        members = [
            x
            for x in nodes
            if isinstance(x, Call) and x.name == "_" and x.arguments[0] == Name(stem)
        ]
        new = {key_of(x): x for x in members if key_of(x) not in meaning.names}
        if stem in meaning.names or (members and not new):
            continue
        if stem[0].isupper():
            raise Unreadable(
                "say what the new matrices are: There exists a matrix ... such that ..."
            )
        same: list[Node] = [*new.values()] or [Name(stem)]
        subjects += [family(same[0], same[-1])] if Name(DOTS) in nodes and same[1:] else same
    return Noun(subjects, None, conditions=[formula])
