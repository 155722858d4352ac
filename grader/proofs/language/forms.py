"""The known form that is nearest to a sentence that could not be read."""

import re

FORMS = (
    "Let w be a unit vector in R^d.",
    "Let k be an integer with 1 <= k <= d.",
    "Let A be a symmetric n x n matrix.",
    "Let H be a subspace of R^d of dimension p.",
    "Let v_1, ..., v_d be an orthonormal eigenbasis of S with eigenvalues t_1 >= ... >= t_d.",
    "Define y = A x.",
    "Set a_j = v_j^T w for j = 1, ..., d.",
    "Suppose that A x = 0.",
    "Suppose for contradiction that t < 0.",
    "This is a contradiction.",
    "Hence u^T v = 0.",
    "Then sum_{j=1}^d a_j^2 = ||w||^2.",
    "Since s != t, u^T v = 0.",
    "So x = 0, because A is invertible.",
    "By symmetry, u^T S v = (S u)^T v.",
    "If A x = 0, then x = 0.",
    "A x = 0 if and only if x = 0.",
    "It follows that a_j = 0 for all j = 1, ..., d.",
    "For every vector x in R^n, x^T A x >= 0.",
    "There exists a real number t such that S w = t w.",
    "Choose a unit vector u in H.",
    "Write w = sum_{j=1}^d a_j v_j.",
    "Multiplying (1) on the left by u^T gives u^T S v = t u^T v.",
    "Dividing by t, x = 0.",
    "Case 1: t = 0.",
    "Conversely, suppose A x = 0.",
    "We use induction on p.",
    "Base case: p = 1.",
    "Inductive step: assume the claim holds for p, where 1 <= p < d.",
    "We show that x = 0.",
    "The matrix A is positive semidefinite.",
    "The vector u is orthogonal to H.",
    "v is an eigenvector of A with eigenvalue t.",
    "v maximizes w^T S w subject to ||w|| = 1.",
    "The maximum of w^T S w over unit vectors w is t, and is attained at v.",
    "QED.",
)
_PLAINEST = "Hence u^T v = 0."


def nearest_form(text: str) -> str:
    """A long word that few forms have counts for most, and opening alike for a little."""
    stems = _stems(text[:500])

    def likeness(form: str) -> float:
        own = _stems(form)
        shared = sum(
            len(stem) / sum(stem in _stems(x) for x in FORMS) for stem in {*own} & {*stems}
        )
        return shared + (own[:1] == stems[:1]) - len(own) / 50

    best = max(FORMS, key=likeness)
    return best if likeness(best) > 1 else _PLAINEST


def _stems(text: str) -> list[str]:
    return [word[:6] for word in re.findall("[a-z]{2,}", text.lower())]
