"""Reasons and lead-ins. Words that are passed over can hide no statement and no condition."""

from __future__ import annotations

from dataclasses import replace

from grader.notation.tree import Name, Number
from grader.proofs.language.grammar.formulas import Formulas
from grader.proofs.language.syntax import Act, Chain, Formula, Move, Quantified, all_of
from grader.proofs.language.vocabulary import COMPARISONS, DOTS, LABEL, SIGNS

SINCE = "since | because | as | given [that] | seeing that | now that"
AUXILIARIES = """
    can | may | must | will | shall | also | then | now | thus | therefore | already | first |
    next | finally | just | still | again | easily | immediately | further | similarly | directly |
    in turn
"""
_LEAD_INS = """
    then | so | hence | thus | therefore | now | also | and | but | next | first[ly] | second[ly] |
    finally | lastly | moreover | furthermore | further | similarly | likewise | clearly | while |
    obviously | indeed | consequently | again | however | yet | still | here | whence | evidently |
    equivalently | trivially | altogether | overall | additionally | accordingly | explicitly |
    meanwhile | specifically | besides | actually | whereas | namely | that is [to say] | ⇒ | that |
    in (particular|addition|other words|fact|total|conclusion|summary|short|turn|general) |
    in (this|that|which) case | in the same way | as a (result|consequence) | of course | this way |
    on [the] (other|one) hand | as (before|above) | at the same time | first of all | all in all |
    to (conclude|finish|begin [with]|start|summarize|sum up|see (this|why)|this end) | summing up |
    note | notice | observe | recall | remember | see | it (follows|holds) | or [,] equivalently |
    it is (clear|known|immediate|obvious|easy to (see|check)) | from (this|here|which|above) |
    this is | meaning | giving | yielding | showing | proving | implying | leaving | for this |
    which is equivalent to
"""
_SPEAKERS = f"""
    we | let us | let's | I | one | you | this | which | that | these | it |
    [equation|inequality] {LABEL} | the (first|second|third|last|final) (step|[in]equality|line)
"""
_VERBS = """
    (have|has) (shown|proved|proven|seen|found) | are (given|told|left with) | have | has | showed |
    (get|obtain|find|see|know|conclude|deduce|infer|arrive at|yield|mean|show|prove|force)[s] |
    compute | calculate | note | notice | observe | recall | end up with | give[s] [us] | imply |
    implies | lead[s] to | tell[s] us | becomes | (reduces|simplifies) to | says | leaves | reads |
    can be (written|rewritten) as | produces | results in | guarantees | ensures | states | uses |
    follows | holds | be that | is true
"""
_HINTS = """
    by | from | using | use[d] | due to | according to | thanks to | in (view|light) of | via |
    because of | owing to | with the help of | together with | to (show|prove|see|check|verify) |
    (for|in) the (first|second|third|last) | as in | as (shown|noted|computed) | cf | after
"""
_OPERATIONS = """
    [pre|post|left|right]multiply[ing] | (left|right) multiply[ing] | summing | sum (over|both) |
    (add|subtract|expand|apply|simplify|factor|insert|collect|group|pull|project|reindex|bound|
    chain|invert|cancel|regroup|unfold|transform|kill)[ing] | (plugg|putt|dott|splitt|swapp|dropp|
    cancell|sett|lett)ing | plug | split | swap | drop | choosing | taking | writing | square both |
    (divid|transpos|substitut|combin|rearrang|compar|equat|distribut|solv|rewrit|replac|mov|
    evaluat|normali(z|s)|interchang|exchang|isolat|complet|scal|separat)(e|ing) | squaring |
    take [the] (square root|inner product|dot product|transpose|trace|norm|expectation|
    determinant|dimension)[s] | computing | calculating | multiplication |
    (compute|calculate) the
"""
_NAMED_FACTS = """
    [for] [the] (positive [semi]definiteness|uniqueness|existence|idempotence|attainment|
    symmetry|orthonormality|orthogonality|[bi]linearity|associativity|cyclicity|definition|
    hypothesis|assumption|lemma|Pythagoras|Pythagorean|Cauchy|Bessel|Parseval|IH|Grassmann|algebra|
    (induction|inductive) (hypothesis|assumption)|spectral (theorem|decomposition)|rank - nullity|
    triangle inequality|cyclic property|completeness|expansion|positivity|dimension formula|
    [a] (direct|short) (computation|calculation)|same (argument|calculation|computation))
"""
# A clause about one of these is a reason in words, if it names nothing.
_GENERALITIES = """
    [a|an|the|every|each|all [the]|both|these|this] [squared|cross|other|remaining|first|last|real]
    ((norm|square|length|term|summand|side|trace|determinant|transpose|expectation|scalar|sum|
    variance|covariance|inner product|dot product|projection|dimension|weight)[s]|sum[s] of squares|
    matrix multiplication) | the eigenvalues are (sorted|ordered|decreasing|in decreasing order) |
    the (basis is|eigenbasis is|eigenvectors are) orthonormal
"""
_CONDITIONS = """
    assum(e|ing) | suppos(e|ing) | if | iff | when[ever] | unless | provided | wlog | generality |
    otherwise | let | fix | only | except | case | would
"""
_ASSERTIONS = """
    is | are | was | were | be | being | has | have | having | equal[s] | lie[s] | belong[s] |
    not | no | some | neither | nor | or | never | false | fail[s] |
    exist[s] | vanish[es] | must | cannot | commute[s] | contain[s] | satisf(y|ies) | that | which
"""
_BREAKS = f"{_VERBS} | we | it follows | so | hence | thus | therefore | then | {SINCE} | where"
# After one of these, a name may stand for something else than it did.
_RENAMING = "[after|by] (replac|[re]scal|normali(z|s))(e|ing)"
_INSTANCES = "with | for | at | taking | setting | choosing | putting | letting"


