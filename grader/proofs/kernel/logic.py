"""The rules of natural deduction, which make one theorem from others."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from grader.proofs.kernel.statements import (
    FALSE,
    TRUE,
    both,
    conjuncts,
    denied,
    for_all,
    implies,
    opened,
    unfolded,
)
from grader.proofs.kernel.terms import (
    ONE,
    SCALAR,
    Sort,
    Symbol,
    Term,
    Values,
    bare,
    is_alike,
    make,
    require,
    substituted,
)
from grader.proofs.kernel.theorems import SEAL, Context, Theorem, derived


def split_once(fact: Theorem) -> Theorem:
    """With its leading quantifiers as variables, and its claim left whole."""
    symbols, body = opened(fact.claim) if fact.claim.op == "forall" else ([], fact.claim)
    return derived(fact.context, body, [fact], (*fact.variables, *symbols), fact.premises)


def restated(context: Context, statement: Term, proof: Theorem) -> Theorem:
    require(is_alike(bare(proof.statement), bare(statement)), "this is another statement")
    return derived(context, statement, [proof])


def split(fact: Theorem, *, with_wholes: bool = False) -> Iterator[Theorem]:
    """Its parts, each with no `and`, `if` or `for all` left on the outside of its claim.

    `with_wholes`, each `for all` comes as it stands too.
    """
    claim, variables, premises = bare(fact.claim), fact.variables, fact.premises
    if claim.op == "orthonormal" and (variables or premises or claim.args[3].op != "member"):
        claim = unfolded(claim)
    if claim.op == "forall":
        if with_wholes:
            yield derived(fact.context, claim, [fact], variables, premises)
        symbols, body = opened(claim)
        claims, variables = [body], (*variables, *symbols)
    elif claim.op == "implies":
        claims, premises = [claim.args[1]], (*premises, *conjuncts(claim.args[0]))
    elif claim.op == "and":
        claims = list(claim.args)
    else:
        yield derived(fact.context, claim, [fact], variables, premises)
        return
    for part in claims:
        yield from split(
            derived(fact.context, part, [fact], variables, premises), with_wholes=with_wholes
        )


def specialized(
    context: Context,
    rule: Theorem,
    values: Values,
    variables: Sequence[Symbol] = (),
    premises: Sequence[Term] = (),
) -> Theorem:
    """The rule for these values, which may use further `variables` under further `premises`."""
    require(values.keys() <= set(rule.variables), "only a variable takes a value")
    if variables:
        taken = context.mentioned | rule.statement.free
        require(len({*variables} - taken) == len(variables), "a variable must be new")
    all_values, left = dict(values), list(variables)
    for variable in rule.variables:
        if variable in values:
            _check_value(variable, all_values)
        else:
            left.append(variable.renewed(all_values))
            all_values[variable] = left[-1]
    conditions = [*premises, *(substituted(each, all_values) for each in rule.premises)]
    return derived(context, substituted(rule.claim, all_values), [rule], left, conditions)


def _check_value(variable: Symbol, values: Values) -> None:
    """Spans need not agree, since a statement says for itself which members it is about."""
    value = values[variable]
    is_family = value.op == "family" or (isinstance(value, Symbol) and bool(value.span))
    require(is_family == bool(variable.span), "a family stands for a family")
    sorts = (Sort.REAL, Sort.INTEGER, Sort.SPACE) if variable.sort is Sort.REAL else [variable.sort]
    require(value.sort in sorts, f"{variable.name} takes another kind of value")
    shape = tuple(size and substituted(size, values) for size in variable.shape)
    require(value.shape == shape, f"{variable.name} has another shape")


def obligation(rule: Theorem, premise: Term) -> Term:
    """What must be proved to be rid of one premise: that it follows from those before it."""
    earlier = rule.premises[: rule.premises.index(premise)]
    if premise.free.isdisjoint(rule.variables):
        return premise
    return for_all(rule.variables, implies(both(*earlier), premise))


def detached(context: Context, rule: Theorem, premise: Term, proof: Theorem) -> Theorem:
    require(proof.proves(obligation(rule, premise)), "the premise is not proved")
    place = rule.premises.index(premise)
    rest = [*rule.premises[:place], *rule.premises[place + 1 :]]
    return derived(context, rule.claim, [rule, proof], rule.variables, rest)


def generalized(fact: Theorem, context: Context) -> Theorem:
    """The fact as it stands just outside that context."""
    rule = _lifted(fact, context)
    return specialized(rule.context, rule, {}) if context.symbols else rule


def _lifted(fact: Theorem, context: Context) -> Theorem:
    require(context.is_within(fact.context), "the fact is out of scope")
    assert context.outer
    if not context.mentioned.isdisjoint(fact.variables):  # they would capture what is supposed
        fact = specialized(fact.context, fact, {})
    variables, premises = (*context.symbols, *fact.variables), conjuncts(context.supposed)
    parts = fact.claim, variables, (*premises, *fact.premises), fact.cites, fact.has_gaps
    return Theorem(SEAL, context.outer, *parts)


def denying_supposition(absurdity: Theorem, context: Context) -> Theorem:
    """Nothing is as the context supposes, since that leads to a contradiction."""
    require(absurdity.proves(FALSE), "there is no contradiction")
    rule = _lifted(absurdity, context)
    return derived(rule.context, for_all(context.symbols, denied(context.supposed)), [rule])


class Subproof(Context):
    """A context in which `aim` is to be shown, so that `result` holds outside it."""

    def __init__(
        self,
        seal: object,
        outer: Context,
        supposing: tuple[Sequence[Symbol], Term],
        aim: Term,
        result: Term,
    ) -> None:
        require(seal is SEAL, "only the kernel opens subproofs")
        super().__init__(outer, *supposing)
        self.aim, self._result = aim, result

    def closed(self, proof: Theorem) -> Theorem:
        require(proof.proves(self.aim), "the aim is not proved")
        assert self.outer
        return derived(self.outer, self._result, [_lifted(proof, self)])


def to_introduce(context: Context, statement: Term) -> Subproof:
    """For `for all x, if P then Q`: take an x with P, and show Q."""
    body = unfolded(statement)
    symbols, body = opened(body) if body.op == "forall" else ([], body)
    premise, aim = body.args if body.op == "implies" else (TRUE, body)
    return Subproof(SEAL, context, (symbols, premise), aim, statement)


def to_refute(context: Context, statement: Term) -> Subproof:
    return Subproof(SEAL, context, ((), denied(statement)), FALSE, statement)


def conjoined(context: Context, statement: Term, proofs: Sequence[Theorem]) -> Theorem:
    parts = unfolded(statement)
    require(parts.op == "and" and len(parts.args) == len(proofs), "this is no conjunction")
    require(all(map(Theorem.proves, proofs, parts.args)), "a conjunct is not proved")
    return derived(context, statement, proofs)


def by_cases(context: Context, either: Theorem, aim: Term, cases: Sequence[Theorem]) -> Theorem:
    """Each case is a theorem that its option implies the aim."""
    options = bare(either.claim)
    require(either.proves(either.claim) and options.op == "or", "these are no cases")
    due = [make("implies", option, aim) for option in options.args]
    require(len(due) == len(cases) and all(map(Theorem.proves, cases, due)), "a case is open")
    return derived(context, aim, [either, *cases])


def witnessed(context: Context, statement: Term, value: Term, proof: Theorem) -> Theorem:
    claim = bare(statement)
    require(claim.op == "exists", "this claims no object")
    values = {claim.variable: value}
    _check_value(claim.variable, values)
    require(is_alike(proof.statement, substituted(claim.args[1], values)), "the witness fails")
    return derived(context, statement, [proof])


def without_witness(context: Context, existence: Theorem, rule: Theorem) -> Theorem:
    """What holds given any such objects holds outright, if there are some and it names none."""
    require(existence.proves(existence.claim), "existence is only conditional")
    require(existence.claim.free.isdisjoint(rule.variables), "a variable must be new")
    body, values = bare(existence.claim), dict[Symbol, Term]()
    for variable in rule.variables:
        if body.op != "exists":
            break
        values[body.variable] = variable
        _check_value(body.variable, values)
        body = body.args[1]
    known = conjuncts(substituted(body, values))
    variables, premises = rule.variables[len(values) :], rule.premises[len(known) :]
    require(all(map(is_alike, known, rule.premises)), "the objects are not of this kind")
    result = derived(context, rule.claim, [existence, rule], variables, premises)
    witnesses = set(rule.variables[: len(values)])
    require(len(witnesses) == len(values), "two witnesses have one name")
    require(witnesses.isdisjoint([*result.statement.free, *variables]), "the witness escapes")
    return result


def induction(first: Term, variable: Symbol, claim: Term) -> tuple[Term, Term, Term]:
    """The base case and the step, and what follows from the two."""
    is_whole = first.sort is Sort.INTEGER is variable.sort and variable.shape == SCALAR
    require(is_whole and variable not in first.free, "induction is on an integer")
    onward = make("<=", first, variable)
    following = substituted(claim, {variable: make("plus", variable, ONE)})
    step = for_all([variable], implies(both(onward, claim), following))
    return substituted(claim, {variable: first}), step, for_all([variable], implies(onward, claim))


def by_induction(
    context: Context, first: Term, variable: Symbol, claim: Term, proofs: Sequence[Theorem]
) -> Theorem:
    *due, result = induction(first, variable, claim)
    shown = [proof.statement for proof in proofs]
    require(len(shown) == 2 and all(map(is_alike, shown, due)), "the induction has a gap")
    return derived(context, result, proofs)
