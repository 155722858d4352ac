"""A problem's questions and solutions, typeset for any page that shows them."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property, lru_cache

from markupsafe import Markup

from grader.exact.errors import Undecided, Undefined
from grader.exercises.parts import Part, Question
from grader.exercises.problem import Problem
from grader.exercises.proof_parts import FlawPart, ProofPart, Statement, TheoremPart
from grader.exercises.results import AuthorsWords
from grader.keys.messages import Message, Piece
from grader.notation.errors import TooLarge
from grader.notation.tree import Node, Number
from grader.notation.typeset import to_text
from grader.reports.pages import page
from grader.reports.prose import TEXTS_KEPT, phrase, prose
from grader.working import Solution, solve

_DRAWS_KEPT = 1024


class Typesetter:
    """Typesets a draw once, for all the students who have it."""

    def __init__(self) -> None:
        self._recent: dict[object, TypesetProblem] = {}

    def __call__(self, problem: Problem) -> TypesetProblem:
        givens = problem.scope.givens
        draw = problem.path, *(to_text(givens.trees[name]) for name in sorted(givens.drawn))
        if draw not in self._recent:
            if len(self._recent) >= _DRAWS_KEPT:
                self._recent.clear()
            self._recent[draw] = TypesetProblem(problem)
        return self._recent[draw]


class TypesetProblem:
    """One variant. Each piece is typeset when a page first asks for it."""

    def __init__(self, problem: Problem) -> None:
        self.source = problem
        self.title, self.text = phrase(problem.title), prose(problem.text)
        self.parts = [TypesetPart(self, part) for part in problem.parts.values()]

    @cached_property
    def solutions(self) -> dict[str, Solution]:
        with suppress(Exception):  # the marks and the answers stand without the working
            return solve(self.source)
        return {}


class TypesetPart:
    def __init__(self, problem: TypesetProblem, part: Question) -> None:
        self._problem, self.source = problem, part
        self.label = f"{problem.source.id}.{part.name}"
        earlier = part.uses.values() if isinstance(part, Part) else ()
        self.builds_on = [f"{problem.source.id}.{each.name}" for each in earlier]

    @property
    def question(self) -> Markup:
        return question_of(self.source)

    @property
    def is_a_proof(self) -> bool:
        return isinstance(self.source, ProofPart)

    @property
    def room(self) -> int:
        """How many blank spaces a printed page leaves for the answer."""
        if self.source.choices or isinstance(self.source, FlawPart):
            return 0
        return 3 if self.is_a_proof else 2 if self.source.points > 1 else 1

    @cached_property
    def solution(self) -> Markup:
        """A right answer, and what the author wrote about it."""
        return self._solution(Solution([], self._answer(), ""))

    @cached_property
    def worked_solution(self) -> Markup:
        """With the derived steps too, which may give away any other part of the problem."""
        derived = self._problem.solutions.get(self.source.name)
        return self._solution(derived) if derived and derived.answer is not None else self.solution

    def _solution(self, derived: Solution) -> Markup:
        if isinstance(self.source, ProofPart):
            return Markup(page("proof-solution.html", statement=self.source.statement))
        wording = {"remarks": prose(self.source.solution), "rubric": prose(self.source.rubric)}
        follows = bool(self.builds_on)
        return Markup(page("solution.html", derived=derived, follows=follows, **wording))

    def _answer(self) -> Node | None:
        if isinstance(self.source, FlawPart):
            return Number(self.source.answer)
        with suppress(Undecided, Undefined, TooLarge):
            return self.source.key.shown() if isinstance(self.source, Part) else None
        return None


def question_of(part: Question) -> Markup:
    if isinstance(part, TheoremPart):
        return _theorem(part.ask, part.statement, isinstance(part, FlawPart))
    return _question(part.ask, tuple(part.choices.items()), part.accuracy)


def pieces_of(message: Message) -> list[Piece]:
    return [phrase(str(message))] if isinstance(message, AuthorsWords) else message.pieces()


@lru_cache(maxsize=TEXTS_KEPT)
def _question(ask: str, choices: tuple[tuple[str, str], ...], accuracy: str) -> Markup:
    typeset = {label: phrase(text) for label, text in choices}
    return Markup(page("question.html", ask=prose(ask), choices=typeset, accuracy=accuracy))


@lru_cache(maxsize=TEXTS_KEPT)
def _theorem(ask: str, statement: Statement, is_flawed: bool) -> Markup:
    return Markup(
        page("proof-question.html", ask=prose(ask), statement=statement, is_flawed=is_flawed)
    )
