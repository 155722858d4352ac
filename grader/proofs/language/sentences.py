"""The grammar of sentences: runs of clauses, each of which makes a move or only leads in."""

from __future__ import annotations

import re
from collections.abc import Collection
from difflib import get_close_matches

from grader.notation.errors import Unreadable
from grader.notation.tree import Node, Number
from grader.proofs.language.descriptions import Description
from grader.proofs.language.formulas import HINTS, Formulas, mentions
from grader.proofs.language.scanning import Token
from grader.proofs.language.splitting import asides, with_letters_apart
from grader.proofs.language.syntax import (
    NOTHING,
    Act,
    Chain,
    Formula,
    Joined,
    Move,
    Noun,
    Quantified,
)
from grader.proofs.language.vocabulary import (
    AUXILIARIES,
    ENDINGS,
    LABEL,
    LEAD_INS,
    OPERATIONS,
    SIGNPOSTS,
    SIGNS,
    SPEAKERS,
    VERBS,
)

FORMS = (
    "Let w be a unit vector in R^d.",
    "Let k be an integer with 1 <= k <= d.",
    "Define y = A x.",
    "Set a_j = v_j^T w for j = 1, ..., d.",
    "Suppose that P.",
    "Suppose for contradiction that P.",
    "This is a contradiction.",
    "Hence P.",
    "Since P, Q.",
    "By symmetry, P.",
    "It follows that P for all j = 1, ..., d.",
    "For every vector x in R^n, P.",
    "There exists a real number t such that P.",
    "Choose a unit vector u in H.",
    "Write w = sum_{j=1}^d a_j v_j.",
    "Multiplying (1) on the left by u^T gives P.",
    "Dividing by t, P.",
    "Case 1: P.",
    "Conversely, suppose P.",
    "We use induction on p.",
    "Base case: p = 1.",
    "Inductive step: assume the claim holds for p, where 1 <= p < d.",
    "We show that P.",
    "The matrix A is positive semidefinite.",
    "v is an eigenvector of A with eigenvalue t.",
    "QED.",
)
_SIGNPOST = re.compile(SIGNPOSTS, re.VERBOSE)
_OPERATION = re.compile("|".join(each.strip() for each in OPERATIONS.split("|")))
_CONDITIONAL = re.compile(r"\b(assum\w*|suppos\w*|if|when|unless|provided|wlog|generality|case)\b")
_FOR_CONTRADICTION = """
    for contradiction | for a contradiction | for the sake of contradiction | by contradiction |
    towards a contradiction | toward a contradiction | by way of contradiction | to the contrary |
    on the contrary
"""
_BY_INDUCTION = """
    use | proceed by | argue by | prove this by | prove the claim by | prove it by | do | by |
    the proof is by | proof by | show this by
"""
_CONTRADICTION = "a contradiction|contradiction|impossible|absurd|contradicts|contradicting"
_CONVERSELY = (
    "conversely|for the converse|for the other direction|for the reverse direction|( ⇐ )|⇐"
    "|for the other inclusion|for the reverse inclusion|in the other direction"
)


def read_sentence(tokens: list[Token], names: Collection[str]) -> list[Move]:
    """Raises `Unreadable`, with the place of a token for its position."""
    kept, remarks = asides(with_letters_apart(tokens, names))
    reasons = [move for remark in remarks for move in _Sentence(remark, names).remark()]
    sentence = _Sentence(kept, names)
    try:
        moves = sentence.moves()
    except Unreadable as error:
        last = max(error, sentence.furthest or error, key=lambda each: each.position or 0)
        place = kept[min(last.position or 0, len(kept) - 1)].start if kept else None
        raise Unreadable(last.cause, place) from None
    claims = next((k for k, move in enumerate(moves) if move.act is Act.CLAIM), len(moves))
    return _quantified_throughout([*moves[:claims], *reasons, *moves[claims:]]) or [
        Move(Act.SIGNPOST)
    ]


