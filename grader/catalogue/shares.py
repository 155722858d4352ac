"""Shares of the total variance."""

from __future__ import annotations

from flint import fmpq

from grader.catalogue.parameters import Symmetric
from grader.catalogue.registry import answer_function, slip, slip_after
from grader.catalogue.spectra import (
    FROM_THE_SMALLEST,
    OTHER_COMPONENT,
    descending,
)
from grader.derive.spectra import spectrum, sum_of_largest
from grader.exact.arrays import Matrix, Vector
from grader.exact.elementary import divide
from grader.exact.errors import Undefined
from grader.exact.ranges import sign_everywhere
from grader.exact.surds import ZERO
from grader.exact.terms import Scalar
from grader.keys.fixed import Fixed
from grader.keys.messages import Message

PERCENT_SIGN = "A share is at most 1. If you mean a percentage, write the % sign."


def _share(S: Matrix, part: Scalar) -> Scalar:
    return divide(part, S.trace)


def _share_key(S: Matrix, part: Scalar) -> Fixed:
    words = "That is {part} out of a total variance of {total}."
    because = Message(words, part=part, total=S.trace)
    return Fixed(_share(S, part), because=because)


@answer_function
def explained_variance(S: Symmetric, k: int) -> Fixed:
    """The k-th component's share of the total variance. `70%` equals `0.7`.

    `explained_variance(S, 2)` accepts `30%`.
    """
    return _share_key(S, spectrum(S).kth(k).value)


@slip(explained_variance, "wrong-component", OTHER_COMPONENT)
def _any_share(S: Symmetric, k: int) -> Fixed:
    return Fixed(*(_share(S, value) for value in descending(S)))


@answer_function
def cumulative_variance(S: Symmetric, k: int) -> Fixed:
    """The share of the first k components together.

    `cumulative_variance(T, 2)` accepts `5/7`.
    """
    spectrum(S).kth(k)
    return _share_key(S, sum_of_largest(S, k))


@slip(cumulative_variance, "wrong-order", FROM_THE_SMALLEST)
def _smallest_first(S: Symmetric, k: int) -> Scalar:
    return _share(S, sum(descending(S)[-k:], ZERO))


slip_after(
    [explained_variance, cumulative_variance],
    "percent-sign",
    PERCENT_SIGN,
    lambda share: share * 100,
)


@answer_function
def components_needed(S: Symmetric, share: Scalar) -> Fixed:
    """How many components it takes to keep at least that share.

    `components_needed(T, 70%)` accepts `2`.
    """
    if sign_everywhere(share) <= 0 or sign_everywhere(share - 1) > 0:
        raise Undefined("the share must be above 0 and at most 1, such as 0.95 or 95%")
    kept = [_share(S, sum_of_largest(S, k + 1)) for k in range(S.width)]
    count = next(k for k, reached in enumerate(kept, 1) if sign_everywhere(reached - share) >= 0)
    because = Message("The running shares are {kept}.", decimal=True, kept=Vector(kept[:count]))
    return Fixed(fmpq(count), because=because)
