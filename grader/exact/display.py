"""Values as syntax trees, to be typeset. Digits that go on are cut and end in an ellipsis."""

from collections.abc import Sequence
from math import lcm

from flint import fmpq, fmpq_mpoly

from grader.exact.arrays import Matrix, Record, Value, Vector, Vectors
from grader.exact.decide import is_zero
from grader.exact.decimals import TEN, digits, leading_place, pin
from grader.exact.expansion import Expansion
from grader.exact.leaves import PI, Symbol
from grader.exact.surds import Surd
from grader.exact.terms import Scalar, Term, in_order, is_symbolic
from grader.notation.tree import (
    Call,
    Group,
    Name,
    Node,
    Number,
    Power,
    Product,
    Relation,
    Sum,
    fraction,
    walk,
)

_FIGURES = 4
_MOST_WORK = 50_000  # nobody reads a longer expression
_LONGEST = 10**6  # longer numerators and denominators are easier to read as decimals
_LONGEST_DENOMINATOR = 100
_LONGEST_RADICAND = 10_000
_MOST_OPERATIONS = 300
_ONE = Number("1")

_Signed = tuple[str, Node]


def as_tree(value: Value, *, decimal: bool = False) -> Node:
    """With `decimal`, numbers are shown as decimals even where a short exact form exists."""
    if isinstance(value, Record):
        named = value.fields.items()
        return Group(
            "", [[Relation([Name(k), as_tree(v, decimal=decimal)], ["="]) for k, v in named]]
        )
    if isinstance(value, Vectors):
        vectors = [as_tree(row, decimal=decimal) for row in value.rows] if value.height else []
        return Group("" if vectors else "{", [vectors])
    if isinstance(value, Vector | Matrix):
        return _array(value, decimal)
    return sum_of(_terms(value, decimal))  # type: ignore[arg-type]  # no other array is shown


def is_cut(tree: Node) -> bool:
    """Whether digits are left off anywhere in it."""
    return any(isinstance(node, Number) and node.text.endswith("…") for node in walk(tree))


def in_full(scalar: Scalar) -> Node | None:
    """Exactly, however long. None if it has no closed form, or one too long to write."""
    if not isinstance(scalar, Term):
        parts = scalar.terms if isinstance(scalar, Surd) else {1: scalar} if scalar else {}
        return sum_of(_surd_terms(parts))
    if not is_cut(short := as_tree(scalar)):
        return short
    sizes: dict[Term, int] = {}  # a term that is shared is written out each time
    for term in in_order([scalar]):
        sizes[term] = 1 + sum(sizes[x] for x in term.operands if isinstance(x, Term))
        if not (term.operands or term is PI or isinstance(term, Symbol)):
            return None
    return _as_built(scalar) if sizes[scalar] <= _MOST_OPERATIONS else None


def _as_built(scalar: Scalar) -> Node:
    if not isinstance(scalar, Term):
        return in_full(scalar) or _ONE
    operands = [_as_built(operand) for operand in scalar.operands]
    match scalar.operation, operands:
        case "+" | "-" as sign, [left, right]:
            return Sum([("+", left), (sign, right)])
        case "*", [Product([("", Number("1")), ("/", below)]), above] | [
            above,
            Product([("", Number("1")), ("/", below)]),
        ]:
            return fraction(above, below)
        case "*", [left, Sum([("-", Number("1"))])]:
            return Sum([("-", left)])
        case "*", [left, Number() as whole]:
            return Product([("", whole), ("", left)])
        case "*" | "/" as operator, [left, right]:
            return Product([("", left), (operator, right)])
        case "^", [base]:
            return Power(base, Number(str(scalar.detail)))
        case "root", [radicand] if scalar.detail != 2:
            return Call("root", [radicand, Number(str(scalar.detail))])
        case "root" | "function", _:
            return Call("sqrt" if scalar.is_square_root else scalar.detail, operands)
    return Name(scalar.name if isinstance(scalar, Symbol) else "pi")


def _array(array: Vector | Matrix, decimal: bool) -> Node:
    if array.basis:
        size = len(array) if isinstance(array, Vector) else array.width
        names = [Name(f"{array.basis}_{k + 1}") for k in range(size)]
        units: list[Node] = [*names]
        if isinstance(array, Matrix):
            units = [Product([("", u), ("", Power(v, Name("T")))]) for u in names for v in names]
        pairs = zip(array.entries, units, strict=True)
        return sum_of([_times(c, unit, decimal) for c, unit in pairs if not is_zero(c)])
    decimal = decimal or _reads_as_decimals(array.entries)
    rows = array.rows if isinstance(array, Matrix) else [array]
    cells = [[as_tree(entry, decimal=decimal) for entry in row.entries] for row in rows]
    return Group("[" if isinstance(array, Matrix) else "(", cells)


def _reads_as_decimals(entries: Sequence[Scalar]) -> bool:
    """Measurements do, and so does an array that has one entry with no short exact form."""
    denominators = [int(entry.q) for entry in entries if isinstance(entry, fmpq)]
    if any(denominator >= _LONGEST_DENOMINATOR for denominator in denominators):
        return True
    common = lcm(*denominators)
    return len(denominators) == len(entries) and common % 10 == 0 and 10**6 % common == 0


