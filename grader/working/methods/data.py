"""Summaries of data."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import combinations
from typing import Any

from flint import fmpq

from grader.exact.arrays import Matrix, Value, Vector, same
from grader.exact.elementary import sqrt
from grader.notation.tree import Name, Node
from grader.working.board import Board, lettered, method
from grader.working.forms import cells_of, entry_by_entry, is_by_hand, is_large
from grader.working.formulas import Named, added, column_of, equation, formula, listed, subscripted
from grader.working.products import image, side_by_side


def _centered_name(board: Board, arguments: Mapping[str, Any], value: Value) -> Node:
    """X_c for X. Data whose means are 0 is its own centered form."""
    X: Named[Matrix] = arguments["X"]
    if same(X.value, value):
        return X.name
    if isinstance(X.name, Name) and len(X.name.name) == 1:
        return subscripted(X.name.name, "c")
    return Name(board.reserve(object(), "Z", "Y"))


@method(lettered("m", "mu"))
def mean(board: Board, m: Named[Vector], X: Named[Matrix]) -> None:
    board.step("Find the mean")
    n, columns = X.value.height, X.value.columns
    board.say("Add up each column, and divide by the number of observations, {n}.", n=f"{n:,}")
    sums = None if is_large(X.value) else column_of(added(cells_of(c)) for c in columns)
    pattern = "m = (1/n) sums = (1/n) totals = x"
    board.show(pattern, m=m, n=n, sums=sums, totals=m.value.scaled(fmpq(n)), x=m.value)


@method(_centered_name)
def center(board: Board, Z: Named[Matrix], X: Named[Matrix]) -> None:
    m = board.work_out("mean", X)
    board.step("Center the data")
    if m.value.is_zero():
        board.say("Every mean is 0, so $X$ is centered already.", X=X)
        if Z.name == X.name:
            return
    else:
        board.say("Subtract $m$ from every row.", m=m)
    board.show(equation(Z, Z.value))


@method("X^T X")
def scatter(board: Board, G: Named[Matrix], X: Named[Matrix]) -> None:
    board.step("Multiply the columns in pairs")
    board.say("Each entry of $X^T X$ is the inner product of two columns of $X$.", X=X)
    numbers = side_by_side(X.value.transposed(), X.value)
    board.show("G = X^T X = numbers = x", G=G, X=X, numbers=numbers, x=G.value)


@method(lettered("S", "C"))
def covariance(board: Board, S: Named[Matrix], X: Named[Matrix], ddof: int = 1) -> None:
    Z = board.work_out("center", X)
    sums, n = board.work_out("scatter", Z), X.value.height
    board.step("Form the covariance matrix")
    size = Name(board.letter("n", "N"))
    divisor = equation(formula("n - k", n=size, k=ddof) if ddof else size, n - ddof)
    board.say("With $size = n$ observations, the divisor is $d$.", size=size, n=n, d=divisor)
    numbers = entry_by_entry(sums.value) if is_by_hand(sums.value) else None
    pattern = "S = (1/d) G = (1/d) numbers = x"
    board.show(pattern, S=S, d=n - ddof, G=sums, numbers=numbers, x=S.value)


@method(lettered("R"))
def correlation(board: Board, R: Named[Matrix], X: Named[Matrix]) -> None:
    to_correlation(board, R, board.work_out("covariance", X))


@method(lettered("R"))
def to_correlation(board: Board, R: Named[Matrix], S: Named[Matrix]) -> None:
    deviations = [sqrt(variance) for variance in S.value.diagonal_entries]
    board.step("Standardize")
    words = "The standard deviations are the roots of the diagonal of $S$: $d$."
    board.say(words, S=S, d=Vector(deviations) if is_large(S.value) else listed(deviations))
    board.say("Divide each covariance by the standard deviations of its two variables.")
    if S.value.width <= 3:
        letter = board.letter("r", "rho")
        for i, j in combinations(range(S.value.width), 2):
            parts = {"s": S.value[i, j], "a": deviations[i], "b": deviations[j], "x": R.value[i, j]}
            board.show("r = s/(a * b) = x", r=subscripted(letter, f"{i + 1}{j + 1}"), **parts)
    board.show(equation(R, R.value))


@method(lettered("z", "t"))
def scores(board: Board, z: Named[Vector], X: Named[Matrix], v: Named[Vector]) -> None:
    Z = board.work_out("center", X)
    board.step("Score the observations")
    board.say("A score is the inner product of a centered row with $v$.", v=v)
    board.show("z = Z v = rows = x", z=z, Z=Z, v=v, rows=image(Z.value, v.value), x=z.value)
    if v.value.home is not None:
        board.say("With the opposite sign for $v$, every score changes sign.", v=v)
