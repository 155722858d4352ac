"""A subject and what is said of it: a chain of relations, a property, or an optimum."""

from __future__ import annotations

from dataclasses import replace

from grader.notation.errors import Unreadable
from grader.notation.tree import Call, Node
from grader.proofs.language.families import is_a_family
from grader.proofs.language.grammar.descriptions import Descriptions
from grader.proofs.language.grammar.traits import Description
from grader.proofs.language.syntax import Chain, Formula, Noun, Optimum, Property, all_of, negated
from grader.proofs.language.vocabulary import COMPARISONS, LABEL, SIGNS

ADVERBS = "also | therefore | then | thus | indeed | clearly | again | always | itself | still"
BE = f"(is|are) [{ADVERBS}] | must [also] be | form[s] | being"
_SIGNS = {sign: sign for sign in SIGNS} | {
    "=": f"= | equal[s] | must equal | ({BE}) equal to | coincides with",
    "!=": f"!= | ({BE}) (not equal to|different from) | does not equal | differs from",
    "<=": f"<= | ({BE}) (at most|less than or equal to|no (larger|greater|more) than|"
    "bounded [above] by) | (does not|cannot) exceed",
    ">=": f">= | ({BE}) (at least|greater than or equal to|no (less|smaller) than|"
    "bounded below by)",
    "<": f"< | ({BE}) [strictly] (less|smaller) than",
    ">": f"> | ({BE}) [strictly] (greater|larger|bigger) than | exceeds",
    "in": f"in | ({BE}) in | [{ADVERBS}|must|both] (lie[s] in|belong[s] to)",
    "notin": "[is|are] notin | (does|do) not (lie in|belong to)",
    "subset": f"subset [of] | ({BE}) (contained in|included in|a subset of)",
}
_SENSES = {"max": "maximi(z|s)(e[s]|ing)", "min": "minimi(z|s)(e[s]|ing)"}
_OPTIMIZERS = {"max": "maximi(z|s)er of", "min": "minimi(z|s)er of"}
_OPTIMA = {
    "max": "the (maximum [value]|max|(largest|greatest|maximal) [possible] value) of",
    "min": "the (minimum [value]|min|(smallest|least|minimal) [possible] value) of",
}
_ATTAINED = "(attained|achieved|reached)"
_OF_SEVERAL = ("orthogonal", "orthonormal", "independent", "dependent", "equal", "uncorrelated")
_AT = "at | by | for | when"
_VERBS = " | ".join([*_SIGNS.values(), *_SENSES.values(), "has | have | span[s] | vanish[es]"])


