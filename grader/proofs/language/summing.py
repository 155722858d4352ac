"""Sums over an index, whose range may be left to the family that it picks from."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from grader.notation.errors import Unreadable
from grader.notation.tree import Call, Group, Name, Node, Relation, walk
from grader.notation.typeset import to_text
from grader.proofs.kernel.statements import minus
from grader.proofs.kernel.terms import ONE, Sort, Symbol, Term, make, number
from grader.proofs.language import operations as ops
from grader.proofs.language.families import ends_of
from grader.proofs.language.names import Entry

if TYPE_CHECKING:
    from grader.proofs.language.meaning import Meaning


def summation(meaning: Meaning, limits: Sequence[Node], body: Node) -> Term:
    if not limits:
        below = (x.arguments[1] for x in walk(body) if isinstance(x, Call) and x.name == "_")
        free = {x.name: x for x in below if isinstance(x, Name) and x.name not in meaning.names}
        if len(free) != 1:
            raise Unreadable("say over which index this sum runs")
        limits = [*free.values()]
    match limits:
        case [Group(_, [[Name() as first, *rest]]), *upper] if rest:  # sum_{i,j=1}^n
            last = rest[-1]
            own = (
                Relation([first, *last.sides[1:]], last.signs)
                if isinstance(last, Relation)
                else first
            )
            others = Group("{", [rest]) if len(rest) > 1 else last
            return summation(meaning, [own, *upper], Call("sum", [others, *upper, body]))
        case [Relation([Name(i), Name(j)], ["<" | "<=" | "!=" as sign])] if not {i, j} & {
            *meaning.names
        }:
            return summation(
                meaning, [Name(j)], Call("sum", [Relation([Name(i), Name(j)], [sign]), body])
            )
        case [Relation([low, Name(i), Name(j), high], [before, sign, after])]:
            inner = Call("sum", [Relation([low, Name(i), Name(j)], [before, sign]), body])
            return summation(meaning, [Relation([low, Name(j), high], [before, after])], inner)
        case [Relation([Name(letter), skipped], ["!="])]:
            term = meaning.binding({letter: Entry(meaning.index(skipped))})(body)
            return minus(summation(meaning, [Name(letter)], body), term)
    name, *ends = range_of(meaning, limits, body)
    index = Symbol(name, Sort.INTEGER)
    return make("sum", index, *ends, ops.array(meaning.binding({name: Entry(index)})(body)))


def range_of(meaning: Meaning, limits: Sequence[Node], body: Node) -> tuple[str, Term, Term]:
    """A sum's index and its ends. One that is not said is the family's."""
    name, low, high = _range(meaning, limits)
    span = meaning.span_of(name, [body])
    if high is None and not span:
        raise Unreadable(f"say where the sum over {name} ends")
    return name, low or (span[0] if span else ONE), high or span[1]


def _range(meaning: Meaning, limits: Sequence[Node]) -> tuple[str, Term | None, Term | None]:
    def bound(node: Node, sign: str, step: int) -> Term:
        strict = sign in ("<", ">")
        return make("plus", meaning.index(node), number(step)) if strict else meaning.index(node)

    upper = meaning.index(limits[1]) if limits[1:] else None
    match limits[0]:
        case Name(name):
            return name, None, upper
        case Relation([Name(name), low], ["=" | ">=" | ">" as sign]):
            return name, bound(low, sign, 1), upper
        case Relation([Name(name), high], ["<=" | "<" as sign]) if not upper:
            return name, None, bound(high, sign, -1)
        case Relation([Name(name), where], ["in"]) if ends := ends_of(where):
            return name, meaning.index(ends[0]), meaning.index(ends[1])
        case Relation([low, Name(name), high], ["<=" | "<" as first, "<=" | "<" as second]) if (
            not upper
        ):
            return name, bound(low, first, 1), bound(high, second, -1)
    raise Unreadable(f"‘{to_text(limits[0])}’ is no range for a sum")
