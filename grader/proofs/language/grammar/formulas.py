"""The grammar of statements: connectives and quantifiers."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise

from grader.notation.tree import Call, Name
from grader.proofs.language.families import name_of
from grader.proofs.language.grammar.nouns import Nouns
from grader.proofs.language.syntax import (
    NOTHING,
    SIZE_OF,
    Chain,
    Formula,
    Joined,
    Noun,
    Property,
    Quantified,
    all_of,
    mentions,
    negated,
)
from grader.proofs.language.vocabulary import INDEX_LETTERS, LABEL

SOME = "there (exist[s]|is|are|must (be|exist)) | exists"
IMPLIES = "implies [that] | ⇒"
_EVERY = "for (all|every|each|any|[an] arbitrary) | given any | forall"
_TRAILING = {
    "exists": "for (some|[a|some] (suitable|certain))",
    "forall": f"{_EVERY} | and (all|every)",
    "for": "for",
}
_IFF = """
    [,] [holds|is true] (if and only if|iff|(exactly|precisely) when) | is equivalent to
"""
_IF = "if | whenever | when | provided [that] | as long as | in [the] case [that|when|where]"
_WE_HAVE = "we (have|get|obtain) [that] | it (holds|follows) that | one has"


class Formulas(Nouns):
    is_nested = True  # at the top of a claim, `P implies Q` may be meant as `P, so Q`

    def statements(self) -> list[Formula]:
        """All the tokens, as formulas with commas between them."""
        self.skips("(show|prove) that | then | moreover [,] | also [,] | in particular [,]")
        parts = [self.formula()]
        while self.skips(", [and]"):
            parts.append(self.formula())
        self.skips("holds")
        if self.word:
            raise self.furthest or self.unexpected()
        return parts

    def formula(self) -> Formula:
        parts = [self.implication()]
        while self.skips(_IFF):
            parts.append(self.implication())
        return all_of([Joined("iff", [*pair]) for pair in pairwise(parts)] or parts)

    def nested(self) -> Formula:
        outer, self.is_nested = self.is_nested, True
        try:
            with self.deeper():
                return self.formula()
        finally:
            self.is_nested = outer

    def implication(self) -> Formula:
        with self.deeper():
            if self.skips(_IF):
                return self.conditional()
            first = self.condition()
            if not self.sees(_IFF) and (premise := self.trailing_premise()):
                return Joined("implies", [premise, first])
            if self.skips("only if") or (self.is_nested and self.skips(IMPLIES)):
                return Joined("implies", [first, self.implication()])
            return first

    def trailing_premise(self) -> Formula | None:
        """Not that of `P, if Q then R`."""
        if self.ahead(lambda: self.after(f", ({_IF})", self.conditional)) is not None:
            return None
        return self.after(f"[,] [holds] ({_IF})", self.condition)

    def conditional(self) -> Formula:
        """`If x in H, …`, where x is new, is said of every such x."""
        names, noun = self.names, self.attempt(self.newcomers)
        first = self.after("and", self.condition) if noun else self.condition()
        premises = [first] if first else []
        while self.sees(",") and "then" in self.lowered[self.at + 2 :] and not self.sees(", then"):
            if not (premise := self.after(", [and]", self.condition)):
                break
            premises.append(premise)
        if not self.sees(_WE_HAVE):
            self.expects(", [then] | then")
        self.skips_all(f"{_WE_HAVE} | also | clearly")
        conclusion, self.names = self.implication(), names
        claim = Joined("implies", [all_of(premises), conclusion]) if premises else conclusion
        return Quantified("forall", noun, claim) if noun else claim

    def condition(self) -> Formula:
        self.skips("either")
        parts = [self.conjunction()]
        while part := self.after("[,] or [else]", self.conjunction):
            parts.append(part)
        return Joined("or", parts) if parts[1:] else parts[0]

    def conjunction(self) -> Formula:
        parts = [self.unit()]
        while True:
            if quantifier := self.attempt(self.trailing_quantifier):
                word, own = quantifier
                start = next((k for k, x in enumerate(parts) if mentions(x, own)), len(parts) - 1)
                parts[start:] = [self.quantified(word, own, all_of(parts[start:]))]
            elif isinstance(last := parts[-1], Quantified) and (noun := self.bound_too(last)):
                parts[-1] = replace(last, body=Quantified(last.word, noun, last.body))
            elif part := self.after("and [that|also]", self.unit):
                parts.append(part)
            else:
                return all_of(parts)

    def bound_too(self, said: Quantified) -> Noun | None:
        """The z of `P for all y in G and z in H`."""

        def noun() -> Noun:
            names = self.names
            self.names = {*names, *map(name_of, said.noun.subjects)}
            found = self.attempt(self.placed) or self.bounded()
            if not all(map(self.is_new, found.subjects)) or not mentions(said, found):
                raise self.unexpected()
            self.names = names
            return found

        return self.after("and", noun)

    def trailing_quantifier(self) -> tuple[str, Noun]:
        names = self.names
        self.skips_all(f"{LABEL} | holds")
        is_set_off, is_bracketed = self.skips(","), self.takes("(")
        word = self.which(_TRAILING) if not self.sees("for (a|an) contradiction") else None
        if word:
            noun = self.ranged(word)
        elif is_set_off or is_bracketed:
            noun = self.attempt(self.counted) or (
                self.index_range() if is_bracketed else self.counted()
            )
        else:
            raise self.unexpected()
        if is_bracketed and not self.takes(")"):
            raise self.unexpected()
        if is_set_off and word and self.ahead(self.scope) is not None:
            raise self.error("this quantifier opens the next claim")
        self.names = names
        return word or "forall", noun

    def ranged(self, word: str) -> Noun:
        """After a statement, `for a vector y` may mean some or all, and `for y` is no range."""
        has_an_article, noun = (
            self.words[self.at - 1 : self.at + 1] in (["for", "a"], ["for", "an"]),
            self.noun(),
        )
        if word == "for" and (
            (not noun.conditions and not noun.kind)
            or (has_an_article and noun.subjects != [Name("a")])
        ):
            raise self.error("write ‘for all’ or ‘for some’")
        return noun

    def quantified(self, word: str, noun: Noun, body: Formula) -> Formula:
        """`For x != 0`, of an x that is known, is a condition on that x."""
        match noun:
            case Noun([Name(name)], None, _, [Chain(), *_]) if word == "for" and name in self.names:
                if name not in INDEX_LETTERS:
                    return Joined("implies", [all_of(noun.conditions), body])
        return Quantified("forall" if word == "for" else word, noun, body)

    def unit(self) -> Formula:
        if word := self.which({"forall": _EVERY, "exists": "for some", "for": "for"}):
            return self.leading_quantifier(word)
        if self.skips(SOME):
            is_in_words, is_denied, noun = "there" in self.lowered, self.skips("no"), self.noun()
            body = self.after(":" if is_in_words else ": | ,", self.nested)
            claim = Quantified("exists", noun, body or NOTHING)
            return negated(claim) if is_denied else claim
        if self.sees("contains (a|an|some)", ahead=1):
            return self.containment()
        if self.sees("if | whenever"):
            return self.implication()
        if self.skips("it is (not true|false) that"):
            return negated(self.nested())
        return (
            self.attempt(self.generalization) or self.attempt(self.predication) or self.bracketed()
        )

    def containment(self) -> Formula:
        """`H contains a unit vector u`."""
        where, noun = self.expression(), self.after("contains", self.noun)
        if not noun or noun.kind != "vector":
            raise self.unexpected()
        noun.conditions.insert(0, Property("in", noun.subjects, [where]))
        return Quantified("exists", replace(noun, sizes=[Call(SIZE_OF, [where])]), NOTHING)

    def leading_quantifier(self, word: str) -> Formula:
        names, noun = self.names, self.noun()
        if word == "for" and not noun.kind and not noun.conditions:
            raise self.error("write ‘for all’ or ‘for some’")
        with self.deeper():
            more = "and [for] [all|every|any|each]"
            body = self.after(more, lambda: self.leading_quantifier(word))
            if not body and self.sees(",") and self.opens_another_noun():
                body = self.after(",", lambda: self.leading_quantifier(word))
            body = body or self.scope()
        self.names = names
        return self.quantified(word, noun, body)

    def opens_another_noun(self) -> bool:
        """As y does in `for all x in G, y in H, P`."""
        word = self.words[self.at + 1]
        return self.is_name(word) and word not in self.names and bool(self.sees("in", ahead=2))

    def scope(self) -> Formula:
        self.skips_all(f", | : | {_WE_HAVE}")
        return self.nested()

    def generalization(self) -> Formula:
        """`Every eigenvalue t of A is positive`, or `every eigenvalue of A is positive`."""
        self.expects("every | any | each | all [the]")
        names, noun = self.names, self.attempt(self.described_names) or self.attempt(self.placed)
        if noun is None:
            described = self.tails(self.head())
            letters = "tscr" if described.kind == "real" else "xyzuvw"
            unused = (x for x in letters if x not in self.names and x not in self.words)
            noun = described.applied([Name(next(unused, "ξ"))])
        self.qualified(noun)
        body = self.after("satisf(ies|y)", self.nested) or self.verbal(noun.subjects)
        self.names = names
        return Quantified("forall", noun, body)

    def bracketed(self) -> Formula:
        if not self.takes("("):
            raise self.unexpected()
        inside = self.nested()
        if not self.takes(")"):
            raise self.unexpected()
        return inside