class Predicates(Descriptions):
    def constraints(self) -> Noun:
        raise NotImplementedError

    def predicate_follows(self) -> bool:
        return bool(self.sees(f"{_VERBS} | {BE}") or self.sees_an_adjective()) and not self.sees(
            f"in {LABEL}"
        )

    def predication(self) -> Formula:
        if sense := self.which(_OPTIMA):
            return self.optimal_value(sense)
        if self.skips("the columns of"):
            return self.of_columns(self.expression())
        self.skips("both | (each|all) [of]")
        subjects = self.listed(self.value)
        parts = [self.predicate(subjects)]
        if isinstance(chain := parts[0], Chain) and chain.signs[-1] in COMPARISONS:
            parts += filter(None, [self.after(", which", lambda: self.verbal(chain.sides[-1:]))])
        while part := self.after("[,] (and|but) [hence|so|thus]", lambda: self.verbal(subjects)):
            parts.append(part)
        return all_of(parts)

    def verbal(self, subjects: list[Node]) -> Formula:
        """A second predicate of the same subjects."""
        if self.word in SIGNS:
            raise self.unexpected()
        return self.predicate(subjects)

    def predicate(self, subjects: list[Node]) -> Formula:
        if (chain := self.attempt(lambda: self.chain(subjects[-1]))) is not None:
            firsts = subjects[:-1]
            others = [Chain([x, chain.sides[1]], chain.signs[:1], chain.lines[:1]) for x in firsts]
            return all_of([*others, chain])
        if optimum := self.attempt(lambda: self.optimizer(subjects)):
            return optimum
        if self.skips("vanish[es]"):
            return Property("zero", subjects)
        if self.skips("span[s]"):
            return Chain([Call("span", subjects), self.value()], ["="])
        if self.skips("(has|have) [the] eigenvalue"):
            return Property("has eigenvalue", subjects, [self.value()])
        if self.skips("has | have"):
            self.possession(described := Description())
            return _claimed(self.tails(described), subjects)
        if name := self.which({"positive semidefinite": "succeq 0", "positive definite": "succ 0"}):
            return Property(name, subjects)
        if not self.sees_an_adjective():  # as in `since A symmetric`
            self.expects(BE)
        return self.complement(subjects)

    def complement(self, subjects: list[Node]) -> Formula:
        """What follows `is`."""
        if self.skips("not (all|both)"):
            return negated(self.complement(subjects))
        if self.skips("not"):
            return self.denial(subjects)
        self.skips("both | all")
        if self.skips("a (linear combination|[scalar] multiple) of"):
            return Property("in", subjects, [Call("span", self.values())])
        if described := self.attempt(self.description):
            return _claimed(described, subjects)
        if self.word == "a" and "a" not in self.names and self.is_prose(self.words[self.at + 1]):
            raise self.unexpected()  # the article, as in `which is a contradiction`
        value = self.value()
        return all_of([Chain([each, value], ["="]) for each in subjects])

    def denial(self, subjects: list[Node]) -> Formula:
        """`u and v are not zero` could be said of each, or of the two."""
        claim = self.complement(subjects)
        is_several = subjects[1:] or is_a_family(subjects[0])
        if is_several and not (isinstance(claim, Property) and claim.name in _OF_SEVERAL):
            raise self.refusal("say this of each in turn, or write ‘not all’")
        return negated(claim)

    def description(self) -> Description:
        if self.sees("the"):
            raise self.error("‘the’ may claim that there is no other; write ‘a’")
        described = Description()
        if self.after("of", lambda: self.possession(described)):
            return self.tails(described)
        return self.tails(self.head())

    def of_columns(self, matrix: Node) -> Formula:
        self.expects(BE)
        table = {"orthonormal": "orthonormal", "independent": "[linearly] independent"}
        if not (name := self.which(table)):
            raise self.unexpected()
        return Property(f"{name} columns", [matrix])

    def chain(self, first: Node) -> Chain:
        chain = Chain([first], [])
        while sign := self.sign(chain):
            chain.signs.append(sign)
            chain.lines.append(self.source[self.at - 1].line)
            chain.sides.append(self.value())
            self.attempt(self.skips_to_the_next_link)
        if not chain.signs:
            raise self.unexpected()
        return chain

    def sign(self, chain: Chain) -> str | None:
        """Only the first may be in words: in `x in H is a unit vector`, `is` is said of x."""
        if not chain.signs:
            return self.which(_SIGNS)
        is_next = self.word in SIGNS and not self.sees(f"in {LABEL}")
        return self.which({self.word: self.word}) if is_next else None

    def skips_to_the_next_link(self) -> None:
        self.skips_all(f", | {LABEL}")
        if self.word not in COMPARISONS:
            raise self.unexpected()

    def optimizer(self, subjects: list[Node]) -> Optimum:
        """`maximizes f subject to P`, or `is the unique minimizer of f over …`."""
        if self.skips(f"{BE} | be"):
            is_unique = self.skips("the (unique|only)")
            self.skips("a | the")
            sense = self.which(_OPTIMIZERS)
        else:
            is_unique, sense = self.skips("uniquely"), self.which(_SENSES)
        if not sense or subjects[1:]:
            raise self.unexpected()
        return Optimum(sense, self.value(), self.constraints(), subjects[0], is_unique=is_unique)

    def optimal_value(self, sense: str) -> Optimum:
        """`The maximum of f over … is t, and is attained at v`."""
        optimum = Optimum(sense, self.value(), self.constraints())
        if not self.sees(f"[,] is [only|uniquely] {_ATTAINED}"):
            self.expects("[,] (is [equal to]|equals|=)")
            optimum = replace(optimum, value=self.value())
        start = self.at
        if self.skips(f"[,] [and|which] [it|this] [is] [only|uniquely] {_ATTAINED} [only] ({_AT})"):
            is_unique = not {"only", "uniquely"}.isdisjoint(self.lowered[start : self.at])
            if self.words[self.at + 1] == "=":  # at w = v_1
                self.at += 2
            optimum = replace(optimum, point=self.value(), is_unique=is_unique)
        if not optimum.point and not optimum.value:
            raise self.unexpected()
        return optimum


def _claimed(described: Description, subjects: list[Node]) -> Formula:
    """Of things that exist already, their kind and size are claimed too."""
    noun = described.applied(subjects)
    sizes = noun.stated_sizes
    if not noun.conditions and not noun.kind:
        raise Unreadable("this says nothing that can be checked")
    is_only_a_kind = not noun.conditions
    kind = (
        [Property(f"a {noun.kind}", subjects, sizes)]
        if is_only_a_kind or (sizes and noun.kind)
        else []
    )
    return all_of([*noun.conditions, *kind])
