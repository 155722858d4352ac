"""Bases of small whole numbers, from which matrices are built backwards."""

from collections.abc import Sequence
from itertools import combinations
from math import gcd
from operator import mul

from grader.chance.dice import Dice

Rows = Sequence[Sequence[int]]

_DIAGONALS = (1, 1), (1, -1)
_KNIGHTS = (2, 1), (1, -2)
_HELMERT = (1, 1, 1), (1, -1, 0), (1, 1, -2)
# One that is listed twice is drawn twice as often.
IN_THE_PLANE: Sequence[Rows] = [
    *[_DIAGONALS] * 2,
    *[_KNIGHTS] * 3,
    [(3, 1), (1, -3)],
    [(3, 2), (2, -3)],
]
_PERPENDICULAR: dict[int, Sequence[Rows]] = {
    1: [[(1,)]],
    2: IN_THE_PLANE,
    3: [_HELMERT, _HELMERT, [(1, 2, 2), (2, 1, -2), (2, -2, 1)]],
    4: [
        [(1, 1, 1, 1), (1, 1, -1, -1), (1, -1, 1, -1), (1, -1, -1, 1)],
        [(1, 1, 1, 1), (1, 1, -1, -1), (1, -1, 0, 0), (0, 0, 1, -1)],
        [(1, 1, 1, 0), (1, -1, 0, 1), (1, 0, -1, -1), (0, 1, -1, 1)],
    ],
}


def dot(u: Sequence[int], v: Sequence[int]) -> int:
    return sum(map(mul, u, v))


def transposed(rows: Rows) -> Rows:
    return list(zip(*rows, strict=True))


def product(left: Rows, right: Rows) -> Rows:
    columns = transposed(right)
    return [[dot(row, column) for column in columns] for row in left]


def perpendicular(size: int, dice: Dice) -> Rows:
    """As many perpendicular vectors as each has entries. In the plane and up, none is an axis."""
    if size in _PERPENDICULAR:
        return _scrambled(dice.choice(_PERPENDICULAR[size]), dice)
    few, more = size // 2, size - size // 2
    upper = [[*v, *[0] * more] for v in perpendicular(few, dice)]
    lower = [[*[0] * few, *v] for v in perpendicular(more, dice)]
    return _scrambled(upper + lower, dice)


def unimodular(size: int, dice: Dice) -> Rows:
    """Triangles with ones on the diagonal have a product whose inverse is whole too."""
    entries = (-3, -2, -1, 1, 2, 3) if size == 2 else (-1, -1, -1, 0, 1, 1, 1)
    places = range(size)
    lower, upper = (
        [[dice.choice(entries) if j < i else int(i == j) for j in places] for i in places]
        for _ in range(2)
    )
    return _scrambled(product(lower, transposed(upper)), dice)


def _scrambled(vectors: Rows, dice: Dice) -> Rows:
    """In any order, on axes in any order and of either sign."""
    axes = [(place, dice.sign()) for place in dice.shuffled(range(len(vectors)))]
    return [[sign * v[place] for place, sign in axes] for v in dice.shuffled(vectors)]


def contrasts(size: int, dice: Dice) -> Rows:
    """size - 1 perpendicular vectors that each sum to 0.

    Each sets two groups of places against one another, which are one group from then on. Groups
    of like size give small entries.
    """
    groups, found = [[place] for place in dice.shuffled(range(size))], []
    while len(groups) > 1:
        pairs = list(combinations(groups[:4], 2))
        one, other = dice.choice([pair for pair in pairs if max(_weights(*pair)) <= 2] or pairs)
        up, down = _weights(one, other)
        found.append([up if k in one else -down if k in other else 0 for k in range(size)])
        groups = [*(group for group in groups if group not in (one, other)), one + other]
    return found


def _weights(one: Sequence[int], other: Sequence[int]) -> tuple[int, int]:
    common = gcd(len(one), len(other))
    return len(other) // common, len(one) // common
