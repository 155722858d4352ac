"""The named mistakes that a problem is open to, found by marking typical wrong answers to it."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from flint import fmpq

from grader.derive.spectra import spectrum
from grader.exact.arrays import Array, Matrix, Record, Value, Vector, Vectors, entries_of, refilled
from grader.exact.decimals import leading_place, pin, rounded
from grader.exact.display import as_tree
from grader.exact.elementary import sqrt
from grader.exact.errors import Undecided, Undefined
from grader.exact.terms import Scalar, is_symbolic
from grader.exercises.parts import Part
from grader.exercises.problem import Problem
from grader.exercises.proof_parts import ProofPart
from grader.keys.eigenvectors import Eigenvector
from grader.keys.mistakes import PROOF_MISTAKES
from grader.notation.errors import TooLarge
from grader.notation.typeset import to_text
from grader.working.answers import Answer, answers_to

_CANNOT_BE_MADE = Undecided, Undefined, TooLarge
_MOST_ENTRIES = 100  # nobody types out a larger answer


def pitfalls(problem: Problem) -> set[str]:
    """Mistakes that any answer at all is open to, such as hedging, are not looked for."""
    found: set[str] = set()
    right: dict[str, str] = {}
    for answer in answers_to(problem):
        name = answer.part.name
        for text in dict.fromkeys(_wrong_answers(answer)):
            found.update(problem.grade({**right, name: text}).parts[name].mistakes)
        right[name] = answer.typed
    if any(isinstance(part, ProofPart) for part in problem.parts.values()):
        found.update(PROOF_MISTAKES)
    return found


def _wrong_answers(answer: Answer) -> Iterator[str]:
    if not answer.key.is_numeric:
        yield from answer.part.choices or ("yes", "no")
    elif len(entries_of(answer.value)) <= _MOST_ENTRIES:
        for family in (_slipped(answer.part), _misplaced(answer), _altered(answer.value)):
            with suppress(*_CANNOT_BE_MADE):
                yield from map(_typed, family)
        with suppress(*_CANNOT_BE_MADE):
            yield from (_typed(value, decimal=True) for value in _imprecise(answer.value))


def _typed(value: Value, *, decimal: bool = False) -> str:
    return to_text(as_tree(value, decimal=decimal)).replace("…", "")


def _slipped(part: Part) -> Iterator[Value]:
    for _, key in (*part.rivals(part.example_world), *part.key.rivals()):
        with suppress(*_CANNOT_BE_MADE):
            yield key.example


def _misplaced(answer: Answer) -> Iterator[Value]:
    """What would be right elsewhere: an earlier answer, or another eigenvector."""
    earlier = (each.key.example for each in answer.part.uses.values())
    yield from filter(answer.key.shape.fits, earlier)
    if isinstance(answer.key, Eigenvector):
        yield from (each.space.basis[0] for each in spectrum(answer.key.matrix).eigenspaces)


def _altered(value: Value) -> Iterator[Value]:
    entries = entries_of(value)
    if isinstance(value, Record):
        for name, field in value.fields.items():
            yield from (Record(value.fields | {name: each}) for each in _altered(field))
        return
    for factor in (-1, 0, 2, 100):
        yield refilled(value, [entry * factor for entry in entries])
    yield refilled(value, [entry * entry for entry in entries])
    yield refilled(value, entries[::-1])
    if isinstance(value, Vector):
        yield from Matrix.identity(len(value), value.basis).rows
        yield value.with_entries([entries[0] + 1, *entries[1:]])
        yield from [Vector(entries[:-1], value.basis)] * (len(value) > 1 and not value.basis)
    elif isinstance(value, Vectors):
        yield from _rearranged(value.rows)
    elif isinstance(value, Matrix):
        yield value.transposed()
        yield from (each.transposed() for each in _rearranged(value.columns))
    if not isinstance(value, Array):
        yield sqrt(value)


def _rearranged(vectors: list[Vector]) -> Iterator[Vectors]:
    if not vectors:
        return
    first, *rest = vectors
    for axis in Matrix.identity(len(first), first.basis).rows:
        yield Vectors.from_rows([axis, *rest])
    if rest:
        skewed = (first + rest[0]).normalized()
        for others in (vectors[::-1], rest, [rest[0], *rest], [skewed, *rest]):
            yield Vectors.from_rows(others)


def _imprecise(value: Value) -> Iterator[Value]:
    """Rounded too soon, rounded wrongly, and rounded at all."""
    entries = entries_of(value)
    if any(map(is_symbolic, entries)) or not any(pin(entry)[0] for entry in entries):
        return
    place = leading_place(max(abs(pin(entry)[0]) for entry in entries))
    for figures, drift in ((2, fmpq(1)), (4, fmpq(1004, 1000)), (4, fmpq(1))):
        round_off = partial(_rounded, place=place / 10 ** (figures - 1), drift=drift)
        near = [*map(round_off, entries)]
        if near != [entry * drift for entry in entries]:  # or it needs no rounding
            yield refilled(value, near)


def _rounded(entry: Scalar, place: fmpq, drift: fmpq) -> fmpq:
    return rounded(pin(entry)[0] * drift, place)
