"""What is given and what is to be shown, as every proof of it starts."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from math import inf

from grader.proofs.kernel.indices import constraint
from grader.proofs.kernel.logic import split
from grader.proofs.kernel.statements import conjuncts
from grader.proofs.kernel.terms import ONE, OUTCOMES, Term, bare, make, subterms
from grader.proofs.kernel.theorems import Context, Theorem, admitted, citing, supposition
from grader.proofs.language.families import name_of
from grader.proofs.language.macros import read_macros
from grader.proofs.language.operations import is_zero
from grader.proofs.language.showing import as_text, shown
from grader.proofs.language.syntax import Act, Chain, Formula, Joined, Move, Optimum, Quantified
from grader.proofs.library import library
from grader.proofs.models.finding import Models
from grader.proofs.scopes import Frame, Kind
from grader.proofs.search.knowledge import Knowledge
from grader.proofs.search.sources import Source, Weight, sources_of
from grader.proofs.setting import Setting, wording
from grader.proofs.sketches import Sketcher, pieces


@dataclass(frozen=True)
class Yardstick:
    """What a proof is held to. The author's own proof settles it."""

    aims: Mapping[str, set[str]]  # the pieces of the goal that need an argument, with their terms
    most_major_facts: float = inf  # in one step
    steps_due: int = 1


class Task:
    """Raises `BadWording` if the macros, the hypotheses or the goal cannot be read."""

    def __init__(self, assume: str, prove: str, without: Collection[str], macros: str) -> None:
        with wording("macros", macros):
            self.macros = read_macros(macros)
        self.setting = setting = Setting(assume, self.macros)
        self.formula, self.goal = setting.formula("prove", prove), setting.statement("prove", prove)
        self.variables = dict(_variables(self.formula))
        self.premise, self.conclusion = _sides(self.formula)
        outer, self.lemmas = library(frozenset(without))
        self.context = Context(outer, setting.symbols, setting.supposed)
        self.hypotheses = list(self._hypotheses())
        self.models = Models(None, [OUTCOMES, *setting.symbols], conjuncts(setting.supposed))
        own = {*setting.symbols, *(entry.term for entry in setting.names.values())}
        self.sketch = Sketcher(own, self.frame().known.algebra.symmetric)
        self.side_conditions = {self.sketch(x) for x in pieces(self.goal) if _is_of_a_kind(bare(x))}
        self.pieces = self.sketch.aims(self.goal)

    def _hypotheses(self) -> Iterator[Theorem]:
        parts = split(supposition(self.context))
        for hypothesis, formula in self.setting.hypotheses:
            for _, part in zip(split(admitted(self.context, hypothesis)), parts, strict=False):
                yield citing(part, Source(as_text(shown(formula)), _weight(part)))

    def frame(self) -> Frame:
        known = Knowledge.of(self.context).adding(self.hypotheses)
        return Frame(Kind.EXERCISE, known, self.models, dict(self.setting.names))

    def size_of(self, name: str) -> Term | None:
        """That of the goal's variable of this name, or else of its first vector."""
        bound = (each.variable for each in subterms(self.goal) if each.op == "forall")
        sizes = (x.shape.rows for x in sorted(bound, key=lambda each: each.name != name))
        return next((x for x in sizes if x and x.free <= {*self.setting.symbols}), None)

    def facts_used(self, proof: Theorem | None) -> list[str]:
        names = (
            (x.name.replace("-", " ") if x.is_lemma else x.name for x in sources_of(proof))
            if proof
            else ()
        )
        return list(dict.fromkeys(names))


def _weight(hypothesis: Theorem) -> Weight:
    return Weight.ROUTINE if _is_of_a_kind(hypothesis.claim) else Weight.MAJOR


def _is_of_a_kind(claim: Term) -> bool:
    """What kind of thing an object is goes without saying: its range, symmetry or length."""
    is_unit = claim.op == "=" and claim.args[1] is ONE and claim.args[0].op == "times"
    is_nonzero = claim.op == "!=" and any(map(is_zero, claim.args))
    is_symmetry = claim.op == "=" and claim.args[0] is make("transpose", claim.args[1])
    is_plain = constraint(claim) or claim.op == "orthonormal" or is_unit or is_nonzero
    return bool(is_plain or is_symmetry)


def _variables(formula: Formula) -> Iterator[tuple[str, Move]]:
    if isinstance(formula, Quantified) and formula.word == "forall":
        move = Move(Act.INTRODUCE, formula.body, formula.noun)
        yield from ((name_of(subject), move) for subject in formula.noun.subjects)
        yield from _variables(formula.body)
    elif isinstance(formula, Optimum) and formula.noun.subjects:
        yield from _variables(Quantified("forall", formula.noun, Chain([formula.objective], [])))
    elif isinstance(formula, Joined) and formula.word in ("and", "implies"):
        parts = formula.parts[formula.word == "implies" :]
        yield from (pair for part in reversed(parts) for pair in _variables(part))


def _sides(formula: Formula) -> tuple[Formula | None, Formula]:
    """Under its quantifiers: what the goal supposes, if anything, and what it concludes."""
    match formula:
        case Quantified("forall", _, body):
            return _sides(body)
        case Joined("implies", [premise, conclusion]):
            return premise, conclusion
    return None, formula
