"""The blackboard: the steps so far, what earlier parts have shown, and the letters in use."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from itertools import chain
from typing import Any, TypeAlias, TypeVar

from grader.catalogue import FUNCTIONS
from grader.catalogue.parameters import CONVERSIONS
from grader.exact.arrays import Matrix, Value, Vectors
from grader.keys.key import Key
from grader.keys.messages import Piece
from grader.notation.tree import Name, Node
from grader.notation.typeset import to_text
from grader.working.choosing import chosen
from grader.working.forms import is_by_hand
from grader.working.formulas import Filler, Named, formula, tree_of
from grader.working.solution import Formula, Line, Step

_SPARE_LETTERS = {True: "MNBCGHKLFEJ", False: "wyzpabcghf"}  # by whether a capital is wanted
_LONGEST_ORIGIN = 200

Argument: TypeAlias = "Named[Any] | int"
# What to call a result, from the function's arguments by name and the result's value.
Namer: TypeAlias = "Callable[[Board, Mapping[str, Any], Value], Node]"
_F = TypeVar("_F", bound=Callable[..., None])


@dataclass(frozen=True)
class Method:
    """`write` takes the board, the named result, and then the answer function's own arguments."""

    write: Callable[..., None]
    namer: Namer


METHODS: dict[str, Method] = {}


def method(
    called: str | Namer = lambda board, arguments, value: tree_of(value),
) -> Callable[[_F], _F]:
    """Declares the working for the answer function of the same name.

    Unless the author has named it, the result is `called` by a pattern in the arguments.
    """

    def by_pattern(board: Board, arguments: Mapping[str, Any], value: Value) -> Node:
        return formula(str(called), **arguments)

    def register(write: _F) -> _F:
        METHODS[write.__name__] = Method(write, by_pattern if isinstance(called, str) else called)
        return write

    return register


def lettered(*letters: str) -> Namer:
    """The first of the letters that is free."""
    return lambda board, arguments, value: Name(board.reserve(object(), *letters))


def origin_of(operation: str, operands: Iterable[str]) -> str:
    """A digest if it is long, since each given of a chain may double it."""
    text = f"{operation}({', '.join(operands)})"
    return text if len(text) <= _LONGEST_ORIGIN else sha256(text.encode()).hexdigest()


