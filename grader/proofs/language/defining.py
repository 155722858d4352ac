"""Definitions, and the new names that an equation brings with it."""

from __future__ import annotations

from grader.notation.errors import Unreadable
from grader.notation.tree import Call, Name, Node, walk
from grader.proofs.kernel.statements import conjuncts
from grader.proofs.kernel.terms import Sort, Symbol, Term, make, number
from grader.proofs.language import operations as ops
from grader.proofs.language.interpreting import declared
from grader.proofs.language.meaning import Entry, Meaning, key_of
from grader.proofs.language.syntax import Chain, Formula, Noun, Quantified, family, nodes_in
from grader.proofs.language.vocabulary import DOTS


def defined(formula: Formula, meaning: Meaning) -> dict[str, Entry]:
    """`y = A x`, or the family `a_j = v_j^T w for j = 1, …, d`."""
    chain = formula.body if isinstance(formula, Quantified) else formula
    if not isinstance(chain, Chain) or chain.signs[0] != "=":
        raise Unreadable("a definition is an equation, with the new name on its left")
    name, value = chain.sides[:2]
    match name:
        case Call("_", [Name(stem), Name(index)]) if isinstance(formula, Quantified):
            new = declared(formula.noun, meaning, chain)
            return {
                stem: _family(
                    new.names[index].term, new.condition, value, meaning.binding(new.names)
                )
            }
        case Call("_", [Name(stem), Name(index)]) if span := meaning.span_of(index, [value]):
            j = Symbol(index, Sort.INTEGER)
            return {stem: Entry(make("family", j, meaning.binding({index: Entry(j)})(value)), span)}
    term = ops.settled(meaning(value), meaning.dimensions)
    return {key_of(name): Entry(make("named", term, data=key_of(name)))}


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
    nodes = [node for side in nodes_in(formula) for node in walk(side)]
    members = [x for x in nodes if isinstance(x, Call) and x.name == "_"]
    inside = [id(part) for x in members for part in walk(x)]
    limits = [
        id(part)
        for x in nodes
        if isinstance(x, Call) and x.name == "sum"
        for y in x.arguments[:-1]
        for part in walk(y)
    ]
    plain = [
        x
        for x in nodes
        if isinstance(x, Name) and id(x) not in (*inside, *limits) and x.name not in (DOTS, "I")
    ]
    subjects: dict[str, list[Node]] = {}
    names: list[Call | Name] = [*members, *plain]
    for node in names:
        stem = (
            key_of(node).partition("_")[0] if isinstance(node, Name) else key_of(node.arguments[0])
        )
        if (
            stem not in meaning.names
            and key_of(node) not in meaning.names
            and stem not in ("P", "perp")
        ):
            subjects.setdefault(stem, []).append(node)
    if any(stem[0].isupper() for stem in subjects):
        raise Unreadable("say what the new matrices are: There exists a matrix ... such that ...")
    has_dots = Name(DOTS) in nodes
    listed = [
        [family(same[0], same[-1])]
        if has_dots and len(same) > 1
        else list({key_of(x): x for x in same}.values())
        for same in subjects.values()
    ]
    return Noun([node for same in listed for node in same], None, conditions=[formula])
