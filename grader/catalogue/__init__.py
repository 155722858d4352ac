"""The functions that authors use in givens and answers, each with its likely slips."""

from grader.catalogue import algebra, data, factors, shares, spectra, subspaces, symbols, variances
from grader.catalogue.registry import FUNCTIONS

MODULES = [algebra, symbols, data, spectra, variances, shares, subspaces, factors]

__all__ = ["FUNCTIONS", "MODULES"]
