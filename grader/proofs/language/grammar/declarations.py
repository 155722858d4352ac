"""Clauses that introduce, choose, define or suppose."""

from __future__ import annotations

from grader.notation.tree import Group, Node
from grader.proofs.language.families import is_a_family, name_of, stems_of
from grader.proofs.language.grammar.formulas import SOME
from grader.proofs.language.grammar.reasons import AUXILIARIES, Reasons
from grader.proofs.language.grammar.traits import Description, eigenvector
from grader.proofs.language.syntax import (
    NOTHING,
    Act,
    Chain,
    Formula,
    Joined,
    Move,
    Noun,
    Property,
    Quantified,
    SetOf,
    free_names,
    mentions,
    negated,
)
from grader.proofs.language.vocabulary import INDEX_LETTERS, ORDERS, SIGNS

FOR_CONTRADICTION = """
    (for [the sake of]|by [way of]|toward[s]|seeking|to get|aiming for) [a] contradiction |
    (to|on) the contrary
"""
_OPENINGS = {
    Act.WRITE: "write | writing | express | expand | decompose",
    Act.CHOOSE: "choose | pick | select | find",
    Act.INTRODUCE: "let | fix | take | consider | given | (choose|pick) (any|an arbitrary)",
    Act.DEFINE: "define | defining | set | put | denote [by] | introduce",
}
_PARTICIPLES = "letting | setting | putting | taking | fixing | choosing | picking"
_LOSSLESS = {"can", "may", "symmetry", "scaling", "rescaling", "homogeneity", "normalizing"}
_FILLERS = ", | that | now | first | also | instead | further | next | then | we have"
_LIKE = "be | is | are | denote[s] | to be | as"


