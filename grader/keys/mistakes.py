"""The mistakes that are named without any work by the author."""

from dataclasses import dataclass
from fractions import Fraction

from grader.keys.messages import Message

_NONE, _HALF = Fraction(0), Fraction(1, 2)

# Each with its default credit, and what it says of the answer.
MISTAKES = {
    "not-unit": (_HALF, "Has the right direction and a wrong length"),
    "not-orthogonal": (_NONE, "Is not perpendicular where it must be"),
    "repeated-direction": (_NONE, "Gives an earlier direction again"),
    "wrong-component": (_NONE, "Belongs to another eigenvalue"),
    "coordinate-axis": (_NONE, "Is a coordinate axis, and no eigenvector"),
    "not-eigenvector": (_NONE, "Is no eigenvector"),
    "zero-vector": (_NONE, "Is the zero vector"),
    "wrong-shape": (_NONE, "Has the wrong number of entries, rows or columns"),
    "transposed": (_NONE, "Has its rows and columns exchanged"),
    "wrong-order": (_HALF, "Has the right values in the wrong order"),
    "wrong-divisor": (_HALF, "Follows from dividing by n for n - 1, or the reverse"),
    "not-centered": (_NONE, "Follows from data that was not centered"),
    "covariance-for-correlation": (_NONE, "Follows from the covariance matrix instead"),
    "correlation-for-covariance": (_NONE, "Follows from the correlation matrix instead"),
    "square-root": (_NONE, "Is a standard deviation for a variance"),
    "squared": (_NONE, "Is a variance for a standard deviation, or σ² for σ"),
    "assumed-uncorrelated": (_NONE, "Takes perpendicular directions to have uncorrelated scores"),
    "missed-tie": (_NONE, "Calls a tied direction unique"),
    "dependent": (_NONE, "Has vectors that are linearly dependent"),
    "incomplete": (_NONE, "Lacks some of the values or vectors"),
    "outside-subspace": (_NONE, "Has a vector outside the subspace"),
    "inconsistent-sign": (_NONE, "Has a sign that goes against an earlier choice"),
    "percent-sign": (_HALF, "Is 70 for a share of 70%"),
    "hedged": (_NONE, "Offers several answers, not all of them right"),
    "false-working": (_NONE, "Joins values by = that are not all right"),
    "too-few-digits": (_HALF, "Is rightly rounded, to too few digits"),
    "rounding": (_HALF, "Is a decimal that is off by under 0.5% of the largest entry"),
    "not-exact": (_HALF, "Is a right decimal, where an exact answer is asked for"),
}


@dataclass(frozen=True, slots=True)
class Mistake:
    name: str
    message: Message
    own_credit: Fraction | None = None  # for an author's own mistake

    @property
    def credit(self) -> Fraction:
        return MISTAKES[self.name][0] if self.own_credit is None else self.own_credit
