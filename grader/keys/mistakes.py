"""The built-in mistakes."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from grader.keys.messages import Message

_NONE, _HALF = Fraction(0), Fraction(1, 2)


class Kind(NamedTuple):
    credit: Fraction
    title: str  # for students
    meaning: str  # this and the example are for the reference
    answer: str
    typed: str


MISTAKES = {
    "not-unit": Kind(
        _HALF,
        "Not a unit vector",
        "Points the right way, at a length other than 1",
        "principal_direction(S, 1)",
        "(1, 1)",
    ),
    "not-orthogonal": Kind(
        _NONE,
        "Not perpendicular",
        "Fails to be at right angles to a vector that it must be",
        "orthonormal_basis(S)",
        "(1, 0), (0.6, 0.8)",
    ),
    "repeated-direction": Kind(
        _NONE,
        "A repeated direction",
        "Lies along a direction that is already taken",
        "principal_direction(T, 3, after=[(0, 1, 0)])",
        "(0, -1, 0)",
    ),
    "wrong-component": Kind(
        _NONE,
        "Another component",
        "Would be right for a different eigenvalue",
        "principal_direction(S, 1)",
        "(1, -1)/√2",
    ),
    "coordinate-axis": Kind(
        _NONE,
        "A coordinate axis",
        "Picks an axis that the matrix does not leave in place",
        "principal_direction(S, 1)",
        "(1, 0)",
    ),
    "not-eigenvector": Kind(
        _NONE, "Not an eigenvector", "Is turned by the matrix", "eigenvector(S, 7)", "(1, 2)"
    ),
    "zero-vector": Kind(
        _NONE, "The zero vector", "Has no direction at all", "eigenvector(S, 7)", "(0, 0)"
    ),
    "wrong-shape": Kind(
        _NONE,
        "Wrong shape",
        "Has too many or too few entries, rows or columns",
        "mean(X)",
        "(2.5, 1.5, 0.5)",
    ),
    "transposed": Kind(_NONE, "Transposed", "Has rows for columns", "A", "[1 2 2; 2 4 4]"),
    "wrong-order": Kind(
        _HALF, "Wrong order", "Does not run from the largest down", "principal_variances(S)", "3, 7"
    ),
    "wrong-divisor": Kind(
        _HALF,
        "Wrong divisor",
        "Comes from dividing by n for n - 1, or the reverse",
        "eigenvalue(covariance(X), 1)",
        "2",
    ),
    "not-centered": Kind(
        _NONE,
        "Data not centered",
        "Comes from data with its means left in",
        "covariance(X)",
        "[9 3; 3 2.5]",
    ),
    "covariance-for-correlation": Kind(
        _NONE,
        "Covariance for correlation",
        "Comes from variables that were not standardized",
        "eigenvalue(correlation(X), 1)",
        "3",
    ),
    "correlation-for-covariance": Kind(
        _NONE,
        "Correlation for covariance",
        "Comes from variables that were standardized unasked",
        "explained_variance(covariance(X), 1)",
        "50%",
    ),
    "square-root": Kind(
        _NONE,
        "A square root too many",
        "Gives the spread where its square is due",
        "max_variance(S)",
        "√7",
    ),
    "squared": Kind(
        _NONE,
        "A square root missing",
        "Gives the square of the value that is due",
        "singular_values(A)",
        "45, 0",
    ),
    "assumed-uncorrelated": Kind(
        _NONE,
        "Perpendicular is not uncorrelated",
        "Takes a right angle to mean zero covariance",
        "score_covariance(S, (1, 0), (0, 1))",
        "0",
    ),
    "missed-tie": Kind(
        _NONE,
        "A missed tie",
        "Overlooks that equal eigenvalues leave a choice",
        "is_unique_direction(T, 2)",
        "yes",
    ),
    "dependent": Kind(
        _NONE,
        "Dependent vectors",
        "Has a vector that the others already span",
        "eigenspace(T, 2)",
        "(0, 1, 1), (0, 2, 2)",
    ),
    "incomplete": Kind(
        _NONE,
        "Incomplete",
        "Lacks some of the values, vectors or factors",
        "eigenvalues(T)",
        "3, 2",
    ),
    "outside-subspace": Kind(
        _NONE,
        "Outside the subspace",
        "Has a vector that does not belong",
        "null_space(A)",
        "(1, 2)",
    ),
    "inconsistent-sign": Kind(
        _NONE,
        "Inconsistent sign",
        "Has a sign that goes against an earlier choice",
        "svd(A)",
        "U = (1, 2, 2)/3, S = 3√5, V = -(1, 2)/√5",
    ),
    "percent-sign": Kind(
        _HALF,
        "A missing % sign",
        "Is a percentage written as a bare number",
        "explained_variance(S, 1)",
        "70",
    ),
    "hedged": Kind(
        _NONE,
        "More than one answer",
        "Offers alternatives, not all of them right",
        "eigenvalue(S, 1)",
        "3 or 7",
    ),
    "false-working": Kind(
        _NONE,
        "A false step",
        "Joins values by = that are not all right",
        "eigenvalue(S, 1)",
        "5 + 3 = 7",
    ),
    "too-few-digits": Kind(
        _HALF, "Too few digits", "Is rounded rightly but too soon", "1/sqrt(2)", "0.71"
    ),
    "rounding": Kind(
        _HALF,
        "Rounding error",
        "Misses the bound, by less than 0.5% of the largest entry",
        "1/sqrt(2)",
        "0.709",
    ),
    "not-exact": Kind(
        _HALF, "Not exact", "Is a good decimal under `exact: true`", "sqrt(2)", "1.414"
    ),
}


class ProofKind(NamedTuple):
    """Its credit depends on how much of the proof holds."""

    title: str
    meaning: str


PROOF_MISTAKES = {
    "false-step": ProofKind("A false step", "Has a step that an exact counterexample breaks"),
    "ill-formed": ProofKind(
        "A step with no meaning",
        "Has shapes that do not fit, an undeclared name, or an operation that may be undefined",
    ),
    "skipped-argument": ProofKind(
        "The argument is skipped", "States the goal, or a piece of it, without arguing for it"
    ),
    "goal-not-reached": ProofKind(
        "The goal is not reached",
        "Stops early, proves something else, or leaves an assumption open",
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
