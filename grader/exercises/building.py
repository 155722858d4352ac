"""The parts of a problem file, checked and with their keys derived."""

from __future__ import annotations

import re
from collections.abc import Callable

from flint import fmpq

from grader.exact.arrays import Matrix, Record, Value, Vector
from grader.exact.errors import Undefined
from grader.exact.evaluate import MAX_SIZE
from grader.exact.rounding import Rule
from grader.exact.surds import ZERO
from grader.exercises.derivation import Derivation
from grader.exercises.documents import Place
from grader.exercises.errors import suggestion
from grader.exercises.parts import Part, Question
from grader.exercises.results import AuthorsWords
from grader.exercises.schema import PartFile
from grader.exercises.scope import Scope
from grader.keys.conditions import Condition
from grader.keys.examples import Example
from grader.keys.key import Key
from grader.keys.mistakes import MISTAKES, Mistake
from grader.keys.words import Choices
from grader.notation.spellings import canonical_name
from grader.notation.tree import Name, Node, names_in, walk
from grader.reading.reader import read
from grader.reading.shapes import Shape

_LABEL = re.compile(r"\w[\w-]*")
_UNKNOWN = re.compile(r"number\(\)|vector\((\d{1,9})\)|matrix\((\d{1,9}),(\d{1,9})\)")


# How a part's keys are derived, and the expressions that this uses.
Recipe = tuple[Callable[[Derivation], list[Key]], list[Node]]