def sum_of(terms: list[_Signed]) -> Node:
    if not terms:
        return Number("0")
    return terms[0][1] if len(terms) == 1 and terms[0][0] == "+" else Sum(terms)


def _times(coefficient: Scalar, unit: Node, decimal: bool) -> _Signed:
    terms = _terms(coefficient, decimal)
    sign, size = terms[0] if len(terms) == 1 else ("+", Sum(terms))
    factors = unit.factors if isinstance(unit, Product) else [("", unit)]
    return sign, unit if size == _ONE else Product([("", size), *factors])


def _terms(scalar: Scalar, decimal: bool) -> list[_Signed]:
    if is_symbolic(scalar):
        expansion = Expansion(scalar, most_work=_MOST_WORK)
        top, bottom = (_polynomial(p, expansion, decimal) for p in expansion.quotient(scalar))
        if bottom == [("+", _ONE)]:
            return top
        sign, size = top[0] if len(top) == 1 else ("+", sum_of(top))
        return [(sign, fraction(size, sum_of(bottom)))]
    if isinstance(scalar, Term):
        real, imaginary = pin(scalar)
        scalar = _simple(scalar, real) if not imaginary and not decimal else scalar
    if not decimal and not isinstance(scalar, Term):
        parts = scalar.terms if isinstance(scalar, Surd) else {1: scalar} if scalar else {}
        if len(parts) <= 3 and all(map(_is_short, parts.items())):
            return _surd_terms(parts)
    real, imaginary = pin(scalar)
    terms = [("+" if real > 0 else "-", _decimal(real))] if real else []
    if imaginary:
        size = Product([("", _decimal(imaginary)), ("", Name("i"))])
        terms.append(("+" if imaginary > 0 else "-", size))
    return terms


def _is_short(term: tuple[int, fmpq]) -> bool:
    radicand, coefficient = term
    return (
        coefficient.q < _LONGEST_DENOMINATOR
        and abs(radicand) < _LONGEST_RADICAND
        and coefficient.height_bits() + radicand.bit_length() < 30
    )


def _simple(term: Term, real: fmpq) -> Scalar:
    """The term as a rational, if it has turned out to be one."""
    return real if real.q < _LONGEST else term


def _surd_terms(parts: dict[int, fmpq]) -> list[_Signed]:
    return [_surd_term(r, parts[r]) for r in sorted(parts, key=lambda r: (r < 0, abs(r)))]


def _surd_term(radicand: int, coefficient: fmpq) -> _Signed:
    factors: list[Node] = [Call("sqrt", [Number(str(abs(radicand)))])] * (abs(radicand) > 1)
    factors += [Name("i")] * (radicand < 0)
    if abs(coefficient.p) != 1 or not factors:
        factors.insert(0, Number(str(abs(coefficient.p))))
    top = Product([("", factor) for factor in factors]) if len(factors) > 1 else factors[0]
    size = top if coefficient.q == 1 else fraction(top, Number(str(coefficient.q)))
    return "+" if coefficient > 0 else "-", size


def _decimal(value: fmpq) -> Node:
    lead = leading_place(value)
    exponent = len(str(lead.p)) - len(str(lead.q))
    if not -5 < exponent < 15:
        power = Power(Number("10"), as_tree(fmpq(exponent)))
        return Product([("", _decimal(value / lead)), ("*", power)])
    for places in range(max(7 - exponent, 1)):
        if (value * TEN**places).q == 1:
            return Number(digits(value, places))
    return Number(digits(value, max(_FIGURES - 1 - exponent, 1)) + "…")


def _polynomial(polynomial: fmpq_mpoly, expansion: Expansion, decimal: bool) -> list[_Signed]:
    terms: list[_Signed] = []
    for monomial, coefficient in expansion.coefficients(polynomial).items():
        powers = sorted(zip(expansion.atoms[::-1], monomial[::-1], strict=True), key=_in_print)
        factors = [
            ("", Power(_atom(atom), Number(str(k))) if k > 1 else _atom(atom))
            for atom, k in powers
            if k
        ]
        if not factors:
            terms += _terms(coefficient, decimal)
        elif not is_zero(coefficient):
            unit = Product(factors) if len(factors) > 1 else factors[0][1]
            terms.append(_times(coefficient, unit, decimal))
    return terms[::-1] if [sign for sign, _ in terms] == ["-", "+"] else terms  # 1 - r


def _in_print(power: tuple[Scalar, int]) -> tuple[bool, str]:
    """Symbols go alphabetically, and before roots and functions."""
    atom, _ = power
    return (False, atom.name) if isinstance(atom, Symbol) else (True, "")


def _atom(atom: Scalar) -> Node:
    assert isinstance(atom, Term)
    if isinstance(atom, Symbol):
        return Name(atom.name)
    if atom.operation == "*":  # a root, times the denominator under it
        return Product([("", as_tree(atom.operands[1])), ("", _atom(atom.operands[0]))])
    argument = as_tree(atom.operands[0])
    if atom.operation == "function":
        return Call(atom.detail, [argument])
    if atom.detail == 2:
        return Call("sqrt", [argument])
    return Power(argument, as_tree(fmpq(1, atom.detail)))
