"""Variance along a direction."""

from __future__ import annotations

from functools import partial

from grader.catalogue.parameters import Spanning, Symmetric
from grader.catalogue.registry import answer_function, slip, slip_after
from grader.catalogue.spectra import (
    NO_VECTORS,
    checked_after,
    descending,
    eigenvalue,
    principal_variances,
)
from grader.derive.constrained import largest_variance
from grader.derive.spectra import bilinear
from grader.exact.arrays import Array, Vector
from grader.exact.decide import is_zero, sign
from grader.exact.decimals import pin
from grader.exact.elementary import sqrt
from grader.exact.surds import ZERO
from grader.exact.terms import Scalar, is_symbolic
from grader.exact.typed import Typed
from grader.keys.fixed import Fixed
from grader.keys.messages import Message


@answer_function
def variance_along(S: Symmetric, w: Vector) -> Fixed:
    """`w^T S w`.

    `variance_along(S, u)` accepts `6.92`.
    """
    image, value = partial(S.times, w), bilinear(S, w, w)
    words = "With w = {w}, {S}w = {image}, and its inner product with w is {value}."
    because = Message(words, S=S.name, w=w, image=image, value=value)
    return Fixed(value, because=because)


@answer_function
def score_covariance(S: Symmetric, u: Vector, w: Vector) -> Fixed:
    """`u^T S w`, how the two scores vary together.

    `score_covariance(S, (1, 0), (0, 1))` accepts `2`.
    """
    image, value = partial(S.times, w), bilinear(S, u, w)
    words = "With u = {u} and w = {w}, {S}w = {image}, and its inner product with u is {value}."
    because = Message(words, S=S.name, u=u, w=w, image=image, value=value)
    return Fixed(value, because=because)


@slip(
    score_covariance,
    "assumed-uncorrelated",
    "The directions are perpendicular, but that alone does not make their scores "
    "uncorrelated. Multiply by the covariance matrix and see.",
)
def _zero_if_perpendicular(S: Symmetric, u: Vector, w: Vector) -> Scalar:
    value = bilinear(S, u, w)
    return ZERO if is_zero(value) or is_zero(u.dot(w)) else value


@answer_function
def max_variance(S: Symmetric, after: Spanning = NO_VECTORS) -> Fixed:
    """The largest `w^T S w` over unit vectors perpendicular to `after`.

    `max_variance(S, after=[(1, 0)])` accepts `5`.
    """
    checked_after(S, after)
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

    return Fixed(value, because=because, objection=objection)


@slip(
    max_variance,
    "wrong-component",
    "That is an eigenvalue, so a stationary value of the variance, but not the maximum "
    "that is asked for.",
)
def _any_stationary_value(S: Symmetric, after: Spanning = NO_VECTORS) -> Fixed:
    return Fixed(*descending(S))


slip_after(
    [eigenvalue, principal_variances, variance_along, max_variance],
    "square-root",
    "You gave the standard deviation, which is the square root of the variance.",
    sqrt,
)
