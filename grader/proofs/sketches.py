"""Statements up to the way they are written, so that a goal is known when it is only restated.

Order, brackets, notation and the student's own names make no difference. Any algebra does.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import lru_cache

from flint import fmpq

from grader.proofs.kernel.elimination import combined
from grader.proofs.kernel.statements import for_all, implies, inner, unfolded
from grader.proofs.kernel.terms import RELATIONS, SCALAR, Shape, Sort, Symbol, Term, bare, subterms
from grader.proofs.language.operations import related

_Terms = dict[str, fmpq]
_Factors = tuple[fmpq, list[str], list[str]]  # a number, the other scalars, and the arrays in order


def pieces(statement: Term) -> Iterator[Term]:
    """What it concludes: its conjuncts, and each direction, without their conditions."""
    form = unfolded(statement)
    if form.op == "and":
        yield from (piece for part in form.args for piece in pieces(part))
    elif form.op in ("forall", "implies"):
        yield from pieces(form.args[1])
    else:
        yield statement


def is_membership(piece: Term) -> bool:
    left, right = piece.args if piece.op == "=" else (piece, piece)
    return left.op == "times" and left.args[0].op == "projector" and left.args[1] is right


def inclusions(piece: Term) -> list[Term]:
    """What an inclusion or equality of subspaces says of their vectors, in each direction."""
    form = bare(piece)
    if piece.op == "named" and piece.data == "⊂":
        larger, smaller = (each.args[0] for each in form.args[0].args)
        x = Symbol("x", Sort.REAL, Shape(larger.shape.rows))
        return [for_all([x], implies(related(x, "in", smaller), related(x, "in", larger)))]
    if form.op != "=" or form.args[0].sort is not Sort.SPACE:
        return []
    x = Symbol("x", Sort.REAL, Shape(form.args[0].shape.rows))
    one, other = (related(x, "in", side) for side in form.args)
    return [for_all([x], implies(one, other)), for_all([x], implies(other, one))]


class Sketcher:
    """`own` are the exercise's symbols and defined names."""

    def __init__(self, own: Collection[Term], symmetric: Collection[Term]) -> None:
        self._own, self._symmetric = own, symmetric
        self._terms = lru_cache(maxsize=1 << 10)(self._terms_of)

    def __call__(self, piece: Term) -> str:
        piece = bare(piece)
        if piece.op not in RELATIONS:
            parts = (self(each) for each in piece.args if each.sort is Sort.STATEMENT)
            return f"{piece.op}[{';'.join(sorted(parts))}]"
        left, right = self.sides(piece)
        gap = _collected(right, left, -1)
        scale = gap[min(gap)] if gap else fmpq(1)
        scale = scale if piece.op in ("=", "!=") else abs(scale)
        return piece.op[0] + _written({key: c / scale for key, c in gap.items()}) if gap else ""

    def aims(self, goal: Term) -> dict[str, set[str]]:
        """The sketch of each piece of a goal, with its main terms."""
        directions = [
            x for piece in pieces(goal) for each in inclusions(piece) for x in pieces(each)
        ]
        return {self(each): self.main_terms(each) for each in (*pieces(goal), *directions)}

    def sides(self, relation: Term) -> list[_Terms]:
        """Two lengths are compared as their squares are."""
        sides = [self._plain(side) for side in relation.args]
        are_lengths = all(side.op in ("norm", "number") for side in sides)
        return [
            self._terms(inner(*x.args * 2) if are_lengths and x.op == "norm" else x) for x in sides
        ]

    def terms_in(self, statement: Term) -> set[str]:
        relations = (each for each in subterms(statement) if each.op in RELATIONS)
        keys = (key for each in relations for side in self.sides(each) for key in side)
        return {key.rstrip("+") for key in keys} - {""}

    def main_terms(self, piece: Term) -> set[str]:
        """Those of its longer side."""
        if bare(piece).op not in RELATIONS:
            return self.terms_in(piece)
        sides = self.sides(bare(piece))
        lengths = [len("".join(side)) for side in sides]
        return {
            key
            for side, size in zip(sides, lengths, strict=True)
            for key in side
            if key and size == max(lengths)
        }

    def _plain(self, term: Term) -> Term:
        is_idle = term.op == "transpose" and (
            term.shape == SCALAR or term.args[0] in self._symmetric
        )
        is_alias = term.op in ("named", "projector") and term not in self._own
        return self._plain(term.args[0]) if is_idle or is_alias else term

    def _terms_of(self, term: Term) -> _Terms:
        term = self._plain(term)
        if term.op == "plus" and not self._is_some_index(term):
            return _collected(self._terms(term.args[0]), self._terms(term.args[1]), 1)
        if term.op == "times" and isinstance(factor := term.args[0].data, fmpq):
            return combined({}, 1, self._terms(term.args[1]), factor)
        number, scalars, arrays = self._factors(term)
        return {" ".join([*sorted(scalars), *arrays]): number} if number else {}

    def _factors(self, term: Term) -> _Factors:
        term = self._plain(term)
        if isinstance(term.data, fmpq) or term.op == "identity":
            return term.data if isinstance(term.data, fmpq) else fmpq(1), [], []
        if not (parts := self._multiplied(term)):
            return (
                (fmpq(1), [self._atom(term)], [])
                if term.shape == SCALAR
                else (fmpq(1), [], [self._atom(term)])
            )
        number, scalars, arrays = fmpq(1), list[str](), list[str]()
        for factor, more_scalars, more_arrays in map(self._factors, parts):
            number, scalars, arrays = number * factor, scalars + more_scalars, arrays + more_arrays
        if term.shape == SCALAR and arrays:
            arrays[0] = arrays[0].removesuffix("'")
            return (
                number,
                [*scalars, f"<{' '.join(sorted(arrays) if len(arrays) == 2 else arrays)}>"],
                [],
            )
        return number, scalars, arrays

    def _multiplied(self, term: Term) -> list[Term]:
        if term.op == "power" and isinstance(times := term.args[1].data, fmpq) and 0 < times <= 4:
            base = self._plain(term.args[0])
            return (
                [inner(*base.args * 2)] if base.op == "norm" and times == 2 else [base] * int(times)
            )
        return list(term.args) if term.op == "times" else []

    def _is_some_index(self, term: Term) -> bool:
        return term.sort is Sort.INTEGER and not all(each in self._own for each in term.free)

    def _atom(self, term: Term) -> str:
        if self._is_some_index(term):
            return "#"
        if isinstance(term, Symbol) or term.op == "named":
            return str(term.data) if term in self._own else "?"
        inside = ",".join(_written(self._terms(each)) for each in term.args)
        return f"{inside}'" if term.op == "transpose" else f"{term.op}({inside})"


def _collected(one: _Terms, other: _Terms, sign: int) -> _Terms:
    """To add up like terms is algebra, and leaves a mark. To cancel padding is none."""
    total = combined(one, 1, other, sign)
    return {key + "+" * bool(key and key in one and key in other): c for key, c in total.items()}


def _written(terms: _Terms) -> str:
    if len(terms) == 1 and (key := min(terms)) and terms[key] == 1 and " " not in key:
        return key
    return "(" + "+".join(f"{c}*{key}" for key, c in sorted(terms.items())) + ")"
