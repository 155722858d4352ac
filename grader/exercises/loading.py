"""A problem file to a problem. Every key is derived here, so an author hears of a fault at once."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from flint import fmpq

from grader.catalogue import FUNCTIONS
from grader.exact.arrays import Matrix, Record, Value, Vector, Vectors
from grader.exact.display import as_tree
from grader.exact.elementary import CONSTANTS
from grader.exact.errors import DependsOnSymbol, Undecided, Undefined
from grader.exact.evaluate import FUNCTION_NAMES, MAX_SIZE
from grader.exact.leaves import Symbol
from grader.exact.rounding import Rule
from grader.exact.surds import ZERO
from grader.exercises.derivation import TRUTHS, Derivation, Givens
from grader.exercises.documents import Document, Place
from grader.exercises.errors import ProblemError, suggestion
from grader.exercises.parts import Part, Question
from grader.exercises.problem import Problem
from grader.exercises.schema import PartFile, ProblemFile
from grader.exercises.wording import NoSuchGiven, filled
from grader.files import shipped
from grader.keys.examples import Example
from grader.keys.key import Key
from grader.keys.messages import Message
from grader.keys.mistakes import MISTAKES, Mistake
from grader.keys.words import Choices
from grader.notation.errors import Unreadable
from grader.notation.lexicon import Lexicon, spellings_of
from grader.notation.parser import parse
from grader.notation.spellings import canonical_name
from grader.notation.tree import Call, Group, Index, Name, Node, Number, names_in, walk
from grader.notation.typeset import to_latex
from grader.reading.reader import read
from grader.reading.shapes import Shape
from grader.reading.vocabulary import Vocabulary

BANK = "bank:"
_FUNCTIONS = spellings_of(FUNCTION_NAMES | FUNCTIONS.keys())
_BUILT_IN = {*CONSTANTS, *TRUTHS, "I", "yes", "no"}
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9]*(_[A-Za-z0-9]+)*")
_LABEL = re.compile(r"\w[\w-]*")
_UNKNOWN = re.compile(r"number\(\)|vector\((\d+)\)|matrix\((\d+),(\d+)\)")


def load_problem(path: str | PathLike[str]) -> Problem:
    """Reads a problem file, or `bank:topic/name` from the shipped bank. Raises `ProblemError`."""
    return problem_from(Document(located(str(path), Path())))


def located(reference: str, folder: Path) -> Path:
    if reference.startswith(BANK):
        name = reference.removeprefix(BANK).strip().removesuffix(".yaml")
        return shipped("problems") / f"{name}.yaml"
    return folder / reference


def problem_from(document: Document) -> Problem:
    return _Loader(document).problem()


class _Loader:
    def __init__(self, document: Document) -> None:
        self.document, self.file = document, document.validated(ProblemFile)
        self.givens = Givens(document.path.parent)
        self.usable: dict[str, Value] = {}  # by students
        self.examples: dict[str, Value] = {}  # a right answer to each part so far

    def problem(self) -> Problem:
        for name, text in self.file.given.items():
            self.define(name, text)
        # Wording comes before keys, since a given that students see is no longer theirs to choose.
        text = self.worded(self.file.text, "text")
        questions = [self.question(name, file) for name, file in self.file.parts.items()]
        reserved = (self.givens.trees.keys() | FUNCTIONS.keys()) - {"I"}
        self.vocabulary = Vocabulary(self.usable, reserved)
        parts = {each.name: self.part(each, self.file.parts[each.name]) for each in questions}
        self.check_tests()
        path, file = self.document.path, self.file
        return Problem(
            path, file.title or path.stem, file.tags, text, parts, self.vocabulary, file.tests
        )

    @contextmanager
    def at(self, place: Place, text: str = "") -> Iterator[None]:
        """Turns any fault in an expression into one that gives the file and line."""
        try:
            yield
        except Unreadable as error:
            fix = "See docs/notation.md for what can be written."
            raise self.document.error(place, error.located_in(text), fix) from None
        except Undefined as error:
            raise self.document.error(
                place, str(error), "Check the expression against the givens."
            ) from None
        except Undecided as error:
            fix = "Use simpler givens, or ask for any open choice in an earlier part and name it."
            if isinstance(error, DependsOnSymbol):
                fix = "Narrow its range with positive() or between(a, b)."
            raise self.document.error(place, f"no key can be derived: {error}", fix) from None

    def expression(self, text: str, place: Place, extra: Collection[str] = ()) -> Node:
        # A part called `mean` does not hide the function from later parts.
        parts = {n for n in self.examples if n not in _FUNCTIONS or f"{n}(" not in text}
        values = {*_BUILT_IN, *self.givens.trees, *parts, *extra}
        with self.at(place, text):
            tree = parse(text, Lexicon(values, _FUNCTIONS, by_author=True))
        for node in walk(tree):
            if isinstance(node, Name) and node.name not in values:
                raise self.unknown_name(node.name, values, place)
            if isinstance(node, Call) and node.name not in _FUNCTIONS and node.name != "c":
                fix = suggestion(node.name, _FUNCTIONS, "See docs/reference.md for the functions.")
                raise self.document.error(place, f"unknown function ‘{node.name}’", fix)
        return tree

    def unknown_name(self, name: str, values: Collection[str], place: Place) -> ProblemError:
        fix = suggestion(name, values, f"Add ‘{name}: …’ under ‘given’.")
        if name in map(canonical_name, self.file.given):
            fix = "Givens are evaluated in order, so move it above this one."
        elif name in map(canonical_name, self.file.parts):
            fix = "Only an earlier part that is marked automatically can be named."
        elif name in _FUNCTIONS:
            fix = "It is a function, so give it arguments in brackets."
        return self.document.error(place, f"unknown name ‘{name}’", fix)

    def new_name(self, written: str, taken: Collection[str], place: Place) -> str:
        if not _NAME.fullmatch(name := canonical_name(written)):
            fix = "Use letters, digits and _, starting with a letter."
            raise self.document.error(place, f"‘{written}’ cannot be a name", fix)
        if name in taken:
            raise self.document.error(
                place, f"‘{written}’ is already defined, as {name}", "Rename it."
            )
        return name

    def define(self, written: str, text: str) -> None:
        place = "given", written
        name = self.new_name(written, self.givens.trees, place)
        tree = self.givens.trees[name] = self.expression(text, place)
        with self.at(place, text):
            value = self.value_of(name)
        if isinstance(value, Symbol) and value.name == name:
            self.usable[name] = value
        if isinstance(value, Vectors) and value.basis == name and isinstance(tree, Call):
            for k, vector in enumerate(value.rows, 1):
                member = self.new_name(f"{name}_{k}", self.givens.trees, place)
                self.givens.trees[member] = Index(Name(name), [Number(str(k))])
                self.usable[member] = vector

    def value_of(self, name: str, *, shown: bool = False) -> Value:
        return Derivation(self.givens, {}).example(Name(name), shown=shown)

    def latex_of(self, name: str) -> str | None:
        if name not in self.givens.trees:
            return None
        tree, value = self.givens.trees[name], self.value_of(name, shown=True)
        # Plain arithmetic is printed as the author wrote it, so that 0.50 stays 0.50.
        computed = names_in(tree) & (
            FUNCTIONS.keys() | self.givens.trees.keys() - self.usable.keys() | {"diag"}
        )
        return to_latex(as_tree(value) if computed else tree)

    def worded(self, text: str, *place: str) -> str:
        try:
            with self.at(place):
                return filled(text, self.latex_of)
        except NoSuchGiven as missing:
            fix = suggestion(missing.name, self.file.given, "Add it under ‘given’.")
            above = re.split(rf"\{{\{{ +{missing.name}\b", text)[0].count("\n")
            raise self.document.error(
                place, f"‘{missing.name}’ is not a given", fix, above
            ) from None

    def question(self, name: str, file: PartFile) -> Question:
        place = "parts", name
        if not _LABEL.fullmatch(name):
            fix = "Use letters, digits, _ and -."
            raise self.document.error(place, f"‘{name}’ cannot be the name of a part", fix)
        if sum(other.casefold() == name.casefold() for other in self.file.parts) > 1:
            cause = f"answer sheets could not tell ‘{name}’ from a part that differs only in case"
            raise self.document.error(place, cause, "Rename one of them.")
        ask, hint, solution = (
            self.worded(getattr(file, k), *place, k) for k in ("ask", "hint", "solution")
        )
        choices = {k: self.worded(text, *place, "choices", k) for k, text in file.choices.items()}
        return Question(name, ask, file.points, hint, solution, file.rubric or "", choices)

    def part(self, question: Question, file: PartFile) -> Question:
        place: Place = "parts", question.name
        self.check_kind(file, place)
        if file.rubric is not None:
            return question
        expression = None
        trees: list[Node] = []
        if file.choices:
            derive = self.choices(file, place)
        elif file.find:
            derive, trees = self.example(file, place)
        else:
            tree = expression = self.expression(file.answer or "", (*place, "answer"))
            derive, trees = (lambda derivation: derivation.keys(tree)), [tree]
        own = [self.own_mistake(name, file, place) for name in file.mistakes]
        named = {name for tree in [*trees, *(tree for _, tree in own)] for name in _values_in(tree)}
        tolerance = None if file.tolerance is None else fmpq(*file.tolerance.as_integer_ratio())
        part = Part(
            **vars(question),
            givens=self.givens,
            derive=derive,
            example_world=dict(self.examples),
            uses=[
                name
                for name in self.examples
                if name in named - set(map(canonical_name, file.find))
            ],
            expression=expression,
            rule=Rule(file.decimals, tolerance, file.exact),
            credit=file.credit,
            own_mistakes=own,
        )
        with self.at((*place, "such_that" if file.find else "answer"), file.answer or ""):
            if isinstance(part.key, Example) and part.key.witness is None:
                part.key.try_conditions()
            else:
                self.examples[part.symbol] = part.key.as_value(part.key.example)
        return part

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
            fix = "Add ‘answer: …’, or ‘rubric: …’ if a person marks it."
            raise self.document.error(place, f"part ‘{place[-1]}’ has no answer", fix)
        if bool(file.find) != bool(file.such_that):
            raise self.document.error(place, "‘find’ and ‘such_that’ go together", "Add the other.")
        for name in file.credit:
            if name not in MISTAKES and name not in file.mistakes:
                fix = suggestion(name, [*MISTAKES, *file.mistakes], "See docs/reference.md.")
                raise self.document.error(
                    (*place, "credit", name), f"unknown mistake ‘{name}’", fix
                )

    def choices(self, file: PartFile, place: Place) -> Callable[[Derivation], list[Key]]:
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
        return lambda _: [Choices(file.choices, right)]

    def example(
        self, file: PartFile, place: Place
    ) -> tuple[Callable[[Derivation], list[Key]], list[Node]]:
        unknowns: dict[str, Value] = {}
        for written, kind in file.find.items():
            here = *place, "find", written
            unknowns[self.new_name(written, unknowns, here)] = self.unknown(kind, here)
        blank, text = Record(unknowns), ", ".join(file.such_that)
        # Inside [ ], YAML splits `dot(u, w) = 0` at its comma. Joined again, it reads as meant.
        tree = self.expression(text, (*place, "such_that"), unknowns)
        relations = tree.items if isinstance(tree, Group) and not tree.bracket else [tree]
        witness = None
        if file.published is not None:
            with self.at((*place, "published"), file.published):
                reading = read(file.published, Shape.of(blank), self.vocabulary)
                if not reading.fits:
                    raise Undefined(f"the example must give {Shape.of(blank)}")
                witness = reading.alternatives[0][0].value

        def derive(derivation: Derivation) -> list[Key]:
            def conditions(found: Record):  # type: ignore[no-untyped-def]
                return Derivation(self.givens, {**derivation.names, **found.fields}).conditions(
                    relations
                )

            return [Example(blank, conditions, witness)]

        return derive, relations

    def unknown(self, kind: str, place: Place) -> Value:
        match = _UNKNOWN.fullmatch(kind.replace(" ", ""))
        sizes = [int(size) for size in match.groups() if size] if match else []
        if not match or not all(1 <= size <= MAX_SIZE for size in sizes):
            fix = "Use number(), vector(n) or 'matrix(m, n)', with the quotes inside { }."
            raise self.document.error(place, f"‘{kind}’ is no kind of unknown", fix)
        if len(sizes) == 2:
            return Matrix([ZERO] * (sizes[0] * sizes[1]), sizes[0], sizes[1])
        return Vector([ZERO] * sizes[0]) if sizes else ZERO

    def own_mistake(self, name: str, file: PartFile, place: Place) -> tuple[Mistake, Node]:
        own, here = file.mistakes[name], (*place, "mistakes", name, "answer")
        tree = self.expression(own.answer, here)
        with self.at(here, own.answer):
            Derivation(self.givens, self.examples).keys(tree)
        words = own.feedback or f"This is the mistake ‘{name}’."
        return Mistake(name, Message.literal(words), own.credit), tree

    def check_tests(self) -> None:
        for k, test in enumerate(self.file.tests):
            for section, entries in (("answers", test.answers), ("expect", test.expect)):
                for name in entries.keys() - self.file.parts.keys():
                    fix = suggestion(name, self.file.parts, "Quote an answer that has a comma.")
                    raise self.document.error(("tests", k, section, name), f"no part ‘{name}’", fix)


def _values_in(tree: Node) -> set[str]:
    return {node.name for node in walk(tree) if isinstance(node, Name)}
