"""The terms in a statement, and the values that they suggest for a rule's variables."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from grader.proofs.kernel.normal import squared_length
from grader.proofs.kernel.statements import conjuncts
from grader.proofs.kernel.terms import BINDERS, Sort, Symbol, Term, bare, make

Binding = dict[Symbol, Term]


class Occurrence(NamedTuple):
    """A term, with the indices that it is under and the bounds on them."""

    term: Term
    indices: tuple[Symbol, ...] = ()
    bounds: tuple[Term, ...] = ()


def occurrences(
    term: Term, indices: tuple[Symbol, ...] = (), bounds: tuple[Term, ...] = ()
) -> list[Occurrence]:
    found: dict[Term, Occurrence] = {}

    def visit(term: Term, indices: tuple[Symbol, ...], bounds: tuple[Term, ...]) -> None:
        if term.op == "power" and term.args[0].op == "norm" and term.args[1].data == 2:
            term = squared_length(term.args[0].args[0])  # in which no root is left
        if term in found:
            return
        found[term] = _narrowed(term, indices, bounds)
        if term.op in ("sum", "orthonormal"):
            index, (_, low, high, body) = term.variable, term.args
            own = make("<=", low, index), make("<=", index, high)
            visit(body, (*(x for x in indices if x is not index), index), (*bounds, *own))
        elif term.op == "exists":
            inside = (x for x in occurrences(term.args[1]) if term.variable not in x.term.free)
            found.update({x.term: x for x in inside if x.term not in found})
        elif term.op not in BINDERS:
            for arg in as_written(term)[1]:
                visit(arg, indices, bounds)

    visit(term, indices, tuple(each for bound in bounds for each in conjuncts(bound)))
    return list(found.values())


@lru_cache(maxsize=1 << 12)
def as_written(term: Term) -> tuple[str, Sequence[Term]]:
    """Its operation and operands. To the kernel, a sum, meet or span is just a column space."""
    if term.op == "complement":
        op, parts = as_written(term.args[0])
        if op == "+" and all(each.op == "complement" for each in parts):
            return "∩", [each.args[0] for each in parts]
    if term.op == "range":
        inside = term.args[0]
        if inside.op == "plus" and all(each.op == "projector" for each in inside.args):
            return "+", [each.args[0] for each in inside.args]
        if _is_of_squares(inside):
            return "span", term.args
    return term.op, term.args


def _is_of_squares(term: Term) -> bool:
    if term.op in ("plus", "sum"):
        return all(map(_is_of_squares, term.args if term.op == "plus" else term.args[3:]))
    return term.op == "times" and term.args[1] is make("transpose", term.args[0])


def _narrowed(term: Term, indices: tuple[Symbol, ...], bounds: tuple[Term, ...]) -> Occurrence:
    return Occurrence(term) if term.free.isdisjoint(indices) else Occurrence(term, indices, bounds)


def bindings(
    pattern: Term, term: Term, variables: Collection[Symbol], so_far: Binding
) -> Binding | None:
    """`so_far`, extended so that the pattern becomes the term."""
    binding = dict(so_far)
    return binding if _binds(pattern, term, variables, binding) else None


def _binds(pattern: Term, term: Term, variables: Collection[Symbol], binding: Binding) -> bool:
    if isinstance(pattern, Symbol) and pattern in variables:
        if pattern in binding:
            return binding[pattern] is term
        binding[pattern] = term
        sizes = _sizes(pattern, term)
        if not _is_of_sort(pattern, term) or not all(_binds(*x, variables, binding) for x in sizes):
            return False
        for pair in zip(pattern.span, term.span if isinstance(term, Symbol) else (), strict=True):
            _binds(*pair, variables, binding)  # unless a sum over part of the family has set them
        return True
    pattern, term = bare(pattern), bare(term)
    if pattern.op in BINDERS and pattern.op == term.op:
        variables = [*variables, pattern.variable]
    if isinstance(pattern, Symbol) or pattern.op != term.op or not pattern.args:
        return pattern is term
    pairs = zip(pattern.args, term.args, strict=False)
    return all(_binds(ours, theirs, variables, binding) for ours, theirs in pairs)


def _is_of_sort(variable: Symbol, term: Term) -> bool:
    is_family = isinstance(term, Symbol) and bool(term.span)
    fits = term.sort is variable.sort or (variable.sort, term.sort) == (Sort.REAL, Sort.INTEGER)
    return fits and variable.shape.kind == term.shape.kind and bool(variable.span) == is_family


def _sizes(variable: Symbol, term: Term) -> Iterator[tuple[Term, Term]]:
    for ours, size in zip(variable.shape, term.shape, strict=True):
        if ours is not None and size is not None:
            yield ours, size
