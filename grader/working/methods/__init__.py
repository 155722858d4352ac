"""The working for each answer function."""

from grader.working.methods import (
    algebra,
    data,
    diagonalizations,
    factors,
    projections,
    shares,
    spectra,
    subspaces,
    variances,
)

__all__ = [
    "algebra",
    "data",
    "diagonalizations",
    "factors",
    "projections",
    "shares",
    "spectra",
    "subspaces",
    "variances",
]
