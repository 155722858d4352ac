"""The mistakes that are named without any work by the author."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from grader.keys.messages import Message

_NONE, _HALF = Fraction(0), Fraction(1, 2)


class Kind(NamedTuple):
    credit: Fraction
    meaning: str  # reports put "Your answer" before it
    answer: str  # an example, for the reference
    typed: str


MISTAKES = {
    "not-unit": Kind(
        _HALF, "Has the right direction and a wrong length", "principal_direction(S, 1)", "(1, 1)"
    ),
    "not-orthogonal": Kind(
        _NONE, "Is not perpendicular where it must be", "orthonormal_basis(S)", "(1, 0), (0.6, 0.8)"
    ),
    "repeated-direction": Kind(
        _NONE,
        "Gives an earlier direction again",
        "principal_direction(T, 3, after=[(0, 1, 0)])",
        "(0, -1, 0)",
    ),
    "wrong-component": Kind(
        _NONE, "Belongs to another eigenvalue", "principal_direction(S, 1)", "(1, -1)/√2"
    ),
    "coordinate-axis": Kind(
        _NONE, "Is a coordinate axis, and no eigenvector", "principal_direction(S, 1)", "(1, 0)"
    ),
    "not-eigenvector": Kind(_NONE, "Is no eigenvector", "eigenvector(S, 7)", "(1, 2)"),
    "zero-vector": Kind(_NONE, "Is the zero vector", "eigenvector(S, 7)", "(0, 0)"),
    "wrong-shape": Kind(
        _NONE, "Has the wrong number of entries, rows or columns", "mean(X)", "(2.5, 1.5, 0.5)"
    ),
    "transposed": Kind(_NONE, "Has its rows and columns exchanged", "A", "[1 2 2; 2 4 4]"),
    "wrong-order": Kind(
        _HALF, "Has the right values in the wrong order", "principal_variances(S)", "3, 7"
    ),
    "wrong-divisor": Kind(
        _HALF,
        "Follows from dividing by n for n - 1, or the reverse",
        "eigenvalue(covariance(X), 1)",
        "2",
    ),
    "not-centered": Kind(
        _NONE, "Follows from data that was not centered", "covariance(X)", "[9 3; 3 2.5]"
    ),
    "covariance-for-correlation": Kind(
        _NONE, "Follows from the covariance matrix instead", "eigenvalue(correlation(X), 1)", "3"
    ),
    "correlation-for-covariance": Kind(
        _NONE,
        "Follows from the correlation matrix instead",
        "explained_variance(covariance(X), 1)",
        "50%",
    ),
    "square-root": Kind(_NONE, "Is a standard deviation for a variance", "max_variance(S)", "√7"),
    "squared": Kind(
        _NONE, "Is a variance for a standard deviation, or σ² for σ", "singular_values(A)", "45, 0"
    ),
    "assumed-uncorrelated": Kind(
        _NONE,
        "Takes perpendicular directions to have uncorrelated scores",
        "score_covariance(S, (1, 0), (0, 1))",
        "0",
    ),
    "missed-tie": Kind(_NONE, "Calls a tied direction unique", "is_unique_direction(T, 2)", "yes"),
    "dependent": Kind(
        _NONE, "Has vectors that are linearly dependent", "eigenspace(T, 2)", "(0, 1, 1), (0, 2, 2)"
    ),
    "incomplete": Kind(_NONE, "Lacks some of the values or vectors", "eigenvalues(T)", "3, 2"),
    "outside-subspace": Kind(_NONE, "Has a vector outside the subspace", "null_space(A)", "(1, 2)"),
    "inconsistent-sign": Kind(
        _NONE,
        "Has a sign that goes against an earlier choice",
        "svd(A)",
        "U = (1, 2, 2)/3, S = 3√5, V = -(1, 2)/√5",
    ),
    "percent-sign": Kind(_HALF, "Is 70 for a share of 70%", "explained_variance(S, 1)", "70"),
    "hedged": Kind(
        _NONE, "Offers several answers, not all of them right", "eigenvalue(S, 1)", "3 or 7"
    ),
    "false-working": Kind(
        _NONE, "Joins values by = that are not all right", "eigenvalue(S, 1)", "5 + 3 = 7"
    ),
    "too-few-digits": Kind(_HALF, "Is rightly rounded, to too few digits", "1/sqrt(2)", "0.71"),
    "rounding": Kind(
        _HALF, "Is a decimal that is off by under 0.5% of the largest entry", "1/sqrt(2)", "0.709"
    ),
    "not-exact": Kind(
        _HALF, "Is a right decimal, where an exact answer is asked for", "sqrt(2)", "1.414"
    ),
}


@dataclass(frozen=True, slots=True)
class Mistake:
    name: str
    message: Message
    own_credit: Fraction | None = None  # for an author's own mistake

    @property
    def credit(self) -> Fraction:
        return MISTAKES[self.name].credit if self.own_credit is None else self.own_credit