def nearest_form(text: str) -> str:
    return get_close_matches(text[:200], FORMS, n=1, cutoff=0)[0]


class _Sentence(Formulas):
    is_nested = False
    is_tentative = False

    def rest(self) -> str:
        return " ".join(self.words[self.at :]).replace(LABEL, "").strip().lower()

    def remark(self) -> list[Move]:
        """A reason in brackets. It is a hint, unless it is a statement or a condition."""
        if self.skips("since|because|as") and (moves := self.attempt(self.moves)) is not None:
            return moves
        if _CONDITIONAL.search(self.rest().replace("by assumption", "")) and not self.sees(HINTS):
            raise Unreadable("a condition in brackets is not read; give it a sentence of its own")
        return []

    def moves(self) -> list[Move]:
        moves: list[Move] = []
        start = 0  # of the moves that a reason or a definition after them comes before
        while self.words[self.at] and not _SIGNPOST.match(self.rest()):
            if self.skips(f",|:|{LABEL}|{ENDINGS}"):
                continue
            if (
                self.sees("⇒|implies")
                and moves[start:]
                and moves[-1].act in (Act.CLAIM, Act.FOLLOW)
            ):
                moves[-1].act = Act.MENTION if moves[-1].act is Act.CLAIM else Act.FOLLOW
                self.expects("⇒|implies that|implies")
                moves.append(Move(Act.FOLLOW, self.formula(), is_tentative=self.is_tentative))
            elif self.skips("since|because|as|given that|given|seeing that"):
                moves[start:start] = self.reason()
                start = len(moves) if len(moves) - start <= 1 else start
            elif moves and self.skips("where|with"):
                is_new = self.words[self.at] not in self.names
                if is_new and (definition := self.attempt(self.definition)):
                    moves[start:start] = [Move(Act.DEFINE, definition)]
            elif (found := self.attempt(self.clause)) is not None:
                start = len(moves) if found else start
                moves += found
            elif not self.lead_in():
                moves += self.hint()
        return moves

    def lead_in(self) -> bool:
        start = self.at
        if self.skips(SPEAKERS):
            while self.skips(AUXILIARIES):
                pass
        if self.skips(VERBS):
            self.skips("that")
            return True
        self.at = start
        return not self.sees("that is a|this is a") and self.skips(LEAD_INS)

    def reason(self) -> list[Move]:
        if formula := self.attempt(self.whole_formula):
            return [Move(Act.CLAIM, formula, is_tentative=self.is_tentative)]
        start = self.at
        self.skips_words()
        if any(word in SIGNS[:6] for word in self.words[start : self.at]):
            raise self.unexpected()
        return []

    def whole_formula(self) -> Formula:
        formula = self.formula()
        if self.starts_a_value(self.words[self.at]) and not self.sees("a contradiction"):
            raise self.unexpected()
        return formula

    def hint(self) -> list[Move]:
        """`By linearity`, or `Multiplying (1) by u^T`. Only a divisor is checked."""
        self.skips("we|after|on|upon")
        if not self.skips(f"{HINTS}|to show|to prove|to see|for the") and not _OPERATION.match(
            self.rest()
        ):
            raise self.unexpected()
        start, divisor = self.at, self.attempt(self.divisor)
        divisions = [Move(Act.DIVIDE, Chain([divisor, Number("0")], ["!="]))] if divisor else []
        self.at = start + bool(self.words[start])
        self.skips_words()
        words = self.words[start : self.at]
        self.is_tentative |= any(word in SIGNS[:6] for word in words) and not divisions
        if _CONDITIONAL.search(" ".join(words).replace("assumption", "")) and "cases" not in words:
            raise self.error(
                "a condition inside a reason is not read; give it a sentence of its own"
            )
        return divisions

    def divisor(self) -> Node:
        self.expects("dividing|divide|cancelling|canceling|cancel")
        self.skips(f"both sides of {LABEL}|both sides|through|{LABEL}|this")
        self.skips("by")
        return self.expression()

    def skips_words(self) -> None:
        """Up to where the claim starts: at a verb, or at a comma that a claim follows."""
        depth = 0
        while word := self.words[self.at]:
            start = self.at
            if (
                depth <= 0
                and self.sees(f"{VERBS}|we|it follows|so|hence|and so")
                and word != "note"
            ):
                return
            is_break = word in (",", ":") or self.gaps[self.at] == "\n"
            if depth <= 0 and is_break and self.attempt(self.next_clause):
                self.at = start
                return
            depth += (word in "([{⟨") - (word in ")]}⟩")
            self.at += 1

    def next_clause(self) -> bool:
        self.skips(",|:")
        is_a_hint = self.sees(f"since|because|{HINTS}") or _OPERATION.match(self.rest())
        if not is_a_hint and not self.lead_in():
            self.clause()
        return True

    def clause(self) -> list[Move]:
        for read in (self.structure, self.introduction, self.supposition):
            if (moves := self.attempt(read)) is not None:
                return moves
        formula = self.whole_formula()
        if isinstance(formula, Quantified) and formula.word == "exists":
            formula.noun.conditions.append(formula.body)
            return [Move(Act.CHOOSE, noun=formula.noun, is_tentative=self.is_tentative)]
        return [Move(Act.CLAIM, formula, is_tentative=self.is_tentative)]

    def speaker(self) -> None:
        if self.skips("we|let us|let's|I"):
            while self.skips(AUXILIARIES):
                pass

    def introduction(self) -> list[Move]:
        is_justified = any(word.lower() == "by" for word in self.words[: self.at])
        self.speaker()
        if self.skips("write|express|expand|decompose"):
            return [Move(Act.WRITE, self.whole_formula())]
        if self.skips("choose|pick|select|find"):
            act = Act.INTRODUCE if self.sees("any|an arbitrary") else Act.CHOOSE
        else:
            self.expects("let|fix|take|consider|define|set|put|denote")
            act = Act.CHOOSE if is_justified else Act.INTRODUCE
        moves = [self.declaration(act)]
        while move := self.attempt(lambda: self.another_declaration(act)):
            moves.append(move)
        return moves

    def another_declaration(self, act: Act) -> Move:
        self.expects(", and|and|,")
        word, following = self.words[self.at : self.at + 2]
        if word in self.names and following != "be":
            raise self.unexpected()
        return self.declaration(act)

    def declaration(self, act: Act) -> Move:
        if equation := self.attempt(self.definition):
            return Move(Act.DEFINE, equation)
        noun = self.attempt(self.names_that_are) or self.noun()
        self.skips("be arbitrary|be given|be fixed|arbitrarily|arbitrary")
        while condition := self.attempt(self.such_that):
            noun.conditions.append(condition)
        return Move(act, noun=noun)

    def definition(self) -> Formula:
        start = self.at
        self.new_name()
        if not self.sees("="):
            raise self.unexpected()
        self.at = start
        formula = self.unit()
        quantifier = self.attempt(self.trailing_quantifier)
        return Quantified(*quantifier, formula) if quantifier else formula

    def names_that_are(self) -> Noun:
        subjects = self.listed(self.new_name)
        place = self.tails(Description())
        self.expects("be|is|are|denote")
        described = self.head()
        described.noun, described.of = described.noun or place.noun, described.of or place.of
        described.sizes, described.traits = (
            described.sizes or place.sizes,
            described.traits + place.traits,
        )
        return self.tails(described).applied(subjects)

    def supposition(self) -> list[Move]:
        self.speaker()
        self.expects("assume|suppose|assuming|supposing")
        while self.skips(f",|that|now|first|also|instead|further|next|{_FOR_CONTRADICTION}"):
            pass
        if self.skips("not|the contrary|otherwise") and not self.words[self.at]:
            return [Move(Act.ASSUME, Joined("not", [NOTHING]))]
        if (noun := self.attempt(self.unknown_names)) is not None:
            return [Move(Act.INTRODUCE, noun=noun)]
        parts = [self.nested()]
        while part := self.attempt(lambda: self.after(", and|, but|but|, where", self.nested)):
            parts.append(part)
        is_indirect = not {"contradiction", "contrary"}.isdisjoint(self.words)
        return [Move(Act.ASSUME, Joined("and", parts), is_indirect=is_indirect)]

    def unknown_names(self) -> Noun:
        """`Suppose x in H`, where x is new."""
        if self.skips("there exists|there is|there exist|there are"):
            return self.noun()
        word, following = self.words[self.at : self.at + 2]
        if word in self.names or following not in ("in", "is"):
            raise self.unexpected()
        move = self.declaration(Act.INTRODUCE)
        assert move.noun
        while part := self.attempt(lambda: self.after(", and|and", self.nested)):
            move.noun.conditions.append(part)
        return move.noun

    def structure(self) -> list[Move]:
        if self.skips(_CONVERSELY):
            return [Move(Act.CONVERSELY)]
        if self.skips(f"( ⇒ )|{_FOR_CONTRADICTION}"):
            return []
        if self.skips("case"):
            return self.case()
        if self.skips(
            "in either case|in both cases|in each case|in every case|in all cases|either way"
        ):
            return [Move(Act.END_OF_CASES)]
        if self.skips("otherwise"):
            return [Move(Act.CASE)]
        if (induction := self.attempt(self.induction)) is not None:
            return induction
        self.skips(
            "this is|which is|that is|we have|we get|we reach|we have reached|this gives|this|which"
        )
        self.expects(_CONTRADICTION)
        if self.words[self.at - 1].startswith("contradict") and not self.sees(",|since|because|as"):
            while self.words[self.at] and not self.sees(
                ", so|, hence|, and so|, and hence|, therefore"
            ):
                self.at += 1
        return [Move(Act.CONTRADICTION)]

    def case(self) -> list[Move]:
        if not self.skips(LABEL) and self.words[self.at + 1] in (":", "(", ",", ")", ""):
            self.at += 1
        self.skips(":|,|)")
        self.skips("suppose that|assume that|suppose|assume|if|when")
        if not self.words[self.at]:
            return [Move(Act.CONVERSELY)]  # the supposition follows in a sentence of its own
        return [Move(Act.CASE, NOTHING if self.skips("otherwise") else self.formula())]

    def induction(self) -> list[Move]:
        if self.skips("base case|for the base case|base step|basis"):
            self.skips(":|,")
            self.skips("let|for|when|if|suppose|assume|take")
            return [Move(Act.BASE_CASE, self.attempt(self.predication) or NOTHING)]
        if self.skips(
            "inductive step|induction step|for the inductive step|for the induction step"
        ):
            return [Move(Act.INDUCTIVE_STEP)]
        self.speaker()
        if self.skips("assume|suppose"):
            while self.skips(
                "that|now|inductively|the claim|the statement|the result|it|holds|is true|true"
            ):
                pass
            self.expects("for some|for")
            return [Move(Act.INDUCTIVE_STEP, noun=self.noun())]
        self.skips(_BY_INDUCTION)
        self.expects("induction on|induct on|induction over")
        return [Move(Act.INDUCTION, noun=Noun([self.new_name()]))]


def _quantified_throughout(moves: list[Move]) -> list[Move]:
    """In `Since v_j^T w = 0, mu_j = 0 for all j < k`, the reason is for all j too."""
    for outer in [x.formula for x in moves if isinstance(x.formula, Quantified)]:
        for move in moves:
            if (
                move.act is Act.CLAIM
                and outer.word == "forall"
                and mentions(move.formula, outer.noun)
            ):
                move.formula = Quantified("forall", outer.noun, move.formula)
    return moves
