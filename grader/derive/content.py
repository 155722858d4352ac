"""The rational factor that all the entries of an array share."""

from math import gcd, lcm

from flint import fmpq

from grader.exact.arrays import Array
from grader.exact.surds import ONE, Surd
from grader.exact.terms import Term


def content(array: Array) -> fmpq:
    """The positive rational whose removal leaves whole numbers with no common factor."""
    if any(isinstance(entry, Term) for entry in array.entries):
        return ONE
    parts = [x for x in array.entries if isinstance(x, fmpq)]
    parts += [c for x in array.entries if isinstance(x, Surd) for c in x.terms.values()]
    return fmpq(gcd(*(int(x.p) for x in parts)) or 1, lcm(*(int(x.q) for x in parts)))
