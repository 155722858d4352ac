"""The names in a problem file: its givens, and the expressions and wording that use them."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from grader.catalogue import DRAWS, FUNCTIONS
from grader.catalogue.registry import Outcome
from grader.exact.arrays import Value, Vectors
from grader.exact.display import as_tree, is_cut
from grader.exact.elementary import CONSTANTS
from grader.exact.errors import DependsOnSymbol, Undecided, Undefined
from grader.exact.evaluate import FUNCTION_NAMES
from grader.exact.leaves import Symbol
from grader.exercises.derivation import TRUTHS, Derivation
from grader.exercises.documents import Document, Place
from grader.exercises.drawing import Drawing, Seed, Unfit, Unmet
from grader.exercises.errors import ProblemError, suggestion
from grader.exercises.faults import Faults
from grader.exercises.givens import Givens
from grader.exercises.schema import ProblemFile
from grader.exercises.wording import NoSuchGiven, filled, filled_plainly
from grader.notation.errors import Unreadable
from grader.notation.lexicon import Lexicon, spellings_of
from grader.notation.parser import parse
from grader.notation.spellings import canonical_name
from grader.notation.tree import (
    Call,
    Group,
    Index,
    Name,
    Node,
    Number,
    Relation,
    names_in,
    walk,
)
from grader.notation.typeset import to_text
from grader.reading.vocabulary import Vocabulary

MAX_CHAIN = 40

_FUNCTIONS = spellings_of(FUNCTION_NAMES | FUNCTIONS.keys())
_BUILT_IN = {*CONSTANTS, *TRUTHS, "I", "yes", "no"}
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9]*(_[A-Za-z0-9]+)*")


@lru_cache(maxsize=1024)  # every draw of a problem reads the same expressions
def _parsed(text: str, values: frozenset[str]) -> Node:
    return parse(text, Lexicon(values, _FUNCTIONS, by_author=True))


class Scope:
    """One variant's. `fixed` holds what has been derived for another, and is the same for all."""

    def __init__(
        self,
        document: Document,
        file: ProblemFile,
        seed: Seed = 0,
        fixed: dict[object, Outcome] | None = None,
        faults: Faults | None = None,
    ) -> None:
        self.document, self.file, self.seed = document, file, seed
        self.examples: dict[str, Value] = {}  # a right answer to each part so far
        self.drawing = Drawing(seed, document.path.stem)
        self.faults = faults or Faults()
        with self.faults.in_defining(*file.given):
            self.draw({} if fixed is None else fixed)
        reserved = (self.givens.trees.keys() | FUNCTIONS.keys()) - {"I"}
        self.vocabulary = Vocabulary(self.usable, reserved)

    def draw(self, fixed: dict[object, Outcome]) -> None:
        for _ in self.drawing.attempts():
            self.givens = Givens(self.document.path.parent, fixed)
            self.usable: dict[str, Value] = {}  # by students
            try:
                for name, text in self.file.given.items():
                    with self.faults.in_defining(name):
                        self.define(name, text)
                # What the conditions were to rule out is no further fault.
                with self.faults.in_defining(*self.givens.drawn):
                    self.check_requirements()
                return
            except Unfit as unfit:
                self.drawing.reject(unfit)

    def redrawn(self, seed: Seed) -> Scope:
        return Scope(self.document, self.file, seed, self.givens.fixed)

    @contextmanager
    def at(self, place: Place, text: str = "", *, by_chance: bool = False) -> Iterator[None]:
        """Turns any fault in an expression into one that gives the file and line.

        If the expression may have no value only `by_chance`, the draw is unfit.
        """
        try:
            yield
        except Unreadable as error:
            fix = "See docs/notation.md for what can be written."
            raise self.document.error(place, error.located_in(text), fix) from None
        except Undefined as error:
            fault = self.document.error(
                place, str(error), "Check the expression against the givens."
            )
            raise Unfit(fault) if by_chance else fault from None
        except Undecided as error:
            fix = "Use simpler givens, or ask for any open choice in an earlier part and name it."
            if isinstance(error, DependsOnSymbol):
                fix = "Narrow its range with positive() or between(a, b)."
            raise self.document.error(place, f"no key can be derived: {error}", fix) from None

    def expression(self, text: str, place: Place, extra: Collection[str] = ()) -> Node:
        # A part called `mean` does not hide the function from later parts.
        earlier = *self.examples, *self.faults.broken
        parts = {n for n in earlier if n not in _FUNCTIONS or f"{n}(" not in text}
        values = {*_BUILT_IN, *self.givens.trees, *parts, *extra}
        with self.at(place, text):
            tree = _parsed(text, frozenset(values))
        self.stop_at_broken(tree)
        for node in walk(tree):
            if isinstance(node, Name) and node.name not in values:
                raise self.unknown_name(node.name, values, place)
            if isinstance(node, Call) and node.name not in _FUNCTIONS and node.name != "c":
                fix = suggestion(node.name, _FUNCTIONS, "See docs/reference.md for the functions.")
                raise self.document.error(place, f"unknown function ‘{node.name}’", fix)
        return tree

    def stop_at_broken(self, tree: Node) -> None:
        if self.faults.broken:
            called = {node.name for node in walk(tree) if isinstance(node, Call)}
            self.faults.stop_at(self.givens.reach(tree) - called)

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
        tree = self.expression(text, place)
        if not names_in(tree).isdisjoint(DRAWS):
            with self.at(place, text, by_chance=self.givens.varies(tree)):
                tree = self.drawing.resolved(name, tree, self.givens)
            self.givens.drawn.add(name)
        self.givens.trees[name] = tree
        if len(self.file.given) > MAX_CHAIN and self.givens.depth_of(name) > MAX_CHAIN:
            cause = f"‘{written}’ ends a chain of more than {MAX_CHAIN} givens"
            raise self.document.error(place, cause, "Write some of them as one expression.")
        with self.at(place, text, by_chance=self.givens.varies(Name(name))):
            value = self.value_of(name)
        if isinstance(value, Symbol) and value.name == name:
            self.usable[name] = value
        if isinstance(value, Vectors) and value.basis == name and isinstance(tree, Call):
            for k, vector in enumerate(value.rows, 1):
                member = self.new_name(f"{name}_{k}", self.givens.trees, place)
                self.givens.trees[member] = Index(Name(name), [Number(str(k))])
                self.usable[member] = vector

    def conditions(
        self, texts: Sequence[str], place: Place, unknowns: Collection[str] = ()
    ) -> list[Node]:
        """Inside [ ], YAML splits `dot(u, w) = 0` at its comma. Joined again, it reads as meant."""
        tree = self.expression(", ".join(texts), place, unknowns)
        return tree.items if isinstance(tree, Group) and not tree.bracket else [tree]

    def check_requirements(self) -> None:
        conditions = self.conditions(self.file.require, ("require",)) if self.file.require else []
        for k, condition in enumerate(conditions):
            place, varies = ("require", k), self.givens.varies(condition)
            with self.at(place, by_chance=varies and isinstance(condition, Relation | Call)):
                if Derivation(self.givens, {}).holds(condition):
                    continue
            fix = "Loosen it, or build the givens so that it holds." if varies else ""
            fault = self.document.error(place, f"‘{to_text(condition)}’ does not hold", fix)
            raise Unmet(fault) if varies else fault

    def value_of(self, name: str, *, shown: bool = False) -> Value:
        return Derivation(self.givens, {}).example(Name(name), shown=shown)

    def tree_of(self, name: str, *, shown: bool = False) -> Node | None:
        """A given as it is printed."""
        self.stop_at_broken(Name(name))
        if name not in self.givens.trees:
            return None
        tree, value = self.givens.trees[name], self.value_of(name, shown=shown)
        if shown:
            self.givens.printed.add(name)
        # Plain arithmetic is printed as the author wrote it, so that 0.50 stays 0.50.
        computed = names_in(tree) & (
            FUNCTIONS.keys() | self.givens.trees.keys() - self.usable.keys() | {"diag"}
        )
        if "table" in names_in(tree) and not is_cut(measured := as_tree(value, decimal=True)):
            return measured
        return as_tree(value) if computed or name in self.drawing.left_as_arithmetic else tree

    def worded(self, text: str, *place: str | int, shown: bool = False) -> str:
        """Markdown with the givens filled in. Those `shown` in a question are settled by it."""

        def tree_or_name(name: str) -> Node | None:
            with self.faults.in_defining():
                return self.tree_of(name, shown=shown)
            return Name(name)  # of a broken given

        with self.faults.in_defining(), self.filling(text, place):
            return filled(text, tree_or_name)
        return text  # its fault has been noted

    def typed(self, text: str, place: Place) -> str:
        """An author's answer, in a test or as `published`, with the givens filled in."""
        with self.filling(text, place):
            return filled_plainly(text, self.tree_of)

    def has_placeholder(self, text: str) -> bool:
        try:
            return filled_plainly(text, self.givens.trees.get) != text
        except NoSuchGiven:
            return True

    @contextmanager
    def filling(self, text: str, place: Place) -> Iterator[None]:
        try:
            with self.at(place):
                yield
        except NoSuchGiven as missing:
            fix = suggestion(missing.name, self.file.given, "Add it under ‘given’.")
            above = re.split(rf"\{{\{{ +{missing.name}\b", text)[0].count("\n")
            raise self.document.error(
                place, f"‘{missing.name}’ is not a given", fix, above
            ) from None
