"""One sentence's tokens as moves."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import TypeVar

from grader.notation.errors import TooLarge, Unreadable
from grader.notation.tree import Call, Node, walk
from grader.proofs.language.asides import Aside, asides
from grader.proofs.language.families import name_of, stems_of
from grader.proofs.language.grammar.clauses import Clauses
from grader.proofs.language.grammar.formulas import Formulas
from grader.proofs.language.grammar.phrases import interest
from grader.proofs.language.letters import with_letters_apart
from grader.proofs.language.syntax import (
    Act,
    Formula,
    Move,
    Quantified,
    free_names,
    mentions,
    nodes_in,
)
from grader.proofs.language.tokens import Token
from grader.proofs.language.vocabulary import DIRECT_SUMS, INDEX_LETTERS

MAX_TOKENS, MAX_CLAUSES, MAX_QUANTIFIERS = 2_500, 40, 20
_T = TypeVar("_T")


def read_sentence(tokens: list[Token], names: Collection[str]) -> list[Move]:
    """Raises `Unreadable`, with the place of a token for its position."""
    kept, remarks = asides(_prepared(tokens, names), names)
    sentence = Clauses(kept, names)
    moves = _read(sentence, sentence.moves)
    reasons = [move for remark in remarks for move in _remarked(remark, sentence.names)]
    if any(each.is_unclear for each in remarks):
        moves = [replace(each, is_tentative=True) for each in moves]
    claims = next((k for k, move in enumerate(moves) if move.act is Act.CLAIM), len(moves))
    moves = [*moves[:claims], *reasons, *moves[claims:]]
    if len(moves) > MAX_CLAUSES:
        raise TooLarge(f"this sentence has more than {MAX_CLAUSES} clauses; split it")
    for move in moves:
        _share_quantifiers(move, moves, names)
        # A reason may cite a general law in letters of its own, or speak of a sum's index.
        is_unknown = not free_names(move.formula) <= stems_of(sentence.names)
        move.is_tentative |= move.is_a_reason and is_unknown
    return [each for move in moves for each in _with_directness(move)] or [Move(Act.SIGNPOST)]


def read_statements(tokens: list[Token], names: Collection[str]) -> list[Formula]:
    """A sentence of an author's goal, where nothing is passed over."""
    sentence = Formulas(_prepared(tokens, names), names)
    return _read(sentence, sentence.statements)


def read_expression(tokens: list[Token], names: Collection[str]) -> Node:
    return Formulas(tokens, names).expression()


def _prepared(tokens: list[Token], names: Collection[str]) -> list[Token]:
    if len(tokens) > MAX_TOKENS:
        raise TooLarge(f"this sentence has more than {MAX_TOKENS:,} words and signs; split it")
    if sum(each.word.lower() in ("for", "forall") for each in tokens) > MAX_QUANTIFIERS:
        raise TooLarge(f"this sentence has more than {MAX_QUANTIFIERS} quantifiers; split it")
    return with_letters_apart(tokens, names)


def _read(sentence: Formulas, read: Callable[[], _T]) -> _T:
    try:
        return read()
    except TooLarge:
        raise
    except Unreadable as error:
        last = max(sentence.furthest or error, error, key=interest)
        tokens = sentence.source
        place = tokens[min(last.position or 0, len(tokens) - 1)].start if tokens else None
        raise Unreadable(last.cause, place) from None


def _remarked(aside: Aside, names: Collection[str]) -> list[Move]:
    remark = Clauses(aside.tokens, names)
    moves = _read(remark, remark.moves)
    if any(move.act not in (Act.CLAIM, Act.DIVIDE, Act.DEFINE) for move in moves):
        raise Unreadable("what stands in brackets here needs a sentence of its own")
    doubt = aside.is_unclear
    return [replace(x, is_a_reason=True, is_tentative=x.is_tentative or doubt) for x in moves]


def _share_quantifiers(move: Move, moves: list[Move], known: Collection[str]) -> None:
    """In `Since v_j^T w = 0, mu_j = 0 for all j < k`, the reason is for all j too."""
    is_earlier = True
    for other in moves if move.act is Act.CLAIM else ():
        is_earlier &= other is not move
        match other.formula:
            case Quantified("forall", noun) if mentions(move.formula, noun):
                name = name_of(noun.subjects[0])
                if is_earlier or name in INDEX_LETTERS or name not in known:
                    move.formula = Quantified("forall", noun, move.formula)


def _with_directness(move: Move) -> list[Move]:
    """`Define K = G ⊕ H` claims that the sum is direct."""
    nodes = (each for node in nodes_in(move.formula) for each in walk(node))
    is_direct = any(isinstance(each, Call) and each.name in DIRECT_SUMS for each in nodes)
    return [move, Move(Act.CLAIM, move.formula)] if is_direct and move.act is Act.DEFINE else [move]
