"""Covariances and data, built backwards from their eigenpairs.

Drawn entry by entry, they would nearly always have an irreducible characteristic polynomial. Each
search here starts strict and eases off, so it ends, and ends on about the smallest numbers it can.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, count
from math import lcm

from grader.chance.dice import Dice
from grader.chance.frames import (
    IN_THE_PLANE,
    Rows,
    contrasts,
    dot,
    perpendicular,
    product,
    transposed,
)

_STRICT_TRIES = 120


def covariance(levels: Sequence[int], dice: Dice) -> Rows:
    """Whole, with positive whole eigenvalues. The k-th largest is the `levels[k]`-th distinct."""
    size, frame = len(levels), perpendicular(len(levels), dice)
    common = lcm(*(dot(v, v) for v in frame))
    for tries in count():
        choices = range(1, 9 + 4 * size + max(tries - _STRICT_TRIES, 0) // 20)
        values = sorted(dice.sample(choices, max(levels) + 1), reverse=True)
        vectors = dice.shuffled(frame)
        weights = [values[k] * common // dot(v, v) for k, v in zip(levels, vectors, strict=True)]
        scaled = _sum_of_squares(vectors, weights)
        on_an_axis = any(row[k] == sum(map(abs, row)) for k, row in enumerate(scaled))
        if _are_multiples(scaled, common) and (not on_an_axis or tries > _STRICT_TRIES):
            break
    return [[entry // common for entry in row] for row in scaled]


def data(height: int, width: int, dice: Dice) -> Rows:
    """A row to an observation, with whole means and a covariance that has rational eigenpairs."""
    if width == 1:
        columns: Rows = [next(_deviations(height, dice))]
    elif width == 2 < height:
        columns = _in_the_plane(height, dice)
    else:
        columns = _from_scores(height, width, dice)
    return transposed([_lifted(column, dice.integer(0, 3)) for column in columns])


def _deviations(height: int, dice: Dice) -> Iterator[Sequence[int]]:
    """Centered columns with a whole variance."""
    for tries in count():
        reach = 4 + tries // (40 * height)
        column = [dice.integer(-reach, reach) for _ in range(height - 1)]
        column.append(-sum(column))
        if any(column) and abs(column[-1]) <= reach and dot(column, column) % (height - 1) == 0:
            yield column


def _in_the_plane(height: int, dice: Dice) -> Rows:
    """Two columns whose principal directions are those of a frame. That gives smaller numbers."""
    seen: list[Sequence[int]] = []
    for y in _deviations(height, dice):
        for x in seen:
            gap, cross = dot(x, x) - dot(y, y), dot(x, y)
            is_varied = len({*zip(x, y, strict=True)}) >= min(height, 6)
            is_whole = cross and cross % (height - 1) == 0
            has_full_rank = cross * cross < dot(x, x) * dot(y, y)
            if is_varied and is_whole and has_full_rank and _is_along_a_frame(gap, cross):
                return dice.shuffled([x, y])
        seen.append(y)
    raise AssertionError("the deviations never end")


def _is_along_a_frame(gap: int, cross: int) -> bool:
    """(p, q) is an eigenvector of [a b; b d] when (a - d)pq = b(p² - q²)."""
    return any(abs(gap * p * q) == abs(cross * (p * p - q * q)) for (p, q), _ in IN_THE_PLANE)


def _from_scores(height: int, width: int, dice: Dice) -> Rows:
    """Perpendicular scores that sum to 0, laid along perpendicular directions."""
    frame = perpendicular(width, dice)
    for tries in count():
        if tries % 8 == 0:
            parts = contrasts(height, dice)
        scores = _scores(parts, width, dice)
        squares = [dot(s, s) for s in scores]
        spreads = {square * dot(v, v) for square, v in zip(squares, frame, strict=True)}
        if len(spreads) < width or (0 in spreads and height > width):
            continue
        columns = product(transposed(frame), scores)
        is_small = max(map(abs, chain(*columns))) <= 2 + width + tries // 20
        is_whole = _are_multiples(_sum_of_squares(frame, squares), height - 1)
        is_varied = len({*transposed(columns)}) >= min(height, 6)
        if is_small and ((is_whole and is_varied) or tries > _STRICT_TRIES):
            break
    return columns


def _scores(parts: Rows, width: int, dice: Dice) -> Rows:
    """The parts are dealt out, so that sums of different hands are perpendicular."""
    dealt = dice.shuffled(parts)
    weights = [dice.choice((-2, -1, -1, 0, 1, 1, 2)) for _ in dealt]
    hands = [[w if k % width == j else 0 for k, w in enumerate(weights)] for j in range(width)]
    return product(hands, dealt)


def _sum_of_squares(vectors: Rows, weights: Sequence[int]) -> Rows:
    """The sum of the matrices weight × v vᵀ."""
    weighted = [[weight * x for x in v] for weight, v in zip(weights, vectors, strict=True)]
    return product(transposed(vectors), weighted)


def _are_multiples(rows: Rows, divisor: int) -> bool:
    return all(entry % divisor == 0 for entry in chain(*rows))


def _lifted(column: Sequence[int], least: int) -> list[int]:
    return [entry - min(column) + least for entry in column]
