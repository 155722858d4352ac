"""The kernel refuses what does not follow, however it is asked."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from flint import fmpq

import grader
from grader.proofs.kernel import calculation, logic
from grader.proofs.kernel.algebra import Algebra
from grader.proofs.kernel.indices import constraint, variable
from grader.proofs.kernel.monomials import UNIT, Monomial, Range, apart, counting
from grader.proofs.kernel.statements import FALSE, both, equal, for_all, implies, there_is, times
from grader.proofs.kernel.terms import (
    ONE,
    OUTCOMES,
    ZERO,
    Shape,
    Sort,
    Symbol,
    Unsound,
    is_alike,
    make,
    substituted,
)
from grader.proofs.kernel.theorems import Context, Theorem, admitted, citing, supposition

ROOT = Context(None)
j, k, n = (Symbol(name, Sort.INTEGER) for name in "jkn")
s, t = (Symbol(name, Sort.REAL) for name in "st")
a = Symbol("a", Sort.REAL, span=(ONE, n))


def given(statement, *symbols):
    return supposition(Context(ROOT, symbols, statement))


def less(left, right):
    return make("<", left, right)


def as_a_rule(context, variables, premise, claim):
    return logic.specialized(context, admitted(context, claim), {}, variables, [premise])


def test_only_the_kernel_holds_the_seal():
    package = Path(grader.__file__).parent
    private = re.compile(r"\bSEAL\b|theorems\.derived|theorems import[^\n]*\bderived|algebra\._")
    outside = (path for path in package.rglob("*.py") if path.parent.name != "kernel")
    assert [path.name for path in outside if private.search(path.read_text("utf-8"))] == []


def test_a_theorem_can_be_neither_made_nor_altered_outside():
    with pytest.raises(Unsound):
        Theorem(object(), ROOT, FALSE)
    with pytest.raises((ValueError, TypeError)):
        replace(supposition(ROOT), claim=FALSE)


def test_substitution_captures_nothing():
    larger = there_is([s], less(t, s))
    assert not is_alike(substituted(larger, {t: s}), there_is([s], less(s, s)))
    assert s in substituted(larger, {t: s}).free


def test_an_arbitrary_object_must_be_new():
    with pytest.raises(Unsound):
        Context(given(less(ZERO, t)).context, [t])


def test_the_outcomes_are_never_arbitrary():
    with pytest.raises(Unsound):
        Context(ROOT, [OUTCOMES])


def test_a_fact_stays_in_its_scope():
    fact = given(less(ZERO, t), t)
    with pytest.raises(Unsound):
        logic.restated(ROOT, fact.claim, fact)


@pytest.mark.parametrize(
    ("symbol", "value"),
    [
        (k, t),
        (t, a),
        (t, Symbol("x", Sort.REAL, Shape(n))),
        (Symbol("x", Sort.REAL, Shape(n)), Symbol("y", Sort.REAL, Shape(k))),
        (Symbol("H", Sort.SPACE, Shape(n, n)), Symbol("A", Sort.REAL, Shape(n, n))),
    ],
)
def test_a_variable_takes_only_values_of_its_kind(symbol, value):
    rule = logic.split_once(given(for_all([symbol], equal(symbol, symbol))))
    with pytest.raises(Unsound):
        logic.specialized(rule.context, rule, {rule.variables[0]: value})


def test_a_variable_does_not_capture_a_supposition():
    rule = as_a_rule(ROOT, [t], less(ZERO, ONE), less(ONE, ZERO))
    outer = Context(ROOT, [t])
    inner = Context(outer, (), less(ZERO, t))
    lifted = logic.generalized(rule, inner)
    assert t in lifted.statement.free


def test_a_witness_does_not_escape():
    existence = admitted(ROOT, there_is([s], less(ZERO, s)))
    inside = Context(ROOT, [t], less(ZERO, t))
    with pytest.raises(Unsound):
        logic.without_witness(ROOT, existence, logic.generalized(supposition(inside), inside))


def test_one_variable_does_not_stand_for_two_witnesses():
    with pytest.raises(Unsound):
        existence = admitted(ROOT, there_is([s, t], less(s, t)))
        u = Symbol("u", Sort.REAL)
        logic.without_witness(ROOT, existence, as_a_rule(ROOT, [u, u], less(u, u), FALSE))


def test_a_witness_for_one_value_is_none_for_all():
    u = Symbol("u", Sort.REAL)
    rule = as_a_rule(ROOT, [u, t], equal(times(u, t), ONE), FALSE)
    existence = admitted(Context(ROOT, [t]), there_is([s], equal(times(s, t), ONE)))
    with pytest.raises(Unsound):
        logic.without_witness(existence.context, existence, rule)


def test_induction_needs_its_own_base_and_step():
    claim = less(ZERO, k)
    base, step, result = logic.induction(ONE, k, claim)
    proofs = [admitted(ROOT, base), admitted(ROOT, step)]
    assert logic.by_induction(ROOT, ONE, k, claim, proofs).claim is result
    circular = for_all([k], implies(both(make("<=", ONE, k), claim), claim))
    for first, offered in [
        (ZERO, proofs),
        (ONE, proofs[1:]),
        (ONE, [proofs[0], admitted(ROOT, circular)]),
    ]:
        with pytest.raises(Unsound):
            logic.by_induction(ROOT, first, k, claim, offered)


def test_a_gap_is_never_lost():
    claim = less(ZERO, k)
    algebra = Algebra().knowing(citing(admitted(ROOT, claim)))
    assert calculation.by_bounds(ROOT, algebra, claim).has_gaps


def test_nothing_is_proved_from_bounds_that_are_only_supposed():
    claim = less(ZERO, k)
    with pytest.raises(AttributeError, match="sources"):  # no theorem has said them
        calculation.by_bounds(ROOT, Algebra().given([constraint(claim)]), claim)


def test_a_cofactor_does_not_reach_inside_a_sum():
    fact = given(equal(make("sum", j, ONE, n, make("member", a, j)), ZERO))
    clause = calculation.clause(Algebra(), fact)
    (summed,) = apart(next(iter(clause.polynomial)), 0).ranges
    with pytest.raises(Unsound):
        calculation.instance(
            Algebra(), [(clause, {})], Monomial((), (counting(variable(summed.name)),))
        )


def test_a_cofactor_is_a_finite_sum():
    ranges = (Range(-1, variable(-2), variable(-2)), Range(-2, variable(-1), variable(-1)))
    with pytest.raises(Unsound):
        calculation.instance(Algebra(), [], apart(Monomial(ranges), calculation.FIRST_FREE_SLOT))


def test_an_inequality_is_not_turned_round():
    fact, claim = given(make("<=", ZERO, t)), make("<=", t, ZERO)
    row = calculation.instance(Algebra(), [(calculation.clause(Algebra(), fact), {})], UNIT)
    rows = [(fmpq(-1), row), (fmpq(1), calculation.denial(Algebra(), claim))]
    with pytest.raises(Unsound):
        calculation.by_combination(fact.context, claim, rows)


def test_the_denial_of_one_claim_proves_no_other():
    denial = calculation.denial(Algebra(), less(ZERO, ONE))
    with pytest.raises(Unsound):
        calculation.by_combination(ROOT, FALSE, [(fmpq(1), denial)])
    with pytest.raises(Unsound):
        calculation.by_real_arithmetic(ROOT, FALSE, [denial])


def test_real_arithmetic_answers_for_every_row_that_z3_saw():
    claim, elsewhere = less(ZERO, ONE), calculation.clause(Algebra(), given(less(ZERO, t)))
    rows = [
        calculation.denial(Algebra(), claim),
        calculation.instance(Algebra(), [(elsewhere, {})], UNIT),
    ]
    with pytest.raises(Unsound):
        calculation.by_real_arithmetic(ROOT, claim, rows)


WIDE = Symbol("A", Sort.REAL, Shape(k, n))


@pytest.mark.parametrize(
    "term",
    [
        times(WIDE, WIDE),
        make("plus", WIDE, make("transpose", WIDE)),
        make("trace", WIDE),
        make("det", WIDE),
        make("inverse", WIDE),
        make("power", WIDE, ZERO),
        make("root", WIDE),
        make("sum", j, ONE, n, make("identity", j)),
    ],
)
def test_what_has_no_shape_has_no_normal_form(term):
    with pytest.raises(Unsound):
        Algebra().normal(term)


def test_only_a_subspace_has_a_projector():
    with pytest.raises(Unsound):
        make("projector", WIDE)


def test_a_closed_form_is_unconditional_and_of_the_same_size():
    projector = make("projector", Symbol("H", Sort.SPACE, Shape(n, n)))
    conditional = as_a_rule(ROOT, [], less(ZERO, t), equal(projector, make("identity", n)))
    for fact in (conditional, given(equal(projector, make("identity", k)))):
        with pytest.raises(Unsound):
            Algebra().projecting(fact)
