"""The functions that authors use in givens and answers, each with its likely slips."""

from grader.catalogue import algebra, data, spectra, symbols
from grader.catalogue.registry import FUNCTIONS

__all__ = ["FUNCTIONS", "algebra", "data", "spectra", "symbols"]
