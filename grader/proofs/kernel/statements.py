"""Building terms and statements, and what a statement says once it is unfolded or denied."""

from collections.abc import Sequence
from functools import reduce

from grader.proofs.kernel.terms import (
    MINUS_ONE,
    ONE,
    ZERO,
    Sort,
    Symbol,
    Term,
    Unsound,
    bare,
    make,
    require,
    substituted,
)

TRUE, FALSE = make("and"), make("or")
_I, _J = Symbol("i", Sort.INTEGER), Symbol("j", Sort.INTEGER)


def times(*factors: Term) -> Term:
    return reduce(lambda left, right: make("times", left, right), factors)


def minus(left: Term, right: Term) -> Term:
    return make("plus", left, times(MINUS_ONE, right))


def inner(left: Term, right: Term) -> Term:
    return times(make("transpose", left), right)


def equal(left: Term, right: Term) -> Term:
    return make("=", left, right)


def between(low: Term, index: Term, high: Term) -> Term:
    return both(make("<=", low, index), make("<=", index, high))


def conjuncts(statement: Term) -> list[Term]:
    statement = bare(statement)
    if statement.op != "and":
        return [statement]
    return [each for part in statement.args for each in conjuncts(part)]


def both(*statements: Term) -> Term:
    kept = [each for each in statements if each is not TRUE]
    return kept[0] if len(kept) == 1 else make("and", *kept)


def implies(premise: Term, conclusion: Term) -> Term:
    trivial = premise is TRUE or conclusion is TRUE
    return conclusion if trivial else make("implies", premise, conclusion)


def for_all(variables: Sequence[Symbol], body: Term) -> Term:
    for variable in reversed(variables if body is not TRUE else ()):
        body = make("forall", variable, body)
    return body


def there_is(variables: Sequence[Symbol], body: Term) -> Term:
    return reduce(lambda inside, x: make("exists", x, inside), reversed(variables), body)


def opened(statement: Term) -> tuple[list[Symbol], Term]:
    """Fresh symbols for the leading quantifiers of one kind, and what is said of them."""
    kind, symbols, values = statement.op, list[Symbol](), dict[Symbol, Term]()
    while statement.op == kind in ("forall", "exists"):
        symbols.append(statement.variable.renewed(values))
        values[statement.variable] = symbols[-1]
        statement = statement.args[1]
    return symbols, substituted(statement, values)


def unfolded(statement: Term) -> Term:
    """Without its name, and in plain connectives."""
    statement = bare(statement)
    if statement.op != "orthonormal":
        return statement
    _, low, high, vector = statement.args
    i, j = _I, _J  # always the same two, so that a statement always unfolds to the same term
    require(statement.free.isdisjoint((i, j)), "an index would be captured")
    u, v = (substituted(vector, {statement.variable: index}) for index in (i, j))
    apart = both(between(low, i, high), between(low, j, high), make("!=", i, j))
    return both(
        for_all([i], implies(between(low, i, high), equal(inner(u, u), ONE))),
        for_all([i, j], implies(apart, equal(inner(u, v), ZERO))),
    )


def denied(statement: Term) -> Term:
    statement = unfolded(statement)
    match statement.op, statement.args:
        case "=" | "!=" as sign, sides:
            return make("=" if sign == "!=" else "!=", *sides)
        case "<" | "<=" as sign, [left, right]:
            return make("<" if sign == "<=" else "<=", right, left)
        case "and" | "or" as word, parts:
            return make("or" if word == "and" else "and", *map(denied, parts))
        case "implies", [premise, conclusion]:
            return both(premise, denied(conclusion))
        case "forall" | "exists" as word, [variable, body]:
            return make("exists" if word == "forall" else "forall", variable, denied(body))
    raise Unsound("only a statement can be denied")
