"""Clauses that shape the argument: cases, contradiction, induction and signposts."""

from __future__ import annotations

from grader.notation.tree import Name, Node, Number, Sum
from grader.proofs.language.grammar.declarations import FOR_CONTRADICTION, Declarations
from grader.proofs.language.grammar.reasons import AUXILIARIES, SINCE
from grader.proofs.language.syntax import NOTHING, Act, Chain, Move, Noun
from grader.proofs.language.vocabulary import LABEL, SIGNS

_GOAL = """
    (the|this|our) [desired|required] (claim|result|statement|theorem|proposition|lemma|proof|
    conclusion|inequality|equality|identity|formula|bound|goal|assertion|property|equivalence|
    induction [hypothesis]|(inductive|induction) step|base case|argument)
"""
_IT = f"{_GOAL} | it | this | {LABEL} "
_HOLDS = """
    [also] (hold[s] [true|trivially]|follows) |
    is [also|trivially] (true|proved|proven|complete|established|shown|clear|trivial|obvious|valid)
"""
ENDINGS = f"""
    as (required|desired|claimed|needed|wanted|stated|expected|was to be shown|we wanted) | qed |
    holds | is true | follows | as well | too | done | we are done | we're done | end of proof |
    [which|this|that] (prov(es|ing)|complet(es|ing)|finish(es|ing)|conclud(es|ing)|establishes|
    shows|gives|is [exactly]) ({_GOAL}|it) | (which|this|that) (is [exactly] what|was what)
    (we (wanted|needed|had)|was) [to (show|prove|be shown)] | which was to be (shown|proved)
"""
_MARKERS = {
    Act.CONVERSELY: """
        conversely | ⇐ | (for|in) the (converse|(other|reverse|opposite|converse|backward)
        (direction|inclusion|implication)) | (to (prove|show)|now) the converse
    """,
    Act.END_OF_CASES: "in (either|each|every|any) case | in (both|all) cases | either way",
    Act.CASE: "otherwise | if not | in the (other|remaining) case",
    Act.INDUCTIVE_STEP: "[for] [the] (inductive|induction) (step|case)",
}
_HEADINGS = f"""
    proof | solution | {FOR_CONTRADICTION} | (step|part) (1|2|3|4|5|6|7|8|9) |
    [for] [the] (forward|first) (direction|inclusion|implication) |
    [we] (argue|proceed) by (cases|contradiction) | proof by contradiction |
    ([we] (consider|distinguish|split into|have)|there are) [two|three] cases
"""
_CONTRADICTION = """
    [[this|which|that] is|we (have|get|obtain|reach|have reached|arrive at)|(this|which) gives]
    ([a] contradiction|impossible|absurd|not possible) | [this|which|that] contradict(s|ing)
"""
_ANNOUNCEMENTS = f"""
    [we|I|let us|let's] [{AUXILIARIES}] [now|first] [(want|need|have|wish|aim|are going) to]
    (show|prove|claim|check|verify|establish) | it (suffices|remains|is (enough|sufficient)) to
    (show|prove|check|verify) | (our|the) (goal|aim) is to (show|prove) | (claim|goal|to show) :
"""
_BY_INDUCTION = """
    [use|do|apply|(proceed|argue) by|(prove|show) (this|it|the (claim|statement|result|theorem)) by|
    [the] proof [is|goes|proceeds] by|by] (induction|induct) (on|over|in)
"""
_BASE = """
    [for] [the] (base [case|step]|basis (step|case|:)|initial case) [is] |
    (start|begin) with [the [base] case]
"""
_ASSUME = "assume | suppose | assuming | (induction|inductive) hypothesis : [assume|suppose]"


