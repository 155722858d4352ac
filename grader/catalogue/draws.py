"""Random givens."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from flint import fmpq

from grader.catalogue.algebra import checked_size
from grader.catalogue.parameters import Options
from grader.catalogue.registry import answer_function
from grader.catalogue.spectra import NO_VECTORS
from grader.chance import frames, spectra
from grader.chance.dice import Dice
from grader.exact.arrays import Vectors
from grader.exact.errors import Undefined
from grader.notation.tree import Group, Node, Number, Sum

MAX_BUILT = 6
MAX_OBSERVATIONS, MAX_VARIABLES = 20, 4


@answer_function
def random_integer(low: int, high: int, *, dice: Dice) -> Node:
    """A whole number from `low` to `high`, both included.

    `1 <= random_integer(1, 9) <= 9` accepts `yes`.
    """
    return _number(*_row(1, low, high, dice))


@answer_function
def random_choice(options: Options, *, dice: Dice) -> Node:
    """One of a list of numbers, vectors, matrices or expressions.

    `random_choice([-2, 2])^2` accepts `4`.
    """
    return dice.choice(options)


@answer_function
def random_vector(n: int, low: int, high: int, *, dice: Dice) -> Node:
    """A vector of n whole numbers from `low` to `high`.

    `dim(span(random_vector(3, 1, 5)))` accepts `1`.
    """
    return Group("(", [[*map(_number, _row(n, low, high, dice))]])


@answer_function
def random_matrix(m: int, n: int, low: int, high: int, *, dice: Dice) -> Node:
    """An m×n matrix of whole numbers from `low` to `high`.

    `rank(random_matrix(2, 3, -4, 4)) <= 2` accepts `yes`.
    """
    return _matrix([_row(n, low, high, dice) for _ in range(checked_size(m))])


@answer_function
def random_invertible(n: int, *, dice: Dice) -> Node:
    """A matrix of small whole numbers whose inverse is whole too, for `P D P^-1`. n is at most 6.

    `det(random_invertible(3))^2` accepts `1`.
    """
    return _matrix(frames.unimodular(_within(n, 1, MAX_BUILT, "n"), dice))


@answer_function
def random_frame(n: int, *, dice: Dice) -> Node:
    """A matrix of small whole numbers with perpendicular rows, none an axis. n is at most 6.

    `rank(random_frame(3))` accepts `3`.
    """
    return _matrix(frames.perpendicular(_within(n, 1, MAX_BUILT, "n"), dice))


@answer_function
def random_covariance(n: int, tie: Vectors = NO_VECTORS, *, dice: Dice) -> Node:
    """A covariance matrix with small whole entries, eigenvalues and eigenvectors. n is at most 6.

    The eigenvalues are positive, and distinct but for the places in `tie`, counted from the
    largest. Two ties are written `[[1, 2], [3, 4]]`.

    `is_unique_direction(random_covariance(3, tie=[2, 3]), 2)` accepts `no`.
    """
    places, repeats = [*map(fmpq, range(1, _within(n, 1, MAX_BUILT, "n") + 1))], set[int]()
    for row in tie.rows:
        tied = sorted(k for k, place in enumerate(places) if place in row.entries)
        if len(tied) != len(row) or len(tied) < 2 or tied[-1] - tied[0] >= len(tied):
            raise Undefined(f"a tie is two or more places in a row, from 1 to {n}, such as [1, 2]")
        repeats.update(tied[1:])
    levels = accumulate(k > 0 and k not in repeats for k in range(n))
    return _matrix(spectra.covariance(list(levels), dice))


@answer_function
def random_data(n: int, d: int, *, dice: Dice) -> Node:
    """n observations of d variables, in small whole numbers, with whole means that are not 0.

    Their covariance has distinct rational eigenvalues and small whole eigenvectors. For two
    variables it is whole. d is at most 4 and at most n, and n at most 20.

    `is_unique_direction(covariance(random_data(5, 2)), 1)` accepts `yes`.
    """
    _within(d, 1, MAX_VARIABLES, "the number of variables")
    _within(n, max(d, 2), MAX_OBSERVATIONS, "the number of observations")
    return _matrix(spectra.data(n, d, dice))


def _row(size: int, low: int, high: int, dice: Dice) -> list[int]:
    if low > high:
        raise Undefined("the lower end goes first")
    return [dice.integer(low, high) for _ in range(checked_size(size))]


def _within(size: int, least: int, most: int, called: str) -> int:
    if not least <= size <= most:
        raise Undefined(f"{called} must be from {least} to {most}")
    return size


def _number(whole: int) -> Node:
    return Number(str(whole)) if whole >= 0 else Sum([("-", Number(str(-whole)))])


def _matrix(rows: Sequence[Sequence[int]]) -> Node:
    return Group("[", [[Group("[", [[*map(_number, row)]]) for row in rows]])