class Board:
    def __init__(self, taken: Collection[str]) -> None:
        self.names: dict[str, Node] = {}  # the author's, by origin
        self.origins: dict[str, str] = {}  # of the givens that are worked out, by name
        self.stated_spectra: set[str] = set()  # matrices whose eigenvalues the question prints
        self.choices: dict[Hashable, list[Node]] = {}  # all that has been chosen for one place
        self._taken = {name.partition("_")[0] for name in taken}
        self._letters: dict[Hashable, str] = {}
        self._results: dict[str, Named[Any]] = {}
        self._shown_in: dict[Hashable, str] = {}
        self.begin("")

    def begin(self, part: str) -> None:
        self._part = part
        self._premises: list[Line] = []
        self._cited: dict[str, list[Piece]] = {}  # by the part that they come from
        self._steps: list[tuple[str, list[Line]]] = []
        self._at_hand: set[Hashable] = set()

    @property
    def steps(self) -> list[Step]:
        cited = (_line([*pieces, "."]) for pieces in self._cited.values())
        steps = [("Start from what is known", [*cited, *self._premises]), *self._steps]
        return [Step(title, lines) for title, lines in steps if lines]

    def step(self, title: str) -> None:
        """Opens a step, or goes on with the last if that has the same title."""
        if not self._steps or self._steps[-1][0] != title:
            self._steps.append((title, []))

    def say(self, words: str, /, **fillers: Filler | str) -> None:
        """A sentence, with patterns between dollars and text in braces."""
        line, lines = _line(_pieces(words, fillers)), self._steps[-1][1]
        if fillers or all(each.values != line.values for each in lines):  # a rule is said once
            lines.append(line)

    def show(self, pattern: str | Node, /, **fillers: Filler) -> None:
        """A formula on a line of its own. A pattern with dollars has words between its formulas."""
        if not isinstance(pattern, str):
            pieces: list[Piece] = [pattern]
        else:
            pieces = _pieces(pattern if "$" in pattern else f"${pattern}$", fillers)
        self._steps[-1][1].append(_line(pieces, Formula))

    def premise(self, words: str, /, **fillers: Filler | str) -> None:
        """A sentence for the step that opens the part."""
        self._premises.append(_line(_pieces(words, fillers)))

    def define(self, words: str, /, **fillers: Filler | str) -> None:
        """A sentence that may rest on the steps so far."""
        (self.say if self._steps else self.premise)(words, **fillers)

    def has_shown(self, topic: Hashable) -> bool:
        return topic in self._shown_in

    def is_new(self, topic: Hashable, outcome: str = "", /, **fillers: Filler | str) -> bool:
        """Whether the topic is still to be shown. If an earlier part has it, that is cited."""
        is_new, source = topic not in self._shown_in, self._shown_in.setdefault(topic, self._part)
        if outcome and not is_new and topic not in self._at_hand:
            pieces = self._cited.setdefault(source, [])
            pieces += ["; " if pieces else f"From part ‘{source}’: ", *_pieces(outcome, fillers)]
        self._at_hand.add(topic)
        return is_new

    def letter(self, *wanted: str) -> str:
        """A letter for passing use, which stands for nothing else in the problem."""
        choices = chain(wanted, _SPARE_LETTERS[wanted[0][0].isupper()])
        return next(
            (each for each in choices if each.partition("_")[0] not in self._taken), wanted[0]
        )

    def reserve(self, owner: Hashable, *wanted: str) -> str:
        """A letter that keeps its meaning from here on."""
        if owner not in self._letters:
            self._letters[owner] = self.letter(*wanted)
            self._taken.add(self._letters[owner].partition("_")[0])
        return self._letters[owner]

    def recall(self, origin: str) -> Named[Any] | None:
        """A result that has been worked out already."""
        if (result := self._results.get(origin)) is not None:
            words = "$r$ has the basis $x$" if isinstance(result.value, Vectors) else "$r = x$"
            if type(result.value) is Matrix and not is_by_hand(result.value):
                words = "the matrix $r$"
            is_nameless = result.name == tree_of(result.value)
            self.is_new(origin, "we found $x$" if is_nameless else words, r=result, x=result.value)
        return result

    def keep(self, result: Named[Any]) -> Named[Any]:
        self._results[result.origin] = result
        self.is_new(result.origin)
        return result

    def explain(
        self, function: str, value: Value, origin: str, *args: Argument, **options: Argument
    ) -> Named[Any]:
        """Writes out how an answer function comes to its value."""
        how = METHODS[function]
        arguments = FUNCTIONS[function].signature.bind(*args, **options).arguments
        result = Named(self.names.get(origin) or how.namer(self, arguments, value), value, origin)
        how.write(self, result, *args, **options)
        return self.keep(result)

    def work_out(self, function: str, *args: Named[Any]) -> Named[Any]:
        """An answer function's result as a step on the way, written out unless it has been."""
        origin = origin_of(function, [each.origin for each in args])
        if (result := self.recall(origin)) is not None:
            return result
        kinds = (each.annotation for each in FUNCTIONS[function].signature.parameters.values())
        values = (CONVERSIONS[kind](each.value) for each, kind in zip(args, kinds, strict=False))
        outcome = FUNCTIONS[function].compute(*values)
        value = chosen(outcome) if isinstance(outcome, Key) else outcome
        return self.explain(function, value, origin, *args)


def _pieces(words: str, fillers: Mapping[str, Filler | str]) -> list[Piece]:
    values = {name: x for name, x in fillers.items() if not isinstance(x, str)}
    return [
        formula(piece, **values) if k % 2 else piece.format_map(fillers)
        for k, piece in enumerate(words.split("$"))
    ]


def _line(pieces: list[Piece], kind: type[Line] = Line) -> Line:
    match pieces := [piece for piece in pieces if piece != ""]:
        case [*_, last, "."] if not isinstance(last, str) and to_text(last).endswith("…"):
            pieces = pieces[:-1]
    fields = {f"piece{k}": piece for k, piece in enumerate(pieces)}
    return kind("".join(f"{{{name}}}" for name in fields), False, **fields)
