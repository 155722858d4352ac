"""Multiples of rows that add up to something false. Earlier rows are used before later ones."""

from collections.abc import Mapping, Sequence

from flint import fmpq

from grader.meter import CHECKING
from grader.proofs.kernel.calculation import Row
from grader.proofs.kernel.elimination import STRICT, combined, contradiction
from grader.proofs.kernel.monomials import UNIT, Monomial

Combination = list[tuple[fmpq, Row]]
_Vector = Mapping[int, fmpq]
_ONE = fmpq(1)


def false_combination(rows: Sequence[Row]) -> Combination | None:
    columns: dict[Monomial, int] = {UNIT: 0}
    by_sign: dict[str, list[_Vector]] = {"=": [], "!=": [], ">": [], ">=": []}
    for k, row in enumerate(rows):
        CHECKING.charge(10 * len(row.columns))
        vector = {columns.setdefault(each, len(columns)): c for each, c in row.columns.items()}
        strictness = {STRICT: -_ONE} if row.sign == ">" else {}
        by_sign[row.sign].append(vector | strictness | {STRICT - 1 - k: _ONE})
    if (found := _false(by_sign)) is None:
        return None
    return [(factor, rows[STRICT - 1 - k]) for k, factor in found.items() if k < STRICT]


def _false(by_sign: Mapping[str, list[_Vector]]) -> _Vector | None:
    pivots: dict[int, _Vector] = {}
    for equation in by_sign["="]:
        column = max(equation := _reduced(equation, pivots))
        if column >= 0:
            pivots[column] = combined({}, 1, equation, -1 / equation[column])
        if column == 0:
            return pivots[0]
    for unequal in by_sign["!="]:
        if max(unequal := _reduced(unequal, pivots)) < 0:
            return unequal
    return contradiction(_reduced(each, pivots) for each in by_sign[">"] + by_sign[">="])


def _reduced(vector: _Vector, pivots: Mapping[int, _Vector]) -> _Vector:
    """Each pivot row has -1 in its own column, which is its last."""
    while column := max(vector.keys() & pivots.keys(), default=0):
        vector = combined(vector, 1, pivots[column], vector[column])
    return vector
