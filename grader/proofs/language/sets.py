"""Sets that are no subspaces: the numbers, a range, a list, and those that a sentence defines.

A set is never a value. To be in one is to be what its noun says.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from grader.notation.errors import Unreadable
from grader.notation.tree import Call, Group, Name, Node, Number, Power
from grader.proofs.language.families import ends_of, key_of, replaced, sizes_in
from grader.proofs.language.meaning import Meaning
from grader.proofs.language.syntax import ANY, SIZE_OF, Chain, Formula, Joined, Noun, Property
from grader.proofs.language.vocabulary import DOTS, INTEGERS, NATURALS, REALS

_NUMBERS = {
    **dict.fromkeys([REALS, "R"], Noun([ANY], "real")),
    INTEGERS: Noun([ANY], "integer"),
    NATURALS: Noun([ANY], "integer", conditions=[Chain([Number("0"), ANY], ["<"])]),
}


def key_of_a_set(name: Node) -> str:
    match name:
        case Call("_", [Name(stem), Name()]):
            return f"{stem}_"
    return key_of(name)


def members_of(where: Node, meaning: Meaning) -> Noun | None:
    """What any member is, if this is such a set."""
    if ends := ends_of(where):
        return Noun([ANY], "integer", conditions=[Property("between", [ANY], [*ends])])
    match where:
        case Group("{", [[_, _, *_] as items]) if Name(DOTS) not in items:
            options = Joined("or", [Chain([ANY, each], ["="]) for each in items])
            return Noun([ANY], conditions=[options])
        case Name(name) if name in _NUMBERS and name not in meaning.names:
            return _NUMBERS[name]
        case Power(Name(name), size) if name in (REALS, "R") and sizes_in(size)[1:]:
            return Noun([ANY], "matrix", sizes_in(size))
        case Call("_", [Name(stem), value]) if entry := meaning.names.get(f"{stem}_"):
            assert entry.definition and isinstance(entry.definition.name, Call)
            parameter = entry.definition.name.arguments[1]
            return rewritten(entry.definition.members, lambda x: replaced(x, parameter, value))
    entry = meaning.names.get(key_of(where))
    return entry.definition.members if entry and entry.definition else None


def with_sets_described(noun: Noun, meaning: Meaning) -> Noun:
    """`H in H_p` is a subspace, if that is what the set holds."""
    match noun.sizes:
        case [Call(name, [where])] if name == SIZE_OF and (members := members_of(where, meaning)):
            return replace(noun, kind=members.kind, sizes=members.sizes)
    return noun


def rewritten(noun: Noun, change: Callable[[Node], Node]) -> Noun:
    def formula(said: Formula) -> Formula:
        match said:
            case Chain(sides):
                return replace(said, sides=[*map(change, sides)])
            case Property(name, subjects, objects):
                return Property(name, [*map(change, subjects)], [*map(change, objects)])
            case Joined(word, parts):
                return Joined(word, [*map(formula, parts)])
        raise Unreadable("a set with a parameter is read only if it has no quantifier")

    sizes, conditions = [*map(change, noun.sizes)], [*map(formula, noun.conditions)]
    return replace(noun, sizes=sizes, conditions=conditions)