class Declarations(Reasons):
    def speaker(self) -> None:
        if self.skips("we | let us | let's | I"):
            self.skips_all(AUXILIARIES)

    def introduction(self) -> list[Move]:
        if self.sees("for") and (family := self.attempt(self.definition_after_its_range)):
            return [Move(Act.DEFINE, family)]
        self.speaker()
        is_owed = not {"by", "can", "may"}.isdisjoint(self.lowered[: self.at])  # it is to exist
        if self.sees(_PARTICIPLES):
            return [self.in_passing()]
        if not (act := self.which(_OPENINGS)):
            raise self.unexpected()
        if act is Act.WRITE:
            return [self.attempt(self.abbreviation) or self.written(self.whole_formula())]
        if act is not Act.CHOOSE:
            act = Act.CHOOSE if is_owed else Act.INTRODUCE
        self.skips("now")
        moves = [self.declaration(act)]
        while self.after(", [and] | and", lambda: self.continuation(act, moves)):
            pass
        if self.starts_a_value(self.word) or self.word in SIGNS:
            raise self.unexpected()
        return moves

    def written(self, formula: Formula) -> Move:
        move = self.claimed(formula)
        return move if move.noun else Move(Act.WRITE, formula)

    def in_passing(self) -> Move:
        """`Setting y = A x, we get …`. Of a known name, it only picks an instance of some fact."""
        act, known = Act.CHOOSE if self.sees("choosing | picking") else Act.INTRODUCE, self.names
        self.expects(_PARTICIPLES)
        move = self.declaration(act)
        if self.names <= known or not self.sees(", | we"):
            raise self.unexpected()
        return move

    def definition_after_its_range(self) -> Formula:
        self.expects("for [all|each|every]")
        noun = self.noun()
        self.expects("[,] [we] (let|set|define|put|write)")
        return Quantified("forall", noun, self.definition())

    def continuation(self, act: Act, moves: list[Move]) -> bool:
        """Another declaration, or one more condition, as in `Let x in H, x != 0`."""
        if (
            pair := self.attempt(lambda: self.corresponding_eigenvector(moves[-1].noun))
        ) is not None:
            moves.append(Move(act, noun=pair))
            return True
        if any(map(self.sees, _OPENINGS.values())):
            raise self.unexpected()
        name, last = self.ahead(self.new_name), moves[-1]
        is_known = name is not None and not self.is_new(name) and not self.sees("be", ahead=1)
        if not is_known and (move := self.attempt(lambda: self.declaration(act))):
            moves.append(move)
            return True
        formula = self.whole_formula()
        if last.noun is None or not mentions(formula, last.noun):
            raise self.unexpected()
        last.noun.conditions.append(formula)
        return True

    def corresponding_eigenvector(self, value: Noun | None) -> Noun:
        """`… an eigenvalue of A, and let v be a corresponding eigenvector`."""
        self.skips("let")
        vector = self.new_name()
        self.expects("[be] (a|an|its) (corresponding|associated) eigenvector")
        match value:
            case Noun(subjects, _, _, [*_, Property("eigenvalue", _, [matrix])]):
                return self.qualified(eigenvector(vector, matrix, subjects))
        raise self.unexpected()

    def declaration(self, act: Act) -> Move:
        known, start = self.names, self.at
        if formula := self.attempt(self.definition) or self.attempt(self.definition_in_words):
            # `Let w = sum_j a_j v_j`, of a known w, brings in the coefficients.
            is_an_expansion = self.names == known and not free_names(formula) <= stems_of(known)
            is_special = self.names == known and not _LOSSLESS.isdisjoint(self.lowered[:start])
            act = Act.WRITE if is_an_expansion else Act.DEFINE
            return Move(act, formula, is_tentative=is_special)  # `we may take t = 0`
        noun = self.attempt(self.names_that_are) or self.noun()
        self.skips("[be] (arbitrary|given|fixed) | arbitrarily | be")
        return Move(act, noun=self.qualified(noun))

    def definition(self) -> Formula:
        self.skips("the (vector|matrix|number|scalar|subspace|coefficient)[s]")
        name = self.new_name()
        if self.word != "=":
            raise self.unexpected()
        chain, quantifier = self.chain(name), self.attempt(self.trailing_quantifier)
        self.names = {*self.names, name_of(name)}
        return Quantified("forall", quantifier[1], chain) if quantifier else chain

    def definition_in_words(self) -> Formula:
        """`G be the span of u and v`, or `H_p be the set of all subspaces of dimension p`."""
        name = self.new_name()
        is_outright = self.sees("to be | as | denote")
        self.skips(f"{_LIKE} | for")
        self.names = {*self.names, name_of(name)}
        if self.skips("the (set|collection) of [all] [the]"):
            return SetOf(name, self.attempt(self.noun) or self.unnamed())
        if not self.sees("the") and (not is_outright or self.ahead(self.head) is not None):
            raise self.unexpected()
        return Chain([name, self.value()], ["="])

    def abbreviation(self) -> Move:
        """`Write y for A x`."""
        name = self.new_name()
        self.expects("for")
        return Move(Act.DEFINE, Chain([name, self.value()], ["="]))

    def names_that_are(self) -> Noun:
        if pair := self.attempt(self.eigenpair):
            return pair
        subjects = self.listed(self.new_name)
        bounds = [self.predicate(subjects)] if self.word in ORDERS else []
        place = self.tails(Description())
        condition: Formula | None = self.attempt(lambda: self.optimizer(subjects))
        if condition := condition or self.after("satisfy | satisfies", self.condition):
            bounds.append(condition)
        else:
            if not self.sees("a | an"):
                self.expects(_LIKE)
            self.skips_count(subjects)
            place = self.described_further(place)
        noun = place.applied(subjects)
        noun.conditions += bounds
        return noun

    def eigenpair(self) -> Noun:
        """`(t, v) be an eigenpair of A`."""
        names = self.group() if self.word == "(" else None
        self.expects("(be|is) an eigenpair (of|for)")
        match names:
            case Group(_, [[value, vector]]):
                return eigenvector(vector, self.expression(), [value])
        raise self.unexpected()

    def skips_count(self, subjects: list[Node]) -> None:
        """The n of `x_1, …, x_n be n points`."""
        if is_a_family(subjects[0]) and self.is_prose(self.words[self.at + 1]):
            self.at += (
                self.word != "a" and self.word in self.words[: self.at] and self.is_name(self.word)
            )

    def described_further(self, place: Description) -> Description:
        """`x in H be a unit vector`: the noun is said after the place."""
        is_definite = self.sees("the")
        described = self.head() if not self.sees("in") else Description()
        if is_definite and described.noun == "eigenvalue":
            raise self.refusal("name the eigenvalues with an eigenbasis that they belong to")
        described.suggest(place.noun)
        described.of, described.sizes = place.of, described.sizes or place.sizes
        described.traits += place.traits
        return self.tails(described)

    def supposition(self) -> list[Move]:
        self.speaker()
        if self.sees("assume | suppose") and not _LOSSLESS.isdisjoint(self.lowered[: self.at]):
            raise self.refusal("‘without loss of generality’ is not followed; treat each case")
        is_a_participle = self.sees("assuming | supposing")
        self.expects("assume | suppose | assuming | supposing | say")
        self.skips_all(f"{_FILLERS} | {FOR_CONTRADICTION}")
        if self.skips(
            "not | the contrary | otherwise | (this|the (claim|statement)) (is false|fails)"
        ):
            return [Move(Act.ASSUME, negated(NOTHING))]
        if move := self.attempt(self.unknown_names):
            return [move]
        parts = [self.nested()]
        more = ", (and|but|where|with) [that] | but | where | with" + " | ," * (not is_a_participle)
        while part := self.after(more, self.nested):
            parts.append(part)
        if self.starts_a_value(self.word):
            raise self.unexpected()
        match parts:
            case [Quantified("exists", noun, body)] if (
                name_of(noun.subjects[0]) not in INDEX_LETTERS
            ):
                noun.conditions.append(body)
                return [Move(Act.INTRODUCE, noun=noun)]
        is_indirect = not {"contradiction", "contrary"}.isdisjoint(self.words)
        return [Move(Act.ASSUME, Joined("and", parts), is_indirect=is_indirect)]

    def unknown_names(self) -> Move:
        """`Suppose x in H`, where x is new."""
        if self.skips(SOME):
            return Move(Act.INTRODUCE, noun=self.noun())
        names = self.ahead(lambda: self.listed(self.new_name)) or []
        if not names or not all(map(self.is_new, names)) or self.sees("=", ahead=1):
            raise self.unexpected()
        noun = self.qualified(self.attempt(self.names_that_are) or self.placed())
        while part := self.after(", [and] | and", self.nested):
            noun.conditions.append(part)
        return Move(Act.INTRODUCE, noun=noun)
