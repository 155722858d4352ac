"""Reads a solution as a student would, and works out each of its equations again."""

import re
from itertools import pairwise

import numpy as np

from grader.exact.arithmetic import alike
from grader.exact.arrays import Matrix, Vector, entries_of, same
from grader.exact.balls import as_complex
from grader.exact.errors import Undefined
from grader.exact.leaves import Symbol
from grader.exercises.derivation import Derivation
from grader.keys.conditions import Condition
from grader.notation.errors import Unreadable
from grader.notation.tree import (
    Call,
    Name,
    Number,
    Relation,
    Sum,
    names_in,
    walk,
    with_children,
)
from grader.notation.typeset import to_text
from grader.working.context import names_in_sight

FUNCTIONS = {"tr": "trace", "null": "null_space", "col": "column_space"}
UNKNOWNS = {name: Symbol(name) for name in ("lambda", "mu", "nu")}
UNSIMPLIFIED = re.compile(
    r"[-+] -|--|√1\b(?!\.)|(?<![\d._/^√])1 ?[A-Za-zλ(\[]_|/1\b(?![.\d])|\^1\b|#|None|\.\."
)


def plain(node):
    """In the notation that can be evaluated, with the upper sign of any ±."""
    node = with_children(node, plain)
    match node:
        case Number(text):
            return Number(text.removesuffix("…"))
        case Sum(terms):
            return Sum([(sign.replace("±", "+"), term) for sign, term in terms])
        case Call(name, arguments, options):
            return Call(FUNCTIONS.get(name, name), arguments, options)
    return node


class Proofreader:
    """A letter means what it was last said to be, except that a given keeps its value."""

    def __init__(self, problem):
        self.givens = problem.scope.givens
        in_sight = names_in_sight(problem)
        self.fixed = {
            "I",
            *in_sight,
            *(x for x in self.givens.trees if x.split("_")[0] in in_sight),
        }
        self.letters, self.rounded = dict(UNKNOWNS), set()
        self.matrix = self.due = None
        self.checked, self.skipped = 0, []

    def read(self, solution):
        for step in solution.steps:
            for line in step.lines:
                assert not UNSIMPLIFIED.search(str(line)), str(line)
                if not re.search(r"\b(solve|solutions|rows? says?)\b", str(line), re.IGNORECASE):
                    self.read_line(line)

    def read_line(self, line):
        trees = [piece for piece in line.pieces() if not isinstance(piece, str)]
        for relation in (x for tree in trees for x in walk(tree) if isinstance(x, Relation)):
            if relation.signs[0] in "←↔":
                self.operate(relation)
            else:
                self.check(relation, defines=not str(line).startswith("From part"))
        last = trees[-1].sides[-1] if trees and isinstance(trees[-1], Relation) else trees[-1:]
        if line.is_displayed:
            self.note(self.value(last[0] if isinstance(last, list) else last))

    def value(self, node):
        try:
            hidden = names_in(node) & self.givens.trees.keys() - self.fixed - self.letters.keys()
            return None if hidden else Derivation(self.givens, self.letters).example(plain(node))
        except (Undefined, Unreadable):
            return None

    def note(self, shown):
        if self.due:
            assert same(Matrix.from_rows(self.due), shown)
            self.checked += 1
        self.matrix, self.due = shown, None

    def operate(self, relation):
        self.due = self.due or self.matrix.rows
        rows = {f"R_{k}": row for k, row in enumerate(self.due, 1)}
        target, source = relation.sides
        new = {target.name: Derivation(self.givens, rows).example(plain(source))}
        if relation.signs == ["↔"]:
            new[source.name] = rows[target.name]
        self.due = list((rows | new).values())

    def check(self, relation, defines):
        sides, is_rounded = list(relation.sides), self.is_rounded(relation)
        defined = []
        while len(sides) > 1 and self.is_letter(sides[0]) and set(relation.signs) == {"="}:
            if not defines and sides[0].name in self.letters:
                break
            defined.append(sides.pop(0).name)
        values = [*map(self.value, sides)]
        for (left, right), sign in zip(pairwise(values), relation.signs, strict=False):
            if left is None or right is None:
                self.skipped.append(to_text(relation))
            else:
                assert holds(left, sign, right, is_rounded), to_text(relation)
                self.checked += 1
        for name in set(defined) - (UNKNOWNS.keys() if "±" in to_text(relation) else set()):
            value = values[-1]
            self.letters[name] = (
                Vector(value.entries, value.basis) if isinstance(value, Vector) else value
            )
            (self.rounded.add if is_rounded else self.rounded.discard)(name)
            if value is None:
                del self.letters[name]

    def is_letter(self, node):
        return isinstance(node, Name) and node.name not in self.fixed

    def is_rounded(self, relation):
        names = {node.name for node in walk(relation) if isinstance(node, Name)}
        return "…" in to_text(relation) or "≈" in relation.signs or bool(names & self.rounded)


def holds(left, sign, right, is_rounded):
    if len(entries_of(left)) == len(entries_of(right)) == 1:
        (left,), (right,) = entries_of(left), entries_of(right)
    if not is_rounded or sign not in "=≈":
        return Condition(left, sign, right, ()).holds()
    left, right = (np.array([*map(as_complex, entries_of(x))]) for x in alike(left, right))
    return np.abs(left - right).max() <= 0.01 * max(np.abs(right).max(), 1)