class PartBuilder:
    def __init__(self, scope: Scope) -> None:
        self.scope, self.document = scope, scope.document
        self.built: dict[str, Part] = {}

    def check_name(self, name: str, place: Place) -> None:
        if not _LABEL.fullmatch(name):
            fix = "Use letters, digits, _ and -."
            raise self.document.error(place, f"‘{name}’ cannot be the name of a part", fix)
        if sum(other.casefold() == name.casefold() for other in self.scope.file.parts) > 1:
            cause = f"answer sheets could not tell ‘{name}’ from a part that differs only in case"
            raise self.document.error(place, cause, "Rename one of them.")

    def question(self, name: str, file: PartFile) -> Question:
        place = "parts", name
        ask = self.scope.worded(file.ask, *place, "ask", shown=True)
        hint, solution, rubric = (
            self.scope.worded(getattr(file, k) or "", *place, k)
            for k in ("hint", "solution", "rubric")
        )
        choices = {
            k: self.scope.worded(text, *place, "choices", k, shown=True)
            for k, text in file.choices.items()
        }
        return Question(name, ask, file.points, hint, solution, rubric, choices)

    def part(self, question: Question, file: PartFile) -> Question:
        place: Place = "parts", question.name
        self.check_name(question.name, place)
        if file.is_about_a_proof:
            from grader.exercises.proof_building import ProofBuilder

            return ProofBuilder(self.scope, file, place).part(question)
        self.check_kind(file, place)
        if file.rubric is not None:
            return question
        part = self.derived(question, file, place)
        part.alternatives = [self.alternative(question, file, x) for x in file.amendment.accepted]
        self.try_out(part, file, place)
        self.built[part.symbol] = part
        return part

    def derived(self, question: Question, file: PartFile, place: Place) -> Part:
        kind = self.choices if file.choices else self.example if file.find else self.formula
        derive, trees = kind(file, place)
        own = [self.own_mistake(name, file, place) for name in file.mistakes]
        named = _values_in([*trees, *(tree for _, tree in own)]) - {*map(canonical_name, file.find)}
        tolerance = None if file.tolerance is None else fmpq(*file.tolerance.as_integer_ratio())
        return Part(
            **vars(question),
            givens=self.scope.givens,
            derive=derive,
            example_world=dict(self.scope.examples),
            uses={name: self.built[name] for name in self.scope.examples if name in named},
            expression=None if file.choices or file.find else trees[0],
            rule=Rule(file.decimals, tolerance, file.exact),
            credit=file.credit,
            own_mistakes=own,
        )

    def alternative(self, question: Question, file: PartFile, answer: str) -> Part:
        place, changes = ("parts", question.name), {"answer": answer, "find": {}, "mistakes": {}}
        part = self.derived(question, file.model_copy(update=changes), place)
        with self.scope.at(place, answer):
            part.key.as_value(part.key.example)  # a fault shows now, and not in the marking
        return part

    def try_out(self, part: Part, file: PartFile, place: Place) -> None:
        with self.scope.at((*place, "such_that" if file.find else "answer"), file.answer or ""):
            if isinstance(part.key, Example) and part.key.witness is None:
                part.key.try_conditions()
            else:
                self.scope.examples[part.symbol] = part.key.as_value(part.key.example)
        for mistake, tree in part.own_mistakes:
            with self.scope.at((*place, "mistakes", mistake.name, "answer")):
                key = Derivation(part.givens, part.example_world).keys(tree)[0]
                if key.shape.is_single != part.key.shape.is_single:
                    raise Undefined("a mistake must have the same shape as the answer")

    def formula(self, file: PartFile, place: Place) -> Recipe:
        tree = self.scope.expression(file.answer or "", (*place, "answer"))
        return lambda derivation: derivation.keys(tree), [tree]

    def check_kind(self, file: PartFile, place: Place) -> None:
        def only_one(keys: list[str], fix: str) -> None:
            if len(given := [key for key in keys if key in file.model_fields_set]) > 1:
                raise self.document.error(
                    (*place, given[1]), f"‘{given[1]}’ cannot go with ‘{given[0]}’", fix
                )

        only_one(["answer", "find", "rubric"], "A part has one of them.")
        only_one(["choices", "find", "rubric"], "Choices go with ‘answer’.")
        only_one(["decimals", "tolerance", *["exact"] * file.exact], "A part has one rule.")
        if file.answer is None and not file.find and file.rubric is None:
            fix = "Add ‘answer: …’ or ‘prove: …’, or ‘rubric: …’ if a person marks it."
            raise self.document.error(place, f"part ‘{place[-1]}’ has no answer", fix)
        if bool(file.find) != bool(file.such_that):
            raise self.document.error(place, "‘find’ and ‘such_that’ go together", "Add the other.")
        for name in file.credit:
            if name not in MISTAKES and name not in file.mistakes:
                fix = suggestion(name, [*MISTAKES, *file.mistakes], "See docs/reference.md.")
                raise self.document.error(
                    (*place, "credit", name), f"unknown mistake ‘{name}’", fix
                )

    def choices(self, file: PartFile, place: Place) -> Recipe:
        right = [label.strip() for label in (file.answer or "").strip("[]").split(",")]
        for label in right:
            if label not in file.choices:
                fix = f"The choices are {', '.join(file.choices)}."
                raise self.document.error((*place, "answer"), f"‘{label}’ is not a choice", fix)
        for label, text in file.choices.items():
            if not text.strip() or sum(k.casefold() == label.casefold() for k in file.choices) > 1:
                fix = "Inside { }, put a choice that has a comma in single quotes."
                raise self.document.error(
                    (*place, "choices"), f"choice ‘{label}’ is empty or repeated", fix
                )
        return lambda _: [Choices(file.choices, right)], []

    def example(self, file: PartFile, place: Place) -> Recipe:
        unknowns: dict[str, Value] = {}
        for written, kind in file.find.items():
            here = *place, "find", written
            unknowns[self.scope.new_name(written, unknowns, here)] = self.unknown(kind, here)
        blank = Record(unknowns)
        relations = self.scope.conditions(file.such_that, (*place, "such_that"), unknowns)
        counts_ranks = any(names_in(each) & {"rank", "dim"} for each in relations)
        witness = None
        if file.published is not None:
            published = self.scope.typed(file.published, (*place, "published"))
            with self.scope.at((*place, "published"), published):
                reading = read(published, Shape.of(blank), self.scope.vocabulary)
                if not reading.fits:
                    raise Undefined(f"the example must give {Shape.of(blank)}")
                witness = reading.alternatives[0][0].value

        def derive(derivation: Derivation) -> list[Key]:
            def conditions(found: Record) -> list[Condition]:
                return Derivation(
                    self.scope.givens, {**derivation.names, **found.fields}
                ).conditions(relations)

            return [Example(blank, conditions, witness, counts_ranks=counts_ranks)]

        return derive, relations

    def unknown(self, kind: str, place: Place) -> Value:
        match = _UNKNOWN.fullmatch(kind.replace(" ", ""))
        sizes = [int(size) for size in match.groups() if size] if match else []
        if not match or not all(1 <= size <= MAX_SIZE for size in sizes):
            fix = "Use number(), vector(n) or 'matrix(m, n)', with the quotes inside { }."
            raise self.document.error(place, f"‘{kind}’ is no kind of unknown", fix)
        if len(sizes) == 2:
            return Matrix([ZERO] * (sizes[0] * sizes[1]), sizes[0], sizes[1])
        return Vector.zero(sizes[0]) if sizes else ZERO

    def own_mistake(self, name: str, file: PartFile, place: Place) -> tuple[Mistake, Node]:
        own, here = file.mistakes[name], (*place, "mistakes", name, "answer")
        tree = self.scope.expression(own.answer, here)
        feedback = self.scope.worded(own.feedback, *here[:-1], "feedback")
        words = feedback or f"This is the mistake ‘{name}’."
        return Mistake(name, AuthorsWords.literal(words), own.credit), tree


def _values_in(trees: list[Node]) -> set[str]:
    return {node.name for tree in trees for node in walk(tree) if isinstance(node, Name)}
