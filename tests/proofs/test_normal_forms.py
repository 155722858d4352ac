"""A random term and its normal form have one value. They share only the arithmetic of matrices."""

import random
from itertools import count
from math import prod

import pytest
from flint import fmpq

from grader.exact import arithmetic, elementary
from grader.exact.arrays import Matrix
from grader.exact.decide import equal
from grader.proofs.kernel import monomials
from grader.proofs.kernel.monomials import CHAIN, COLUMN, LOOP, ROW, TRANSPOSED, TooComplex
from grader.proofs.kernel.statements import inner, times
from grader.proofs.kernel.terms import ONE, OUTCOMES, ZERO, Sort, Symbol, make, number
from grader.proofs.models import evaluating
from grader.proofs.models.fitting import FAILURES
from grader.proofs.task import Task
from tests.proofs.proving import total_operations

TASK = Task(
    """Let k, d be integers with 1 <= k <= d. Let t be a real number. Let x, y in R^d.
    Let a_1, ..., a_d be real numbers. Let v_1, ..., v_k be orthonormal vectors in R^d.
    Let A be a d x d matrix. Let S be a symmetric d x d matrix. Let H be a subspace of R^d.
    Let X be a random variable.""",
    "t = t",
    (),
    "",
)
k, d, t, x, y, a, v, A, S, H, X = TASK.setting.symbols
SYMBOLS = {each.serial: each for each in (OUTCOMES, *TASK.setting.symbols)}


class Terms:
    """Each method draws a term, of at most that depth, in which the `bound` indices may occur."""

    def __init__(self, seed):
        self.choice = random.Random(seed).choice

    def pick(self, depth, leaves, branches):
        return self.choice(branches)() if depth else self.choice(leaves)

    def index(self, bound):
        index, by = self.choice([ONE, k, d, *bound * 4]), self.choice([0, 0, 0, 0, 1, -1])
        return make("plus", index, number(by)) if by else index

    def total(self, draw, depth, bound):
        j = Symbol("j", Sort.INTEGER)
        ends = self.choice([(ONE, k), (ONE, d), *[(self.index(bound), self.index(bound))] * 2])
        return make("sum", j, *ends, draw(depth - 1, [*bound, j]))

    def shared(self, draw, depth, bound):
        return [
            lambda: draw(0, bound),
            lambda: make("plus", draw(depth - 1, bound), draw(depth - 1, bound)),
            lambda: times(self.scalar(depth - 1, bound), draw(depth - 1, bound)),
            *[lambda: self.total(draw, depth, bound)] * 2,
        ]

    def scalar(self, depth, bound):
        i, j, less = self.index(bound), self.index(bound), (depth - 1, bound)
        delta = inner(make("member", v, i), make("member", v, j))
        leaves = [t, number(-2), i, make("member", a, j), delta, delta]
        omega = Symbol("omega", Sort.INTEGER)
        weighted = make("weight", omega), self.choice([ONE, make("member", X, omega)])
        branches = [
            lambda: inner(self.vector(*less), self.vector(*less)),
            lambda: make(self.choice(["trace", "trace", "det"]), self.matrix(*less)),
            lambda: make("reciprocal", self.scalar(*less)),
            lambda: make("power", self.scalar(*less), self.choice([ZERO, number(2), k])),
            lambda: make("power", make("norm", self.vector(0, bound)), number(self.choice([2, 3]))),
            lambda: make("sum", omega, ONE, OUTCOMES, times(*weighted, self.scalar(*less))),
        ]
        return self.pick(depth, leaves, branches + self.shared(self.scalar, depth, bound))

    def vector(self, depth, bound):
        leaves = [x, y, make("member", v, self.index(bound)), make("axis", d, self.index(bound))]
        image = [lambda: times(self.matrix(depth - 1, bound), self.vector(depth - 1, bound))] * 2
        return self.pick(depth, leaves, image + self.shared(self.vector, depth, bound))

    def matrix(self, depth, bound):
        leaves, less = [A, A, S, make("identity", d), make("projector", H)], (depth - 1, bound)
        unary = ["transpose", "transpose", "inverse", "pseudoinverse", "range", "complement"]
        branches = [
            *[lambda: times(self.matrix(*less), self.matrix(*less))] * 2,
            *[lambda: make(self.choice(unary), self.matrix(*less))] * 2,
            lambda: times(self.vector(*less), make("transpose", self.vector(*less))),
            lambda: make("power", self.matrix(*less), self.choice([ZERO, number(2), k])),
        ]
        return self.pick(depth, leaves, branches + self.shared(self.matrix, depth, bound))