class Reasons(Formulas):
    is_nested = False
    is_tentative = False

    def clause(self) -> list[Move]:
        raise NotImplementedError

    def lead_in(self) -> bool:
        start = self.at
        self.skips(_SPEAKERS)
        self.skips_all(AUXILIARIES)
        if self.skips(_VERBS):
            return True
        self.at = start
        return self.skips(_LEAD_INS)

    def whole_formula(self) -> Formula:
        formula = self.formula()
        if self.starts_a_value(self.word) and not self.sees("a contradiction"):
            raise self.unexpected()
        return formula

    def claimed(self, formula: Formula) -> Move:
        """What is said to exist can be spoken of afterwards."""
        if isinstance(formula, Quantified) and formula.word == "exists":
            noun = replace(formula.noun, conditions=[*formula.noun.conditions, formula.body])
            return Move(Act.CHOOSE, noun=noun, is_tentative=self.is_tentative)
        return Move(Act.CLAIM, formula, is_tentative=self.is_tentative)

    def cited(self, formula: Formula) -> Move:
        return replace(self.claimed(formula), is_a_reason=True)

    def reason(self) -> list[Move]:
        """What follows `since`."""
        if self.attempt(self.arbitrariness):
            return []
        if formula := self.attempt(self.whole_formula):
            return [self.cited(formula)]
        self.expects(_GENERALITIES)
        while self.word and not self.ends_the_words():
            if self.sees(_CONDITIONS) or not (self.is_wordy() or self.word in ("-", "0", "1")):
                raise self.refusal("this reason was not understood; state it as a formula")
            self.at += 1
        return []

    def is_wordy(self) -> bool:
        return self.word == "a" or (self.word.isalpha() and not self.is_name(self.word))

    def arbitrariness(self) -> bool:
        if self.skips("(this|it) (holds|is true) for (all|every|each|any) [such]"):
            return bool(self.noun())
        self.skips("the (vector|subspace|index)")
        self.bare_names()
        self.expects("(is|was|are|were) (arbitrary|chosen arbitrarily)")
        return True

    def sees_a_hint(self) -> bool:
        return bool(self.sees(f"{_HINTS} | {_OPERATIONS} | {_NAMED_FACTS}"))

    def hint(self) -> list[Move]:
        """`By linearity`, or `Multiplying (1) by u^T`: a divisor and any statement are checked."""
        if self.skips("we [have] | on | upon | let us | let's"):
            self.skips_all(AUXILIARIES)
        if not self.sees_a_hint():
            raise self.unexpected()
        self.is_tentative |= bool(self.sees(_RENAMING))
        moves = self.ahead(self.division) or []
        if self.skips("to (show|prove|see|check|verify) [that]"):
            self.attempt(self.formula)
        else:
            self.expects(f"{_HINTS} | {_OPERATIONS} | {_NAMED_FACTS}")
        return moves + self.passed_over()

    def division(self) -> list[Move]:
        self.expects("divid(e|ing) | cancel[ing|ling]")
        self.skips_all(
            f"both sides | each side | of | through | out | the equation | {LABEL} | this"
        )
        self.skips("by")
        return [Move(Act.DIVIDE, Chain([self.expression(), Number("0")], ["!="]))]

    def passed_over(self) -> list[Move]:
        """Words and values, up to the next clause. The statements among them are claims."""
        moves: list[Move] = []
        while self.word and not self.ends_the_words():
            if self.skips("[the] (fact|assumption|hypothesis) that | that"):
                moves += self.reason()
            elif self.sees(_CONDITIONS):
                raise self.refusal("a condition inside a reason needs a sentence of its own")
            elif self.sees(_ASSERTIONS) or (self.word in SIGNS and self.word != "in"):
                raise self.refusal("a statement inside this reason was not understood")
            elif self.attempt(self.counted) or self.after(
                "over | for (all|each|every)", self.bounded
            ):
                pass
            elif self.sees_an_adjective() and (noun := self.attempt(self.described_names)):
                moves.append(replace(self.cited(all_of(noun.conditions)), is_tentative=True))
            elif (found := self.attempt(self.value_or_statement)) is not None:
                moves += found
            else:
                self.at += 1
        return moves

    def value_or_statement(self) -> list[Move]:
        start, before = self.at, self.lowered[self.at - 1]
        is_an_instance = self.at and self.sees(_INSTANCES, ahead=-1)
        first = self.expression()
        self.after(f"[,] {DOTS} [,]", self.expression)
        if not self.predicate_follows() or self.sees("in (the|this|terms|place|both)"):
            return []
        if isinstance(first, Name) and self.word == "=" and (is_an_instance or self.is_new(first)):
            self.is_tentative = True  # `with x = v_1` may also have been meant as a supposition
            self.at += 1
            self.expression()
            if self.word in COMPARISONS:
                raise self.unexpected()
            return []
        self.at = start
        formula = self.formula()
        may_be_no_claim = before.startswith(("substitut", "plug", "insert")) or is_an_instance
        runs_on = before in ("of", "by", "to", "with") and not self.word
        self.is_tentative |= bool(may_be_no_claim or runs_on)
        return [self.cited(formula)]

    def ends_the_words(self) -> bool:
        """At a verb, or at a comma that a clause follows."""
        if self.sees(",| :"):
            return bool(self.ahead(self.next_clause))
        if self.sees("[for] (all|every|each|any) | either"):
            return self.ahead(self.formula) is not None
        return bool(self.sees(_BREAKS)) and not self.sees("note | see | as (a|an|the) | states")

    def next_clause(self) -> bool:
        self.skips(", | :")
        if self.word and not (self.sees(SINCE) or self.sees_a_hint() or self.lead_in()):
            self.clause()
        return True
