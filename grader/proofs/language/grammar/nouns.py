"""Names with their range: `unit vector w in R^d with P`, `1 <= j < k`, `j = 1, …, d`."""

from __future__ import annotations

from functools import partial

from grader.notation.tree import Name, Node
from grader.proofs.language.families import ends_of, follows, name_of
from grader.proofs.language.grammar.predicates import Predicates
from grader.proofs.language.grammar.traits import Description
from grader.proofs.language.syntax import ANY, Chain, Formula, Noun, Property, all_of
from grader.proofs.language.vocabulary import COMPARISONS, DOTS, INDEX_LETTERS, ORDERS

_SUCH_THAT = "[,] (with [the property that]|such that|satisfying|for which|where) | so that"
_SUBJECT_TO = "[,] (subject to|under) [the (constraint|condition)[s]] [that] | [,] such that"


class Nouns(Predicates):
    def condition(self) -> Formula:
        raise NotImplementedError

    def noun(self) -> Noun:
        noun = self.attempt(self.described_names) or self.attempt(self.bounded) or self.bare_names()
        with self.deeper():
            return self.qualified(noun)

    def qualified(self, noun: Noun) -> Noun:
        """Its names are in use from here on."""
        self.names = {
            *self.names,
            *(name_of(x) for y in (noun, *noun.companions) for x in y.subjects),
        }
        own = partial(self.condition_on, noun)
        while condition := self.after(_SUCH_THAT, own) or self.relative_clause(noun):
            noun.conditions.append(condition)
        return noun

    def condition_on(self, noun: Noun) -> Formula:
        """`1 <= i, j <= d` bounds both, if both are the noun's."""
        pair = self.ahead(self.compared) if noun.subjects[1:] else None
        if not pair or pair.subjects != noun.subjects or not pair.conditions[1:]:
            return self.condition()
        bounds = self.compared().conditions
        return all_of([*bounds, *filter(None, [self.after("and", self.condition)])])

    def relative_clause(self, noun: Noun) -> Formula | None:
        if not noun.subjects:
            return None
        if self.sees("(maximi|minimi)(z|s)ing"):
            return self.predicate(noun.subjects)
        return self.after("that | which", lambda: self.verbal(noun.subjects))

    def described_names(self) -> Noun:
        described = self.head()
        if not described.noun and not described.adjectives:
            raise self.unexpected()
        if bounded := self.attempt(self.bounded):
            noun = self.tails(described).applied(bounded.subjects)
            noun.conditions += bounded.conditions
            return noun
        return self.bare_names(described)

    def bare_names(self, described: Description | None = None) -> Noun:
        self.skips("any | some | all | each")
        self.at += self.word in ("a", "an") and self.is_name(self.words[self.at + 1])
        subjects = self.names_listed()
        return self.tails(described or Description()).applied(subjects)

    def names_listed(self) -> list[Node]:
        """Not as far as a name that opens the claim, as the second w of `for all w, w^T w >= 0`."""
        start, earlier = self.at, list[Node]()

        def name() -> Node:
            is_first, node = self.at == start, self.new_name()
            goes_on = self.sees("^ | ' | + | - | * | / | cap") or self.starts_a_value(self.word)
            is_a_subject = self.predicate_follows() and not self.sees("in")
            if not is_first and (goes_on or is_a_subject or node in earlier):
                raise self.unexpected()
            earlier.append(node)
            return node

        return self.listed(name)

    def bounded(self) -> Noun:
        return self.attempt(self.counted) or self.compared()

    def counted(self) -> Noun:
        """`j = 1, …, d`, `j from 1 to d` or `j in [1:d]`."""
        subjects = self.listed(self.new_name)
        is_an_equation = self.word == "="
        self.expects("= | from | in")
        first = self.expression()
        if not (ends := ends_of(first)):
            second = None if self.sees(f", {DOTS}") else self.after(",", self.expression)
            if second and not follows(second, first):
                raise self.unexpected()
            self.expects(f"to | [,] {DOTS} [,]" + " | :" * is_an_equation)
            ends = first, self.expression()
        return Noun(subjects, "integer", conditions=[Property("between", subjects, [*ends])])

    def compared(self) -> Noun:
        """`j < k`, `s, t > 0`, `1 <= i, j <= d` or `k = 1`."""
        firsts = self.listed(self.expression)
        if self.word not in (ORDERS if firsts[1:] else COMPARISONS):
            raise self.unexpected()
        chain = self.chain(firsts[-1])
        sides, signs = chain.sides, chain.signs
        if len(sides) == 2 and not isinstance(sides[0], Name):
            rest = self.after(",", lambda: self.chain(self.new_name()))
            if (
                rest
                and len(rest.sides) == 2
                and self.is_new(rest.sides[0]) == self.is_new(sides[1])
            ):
                names = [sides[1], rest.sides[0]]
                ranges = [Chain([sides[0], x, rest.sides[1]], signs + rest.signs) for x in names]
                return self.of_names(names, [*ranges])
            raise self.unexpected()
        new: list[Node] = [
            x for x in (*firsts[:-1], *sides) if isinstance(x, Name) and self.is_new(x)
        ]
        subjects = firsts + [x for x in new if x not in firsts] if len(sides) == 2 else [*new]
        sorts = {(self.is_new(x), name_of(x) in INDEX_LETTERS) for x in firsts}
        if len(sorts) > 1 or len({*map(name_of, firsts)}) < len(firsts):
            raise self.unexpected()  # the comma ends the names, as in `for all j, t >= 0`
        return self.of_names(
            subjects or sides[1:-1], [Chain([x, *sides[1:]], signs) for x in firsts]
        )

    def of_names(self, subjects: list[Node], conditions: list[Formula]) -> Noun:
        if not all(isinstance(each, Name) for each in subjects):
            raise self.unexpected()
        return Noun(subjects, conditions=conditions)

    def constraints(self) -> Noun:
        """Over what an optimum is taken. The variable need not be named."""
        names, noun = self.names, Noun([])
        if self.skips("[,] (over|among|on) [all] [the]"):
            noun = self.attempt(self.variable) or self.unnamed()
        while condition := self.after(_SUBJECT_TO, self.condition):
            noun.conditions.append(condition)
        self.names = names
        return noun

    def variable(self) -> Noun:
        noun = self.noun()
        if not noun.kind and not noun.conditions and self.words[self.at - 1][0].isupper():
            raise self.error("this is a set, and no variable")
        return noun

    def placed(self) -> Noun:
        """`x, y in H`."""
        if not (noun := self.bare_names()).kind and not noun.sizes:
            raise self.unexpected()
        return noun

    def newcomers(self) -> Noun:
        """`x in H` or `x is a unit vector`, where x is new."""
        start, subjects = self.at, self.listed(self.new_name)
        if not all(map(self.is_new, subjects)):
            raise self.unexpected()
        if self.sees("in"):
            self.at = start
            return self.qualified(self.placed())
        self.expects("is | are")
        if not (described := self.tails(self.head())).noun:
            raise self.unexpected()
        return self.qualified(described.applied(subjects))

    def index_range(self) -> Noun:
        """`j < k`, where j is new."""
        noun = self.bounded()
        if not all(name_of(x) in INDEX_LETTERS and self.is_new(x) for x in noun.subjects):
            raise self.unexpected()
        return noun

    def unnamed(self) -> Noun:
        """`unit vectors in R^d`, or a set alone. `ANY` stands for the variable."""
        if not (described := self.attempt(self.head)):
            self.place(described := Description(), self.expression())
        return self.qualified(self.tails(described).applied([ANY]))
