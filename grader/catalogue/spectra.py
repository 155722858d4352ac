"""Eigenvalues, principal directions, and variance along a direction."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from flint import fmpq

from grader.catalogue.parameters import Square, Symmetric
from grader.catalogue.registry import answer_function, slip, slip_after
from grader.derive.spectra import largest_variance, spectrum
from grader.exact.arrays import Array, Matrix, Vector, Vectors, entries_of
from grader.exact.decide import equal, is_zero, sign
from grader.exact.decimals import pin
from grader.exact.elementary import divide, sqrt
from grader.exact.errors import Undefined
from grader.exact.rounding import Typed
from grader.exact.surds import ZERO
from grader.exact.terms import Scalar, is_symbolic
from grader.keys.eigenvectors import Eigenvector, ordinal
from grader.keys.fixed import Fixed
from grader.keys.lists import ValueList
from grader.keys.messages import Message
from grader.keys.words import YesNo

_NONE = Vectors((), 0, 0)
_OTHER_COMPONENT = "That belongs to another component than the one asked for."
_FROM_THE_SMALLEST = "Components are counted from the largest variance down."


def _descending(S: Matrix) -> list[Scalar]:
    return [each.value for each in spectrum(S).descending]


def _listing(S: Matrix) -> Callable[[], Message]:
    words = "The eigenvalues of {S}, largest first, are {values}."
    return lambda: Message(words, S=S.name, values=Vector(_descending(S)))


def _against_trace(S: Matrix) -> Callable[[Typed], Message | None]:
    def objection(typed: Typed) -> Message | None:
        total, trace = sum(entries_of(typed.value), ZERO), sum(S.diagonal_entries, ZERO)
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
    """The k-th largest eigenvalue."""
    return Fixed(spectrum(S).kth(k).value, because=_listing(S), objection=_no_eigenvalue(S))


@slip(eigenvalue, "wrong-component", _OTHER_COMPONENT)
def _any_eigenvalue(S: Square, k: int) -> Fixed:
    return Fixed(*_descending(S))


@slip(eigenvalue, "wrong-order", _FROM_THE_SMALLEST)
def _kth_smallest(S: Square, k: int) -> Scalar:
    return _descending(S)[-k]


@answer_function
def eigenvalues(A: Square) -> ValueList:
    """All the eigenvalues, repeated by multiplicity, in any order. They may be complex."""
    values = [each.value for each in spectrum(A).eigenspaces for _ in range(each.multiplicity)]
    return ValueList(values, ordered=False, because=_roots(A), objection=_against_trace(A))


@answer_function
def principal_variances(S: Symmetric) -> ValueList:
    """The eigenvalues, largest first."""
    return ValueList(_descending(S), ordered=True, because=_roots(S), objection=_against_trace(S))


def _roots(A: Matrix) -> Callable[[], Message]:
    words = "They are the roots of det({S} − λI) = 0, and add up to the trace, {trace}."
    return lambda: Message(words, S=A.name, trace=sum(A.diagonal_entries, ZERO))


@answer_function
def principal_direction(S: Symmetric, k: int, after: Vectors = _NONE) -> Eigenvector:
    """Any unit eigenvector of the k-th largest eigenvalue that is perpendicular to `after`."""
    return Eigenvector(S, spectrum(S).kth(k), unit=True, after=_within(S, after), rank=k)


def _within(S: Matrix, after: Vectors) -> Sequence[Vector]:
    if after.height and after.width != S.width:
        raise Undefined(f"the vectors in `after` must have {S.width} entries, not {after.width}")
    return after.rows


@answer_function
def is_unique_direction(S: Symmetric, k: int) -> YesNo:
    """Whether, once k - 1 directions are chosen, the k-th is unique up to sign."""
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
    "Compare this eigenvalue with the next one. In a tie, every unit vector in the shared eigenspace is as good.",
)
def _always_unique(S: Symmetric, k: int) -> YesNo:
    return YesNo(True)


@answer_function
def variance_along(S: Symmetric, w: Vector) -> Fixed:
    """`w^T S w`."""
    image = S.times(w)
    words = "With w = {w}, {S}w = {image}, and its inner product with w is {value}."
    because = Message(words, S=S.name, w=w, image=image, value=w.dot(image))
    return Fixed(w.dot(image), because=lambda: because)


@answer_function
def score_covariance(S: Symmetric, u: Vector, w: Vector) -> Fixed:
    """`u^T S w`, the covariance of the scores along `u` and along `w`."""
    image = S.times(w)
    words = "With u = {u} and w = {w}, {S}w = {image}, and its inner product with u is {value}."
    because = Message(words, S=S.name, u=u, w=w, image=image, value=u.dot(image))
    return Fixed(u.dot(image), because=lambda: because)


@slip(
    score_covariance,
    "assumed-uncorrelated",
    "The directions are perpendicular, but that alone does not make their scores uncorrelated. Multiply by the covariance matrix and see.",
)
def _zero_if_perpendicular(S: Symmetric, u: Vector, w: Vector) -> Scalar:
    return ZERO if is_zero(u.dot(w)) else u.dot(S.times(w))


@answer_function
def max_variance(S: Symmetric, after: Vectors = _NONE) -> Fixed:
    """The largest `w^T S w` over unit vectors perpendicular to `after`."""
    _within(S, after)
    value = largest_variance(S, after)
    where = " on the directions that are left" if after.height else ""
    because = Message("It is the largest eigenvalue of {S}" + where + ".", S=S.name)

    def objection(typed: Typed) -> Message | None:
        if isinstance(x := typed.value, Array) or is_symbolic(x - value) or pin(x)[1]:
            return None
        allowed = "allowed unit vector" if after.height else "unit vector"
        words = "No {w} has variance as large as {x}."
        if sign(x - value) < 0:
            words = "Some {w} has more variance than {x}."
        return Message(words, typed.has_decimal, w=allowed, x=x)

    return Fixed(value, because=lambda: because, objection=objection)


@slip(
    max_variance,
    "wrong-component",
    "That is an eigenvalue, so a stationary value of the variance, but not the maximum that is asked for.",
)
def _any_stationary_value(S: Symmetric, after: Vectors = _NONE) -> Fixed:
    return Fixed(*_descending(S))


slip_after(
    [eigenvalue, principal_variances, variance_along, max_variance],
    "square-root",
    "You gave the standard deviation, which is the square root of the variance.",
    sqrt,
)


def _share(S: Matrix, part: Scalar) -> Scalar:
    return divide(part, sum(S.diagonal_entries, ZERO))


def _share_key(S: Matrix, part: Scalar) -> Fixed:
    words = "That is {part} out of a total variance of {total}."
    because = Message(words, part=part, total=sum(S.diagonal_entries, ZERO))
    return Fixed(_share(S, part), because=lambda: because)


@answer_function
def explained_variance(S: Symmetric, k: int) -> Fixed:
    """The k-th component's share of the total variance. `70%` equals `0.7`."""
    return _share_key(S, spectrum(S).kth(k).value)


@slip(explained_variance, "wrong-component", _OTHER_COMPONENT)
def _any_share(S: Symmetric, k: int) -> Fixed:
    return Fixed(*(_share(S, value) for value in _descending(S)))


@answer_function
def cumulative_variance(S: Symmetric, k: int) -> Fixed:
    """The share of the first k components together."""
    spectrum(S).kth(k)
    return _share_key(S, sum(_descending(S)[:k], ZERO))


@slip(cumulative_variance, "wrong-order", _FROM_THE_SMALLEST)
def _smallest_first(S: Symmetric, k: int) -> Scalar:
    return _share(S, sum(_descending(S)[-k:], ZERO))


slip_after(
    [explained_variance, cumulative_variance],
    "percent-sign",
    "A share is at most 1. If you mean a percentage, write the % sign.",
    lambda share: share * 100,
)