class Structure(Declarations):
    def structure(self) -> list[Move]:
        for read in (
            self.induction,
            self.contradiction,
            self.case,
            self.settled,
            self.announcement,
        ):
            if (moves := self.attempt(read)) is not None:
                return moves
        is_bracketed = self.takes("(")
        if act := self.which(_MARKERS):
            moves = [Move(act)]
        else:
            self.expects("⇒" if is_bracketed else _HEADINGS)
        if is_bracketed and not self.takes(")"):
            raise self.unexpected()
        return moves or []

    def contradiction(self) -> list[Move]:
        """What is contradicted is no new claim: the contradiction itself is checked."""
        self.expects(_CONTRADICTION)
        if self.sees("contradict(s|ing)", ahead=-1) or self.skips("to | with"):
            self.skips("[the|our] (fact|assumption|hypothesis) [that]")
            if not self.attempt(self.whole_formula):
                self.skips_a_phrase()
        return [Move(Act.CONTRADICTION)]

    def skips_a_phrase(self) -> None:
        """Up to anything that may start a clause."""
        stops = f", | : | so | hence | thus | therefore | then | we | {SINCE} | {_ASSUME} | let"
        while self.word and not self.sees(stops):
            self.at += 1

    def announcement(self) -> list[Move]:
        """What is to be shown is not yet claimed, but a calculation is."""
        if self.after("[we] consider | look at", self.mere_value):
            return []
        self.expects(_ANNOUNCEMENTS)
        is_done_here = self.sees("check | verify", ahead=-1) and self.at <= 2
        self.skips("that")
        formula = self.attempt(self.nested)
        if formula is None:
            start = self.at
            self.skips_a_phrase()
            if any(word in SIGNS for word in self.words[start : self.at] if word != "in"):
                raise self.unexpected()
        while formula and self.after(", and [that]", self.nested):
            pass
        is_a_calculation = isinstance(formula, Chain) and formula.signs[1:] and is_done_here
        return [Move(Act.CLAIM, formula)] if formula and is_a_calculation else []

    def mere_value(self) -> Node:
        value = self.value()
        if isinstance(value, Name) or (self.word and not self.sees(", | :")):
            raise self.unexpected()
        return value

    def settled(self) -> list[Move]:
        """`The claim holds for k + 1`. The goal is checked whatever is said of it."""
        first = self.after("for | when", self.first_value)
        self.skips(",")
        self.expects(_IT)
        self.expects(_HOLDS)
        first = first or self.after("for | when", self.first_value)
        if not first and not self.after("for (all|every|each|any)", self.noun):
            self.after("for | at", lambda: self.attempt(self.bounded) or self.expression())
        self.skips("in (this|each|either) case | in both cases")
        return [Move(Act.BASE_CASE, first)] if first else []

    def first_value(self) -> Chain:
        name = self.new_name()
        self.expects("=")
        if not isinstance(value := self.expression(), Number):
            raise self.unexpected()
        return Chain([name, value], ["="])

    def case(self) -> list[Move]:
        self.expects("case | [in the] (first|second|third) case")
        if not self.skips(LABEL) and self.words[self.at + 1] in (":", "(", ",", ")", ""):
            self.at += bool(self.word) and self.word not in (":", ",")
        self.at += self.word in (":", ",", ")")
        self.skips("(suppose|assume) [that] | if | when")
        if not self.word:
            return [Move(Act.CONVERSELY)]  # the supposition follows in a sentence of its own
        return [Move(Act.CASE, NOTHING if self.skips("otherwise") else self.formula())]

    def induction(self) -> list[Move]:
        self.speaker()
        if self.skips(_BY_INDUCTION):
            variable = self.new_name()
            if self.after(">=", self.expression):
                self.is_tentative = True
            return [Move(Act.INDUCTION, noun=Noun([variable]))]
        if self.skips("[the] proof (is|goes) by induction | (use|proceed by|argue by) induction"):
            return []
        return [self.attempt(self.base_case) or self.hypothesis()]

    def base_case(self) -> Move:
        is_named = not self.sees("start | begin")
        self.expects(_BASE)
        self.skips_all(": | , | let | for | when | if | suppose | assume | take")
        is_bracketed = self.takes("(")
        first = self.attempt(self.first_value)
        if first and is_bracketed:
            self.takes(")")
        elif not first:
            self.at -= is_bracketed
            if not is_named:
                raise self.unexpected()
            first = self.attempt(self.symbolic_start)
        self.skips(f"{_HOLDS} | is [just|exactly] (the|our) (hypothesis|assumption) | is given")
        return Move(Act.BASE_CASE, first or NOTHING)

    def symbolic_start(self) -> Chain:
        if not self.sees("=", ahead=1):
            raise self.unexpected()
        return self.chain(self.new_name())

    def hypothesis(self) -> Move:
        """`Assume the claim holds for k`, `for k - 1` or `for n = k`, and the range of k."""
        self.expects(_ASSUME)
        self.skips_all(f", | that | now | inductively | by induction | {_IT} | {_HOLDS} | true")
        self.expects("(for|at) [some|a given|a fixed|a certain]")
        self.at += 2 * (self.is_name(self.word) and bool(self.sees("=", ahead=1)))
        if name := self.attempt(self.predecessor):
            return Move(Act.INDUCTIVE_STEP, noun=self.qualified(Noun([name])), is_from_below=True)
        if self.sees("all | every | each | any"):
            raise self.refusal("only an induction from one integer to the next is followed")
        noun = self.noun()
        while bound := self.after(",", self.bounded):
            noun.conditions += bound.conditions
        return Move(Act.INDUCTIVE_STEP, noun=noun)

    def predecessor(self) -> Node:
        match self.expression():
            case Sum([("+", Name() as name), ("-", Number("1"))]):
                return name
        raise self.unexpected()
