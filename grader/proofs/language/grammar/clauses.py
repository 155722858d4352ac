"""A sentence is a run of clauses, each of which makes moves or only leads in."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from grader.proofs.language.families import stems_of
from grader.proofs.language.grammar.formulas import IMPLIES
from grader.proofs.language.grammar.reasons import SINCE
from grader.proofs.language.grammar.structure import ENDINGS, Structure
from grader.proofs.language.syntax import Act, Chain, Formula, Move, Quantified, free_names
from grader.proofs.language.vocabulary import LABEL

_EXPANDING = ("expand", "writing")
_CLAIMS = (Act.CLAIM, Act.FOLLOW, Act.WRITE, Act.CHOOSE, Act.CONTRADICTION)


class Clauses(Structure):
    def moves(self) -> list[Move]:
        """In the order in which they are to be checked: a reason before what it is for."""
        moves: list[Move] = []
        last = 0  # where the clause starts that a reason after it belongs to
        while self.word:
            is_tight = not self.sees("and | but | so | then | hence | thus", ahead=-1)
            if self.skips(", | :"):
                continue
            if moves[last:] and self.sees(IMPLIES) and moves[-1].act in (Act.CLAIM, Act.FOLLOW):
                moves.append(self.consequence(moves[-1]))
            elif changed := self.after("where | with", partial(self.where, moves[last:])):
                moves[last:] = changed
            elif (found := self.attempt(self.clause)) is not None:
                last = len(moves)
                moves += found
            elif self.skips(ENDINGS):
                pass
            elif (reasons := self.attempt(self.grounds)) is not None:
                is_after = is_tight and moves[last:] and moves[last].act in _CLAIMS
                place = last if is_after else len(moves)
                moves[place:place] = reasons
                last = last + len(reasons) if is_after else len(moves)
            elif not self.lead_in() and not self.skips(f"{LABEL} | where"):
                raise self.unexpected()
        return moves

    def grounds(self) -> list[Move]:
        """Not the `as` of `as a result`, nor the `from` of `from this`."""
        start = self.at
        if self.lead_in() and self.at > start + 1:
            raise self.unexpected()
        self.at = start
        return self.hint() if self.sees_a_hint() or not self.skips(SINCE) else self.reason()

    def clause(self) -> list[Move]:
        for read in (self.structure, self.introduction, self.supposition):
            if (moves := self.attempt(read)) is not None:
                return moves
        is_an_expansion = any(x.startswith(_EXPANDING) for x in self.lowered[: self.at])
        formula = self.whole_formula()
        has_unknowns = isinstance(formula, Chain) and free_names(formula) - stems_of(self.names)
        if is_an_expansion and has_unknowns:  # they are its coefficients
            return [replace(self.written(formula), is_tentative=True)]
        return [self.claimed(formula)]

    def consequence(self, premise: Move) -> Move:
        self.expects(IMPLIES)
        premise.act = Act.MENTION if premise.act is Act.CLAIM else Act.FOLLOW
        return Move(Act.FOLLOW, self.formula(), is_tentative=self.is_tentative)

    def where(self, moves: list[Move]) -> list[Move]:
        """What follows says what the clause's new names are, or more about its old ones."""
        if not moves:
            raise self.unexpected()
        names = self.ahead(lambda: self.listed(self.new_name)) or []
        *before, last = moves
        if names and self.is_new(names[0]):
            if not self.ahead(self.counted) and (definitions := self.definitions()):
                return [*definitions, *moves]
            if last.act in (Act.CLAIM, Act.WRITE):
                return [*before, self.with_new_names(last.formula)]
        if noun := self.attempt(self.index_range):
            return [*before, replace(last, formula=Quantified("forall", noun, last.formula))]
        said = [*moves, self.cited(self.whole_formula())]
        return [replace(each, is_tentative=True) for each in said]  # it may be a condition

    def definitions(self) -> list[Move]:
        def one() -> Formula:
            return self.attempt(self.definition) or self.definition_in_words()

        found = [first] if (first := self.attempt(one)) else []
        while found and self.words[self.at + 1] not in self.names:
            if not (another := self.after(", [and] | and", one)):
                break
            found.append(another)
        return [Move(Act.DEFINE, each) for each in found]

    def with_new_names(self, formula: Formula) -> Move:
        """`x = h + r with h in H and r in H^perp` claims that there are such h and r."""
        if noun := self.attempt(self.index_range):
            return Move(Act.CLAIM, Quantified("forall", noun, formula))
        is_general = not {"any", "arbitrary"}.isdisjoint(self.lowered[self.at :])
        noun = self.qualified(self.attempt(self.names_that_are) or self.noun())
        while other := self.after(", [and] | and", self.placed):
            noun.subjects = [*noun.subjects, *other.subjects]
            self.qualified(other)
            noun.conditions += other.conditions
        if is_general:
            return Move(Act.CLAIM, Quantified("forall", noun, formula))
        noun.conditions.append(formula)
        return Move(Act.CHOOSE, noun=noun, is_tentative=True)