class NormalForms:
    """The value of a polynomial, as the kernel's documentation defines it."""

    def __init__(self, model):
        self.model = model
        self.indices = {0: 1} | {s.serial: int(model[s]) for s in (k, d, OUTCOMES)}

    def array(self, terms, indices):
        ports = monomials.ports_of(terms[0][0]) if terms else []
        if not ports:
            return self.number(terms, indices, {})
        size = range(self.indices[d.serial])
        places = [(i, j) for i in size for j in (size if COLUMN in ports else [0])]
        entries = [self.number(terms, indices, {ROW: i, COLUMN: j}) for i, j in places]
        return Matrix(entries, len(size), len(entries) // len(size))

    def number(self, terms, indices, ports):
        return sum((c * self.summed(*each, indices, ports) for each, c in terms), fmpq(0))

    def summed(self, ranges, atoms, indices, ports):
        if not ranges:
            return prod((self.atom(each, indices, ports) for each in atoms), start=fmpq(1))
        first = next(r for r in ranges if all(name in indices for name, _ in r.low + r.high))
        rest = [each for each in ranges if each is not first]
        values = range(at(first.low, indices), at(first.high, indices) + 1)
        return sum(
            (self.summed(rest, atoms, indices | {first.name: j}, ports) for j in values), fmpq(0)
        )

    def atom(self, atom, indices, ports):
        first, *rest = (self.link(each, indices, ports) for each in atom.links)
        first = first.transposed() if atom.kind == CHAIN else first
        for each in rest:
            first = first @ each
        return first.trace if atom.kind in (CHAIN, LOOP) else first

    def link(self, link, indices, ports):
        places, size = [fmpq(at(x, indices)) for x in link.indices], self.model[d]
        apply = evaluating.OPERATIONS
        if link.head in ("integer", "dimension"):
            return places[0]
        if link.head == "weight":
            return elementary.divide(fmpq(1), self.model[OUTCOMES])
        if link.head in ("port", "axis"):
            return apply["axis"](size, *places or [fmpq(ports[link.serial] + 1)])
        if link.head in ("symbol", "space"):
            result = self.model[SYMBOLS[link.serial]]
            result = apply["member"](result, *places) if places else result
        else:
            terms = [(each, fmpq(p, q)) for each, p, q in link.arguments[0]]
            is_a_zero_matrix = not terms and (link.sizes or link.head == "det")
            inside = (
                evaluating.zero_like(A, self.model)
                if is_a_zero_matrix
                else self.array(terms, indices)
            )
            result = apply[link.head](inside, *places)
        return arithmetic.transposed(result) if link.lie == TRANSPOSED else result


def at(form, indices):
    return sum(factor * indices[name] for name, factor in form)


def agree(one, other):
    if isinstance(one, Matrix) and not isinstance(other, Matrix):
        return one.is_zero() and other == 0
    pairs = (
        zip(one.entries, other.entries, strict=True) if isinstance(one, Matrix) else [(one, other)]
    )
    return all(equal(*pair) for pair in pairs)


@pytest.mark.parametrize("seed", range(4))
def test_a_normal_form_has_the_value_of_its_term(seed):
    terms, algebra, compared = Terms(seed), TASK.frame().known.algebra, 0
    models = [model for number in range(24) if (model := TASK.models[number]) and model[d] < 4]
    assert {(model[k], model[d]) for model in models} >= {(1, 1), (1, 2), (2, 2)}
    with total_operations():
        for attempt in count():
            term = terms.choice([terms.scalar, terms.scalar, terms.vector, terms.matrix])(3, [])
            model = models[attempt % len(models)]
            try:
                normal, expected = algebra.normal(term), evaluating.value(term, model)
            except (TooComplex, *FAILURES):
                continue
            forms = NormalForms(model)
            for polynomial in (normal, algebra.sums.from_one(normal)):
                assert agree(expected, forms.array([*polynomial.items()], forms.indices)), term
            if (compared := compared + 1) == 400:
                break
    assert attempt < 500
