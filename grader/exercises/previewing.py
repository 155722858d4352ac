"""How a text is read, with nothing judged."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from typing import TYPE_CHECKING

from grader.exact.arrays import Array, Matrix, Record, Value, Vector, Vectors, outline
from grader.exact.errors import Undecided, Undefined
from grader.exercises.intricacy import MOST_WORK
from grader.exercises.marking import is_blank
from grader.exercises.parts import Part, Question
from grader.exercises.proof_parts import FlawPart, ProofPart, without_comments
from grader.keys.key import Key
from grader.keys.messages import Piece
from grader.meter import ARITHMETIC, Exhausted
from grader.notation.errors import Unreadable
from grader.notation.tree import Node, Number
from grader.reading.shapes import Shape
from grader.reading.vocabulary import Vocabulary

if TYPE_CHECKING:
    from grader.proofs.task import Task


@dataclass(frozen=True)
class Sentence:
    """Of a proof. It has a reading for each thing that it does, or else a `complaint`."""

    line: int
    text: str
    readings: Sequence[Sequence[Piece]] = ()
    complaint: str = ""


@dataclass(frozen=True)
class Preview:
    """Several `readings` differ in size. `position` is where reading stopped, if it did."""

    readings: Sequence[Node] = ()
    sentences: Sequence[Sentence] = ()
    complaint: str = ""
    position: int | None = None


def preview(part: Question, text: str, vocabulary: Vocabulary, *, blind: bool) -> Preview:
    """If `blind`, it is the same for all keys of one kind, whatever their values and sizes."""
    try:
        if is_blank(text):
            return Preview()
        return ARITHMETIC.run(MOST_WORK, _preview, part, text, vocabulary, blind)
    except Exhausted:
        return Preview(complaint="This is too intricate to work out.")
    except Unreadable as error:
        return Preview(complaint=error.located_in(text), position=error.position)
    except (Undefined, Undecided) as error:
        return Preview(complaint=f"No value was found for this: {error}.")


def _preview(part: Question, text: str, vocabulary: Vocabulary, blind: bool) -> Preview:
    if isinstance(part, Part) and blind:
        return Preview([*_readings_of_any_size(part.key, text, vocabulary)])
    if isinstance(part, Part):
        return Preview([part.key.read(text, vocabulary).tree])
    if isinstance(part, ProofPart):
        return Preview(sentences=[*_sentences(part.exercise.task, without_comments(text))])
    if isinstance(part, FlawPart):
        if (result := part.mark(text)).verdict.is_pending:  # which is before the line is compared
            return Preview(complaint=result.feedback)
        return Preview([*map(Number, re.findall(r"\d+", text))])
    return Preview()


def _readings_of_any_size(key: Key, text: str, vocabulary: Vocabulary) -> Iterator[Node]:
    """A key prefers the reading of its own size, which would tell how many values it has."""
    key = copy(key)
    key.shape = shape = _AnySize.standing_for(key.shape) if key.is_numeric else key.shape
    reading = key.read(text, vocabulary)
    yield reading.tree
    trees = [reading.tree]
    with suppress(Unreadable, Undefined):
        while isinstance(shape, _AnySize) and shape.rule_out(reading.alternatives[0][0].value):
            reading = key.read(text, vocabulary)
            if reading.fits and reading.tree not in trees:
                trees.append(reading.tree)
                yield reading.tree


class _AnySize(Shape):
    """Fits a value of its kind in any size that has not been ruled out."""

    _ruled_out: frozenset[object] = frozenset()

    @classmethod
    def standing_for(cls, shape: Shape) -> Shape:
        """A number has no size, and the problem states that of an abstract basis."""
        if not isinstance(shape.like, Array) or shape.like.basis:
            return shape
        fields = {name: cls.standing_for(each) for name, each in shape.fields.items()}
        return cls(shape.kind, _SAMPLES[shape.kind], fields, shape.aliases)

    def fits(self, value: Value) -> bool:
        if _size(value) in self._ruled_out:
            return False
        if self.fields or self.kind == "factor":
            return super().fits(value)
        is_a_number = self.kind in ("vector", "vectors") and outline(value)[-1:] == (1,)
        return isinstance(value, type(self.like)) and not is_a_number

    def rule_out(self, value: Value) -> bool:
        """Whether it did fit until now."""
        did_fit = self.fits(value)
        self._ruled_out |= {_size(value)}
        return did_fit


_SAMPLES: dict[str, Value] = {
    **dict.fromkeys(["vector", "values"], Vector.zero(2)),
    **dict.fromkeys(["matrix", "factor"], Matrix.identity(2)),
    "vectors": Vectors.identity(2),
    "record": Record({}),
}


def _size(value: Value) -> object:
    return (*map(_size, value.fields.values()),) if isinstance(value, Record) else outline(value)


def _sentences(task: Task, text: str) -> Iterator[Sentence]:
    """By the grammar alone. The checker's own steps depend on what it could prove."""
    from grader.proofs.language.families import name_of
    from grader.proofs.language.forms import nearest_form
    from grader.proofs.language.scanning import scanned
    from grader.proofs.language.sentences import read_sentence
    from grader.proofs.language.showing import shown_move
    from grader.proofs.language.splitting import sentences
    from grader.proofs.language.syntax import Act, free_names
    from grader.proofs.moves.reading import MAX_SENTENCES

    if len(found := [*sentences(scanned(text, task.macros))]) > MAX_SENTENCES:
        raise Unreadable(f"the proof has more than {MAX_SENTENCES} sentences")
    names = {*task.setting.names, *task.variables}
    for tokens in found:
        line, said = tokens[0].line, text[tokens[0].start : tokens[-1].end]
        try:
            moves = read_sentence(tokens, names)
        except Unreadable as error:
            advice = f"The nearest known form is ‘{nearest_form(said)}’"
            yield Sentence(line, said, complaint=f"{error.cause}. {advice}")
            continue
        yield Sentence(line, said, [*map(shown_move, moves)])
        for move in moves:
            names |= {*map(name_of, move.noun.subjects if move.noun else ())}
            names |= free_names(move.formula) if move.act in (Act.DEFINE, Act.WRITE) else set()
