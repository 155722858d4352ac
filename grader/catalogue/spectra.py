"""Eigenvalues, eigenvectors and principal directions."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from flint import fmpq

from grader.catalogue.parameters import Spanning, Square, Symmetric
from grader.catalogue.registry import answer_function, slip
from grader.derive.characteristic import characteristic, value_at
from grader.derive.spectra import spectrum
from grader.exact.arrays import Array, Matrix, Vector, Vectors, entries_of
from grader.exact.decide import equal, is_zero
from grader.exact.decimals import pin
from grader.exact.errors import Undefined
from grader.exact.leaves import Symbol
from grader.exact.surds import ZERO
from grader.exact.terms import Scalar, is_symbolic
from grader.exact.typed import Typed
from grader.keys.components import PrincipalDirections
from grader.keys.eigenvectors import Eigenvector
from grader.keys.fixed import Fixed
from grader.keys.frames import Frame
from grader.keys.lists import ValueList
from grader.keys.messages import Message
from grader.keys.words import YesNo
from grader.reading.shapes import Shape
from grader.words import ordinal

NO_VECTORS = Vectors((), 0, 0)
OTHER_COMPONENT = "That belongs to another component than the one asked for."
FROM_THE_SMALLEST = "Components are counted from the largest variance down."


def descending(S: Matrix) -> list[Scalar]:
    return [each.value for each in spectrum(S).descending]


def _against_trace(S: Matrix) -> Callable[[Typed], Message | None]:
    def objection(typed: Typed) -> Message | None:
        total, trace = sum(entries_of(typed.value), ZERO), S.trace
        if equal(total, trace) or (typed.has_decimal and _are_close(total, trace)):
            return None
        words = "Your values add up to {total}, but eigenvalues add up to the trace, {trace}."
        return Message(words, typed.has_decimal, total=total, trace=trace)

    return objection


def _are_close(one: Scalar, other: Scalar) -> bool:
    if is_symbolic(one) or is_symbolic(other):
        return True
    return max(map(abs, pin(one - other))) * 50 < max(map(abs, pin(other)))


def _no_eigenvalue(S: Matrix) -> Callable[[Typed], Message | None]:
    def objection(typed: Typed) -> Message | None:
        if isinstance(x := typed.value, Array):
            return None
        gap: Scalar = fmpq(1)
        for each in spectrum(S).descending:
            gap *= each.value - x
        words = "det({S} − λI) is {gap} at your λ = {x}, not 0, so that is no eigenvalue."
        return None if is_zero(gap) else Message(words, typed.has_decimal, S=S.name, x=x, gap=gap)

    return objection


@answer_function
def eigenvalue(S: Square, k: int) -> Fixed:
    """The k-th largest eigenvalue.

    `eigenvalue(S, 2)` accepts `3`.
    """
    words = "It is a root of det({S} − λI) = 0, and the {place} from the top."
    because = Message(words, S=S.name, place=ordinal(k))
    return Fixed(spectrum(S).kth(k).value, because=because, objection=_no_eigenvalue(S))


@slip(eigenvalue, "wrong-component", OTHER_COMPONENT)
def _any_eigenvalue(S: Square, k: int) -> Fixed:
    return Fixed(*descending(S))


@slip(eigenvalue, "wrong-order", FROM_THE_SMALLEST)
def _kth_smallest(S: Square, k: int) -> Scalar:
    return descending(S)[-k]


@answer_function
def eigenvalues(A: Square) -> ValueList:
    """All the eigenvalues, repeated by multiplicity, in any order. They may be complex.

    `eigenvalues([[1, -1], [1, 1]])` accepts `1 ± i`.
    """
    values = [each.value for each in spectrum(A).repeated]
    return ValueList(values, ordered=False, because=_roots(A), objection=_against_trace(A))


@answer_function
def principal_variances(S: Symmetric) -> ValueList:
    """The eigenvalues, largest first.

    `principal_variances(S)` accepts `7, 3`.
    """
    return ValueList(descending(S), ordered=True, because=_roots(S), objection=_against_trace(S))


def _roots(A: Matrix) -> Message:
    words = "They are the roots of det({S} − λI) = 0, and add up to the trace, {trace}."
    return Message(words, S=A.name, trace=A.trace)


@answer_function
def principal_direction(S: Symmetric, k: int, after: Spanning = NO_VECTORS) -> Eigenvector:
    """The k-th principal direction, of length 1 and at right angles to `after`.

    `principal_direction(T, 2, after=[(1, 0, 0)])` accepts `(0, 0.6, -0.8)`.
    """
    return Eigenvector(S, spectrum(S).kth(k), unit=True, after=checked_after(S, after), rank=k)


def checked_after(S: Matrix, after: Vectors) -> Sequence[Vector]:
    if after.height and after.width != S.width:
        raise Undefined(f"the vectors in `after` must have {S.width} entries, not {after.width}")
    return after.rows


@answer_function
def is_unique_direction(S: Symmetric, k: int) -> YesNo:
    """Whether, once k - 1 directions are chosen, the k-th is unique up to sign.

    `is_unique_direction(T, 2)` accepts `no`.
    """
    ordered, own = spectrum(S).descending, spectrum(S).kth(k)
    unique = k == len(ordered) or ordered[k] is not own
    words = "The {place} eigenvalue, {value}, is tied with " + (
        "no later one, so only a sign is left to choose."
        if unique
        else "the next, so a whole plane of directions carries that variance."
    )
    return YesNo(unique, Message(words, place=ordinal(k), value=own.value))


@slip(
    is_unique_direction,
    "missed-tie",
    "Compare this eigenvalue with the next one. In a tie, every unit vector in the shared "
    "eigenspace is as good.",
)
def _always_unique(S: Symmetric, k: int) -> YesNo:
    return YesNo(True)


@answer_function
def principal_directions(S: Symmetric, p: int) -> PrincipalDirections:
    """The first p principal directions, from the first on.

    `principal_directions(S, 2)` accepts `(1, 1)/√2, (-1, 1)/√2`.
    """
    return PrincipalDirections(S, p)


@answer_function
def eigenvector(A: Square, value: Scalar, unit: bool = False) -> Eigenvector:
    """Any nonzero eigenvector for that eigenvalue; with `unit=true`, any of length 1.

    `eigenvector(S, 3)` accepts `(-5, 5)`.
    """
    return Eigenvector(A, spectrum(A).of_value(value), unit=unit)


@answer_function
def eigenspace(A: Square, value: Scalar) -> Frame:
    """Any basis of the eigenspace.

    `eigenspace(T, 2)` accepts `(0, 1, 1), (0, 1, 2)`.
    """
    return Frame.basis_of(spectrum(A).of_value(value).space)


@answer_function
def charpoly(A: Square, t: Symbol) -> Fixed:
    """`det(A - tI)` or `det(tI - A)`, with or without `= 0`.

    `charpoly(S, t)` accepts `(t - 3)(t - 7) = 0`.
    """
    monic = value_at(characteristic(A), t)
    forms = (-monic, monic) if A.width % 2 else (monic,)
    return Fixed(*forms, shape=Shape("polynomial", monic))
