"""The grammar of statements: chains, properties, connectives and quantifiers."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise

from grader.notation.tree import Call, Name, Node, Number, children, walk
from grader.proofs.language.descriptions import Description, Phrases
from grader.proofs.language.syntax import (
    NOTHING,
    Chain,
    Formula,
    Joined,
    Noun,
    Property,
    Quantified,
    nodes_in,
)
from grader.proofs.language.vocabulary import DOTS, LABEL, SIGNS

EVERY = "for all|for every|for each|for any|for arbitrary|for an arbitrary|given any|forall"
SOME = "there exists|there exist|there is|there are|exists"
_SUCH_THAT = "with|such that|satisfying|for which|where|so that"
_IFF = "if and only if|iff|is equivalent to|exactly when|precisely when"
_WORDED_SIGNS = {
    "equals|is equal to": "=",
    "is not equal to|does not equal|differs from": "!=",
    "is at most|is less than or equal to": "<=",
    "is at least|is greater than or equal to": ">=",
    "is less than|is smaller than": "<",
    "is greater than|is larger than": ">",
    "is in|lies in|belongs to|lie in|are in|belong to": "in",
    "is not in|not in|does not lie in": "notin",
    "is contained in|is a subset of": "subset",
}
_POSSESSIONS = {
    "length|norm": "length",
    "dimension": "dimension",
    "mean": "mean",
    "eigenvalue|the eigenvalue": "has eigenvalue",
}
HINTS = "by|from|using|due to|according to|thanks to|in view of"


class Formulas(Phrases):
    def statements(self) -> list[Formula]:
        """All the tokens, as formulas with commas between them."""
        self.skips("show that|prove that|then")
        parts = [self.formula()]
        while self.skips(", and|,"):
            parts.append(self.formula())
        if self.words[self.at]:
            raise self.furthest or self.unexpected()
        return parts

    def formula(self) -> Formula:
        parts = [self.implication()]
        while self.skips(_IFF):
            parts.append(self.implication())
        steps: list[Formula] = [Joined("iff", [*pair]) for pair in pairwise(parts)]
        return _all(steps) if steps else parts[0]

    def implication(self) -> Formula:
        if self.skips("if|whenever|when"):
            premise = self.disjunction()
            self.expects(", then|then|,")
            self.lead_in()
            return Joined("implies", [premise, self.implication()])
        first = self.disjunction()
        if not self.sees(_IFF) and self.skips("whenever|if|when|provided that|provided"):
            return Joined("implies", [self.disjunction(), first])
        if self.skips("only if") or (self.is_nested and self.skips("implies that|implies|⇒")):
            return Joined("implies", [first, self.implication()])
        return first

    is_nested = True  # at the top of a claim, `P implies Q` may be meant as `P, so Q`

    def nested(self) -> Formula:
        outer, self.is_nested = self.is_nested, True
        try:
            return self.formula()
        finally:
            self.is_nested = outer

    def lead_in(self) -> bool:
        return self.skips("we have that|we have|we get|it holds that")

    def disjunction(self) -> Formula:
        self.skips("either")
        parts = [self.conjunction()]
        while part := self.attempt(lambda: self.after(", or|or", self.conjunction)):
            parts.append(part)
        return Joined("or", parts) if len(parts) > 1 else parts[0]

    def after(self, phrases: str, read: Callable[[], Formula]) -> Formula:
        self.expects(phrases)
        return read()

    def conjunction(self) -> Formula:
        parts = [self.unit()]
        while True:
            if quantifier := self.attempt(self.trailing_quantifier):
                word, noun = quantifier
                start = next((k for k, x in enumerate(parts) if mentions(x, noun)), len(parts) - 1)
                parts[start:] = [Quantified(word, noun, _all(parts[start:]))]
            elif part := self.attempt(lambda: self.after("and", self.unit)):
                parts.append(part)
            else:
                return _all(parts)

    def trailing_quantifier(self) -> tuple[str, Noun]:
        self.skips_labels()
        was_set_off, bracketed = self.skips(","), self.skips("(")
        word = "exists" if self.skips("for some") else "forall"
        if word == "forall":
            self.expects(f"{EVERY}|for")
        noun = self.noun()
        if bracketed:
            self.expects(")")
        elif was_set_off and self.attempt(lambda: self.after(",", self.unit)) is not None:
            raise self.error("this quantifier opens the next claim")
        return word, noun

    def unit(self) -> Formula:
        if self.skips(f"{EVERY}|for"):
            return self.universal()
        if self.skips(SOME):
            is_denied = self.skips("no")
            claim = Quantified("exists", self.noun(), NOTHING)
            return Joined("not", [claim]) if is_denied else claim
        if self.sees("if|whenever"):
            return self.implication()
        plain = self.attempt(self.predication)
        return plain or self.bracketed()

    def universal(self) -> Formula:
        noun = self.noun()
        if self.skips("and for all|and for every|and for any|and all|and every|and any|and"):
            return Quantified("forall", noun, self.universal())
        self.skips(",|:")
        while self.lead_in():
            self.skips(",|:")
        return Quantified("forall", noun, self.nested())

    def bracketed(self) -> Formula:
        self.expects("(")
        inside = self.nested()
        self.expects(")")
        return inside

    def predication(self) -> Formula:
        if self.skips("the columns of"):
            matrix = self.expression()
            self.expects("are orthonormal")
            return Property("orthonormal columns", [matrix])
        self.skips(
            "the vectors|the vector|the matrix|the eigenvectors|the eigenvalues|the|both|each"
        )
        subjects = self.listed(self.expression)
        if self.sign_ahead():
            chain = self.chain(subjects[-1])
            return _all([Chain([x, *chain.sides[1:]], chain.signs, chain.lines) for x in subjects])
        if self.skips("has orthonormal columns"):
            return Property("orthonormal columns", subjects)
        if self.skips("has|have"):
            return self.possession(subjects)
        self.expects("is|are|form|forms|must be")
        is_denied = self.skips("not")
        self.skips("also|both|all|therefore|then|thus|indeed|clearly")
        claim = _all(self.tails(self.head()).applied(subjects).conditions)
        return Joined("not", [claim]) if is_denied else claim

    def possession(self, subjects: list[Node]) -> Formula:
        if name := next((x for x in _POSSESSIONS if self.skips(x)), None):
            value = (
                Number("1") if self.skips("one") else Number("0") if self.skips("zero") else None
            )
            return Property(_POSSESSIONS[name], subjects, [value or self.expression()])
        self.expects("unit length|unit norm")
        return Property("unit", subjects)

    def sign_ahead(self) -> tuple[str, int] | None:
        if (word := self.words[self.at]) in SIGNS:
            return word, 1
        found = ((sign, self.sees(words)) for words, sign in _WORDED_SIGNS.items())
        return max((pair for pair in found if pair[1]), key=lambda pair: pair[1], default=None)

    def chain(self, first: Node) -> Chain:
        chain = Chain([first], [])
        while ahead := self.sign_ahead():
            chain.signs.append(ahead[0])
            chain.lines.append(self.source[self.at].line)
            self.at += ahead[1]
            chain.sides.append(self.expression())
            self.attempt(self.skips_to_the_next_link)
        return chain

    def skips_labels(self) -> None:
        while self.skips(LABEL):
            pass

    def skips_to_the_next_link(self) -> None:
        """Past a label, or a reason at the end of the line, if the chain then goes on."""
        self.skips(",")
        self.skips_labels()
        if self.skips(f"{HINTS}|since|because|as"):
            while self.words[self.at] and self.gaps[self.at] != "\n":
                self.at += 1
        if self.words[self.at] not in SIGNS[:6]:
            raise self.unexpected()

    def noun(self) -> Noun:
        """`unit vector w in R^d with P`, `x, y in H`, `1 <= j < k` or `j = 1, …, d`."""
        noun = self.attempt(self.described_names) or self.attempt(self.bounded) or self.bare_names()
        while condition := self.attempt(self.such_that):
            noun.conditions.append(condition)
        return noun

    def such_that(self) -> Formula:
        self.expects(f"{_SUCH_THAT}|, where|, with|, such that")
        return self.disjunction()

    def described_names(self) -> Noun:
        described = self.head()
        if not described.noun and not described.words:
            raise self.unexpected()
        if bounded := self.attempt(self.bounded):
            noun = described.applied(bounded.subjects)
            noun.conditions += bounded.conditions
            return noun
        subjects = self.names_listed()
        return self.tails(described).applied(subjects)

    def names_listed(self) -> list[Node]:
        """Not as far as a name that opens the claim, as the second w of `for all w, w^T w >= 0`."""
        start = self.at
        subjects = self.listed(self.new_name)
        word = self.words[self.at]
        goes_on = word in ("^", "'", "+", "-", "*", "/", "is", *SIGNS[:6]) or self.starts_a_value(
            word
        )
        if len(subjects) > 1 and (goes_on or subjects[-1] in subjects[:-1]):
            self.at = start
            for _ in subjects[:-1]:
                self.skips(", and|,|and")
                self.new_name()
            return subjects[:-1]
        return subjects

    def bare_names(self) -> Noun:
        subjects = self.names_listed()
        return self.tails(Description()).applied(subjects)

    def bounded(self) -> Noun:
        start, subjects = self.at, self.attempt(lambda: self.listed(self.new_name)) or []
        if subjects and self.skips("=|from|in"):
            ends = self.attempt(self.index_range)
            if ends:
                return Noun(subjects, "integer", conditions=[Property("between", subjects, ends)])
        self.at = start
        first = self.listed(self.expression)
        if self.words[self.at] not in SIGNS[: 6 if len(first) == 1 else 0] + SIGNS[1:6]:
            raise self.unexpected()
        chain = self.chain(first[-1])
        if len(chain.sides) == 2 and self.sees(",") and not isinstance(first[0], Name):
            rest = self.attempt(lambda: self.after(",", self.predication))  # 1 <= i, j <= d
            if isinstance(rest, Chain) and len(rest.sides) == 2:
                names = [chain.sides[1], rest.sides[0]]
                signs = chain.signs + rest.signs
                return Noun(
                    names,
                    None,
                    conditions=[Chain([first[0], x, rest.sides[1]], signs) for x in names],
                )
        sides = [*first[:-1], *chain.sides]
        plain = [side for side in sides if isinstance(side, Name)]
        new = [side for side in plain if side.name not in self.names]
        subjects = [*new] or ([chain.sides[1]] if len(chain.sides) > 2 else first)
        if not all(isinstance(each, Name) for each in subjects) or any(
            x not in subjects for x in first[:-1]
        ):
            raise self.unexpected()
        return Noun(
            subjects, None, conditions=[Chain([x, *chain.sides[1:]], chain.signs) for x in first]
        )

    def index_range(self) -> list[Node]:
        """`1, …, d`, `1 to d` or `[1:d]`."""
        is_bracketed, first = self.skips("["), self.expression()
        if is_bracketed or self.sees("to|:"):
            self.expects("to|:")
            last = self.expression()
            self.skips("]")
            return [first, last]
        while self.skips(",") and not self.sees(DOTS):
            self.expression()
        self.expects(DOTS)
        self.skips(",")
        return [first, self.expression()]


def _all(parts: list[Formula]) -> Formula:
    return parts[0] if len(parts) == 1 else Joined("and", parts)


def mentions(formula: Formula, noun: Noun) -> bool:
    """Whether the formula has one of the noun's names free."""
    match formula:
        case Joined(_, parts):
            return any(mentions(part, noun) for part in parts)
        case Quantified(_, own, body):
            return own.subjects != noun.subjects and mentions(body, noun)
    names = {each.name for each in noun.subjects if isinstance(each, Name)}
    return any(not names.isdisjoint(_free_names(node)) for node in nodes_in(formula))


def _free_names(node: Node) -> set[str]:
    if isinstance(node, Call) and node.name == "sum" and len(node.arguments) > 1:
        index = next(each for each in walk(node.arguments[0]) if isinstance(each, Name))
        return set().union(*map(_free_names, node.arguments)) - {index.name}
    return {node.name} if isinstance(node, Name) else set().union(*map(_free_names, children(node)))
