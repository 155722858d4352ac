"""Going through a proof sentence by sentence."""

from collections.abc import Callable

from grader.notation.errors import TooLarge, Unreadable
from grader.proofs.language.forms import nearest_form
from grader.proofs.language.scanning import scanned
from grader.proofs.language.sentences import read_sentence
from grader.proofs.language.showing import shown_move
from grader.proofs.language.splitting import sentences
from grader.proofs.language.syntax import Act, Move
from grader.proofs.language.tokens import Token
from grader.proofs.moves import claiming, completing, inducting, naming, supposing
from grader.proofs.moves.walk import Walk

MAX_SENTENCES = 200

_MOVES: dict[Act, Callable[[Walk], None]] = {
    Act.INTRODUCE: naming.introduce,
    Act.CHOOSE: naming.choose,
    Act.DEFINE: naming.define,
    Act.WRITE: naming.write,
    Act.CLAIM: claiming.claim,
    Act.MENTION: claiming.mention,
    Act.FOLLOW: claiming.follow,
    Act.DIVIDE: claiming.divide,
    Act.ASSUME: supposing.assume,
    Act.CASE: supposing.case,
    Act.END_OF_CASES: supposing.end_cases,
    Act.CONVERSELY: supposing.turn_round,
    Act.CONTRADICTION: supposing.contradict,
    Act.INDUCTION: inducting.begin,
    Act.BASE_CASE: inducting.base_case,
    Act.INDUCTIVE_STEP: inducting.step,
    Act.SIGNPOST: Walk.assume,
}


def go_through(walk: Walk) -> None:
    """Raises `Unreadable` if the text as a whole cannot be taken in."""
    text = walk.text
    if len(found := list(sentences(scanned(text, walk.task.macros)))) > MAX_SENTENCES:
        raise TooLarge(f"the proof has more than {MAX_SENTENCES} sentences")
    for tokens in found:
        walk.line, walk.said = tokens[0].line, text[tokens[0].start : tokens[-1].end]
        walk.move, moves = Move(Act.SIGNPOST), []
        with walk.step_for([]):
            moves = _moves(walk, tokens)
        for move in moves:
            walk.move = move
            with walk.step_for(shown_move(move)):
                _MOVES[move.act](walk)
    completing.finish(walk)


def _moves(walk: Walk, tokens: list[Token]) -> list[Move]:
    try:
        return read_sentence(tokens, {*walk.scopes.meaning.names, *walk.remembered})
    except Unreadable as error:
        nearest = nearest_form(walk.said)
        raise Unreadable(f"{error.cause}. The nearest known form is ‘{nearest}’") from None
