"""The functions that authors use in givens and answers, each with its likely slips."""

from grader.catalogue import (
    algebra,
    data,
    draws,
    factors,
    shares,
    spectra,
    subspaces,
    symbols,
    variances,
)
from grader.catalogue.registry import FUNCTIONS

MODULES = [algebra, symbols, data, spectra, variances, shares, subspaces, factors, draws]
DRAWS = {name for name, function in FUNCTIONS.items() if "dice" in function.signature.parameters}

__all__ = ["DRAWS", "FUNCTIONS", "MODULES"]
