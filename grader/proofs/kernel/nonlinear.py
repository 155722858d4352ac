"""Real arithmetic by z3, on variables that stand for the atoms, within a counted effort."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import starmap

from flint import fmpq

from grader.meter import CHECKING
from grader.proofs.kernel.monomials import Monomial, Polynomial, apart, canonical, names_in

_EFFORT = 60_000
_WORK_FOR_A_RUN = 3_000
_METHODS = ("smt", "qfnra-nlsat")
_OPTIONS = "(set-option :produce-unsat-cores true)"
_RELATIONS = {"=": "=", "!=": "distinct", ">": ">", ">=": ">="}


def unsatisfiable_core(rows: Sequence[tuple[Polynomial, str]]) -> list[int] | None:
    """The places of some rows that cannot all hold, if z3 shows that there are such."""
    import z3

    script = _script(rows)
    for method in _METHODS:
        CHECKING.charge(_WORK_FOR_A_RUN + 2 * len(script))
        context = z3.Context()  # a used one would answer by its history
        run = partial(z3.Z3_eval_smtlib2_string, context.ref())
        try:
            answer = run(f"{script}(check-sat-using {method})").strip()
            if answer == "unsat":
                return [int(name[1:]) for name in run("(get-unsat-core)").strip("()\n").split()]
        except z3.Z3Exception:  # out of effort
            answer = "unknown"
        if answer == "sat":
            break
        CHECKING.charge(_EFFORT)
    return None


def _script(rows: Sequence[tuple[Polynomial, str]]) -> str:
    """In SMT-LIB. Each factor of a monomial is a real variable, of which nothing else is known."""
    names: dict[Monomial, str] = {}

    def term(monomial: Monomial, coefficient: fmpq) -> str:
        factors = (names.setdefault(each, f"x{len(names)}") for each in factors_of(monomial))
        return f"(* 1.0 (/ {coefficient.p} {coefficient.q}.0) {' '.join(factors)})"

    def claim(place: int, polynomial: Polynomial, sign: str) -> str:
        total = " ".join(starmap(term, polynomial.items()))
        return f"(assert (! ({_RELATIONS[sign]} (+ 0.0 {total}) 0.0) :named r{place}))"

    claims = "".join(claim(place, *row) for place, row in enumerate(rows))
    declarations = "".join(f"(declare-const {name} Real)" for name in names.values())
    return f"{_OPTIONS}{declarations}{claims}(set-option :rlimit {_EFFORT})"


@lru_cache(maxsize=1 << 12)
def factors_of(monomial: Monomial) -> tuple[Monomial, ...]:
    """Its smallest factors: those that share no summed index."""
    return tuple(map(canonical, _unlinked(apart(monomial, 0))))


def _unlinked(monomial: Monomial) -> Iterator[Monomial]:
    summed = {each.name for each in monomial.ranges}
    pieces = [
        (names_in(x := Monomial((each,))) & summed | {each.name}, x) for each in monomial.ranges
    ]
    pieces += [(names_in(x := Monomial((), (atom,))) & summed, x) for atom in monomial.atoms]
    groups: list[tuple[set[int], Monomial]] = []
    for names, piece in pieces:
        for group in [group for group in groups if group[0] & names]:
            groups.remove(group)
            names = names | group[0]
            piece = Monomial(group[1].ranges + piece.ranges, group[1].atoms + piece.atoms)
        groups.append((names, piece))
    return (piece for _, piece in groups)
